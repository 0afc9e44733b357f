//! A proof of who wins, and a checker that shares nothing with the search that found it.
//!
//! By Tutte-Berge no matching has more than `(free cards + |barrier| - odd components) / 2` pairs, counting
//! components with the barrier taken out. Pairs that reach this bound are a maximum matching. Then the mover
//! wins if they leave a legal card unpaired, and loses if every legal card is in the barrier or in an even
//! component, since every maximum matching pairs those.

use crate::game::{Card, Rules, Seat};
use crate::support::limits::try_filled;
use crate::support::{Error, Result};
use serde::Serialize;

/// A proof of who wins, by the Tutte-Berge formula.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Certificate {
    /// A maximum matching of the free cards, the smaller card first.
    pub pairs: Vec<[Card; 2]>,
    /// The cards whose removal shows that no matching is larger.
    pub barrier: Vec<Card>,
}

impl Certificate {
    /// Checks that this proves a win for `winner` after the legal game `moves`.
    pub(crate) fn verify(&self, rules: &Rules, moves: &[Card], winner: Seat) -> Result<()> {
        let require = |holds: bool, fault: &str| {
            holds
                .then_some(())
                .ok_or_else(|| Error::failed(format!("bad certificate: {fault}")))
        };
        let free = rules.free_cards(moves)?;
        let strike =
            |set: &mut [bool], card: &Card| set.get_mut(*card as usize).is_some_and(std::mem::take);

        let mut unpaired = rules.free_cards(moves)?;
        require(
            self.pairs
                .as_flattened()
                .iter()
                .all(|card| strike(&mut unpaired, card)),
            "a paired card is not free",
        )?;
        require(
            self.pairs.iter().all(|[small, large]| large % small == 0),
            "a pair is not linked",
        )?;

        let mut rest = rules.free_cards(moves)?;
        require(
            self.barrier.iter().all(|card| strike(&mut rest, card)),
            "a barrier card is not free",
        )?;
        let mut components = Components::of(&rest)?;
        let odd = (1..free.len())
            .filter(|&card| rest[card] && components.leads_odd(card))
            .count();
        let free_count = free.iter().filter(|&&free| free).count();
        require(
            2 * self.pairs.len() + odd == free_count + self.barrier.len(),
            "the pairs fall short of the bound",
        )?;

        let mut legal = (1..free.len())
            .filter(|&card| free[card] && rules.may_follow(moves.last().copied(), card as Card));
        if winner == Seat::after(moves.len()) {
            require(
                legal.any(|card| unpaired[card]),
                "no legal card is unpaired",
            )
        } else {
            require(
                legal.all(|card| !rest[card] || !components.is_in_odd(card)),
                "a legal card is in an odd component",
            )
        }
    }
}

/// Union-find over the cards. A component's leader knows whether its size is odd.
struct Components {
    leader: Vec<u32>,
    odd: Vec<bool>,
}

impl Components {
    fn of(present: &[bool]) -> Result<Self> {
        let mut components = Self {
            leader: try_filled(0, present.len())?,
            odd: try_filled(true, present.len())?,
        };
        (0..)
            .zip(&mut components.leader)
            .for_each(|(card, leader)| *leader = card);
        for card in (1..present.len()).filter(|&card| present[card]) {
            for multiple in (2 * card..present.len())
                .step_by(card)
                .filter(|&multiple| present[multiple])
            {
                let (a, b) = (components.find(card), components.find(multiple));
                if a != b {
                    components.leader[a.max(b)] = a.min(b) as u32;
                    components.odd[a.min(b)] ^= components.odd[a.max(b)];
                }
            }
        }
        Ok(components)
    }

    fn find(&mut self, mut card: usize) -> usize {
        while self.leader[card] as usize != card {
            self.leader[card] = self.leader[self.leader[card] as usize];
            card = self.leader[card] as usize;
        }
        card
    }

    fn is_in_odd(&mut self, card: usize) -> bool {
        let leader = self.find(card);
        self.odd[leader]
    }

    fn leads_odd(&mut self, card: usize) -> bool {
        self.find(card) == card && self.odd[card]
    }
}
