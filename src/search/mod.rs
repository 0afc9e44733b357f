//! Look-ahead that knows only the rules: one tree search, and alpha-beta.
//!
//! The tree search has two seams. An [`Evaluator`] values new positions, and a [`Selection`] decides where
//! to look next. UCT, AlphaZero's PUCT and Gumbel search are this one loop with different parts.
//! All values lie in 0..1.

mod alphabeta;
mod budget;
mod evaluator;
mod guidance;
mod gumbel;
mod mcts;
#[cfg(test)]
mod mctx_tests;
mod puct;
mod rollout;
mod selection;
#[cfg(test)]
mod tests;
mod tree;
mod treetop;
mod uct;
mod values;

pub use alphabeta::{WIN, alphabeta, alphabeta_scores};
pub use budget::Budget;
pub use evaluator::{Evaluator, Hint};
pub use guidance::{Guidance, Guided};
pub use mcts::{Report, Search};
pub use puct::Noise;
pub use rollout::{Rollout, play_out};
pub use treetop::SearchNode;
pub use uct::Uct;
pub use values::{one_move_earlier, sigmoid, softmax};
