//! A game, move by move.

use super::strategy::Strategy;
use crate::game::{Board, Card, Objection, Position, Rules, Seat};
use crate::solver::Oracle;
use crate::support::Result;
use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

/// A line is short if it belongs to a whole strategy of at most this many answers.
const SHORT_STRATEGY: usize = 24;
/// The solver calls that the search for such a strategy may take.
const EFFORT: usize = 300;

/// A game with the truth about each move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// In the order of play.
    pub moves: Vec<ReviewedMove>,
    /// Whose turn it is after them.
    pub to_move: Seat,
    /// Who has won, if the game is over.
    pub winner: Option<Seat>,
}

/// One move of a [`Review`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The card taken.
    pub card: Card,
    /// Who took it.
    pub player: Seat,
    /// Why the card was legal.
    pub reason: String,
    /// Whether it loses although another card wins.
    pub blunder: bool,
    /// The cards that would have won.
    pub winning_moves: Vec<Card>,
    /// Who wins with best play after the move.
    pub winner: Seat,
    /// At a blunder, a short way to win instead, against the longest defence.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winning_line: Option<Vec<Card>>,
}

/// Goes through a game, finished or not, and finds each blunder.
pub fn review(board: &Board, moves: &[Card]) -> Result<Review> {
    board.rules().check_game(moves)?;
    let (mut position, mut oracle, mut reviewed) =
        (Position::new(board), Oracle::default(), Vec::new());
    for &card in moves {
        let (player, winning_moves) = (position.to_move(), oracle.winning_moves(&position)?);
        let wins = winning_moves.contains(&card);
        let blunder = !wins && !winning_moves.is_empty();
        let short =
            blunder.then(|| Strategy::smallest(&position, SHORT_STRATEGY, EFFORT, &mut oracle));
        let short = short.transpose()?.flatten();
        let reason = match position.last().map(|last| (last.max(card), last.min(card))) {
            Some((large, small)) => format!("{large} = {small} x {}", large / small),
            None => "opening".into(),
        };
        let winner = if wins { player } else { player.other() };
        reviewed.push(ReviewedMove {
            card,
            player,
            reason,
            blunder,
            winning_moves,
            winner,
            winning_line: short.map(|strategy| strategy.longest_line()),
        });
        position.play_unchecked(card);
    }
    Ok(Review {
        moves: reviewed,
        to_move: position.to_move(),
        winner: position.winner(),
    })
}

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
#[derive(Clone, Debug, PartialEq, Serialize)]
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

impl Slip {
    /// The first of a game, if it has any.
    pub(super) fn find(board: &Board, moves: &[Card]) -> Result<Option<Self>> {
        let Some((index, objection)) = board.rules().first_slip(moves) else {
            return Ok(None);
        };
        Ok(Some(Self {
            card: moves[index],
            player: Seat::after(index),
            before: review(board, &moves[..index])?,
            objection,
        }))
    }
}

impl ReviewedGame {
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
