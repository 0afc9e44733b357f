//! Named numbers that tell how learning is going, such as losses. They need no solver.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Diagnostic {
    PolicyLoss,
    ValueLoss,
    PolicyEntropy,
    KlDivergence,
    ClippedShare,
    GameLength,
    DistinctOpenings,
    DistinctGames,
}

/// A mean that can take in more numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Mean {
    pub sum: f64,
    pub count: u64,
}

impl Mean {
    pub fn value(self) -> f64 {
        self.sum / self.count as f64
    }
}

/// The mean of each diagnostic that a learner has recorded.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diagnostics(BTreeMap<Diagnostic, Mean>);

impl Diagnostics {
    pub fn record(&mut self, name: Diagnostic, value: f32) {
        let sum = value.into();
        self.add(name, Mean { sum, count: 1 });
    }

    pub fn add(&mut self, name: Diagnostic, more: Mean) {
        let mean = self.0.entry(name).or_default();
        mean.sum += more.sum;
        mean.count += more.count;
    }

    pub fn merge(&mut self, other: &Self) {
        for (name, mean) in other.iter() {
            self.add(name, mean);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Diagnostic, Mean)> {
        self.0.iter().map(|(&name, &mean)| (name, mean))
    }

    /// The sum of the mean losses.
    pub fn loss(&self) -> f64 {
        let losses = [Diagnostic::PolicyLoss, Diagnostic::ValueLoss];
        let means = losses.iter().filter_map(|name| self.0.get(name));
        means.map(|mean| mean.value()).sum()
    }
}
