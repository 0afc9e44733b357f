//! The rounds of one training, and what happens between them. A training can stop and resume after any round.

use super::diagnostics::Diagnostics;
use super::round::Round;
use super::self_play::SelfPlay;
use super::state::{Learner, Stored};
use super::variety::Variety;
use crate::learn::model::{Archive, Model, Origin, Parameters};
use crate::support::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::path::Path;
use std::sync::PoisonError;

/// Is shown each pause. Nothing that it finds flows back into the training.
pub type Watcher<'a> = Box<dyn FnMut(&Pause<'_>) -> Result<()> + 'a>;

pub struct Run<'a> {
    pub self_play: SelfPlay<'a>,
    /// A model to go on from, of the kind that the method trains.
    pub start: Option<&'a Model>,
    /// That of the model before the first game.
    pub origin: Origin,
    /// A checkpoint to resume from, and its file.
    pub checkpoint: Option<(&'a [u8], &'a Path)>,
    pub watcher: Watcher<'a>,
    /// The games that have been handed out.
    games: u64,
    variety: Variety,
    /// Those of the last round that was handed out.
    diagnostics: Option<Diagnostics>,
}

impl<'a> Run<'a> {
    /// The version of checkpoint files.
    pub const FORMAT: u32 = 2;

    pub fn new(self_play: SelfPlay<'a>, start: Option<&'a Model>, origin: Origin) -> Self {
        Self {
            self_play,
            start,
            origin,
            checkpoint: None,
            watcher: Box::new(|_| Ok(())),
            games: 0,
            variety: Variety::default(),
            diagnostics: None,
        }
    }

    /// The parameters of the model to go on from, if there is one.
    pub fn start<P: Parameters + Clone>(&self) -> Option<P> {
        self.start.and_then(Model::parameters_as).cloned()
    }

    /// The next `size` games, until the budget is spent.
    ///
    /// `learner` and `memory` must be all that the method carries from one round to the next. They are saved here,
    /// and when the training resumes they are put back here.
    pub fn next_round(
        &mut self,
        size: u32,
        learner: &mut dyn Learner,
        memory: &mut [&mut dyn Stored],
    ) -> Result<Option<Round<'_>>> {
        if let Some((bytes, path)) = self.checkpoint.take() {
            let resumed = self.resume(bytes, learner, memory);
            resumed.map_err(|error| error.at(path.display()))?;
        }
        if self.diagnostics.is_some() {
            self.end_round(learner)?;
        }
        let (first, budget) = (self.games, self.self_play.curriculum.games);
        let games = first..budget.min(first + u64::from(size));
        let store = |notes: Value| {
            let mut archive = Archive::new("checkpoint", Self::FORMAT);
            learner.store(&mut archive);
            memory.iter().for_each(|part| part.store(&mut archive));
            self.self_play.pool.store(&mut archive);
            archive.seal(&json!({ "games": first, "notes": notes, "variety": self.variety }))
        };
        (self.watcher)(&Pause {
            games: first,
            next_update: games.end,
            diagnostics: self.diagnostics.as_ref(),
            model: &|| model(&self.origin, first, learner),
            store: &store,
        })?;
        self.games = games.end;
        Ok((!games.is_empty()).then(|| Round {
            games,
            progress: self.self_play.curriculum.progress(first),
            stream: self.self_play.seed.named("replay").nth(first).stream(),
            diagnostics: self.diagnostics.insert(Diagnostics::default()),
            self_play: &self.self_play,
        }))
    }

    fn end_round(&mut self, learner: &dyn Learner) -> Result<()> {
        let (diagnostics, play) = (
            self.diagnostics.get_or_insert_default(),
            &mut self.self_play,
        );
        learner.check(diagnostics, self.games)?;
        let played = play
            .played
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner);
        self.variety.add(std::mem::take(played), diagnostics);
        if play.pool.is_due(play.curriculum.progress(self.games)) {
            play.pool.add(model(&self.origin, self.games, learner));
        }
        Ok(())
    }

    fn resume(
        &mut self,
        checkpoint: &[u8],
        learner: &mut dyn Learner,
        memory: &mut [&mut dyn Stored],
    ) -> Result<()> {
        let (mut header, archive) = Archive::open(checkpoint, "checkpoint", Self::FORMAT)?;
        self.games = archive.read_header(header["games"].take())?;
        self.variety = archive.read_header(header["variety"].take())?;
        if self.games > self.self_play.curriculum.games {
            return Err(archive.damaged("it has more games than the training"));
        }
        learner.restore(&archive)?;
        for part in memory {
            part.restore(&archive)?;
        }
        let like = model(&self.origin, self.games, learner);
        self.self_play.pool.restore(&archive, &like)
    }

    /// The games that a checkpoint had come to, and its notes.
    pub fn peek<N: DeserializeOwned>(checkpoint: &[u8]) -> Result<(u64, N)> {
        let (header, archive) = Archive::open(checkpoint, "checkpoint", Self::FORMAT)?;
        archive.read_header(json!([header["games"], header["notes"]]))
    }
}

fn model(first: &Origin, games: u64, learner: &dyn Learner) -> Model {
    let origin = Origin {
        games: first.games + games,
        total_games: first.total_games.saturating_add(games),
        ..first.clone()
    };
    let parameters = learner.parameters();
    Model { origin, parameters }
}

/// A training before its first round, between two, or after its last.
pub struct Pause<'a> {
    /// The games played so far.
    pub games: u64,
    /// The games that will have been played after the next round. At the end it is `games`.
    pub next_update: u64,
    /// Those of the round that has just been played, if one has.
    pub diagnostics: Option<&'a Diagnostics>,
    model: &'a dyn Fn() -> Model,
    store: &'a dyn Fn(Value) -> Vec<u8>,
}

impl Pause<'_> {
    pub fn model(&self) -> Model {
        (self.model)()
    }

    /// Everything needed to go on, with the watcher's own notes.
    pub fn checkpoint(&self, notes: &impl Serialize) -> Vec<u8> {
        (self.store)(json!(notes))
    }
}
