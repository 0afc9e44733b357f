//! The totals of a match, as side 0 sees them.

use super::blunders::Blunders;
use super::clusters::BLOCKS;
use super::interval::Estimate;
use super::rating::{Pairing, Pairs};
use super::record::GameRecord;
use super::stage::Stage;
use crate::game::{Card, Seat};
use serde::{Deserialize, Serialize};

/// An opening, if one is imposed, and side 0's seat. Each start weighs the same in a rate.
#[derive(Clone, Copy)]
pub struct Start {
    pub opening: Option<Card>,
    pub seat: Seat,
    pub should_win: bool,
}

/// The games from one start.
struct Cell {
    start: Start,
    games: u64,
    wins: u64,
    /// The one game that all of them were, if no random choice was made.
    replay: Option<u64>,
}

/// Some pairs of games. Pairs are dealt to the blocks in turn, so one block of matches that share their openings
/// holds the same openings in each.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Block {
    pub pairs: Pairs,
    /// By side.
    pub blunders: [Blunders; 2],
}

pub struct Tally {
    cells: Vec<Cell>,
    /// By side.
    pub blunders: [Blunders; 2],
    /// The same counts in parts, which show how much they vary.
    pub blocks: Vec<Block>,
}

/// One hash for several sets of games, if no random choice was made in any.
pub fn joint_replay(mut replays: impl Iterator<Item = Option<u64>>) -> Option<u64> {
    replays.try_fold(0u64, |hash, replay| Some(hash.wrapping_add(replay?)))
}

impl Tally {
    /// For games that go through these starts in turn.
    pub(super) fn new(starts: impl Iterator<Item = Start>) -> Self {
        let cells = starts.map(|start| Cell {
            start,
            games: 0,
            wins: 0,
            replay: None,
        });
        Self {
            cells: cells.collect(),
            blunders: Default::default(),
            blocks: Vec::new(),
        }
    }

    /// Adds two games in a row, or the odd one at the end.
    pub(super) fn add(&mut self, pair: &[GameRecord]) {
        let (mut held, mut upset, mut is_new) = (false, false, false);
        let index = pair[0].game as usize / 2 % BLOCKS;
        self.blocks
            .resize(self.blocks.len().max(index + 1), Block::default());
        let block = &mut self.blocks[index];
        for record in pair {
            let index = record.game as usize % self.cells.len();
            let cell = &mut self.cells[index];
            let won = record.winner() == record.seat;
            let fingerprint = (!record.random).then(|| record.fingerprint());
            let is_replay = fingerprint.is_some() && cell.replay == fingerprint;
            cell.replay = fingerprint.filter(|_| is_replay || cell.games == 0);
            cell.games += 1;
            cell.wins += u64::from(won);
            if cell.start.should_win {
                held = won;
            } else {
                upset = won;
            }
            is_new |= !is_replay;
            for (side, made) in record.blunders.into_iter().enumerate() {
                let made = if is_replay { made.as_replay() } else { made };
                self.blunders[side] = self.blunders[side].plus(made);
                block.blunders[side] = block.blunders[side].plus(made);
            }
        }
        if is_new && pair.len() == 2 {
            block.pairs.record(held, upset);
        }
    }

    pub fn blunder_rate(&self, side: usize) -> Option<Estimate> {
        let blocks = self.blocks.iter().map(|block| block.blunders[side]);
        self.blunders[side].rate(Stage::All, blocks)
    }

    /// Side 0's share of wins.
    pub fn win_rate(&self) -> Option<Estimate> {
        self.win_rate_from(|_| true)
    }

    pub fn win_rate_in(&self, seat: Seat) -> Option<Estimate> {
        self.win_rate_from(|start| start.seat == seat)
    }

    pub fn win_rate_won_starts(&self) -> Option<Estimate> {
        self.win_rate_from(|start| start.should_win)
    }

    pub fn win_rate_lost_starts(&self) -> Option<Estimate> {
        self.win_rate_from(|start| !start.should_win)
    }

    fn win_rate_from(&self, counts: impl Fn(Start) -> bool) -> Option<Estimate> {
        let is_counted = |cell: &&Cell| cell.games > 0 && counts(cell.start);
        let cells = Vec::from_iter(self.cells.iter().filter(is_counted));
        let (mut shares, mut variance, mut games) = (0.0, 0.0, 0);
        for cell in &cells {
            shares += cell.wins as f64 / cell.games as f64;
            let trials = if cell.replay.is_some() { 1 } else { cell.games };
            variance += 1.0 / trials as f64;
            games += cell.games;
        }
        let count = cells.len() as f64;
        let estimate = Estimate::share(shares / count, games, count * count / variance)?;
        let replay = joint_replay(cells.iter().map(|cell| cell.replay));
        Some(Estimate { replay, ..estimate })
    }

    /// The share of the starts that side 0 should win, which is the most that it can win against the solver.
    pub fn ceiling(&self) -> Option<Estimate> {
        let won = self.cells.iter().filter(|cell| cell.start.should_win);
        let (won, starts) = (won.count(), self.cells.len());
        (starts > 0).then(|| Estimate::exact(won as f64 / starts as f64, starts as u64))
    }

    pub fn pairing(&self) -> Pairing {
        let pairs = self.blocks.iter().map(|block| block.pairs);
        Pairing {
            pairs: pairs.fold(Pairs::default(), Pairs::plus),
            replay: joint_replay(self.cells.iter().map(|cell| cell.replay)),
        }
    }
}
