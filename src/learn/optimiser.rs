//! Gradient descent on any objective, with the same result on any number of threads.

use super::adam::Adam;
use super::diagnostics::Diagnostics;
use super::model::{Architecture, Archive, GraphShape, Head, Model, Network, Parameters, Scratch};
use super::objective::{Gradient, Objective};
use super::self_play::{SelfPlay, WarmUp};
use super::trajectory::Example;
use crate::game::Board;
use crate::support::{Error, PerThread, Result, Stream};
use ndarray::Array1;
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// A dense network's gradient is large, so its batch is cut into only this many parts.
const DENSE_PARTS: usize = 4;
const ON_POLICY_GRAPH_PARTS: usize = 32;
/// Longer gradients are clipped to this length.
const LONGEST_GRADIENT: f32 = 1.0;
/// A mean loss above this means that training has diverged. Sound runs stay below 10.
const DIVERGED_LOSS: f64 = 1000.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct OptimiserSettings {
    /// Adam's step size at the start.
    #[schemars(range(min = 1e-9, max = 1e9))]
    pub learning_rate: f64,
    /// The share of it that is left at the end, along a half cosine.
    #[schemars(range(min = 0, max = 1))]
    pub final_rate: f64,
    /// Each step shrinks the weights by this share of the step size.
    #[schemars(range(min = 0, max = 10))]
    pub weight_decay: f64,
}

impl Default for OptimiserSettings {
    fn default() -> Self {
        Self {
            learning_rate: 0.005,
            final_rate: 0.05,
            weight_decay: 0.05,
        }
    }
}

/// A network, and what it takes to improve it.
pub struct Optimiser {
    pub settings: OptimiserSettings,
    pub network: Network,
    /// The largest training board.
    pub board: Board,
    warm_up: WarmUp,
    adam: Adam,
    scratch: PerThread<Scratch>,
}

/// A share of a batch, for one thread.
struct Part<'a, T> {
    network: Cow<'a, Network>,
    examples: &'a [&'a Example<T>],
}

impl Optimiser {
    /// With the weights of `start`, or else random ones.
    pub fn new(
        settings: &OptimiserSettings,
        architecture: Architecture,
        start: Option<&Model>,
        play: &SelfPlay<'_>,
    ) -> Self {
        let board = play.curriculum.largest.clone();
        let mut network = Network::new(
            architecture,
            board.cards(),
            &mut play.seed.named("weights").stream(),
        );
        if let Some(start) = start.and_then(Model::parameters_as::<Network>) {
            network.weights_mut().copy_from_slice(start.weights());
        }
        let adam = Adam::new(network.weights().len());
        Self {
            settings: settings.clone(),
            warm_up: play.curriculum.warm_up,
            network,
            board,
            adam,
            scratch: PerThread::default(),
        }
    }

    pub fn with_head(self, head: Head) -> Self {
        Self {
            network: self.network.with_head(head),
            ..self
        }
    }

    /// One step on the mean loss of a batch that is not empty, when the share `progress` of the training is done.
    pub fn step<O: Objective>(
        &mut self,
        objective: &O,
        batch: &[&Example<O::Target>],
        progress: f64,
        stream: &mut Stream,
    ) -> Diagnostics {
        let differentiate = |part: Part<'_, O::Target>| {
            self.scratch.with(|scratch| {
                Gradient::of(
                    objective,
                    &part.network,
                    &self.board,
                    part.examples,
                    scratch,
                )
            })
        };
        let parts: Vec<Gradient> = self
            .split(batch, O::IS_ON_POLICY, stream)
            .into_par_iter()
            .with_max_len(1)
            .map(differentiate)
            .collect();
        let mut gradient = Array1::from(sum_in_order(&parts));
        let length: f32 = gradient.dot(&gradient).sqrt();
        gradient *= 1.0 / (batch.len() as f32).max(length / LONGEST_GRADIENT);
        let gradient = gradient.as_slice().expect("the array is contiguous");
        let rate = self.learning_rate(progress);
        self.adam.step(
            self.network.weights_mut(),
            gradient,
            rate,
            self.settings.weight_decay as f32,
        );
        let mut diagnostics = Diagnostics::default();
        for part in &parts {
            diagnostics.merge(&part.diagnostics);
        }
        diagnostics
    }

    /// The parts do not depend on the number of threads.
    fn split<'a, T>(
        &'a self,
        batch: &'a [&'a Example<T>],
        is_on_policy: bool,
        stream: &mut Stream,
    ) -> Vec<Part<'a, T>> {
        let in_parts = |parts: usize| {
            let part = |examples| Part {
                network: Cow::Borrowed(&self.network),
                examples,
            };
            batch
                .chunks(batch.len().div_ceil(parts))
                .map(part)
                .collect()
        };
        match self.network.architecture() {
            Architecture::Dense(_) => in_parts(DENSE_PARTS),
            // The network must be the one that played, and a batch may be a whole round.
            Architecture::Graph(_) if is_on_policy => in_parts(ON_POLICY_GRAPH_PARTS),
            // Each example gets a random number of rounds, so that the network can be given more of them in play.
            Architecture::Graph(GraphShape { rounds, .. }) => {
                let part = |examples| {
                    let drawn = rounds.div_ceil(2) + stream.below(rounds as usize + 1) as u32;
                    Part {
                        network: Cow::Owned(self.network.clone().with_rounds(drawn)),
                        examples,
                    }
                };
                batch.chunks(1).map(part).collect()
            }
        }
    }

    fn learning_rate(&self, progress: f64) -> f32 {
        let OptimiserSettings {
            learning_rate,
            final_rate,
            ..
        } = self.settings;
        let cosine = 0.5 + 0.5 * (std::f64::consts::PI * progress).cos();
        let share = final_rate + (1.0 - final_rate) * cosine;
        (learning_rate * share.min(self.warm_up.at(progress))) as f32
    }

    /// Fails if the latest losses or the weights have run away.
    pub fn check_sound(&self, latest: &Diagnostics, games: u64) -> Result<()> {
        if latest.loss() <= DIVERGED_LOSS
            && self
                .network
                .weights()
                .iter()
                .all(|weight| weight.is_finite())
        {
            return Ok(());
        }
        Err(Error::failed(format!(
            "training diverged by game {games}; its last good checkpoint is kept. \
             Lower learning_rate (now {}) and run it again",
            self.settings.learning_rate
        )))
    }

    pub fn store(&self, archive: &mut Archive) {
        self.network.store(archive);
        self.adam.store(archive);
    }

    pub fn restore(&mut self, archive: &Archive) -> Result<()> {
        let network = Network::restore(self.network.architecture(), self.board.cards(), archive)?;
        self.network = network.with_head(self.network.head());
        self.adam = Adam::restore(self.network.weights().len(), archive)?;
        Ok(())
    }
}

/// Floating-point sums depend on their order, so it is fixed.
fn sum_in_order(parts: &[Gradient]) -> Vec<f32> {
    let mut sums = vec![0.0; parts[0].weights.len()];
    sums.par_chunks_mut(Adam::CHUNK)
        .enumerate()
        .for_each(|(index, sums)| {
            for part in parts {
                for (sum, term) in sums.iter_mut().zip(&part.weights[index * Adam::CHUNK..]) {
                    *sum += term;
                }
            }
        });
    sums
}
