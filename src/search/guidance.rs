//! The keys of a search that a model guides, in training and in play.

use super::gumbel::{Gumbel, GumbelKeys};
use super::puct::{Noise, Puct, PuctKeys};
use super::selection::Selection;
use crate::support::settings::IdleKey;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The selection rules that make use of priors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Guided {
    #[default]
    Puct,
    Gumbel,
}

/// The details in which published versions of the rules differ. docs/training.md has the values of mctx.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Guidance {
    /// Whether the values of each node's cards are stretched to fill 0..1.
    pub rescale: bool,
    #[serde(flatten)]
    pub puct: PuctKeys,
    #[serde(flatten)]
    pub gumbel: GumbelKeys,
}

impl Guidance {
    pub const KEYS: &str = "rescale unvisited c_base value_scale halving";

    /// With `noise` the search explores, as in training. Gumbel then brings its own.
    pub fn selection(self, rule: Guided, c: f64, noise: Option<Noise>) -> Box<dyn Selection> {
        match rule {
            Guided::Puct => Box::new(Puct {
                keys: self.puct,
                rescale: self.rescale,
                ..Puct::new(c as f32, noise)
            }),
            Guided::Gumbel => Box::new(Gumbel::new(noise.is_some(), self.gumbel, self.rescale)),
        }
    }

    pub fn idle_keys(rule: Guided) -> Vec<IdleKey> {
        let (keys, remark) = match rule {
            Guided::Puct => ("value_scale halving", "has no effect with selection = puct"),
            Guided::Gumbel => (
                "c unvisited c_base",
                "has no effect with selection = gumbel",
            ),
        };
        IdleKey::when(true, keys, remark)
    }
}
