//! One position, solved from nothing.

use super::certificate::Certificate;
use super::forest::Forest;
use super::worklist::{CheapestFirst, Worklist};
use crate::game::{Card, DivisorGraph, Rules, Seat};
use crate::support::limits::{self, try_collect};
use crate::support::{Meter, Result};
use serde::Serialize;

/// The search steps between two readings of progress.
const STEPS: u32 = 1 << 14;
/// About how many steps a large board takes, for each card and each digit of their number.
const STEPS_PER_CARD: f64 = 0.35;

/// The truth about one position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// Whose turn it is.
    pub to_move: Seat,
    /// Who wins with best play.
    pub winner: Seat,
    /// The legal cards that win for the player to move, ascending.
    pub winning_moves: Vec<Card>,
    /// The legal cards that lose, ascending.
    pub losing_moves: Vec<Card>,
    /// The number of pairs in a maximum matching of the free cards.
    pub matching: usize,
}

/// Solves the position after `moves`, on up to 10,000,000 cards.
///
/// ```
/// use juniper_green::{Meter, Rules, Seat, solve};
///
/// let solution = solve(&Rules::new(40), &[], &Meter::new())?;
/// assert_eq!(solution.winner, Seat::First);
/// assert_eq!(solution.winning_moves, [22, 26]);
/// # Ok::<(), juniper_green::Error>(())
/// ```
pub fn solve(rules: &Rules, moves: &[Card], meter: &Meter) -> Result<Solution> {
    let (solution, _) = analyse(&rules.checked(limits::SOLVE_CARDS)?, moves, meter)?;
    Ok(solution)
}

/// Solves a position and proves who wins it. The proof has been checked by code that shares nothing with the solver.
pub fn prove(rules: &Rules, moves: &[Card], meter: &Meter) -> Result<(Solution, Certificate)> {
    let rules = rules.checked(limits::SOLVE_CARDS)?;
    let (solution, mut forest) = analyse(&rules, moves, meter)?;
    if let Some(&card) = solution.winning_moves.first() {
        forest.unpair(card);
    }
    let certificate = Certificate {
        pairs: try_collect(forest.pairs())?,
        barrier: try_collect(forest.barrier())?,
    };
    drop(forest);
    certificate.verify(&rules, moves, solution.winner)?;
    Ok((solution, certificate))
}

fn search(cards: Card, free: &[bool], meter: &Meter) -> Result<Forest<CheapestFirst>> {
    let graph = DivisorGraph::new(cards)?;
    let mut forest = Forest::<CheapestFirst>::planted(&graph, |card| free[card as usize])?;
    let expected = STEPS_PER_CARD * f64::from(cards) * f64::from(cards).log10();
    while !forest.settle_for(&graph, STEPS) {
        meter.stop().check()?;
        meter.reach((meter.share() + f64::from(STEPS) / expected).min(0.99));
    }
    forest.queue.check()?;
    meter.finish();
    Ok(forest)
}

/// The solution under checked rules, and the matching that it comes from.
fn analyse(
    rules: &Rules,
    moves: &[Card],
    meter: &Meter,
) -> Result<(Solution, Forest<CheapestFirst>)> {
    rules.check_game(moves)?;
    let free = rules.free_cards(moves)?;
    let forest = search(rules.cards, &free, meter)?;
    let last = moves.last().copied();
    let is_legal = |&card: &Card| free[card as usize] && rules.may_follow(last, card);
    let legal = try_collect((1..=rules.cards).filter(is_legal))?;
    let those_that = |win| {
        let cards = legal.iter().copied();
        try_collect(cards.filter(|&card| forest.can_be_unpaired(card) == win))
    };
    let (winning_moves, losing_moves) = (those_that(true)?, those_that(false)?);
    let to_move = Seat::after(moves.len());
    let winner = if winning_moves.is_empty() {
        to_move.other()
    } else {
        to_move
    };
    let solution = Solution {
        to_move,
        winner,
        winning_moves,
        losing_moves,
        matching: forest.pair_count(),
    };
    Ok((solution, forest))
}
