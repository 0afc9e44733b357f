//! One game of a list, with its review.

use super::review::{Review, ReviewedMove, review};
use crate::game::{Board, Card, Objection, Rules, Seat};
use crate::support::Result;
use serde::ser::{Serialize, SerializeMap, Serializer};

/// One game of a [`GameList`](crate::GameList).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedGame {
    /// Its line in the text, counted from 1.
    pub line: usize,
    /// What the line calls it.
    pub label: Option<String>,
    /// The names of the first and the second player, if the list gives both.
    pub players: Option<[String; 2]>,
    /// The rules in force at that line.
    pub rules: Rules,
    /// Its review, or why there is none of the whole game.
    pub review: Result<Review>,
    /// Its first illegal move, if that is why.
    pub slip: Option<Slip>,
    pub(super) imposed_moves: usize,
}

/// An illegal move.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Slip {
    /// The card that could not be taken.
    pub card: Card,
    /// Who tried to.
    pub player: Seat,
    /// The game up to there.
    #[serde(skip)]
    pub before: Review,
    #[serde(skip)]
    pub(super) objection: Objection,
}

impl ReviewedGame {
    pub(super) fn new(
        line: usize,
        rules: &Rules,
        moves: Result<Vec<Card>>,
        board: impl FnOnce() -> Result<Board>,
    ) -> Self {
        let mut slip = None;
        let review = moves.and_then(|moves| {
            let board = board()?;
            if let Some((index, objection)) = board.rules().first_slip(&moves) {
                slip = Some(Slip {
                    card: moves[index],
                    player: Seat::after(index),
                    before: review(&board, &moves[..index])?,
                    objection,
                });
            }
            review(&board, &moves)
        });
        Self {
            line,
            label: None,
            players: None,
            rules: rules.clone(),
            review,
            slip,
            imposed_moves: 0,
        }
    }

    /// All its moves, or those before its slip. `None` if it could not be read.
    pub fn legal_moves(&self) -> Option<&[ReviewedMove]> {
        let before_slip = self.slip.as_ref().map(|slip| &slip.before);
        Some(&self.review.as_ref().ok().or(before_slip)?.moves)
    }
}

/// The review is written as `moves`, and its fault as `error`. A game with a slip has both.
impl Serialize for ReviewedGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("line", &self.line)?;
        map.serialize_entry("label", &self.label)?;
        map.serialize_entry("players", &self.players)?;
        map.serialize_entry("rules", &self.rules)?;
        if let Some(moves) = self.legal_moves() {
            map.serialize_entry("moves", moves)?;
        }
        if let Some(slip) = &self.slip {
            map.serialize_entry("slip", slip)?;
        }
        if let Err(error) = &self.review {
            map.serialize_entry("error", &error.to_string())?;
        }
        map.end()
    }
}
