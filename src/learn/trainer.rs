//! A training from its first game to its last, with checkpoints.

use super::diagnostics::Diagnostics;
use super::learner::Learner;
use super::model::{Archive, Assistance, Model, Origin};
use super::pool::Pool;
use super::self_play::{Curriculum, Labels, Opponent, SelfPlay, WarmUp};
use super::training::Training;
use super::variety::Variety;
use crate::game::{Board, Rules};
use crate::support::{Result, Seed, Stop, refuse};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// What a training is handed from outside.
#[derive(Default)]
pub struct TrainerInputs<'a> {
    pub start: Option<&'a Model>,
    /// The games that the model's own count goes on from.
    pub earlier_games: u64,
    pub opponent: Option<Opponent<'a>>,
    pub labels: Option<Labels<'a>>,
    pub stop: Stop,
}

pub struct Trainer<'a> {
    learner: Box<dyn Learner + 'a>,
    pub(super) play: SelfPlay<'a>,
    /// Its games are those of this training alone, and its total is that before it.
    origin: Origin,
    earlier_games: u64,
    variety: Variety,
}

#[derive(Serialize, Deserialize)]
struct Header<N> {
    games: u64,
    notes: N,
    variety: Variety,
}

impl<'a> Trainer<'a> {
    /// The version of checkpoint files.
    pub const FORMAT: u32 = 2;

    /// A trainer before its first game. `training` must have passed its [checks](Training::check).
    pub fn new(
        training: &'a Training,
        rules: &Rules,
        seed: Seed,
        inputs: TrainerInputs<'a>,
    ) -> Result<Self> {
        let TrainerInputs {
            start,
            earlier_games,
            opponent,
            labels,
            stop,
        } = inputs;
        if labels.is_some() != training.needs_labels() {
            refuse!("labels are for the method supervised, which cannot do without them");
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
        let algorithm = training.method.algorithm();
        let from_opponent = opponent.map(|opponent| opponent.assistance);
        let origin = Origin {
            method: training.method.name(),
            rules,
            games: 0,
            total_games: start.map_or(0, |model| model.origin.total_games),
            discount: algorithm.describe().discount,
            assistance: from_opponent
                .max(labels.map(|_| Assistance::Solver))
                .max(start.map(Model::assistance))
                .unwrap_or_default(),
        };
        let play = SelfPlay {
            curriculum,
            opponent,
            pool: Pool::new(training.pool),
            labels,
            seed,
            stop,
            played: Default::default(),
        };
        Ok(Self {
            learner: algorithm.learner(start, &play),
            play,
            origin,
            earlier_games,
            variety: Variety::default(),
        })
    }

    /// The games played so far.
    pub fn games(&self) -> u64 {
        self.origin.games
    }

    pub fn is_finished(&self) -> bool {
        self.games() == self.play.curriculum.games
    }

    /// The games that will have been played after the next round.
    pub fn next_update(&self) -> u64 {
        self.play
            .curriculum
            .games
            .min(self.games() + self.learner.round_games())
    }

    /// Plays and learns from one round. After an error the trainer is of no further use.
    pub fn advance(&mut self) -> Result<Diagnostics> {
        let end = self.next_update();
        let mut diagnostics = self.learner.round(self.games()..end, &self.play)?;
        self.origin.games = end;
        self.variety.add(self.play.take_played(), &mut diagnostics);
        if self.play.pool.is_due(self.play.progress(end)) {
            self.play.pool.add(self.model());
        }
        Ok(diagnostics)
    }

    pub fn model(&self) -> Model {
        Model {
            origin: Origin {
                games: self.earlier_games + self.games(),
                total_games: self.origin.total_games.saturating_add(self.games()),
                ..self.origin.clone()
            },
            parameters: self.learner.parameters(),
        }
    }

    /// Everything needed to go on, with the caller's own notes.
    pub fn checkpoint(&self, notes: &impl Serialize) -> Vec<u8> {
        let mut archive = Archive::new("checkpoint", Self::FORMAT);
        self.learner.store(&mut archive);
        self.play.pool.store(&mut archive);
        archive.seal(&Header {
            games: self.games(),
            notes,
            variety: self.variety.clone(),
        })
    }

    /// The games that a checkpoint had come to, and its notes.
    pub fn peek<N: DeserializeOwned>(checkpoint: &[u8]) -> Result<(u64, N)> {
        let (header, archive) = Archive::open(checkpoint, "checkpoint", Self::FORMAT)?;
        let Header { games, notes, .. } = archive.read_header(header)?;
        Ok((games, notes))
    }

    /// Goes back to a checkpoint of the same training, and returns its notes.
    pub fn resume<N: DeserializeOwned>(&mut self, checkpoint: &[u8]) -> Result<N> {
        let (header, archive) = Archive::open(checkpoint, "checkpoint", Self::FORMAT)?;
        let Header {
            games,
            notes,
            variety,
        } = archive.read_header(header)?;
        if games > self.play.curriculum.games {
            return Err(archive.damaged("it has more games than the training"));
        }
        self.learner.restore(&archive)?;
        self.play.pool.restore(&archive, &self.model())?;
        self.origin.games = games;
        self.variety = variety;
        Ok(notes)
    }
}
