//! The groups that the free cards fall into without the barrier.

use crate::game::{Card, Position};
use crate::teach::Crib;
use std::cmp::Reverse;
use std::collections::BTreeSet;

/// One group, in an order in which partners are neighbours and most links are short.
pub struct Ring {
    /// A card without a partner in the group comes first.
    pub cards: Vec<Card>,
    /// That card's partner in the barrier, if it has one.
    pub hub: Option<Card>,
}

/// The largest first. Every card of the barrier is the hub of one.
pub fn rings(position: &Position, crib: &Crib) -> Vec<Ring> {
    let mut left = BTreeSet::from_iter(position.free_cards());
    left.retain(|card| !crib.barrier.contains(card));
    let is_hub = |card: &&Card| crib.barrier.contains(card);
    let hub_of = |card: &Card| crib.partners.get(card).filter(is_hub);
    let is_single = |card: &&Card| hub_of(card).is_some() || !crib.partners.contains_key(card);
    let mut rings = Vec::new();
    while let Some(&first) = left.iter().find(is_single).or(left.first()) {
        let (mut cards, mut next) = (Vec::new(), Some(first));
        while let Some(card) = next {
            let pair = [Some(card), crib.partners.get(&card).copied()];
            cards.extend(pair.into_iter().flatten().filter(|card| left.remove(card)));
            // Depth first, and to the card with the fewest links.
            next = cards.iter().rev().find_map(|&from| {
                let linked = position.replies(from).filter(|card| left.contains(card));
                linked.min_by_key(|&card| position.reply_count(card))
            });
        }
        let hub = hub_of(&first).copied();
        rings.push(Ring { cards, hub });
    }
    rings.sort_by_key(|ring| (Reverse(ring.cards.len()), ring.hub.is_none()));
    rings
}
