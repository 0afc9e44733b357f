//! Gumbel search (Danihelka, Guez, Schrittwieser and Silver, "Policy improvement by planning with Gumbel", 2022).
//!
//! The root samples `m` cards without replacement, as the top `m` of `g + logit` with Gumbel noise `g`. Sequential
//! halving then shares the simulations among them, keeping the better half by `g + logit + sigma(q)` after each
//! phase, where `sigma(q) = (c_visit + most visits) value_scale q`. The policy to learn is
//! `softmax(logit + sigma(completed q))`, and nodes below the root are visited in proportion to it.

use super::selection::Selection;
use super::tree::{NodeId, ROOT, Tree};
use super::values::{rescaled, softmax};
use crate::support::Stream;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const C_VISIT: f32 = 50.0;
const MOST_CANDIDATES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct GumbelKeys {
    /// How much Gumbel search weighs values against priors.
    #[schemars(range(min = 0, max = 1000))]
    pub value_scale: f64,
    /// Which cards Gumbel search visits and chooses among: the survivors of each halving, or the most-visited.
    pub halving: Halving,
}

impl Default for GumbelKeys {
    fn default() -> Self {
        Self {
            value_scale: 1.0,
            halving: Halving::Survivors,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Halving {
    Survivors,
    MostVisited,
}

#[derive(Default)]
pub struct Gumbel {
    keys: GumbelKeys,
    /// Whether the completed values of a node's cards are stretched to fill 0..1.
    rescale: bool,
    /// Off, the candidates are simply the cards with the highest priors.
    noisy: bool,
    /// The cards still in the running.
    candidates: Vec<Candidate>,
    sims_per_phase: u32,
    /// The visits that each candidate has by the end of this phase.
    quota: u32,
    pass: Pass,
}

/// `Halving::MostVisited` drops no card. It makes passes, each of which visits the best of the most visited once.
#[derive(Default)]
struct Pass {
    /// The cards in each pass of this phase.
    width: u32,
    /// How many of them are still to be visited.
    left: u32,
    /// The visits that those have had.
    visits: u32,
}

#[derive(Clone, Copy)]
struct Candidate {
    node: NodeId,
    /// `g + logit`.
    noisy_logit: f32,
}

impl Gumbel {
    pub fn new(noisy: bool, keys: GumbelKeys, rescale: bool) -> Self {
        Self {
            keys,
            rescale,
            noisy,
            ..Self::default()
        }
    }

    fn ranked(&self, tree: &Tree) -> Vec<Candidate> {
        let sigma = self.scaled_values(tree, ROOT);
        let score =
            |card: &Candidate| card.noisy_logit + sigma[card.node - tree.children(ROOT).start];
        let mut ranked = self.candidates.clone();
        ranked.retain(|card| !tree.is_lost(card.node));
        ranked.sort_by(|a, b| score(b).total_cmp(&score(a)));
        ranked
    }

    fn start_phase(&mut self, width: u32) {
        self.quota += (self.sims_per_phase / width.max(1)).max(1);
    }

    /// The best candidate with so many visits, unless proofs have left none.
    fn best_with(&self, tree: &Tree, visits: u32) -> NodeId {
        let mut ranked = self.ranked(tree).into_iter().map(|card| card.node);
        let best = ranked.find(|&node| tree.visits(node) == visits);
        best.unwrap_or_else(|| self.follow_policy(tree, ROOT))
    }

    fn next_in_pass(&mut self, tree: &Tree) -> NodeId {
        if self.pass.left == 0 {
            self.pass.visits += 1;
            if self.pass.visits == self.quota {
                self.pass.width = (self.pass.width / 2).max(2);
                self.start_phase(self.pass.width);
            }
            self.pass.left = self.pass.width;
        }
        self.pass.left -= 1;
        self.best_with(tree, self.pass.visits)
    }

    fn next_survivor(&mut self, tree: &Tree) -> NodeId {
        loop {
            let nodes = self.candidates.iter().map(|card| card.node);
            let open = nodes.filter(|&child| !tree.is_lost(child));
            match open.min_by_key(|&child| tree.visits(child)) {
                Some(child) if tree.visits(child) < self.quota => return child,
                Some(_) => {
                    let kept = (self.candidates.len() / 2).max(2);
                    self.candidates = self.ranked(tree);
                    self.candidates.truncate(kept);
                    self.start_phase(self.candidates.len() as u32);
                }
                None => return self.follow_policy(tree, ROOT),
            }
        }
    }
}

impl Selection for Gumbel {
    fn begin(&mut self, tree: &mut Tree, sims: u32, stream: &mut Stream) {
        let mut noise = || {
            if self.noisy {
                -(-stream.unit().max(f64::MIN_POSITIVE).ln()).ln() as f32
            } else {
                0.0
            }
        };
        let candidate = |node| Candidate {
            node,
            noisy_logit: noise() + logit(tree, node),
        };
        let mut candidates = Vec::from_iter(tree.children(ROOT).map(candidate));
        candidates.sort_by(|a, b| b.noisy_logit.total_cmp(&a.noisy_logit));
        candidates.truncate(MOST_CANDIDATES.min(sims.max(1) as usize));
        self.candidates = candidates;
        self.sims_per_phase = sims / self.candidates.len().next_power_of_two().ilog2().max(1);
        self.quota = 0;
        let width = self.candidates.len() as u32;
        self.pass = Pass {
            width,
            left: width,
            visits: 0,
        };
        self.start_phase(width);
    }

    fn select(&mut self, tree: &Tree, node: NodeId) -> NodeId {
        match self.keys.halving {
            _ if node != ROOT => self.follow_policy(tree, node),
            Halving::Survivors => self.next_survivor(tree),
            Halving::MostVisited => self.next_in_pass(tree),
        }
    }

    fn choose(&self, tree: &Tree) -> NodeId {
        match self.keys.halving {
            Halving::Survivors => {
                let best = self.ranked(tree).first().map(|card| card.node);
                best.unwrap_or_else(|| tree.most_visited())
            }
            Halving::MostVisited => self.best_with(tree, tree.visits(tree.most_visited())),
        }
    }

    fn target(&self, tree: &Tree) -> Vec<f32> {
        self.improved_policy(tree, ROOT)
    }
}

fn logit(tree: &Tree, node: NodeId) -> f32 {
    tree.prior(node).max(f32::MIN_POSITIVE).ln()
}

/// The values and the policy of any node.
impl Gumbel {
    /// `sigma(completed q)` for each child. An unvisited one takes the paper's mixed value:
    /// `(estimate + visits x the prior-weighted mean q of the visited) / (1 + visits)`.
    fn scaled_values(&self, tree: &Tree, node: NodeId) -> Vec<f32> {
        let (mut visits, mut most, mut prior, mut weighted) = (0.0, 0, f32::MIN_POSITIVE, 0.0);
        for child in tree.children(node).filter(|&child| tree.visits(child) > 0) {
            visits += tree.visits(child) as f32;
            most = most.max(tree.visits(child));
            prior += tree.prior(child);
            weighted += tree.prior(child) * tree.value(child);
        }
        let mixed = (tree.estimate(node) + visits * (weighted / prior)) / (1.0 + visits);
        let completed = |child| match tree.visits(child) {
            0 => mixed,
            _ => tree.value(child),
        };
        let mut values: Vec<f32> = tree.children(node).map(completed).collect();
        if self.rescale {
            // The range always holds the mixed value, since mctx completes illegal cards with it too.
            let low = values.iter().copied().fold(mixed, f32::min);
            let high = values.iter().copied().fold(mixed, f32::max);
            values
                .iter_mut()
                .for_each(|value| *value = rescaled(*value, low, high));
        }
        let scale = (C_VISIT + most as f32) * self.keys.value_scale as f32;
        values.iter_mut().for_each(|value| *value *= scale);
        values
    }

    fn improved_policy(&self, tree: &Tree, node: NodeId) -> Vec<f32> {
        let mut policy = self.scaled_values(tree, node);
        for (share, child) in policy.iter_mut().zip(tree.children(node)) {
            *share = if tree.is_lost(child) {
                f32::NEG_INFINITY
            } else {
                *share + logit(tree, child)
            };
        }
        softmax(&mut policy);
        policy
    }

    /// The child whose share of the visits lags furthest behind the improved policy.
    fn follow_policy(&self, tree: &Tree, node: NodeId) -> NodeId {
        let policy = self.improved_policy(tree, node);
        let visits = tree.children(node).map(|child| tree.visits(child));
        let total = 1 + visits.sum::<u32>();
        let first = tree.children(node).start;
        tree.best_child(node, |child| {
            policy[child - first] - tree.visits(child) as f32 / total as f32
        })
    }
}
