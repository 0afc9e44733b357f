//! One game of a match. Side 0 is the first agent named, whatever its seat.

use super::blunders::Blunders;
use crate::game::{Card, Seat};
use crate::support::Seed;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameRecord {
    pub game: u64,
    /// Side 0's seat.
    pub seat: Seat,
    pub imposed_moves: usize,
    pub moves: Vec<Card>,
    /// Counted from 1.
    pub first_blunder: Option<usize>,
    /// With it, `analyse` repeats the thinking of any move.
    pub seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Forfeit>,
    /// By side.
    #[serde(skip)]
    pub(super) blunders: [Blunders; 2],
    /// Whether either agent drew a random number.
    #[serde(skip)]
    pub(super) random: bool,
}

/// Why the player to move gave no card. It loses the game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forfeit {
    pub side: usize,
    pub fault: String,
}

impl GameRecord {
    pub fn winner(&self) -> Seat {
        Seat::after(self.moves.len()).other()
    }

    pub fn fingerprint(&self) -> u64 {
        self.moves
            .iter()
            .fold(Seed::new(self.seat as u64), |hash, &card| {
                hash.nth(card.into())
            })
            .bits()
    }
}
