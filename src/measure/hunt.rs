//! Exploitability: the share of openings from which some defence leads an agent into a blunder.

use super::certify::{Verdict, walk};
use super::depth::win_depth;
use super::interval::Estimate;
use super::mistakes::Mistake;
use crate::agent::{Agent, Perfect};
use crate::game::{Board, Card, Position};
use crate::support::{Meter, Result, Seed};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct HuntSize {
    /// The positions in which the agent may be tried after each opening.
    pub positions: u64,
    /// A board with more openings gives a sample of this many.
    pub openings: u64,
}

impl HuntSize {
    pub const DEFAULT_OPENINGS: u64 = 100;

    /// `None` for 0 positions, which is no hunt.
    pub fn new(positions: u64, openings: u64) -> Option<Self> {
        (positions > 0).then_some(Self {
            positions,
            openings,
        })
    }
}

pub struct Hunt {
    pub exploitability: Option<Estimate>,
    /// For each opening that has one, a game that ends in the agent's blunder. The shortest come first.
    pub exploits: Vec<Vec<Card>>,
    pub shortest: Option<Mistake>,
}

/// After each opening, it does what `certify` does with the same seed and budget.
pub fn hunt(
    agent: &dyn Agent,
    board: &Board,
    size: HuntSize,
    seed: Seed,
    meter: &Meter,
) -> Result<Hunt> {
    let mut openings = board.openings().to_vec();
    seed.named("hunt").stream().shuffle(&mut openings);
    openings.truncate(size.openings as usize);
    let (truth, mut exploits, mut refuted) = (Perfect::default(), Vec::new(), 0.0);
    // One walk uses every thread already, and several at once would each hold a layer in memory.
    for &opening in &openings {
        let start = Position::after(board, &[opening])?;
        let meter = meter.part(1.0 / openings.len() as f64);
        let found = walk(agent, &truth, &start, size.positions, seed, &meter)?;
        refuted += f64::from(found.verdict == Verdict::Refuted);
        exploits.extend(found.line);
        meter.finish();
    }
    meter.finish();
    exploits.sort_by_key(|game| (game.len(), game[0]));
    let mut shortest = None;
    if let Some((&card, moves)) = exploits.first().and_then(|game| game.split_last()) {
        let position = Position::after(board, moves)?;
        let winning_moves = truth.winning_moves(&position)?;
        shortest = Some(Mistake {
            moves: moves.into(),
            card,
            depth: win_depth(&position, &winning_moves),
            winning_moves,
        });
    }
    Ok(Hunt {
        exploitability: Estimate::of(refuted, openings.len() as u64),
        exploits,
        shortest,
    })
}
