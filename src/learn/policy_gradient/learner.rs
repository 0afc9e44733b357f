//! On-policy learning: play a round of games, learn from them, and throw them away.

use super::loss::PolicyGradientLoss;
use super::rollout::{Advantage, PolicyActor};
use crate::learn::actor::Collector;
use crate::learn::diagnostics::Diagnostics;
use crate::learn::learner::Learner;
use crate::learn::model::{Archive, Parameters};
use crate::learn::optimiser::Optimiser;
use crate::learn::self_play::SelfPlay;
use crate::learn::trajectory::Example;
use crate::support::Result;
use std::ops::Range;
use std::sync::Arc;

pub struct OnPolicyLearner {
    pub collector: Collector<PolicyActor>,
    pub loss: PolicyGradientLoss,
    pub optimiser: Optimiser,
    pub round_games: u32,
    pub epochs: u32,
    /// The most positions in a step.
    pub batch: usize,
    /// Whether the advantages of a round get a mean of 0 and a spread of 1.
    pub standardises: bool,
}

impl Learner for OnPolicyLearner {
    fn round_games(&self) -> u64 {
        self.round_games.into()
    }

    fn round(&mut self, games: Range<u64>, play: &SelfPlay<'_>) -> Result<Diagnostics> {
        let mut examples = self
            .collector
            .collect(&self.optimiser.network, games.clone(), play)?;
        let mut diagnostics = Diagnostics::default();
        if examples.is_empty() {
            return Ok(diagnostics);
        }
        if self.standardises {
            standardise(&mut examples);
        }
        // Batches are made alike in size, since a last small one would be a whole step of noise.
        let batch_size = examples.len().div_ceil(examples.len().div_ceil(self.batch));
        let progress = play.progress(games.start);
        let mut stream = play.seed.named("epochs").nth(games.start).stream();
        let mut order = Vec::from_iter(&examples);
        for _ in 0..self.epochs {
            stream.shuffle(&mut order);
            for batch in order.chunks(batch_size) {
                play.stop.check()?;
                diagnostics.merge(
                    &self
                        .optimiser
                        .step(&self.loss, batch, progress, &mut stream),
                );
            }
        }
        self.optimiser.check_sound(&diagnostics, games.end)?;
        Ok(diagnostics)
    }

    fn parameters(&self) -> Arc<dyn Parameters> {
        Arc::new(self.optimiser.network.clone())
    }

    fn store(&self, archive: &mut Archive) {
        self.optimiser.store(archive);
    }

    fn restore(&mut self, archive: &Archive) -> Result<()> {
        self.optimiser.restore(archive)
    }
}

pub fn standardise(examples: &mut [Example<Advantage>]) {
    let count = examples.len() as f32;
    let advantages = examples.iter().map(|example| example.target.advantage);
    let mean = advantages.clone().sum::<f32>() / count;
    let variance = advantages
        .map(|advantage| (advantage - mean).powi(2))
        .sum::<f32>()
        / count;
    for example in examples {
        example.target.advantage = (example.target.advantage - mean) / (variance.sqrt() + 1e-6);
    }
}
