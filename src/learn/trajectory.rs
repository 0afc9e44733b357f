//! A training game as it was played, and the examples that are made from it.

use super::model::Input;
use crate::game::{Board, Card, Position, Seat};

/// A finished game, with the note `N` that the learner made at each turn.
pub struct Trajectory<N> {
    pub end: Position,
    /// One for each move after the random start, in both seats.
    pub notes: Vec<N>,
    /// The learner's seat, unless it had both.
    pub own_seat: Option<Seat>,
}

impl<N> Trajectory<N> {
    pub fn winner(&self) -> Seat {
        self.end.to_move().other()
    }

    /// The card that was taken at a turn, which is an index into the notes.
    pub fn card(&self, turn: usize) -> Card {
        self.end.moves()[self.moves_before(turn)]
    }

    /// Whether the learner chose the card of a turn.
    pub fn is_own(&self, turn: usize) -> bool {
        self.own_seat
            .is_none_or(|seat| seat == Seat::after(self.moves_before(turn)))
    }

    /// The position in which a turn was taken, with what to learn there.
    pub fn example<T>(&self, turn: usize, asked: Vec<Card>, target: T) -> Example<T> {
        let mut example = Example::new(&self.end, asked, target);
        example.moves.truncate(self.moves_before(turn));
        example.moves.shrink_to_fit();
        example
    }

    fn moves_before(&self, turn: usize) -> usize {
        self.end.moves().len() - self.notes.len() + turn
    }
}

/// A position with a target `T` for the network's outputs. It holds no board, since every game may have its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Example<T> {
    pub cards: Card,
    pub without: Vec<Card>,
    pub moves: Vec<Card>,
    /// The cards whose logits the target is about.
    pub asked: Vec<Card>,
    pub target: T,
}

impl<T> Example<T> {
    pub fn new(position: &Position, asked: Vec<Card>, target: T) -> Self {
        let rules = position.board().rules();
        Self {
            cards: rules.cards,
            without: rules.without.clone(),
            moves: position.moves().into(),
            asked,
            target,
        }
    }

    /// The same position and cards, with another target.
    pub fn with_target<U>(&self, target: U) -> Example<U> {
        Example {
            cards: self.cards,
            without: self.without.clone(),
            moves: self.moves.clone(),
            asked: self.asked.clone(),
            target,
        }
    }

    /// `board` must have every card of the example's own.
    pub fn input<'a>(&'a self, board: &'a Board) -> Input<'a> {
        Input {
            board,
            cards: self.cards,
            without: &self.without,
            moves: &self.moves,
            asked: &self.asked,
        }
    }
}
