//! The game as reinforcement learning libraries see it: actions, observations and masks.

mod encoding;
mod vector;

pub use encoding::{card_of, write_mask, write_observation, write_winning_mask};
pub use vector::{Beginning, VectorEnv};
