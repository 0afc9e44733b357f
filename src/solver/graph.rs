//! The graphs that the matching runs on.

use crate::error::Result;
use crate::game::{Board, Card};
use crate::limits::try_filled;

/// An undirected graph on the vertices `1..=vertices()`.
pub trait Graph {
    fn vertices(&self) -> Card;

    /// The first neighbour that `accept` takes. Neighbours with few links of their own should come first.
    fn find_neighbour(&self, vertex: Card, accept: impl FnMut(Card) -> bool) -> Option<Card>;
}

impl Graph for Board {
    fn vertices(&self) -> Card {
        self.cards()
    }

    #[inline]
    fn find_neighbour(&self, card: Card, mut accept: impl FnMut(Card) -> bool) -> Option<Card> {
        self.neighbours(card).iter().rev().copied().find(|&neighbour| accept(neighbour))
    }
}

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
}

/// Visits each card with each divisor from 2 to its square root, a cache-sized block of cards at a time.
fn sieve(cards: usize, mut visit: impl FnMut(usize, usize)) {
    const BLOCK: usize = 1 << 14;
    for low in (0..=cards).step_by(BLOCK) {
        let high = cards.min(low + BLOCK - 1);
        for divisor in 2..=high.isqrt() {
            let first = low.next_multiple_of(divisor).max(divisor * divisor);
            (first..high + 1).step_by(divisor).for_each(|card| visit(card, divisor));
        }
    }
}

impl Graph for DivisorGraph {
    fn vertices(&self) -> Card {
        self.starts.len() as Card - 2
    }

    #[inline]
    fn find_neighbour(&self, card: Card, mut accept: impl FnMut(Card) -> bool) -> Option<Card> {
        let stored = &self.divisors[self.starts[card as usize] as usize..self.starts[card as usize + 1] as usize];
        let small = stored.iter().map(|&divisor| Card::from(divisor));
        let large = small.clone().rev().map(|divisor| card / divisor);
        let multiples = (2..self.vertices() / card + 1).rev().map(|factor| factor * card);
        // A square's root comes twice, which does no harm.
        multiples.chain(large).chain(small).chain((card > 1).then_some(1)).find(|&neighbour| accept(neighbour))
    }
}
