//! Whether the files of a finished job are still those that it wrote, and it used the models that are there now.

use super::folder::Folder;
use super::outcome::Outcome;
use super::store::altered;
use crate::experiment::migrate;
use crate::experiment::plan::{Job, JobId, Saved, Task};
use crate::learn::model::Model;
use crate::support::files::{self, checksum};
use crate::support::{Error, Result, digest, limits};
use std::path::{Path, PathBuf};

#[derive(PartialEq, Eq)]
pub enum Finding {
    Sound,
    NotDone,
    /// A model that it used is being remade, or came out otherwise.
    Stale,
    Lost(PathBuf),
}

/// A file that has been altered is an error.
pub fn audit(folder: &Folder, id: JobId, job: &Job) -> Result<Finding> {
    if !folder.jobs.is_done(id) {
        return Ok(Finding::NotDone);
    }
    let (outcome, mut lost) = (folder.jobs.outcome(id)?, None);
    for saved in job.saved(id) {
        if folder.model(&saved).exists() {
            verified_model(folder, &saved, &outcome)?;
        } else {
            lost = Some(folder.model(&saved));
        }
    }
    if let Task::Match(_) = job.task {
        let path = folder.jobs.games(id);
        if !path.exists() {
            lost = Some(path);
        } else if let Some(written) = &outcome.games_checksum
            && *written != checksum(&path)?
        {
            return Err(altered(&path));
        }
    }
    if let Some(path) = lost {
        return Ok(Finding::Lost(path));
    }
    for (saved, used) in job.sources().zip(&outcome.source_checksums) {
        if !folder.jobs.is_done(saved.job) {
            return Ok(Finding::Stale);
        }
        let checksums = folder.jobs.outcome(saved.job)?.model_checksums;
        if checksums.get(&saved.step).is_some_and(|now| now != used) {
            return Ok(Finding::Stale);
        }
    }
    Ok(Finding::Sound)
}

/// A model that another job saved, and the checksum of its file.
pub fn load_model(folder: &Folder, saved: &Saved) -> Result<(Model, String)> {
    let path = folder.model(saved);
    if !folder.jobs.is_done(saved.job) {
        let path = path.display();
        let message = format!("the model {path} is missing; run --stage train first");
        return Err(Error::failed(message));
    } else if !path.exists() {
        return Err(lost(&path));
    }
    verified_model(folder, saved, &folder.jobs.outcome(saved.job)?)
}

pub fn lost(path: &Path) -> Error {
    Error::input(format!(
        "{} is missing; run the whole experiment again to remake it",
        path.display()
    ))
}

fn verified_model(folder: &Folder, saved: &Saved, outcome: &Outcome) -> Result<(Model, String)> {
    let path = folder.model(saved);
    let bytes = files::read_bytes(&path, limits::MODEL_BYTES)?;
    let model = Model::from_bytes(&bytes).map_err(|_| altered(&path))?;
    let checksum = digest([&bytes]);
    let is_its_own = match outcome.model_checksums.get(&saved.step) {
        Some(written) => *written == checksum,
        None => migrate::is_model_of(&model, saved),
    };
    if !is_its_own {
        return Err(altered(&path));
    }
    Ok((model, checksum))
}
