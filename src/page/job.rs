//! Work that may take long, and what comes of it.

use super::game::Player;
use crate::agent::Analysis;
use crate::game::{Card, Rules};
use crate::support::words::Language;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Job {
    Think {
        rules: Rules,
        moves: Vec<Card>,
        player: Player,
        seed: u64,
    },
    FindPuzzles {
        rules: Rules,
        seed: u64,
    },
    Review {
        rules: Rules,
        moves: Vec<Card>,
        language: Language,
    },
}

impl Job {
    /// The scripts carry a job as text, since their numbers could not hold a seed.
    pub fn text(&self) -> String {
        crate::support::settings::to_json(self).to_string()
    }
}

#[derive(Serialize, Deserialize)]
pub enum Outcome {
    Thought(Analysis),
    Puzzles(Vec<FoundPuzzle>),
    Review(WordedReview),
    Failed(String),
}

#[derive(Serialize, Deserialize)]
pub struct FoundPuzzle {
    pub moves: Vec<Card>,
    pub depth: u32,
}

#[derive(Serialize, Deserialize)]
pub struct WordedReview {
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
    /// For each move, what would have won. It is empty unless the move is a blunder.
    pub remarks: Vec<String>,
}
