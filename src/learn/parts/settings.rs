//! What the rest of the lab asks of a method's settings.

use crate::learn::model::Kind;
use crate::support::settings::IdleKey;
use serde_json::Value;

pub trait Settings {
    fn describe(&self) -> Description;

    /// The values of the keys that a user leaves out, in a training of so many games. They may depend on the keys given.
    fn defaults(&self, games: u64) -> Value;

    /// The keys that its other keys leave with nothing to do. Users are warned of them.
    fn idle_keys(&self) -> Vec<IdleKey> {
        Vec::new()
    }
}

/// What a training is checked by before it starts, and what its model records.
pub struct Description {
    /// The kind of model that it trains.
    pub kind: Kind,
    /// Its values shrink towards one half by this factor for each move.
    pub discount: f32,
    /// The positions in its replay buffer, if it has one.
    pub buffer: Option<u32>,
    /// The number of training games, if its own keys decide that.
    pub games: Option<u64>,
    /// The games whose positions it holds at once, if it keeps no buffer.
    pub held_games: Option<u32>,
    /// The most entries of its table, if it has one.
    pub entries: Option<u32>,
    /// Whether it is told which cards win.
    pub needs_labels: bool,
    /// The agent that tells it which cards are good, as the user wrote it.
    pub teacher: Option<String>,
}

impl Description {
    pub fn new(kind: Kind) -> Self {
        Self {
            kind,
            discount: 1.0,
            buffer: None,
            games: None,
            held_games: None,
            entries: None,
            needs_labels: false,
            teacher: None,
        }
    }
}
