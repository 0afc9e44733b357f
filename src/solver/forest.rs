//! A maximum matching with its Gallai-Edmonds labels, kept up to date as vertices come and go.
//!
//! This is Edmonds' blossom search (1965), grown from every unpaired vertex at once. When two
//! trees touch, the matching grows along the path between their roots and only those two trees are dissolved;
//! the rest of the forest stands. Once nothing is left to scan, the even vertices are those that some
//! maximum matching leaves unpaired (the set D), and the odd ones are the barrier (the set A).

use super::graph::Graph;
use super::worklist::{InTurn, Worklist};
use crate::game::Card;
use crate::support::Result;
use crate::support::limits::try_filled;
use std::hint::select_unpredictable;
use std::ops::{Index, IndexMut};

const NONE: Card = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Absent,
    /// In no tree, and so paired.
    Outside,
    /// At the end of an alternating path of even length from its root.
    Even,
    Odd,
}

#[derive(Clone, Copy, Default)]
struct Vertex {
    mate: Card,
    /// The next vertex towards the root, for a path that arrives here by the paired edge.
    parent: Card,
    /// A union-find link towards the base of the vertex's blossom.
    blossom: Card,
    root: Card,
    /// Threads the vertices of one tree: its root, then the rest from the newest to the oldest.
    next: Card,
    /// Whether an even vertex of another tree may have passed it by.
    was_met: bool,
    queued: bool,
    on_path: bool,
}

/// A vector indexed by vertex.
#[derive(Clone)]
struct ByVertex<T>(Vec<T>);

impl<T> Index<Card> for ByVertex<T> {
    type Output = T;

    #[inline]
    fn index(&self, vertex: Card) -> &T {
        &self.0[vertex as usize]
    }
}

impl<T> IndexMut<Card> for ByVertex<T> {
    #[inline]
    fn index_mut(&mut self, vertex: Card) -> &mut T {
        &mut self.0[vertex as usize]
    }
}

#[derive(Clone)]
pub struct Forest<A = InTurn> {
    /// Apart from the rest, since a scan reads little else.
    label: ByVertex<Label>,
    vertex: ByVertex<Vertex>,
    pub queue: A,
    /// Empty between calls.
    path: Vec<Card>,
    pair_count: usize,
}

impl Forest {
    /// The forest of the vertices that are `present`.
    pub fn solved(graph: &impl Graph, present: impl Fn(Card) -> bool) -> Result<Self> {
        let mut forest = Self::planted(graph, present)?;
        forest.settle(graph);
        Ok(forest)
    }

    /// Adds an absent vertex. Answers are stale until the forest is [settled](Self::settle).
    pub fn insert(&mut self, v: Card) {
        self.plant(v);
    }

    /// Removes a vertex. Answers are stale until the forest is [settled](Self::settle).
    pub fn remove(&mut self, v: Card) {
        let Vertex { mate, root, .. } = self.vertex[v];
        match self.label[v] {
            Label::Odd => {
                self.split_at(v);
                self.part(v, mate);
            }
            Label::Even => {
                // Its root takes a mate, so that the matching stays as large without it.
                self.unpair(v);
                self.dissolve(root);
            }
            Label::Outside => {
                self.part(v, mate);
                self.plant(mate);
            }
            Label::Absent => {}
        }
        self.label[v] = Label::Absent;
    }
}

impl<A: Worklist> Forest<A> {
    /// The forest of a greedy matching. Answers are stale until it is [settled](Self::settle).
    pub fn planted(graph: &impl Graph, present: impl Fn(Card) -> bool) -> Result<Self> {
        let slots = graph.vertices() as usize + 1;
        let mut forest = Self {
            label: ByVertex(try_filled(Label::Absent, slots)?),
            vertex: ByVertex(try_filled(Vertex::default(), slots)?),
            queue: A::new(graph.vertices())?,
            path: Vec::new(),
            pair_count: 0,
        };
        let vertices = (1..=graph.vertices()).rev();
        vertices
            .clone()
            .filter(|&v| present(v))
            .for_each(|v| forest.label[v] = Label::Even);
        vertices
            .clone()
            .for_each(|v| forest.pair_greedily(graph, v));
        for v in vertices {
            if forest.label[v] == Label::Even {
                forest.plant(v);
            }
        }
        Ok(forest)
    }

    /// Searches until the matching is maximum and the labels are final.
    pub fn settle(&mut self, graph: &impl Graph) {
        self.search_until(graph, |_| false);
    }

    /// Searches on from at most this many vertices, and says whether that settled it.
    pub fn settle_for(&mut self, graph: &impl Graph, steps: u32) -> bool {
        let mut left = 0..steps;
        self.search_until(graph, |_| left.next().is_none());
        self.queue.is_empty()
    }

