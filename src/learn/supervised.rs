//! Learning from labels that say which legal cards win. It is a control, and no way to learn a game.
//!
//! The network plays, so that it is corrected in the positions that it reaches itself (DAgger; Ross, Gordon and
//! Bagnell, 2011). What it still gets wrong, self-play cannot be blamed for.

use super::actor::Actor;
use super::card_values::{CardValueLoss, CardValues};
use super::exploration::{Exploration, epsilon_greedy};
use super::learner::{Algorithm, Description, Learner};
use super::model::{Architecture, DenseShape, Head, Kind, Model, ModelEvaluator};
use super::optimiser::{Optimiser, OptimiserSettings};
use super::replay_learner::{ReplayLearner, ReplaySettings};
use super::self_play::SelfPlay;
use super::trajectory::{Example, Trajectory};
use crate::game::Card;
use crate::search::Search;
use crate::support::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Supervised {
    #[serde(flatten)]
    network: Architecture,
    #[serde(flatten)]
    exploration: Exploration,
    #[serde(flatten)]
    optimiser: OptimiserSettings,
    #[serde(flatten)]
    replay: ReplaySettings,
}

impl Default for Supervised {
    fn default() -> Self {
        Self {
            network: Architecture::Dense(DenseShape::default()),
            exploration: Exploration::default(),
            optimiser: OptimiserSettings::default(),
            replay: ReplaySettings::default(),
        }
    }
}

impl Algorithm for Supervised {
    fn describe(&self) -> Description {
        Description {
            buffer: Some(self.replay.buffer),
            needs_labels: true,
            ..Description::new(Kind::Network(self.network))
        }
    }

    fn learner(&self, start: Option<&Model>, play: &SelfPlay<'_>) -> Box<dyn Learner + '_> {
        let optimiser =
            Optimiser::new(&self.optimiser, self.network, start, play).with_head(Head::CardValues);
        Box::new(ReplayLearner::new(
            &self.replay,
            self,
            CardValueLoss,
            optimiser,
        ))
    }
}

pub struct Labelled {
    legal: Vec<Card>,
    winning: Vec<Card>,
}

impl Actor for &Supervised {
    type Note = Labelled;
    type Target = CardValues;

    fn play(
        &self,
        game: u64,
        play: &SelfPlay<'_>,
        network: &mut ModelEvaluator<'_>,
        _: &mut Search,
    ) -> Result<Trajectory<Labelled>> {
        let labels = play.labels.expect("the trainer has checked for labels");
        let (epsilon, mut outcome) = (self.exploration.at(play.progress(game)), Ok(()));
        let trajectory = play.play(game, play.start(game)?, |position, stream| {
            let legal = position.legal();
            let card = epsilon_greedy(&legal, network.logits(position, &legal), epsilon, stream)?;
            let winning = labels(position)
                .map_err(|error| outcome = Err(error))
                .ok()?;
            Some((card, Labelled { legal, winning }))
        });
        outcome.and(trajectory)
    }

    fn examples(&self, trajectory: &Trajectory<Labelled>) -> Vec<Example<CardValues>> {
        let example = |(turn, Labelled { legal, winning }): (usize, &Labelled)| {
            let values = legal.iter().map(|card| f32::from(winning.contains(card)));
            trajectory.example(turn, legal.clone(), CardValues(values.collect()))
        };
        trajectory.notes.iter().enumerate().map(example).collect()
    }
}
