//! A game, move by move.

use super::strategy::Strategy;
use crate::game::{Board, Card, Position, Seat};
use crate::solver::Oracle;
use crate::support::Result;
use serde::Serialize;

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
        let short = if blunder {
            Strategy::smallest(&position, SHORT_STRATEGY, EFFORT, &mut oracle)?
        } else {
            None
        };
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
