//! `run`.

use super::news::News;
use super::options::{FontOption, Threads, Wording};
use super::output::{note, say, say_json, table, warn};
use super::report::{check_complete, present};
use crate::experiment::report;
use crate::experiment::{Experiment, JobStatus, Part, Phase, ReportOptions, RunOptions, Shard};
use crate::support::Result;
use crate::support::text::counted;
use clap::Args;
use serde_json::{Value, json};
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct ExperimentOptions {
    /// An experiment in TOML or JSON, or a run folder, to go on with its own settings
    file: PathBuf,
    /// The run folder [default: runs/NAME]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Change a key of the file, as in rules.cards=40
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// Also write the SVG charts here, as NAME-CHART.svg
    #[arg(long, value_name = "DIR")]
    plots: Option<PathBuf>,
    /// Let the file run the outside programs that it names
    #[arg(long)]
    allow_exec: bool,
    #[command(flatten)]
    wording: Wording,
    #[command(flatten)]
    font: FontOption,
}

impl ExperimentOptions {
    pub fn load(&self, relative_to: Option<&Path>) -> Result<Experiment> {
        let mut experiment = Experiment::load(&self.file)?;
        if let Some(folder) = relative_to {
            experiment = experiment.relative_to(folder);
        }
        for assignment in &self.set {
            experiment = experiment.assign(assignment)?;
        }
        let font = self
            .font
            .font
            .as_ref()
            .and_then(|path| std::path::absolute(path).ok());
        let flags = [
            (
                "language",
                self.wording.language.map(|language| json!(language)),
            ),
            ("theme", self.wording.theme.map(|theme| json!(theme))),
            ("font", font.map(|path| json!(path.to_string_lossy()))),
        ];
        for (key, value) in flags {
            if let Some(Value::String(text)) = value {
                experiment = experiment.set(key, text);
            }
        }
        warn(experiment.warnings()?);
        Ok(experiment)
    }

    pub fn run_options(&self) -> RunOptions {
        let mut options = RunOptions::default();
        options.out = self.out.clone();
        options.plots = self.plots.clone();
        options.allow_exec = self.allow_exec;
        options
    }
}

#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    experiment: ExperimentOptions,
    /// Check the file and show the jobs, without running any
    #[arg(long)]
    dry_run: bool,
    /// Run only this stage; train comes before play
    #[arg(long, value_parser = ["train", "play"])]
    stage: Option<String>,
    /// Run share I of N, from 1; `juniper report` then merges
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Do this agent's jobs again, whatever the folder holds
    #[arg(long, value_name = "NAME")]
    redo: Vec<String>,
    /// Take the paths in the file from this folder, and not from its own
    #[arg(long, value_name = "DIR")]
    relative_to: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

impl Run {
    pub fn how_to_resume(&self) -> &'static str {
        if self.redo.is_empty() {
            "; run the same command to resume"
        } else {
            "; run it without --redo to resume"
        }
    }

    pub fn run(self, json: bool) -> Result<()> {
        let experiment = self.experiment.load(self.relative_to.as_deref())?;
        let mut options = self.experiment.run_options();
        options.redo = self.redo;
        options.threads = self.threads.threads;
        let phase = self.stage.map(|stage| {
            if stage == "train" {
                Phase::Train
            } else {
                Phase::Play
            }
        });
        let (part, folder) = (
            Part {
                phase,
                shard: self.shard,
            },
            experiment.folder(&options),
        );
        if self.dry_run {
            return list_jobs(&experiment.jobs(part, &options)?, &folder, json);
        }
        let mut news = News::default();
        let observer = |event| news.show(event);
        if part == Part::default() {
            return present(&experiment.run(&options, observer)?, json);
        }
        let ran = experiment.run_part(part, &options, observer)?;
        if part.shard.is_none() && part.phase == Some(Phase::Play) {
            let mut drawing = ReportOptions::default();
            drawing.plots = options.plots;
            let finished = report(&folder, &drawing)?;
            check_complete(&finished)?;
            return present(&finished, json);
        }
        let folder = folder.to_string_lossy();
        note(format!(
            "When every job is done, merge them with: juniper report {}",
            shell_words::quote(&folder)
        ));
        if json {
            say_json(&json!({ "folder": folder, "jobs_run": ran }))?;
        }
        Ok(())
    }
}

fn list_jobs(jobs: &[JobStatus], folder: &Path, json: bool) -> Result<()> {
    if json {
        return say_json(&json!({ "jobs": jobs }));
    }
    let row = |status: &JobStatus| {
        let state = if status.done { "done" } else { "to do" };
        [status.id.to_string(), status.to_string(), state.into()]
    };
    say(table(["Job", "Work", "State"], jobs.iter().map(row)))?;
    let left = jobs.iter().filter(|status| !status.done).count();
    say(format!(
        "{}, {left} to do, in {}",
        counted(jobs.len() as u64, "job"),
        folder.display()
    ))
}
