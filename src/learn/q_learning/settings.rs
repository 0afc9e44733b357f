//! The keys of `method = "q-learning"`, and the learner that they choose.

use super::common::Common;
use super::dense::{DenseActor, QDense, TargetNetwork};
use super::graph::{GraphActor, QGraph};
use super::table::{QTable, TableLearner};
use crate::learn::card_values::CardValueLoss;
use crate::learn::learner::{Algorithm, Description, Learner};
use crate::learn::model::{Architecture, Head, Kind, Model};
use crate::learn::optimiser::Optimiser;
use crate::learn::replay_learner::{ReplayLearner, ReplaySettings};
use crate::learn::self_play::SelfPlay;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct QLearning {
    #[serde(flatten)]
    network: Approximator,
    #[serde(flatten)]
    common: Common,
}

impl Default for QLearning {
    fn default() -> Self {
        Self {
            network: Approximator::Table(QTable::default()),
            common: Common::default(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "network", rename_all = "lowercase")]
#[schemars(extend("x-optional-tag" = "network"))]
enum Approximator {
    /// An entry for each position met.
    Table(QTable),
    /// Message passing over the free cards, for any board.
    Graph(QGraph),
    /// Fully connected, with a target network: DQN.
    Dense(QDense),
}

impl Algorithm for QLearning {
    fn describe(&self) -> Description {
        let network = |architecture, replay: &ReplaySettings| Description {
            buffer: Some(replay.buffer),
            ..Description::new(Kind::Network(architecture))
        };
        let description = match &self.network {
            Approximator::Table(table) => Description {
                entries: Some(table.max_entries),
                ..Description::new(Kind::Table)
            },
            Approximator::Graph(graph) => network(Architecture::Graph(graph.shape), &graph.replay),
            Approximator::Dense(dense) => network(Architecture::Dense(dense.shape), &dense.replay),
        };
        Description {
            discount: self.common.discount as f32,
            ..description
        }
    }

    fn learner(&self, start: Option<&Model>, play: &SelfPlay<'_>) -> Box<dyn Learner + '_> {
        let common = &self.common;
        match &self.network {
            Approximator::Table(settings) => Box::new(TableLearner::new(common, settings, start)),
            Approximator::Dense(settings) => {
                let architecture = Architecture::Dense(settings.shape);
                let optimiser = Optimiser::new(&settings.optimiser, architecture, start, play)
                    .with_head(Head::CardValues);
                let target = TargetNetwork::new(common, settings, &optimiser.network);
                Box::new(ReplayLearner::new(
                    &settings.replay,
                    DenseActor(common),
                    target,
                    optimiser,
                ))
            }
            Approximator::Graph(settings) => {
                let optimiser = Optimiser::new(
                    &settings.optimiser,
                    Architecture::Graph(settings.shape),
                    start,
                    play,
                );
                Box::new(ReplayLearner::new(
                    &settings.replay,
                    GraphActor { common, settings },
                    CardValueLoss,
                    optimiser,
                ))
            }
        }
    }
}
