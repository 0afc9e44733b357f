//! One question of the engine protocol.

use crate::game::{Card, Position, Rules};
use crate::support::{Seed, Stream};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Request {
    pub rules: Rules,
    pub moves: Vec<Card>,
    #[serde(default)]
    pub legal: Vec<Card>,
    pub seed: Option<u64>,
}

/// The seed for an agent that cannot be handed a stream. It has 31 bits, which any language can hold.
pub fn request_seed(position: &Position, stream: &Stream) -> u64 {
    // Drawing from a copy leaves the stream as it was, so that a program that repeats a game counts as a replay.
    Seed::new(stream.clone().bits()).nth(position.key()).bits() >> 33
}
