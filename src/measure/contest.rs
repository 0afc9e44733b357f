//! Playing games between two agents, graded move by move.

use super::record::{GameRecord, RunningGame};
use super::tally::{Start, Tally};
use crate::agent::{Agent, Defence, Perfect, ask_many};
use crate::game::{Board, Card, Position, Seat};
use crate::support::{Error, Meter, Result, Seed, settings};
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// Games are played this many at a time, so memory does not grow with their number.
const GAMES_AT_ONCE: u64 = 512;

/// Where the games of a match begin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Starts {
    /// On the empty board.
    Empty,
    /// After each legal opening in turn, twice, with the seats swapped.
    #[default]
    Openings,
}

/// Reads `empty` or `openings`, in any letter case.
impl FromStr for Starts {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        settings::read_word(text)
    }
}

pub struct Contest<'a> {
    agents: [&'a dyn Agent; 2],
    /// Before any imposed opening.
    position: Position,
    starts: Vec<Start>,
    truth: Perfect,
    seed: Seed,
    pub meter: Meter,
}

/// The agent takes the winning side after each opening, against the solver.
pub fn conversion(
    agent: &dyn Agent,
    defence: Defence,
    board: &Board,
    games: u64,
    seed: Seed,
    meter: Meter,
) -> Result<Tally> {
    let solver = Perfect::defending(defence);
    let seed = seed.named("conversion");
    let mut contest = Contest::new([agent, &solver], board, Starts::Openings, seed)?;
    let is_won_opening = |start: &Start| start.should_win && start.opening.is_some();
    contest.starts.retain(is_won_opening);
    contest.meter = meter;
    contest.play(games, |_| Ok(()))
}

impl<'a> Contest<'a> {
    pub fn new(
        agents: [&'a dyn Agent; 2],
        board: &Board,
        starts: Starts,
        seed: Seed,
    ) -> Result<Self> {
        Self::from_position(agents, Position::new(board), starts, seed)
    }

    /// Openings are imposed only on the empty board.
    pub fn from_position(
        agents: [&'a dyn Agent; 2],
        position: Position,
        starts: Starts,
        seed: Seed,
    ) -> Result<Self> {
        let (truth, board) = (Perfect::default(), position.board());
        let winning = truth.winning_moves(&position)?;
        let first_wins = winning.is_empty() != (position.to_move() == Seat::First);
        let mut openings: Vec<Option<Card>> = board.openings().iter().copied().map(Some).collect();
        seed.named("openings").stream().shuffle(&mut openings);
        if starts == Starts::Empty || position.last().is_some() || openings.is_empty() {
            openings = vec![None];
        }
        let both_seats = |opening: Option<Card>| {
            let first_wins =
                opening.map_or(first_wins, |card| winning.binary_search(&card).is_ok());
            [Seat::First, Seat::Second].map(|seat| Start {
                opening,
                seat,
                should_win: first_wins == (seat == Seat::First),
            })
        };
        Ok(Self {
            agents,
            starts: openings.into_iter().flat_map(both_seats).collect(),
            position,
            truth,
            seed,
            meter: Meter::new(),
        })
    }

    /// Makes `games` games meet the same openings as every other contest that is given this seed.
    ///
    /// Whole rounds through the openings do so already, and keep their order.
    pub fn share_openings(&mut self, games: u64, seed: Seed) {
        if !games.is_multiple_of(self.starts.len() as u64) {
            let place = |start: &Start| start.opening.map(|card| seed.nth(card.into()).bits());
            self.starts.sort_by_cached_key(place);
        }
    }

    /// Whether `games` games meet only some of the openings.
    pub fn samples_openings(&self, games: u64) -> bool {
        games.div_ceil(2) < self.starts.len() as u64 / 2
    }

    /// Plays in parallel, and shows each game to `see` in order.
    pub fn play(
        &self,
        games: u64,
        mut see: impl FnMut(&GameRecord) -> Result<()>,
    ) -> Result<Tally> {
        let games = if self.starts.is_empty() { 0 } else { games };
        let mut tally = Tally::new(self.starts.iter().copied().take(games as usize));
        for first in (0..games).step_by(GAMES_AT_ONCE as usize) {
            let indices = first..games.min(first + GAMES_AT_ONCE);
            let records = self.finish(indices.map(|game| self.begin(game)).collect(), games)?;
            for record in &records {
                see(record)?;
            }
            for pair in records.chunks(2) {
                tally.add(pair);
            }
        }
        self.meter.finish();
        Ok(tally)
    }

    fn begin(&self, game: u64) -> RunningGame {
        let Start { opening, seat, .. } = self.starts[game as usize % self.starts.len()];
        let mut position = self.position.clone();
        if let Some(card) = opening {
            position.play_unchecked(card);
        }
        RunningGame::new(game, seat, position, self.seed)
    }

    /// Plays these games out. They are some of `total`.
    fn finish(&self, mut games: Vec<RunningGame>, total: u64) -> Result<Vec<GameRecord>> {
        if self.agents.iter().any(|agent| agent.likes_batches()) {
            self.play_in_step(&mut games)?;
        }
        let record = |mut game: RunningGame| {
            game.advance(self.agents)?;
            self.meter.stop().check()?;
            self.meter.step(total);
            game.record(&self.truth)
        };
        games.into_par_iter().with_max_len(2).map(record).collect()
    }

    /// Each round asks an agent that likes batches about all the games that wait for it.
    fn play_in_step(&self, games: &mut [RunningGame]) -> Result<()> {
        for side in [0, 1].into_iter().cycle() {
            let advance = |game: &mut RunningGame| game.advance(self.agents);
            games.par_iter_mut().with_max_len(2).try_for_each(advance)?;
            if games.iter().all(|game| game.side_to_move().is_none()) {
                break;
            }
            let is_waiting = |game: &&mut RunningGame| game.side_to_move() == Some(side);
            let waiting = Vec::from_iter(games.iter_mut().filter(is_waiting));
            let questions = Vec::from_iter(waiting.iter().map(|game| game.question()));
            let replies = ask_many(self.agents[side], &questions);
            for (game, reply) in waiting.into_iter().zip(replies) {
                game.take(reply.map(|(card, _)| card))?;
            }
        }
        Ok(())
    }
}
