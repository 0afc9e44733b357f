//! A training job: rounds of learning, with snapshots, a learning curve and checkpoints on the side.
//!
//! Nothing measured here flows back into the trainer.

use super::event::Event;
use super::folder::Folder;
use super::grading::curve_point;
use super::outcome::{Measurement, Outcome};
use crate::experiment::migrate;
use crate::experiment::plan::Saved;
use crate::learn::{Diagnostics, Trainer};
use crate::measure::{Estimate, Evaluation, Metric};
use crate::support::{Meter, Result, Stop, digest, files, limits};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// When checkpoints are written changes no result, so a clock may decide it.
const CHECKPOINT_EVERY: Duration = Duration::from_secs(10);

/// What a checkpoint holds besides the trainer.
#[derive(Default, Serialize, Deserialize)]
struct Notes {
    curve: Vec<Measurement>,
    /// Since the last point of the curve.
    diagnostics: Diagnostics,
    seconds: f64,
    model_checksums: BTreeMap<u64, String>,
}

pub struct TrainingRun<'a> {
    pub folder: &'a Folder,
    pub checkpoint: PathBuf,
    pub games: u64,
    pub models: Vec<Saved>,
    /// For the learning curve, if there is one.
    pub evaluation: Option<Evaluation<'a>>,
    pub stop: &'a Stop,
    pub meter: &'a Meter,
    pub tell: &'a dyn Fn(Event),
    /// Called after each round.
    pub tell_progress: &'a dyn Fn(),
}

fn read_checkpoint(path: &Path) -> Result<Vec<u8>> {
    let bytes = files::read_bytes(path, limits::MODEL_BYTES)?;
    migrate::checkpoint(bytes).map_err(|error| error.at(path.display()))
}

/// The games of a training that is under way, and its learning curve so far.
pub fn so_far(checkpoint: &Path) -> Result<Option<(u64, Outcome)>> {
    let bytes = match read_checkpoint(checkpoint) {
        Err(_) if !checkpoint.exists() => return Ok(None),
        bytes => bytes?,
    };
    let (games, notes): (u64, Notes) =
        Trainer::peek(&bytes).map_err(|error| error.at(checkpoint.display()))?;
    let outcome = Outcome {
        measurements: notes.curve,
        ..Outcome::default()
    };
    Ok(Some((games, outcome)))
}

impl TrainingRun<'_> {
    pub fn run(&self, mut trainer: Trainer<'_>) -> Result<Outcome> {
        let mut notes = self.begin(&mut trainer)?;
        self.tell_accuracy(&notes);
        let mut last_checkpoint = Instant::now();
        loop {
            let (games, curve_length) = (trainer.games(), notes.curve.len());
            self.meter.reach(games as f64 / self.games as f64);
            (self.tell_progress)();
            self.save_and_measure(&trainer, &mut notes)?;
            if trainer.is_finished() {
                let mut outcome = Outcome {
                    measurements: notes.curve,
                    model_checksums: notes.model_checksums,
                    ..Outcome::default()
                };
                outcome.add(
                    Metric::TrainingSeconds,
                    Some(Estimate::exact(notes.seconds, games)),
                );
                return Ok(outcome);
            }
            let clock = Instant::now();
            notes.diagnostics.merge(&trainer.advance()?);
            notes.seconds += clock.elapsed().as_secs_f64();
            if notes.curve.len() > curve_length || last_checkpoint.elapsed() > CHECKPOINT_EVERY {
                files::write(&self.checkpoint, trainer.checkpoint(&notes))?;
                last_checkpoint = Instant::now();
            }
        }
    }

    /// Goes on from the checkpoint, or else writes the first one.
    fn begin(&self, trainer: &mut Trainer<'_>) -> Result<Notes> {
        if !self.checkpoint.exists() {
            files::write(&self.checkpoint, trainer.checkpoint(&Notes::default()))?;
            return Ok(Notes::default());
        }
        let notes = trainer.resume(&read_checkpoint(&self.checkpoint)?);
        notes.map_err(|error| error.at(self.checkpoint.display()))
    }

    /// Writes the models and adds the point of the curve that are due before the next update.
    fn save_and_measure(&self, trainer: &Trainer<'_>, notes: &mut Notes) -> Result<()> {
        // A model stands from one update to the next, so it is the model of every step in between.
        let games = trainer.games();
        let now = games..trainer.next_update().max(games + 1);
        for saved in self.models.iter().filter(|saved| now.contains(&saved.step)) {
            let bytes = trainer.model().to_bytes();
            self.folder
                .ledger
                .write(&self.folder.model(saved), &bytes)?;
            notes.model_checksums.insert(saved.step, digest([bytes]));
        }
        // A curve that goes on from another begins where that one ended.
        let earlier = self.models[0].earlier_games;
        let is_due = match games {
            0 => earlier > 0,
            _ => curve_steps(self.games).any(|step| now.contains(&step)),
        };
        if let Some(evaluation) = &self.evaluation
            && is_due
        {
            let diagnostics = std::mem::take(&mut notes.diagnostics);
            let mut point = curve_point(evaluation, &trainer.model(), &diagnostics, self.stop)?;
            point.add(
                Metric::SecondsSoFar,
                Some(Estimate::exact(notes.seconds, games)),
            );
            for measurement in point.measurements {
                notes.curve.push(Measurement {
                    step: Some(earlier + games),
                    ..measurement
                });
            }
            self.tell_accuracy(notes);
        }
        Ok(())
    }

    fn tell_accuracy(&self, notes: &Notes) {
        let is_accuracy =
            |point: &&Measurement| point.metric == Metric::Accuracy && point.third.is_none();
        if let Some(latest) = notes.curve.iter().rfind(is_accuracy) {
            (self.tell)(Event::Measured {
                agent: self.models[0].name.clone(),
                games: latest.step.unwrap_or_default(),
                accuracy: latest.estimate.rate.value,
            });
        }
    }
}

/// 1, 2, 5, 10 and so on over the last three decades of training, and its end.
fn curve_steps(games: u64) -> impl Iterator<Item = u64> {
    let steps = (0..10).flat_map(|decade| [1, 2, 5].map(|digit| digit * 10u64.pow(decade)));
    steps
        .filter(move |step| (games / 1000..games).contains(step))
        .chain([games])
}
