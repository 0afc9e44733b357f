//! Who wins on every board in a range.

use super::forest::Forest;
use super::graph::DivisorGraph;
use crate::error::Result;
use crate::game::{Card, CardRange, Rules, Seat};
use crate::limits;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct CensusRow {
    pub cards: Card,
    pub winner: Seat,
    pub openings: u32,
    pub winning_openings: u32,
    pub matching: usize,
}

/// Solves each size in `range` under `rules`, carrying the matching from one size to the next.
pub fn census(rules: &Rules, range: CardRange) -> Result<Vec<CensusRow>> {
    let rules = Rules { cards: range.high, ..rules.clone() }.checked(limits::CENSUS_CARDS)?;
    let graph = DivisorGraph::new(range.high)?;
    let opens: Vec<bool> = (0..=range.high).map(|card| rules.has(card) && rules.may_open(card)).collect();
    let mut openings = opens[..range.low as usize].iter().map(|&opens| u32::from(opens)).sum();
    let mut forest = Forest::solved(&graph, |card| card < range.low && rules.has(card))?;
    let rows = (range.low..=range.high).map(|cards| {
        if rules.has(cards) {
            forest.insert(cards);
            forest.settle(&graph);
        }
        openings += u32::from(opens[cards as usize]);
        let winning_openings = forest.count_unpairable(&opens[..=cards as usize]);
        let winner = if winning_openings > 0 { Seat::First } else { Seat::Second };
        CensusRow { cards, winner, openings, winning_openings, matching: forest.pair_count() }
    });
    Ok(rows.collect())
}
