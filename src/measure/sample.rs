//! The standard sample: decisive positions from random games.
//!
//! A position is decisive if some legal cards win and some lose, leaving aside the card 1.

use super::stage::third_of;
use crate::agent::Perfect;
use crate::game::{Board, Card, Position};
use crate::support::{Result, Seed, Stop, Stream};
use rayon::prelude::*;

const KEPT_SHARE: f64 = 1.0 / 8.0;
/// A board with no decisive position in this many games has no accuracy.
const PATIENCE: u64 = 10_000;
const GAMES_AT_ONCE: u64 = 250;

/// One position of the sample.
pub struct Case {
    pub position: Position,
    pub winning: Vec<Card>,
    /// The number of the random game that it comes from.
    pub game: u64,
    /// The third of its game that it lies in.
    pub third: usize,
}

/// What one random game gave.
#[derive(Default)]
struct Harvest {
    kept: Vec<Case>,
    /// Whether a decisive position was seen, kept or not.
    saw_decisive: bool,
}

/// The positions of the sample, in order.
pub struct Sample<'a> {
    board: &'a Board,
    seed: Seed,
    stop: &'a Stop,
    truth: Perfect,
    games: u64,
    found: u64,
    saw_decisive: bool,
}

impl<'a> Sample<'a> {
    pub fn new(board: &'a Board, seed: Seed, stop: &'a Stop) -> Self {
        Self {
            board,
            seed,
            stop,
            truth: Perfect::default(),
            games: 0,
            found: 0,
            saw_decisive: false,
        }
    }

    /// The next positions, about as many as `wanted` or fewer. `None` if the board has no decisive position.
    pub fn more(&mut self, wanted: u64) -> Result<Option<Vec<Case>>> {
        let needed = if self.saw_decisive {
            20 + wanted * self.games / self.found.max(1)
        } else if self.games < PATIENCE {
            50
        } else {
            return Ok(None);
        };
        let batch = self.games..self.games + needed.min(GAMES_AT_ONCE);
        let played = batch.clone().into_par_iter().map(|game| self.harvest(game));
        let played: Vec<Harvest> = played.collect::<Result<_>>()?;
        self.games = batch.end;
        self.saw_decisive |= played.iter().any(|game| game.saw_decisive);
        let cases: Vec<Case> = played.into_iter().flat_map(|game| game.kept).collect();
        self.found += cases.len() as u64;
        Ok(Some(cases))
    }

    /// Until a decisive position has been seen, it also looks at those that it does not keep.
    fn harvest(&self, game: u64) -> Result<Harvest> {
        self.stop.check()?;
        let mut stream = self.seed.named("sample").nth(game).stream();
        let mut position = Position::new(self.board);
        position.wander(usize::MAX, &mut stream);
        let length = position.moves().len();
        let mut found = Harvest::default();
        while position.undo().is_some() && !position.moves().is_empty() {
            // Tossing the coin first spares the solver seven positions in eight.
            let keep = stream.chance(KEPT_SHARE);
            if !keep && (found.saw_decisive || self.saw_decisive) {
                continue;
            }
            let winning = self.truth.winning_moves(&position)?;
            let but_one = |cards: &[Card]| cards.iter().filter(|&&card| card != 1).count();
            let is_decisive = (1..but_one(&position.legal())).contains(&but_one(&winning));
            found.saw_decisive |= is_decisive;
            if is_decisive && keep {
                found.kept.push(Case {
                    position: position.clone(),
                    winning,
                    game,
                    third: third_of(position.moves().len(), length),
                });
            }
        }
        Ok(found)
    }

    /// Hands `judge` the first `positions` in order, some at a time, with a stream for each.
    pub fn in_batches(
        mut self,
        positions: u64,
        mut judge: impl FnMut(&[Case], Vec<Stream>) -> Result<()>,
    ) -> Result<()> {
        let (seed, mut done) = (self.seed.named("position"), 0);
        while done < positions
            && let Some(mut cases) = self.more(positions - done)?
        {
            cases.truncate((positions - done) as usize);
            let streams = (done..).map(|index| seed.nth(index).stream());
            judge(&cases, streams.take(cases.len()).collect())?;
            done += cases.len() as u64;
        }
        Ok(())
    }
}
