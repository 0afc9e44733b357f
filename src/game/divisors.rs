//! The links of boards that are too large for a [`Board`](super::Board).

use super::card::{Card, multiples};
use crate::support::Result;
use crate::support::limits::try_filled;

/// The divisor graph in an eighth of the memory that neighbour lists take.
///
/// Only divisors from 2 to a card's square root are stored. Their cofactors and the multiples are computed.
pub struct DivisorGraph {
    /// Card `c` has the divisors at `starts[c]..starts[c + 1]`, descending.
    starts: Vec<u32>,
    divisors: Vec<u16>,
}

impl DivisorGraph {
    pub fn new(cards: Card) -> Result<Self> {
        let mut starts = try_filled(0u32, cards as usize + 2)?;
        sieve(cards as usize, |card, _| starts[card] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut divisors = try_filled(0u16, total as usize)?;
        sieve(cards as usize, |card, divisor| {
            starts[card] -= 1;
            divisors[starts[card] as usize] = divisor as u16;
        });
        Ok(Self { starts, divisors })
    }

    /// The highest card.
    pub fn cards(&self) -> Card {
        self.starts.len() as Card - 2
    }

    /// The card's multiples and divisors, descending. A square's root comes twice.
    #[inline]
    pub fn neighbours(&self, card: Card) -> impl Iterator<Item = Card> {
        let stored = &self.divisors
            [self.starts[card as usize] as usize..self.starts[card as usize + 1] as usize];
        let small = stored.iter().map(|&divisor| Card::from(divisor));
        let large = small.clone().rev().map(move |divisor| card / divisor);
        multiples(card, self.cards())
            .rev()
            .chain(large)
            .chain(small)
            .chain((card > 1).then_some(1))
    }
}

/// Visits each card with each divisor from 2 to its square root, a cache-sized block of cards at a time.
fn sieve(cards: usize, mut visit: impl FnMut(usize, usize)) {
    const BLOCK: usize = 1 << 14;
    for low in (0..=cards).step_by(BLOCK) {
        let high = cards.min(low + BLOCK - 1);
        for divisor in 2..=high.isqrt() {
            let first = low.next_multiple_of(divisor).max(divisor * divisor);
            (first..high + 1)
                .step_by(divisor)
                .for_each(|card| visit(card, divisor));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::board::Board;
    use crate::game::card::are_linked;
    use crate::game::rules::Rules;

    #[test]
    fn the_compact_graph_the_board_and_the_rules_have_the_same_links() {
        for cards in [1, 2, 49, 360] {
            let graph = DivisorGraph::new(cards).unwrap();
            let board = Board::new(&Rules::new(cards)).unwrap();
            for card in 1..=cards {
                let linked: Vec<Card> = (1..=cards)
                    .filter(|&other| other != card && are_linked(card, other))
                    .collect();
                let mut compact: Vec<Card> = graph.neighbours(card).collect();
                compact.dedup();
                compact.reverse();
                assert_eq!(compact, linked);
                assert_eq!(board.neighbours(card), linked);
            }
        }
    }
}
