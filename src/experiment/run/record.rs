//! manifest.json: the experiment that a folder holds, and the names of its jobs and models.

use crate::experiment::config::Manifest;
use crate::experiment::migrate;
use crate::experiment::plan::{JobId, Names, Place, Plan};
use crate::support::settings::to_json;
use crate::support::{Error, Result, check_format, digest, files, limits};
use serde::Deserialize;
use serde_json::Value;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};

/// What the file says besides the manifest.
#[derive(Clone, Default, Deserialize)]
pub struct Record {
    /// For each trained agent, the job whose model is `models/NAME.safetensors`.
    pub first_models: BTreeMap<String, JobId>,
    /// The way from the run folder to that of the experiment file, if that is known.
    pub home: Option<PathBuf>,
    /// Of the file, when it was loaded.
    #[serde(skip)]
    checksum: String,
}

impl Record {
    pub fn path(root: &Path) -> PathBuf {
        root.join("manifest.json")
    }

    pub fn load(root: &Path) -> Result<(Self, Plan)> {
        let path = Self::path(root);
        let bytes = files::read_bytes(&path, limits::MODEL_BYTES)?;
        let raw: Value = serde_json::from_slice(&bytes).map_err(|cause| damaged(&path, cause))?;
        let format = raw["format"].as_u64().unwrap_or(0);
        check_format("run folder", format, Manifest::FORMAT)
            .map_err(|error| error.at(path.display()))?;
        let mut record = Self::deserialize(&raw).map_err(|cause| damaged(&path, cause))?;
        record.checksum = digest([bytes]);
        let plan = migrate::plan(&raw).unwrap_or_else(|| stored_plan(&raw));
        Ok((record, plan.map_err(|cause| damaged(&path, cause))?))
    }

    /// Whether loading it again would give the same.
    pub fn is_current(&self, root: &Path) -> bool {
        files::checksum(&Self::path(root)).is_ok_and(|now| now == self.checksum)
    }

    /// Leaves the file alone if it says the same already.
    pub fn save(&self, root: &Path, plan: &Plan) -> Result<()> {
        let (path, mut keys) = (Self::path(root), to_json(&plan.manifest));
        keys["first_models"] = to_json(&self.first_models);
        keys["home"] = self.home.as_ref().and_then(|home| home.to_str()).into();
        keys["jobs"] = to_json(&plan.names);
        let text = format!("{keys:#}\n");
        if std::fs::read(&path).is_ok_and(|stored| stored == text.as_bytes()) {
            return Ok(());
        }
        files::write(&path, text)
    }
}

fn stored_plan(raw: &Value) -> Result<Plan> {
    let unreadable = |cause: serde_json::Error| Error::input(cause.to_string());
    let manifest = Manifest::deserialize(raw).map_err(unreadable)?;
    manifest.check(|_| {})?;
    let names = Names::deserialize(&raw["jobs"]).map_err(unreadable)?;
    let name = |place: &Place<'_>| {
        let name = names.get(&place.to_string()).copied();
        name.ok_or_else(|| Error::input(format!("it has no name for the job {place}")))
    };
    Plan::named_by(manifest, &name)
}

fn damaged(path: &Path, cause: impl Display) -> Error {
    Error::input(format!(
        "{} is damaged ({cause}); restore it, or run into a new folder with --out",
        path.display()
    ))
}
