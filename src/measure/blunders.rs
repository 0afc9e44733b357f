//! Counting blunders: losing cards taken although a winning one was legal.

use super::clusters::Clusters;
use super::interval::Estimate;
use super::stage::Stage;
use serde::{Deserialize, Serialize};

/// One agent's counts for each third of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Blunders([Counts; 3]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Counts {
    blunders: u64,
    /// Moves with both a winning and a losing card on offer.
    choices: u64,
    /// Those of them that were not in a replay of an earlier game.
    fresh: u64,
}

impl Counts {
    fn plus(self, other: Self) -> Self {
        Self {
            blunders: self.blunders + other.blunders,
            choices: self.choices + other.choices,
            fresh: self.fresh + other.fresh,
        }
    }
}

impl Blunders {
    pub(super) fn record(&mut self, third: usize, blundered: bool) {
        let choice = Counts {
            blunders: blundered.into(),
            choices: 1,
            fresh: 1,
        };
        self.0[third] = self.0[third].plus(choice);
    }

    /// The same counts for a game that only repeats an earlier one.
    pub(super) fn as_replay(self) -> Self {
        Self(self.0.map(|counts| Counts { fresh: 0, ..counts }))
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self([0, 1, 2].map(|third| self.0[third].plus(other.0[third])))
    }

    pub(super) fn total(parts: impl IntoIterator<Item = Self>) -> Self {
        parts.into_iter().fold(Self::default(), Self::plus)
    }

    fn at(self, stage: Stage) -> Counts {
        match stage.third() {
            Some(third) => self.0[third],
            None => self.0.into_iter().fold(Counts::default(), Counts::plus),
        }
    }

    /// `blocks` are the same counts in independent parts. Without any, each move counts as independent.
    pub fn rate(self, stage: Stage, blocks: impl Iterator<Item = Self>) -> Option<Estimate> {
        let all = self.at(stage);
        let choices = all.choices as f64;
        let parts = blocks.map(|block| block.at(stage));
        let clusters = Clusters::of(parts.map(|part| (part.blunders, part.choices)));
        let trials = (choices / clusters.design_effect()).min(all.fresh as f64);
        Estimate::share(all.blunders as f64 / choices, all.choices, trials)
    }
}
