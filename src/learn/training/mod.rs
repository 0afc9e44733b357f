//! From the keys of a `[train.NAME]` table to a method that is running.

mod defaults;
mod keys;
mod trainer;
mod workload;

pub use defaults::{FITTED_KEYS, fit_defaults};
pub use keys::{Training, WarmStart};
pub use trainer::{Trainer, TrainerInputs};
pub use workload::Workload;
