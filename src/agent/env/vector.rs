//! Many games that take a step together.

use super::encoding::card_of;
use crate::game::{Board, Card, Position, Rules};
use crate::support::limits::{self, check_count};
use crate::support::settings::to_json;
use crate::support::{Error, Result, Seed, check_format, refuse};
use serde::{Deserialize, Serialize};

/// The version of a stored environment.
const FORMAT: u32 = 1;

/// Where the games of an environment begin.
#[derive(Clone, Debug)]
pub struct Beginning {
    board: Board,
    random_moves: u32,
}

impl Beginning {
    /// After 0 to `random_moves` random cards, none of which is 1 or ends the game.
    pub fn new(rules: &Rules, random_moves: u32) -> Result<Self> {
        let board = Board::new(rules)?;
        if board.openings().is_empty() {
            refuse!("no card may open ({rules}); use more cards or another opening rule");
        }
        Ok(Self {
            board,
            random_moves,
        })
    }

    /// The board of every game.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The most that a game begins after.
    pub fn random_moves(&self) -> u32 {
        self.random_moves
    }

    /// Makes a position on this board the start of a new game.
    pub fn restart(&self, position: &mut Position, seed: u64) {
        position.rewind(0);
        if self.random_moves > 0 {
            let mut stream = Seed::new(seed).stream();
            position.wander(stream.below(self.random_moves as usize + 1), &mut stream);
            if position.is_over() {
                position.undo();
            }
        }
    }
}

/// Games on one board, each of which starts afresh when it ends. One caller moves for both players.
///
/// Each game has its own random streams, so game k is the same in an environment of any size.
#[derive(Clone, Debug)]
pub struct VectorEnv {
    beginning: Beginning,
    positions: Vec<Position>,
    clock: Clock,
}

/// All that random choices are derived from.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Clock {
    seed: u64,
    /// Steps, resets and draws of random actions since it was seeded.
    ticks: u64,
}

impl Clock {
    fn tick(&mut self) -> Seed {
        self.ticks += 1;
        Seed::new(self.seed).nth(self.ticks)
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    rules: Rules,
    random_moves: u32,
    clock: Clock,
    games: Vec<Vec<Card>>,
}

impl VectorEnv {
    /// The games are on the empty board until the first [`reset`](Self::reset).
    pub fn new(games: u64, beginning: Beginning, seed: u64) -> Result<Self> {
        check_count("games", games, limits::GAMES)?;
        let cards = games * u64::from(beginning.board.cards());
        check_count("games x cards", cards, limits::ENV_CARDS)?;
        Ok(Self {
            positions: vec![Position::new(&beginning.board); games as usize],
            beginning,
            clock: Clock { seed, ticks: 0 },
        })
    }

    /// The unfinished position of each game.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// Starts every game afresh. With a seed, it is as a new environment's first reset.
    pub fn reset(&mut self, seed: Option<u64>) {
        if let Some(seed) = seed {
            self.clock = Clock { seed, ticks: 0 };
        }
        let seed = self.clock.tick();
        for (game, position) in (0..).zip(&mut self.positions) {
            self.beginning.restart(position, seed.nth(game).bits());
        }
    }

    /// Takes an action in each game, and says which of them that won. If any is illegal, nothing changes.
    pub fn step(&mut self, actions: &[i64]) -> Result<Vec<bool>> {
        let (games, given) = (self.positions.len(), actions.len());
        if given != games {
            refuse!("expected {games} actions, one for each game, not {given}");
        }
        for (game, (&action, position)) in actions.iter().zip(&self.positions).enumerate() {
            card_of(action, position).map_err(|error| error.at(format!("game {game}")))?;
        }
        let seed = self.clock.tick();
        let step = |(game, (&action, position)): (u64, (&i64, &mut Position))| {
            position.play_unchecked(action as Card + 1);
            let has_won = position.is_over();
            if has_won {
                self.beginning.restart(position, seed.nth(game).bits());
            }
            has_won
        };
        let games = actions.iter().zip(&mut self.positions);
        Ok((0..).zip(games).map(step).collect())
    }

    /// A uniformly random legal action for each game.
    pub fn random_actions(&mut self) -> Vec<i64> {
        let seed = self.clock.tick();
        let action = |(game, position): (u64, &Position)| {
            let legal = position.reply_count(position.row()) as usize;
            let index = seed.nth(game).stream().below(legal);
            let card = position.replies(position.row()).nth(index);
            i64::from(card.expect("no game is left finished")) - 1
        };
        (0..).zip(&self.positions).map(action).collect()
    }

    /// All of its state, as JSON.
    pub fn store(&self) -> String {
        let moves = |position: &Position| position.moves().to_vec();
        let stored = Stored {
            format: FORMAT,
            rules: self.beginning.board.rules().clone(),
            random_moves: self.beginning.random_moves,
            clock: self.clock,
            games: self.positions.iter().map(moves).collect(),
        };
        to_json(&stored).to_string()
    }

    /// Takes back what [`store`](Self::store) gave.
    pub fn restore(text: &str) -> Result<Self> {
        let damaged = |cause| Error::input(format!("the stored environment is damaged: {cause}"));
        let value: serde_json::Value = serde_json::from_str(text).map_err(damaged)?;
        check_format("environment", value["format"].as_u64().unwrap_or(1), FORMAT)?;
        let stored: Stored = serde_json::from_value(value).map_err(damaged)?;
        let beginning = Beginning::new(&stored.rules, stored.random_moves)?;
        let mut env = Self::new(stored.games.len() as u64, beginning, 0)?;
        env.clock = stored.clock;
        for (position, moves) in env.positions.iter_mut().zip(&stored.games) {
            moves.iter().try_for_each(|&card| position.play(card))?;
            if position.is_over() {
                refuse!("the stored environment is damaged: it holds a finished game");
            }
        }
        Ok(env)
    }
}
