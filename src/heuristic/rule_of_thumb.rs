//! Rules of thumb: take the card with the highest `sum(weight x feature)`, and break ties at random.

use super::features::Feature;
use crate::game::{Card, Position};
use crate::support::Stream;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::{Map, json};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

/// A rule of thumb.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Weights(BTreeMap<Feature, f64>);

impl Weights {
    pub fn new(weights: impl IntoIterator<Item = (Feature, f64)>) -> Self {
        let nonzero = weights.into_iter().filter(|&(_, weight)| weight != 0.0);
        Self(nonzero.collect())
    }

    /// From a weight for each of [`Feature::ALL`], in order.
    pub fn from_vector(weights: impl IntoIterator<Item = f64>) -> Self {
        Self::new(Feature::ALL.iter().copied().zip(weights))
    }

    /// The weight of each of [`Feature::ALL`], in order.
    pub fn vector(&self) -> impl Iterator<Item = f64> {
        Feature::ALL.iter().map(|&feature| self.get(feature))
    }

    pub fn get(&self, feature: Feature) -> f64 {
        self.0.get(&feature).copied().unwrap_or(0.0)
    }

    /// The feature that it weighs, if there is only one.
    pub fn only_feature(&self) -> Option<Feature> {
        self.0.keys().next().copied().filter(|_| self.0.len() == 1)
    }

    pub fn score(&self, position: &Position, card: Card) -> f64 {
        self.0
            .iter()
            .map(|(feature, weight)| weight * feature.of(position, card))
            .sum()
    }

    /// The best card by this rule, unless the game is over.
    pub fn choose(&self, position: &Position, stream: &mut Stream) -> Option<Card> {
        let legal = position.replies(position.row());
        stream.best(legal.map(|card| (card, self.score(position, card))))
    }

    /// Its features and their weights, heaviest first.
    pub fn terms(&self) -> Vec<(Feature, f64)> {
        let mut terms = Vec::from_iter(self.0.clone());
        terms.sort_by(|(_, a), (_, b)| b.abs().total_cmp(&a.abs()));
        terms
    }
}

/// The rule as a spec.
impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("score")?;
        for (index, (&feature, weight)) in self.0.iter().enumerate() {
            let separator = if index == 0 { ':' } else { ',' };
            write!(f, "{separator}{}={weight}", feature.key())?;
        }
        Ok(())
    }
}

impl JsonSchema for Weights {
    fn schema_name() -> Cow<'static, str> {
        "Weights".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let key = |meaning| {
            json!({
                "type": "number", "description": meaning, "default": 0,
                "minimum": -1e9, "maximum": 1e9,
            })
        };
        let keys: Map<_, _> = Feature::ALL
            .iter()
            .map(|feature| (feature.key(), key(feature.meaning())))
            .collect();
        json_schema!({ "type": "object", "properties": keys })
    }
}
