//! The run folder: taking it for a plan, and the names of its models.

use super::admission::{Proposal, changed_programs, stranger_in};
use super::locks::{self, Access, Hold, Turn};
use super::record::Record;
use super::store::Store;
use crate::experiment::config::Manifest;
use crate::experiment::migrate;
use crate::experiment::plan::{Job, JobId, Plan, Saved};
use crate::support::files::{self, Ledger, checksum, file_name, unwritable};
use crate::support::{Result, limits, refuse};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// What a finished run writes, besides its charts.
const RESULTS: &str = "results.csv summary.csv timings.csv models.csv games.jsonl report.html";

pub struct Folder {
    root: PathBuf,
    record: Record,
    pub jobs: Store,
    pub ledger: Ledger,
    /// The files of outside programs that have changed since the last run.
    pub changed_programs: Vec<String>,
    /// Whether the last run had done all its jobs.
    was_finished: bool,
    /// Models that have a plain name, and must give it up.
    displaced: Vec<Saved>,
    _hold: Option<Hold>,
}

impl Folder {
    fn new(root: &Path, record: Record) -> Self {
        Self {
            root: root.into(),
            record,
            jobs: Store::of(root),
            ledger: Ledger::of(root),
            changed_programs: Vec::new(),
            was_finished: false,
            displaced: Vec::new(),
            _hold: None,
        }
    }

    /// Opens a run folder with the plan that it holds. A run may be at work in it.
    pub fn open(root: &Path) -> Result<(Self, Plan)> {
        let (record, plan) = Record::load(root)?;
        Ok((Self::new(root, record), plan))
    }

    /// Looks at a folder without touching it, and refuses it if the plan cannot go on there.
    pub fn inspect(root: &Path, proposal: Proposal<'_>, access: Access) -> Result<Self> {
        let first_models = proposal.plan.first_trainings();
        let mut folder = Self::new(
            root,
            Record {
                first_models,
                home: None,
            },
        );
        // Listed first: a shard that starts meanwhile writes its manifest before any other file.
        let (stranger, shown) = (stranger_in(root), root.display());
        if Self::is_at(root) {
            let (record, old) = Record::load(root)?;
            proposal
                .check(&old, root, access)
                .map_err(|error| error.at(shown))?;
            folder.go_on_from(record, &old, proposal);
            folder.check_room(proposal)?;
        } else if root.is_file() {
            refuse!("{shown} is a file; use --out to name a folder");
        } else if let Some(name) = stranger {
            refuse!(
                "{shown} is not a run folder and holds other files, such as {name}; \
                     use --out to name a new folder"
            );
        }
        Ok(folder)
    }

    fn go_on_from(&mut self, record: Record, old: &Plan, proposal: Proposal<'_>) {
        // What an earlier version measured cannot be remade, and its report says so.
        self.was_finished = old.manifest.numbers == Manifest::NUMBERS
            && old.jobs.keys().all(|&id| self.jobs.is_done(id));
        if proposal.is_stored {
            self.record = record;
            return;
        }
        self.changed_programs = changed_programs(&old.manifest, &proposal.plan.manifest);
        let moved = record
            .first_models
            .iter()
            .filter(|&(name, id)| self.first_models().get(name) != Some(id));
        let saved = |(_, id): (_, &JobId)| Some(old.jobs.get(id)?.saved(*id));
        self.displaced = moved.filter_map(saved).flatten().collect();
    }

    /// Refuses before any work if a file of the user's stands where a result or a new model must go.
    fn check_room(&self, proposal: Proposal<'_>) -> Result<()> {
        let is_due =
            |&(&id, job): &(&JobId, &Job)| proposal.redoes(job) || !self.jobs.has_begun(id);
        let saved = proposal
            .plan
            .jobs
            .iter()
            .filter(is_due)
            .flat_map(|(&id, job)| job.saved(id));
        let models = saved.map(|saved| self.model(&saved));
        let paths = RESULTS
            .split(' ')
            .map(|name| self.root.join(name))
            .chain(models);
        paths
            .filter(|_| self.ledger.exists())
            .try_for_each(|path| self.ledger.check(&path))
    }

    /// Takes a folder for a plan, creating it if need be. One that is refused is left untouched.
    pub fn claim(root: &Path, proposal: Proposal<'_>, access: Access) -> Result<Self> {
        Self::inspect(root, proposal, access)?;
        fs::create_dir_all(root).map_err(|cause| unwritable(root, cause))?;
        let _turn = locks::wait_for_turn(root)?;
        let hold = locks::hold_folder(root, access)?;
        Self::start_ledger(root)?;
        let mut folder = Self::inspect(root, proposal, access)?;
        if !proposal.is_stored {
            folder.take_on(proposal)?;
        }
        Ok(Self {
            _hold: Some(hold),
            ..folder
        })
    }

