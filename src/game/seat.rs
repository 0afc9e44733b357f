//! The two players.

use serde::{Deserialize, Serialize};
use std::fmt;

/// One of the two players. First is whoever owns move 1, even an imposed one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// Makes moves 1, 3, 5 and so on.
    First,
    /// Makes moves 2, 4, 6 and so on.
    Second,
}

impl Seat {
    /// The opponent.
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Whose turn it is once `moves` cards are gone.
    pub(crate) fn after(moves: usize) -> Self {
        if moves.is_multiple_of(2) {
            Self::First
        } else {
            Self::Second
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::First => "first",
            Self::Second => "second",
        })
    }
}
