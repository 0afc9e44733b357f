//! A plan that is ready to run: a new one, or the one that a run folder stores.

use super::config::{Manifest, first_changed};
use super::options::RunOptions;
use super::plan::{Job, Plan};
use super::run::{Folder, Proposal};
use crate::support::files::checksum;
use crate::support::text::{quoted, suggestion};
use crate::support::{Result, refuse};
use indexmap::IndexSet;
use std::path::{Path, PathBuf};

pub struct Planned {
    pub plan: Plan,
    /// Whether it is the very one that its folder stores.
    pub is_stored: bool,
    /// The folder of its experiment file.
    pub home: PathBuf,
}

impl Planned {
    pub fn proposal<'a>(&'a self, options: &'a RunOptions) -> Result<Proposal<'a>> {
        let names: IndexSet<&String> = self.plan.jobs.values().flat_map(Job::names).collect();
        if let Some(name) = options.redo.iter().find(|name| !names.contains(name)) {
            refuse!(
                "--redo: no job has an agent {}; {}",
                quoted(name),
                suggestion(name, names)
            );
        }
        Ok(Proposal {
            plan: &self.plan,
            redo: &options.redo,
            home: &self.home,
            is_stored: self.is_stored,
        })
    }
}

/// `None` if it no longer holds, because a program has been edited or the caller adds further agents.
pub fn stored_plan(root: &Path, home: &Path, own_agents: &[String]) -> Result<Option<Plan>> {
    let (_, plan) = Folder::open(root)?;
    let known = plan.manifest.own_agents();
    match first_changed(&plan.manifest.programs, home) {
        None if own_agents.iter().all(|name| known.contains(name)) => Ok(Some(plan)),
        Some(file) if !home.join(file).exists() => refuse!(
            "{} needs {}, which is not there; name the folder of its experiment file with --relative-to",
            root.display(),
            home.join(file).display()
        ),
        Some(file) if plan.manifest.numbers != Manifest::NUMBERS => refuse!(
            "{file} has changed since juniper {} made {}; use --out to run afresh in a new folder",
            plan.manifest.version,
            root.display()
        ),
        _ => Ok(None),
    }
}

/// Refuses to repeat a run whose model files are no longer those that it had.
pub fn check_inputs(root: &Path, home: &Path) -> Result<()> {
    let (folder, plan) = Folder::open(root)?;
    for (written, file) in &plan.manifest.files {
        let (path, kept) = (home.join(written), folder.jobs.input(&file.digest));
        if !checksum(&path).is_ok_and(|now| now == file.digest) {
            let copy = kept
                .exists()
                .then(|| format!(", which is kept as {}", kept.display()));
            refuse!(
                "{} is no longer the model that the run had{}; name that one with --set, or give --relative-to",
                path.display(),
                copy.unwrap_or_default()
            );
        }
    }
    Ok(())
}
