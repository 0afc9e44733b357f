//! What every learning method provides.

use super::diagnostics::Diagnostics;
use super::model::{Archive, Kind, Model, Parameters};
use super::self_play::SelfPlay;
use crate::support::Result;
use crate::support::settings::IdleKey;
use std::ops::Range;
use std::sync::Arc;

/// A method with its settings filled in.
pub trait Algorithm {
    fn describe(&self) -> Description;

    /// The keys that its other keys leave with nothing to do. Users are warned of them.
    fn idle_keys(&self) -> Vec<IdleKey> {
        Vec::new()
    }

    /// A learner before its first game. A model to start from is of the described kind.
    fn learner(&self, start: Option<&Model>, play: &SelfPlay<'_>) -> Box<dyn Learner + '_>;
}

/// All that the rest of the lab needs to know of a method.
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
        }
    }
}

/// One training in progress.
pub trait Learner {
    /// The games of a round. Snapshots and checkpoints fall between rounds.
    fn round_games(&self) -> u64;

    /// Plays these games and learns from them.
    fn round(&mut self, games: Range<u64>, play: &SelfPlay<'_>) -> Result<Diagnostics>;

    /// What it has learned so far.
    fn parameters(&self) -> Arc<dyn Parameters>;

    /// Must save all that changes between rounds. Random streams need no saving, as each round has its own.
    fn store(&self, archive: &mut Archive);

    fn restore(&mut self, archive: &Archive) -> Result<()>;
}
