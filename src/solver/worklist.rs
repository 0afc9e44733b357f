//! The order in which the blossom search takes its vertices. The answers never depend on it, but the pairs do.

use crate::game::Card;
use crate::support::limits::{try_filled, try_with_capacity};
use crate::support::{Error, Result};
use std::collections::VecDeque;

/// The vertices that wait to be searched from, each at most once. A `root` is that of an even vertex's tree.
pub trait Worklist: Sized {
    /// Whether every odd vertex of a dissolved tree looks for a new parent, and not only those that another tree met.
    const REVISITS_ALL: bool;

    fn new(vertices: Card) -> Result<Self>;

    fn push(&mut self, v: Card, root: Option<Card>);

    fn pop(&mut self) -> Option<Card>;

    fn is_empty(&self) -> bool;

    /// Fails if a vertex had to be dropped, which voids the search.
    fn check(&self) -> Result<()> {
        Ok(())
    }

    fn begin_tree(&mut self, _root: Card) {}

    /// Whether the even vertex that was just popped may be scanned now. If not, it waits again.
    fn admit(&mut self, _v: Card, _root: Card) -> bool {
        true
    }
}

/// Breadth first, for a forest that is repaired as cards come and go.
#[derive(Clone)]
pub struct InTurn(VecDeque<Card>);

impl Worklist for InTurn {
    const REVISITS_ALL: bool = true;

    fn new(vertices: Card) -> Result<Self> {
        Ok(Self(try_with_capacity(vertices as usize + 1)?.into()))
    }

    #[inline]
    fn push(&mut self, v: Card, _: Option<Card>) {
        self.0.push_back(v);
    }

    #[inline]
    fn pop(&mut self) -> Option<Card> {
        self.0.pop_front()
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

const RANKS: usize = 9;

/// The tree that has cost least goes first.
///
/// Over half of a large board ends in one tree. Breadth first, that tree floods the board while a thin one is
/// still on its way to meet it, and is dissolved and grown again for each of the last pairs.
pub struct CheapestFirst {
    cards: Card,
    /// For each root, the links that its tree has followed, up to the most that fit.
    spent: Vec<u16>,
    /// Trees in each rank have cost four times as much as in the one before.
    ranks: [Rank; RANKS],
    lowest: usize,
    lacks_memory: bool,
}

#[derive(Default)]
struct Rank {
    /// Sorted, so that one card's divisors lie near the next one's in memory.
    batch: Vec<Card>,
    later: Vec<Card>,
}

impl CheapestFirst {
    /// What the tree will have cost once `v` is scanned, going by its multiples.
    fn cost(&self, v: Card, root: Card) -> u16 {
        let links = u16::try_from(self.cards / v).unwrap_or(u16::MAX);
        self.spent[root as usize].saturating_add(links)
    }

    fn wait(&mut self, v: Card, rank: usize) {
        let later = &mut self.ranks[rank].later;
        match later.try_reserve(1) {
            Ok(()) => later.push(v),
            Err(_) => self.lacks_memory = true,
        }
        self.lowest = self.lowest.min(rank);
    }
}

fn rank_of(cost: u16) -> usize {
    (u32::from(cost) + 1).ilog2() as usize / 2
}

impl Worklist for CheapestFirst {
    const REVISITS_ALL: bool = false;

    fn new(vertices: Card) -> Result<Self> {
        Ok(Self {
            cards: vertices,
            spent: try_filled(0, vertices as usize + 1)?,
            ranks: Default::default(),
            lowest: 0,
            lacks_memory: false,
        })
    }

    fn push(&mut self, v: Card, root: Option<Card>) {
        self.wait(v, root.map_or(0, |root| rank_of(self.cost(v, root))));
    }

    fn pop(&mut self) -> Option<Card> {
        loop {
            let rank = self.ranks.get_mut(self.lowest)?;
            if rank.batch.is_empty() {
                rank.batch = std::mem::take(&mut rank.later);
                rank.batch.sort_unstable();
            }
            if let Some(v) = rank.batch.pop() {
                return Some(v);
            }
            self.lowest += 1;
        }
    }

    fn is_empty(&self) -> bool {
        let mut ranks = self.ranks.iter();
        ranks.all(|rank| rank.batch.is_empty() && rank.later.is_empty())
    }

    fn check(&self) -> Result<()> {
        if self.lacks_memory {
            return Err(Error::failed(
                "out of memory; use a smaller board or allow more memory",
            ));
        }
        Ok(())
    }

    fn begin_tree(&mut self, root: Card) {
        self.spent[root as usize] = 0;
    }

    fn admit(&mut self, v: Card, root: Card) -> bool {
        let cost = self.cost(v, root);
        let is_due = rank_of(cost) <= self.lowest;
        if is_due {
            self.spent[root as usize] = cost;
        } else {
            self.wait(v, rank_of(cost));
        }
        is_due
    }
}
