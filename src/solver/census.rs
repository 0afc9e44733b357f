//! Who wins on every board in a range.

use super::forest::Forest;
use crate::game::{Card, DivisorGraph, Rules, Seat};
use crate::support::{Meter, Result, limits, refuse};
use serde::Serialize;
use std::ops::RangeInclusive;

/// The truth about one empty board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CensusRow {
    /// The highest card.
    pub cards: Card,
    /// Who wins with best play.
    pub winner: Seat,
    /// How many cards may come first.
    pub openings: u32,
    /// How many of those win.
    pub winning_openings: u32,
    /// The number of pairs in a maximum matching.
    pub matching: usize,
}

/// Solves each size in `sizes`, of up to 100,000 cards. They take the place of `rules.cards`.
pub fn census(rules: &Rules, sizes: RangeInclusive<Card>, meter: &Meter) -> Result<Vec<CensusRow>> {
    let (low, high) = sizes.into_inner();
    if !(1..=high).contains(&low) {
        refuse!("cards: {low}..{high} must start from at least 1, with the smaller end first");
    }
    let rules = Rules {
        cards: high,
        ..rules.clone()
    }
    .checked(limits::CENSUS_CARDS)?;
    let graph = DivisorGraph::new(high)?;
    let opens: Vec<bool> = (0..=high)
        .map(|card| rules.has(card) && rules.may_open(card))
        .collect();
    let mut openings = opens[..low as usize].iter().copied().map(u32::from).sum();
    let mut forest = Forest::solved(&graph, |card| card < low && rules.has(card))?;
    // A board costs about as much as it has cards.
    let work = |cards: Card| f64::from(cards).powi(2) - f64::from(low - 1).powi(2);
    // The matching is carried from one size to the next.
    let rows = (low..=high).map(|cards| {
        if rules.has(cards) {
            forest.insert(cards);
            forest.settle(&graph);
        }
        meter.stop().check()?;
        meter.reach(work(cards) / work(high));
        openings += u32::from(opens[cards as usize]);
        let winning_openings = forest.count_unpairable(&opens[..=cards as usize]);
        let winner = match winning_openings {
            0 => Seat::Second,
            _ => Seat::First,
        };
        Ok(CensusRow {
            cards,
            winner,
            openings,
            winning_openings,
            matching: forest.pair_count(),
        })
    });
    rows.collect()
}