    /// Settles the answers for `asked` alone, given how many pairs a maximum matching has.
    pub fn settle_some(
        &mut self,
        graph: &impl Graph,
        pair_count: usize,
        asked: impl Iterator<Item = Card>,
    ) {
        // From here on no trees meet, so an even vertex stays even.
        self.search_until(graph, |forest| forest.pair_count == pair_count);
        for v in asked {
            self.search_until(graph, |forest| forest.label[v] != Label::Outside);
            if !self.queue.is_empty() && !self.stays_odd(graph, v) {
                self.search_until(graph, |forest| forest.label[v] == Label::Even);
            }
        }
    }

    /// Whether `v` is odd and touches another tree. Were it to turn even, the matching could grow.
    fn stays_odd(&self, graph: &impl Graph, v: Card) -> bool {
        let in_another_tree =
            |w| self.label[w] == Label::Even && self.vertex[w].root != self.vertex[v].root;
        self.label[v] == Label::Odd && graph.find_neighbour(v, in_another_tree).is_some()
    }

    fn search_until(&mut self, graph: &impl Graph, mut done: impl FnMut(&Self) -> bool) {
        while !done(self)
            && let Some(v) = self.queue.pop()
        {
            if self.label[v] == Label::Even && !self.queue.admit(v, self.vertex[v].root) {
                continue;
            }
            self.vertex[v].queued = false;
            match self.label[v] {
                Label::Even => self.scan(graph, v),
                Label::Outside => match graph.find_neighbour(v, |w| self.label[w] == Label::Even) {
                    Some(parent) => self.grow(parent, v),
                    None => self.vertex[v].was_met = false,
                },
                Label::Odd | Label::Absent => {}
            }
        }
    }

    #[inline]
    pub fn can_be_unpaired(&self, v: Card) -> bool {
        self.label[v] == Label::Even
    }

    /// How many of the vertices marked in `among` can be unpaired.
    pub fn count_unpairable(&self, among: &[bool]) -> u32 {
        self.label
            .0
            .iter()
            .zip(among)
            .map(|(&label, &marked)| u32::from((label == Label::Even) & marked))
            .sum()
    }

    pub fn pair_count(&self) -> usize {
        self.pair_count
    }

    pub fn pairs(&self) -> impl Iterator<Item = [Card; 2]> + Clone {
        (0..)
            .zip(&self.vertex.0)
            .filter(|(v, vertex)| *v < vertex.mate)
            .map(|(v, vertex)| [v, vertex.mate])
    }

    pub fn barrier(&self) -> impl Iterator<Item = Card> + Clone {
        (0..)
            .zip(&self.label.0)
            .filter(|(_, label)| **label == Label::Odd)
            .map(|(v, _)| v)
    }

    /// Shifts the matching so that it leaves the even vertex `v` unpaired. Its tree is then out of date.
    pub fn unpair(&mut self, v: Card) {
        self.flip_to_root(v);
        self.vertex[v].mate = NONE;
    }

    fn pair_greedily(&mut self, graph: &impl Graph, v: Card) {
        if self.label[v] == Label::Even
            && let Some(w) = graph.find_neighbour(v, |w| self.label[w] == Label::Even)
        {
            self.pair(v, w);
            (self.label[v], self.label[w]) = (Label::Outside, Label::Outside);
        }
    }

    fn pair(&mut self, v: Card, w: Card) {
        (self.vertex[v].mate, self.vertex[w].mate) = (w, v);
        self.pair_count += 1;
    }

    fn part(&mut self, v: Card, w: Card) {
        (self.vertex[v].mate, self.vertex[w].mate) = (NONE, NONE);
        self.pair_count -= 1;
    }

    fn enqueue(&mut self, v: Card) {
        if !std::mem::replace(&mut self.vertex[v].queued, true) {
            let root = (self.label[v] == Label::Even).then_some(self.vertex[v].root);
            self.queue.push(v, root);
        }
    }

    /// Makes an unpaired vertex the root of a new tree.
    fn plant(&mut self, v: Card) {
        self.vertex[v] = Vertex {
            blossom: v,
            root: v,
            next: NONE,
            ..self.vertex[v]
        };
        self.label[v] = Label::Even;
        self.queue.begin_tree(v);
        self.enqueue(v);
    }

    /// Follows every edge of the even vertex `v`, until one reaches another tree.
    fn scan(&mut self, graph: &impl Graph, v: Card) {
        let (root, mut base) = (self.vertex[v].root, self.base(v));
        let contact = graph.find_neighbour(v, |w| {
            let label = self.label[w];
            if !A::REVISITS_ALL && label == Label::Odd {
                self.vertex[w].was_met |= self.vertex[w].root != root;
                return false;
            }
            // Most edges lead to an odd vertex or stay within the blossom. One branch skips both kinds.
            let blossom = self.vertex[select_unpredictable(label == Label::Even, w, base)].blossom;
            if select_unpredictable(label == Label::Outside, NONE, blossom) == base {
                return false;
            }
            match label {
                Label::Outside => self.grow(v, w),
                _ if self.vertex[w].root != root => return true,
                _ => base = self.shrink(v, w),
            }
            false
        });
        if let Some(w) = contact {
            for end in [v, w] {
                self.flip_to_root(end);
                self.dissolve(self.vertex[end].root);
            }
            self.pair(v, w);
            self.enqueue(v);
        }
    }

