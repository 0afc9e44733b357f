//! Which experiments may go on in a folder.
//!
//! Jobs are named by their inputs, so no change can mix old results with new. But a change that turns its back on
//! work that was done is more often a slip than a wish.

use super::locks::{Access, is_lock_or_draft};
use super::store::Store;
use crate::experiment::config::{Change, Manifest, Scope, changes};
use crate::experiment::plan::{Job, JobId, Plan};
use crate::support::files::Ledger;
use crate::support::text::listed_briefly;
use crate::support::{Result, refuse};
use std::collections::HashSet;
use std::fs;
use std::path::Path;

/// Where Slurm's logs go, perhaps before the first job has begun.
pub const SLURM_FOLDER: &str = "slurm";

/// What systems and tools leave in any folder.
const LITTER: &str = ".ds_store .directory .gitignore .gitkeep desktop.ini thumbs.db lost+found";

/// A file that shows the folder to be in use for something else.
pub fn stranger_in(root: &Path) -> Option<String> {
    let is_litter = |name: &str| {
        LITTER
            .split(' ')
            .any(|litter| name.eq_ignore_ascii_case(litter))
            || ["._", ".nfs"].iter().any(|start| name.starts_with(start))
    };
    let entries = fs::read_dir(root).into_iter().flatten().flatten();
    let mut names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
    names.find(|name| {
        !is_lock_or_draft(name)
            && !is_litter(name)
            && ![SLURM_FOLDER, Ledger::NAME].contains(&name.as_str())
    })
}

/// A plan that asks to go on in a folder.
#[derive(Clone, Copy)]
pub struct Proposal<'a> {
    pub plan: &'a Plan,
    /// The agents whose jobs are to be done again.
    pub redo: &'a [String],
    /// The folder of its experiment file.
    pub home: &'a Path,
    /// Whether the plan is the very one that the folder stores.
    pub is_stored: bool,
}

impl Proposal<'_> {
    pub fn redoes(&self, job: &Job) -> bool {
        job.names().any(|name| self.redo.contains(name))
    }

    /// Refuses to leave work behind, unless its agent has failed or is to be redone.
    pub fn check(&self, old: &Plan, root: &Path, access: Access) -> Result<()> {
        let store = &Store::of(root);
        let has_begun = |&id: &JobId| store.has_begun(id);
        let has_only_results = store.is_empty() && root.join("summary.csv").exists();
        if has_only_results && old.jobs.keys().any(|id| !self.plan.jobs.contains_key(id)) {
            refuse!(
                "it holds the results of another experiment or version, and without jobs/ nothing \
                 could remake them. Use --out to run into a new folder"
            );
        } else if old.manifest.numbers != Manifest::NUMBERS
            && !(self.is_stored && self.redo.is_empty())
            && old.jobs.keys().any(has_begun)
        {
            refuse!(
                "juniper {} made it, and this version gives other numbers, so it takes no change. Go on with its own settings \
                 by `juniper run {}`, or use --out to run afresh in a new folder",
                old.manifest.version,
                shell_words::quote(&root.to_string_lossy())
            );
        }
        let failed: HashSet<&String> = old
            .jobs
            .iter()
            .flat_map(|(&id, job)| failed_in(job, id, store))
            .collect();
        let is_left = |&(&id, job): &(&JobId, &Job)| {
            !self.plan.jobs.contains_key(&id)
                && !self.redoes(job)
                && !job.names().any(|name| failed.contains(name))
                // Another shard may be at work on it.
                && (access == Access::Shared || has_begun(&id))
        };
        let left: Vec<&Job> = old
            .jobs
            .iter()
            .filter(is_left)
            .map(|(_, job)| job)
            .collect();
        let names: HashSet<&String> = left.iter().flat_map(|job| job.names()).collect();
        let trained = left.iter().find_map(|job| job.trains());
        let mut changes = changes(&old.manifest, &self.plan.manifest);
        changes.retain(|change| match &change.scope {
            Scope::Agent(name) => names.contains(name),
            Scope::Trainings => trained.is_some(),
            Scope::Everything => !left.is_empty(),
        });
        let Some(Change { scope, .. }) = changes.first() else {
            return Ok(());
        };
        let agent = match scope {
            Scope::Agent(name) => Some(name),
            Scope::Trainings => trained,
            Scope::Everything => None,
        };
        let mut planned = self.plan.jobs.values().flat_map(Job::names);
        let redo = planned
            .find(|&name| Some(name) == agent)
            .map_or(String::new(), |name| {
                format!(
                    ", or --redo {} to replace that agent here",
                    shell_words::quote(name)
                )
            });
        let texts: Vec<&String> = changes.iter().map(|change| &change.text).collect();
        refuse!(
            "it holds another experiment: {}. Use --out to run into a new folder{redo}",
            listed_briefly(&texts, 5)
        )
    }
}

/// All the agents of a job that failed, or those that forfeited in one that did not.
fn failed_in<'a>(job: &'a Job, id: JobId, store: &Store) -> Vec<&'a String> {
    if store.failure(id).is_some() {
        return job.names().collect();
    }
    let can_forfeit = job
        .players()
        .iter()
        .any(|player| player.spec.needs().is_foreign());
    let outcome = can_forfeit
        .then(|| store.outcome(id).ok())
        .flatten()
        .unwrap_or_default();
    let sides = job.players().iter().zip(outcome.forfeits);
    sides
        .filter(|(_, forfeits)| forfeits.games > 0)
        .map(|(player, _)| &player.name)
        .collect()
}

/// The files of outside programs that are not what they were.
pub fn changed_programs(old: &Manifest, new: &Manifest) -> Vec<String> {
    let (old, new) = (&old.programs, &new.programs);
    let changed = old
        .iter()
        .filter(|&(path, was)| new.get(path).is_some_and(|now| now != was));
    changed.map(|(path, _)| path.clone()).collect()
}
