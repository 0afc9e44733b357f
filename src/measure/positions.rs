//! Labelled positions, for data sets and puzzles.

use super::depth::win_depth;
use super::sample::{Case, Sample};
use super::stage::Stage;
use crate::game::{Board, Card};
use crate::support::limits::{self, check_count};
use crate::support::text::grouped;
use crate::support::{Meter, Result, Seed, refuse, with_threads};
use rayon::prelude::*;
use serde::Serialize;
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// The search ends after this many positions in a row that add nothing, divided by the cards.
const PATIENCE: u64 = 20_000_000;
/// Small boards are given no more patience than one of this size.
const SMALL_BOARD: Card = 200;

/// A position with the truth about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LabelledPosition {
    /// The game so far.
    pub moves: Vec<Card>,
    /// The cards that may be taken.
    pub legal: Vec<Card>,
    /// Those of them that win.
    pub winning_moves: Vec<Card>,
    /// The third of its random game that it lies in.
    pub stage: Stage,
    /// The least number of the mover's own cards that forces the win, or `None` if that is more than 6.
    /// On a board of more than 300 cards, the bound is 4.
    pub depth: Option<u32>,
}

/// The options of `juniper positions`. Start from the default and change the fields that differ.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PositionOptions {
    /// How many to give.
    pub count: u64,
    /// Keeps only those with exactly this many winning cards.
    pub winning: Option<u32>,
    /// Keeps only those of these depths.
    pub depth: Option<RangeInclusive<u32>>,
    /// The same seed gives the same positions.
    pub seed: u64,
    /// Shows how many have been found.
    pub meter: Meter,
}

impl Default for PositionOptions {
    fn default() -> Self {
        Self {
            count: 100,
            winning: None,
            depth: None,
            seed: 0,
            meter: Meter::new(),
        }
    }
}

/// Positions like those of the standard sample, each once, but from games that no grade draws.
///
/// There are fewer than asked for if no more come up, and none is an error.
pub fn positions(board: &Board, options: &PositionOptions) -> Result<Vec<LabelledPosition>> {
    options.check(board)?;
    let patience = PATIENCE / u64::from(board.cards().max(SMALL_BOARD));
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    let stop = options.meter.stop();
    let mut sample = Sample::new(board, Seed::new(options.seed).named("export"), stop);
    let (mut in_vain, mut board_has_none) = (0, false);
    with_threads(None, || {
        while (found.len() as u64) < options.count && in_vain < patience {
            let Some(cases) = sample.more(in_vain + options.count - found.len() as u64)? else {
                board_has_none = true;
                break;
            };
            let label = |case: &Case| {
                stop.check().ok()?;
                let key = Some(case.position.key()).filter(|key| !seen.contains(key))?;
                Some((key, options.label(case)?))
            };
            let labelled: Vec<_> = cases.par_iter().filter_map(label).collect();
            stop.check()?;
            // Games that give no position use up patience too.
            in_vain = if labelled.is_empty() {
                in_vain + cases.len().max(10) as u64
            } else {
                0
            };
            let new = labelled.into_iter().filter(|(key, _)| seen.insert(*key));
            found.extend(new.map(|(_, position)| position));
            let share = found.len() as f64 / options.count as f64;
            options.meter.reach(share);
        }
        Ok(())
    })?;
    if board_has_none {
        refuse!("no decisive position came up on this board; use more cards");
    } else if found.is_empty() {
        refuse!(
            "no position of that kind came up in about {}; ask for another number of winning \
             cards, another depth or another board",
            grouped(patience)
        );
    }
    found.truncate(options.count as usize);
    Ok(found)
}

impl PositionOptions {
    fn check(&self, board: &Board) -> Result<()> {
        check_count("count", self.count, limits::POSITIONS)?;
        match self.winning {
            Some(0) => refuse!("winning: no position of the sample is lost; ask for at least 1"),
            Some(winning) => check_count("winning cards", winning, board.cards())?,
            None => {}
        }
        if let Some(depth) = &self.depth {
            check_count("depth", *depth.end(), limits::win_depth(board.cards()))?;
            if depth.is_empty() {
                refuse!("depth: the range is empty; put the lower end first");
            }
        }
        Ok(())
    }

    /// `None` if the position is not of the kind that is asked for.
    fn label(&self, case: &Case) -> Option<LabelledPosition> {
        let winning = case.winning.len();
        if self.winning.is_some_and(|count| count as usize != winning) {
            return None;
        }
        let depth = win_depth(&case.position, &case.winning);
        if let Some(wanted) = &self.depth {
            depth.filter(|depth| wanted.contains(depth))?;
        }
        Some(LabelledPosition {
            moves: case.position.moves().into(),
            legal: case.position.legal(),
            winning_moves: case.winning.clone(),
            stage: Stage::THIRDS[case.third],
            depth,
        })
    }
}
