//! Off-policy learning: play a round of games, add them to the replay buffer, and train on samples from it.

use super::actor::{Actor, Collector};
use super::diagnostics::Diagnostics;
use super::learner::Learner;
use super::model::{Archive, Parameters};
use super::objective::Objective;
use super::optimiser::Optimiser;
use super::replay::{Replay, StoredTarget};
use super::self_play::SelfPlay;
use super::trajectory::Example;
use crate::game::Card;
use crate::support::{Result, Stream};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::sync::Arc;

/// Games are played at most this many at a time, which bounds the examples waiting for the buffer.
const GAMES_AT_ONCE: u64 = 128;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ReplaySettings {
    /// Positions in each step.
    #[schemars(range(min = 1, max = 4096))]
    pub batch: u32,
    /// Positions that the replay buffer holds.
    #[schemars(range(min = 1))]
    pub buffer: u32,
    /// How often each position is replayed, on average.
    #[schemars(range(min = 0.01, max = 1000))]
    pub replays: f64,
    /// Games between two updates of the network that plays.
    #[schemars(range(min = 1, max = 2000))]
    pub round_games: u32,
}

impl Default for ReplaySettings {
    fn default() -> Self {
        Self {
            batch: 256,
            buffer: 100_000,
            replays: 4.0,
            round_games: 100,
        }
    }
}

/// What is done with a batch from the buffer. For an objective, it is one step of the optimiser.
pub trait Update<T> {
    fn apply(
        &mut self,
        optimiser: &mut Optimiser,
        batch: &[&Example<T>],
        progress: f64,
        stream: &mut Stream,
    ) -> Diagnostics;

    fn store(&self, _archive: &mut Archive) {}

    fn restore(&mut self, _archive: &Archive) -> Result<()> {
        Ok(())
    }
}

impl<O: Objective> Update<O::Target> for O {
    fn apply(
        &mut self,
        optimiser: &mut Optimiser,
        batch: &[&Example<O::Target>],
        progress: f64,
        stream: &mut Stream,
    ) -> Diagnostics {
        optimiser.step(self, batch, progress, stream)
    }
}

pub struct ReplayLearner<A: Actor, U> {
    settings: ReplaySettings,
    collector: Collector<A>,
    update: U,
    optimiser: Optimiser,
    replay: Replay<A::Target>,
}

impl<A: Actor<Target: StoredTarget>, U> ReplayLearner<A, U> {
    pub fn new(settings: &ReplaySettings, actor: A, update: U, optimiser: Optimiser) -> Self {
        let replay = Replay::new(settings.buffer as usize);
        Self {
            settings: settings.clone(),
            collector: Collector::new(actor),
            update,
            optimiser,
            replay,
        }
    }
}

impl<A, U> Learner for ReplayLearner<A, U>
where
    A: Actor<Target: StoredTarget>,
    U: Update<A::Target>,
{
    fn round_games(&self) -> u64 {
        self.settings.round_games.into()
    }

    fn round(&mut self, games: Range<u64>, play: &SelfPlay<'_>) -> Result<Diagnostics> {
        let mut fresh = 0;
        for first in games.clone().step_by(GAMES_AT_ONCE as usize) {
            let some = first..games.end.min(first + GAMES_AT_ONCE);
            for example in self
                .collector
                .collect(&self.optimiser.network, some, play)?
            {
                self.replay.push(example);
                fresh += 1u64;
            }
        }

        let batch_size = self.settings.batch;
        let steps = (fresh as f64 * self.settings.replays / f64::from(batch_size)).ceil() as u64;
        let progress = play.progress(games.start);
        let mut stream = play.seed.named("replay").nth(games.start).stream();
        let mut diagnostics = Diagnostics::default();
        for _ in 0..steps {
            play.stop.check()?;
            let batch = self.replay.sample(batch_size as usize, &mut stream);
            diagnostics.merge(&self.update.apply(
                &mut self.optimiser,
                &batch,
                progress,
                &mut stream,
            ));
        }
        self.optimiser.check_sound(&diagnostics, games.end)?;
        Ok(diagnostics)
    }

    fn parameters(&self) -> Arc<dyn Parameters> {
        Arc::new(self.optimiser.network.clone())
    }

    fn store(&self, archive: &mut Archive) {
        self.optimiser.store(archive);
        self.update.store(archive);
        self.replay.store(archive);
    }

    fn restore(&mut self, archive: &Archive) -> Result<()> {
        self.optimiser.restore(archive)?;
        self.update.restore(archive)?;
        let largest = self.optimiser.board.cards();
        let smallest = if self.optimiser.network.kind().traits().plays_any_board {
            1
        } else {
            largest
        };
        self.replay.restore(archive, |example| {
            let on_board =
                |card: &Card| (1..=example.cards).contains(card) && !example.without.contains(card);
            let is_free = |card: &Card| on_board(card) && !example.moves.contains(card);
            (smallest..=largest).contains(&example.cards)
                && !example.asked.is_empty()
                && example.moves.iter().all(on_board)
                && example.asked.iter().all(is_free)
        })
    }
}
