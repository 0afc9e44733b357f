//! Starting a method, with all that it is handed.

use super::keys::Training;
use crate::game::{Board, Rules};
use crate::learn::method::Method;
use crate::learn::model::{Model, Origin};
use crate::learn::parts::{Curriculum, Opponent, Pause, Pool, Run, SelfPlay, Teacher, WarmUp};
use crate::support::{Result, Seed, Stop, refuse};
use serde::de::DeserializeOwned;
use std::path::Path;

/// What a training is handed from outside.
#[derive(Default)]
pub struct TrainerInputs<'a> {
    pub start: Option<&'a Model>,
    /// The games that the model's own count goes on from.
    pub earlier_games: u64,
    pub opponent: Option<Opponent<'a>>,
    pub teacher: Option<Teacher<'a>>,
    pub stop: Stop,
}

/// A training before its first game.
pub struct Trainer<'a> {
    method: &'a Method,
    pub(in crate::learn) run: Run<'a>,
}

impl<'a> Trainer<'a> {
    /// The version of checkpoint files.
    pub const FORMAT: u32 = Run::FORMAT;

    /// `training` must have passed its [checks](Training::check).
    pub fn new(
        training: &'a Training,
        rules: &Rules,
        seed: Seed,
        inputs: TrainerInputs<'a>,
    ) -> Result<Self> {
        let (method, start) = (&training.method, inputs.start);
        if inputs.teacher.is_some() != (training.needs_labels() || training.teacher().is_some()) {
            refuse!("labels are for the methods supervised and rule, which cannot do without them");
        }
        let (sizes, rules) = training.boards(rules)?;
        let curriculum = Curriculum {
            games: training.games,
            sizes,
            largest: Board::new(&rules)?,
            first_size: training.first_size,
            left_out: training.left_out,
            random_starts: training.random_starts,
            random_moves: training.random_moves,
            warm_up: WarmUp::new(training.games, start),
        };
        let assistance = [
            inputs.opponent.map(|opponent| opponent.assistance),
            inputs.teacher.map(|teacher| teacher.assistance),
            start.map(Model::assistance),
        ];
        let origin = Origin {
            method: method.name(),
            rules,
            games: inputs.earlier_games,
            total_games: start.map_or(0, |model| model.origin.total_games),
            discount: method.settings().describe().discount,
            assistance: assistance.into_iter().flatten().max().unwrap_or_default(),
        };
        let self_play = SelfPlay {
            curriculum,
            opponent: inputs.opponent,
            pool: Pool::new(training.pool),
            labels: inputs.teacher.map(|teacher| teacher.labels),
            seed,
            stop: inputs.stop,
            played: Default::default(),
        };
        let run = Run::new(self_play, start, origin);
        Ok(Self { method, run })
    }

    /// Trains to the end, from a checkpoint of the same training if there is one. `watcher` sees each pause.
    pub fn train(
        mut self,
        checkpoint: Option<(&'a [u8], &'a Path)>,
        watcher: impl FnMut(&Pause<'_>) -> Result<()> + 'a,
    ) -> Result<()> {
        (self.run.checkpoint, self.run.watcher) = (checkpoint, Box::new(watcher));
        self.method.train(&mut self.run)
    }

    /// The games that a checkpoint had come to, and its notes.
    pub fn peek<N: DeserializeOwned>(checkpoint: &[u8]) -> Result<(u64, N)> {
        Run::peek(checkpoint)
    }
}
