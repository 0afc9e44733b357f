//! The keys of `method = "reinforce"` and `method = "ppo"`.

use super::learner::OnPolicyLearner;
use super::loss::PolicyGradientLoss;
use super::rollout::PolicyActor;
use crate::learn::actor::Collector;
use crate::learn::learner::{Algorithm, Description, Learner};
use crate::learn::model::{Architecture, DenseShape, Kind, Model};
use crate::learn::optimiser::{Optimiser, OptimiserSettings};
use crate::learn::self_play::SelfPlay;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Reinforce {
    #[serde(flatten)]
    network: Architecture,
    /// The weight of the bonus for an undecided policy, which keeps it exploring.
    #[schemars(range(min = 0, max = 10))]
    entropy: f64,
    /// The weight of the value's loss beside the policy's.
    #[schemars(range(min = 0, max = 100))]
    value_weight: f64,
    /// Values shrink towards a half by this factor per move, so that quick wins are preferred.
    #[schemars(range(min = 0.5, max = 1))]
    discount: f64,
    /// Games between two updates of the network that plays.
    #[schemars(range(min = 1, max = 10_000))]
    round_games: u32,
    #[serde(flatten)]
    optimiser: OptimiserSettings,
}

impl Default for Reinforce {
    fn default() -> Self {
        Self {
            network: Architecture::Dense(DenseShape::default()),
            entropy: 0.05,
            value_weight: 1.0,
            discount: 0.99,
            round_games: 100,
            optimiser: OptimiserSettings::default(),
        }
    }
}

impl Reinforce {
    /// One step on each round, with the whole game's return.
    fn plain_learner(&self, start: Option<&Model>, play: &SelfPlay<'_>) -> OnPolicyLearner {
        OnPolicyLearner {
            collector: self.collector(1.0),
            loss: PolicyGradientLoss {
                clip: None,
                entropy: self.entropy as f32,
                value_weight: self.value_weight as f32,
            },
            optimiser: Optimiser::new(&self.optimiser, self.network, start, play),
            round_games: self.round_games,
            epochs: 1,
            batch: usize::MAX,
            standardises: false,
        }
    }

    fn collector(&self, lambda: f64) -> Collector<PolicyActor> {
        Collector::new(PolicyActor {
            discount: self.discount as f32,
            lambda: lambda as f32,
        })
    }
}

impl Algorithm for Reinforce {
    fn describe(&self) -> Description {
        Description {
            discount: self.discount as f32,
            held_games: Some(self.round_games),
            ..Description::new(Kind::Network(self.network))
        }
    }

    fn learner(&self, start: Option<&Model>, play: &SelfPlay<'_>) -> Box<dyn Learner + '_> {
        Box::new(self.plain_learner(start, play))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Ppo {
    #[serde(flatten)]
    common: Reinforce,
    /// A move stops counting once its chance has changed by this share in its favour.
    #[schemars(range(min = 0.001, max = 1000))]
    clip: f64,
    /// At 1 a move is judged by the game's outcome, and at 0 by the network's value one move later.
    #[schemars(range(min = 0, max = 1))]
    lambda: f64,
    /// Passes over each round's games.
    #[schemars(range(min = 1, max = 100))]
    epochs: u32,
    /// Positions in each step.
    #[schemars(range(min = 1, max = 4096))]
    batch: u32,
}

impl Default for Ppo {
    fn default() -> Self {
        Self {
            common: Reinforce::default(),
            clip: 0.2,
            lambda: 0.8,
            epochs: 3,
            batch: 256,
        }
    }
}

impl Algorithm for Ppo {
    fn describe(&self) -> Description {
        self.common.describe()
    }

    fn learner(&self, start: Option<&Model>, play: &SelfPlay<'_>) -> Box<dyn Learner + '_> {
        let plain = self.common.plain_learner(start, play);
        Box::new(OnPolicyLearner {
            collector: self.common.collector(self.lambda),
            loss: PolicyGradientLoss {
                clip: Some(self.clip as f32),
                ..plain.loss
            },
            epochs: self.epochs,
            batch: self.batch as usize,
            standardises: true,
            ..plain
        })
    }
}
