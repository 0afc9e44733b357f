//! One game on the page: its moves, who plays, and how far the reader has looked.

use crate::game::{Board, Card, Position, Rules, Seat};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Play,
    Puzzles,
    Watch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Player {
    Person,
    /// One of the page's opponents.
    Agent(usize),
    /// The defender in a puzzle.
    Solver,
}

#[derive(Clone, Copy)]
pub struct Puzzle {
    /// From 1.
    pub number: usize,
    /// `None` until it has been found.
    pub task: Option<Task>,
}

#[derive(Clone, Copy)]
pub struct Task {
    /// The moves that lead to it.
    pub start: usize,
    pub depth: u32,
}

#[derive(Clone)]
pub struct Game {
    /// The position after all its moves.
    pub end: Position,
    /// How many of them are shown.
    pub at: usize,
    pub players: [Player; 2],
    pub seed: u64,
    pub puzzle: Option<Puzzle>,
    pub is_paused: bool,
}

impl Game {
    pub fn new(end: Position, players: [Player; 2], seed: u64) -> Self {
        Self {
            at: end.moves().len(),
            end,
            players,
            seed,
            puzzle: None,
            is_paused: false,
        }
    }

    pub fn awaiting_puzzle(board: &Board, number: usize, seed: u64) -> Self {
        Self {
            puzzle: Some(Puzzle { number, task: None }),
            ..Self::new(Position::new(board), [Player::Person, Player::Solver], seed)
        }
    }

    pub fn of_puzzle(end: Position, number: usize, task: Task, seed: u64) -> Self {
        let players = seated(Seat::after(task.start), Player::Solver);
        let task = Some(task);
        Self {
            puzzle: Some(Puzzle { number, task }),
            ..Self::new(end, players, seed)
        }
    }

    pub fn mode(&self) -> Mode {
        if self.puzzle.is_some() {
            Mode::Puzzles
        } else if self.players.contains(&Player::Person) {
            Mode::Play
        } else {
            Mode::Watch
        }
    }

    pub fn board(&self) -> &Board {
        self.end.board()
    }

    pub fn rules(&self) -> &Rules {
        self.board().rules()
    }

    pub fn moves(&self) -> &[Card] {
        self.end.moves()
    }

    pub fn shown(&self) -> Position {
        let mut position = self.end.clone();
        position.rewind(self.at);
        position
    }

    pub fn shows_end(&self) -> bool {
        self.at == self.moves().len()
    }

    pub fn is_awaiting_puzzle(&self) -> bool {
        self.puzzle.is_some_and(|puzzle| puzzle.task.is_none())
    }

    pub fn player(&self, seat: Seat) -> Player {
        self.players[seat as usize]
    }

    /// Who moves once `moves` cards are gone.
    pub fn mover(&self, moves: usize) -> Player {
        self.player(Seat::after(moves))
    }

    /// The reader's seat. Between two people, the first.
    pub fn own_seat(&self) -> Seat {
        match self.players {
            [Player::Person, _] => Seat::First,
            _ => Seat::Second,
        }
    }

    /// The earliest position that can be shown: a puzzle has no past.
    pub fn start(&self) -> usize {
        let task = self.puzzle.and_then(|puzzle| puzzle.task);
        task.map_or(0, |task| task.start)
    }

    /// Takes a legal card in the position shown, and forgets any later moves.
    pub fn take(&mut self, card: Card) {
        self.end.rewind(self.at);
        self.end.play_unchecked(card);
        self.at += 1;
    }

    pub fn return_to(&mut self, moves: usize) {
        self.end.rewind(moves);
        self.at = moves;
    }
}

/// A person in this seat, and the opponent in the other.
pub fn seated(seat: Seat, opponent: Player) -> [Player; 2] {
    match seat {
        Seat::First => [Player::Person, opponent],
        Seat::Second => [opponent, Player::Person],
    }
}
