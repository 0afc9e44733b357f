//! The files in `jobs/`.
//!
//! A job is done exactly when its file exists, and that file is written last. So a run can die at any moment.

use super::outcome::Outcome;
use crate::experiment::config::ModelFile;
use crate::experiment::layout::files_in;
use crate::experiment::migrate;
use crate::experiment::plan::{JobId, Saved};
use crate::learn::Trainer;
use crate::support::settings::to_json;
use crate::support::{Error, Result, check_format, digest, files, limits};
use serde_json::{Value, json};
use std::fs;
use std::path::{Path, PathBuf};

/// The version of job files.
const JOB_FORMAT: u32 = 3;

pub struct Store(PathBuf);

impl Store {
    pub fn of(root: &Path) -> Self {
        Self(root.join("jobs"))
    }

    pub fn exists(&self) -> bool {
        self.0.exists()
    }

    pub fn games(&self, id: JobId) -> PathBuf {
        self.file(id, "games")
    }

    pub fn checkpoint(&self, id: JobId) -> PathBuf {
        self.file(id, "checkpoint")
    }

    /// The copy of a model file that the experiment names, by its checksum.
    pub fn input(&self, file: &ModelFile) -> PathBuf {
        let (name, extension) = (files::file_name(&file.digest), file.kind.extension());
        self.0.join(format!("{name}.{extension}"))
    }

    /// What an outside program answered to some fixed questions.
    pub fn answers(&self, program: &str) -> PathBuf {
        self.0.join(format!("{}.answers", digest([program])))
    }

    /// Whether it has been deleted or emptied.
    pub fn is_empty(&self) -> bool {
        fs::read_dir(&self.0).map_or(true, |mut entries| entries.next().is_none())
    }

    fn file(&self, id: JobId, extension: &str) -> PathBuf {
        self.0.join(format!("{id}.{extension}"))
    }

    pub fn is_done(&self, id: JobId) -> bool {
        self.file(id, "json").exists()
    }

    /// Whether it is done, or has a checkpoint.
    pub fn has_begun(&self, id: JobId) -> bool {
        self.is_done(id) || self.checkpoint(id).exists()
    }

    /// The error with which its last attempt ended.
    pub fn failure(&self, id: JobId) -> Option<String> {
        fs::read_to_string(self.file(id, "failed")).ok()
    }

    pub fn begin(&self, id: JobId) -> Result<()> {
        files::remove(&self.file(id, "failed"))
    }

    pub fn fail(&self, id: JobId, error: &Error) {
        // The error itself matters more than that it could not be noted.
        let _ = files::write(&self.file(id, "failed"), error.to_string());
    }

    pub fn finish(&self, id: JobId, outcome: &Outcome) -> Result<()> {
        let outcome = to_json(outcome);
        let file =
            json!({ "format": JOB_FORMAT, "checksum": checksum(id, &outcome), "outcome": outcome });
        files::write(&self.file(id, "json"), file.to_string())?;
        // Most jobs have none, and one that stays is never read again.
        let _ = fs::remove_file(self.checkpoint(id));
        Ok(())
    }

    /// Makes a job start afresh.
    pub fn forget(&self, id: JobId) -> Result<()> {
        files::remove(&self.checkpoint(id))?;
        files::remove(&self.file(id, "json"))
    }

    /// Forgets every finished job of these agents, under any settings.
    pub fn forget_agents(&self, names: &[String]) -> Result<()> {
        for (name, _) in files_in(&self.0) {
            if let Some(stem) = name.strip_suffix(".json")
                && let Ok(id) = JobId::try_from(stem.to_owned())
                && let Ok(outcome) = self.outcome(id)
                && outcome.agents.iter().any(|agent| names.contains(agent))
            {
                self.forget(id)?;
            }
        }
        Ok(())
    }

    /// That of a model as its job wrote it, whether the job is finished or has a checkpoint.
    pub fn model_checksum(&self, saved: &Saved) -> Option<String> {
        if let Ok(mut outcome) = self.outcome(saved.job) {
            return outcome.model_checksums.remove(&saved.step);
        }
        let bytes = files::read_bytes(&self.checkpoint(saved.job), limits::MODEL_BYTES).ok()?;
        let (_, notes): (_, Value) = Trainer::peek(&bytes).ok()?;
        let checksum = &notes["model_checksums"][saved.step.to_string()];
        checksum.as_str().map(String::from)
    }

    pub fn outcome(&self, id: JobId) -> Result<Outcome> {
        let path = self.file(id, "json");
        let bytes = files::read_bytes(&path, limits::MODEL_BYTES)?;
        let mut file: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        let format = file["format"].as_u64().unwrap_or(0);
        check_format("job file", format, JOB_FORMAT).map_err(|error| error.at(path.display()))?;
        if file["checksum"] != checksum(id, &file["outcome"]) {
            return Err(altered(&path));
        }
        migrate::outcome(format, &mut file["outcome"]);
        serde_json::from_value(file["outcome"].take()).map_err(|_| altered(&path))
    }
}

/// For a file that is not what its job wrote. It may be dear to someone, so no run writes over it unasked.
pub fn altered(path: &Path) -> Error {
    Error::input(format!(
        "{} is damaged, or has been replaced; move it away or delete it, and run again to remake it",
        path.display()
    ))
}

fn checksum(id: JobId, outcome: &Value) -> String {
    digest([id.to_string(), outcome.to_string()])
}