    /// Hangs the outside vertex `odd`, and its mate, below `parent`.
    fn grow(&mut self, parent: Card, odd: Card) {
        let (root, even) = (self.vertex[parent].root, self.vertex[odd].mate);
        let next = std::mem::replace(&mut self.vertex[root].next, even);
        self.vertex[odd] = Vertex {
            parent,
            blossom: odd,
            root,
            next,
            ..self.vertex[odd]
        };
        self.vertex[even] = Vertex {
            blossom: even,
            root,
            next: odd,
            ..self.vertex[even]
        };
        (self.label[odd], self.label[even]) = (Label::Odd, Label::Even);
        self.enqueue(even);
    }

    /// Frees a tree's vertices, and queues the odd ones to look for a place in a tree that still stands.
    /// An even one that touched another tree is still in the queue, or the two would have met.
    fn dissolve(&mut self, root: Card) {
        let mut v = root;
        while v != NONE {
            let was_odd = std::mem::replace(&mut self.label[v], Label::Outside) == Label::Odd;
            if was_odd && (A::REVISITS_ALL || self.vertex[v].was_met) {
                self.path.push(v);
            }
            v = self.vertex[v].next;
        }
        // Oldest first, which at a million cards saves a fifth of the scanning.
        while let Some(v) = self.path.pop() {
            self.enqueue(v);
        }
    }

    /// Drops an odd vertex from its tree, and makes all that hangs below it a tree of its own. No label changes.
    fn split_at(&mut self, odd: Card) {
        let Vertex {
            mate: new_root,
            root,
            ..
        } = self.vertex[odd];
        let mut v = std::mem::replace(&mut self.vertex[root].next, NONE);
        while v != NONE {
            self.path.extend((v != odd && v != new_root).then_some(v));
            v = self.vertex[v].next;
        }
        (self.vertex[new_root].root, self.vertex[new_root].next) = (new_root, NONE);
        // Oldest first, so each vertex follows one that already knows its root.
        while let Some(v) = self.path.pop() {
            let Vertex {
                mate,
                parent,
                blossom,
                ..
            } = self.vertex[v];
            let above = match self.label[v] {
                Label::Odd => parent,
                _ if blossom == v => mate,
                _ => blossom,
            };
            let root = self.vertex[above].root;
            self.vertex[v].root = root;
            self.vertex[v].next = std::mem::replace(&mut self.vertex[root].next, v);
        }
    }

    /// Swaps paired and unpaired edges on the way from the even vertex `v` to its root.
    fn flip_to_root(&mut self, v: Card) {
        let mut odd = self.vertex[v].mate;
        while odd != NONE {
            let even = self.vertex[odd].parent;
            self.vertex[odd].mate = even;
            odd = std::mem::replace(&mut self.vertex[even].mate, odd);
        }
    }

    fn base(&mut self, v: Card) -> Card {
        // Two steps reach nearly every base, so the loop is easy to predict.
        let mut base = self.vertex[self.vertex[v].blossom].blossom;
        while self.vertex[base].blossom != base {
            self.vertex[base].blossom = self.vertex[self.vertex[base].blossom].blossom;
            base = self.vertex[base].blossom;
        }
        self.vertex[v].blossom = base;
        base
    }

    /// Merges the odd cycle closed by the edge between two even vertices of one tree into a blossom. Returns its base.
    fn shrink(&mut self, v: Card, w: Card) -> Card {
        let ends = [self.base(v), self.base(w)];
        if ends[0] == ends[1] {
            return ends[0];
        }
        let base = self.common_base(ends);
        for (mut even, mut across) in [(v, w), (w, v)] {
            while self.base(even) != base {
                let mate = self.vertex[even].mate;
                self.vertex[even].parent = across;
                if self.label[mate] == Label::Odd {
                    self.label[mate] = Label::Even;
                    self.enqueue(mate);
                }
                for member in [even, mate] {
                    if self.vertex[member].blossom == member {
                        self.vertex[member].blossom = base;
                    }
                }
                (even, across) = (self.vertex[mate].parent, mate);
            }
        }
        base
    }

    /// The nearest blossom above both, found by climbing from each in turn.
    fn common_base(&mut self, [mut climber, mut waiting]: [Card; 2]) -> Card {
        while !self.vertex[climber].on_path {
            self.vertex[climber].on_path = true;
            self.path.push(climber);
            climber = match self.vertex[climber].mate {
                NONE => NONE,
                mate => self.base(self.vertex[mate].parent),
            };
            if waiting != NONE {
                std::mem::swap(&mut climber, &mut waiting);
            }
        }
        for v in self.path.drain(..) {
            self.vertex[v].on_path = false;
        }
        climber
    }
}
