//! PUCT, as in AlphaZero (Silver et al., 2018): take the highest `value + c prior sqrt(N) / (1 + n)`, where
//! the card has had `n` visits and its parent `N`.

use super::selection::Selection;
use super::tree::{NodeId, ROOT, Tree};
use super::values::rescaled;
use crate::support::Stream;
use rand_distr::Gamma;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub struct Puct {
    pub c: f32,
    pub noise: Option<Noise>,
    pub keys: PuctKeys,
    /// Whether values are stretched over the range of the node's own and those of its cards.
    pub rescale: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct PuctKeys {
    /// PUCT's value for a card before its first visit: hint, the model's; or lowest, that of the node or its worst visited card.
    pub unvisited: Unvisited,
    /// If given, PUCT's c grows by ln(1 + (visits + 1) / c_base).
    #[schemars(range(min = 1, max = 1e9))]
    pub c_base: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Unvisited {
    #[default]
    Hint,
    Lowest,
}

impl Puct {
    pub fn new(c: f32, noise: Option<Noise>) -> Self {
        Self {
            c,
            noise,
            keys: PuctKeys::default(),
            rescale: false,
        }
    }
}

/// The root's priors become `(1 - share) prior + share Dirichlet(alpha)`.
#[derive(Clone, Copy)]
pub struct Noise {
    pub share: f32,
    pub alpha: f64,
}

impl Selection for Puct {
    fn begin(&mut self, tree: &mut Tree, _sims: u32, stream: &mut Stream) {
        let Some(Noise { share, alpha }) = self.noise else {
            return;
        };
        let gamma = Gamma::new(alpha, 1.0).expect("the settings keep alpha positive");
        // Normalised gamma draws are Dirichlet, and unlike rand_distr's they allow a single card.
        let draw = |_| stream.sample(gamma).max(f64::MIN_POSITIVE);
        let draws: Vec<f64> = tree.children(ROOT).map(draw).collect();
        let total: f64 = draws.iter().sum();
        for (child, draw) in tree.children(ROOT).zip(draws) {
            let prior = (1.0 - share) * tree.prior(child) + share * (draw / total) as f32;
            tree.set_prior(child, prior);
        }
    }

    fn select(&mut self, tree: &Tree, node: NodeId) -> NodeId {
        let visits = tree.visits(node) as f32;
        let growth = |base: f64| ((visits + 1.0) / base as f32).ln_1p();
        let scale = (self.c + self.keys.c_base.map_or(0.0, growth)) * visits.sqrt();
        let bonus = |child| scale * tree.prior(child) / (1 + tree.visits(child)) as f32;
        if !self.rescale && self.keys.unvisited == Unvisited::Hint {
            return tree.best_child(node, |child| tree.value(child) + bonus(child));
        }
        let has_value = |child| tree.visits(child) > 0 || self.keys.unvisited == Unvisited::Hint;
        let own = tree.value_to_mover(node);
        let (mut low, mut high) = (own, own);
        for child in tree.children(node).filter(|&child| has_value(child)) {
            (low, high) = (low.min(tree.value(child)), high.max(tree.value(child)));
        }
        let value = |child| match has_value(child) {
            true => tree.value(child),
            false => low,
        };
        tree.best_child(node, |child| match self.rescale {
            true => bonus(child) + rescaled(value(child), low, high),
            false => bonus(child) + value(child),
        })
    }
}
