//! Q-learning with a dense network: DQN (Mnih et al., 2015).
//!
//! The buffer holds moves, and not their targets. Each batch is valued afresh by a target network, which is a copy
//! of the learner's that is renewed only now and then.

use super::common::Common;
use crate::game::{Board, Position};
use crate::learn::actor::Actor;
use crate::learn::card_values::{CardValueLoss, CardValues};
use crate::learn::diagnostics::Diagnostics;
use crate::learn::exploration::epsilon_greedy;
use crate::learn::model::{Archive, DenseShape, ModelEvaluator, Network, Scratch};
use crate::learn::optimiser::{Optimiser, OptimiserSettings};
use crate::learn::replay::StoredTarget;
use crate::learn::replay_learner::{ReplaySettings, Update};
use crate::learn::self_play::SelfPlay;
use crate::learn::trajectory::{Example, Trajectory};
use crate::search::{Search, sigmoid};
use crate::support::{PerThread, Result, Stream};
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct QDense {
    #[serde(flatten)]
    pub shape: DenseShape,
    /// Steps between two renewals of the target network. 1 is as good as having none.
    #[schemars(range(min = 1, max = 1_000_000))]
    pub target_steps: u32,
    #[serde(flatten)]
    pub optimiser: OptimiserSettings,
    #[serde(flatten)]
    pub replay: ReplaySettings,
}

impl Default for QDense {
    fn default() -> Self {
        Self {
            shape: DenseShape::default(),
            target_steps: 100,
            optimiser: OptimiserSettings::default(),
            replay: ReplaySettings::default(),
        }
    }
}

/// The one asked card of its example was taken. The rules give the position that followed.
pub struct Taken;

impl StoredTarget for Taken {
    fn write(&self, _: &mut Vec<f32>) {}

    fn read(_: &mut &[f32], asked: usize) -> Option<Self> {
        (asked == 1).then_some(Self)
    }
}

pub struct DenseActor<'a>(pub &'a Common);

impl Actor for DenseActor<'_> {
    type Note = ();
    type Target = Taken;

    fn play(
        &self,
        game: u64,
        play: &SelfPlay<'_>,
        network: &mut ModelEvaluator<'_>,
        _: &mut Search,
    ) -> Result<Trajectory<()>> {
        let epsilon = self.0.exploration.at(play.progress(game));
        play.play(game, play.start(game)?, |position, stream| {
            let legal = position.legal();
            let card = epsilon_greedy(&legal, network.logits(position, &legal), epsilon, stream);
            Some((card?, ()))
        })
    }

    fn examples(&self, trajectory: &Trajectory<()>) -> Vec<Example<Taken>> {
        let example = |turn| trajectory.example(turn, vec![trajectory.card(turn)], Taken);
        (0..trajectory.notes.len()).map(example).collect()
    }
}

pub struct TargetNetwork<'a> {
    common: &'a Common,
    network: Network,
    period: u64,
    steps: u64,
    scratch: PerThread<Scratch>,
}

impl<'a> TargetNetwork<'a> {
    pub fn new(common: &'a Common, settings: &QDense, network: &Network) -> Self {
        Self {
            common,
            network: network.clone(),
            period: settings.target_steps.into(),
            steps: 0,
            scratch: PerThread::default(),
        }
    }

    pub(super) fn valued(&self, example: &Example<Taken>, board: &Board) -> Example<CardValues> {
        let mut next = Position::new(board);
        for &card in example.moves.iter().chain(&example.asked) {
            next.play_unchecked(card);
        }
        let best_reply = self.scratch.with(|scratch| {
            let mut network = ModelEvaluator::new(&self.network, scratch);
            let logits = network.logits(&next, &next.legal());
            logits.iter().copied().reduce(f32::max)
        });
        example.with_target(CardValues(vec![
            self.common.target(best_reply.map(sigmoid)),
        ]))
    }
}

impl Update<Taken> for TargetNetwork<'_> {
    fn apply(
        &mut self,
        optimiser: &mut Optimiser,
        batch: &[&Example<Taken>],
        progress: f64,
        stream: &mut Stream,
    ) -> Diagnostics {
        if self.steps.is_multiple_of(self.period) {
            self.network.clone_from(&optimiser.network);
        }
        self.steps += 1;
        let value = |example: &&Example<Taken>| self.valued(example, &optimiser.board);
        let valued: Vec<_> = batch.par_iter().with_min_len(32).map(value).collect();
        optimiser.step(&CardValueLoss, &Vec::from_iter(&valued), progress, stream)
    }

    fn store(&self, archive: &mut Archive) {
        archive.put_list("target.weights", self.network.weights().iter().copied());
        archive.put_list("target.steps", [self.steps]);
    }

    fn restore(&mut self, archive: &Archive) -> Result<()> {
        let weights = self.network.weights_mut();
        weights.copy_from_slice(&archive.get("target.weights", &[weights.len()])?);
        self.steps = archive.get("target.steps", &[1])?[0];
        Ok(())
    }
}
