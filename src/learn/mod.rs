//! Learning from games. A [`Trainer`] advances one round at a time, and can stop and resume after any.
//!
//! A network learns in three parts. An actor plays games into trajectories, and turns those into examples.
//! An objective gives the loss of an example. The optimiser takes a step on any objective.

#![warn(clippy::wildcard_enum_match_arm)]

mod actor;
mod adam;
mod alphazero;
mod card_values;
mod cross_entropy;
mod defaults;
mod diagnostics;
mod exploration;
#[cfg(test)]
mod gradient_tests;
mod learner;
mod method;
pub mod model;
mod objective;
mod optimiser;
mod policy_gradient;
mod pool;
mod q_learning;
mod replay;
mod replay_learner;
mod self_play;
mod supervised;
#[cfg(test)]
mod tests;
mod trainer;
mod training;
mod trajectory;
mod variety;
mod workload;

pub use defaults::{FITTED_KEYS, fit_defaults};
pub use diagnostics::{Diagnostic, Diagnostics};
pub use self_play::Opponent;
pub use trainer::{Trainer, TrainerInputs};
pub use training::{Training, WarmStart};
pub use workload::Workload;
