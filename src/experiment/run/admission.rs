//! Which experiments may go on in a folder.
//!
//! Jobs are named by their inputs, so no change can mix old results with new. But a change that turns its back on
//! work that was done is more often a slip than a wish.

use super::locks::{Access, is_lock_or_draft};
use super::record::Record;
use super::store::Store;
use crate::experiment::config::{Manifest, Scope, changes};
use crate::experiment::layout::{SUMMARY, files_in};
use crate::experiment::plan::{Job, JobId, Plan, Player};
use crate::support::files::Ledger;
use crate::support::text::{listed_briefly, quoted, suggestion};
use crate::support::{Result, refuse};
use indexmap::IndexSet;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Where Slurm's logs go, perhaps before the first job has begun.
pub const SLURM_FOLDER: &str = "slurm";

/// What systems and tools leave in any folder.
const LITTER: &str = ".ds_store .directory .gitignore .gitkeep desktop.ini thumbs.db lost+found";

/// A file that shows the folder to be in use for something else.
pub fn stranger_in(root: &Path) -> Option<String> {
    let is_stranger = |name: &String| {
        let is_litter = LITTER.split(' ').any(|one| name.eq_ignore_ascii_case(one))
            || ["._", ".nfs"].iter().any(|start| name.starts_with(start));
        !is_litter && !is_lock_or_draft(name) && name != SLURM_FOLDER && name != Ledger::NAME
    };
    files_in(root).map(|(name, _)| name).find(is_stranger)
}

/// A plan that asks to go on in a folder.
pub struct Proposal {
    pub plan: Plan,
    /// The agents whose jobs are to be done again.
    pub redo: Vec<String>,
    /// The folder of its experiment file.
    pub home: PathBuf,
    /// The record that came with the plan, if that is the very one that the folder stores.
    pub stored: Option<Record>,
}

impl Proposal {
    pub fn check_redo(&self) -> Result<()> {
        let names: IndexSet<&String> = self.plan.jobs.values().flat_map(Job::names).collect();
        if let Some(name) = self.redo.iter().find(|name| !names.contains(name)) {
            let advice = suggestion(name, names);
            refuse!("--redo: no job has an agent {}; {advice}", quoted(name));
        }
        Ok(())
    }

    pub fn redoes(&self, job: &Job) -> bool {
        job.names().any(|name| self.redo.contains(name))
    }

    /// Refuses to leave work behind, unless its agent has failed or is to be redone.
    pub fn check(&self, old: &Plan, root: &Path, access: Access) -> Result<()> {
        let store = &Store::of(root);
        let has_begun = |&id: &JobId| store.has_begun(id);
        let has_only_results = store.is_empty() && root.join(SUMMARY).exists();
        if has_only_results && old.jobs.keys().any(|id| !self.plan.jobs.contains_key(id)) {
            refuse!(
                "it holds the results of another experiment or version, and without jobs/ nothing \
                 could remake them. Use --out to run into a new folder"
            );
        } else if old.manifest.numbers != Manifest::NUMBERS
            && !(self.stored.is_some() && self.redo.is_empty())
            && old.jobs.keys().any(has_begun)
        {
            refuse!(
                "juniper {} made it, and this version gives other numbers, so it takes no change. Go on with its own settings \
                 by `juniper run {}`, or use --out to run afresh in a new folder",
                old.manifest.version,
                shell_words::quote(&root.to_string_lossy())
            );
        }
        let failures = |(&id, job)| failed_in(job, id, store);
        let failed: HashSet<&String> = old.jobs.iter().flat_map(failures).collect();
        let is_left = |&(&id, job): &(&JobId, &Job)| {
            !self.plan.jobs.contains_key(&id)
                && !self.redoes(job)
                && !job.names().any(|name| failed.contains(name))
                // Another shard may be at work on it.
                && (access == Access::Shared || has_begun(&id))
        };
        let left = Vec::from_iter(old.jobs.iter().filter(is_left));
        let names: HashSet<&String> = left.iter().flat_map(|(_, job)| job.names()).collect();
        let trained = left.iter().find_map(|(_, job)| job.trains());
        let mut changes = changes(&old.manifest, &self.plan.manifest);
        changes.retain(|(scope, _)| match scope {
            Scope::Agent(name) => names.contains(name),
            Scope::Trainings => trained.is_some(),
            Scope::Everything => !left.is_empty(),
        });
        let Some((scope, _)) = changes.first() else {
            return Ok(());
        };
        let agent = match scope {
            Scope::Agent(name) => Some(name),
            Scope::Trainings => trained,
            Scope::Everything => None,
        };
        let mut planned = self.plan.jobs.values().flat_map(Job::names);
        let agent = planned.find(|&name| Some(name) == agent);
        let redo = agent.map_or(String::new(), |name| {
            let name = shell_words::quote(name);
            format!(", or --redo {name} to replace that agent here")
        });
        let texts: Vec<&String> = changes.iter().map(|(_, text)| text).collect();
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
    let can_forfeit = job.players().iter().any(Player::is_foreign);
    let outcome = can_forfeit.then(|| store.outcome(id).ok()).flatten();
    let forfeits = outcome.unwrap_or_default().forfeits;
    let sides = job.players().iter().zip(forfeits);
    let guilty = sides.filter(|(_, forfeits)| forfeits.games > 0);
    guilty.map(|(player, _)| &player.name).collect()
}

/// The files of outside programs that are not what they were.
pub fn changed_programs(old: &Manifest, new: &Manifest) -> Vec<String> {
    let (old, new) = (&old.programs, &new.programs);
    let has_changed = |&path: &&String| new.get(path).is_some_and(|now| *now != old[path]);
    old.keys().filter(has_changed).cloned().collect()
}
