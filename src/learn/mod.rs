//! Players that learn from games. Each method is one file, which holds its own training loop.
//!
//! | File | Method |
//! |---|---|
//! | q_table.rs | Q-learning with a table |
//! | dqn.rs | Q-learning with a dense network: DQN |
//! | graph_q.rs | Q-learning with a graph network |
//! | reinforce.rs, ppo.rs | Policy gradients |
//! | alphazero.rs | A network that learns from the search that it guides |
//! | cross_entropy.rs | The weights of a rule of thumb |
//! | rule/search.rs | A short rule in words, from a teacher |
//! | supervised.rs | A control, which is told the answers |
//!
//! `parts` has what they share, `model` what they learn, and `training` starts them from an experiment's keys.
//! Every value is a chance of winning, from 0 to 1.

mod alphazero;
mod cross_entropy;
mod dqn;
mod graph_q;
mod ppo;
mod q_table;
mod reinforce;
mod rule;
mod supervised;

mod method;
pub mod model;
mod parts;
#[cfg(test)]
mod tests;
mod training;

pub use parts::{Diagnostic, Diagnostics, Opponent, Pause, Teacher};
pub use training::{
    FITTED_KEYS, Trainer, TrainerInputs, Training, WarmStart, Workload, fit_defaults,
};
