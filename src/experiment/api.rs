//! An experiment as a program handles it.

use super::config::{Manifest, Override, idle_warnings};
use super::options::{Part, RunOptions};
use super::plan::{Job, JobStatus, Plan, statuses};
use super::publish::{Finished, publish, refreshing};
use super::results::{expected_rows, outline};
use super::run::{Access, Applicant, Cast, Event, Finding, Folder, OwnAgents, audit, run_jobs};
use super::slurm::{Slurm, Submission};
use super::templates::Template;
use crate::agent::Agent;
use crate::error::{Error, Result, refuse};
use crate::files;
use crate::limits::{self, check_count};
use crate::report::check_charts;
use crate::settings::{parse_json, parse_toml};
use crate::text::{quoted, suggestion, with_line_feeds};
use crate::threads::with_threads;
use indexmap::IndexSet;
use serde_json::Value;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// An experiment file, with any keys overridden and agents added. docs/experiments.md describes the file.
///
/// Its keys are checked when it is run or its jobs are listed, before any work.
#[derive(Clone)]
pub struct Experiment {
    text: String,
    path: PathBuf,
    /// Whether another process would find the same text at that path.
    is_file: bool,
    overrides: Vec<Override>,
    own_agents: OwnAgents,
}

impl Experiment {
    /// Reads a file in TOML or JSON.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let text = files::read_text(path.as_ref(), limits::EXPERIMENT_BYTES)?;
        Ok(Self {
            is_file: true,
            ..Self::from_text(path, &text)
        })
    }

    /// Takes text as if it were the file at `path`, which names the run, and to which the paths in it are relative.
    pub fn from_text(path: impl AsRef<Path>, text: &str) -> Self {
        Self {
            text: with_line_feeds(text.trim_start_matches('\u{feff}')),
            path: path.as_ref().into(),
            is_file: false,
            overrides: Vec::new(),
            own_agents: Vec::new(),
        }
    }

    /// One of the shipped experiments, such as `quickstart`.
    pub fn template(name: &str) -> Result<Self> {
        let template = Template::named(name)?;
        Ok(Self::from_text(template.file_name(), template.text))
    }

    /// Overrides a dotted key, as `--set KEY=VALUE` does. The value is read as TOML if it can be, and else as text.
    #[must_use]
    pub fn set(mut self, key: &str, value: impl Display) -> Self {
        self.overrides.push(Override {
            key: key.into(),
            value: value.to_string(),
        });
        self
    }

    /// Makes the paths in it relative to this folder, and not to its own.
    #[must_use]
    pub fn relative_to(mut self, folder: impl AsRef<Path>) -> Self {
        self.path = folder
            .as_ref()
            .join(self.path.file_name().unwrap_or_default());
        self.is_file = false;
        self
    }

    /// Adds an agent, which takes part like one under `[agents]`.
    ///
    /// The lab cannot tell whether its code has changed, so each run does the jobs that depend on it again.
    /// A model that trains against it has [unknown](crate::Assistance::Unknown) assistance.
    #[must_use]
    pub fn agent(mut self, name: &str, agent: impl Agent + 'static) -> Self {
        self.own_agents.push((name.into(), Arc::new(agent)));
        self
    }

    /// Does every job that the folder does not hold yet, and writes the results, charts and report.
    ///
    /// Meanwhile it keeps report.html up to date with the results so far.
    pub fn run(
        &self,
        options: &RunOptions,
        mut observer: impl FnMut(Event) + Send,
    ) -> Result<Finished> {
        let plan = self.plan_to_run(options)?;
        with_threads(options.threads, || {
            let (folder, _) = self.do_jobs(&plan, Part::default(), options, &mut observer)?;
            publish(&plan, &folder, options.plots.as_deref())
        })
    }

    /// Does some of the jobs, and returns how many were left to do. [`report`](crate::report()) merges the parts.
    pub fn run_part(
        &self,
        part: Part,
        options: &RunOptions,
        mut observer: impl FnMut(Event) + Send,
    ) -> Result<usize> {
        let plan = self.plan_to_run(options)?;
        if part.shard.is_some() {
            check_no_redo(options)?;
        }
        with_threads(options.threads, || {
            Ok(self.do_jobs(&plan, part, options, &mut observer)?.1)
        })
    }

    /// Checks the experiment and lists its jobs. It writes nothing.
    pub fn jobs(&self, part: Part, options: &RunOptions) -> Result<Vec<JobStatus>> {
        let plan = self.plan()?;
        let applicant = applicant(&plan, options)?;
        let (folder, statuses) = (
            Folder::inspect(&self.folder(options), applicant)?,
            statuses(&plan),
        );
        let status = |id| {
            let job = &plan.jobs[&id];
            let is_redone = job.depends_on_own_code() || applicant.redoes(job);
            JobStatus {
                done: !is_redone && audit(&folder, id, job) == Ok(Finding::Sound),
                ..statuses[&id].clone()
            }
        };
        Ok(part.jobs(&plan).into_iter().map(status).collect())
    }

    /// A sentence for each key that is set or swept to no effect, such as `c` with `selection = "gumbel"`.
    pub fn warnings(&self) -> Result<Vec<String>> {
        let warnings = || idle_warnings(self.parse()?, &self.overrides, &self.own_names());
        warnings().map_err(|error| error.at(self.path.display()))
    }

    /// The run folder under these options.
    pub fn folder(&self, options: &RunOptions) -> PathBuf {
        let default = || Path::new("runs").join(self.path.file_stem().unwrap_or_default());
        options.out.clone().unwrap_or_else(default)
    }

    /// A shell script that submits the experiment to Slurm.
    pub fn slurm_script(&self, slurm: &Slurm, options: &RunOptions) -> Result<String> {
        check_count("shards", slurm.shards, limits::SHARDS)?;
        if !self.is_file || !self.own_agents.is_empty() {
            refuse!(
                "a script can run only a file; load the experiment from one, and name your agents in it with exec"
            );
        }
        let (plan, out) = (&self.plan_to_run(options)?, &self.folder(options));
        check_no_redo(options)?;
        Folder::inspect(out, applicant(plan, options)?)?;
        slurm.script(&Submission {
            plan,
            file: &self.path,
            overrides: &self.overrides,
            out,
            options,
        })
    }

    pub(super) fn plan(&self) -> Result<Plan> {
        let plan = || {
            let (raw, own) = (self.parse()?, self.own_names());
            let plan = Plan::new(Manifest {
                source: Some(self.text.clone()),
                ..Manifest::new(raw, &self.path, &self.overrides, &own)?
            })?;
            check_charts(&plan.manifest.config.chart, &outline(&plan), |metric| {
                expected_rows(&plan, metric)
            })?;
            Ok(plan)
        };
        plan().map_err(|error: Error| error.at(self.path.display()))
    }

    fn parse(&self) -> Result<Value> {
        check_count(
            "bytes",
            self.text.len().max(1) as u64,
            limits::EXPERIMENT_BYTES,
        )?;
        if self.text.trim_start().starts_with('{') {
            parse_json(&self.text)
        } else {
            parse_toml(&self.text)
        }
    }

    fn own_names(&self) -> Vec<String> {
        self.own_agents
            .iter()
            .map(|(name, _)| name.clone())
            .collect()
    }

    fn plan_to_run(&self, options: &RunOptions) -> Result<Plan> {
        let plan = self.plan()?;
        let program = plan
            .players()
            .find_map(|player| player.spec.needs().program);
        if let Some(exec) = program.filter(|_| !options.allow_exec) {
            refuse!(
                "{} would run the program {}; if you trust it, add --allow-exec",
                self.path.display(),
                quoted(&exec.command.join(" "))
            );
        }
        Ok(plan)
    }

    /// Returns the folder, still held, and how many jobs were left to do.
    fn do_jobs(
        &self,
        plan: &Plan,
        part: Part,
        options: &RunOptions,
        observer: &mut (dyn FnMut(Event) + Send),
    ) -> Result<(Folder, usize)> {
        let access = match part.shard {
            Some(_) => Access::Shared,
            None => Access::Exclusive,
        };
        let (applicant, home) = (applicant(plan, options)?, self.path.with_file_name(""));
        let folder = Folder::claim(&self.folder(options), applicant, access)?;
        let cast = Cast::new(&home, &self.own_agents, &options.stop);
        let run = || run_jobs(applicant, &part.jobs(plan), &folder, &cast, observer);
        let ran = refreshing(plan, &folder, run)?;
        Ok((folder, ran))
    }
}

fn applicant<'a>(plan: &'a Plan, options: &'a RunOptions) -> Result<Applicant<'a>> {
    let names: IndexSet<&String> = plan.jobs.values().flat_map(Job::names).collect();
    if let Some(name) = options.redo.iter().find(|name| !names.contains(name)) {
        refuse!(
            "--redo: no job has an agent {}; {}",
            quoted(name),
            suggestion(name, names)
        );
    }
    let redo = &options.redo;
    Ok(Applicant { plan, redo })
}

fn check_no_redo(options: &RunOptions) -> Result<()> {
    if !options.redo.is_empty() {
        refuse!("--redo would make each shard undo the others' work; run it without shards");
    }
    Ok(())
}
