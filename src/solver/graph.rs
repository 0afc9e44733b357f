//! The graphs that the matching runs on.

use crate::game::{Board, Card, DivisorGraph};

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
        let neighbours = self.neighbours(card).iter().rev();
        neighbours.copied().find(|&neighbour| accept(neighbour))
    }
}

impl Graph for DivisorGraph {
    fn vertices(&self) -> Card {
        self.cards()
    }

    #[inline]
    fn find_neighbour(&self, card: Card, mut accept: impl FnMut(Card) -> bool) -> Option<Card> {
        self.neighbours(card).find(|&neighbour| accept(neighbour))
    }
}