    /// In this order, the next claim completes whatever a kill cut short.
    fn take_on(&mut self, Proposal { plan, home, .. }: Proposal<'_>) -> Result<()> {
        let inputs = plan.manifest.files.iter();
        let inputs =
            inputs.map(|(written, file)| (home.join(written), self.jobs.input(&file.digest)));
        let inputs = Vec::from_iter(inputs);
        let copy = |from: &Path| files::read_bytes(from, limits::MODEL_BYTES);
        let [home, root] =
            [&Path::new(".").join(home), &self.root].map(|folder| folder.canonicalize().ok());
        self.record.home = home
            .zip(root)
            .and_then(|(home, root)| pathdiff::diff_paths(home, root));
        if !Self::is_at(&self.root) {
            self.record.save(&self.root, plan)?;
        }
        for (path, kept) in inputs.iter().filter(|(_, kept)| !kept.exists()) {
            files::write(kept, copy(path)?)?;
        }
        for saved in &self.displaced {
            self.rename_model(saved, true)?;
        }
        self.record.save(&self.root, plan)?;
        for &id in self.first_models().values() {
            for saved in plan.jobs[&id].saved(id) {
                self.rename_model(&saved, false)?;
            }
        }
        // A displaced model may be the very one to start from. It stays until its successor is trained.
        for (path, kept) in inputs.iter().filter(|(path, _)| !path.exists()) {
            let name = path.file_name().unwrap_or_default();
            self.ledger
                .write(&self.root.join("models").join(name), copy(kept)?)?;
        }
        Ok(())
    }

    /// Waits until nobody else is writing the manifest or the result files of a run folder.
    pub fn wait_for_turn(root: &Path) -> Result<Turn> {
        // No lock file is to be left in a folder of another kind.
        if !Self::is_at(root) || !Ledger::of(root).exists() {
            Record::load(root)?;
        }
        let turn = locks::wait_for_turn(root)?;
        Self::start_ledger(root)?;
        Ok(turn)
    }

    fn start_ledger(root: &Path) -> Result<()> {
        if Ledger::of(root).exists() || !Self::is_at(root) {
            return Ledger::of(root).create();
        }
        let ((folder, plan), mut models) = (Self::open(root)?, Vec::new());
        for (&id, job) in &plan.jobs {
            for saved in job.saved(id) {
                let path = folder.model(&saved);
                let written = folder.jobs.model_checksum(&saved);
                let is_own =
                    written.is_some_and(|written| checksum(&path).is_ok_and(|now| now == written));
                models.extend(is_own.then_some(path));
            }
        }
        migrate::adopt(root, models)
    }

    /// Call it only when every job is done. That, and no lock, shows that nobody is still writing them.
    pub fn remove_drafts(&self) {
        locks::remove_drafts(&self.root);
    }

    pub fn is_at(root: &Path) -> bool {
        Record::path(root).exists()
    }

    /// Whether a finished job is to be done again, whatever has changed.
    pub fn is_due_again(&self, job: &Job) -> bool {
        self.was_finished && job.asks_unpinned_program()
    }

    /// Moves a model from its plain name to that with its job, or back.
    fn rename_model(&self, saved: &Saved, is_plain: bool) -> Result<()> {
        let [from, to] =
            [is_plain, !is_plain].map(|is_plain| self.root.join(model_name(saved, is_plain)));
        self.ledger.rename(&from, &to)
    }

    /// The folder of its experiment file. Where that is not known, it is the current one.
    pub fn home(&self) -> PathBuf {
        self.record
            .home
            .as_ref()
            .map(|home| self.root.join(home))
            .unwrap_or_default()
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// For each trained agent, the job whose model has the plain name.
    pub fn first_models(&self) -> &BTreeMap<String, JobId> {
        &self.record.first_models
    }

    /// Relative to the folder.
    pub fn model_name(&self, saved: &Saved) -> String {
        model_name(
            saved,
            self.first_models().get(&saved.name) == Some(&saved.job),
        )
    }

    pub fn model(&self, saved: &Saved) -> PathBuf {
        self.root.join(self.model_name(saved))
    }
}

fn model_name(saved: &Saved, is_plain: bool) -> String {
    let mut name = file_name(&saved.name);
    if !saved.is_final {
        name += &format!("@{}", saved.step);
    }
    if !is_plain {
        name += &format!(".{}", saved.job);
    }
    format!("models/{name}.safetensors")
}
