//! `run`, `report`, `slurm` and `init`.

use super::options::Threads;
use super::output::{note, say, say_json, say_tables, table};
use crate::agent::Spec;
use crate::error::{Error, Result, refuse};
use crate::experiment::{
    Access, Folder, Manifest, Plan, Shard, Stage, Submission, TEMPLATES, Work, publish, run_jobs, share,
};
use crate::limits::{self, check_count};
use crate::text::{counted, folded, parse_count, quoted, suggestion};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// The progress bar's steps for each job.
const TICKS: f64 = 1000.0;

#[derive(Args)]
struct Experiment {
    /// An experiment in TOML or JSON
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
}

impl Experiment {
    /// Checks everything, and writes nothing.
    fn plan(&self, will_run: bool) -> Result<(Plan, Folder)> {
        let in_file = |error: Error| error.at(self.file.display());
        let text = crate::files::read_text(&self.file, limits::EXPERIMENT_BYTES)?;
        let mut plan = Manifest::from_experiment(&text, &self.file, &self.set).and_then(Plan::new).map_err(in_file)?;
        plan.check_charts().map_err(in_file)?;
        let outside = plan
            .players()
            .find_map(|player| if let Spec::Exec(exec) = &player.spec { Some(exec.command.join(" ")) } else { None });
        if let Some(command) = outside.filter(|_| will_run && !self.allow_exec) {
            refuse!(
                "{} would run the program {}; if you trust it, add --allow-exec",
                self.file.display(),
                quoted(&command)
            );
        }
        let root = self.out.clone().unwrap_or_else(|| Path::new("runs").join(&plan.manifest.name));
        let folder = Folder::inspect(&root, &mut plan.manifest)?;
        Ok((plan, folder))
    }
}

#[derive(Args)]
pub struct Run {
    #[command(flatten)]
    experiment: Experiment,
    /// Check the file and show the jobs, without running any
    #[arg(long)]
    dry_run: bool,
    /// Run only this stage; train comes before play
    #[arg(long, value_parser = ["train", "play"])]
    stage: Option<String>,
    /// Run share I of N, from 1; `juniper report` then merges
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<Shard>,
    #[command(flatten)]
    threads: Threads,
}

fn shard(text: &str) -> std::result::Result<Shard, String> {
    match text.split_once('/').map(|(index, count)| (index.trim().parse(), count.trim().parse())) {
        Some((Ok(index), Ok(count))) if (1..=count).contains(&index) && count as u64 <= limits::SHARDS => {
            Ok(Shard { index, count })
        }
        _ => Err(format!("expected I/N with I from 1 to N, and N within the limit of {}", limits::SHARDS)),
    }
}

impl Run {
    pub fn run(self, json: bool) -> Result<()> {
        let (mut plan, folder) = self.experiment.plan(!self.dry_run)?;
        let stages: Vec<Stage> = [("train", Stage::Train), ("play", Stage::Play)]
            .into_iter()
            .filter_map(|(name, stage)| self.stage.as_ref().is_none_or(|chosen| chosen == name).then_some(stage))
            .collect();
        if self.dry_run {
            let ids = stages.iter().flat_map(|&stage| share(&plan, stage, self.shard));
            let jobs: Vec<_> = ids.map(|id| (id, plan.jobs[id].describe(), folder.is_done(id))).collect();
            if json {
                return say_json(
                    &json!({ "jobs": jobs.iter().map(|(id, what, done)| json!({ "id": id, "job": what, "done": done })).collect::<Vec<_>>() }),
                );
            }
            say(table(
                ["Job", "Work", "State"],
                jobs.iter().map(|(id, what, done)| {
                    [id.to_string(), what.clone(), if *done { "done" } else { "to do" }.into()]
                }),
            ))?;
            return say(format!(
                "{}, {} to do, in {}",
                counted(jobs.len() as u64, "job"),
                jobs.iter().filter(|job| !job.2).count(),
                folder.root().display()
            ));
        }
        self.threads.start()?;
        let folder = Folder::claim(
            folder.root(),
            &mut plan.manifest,
            if self.shard.is_some() { Access::Shared } else { Access::Exclusive },
        )?;
        let is_outside =
            |id: &&String| plan.jobs[*id].players().iter().any(|player| matches!(player.spec, Spec::Exec(_)));
        if plan.jobs.keys().filter(is_outside).any(|id| folder.is_done(id)) {
            note("Reusing saved results of an outside program. If it has changed, use --out for a new folder.");
        }
        let mut ran = 0;
        for &stage in &stages {
            let ids: Vec<&str> = share(&plan, stage, self.shard).into_iter().filter(|id| !folder.is_done(id)).collect();
            let progress = Progress::new(stage, ids.len());
            let result = run_jobs(
                &ids,
                &Work {
                    plan: &plan,
                    folder: &folder,
                    home: &self.experiment.file.with_file_name(""),
                    progress: &|jobs| progress.advance(jobs),
                },
            );
            progress.bar.finish_and_clear();
            result?;
            ran += ids.len();
        }
        note(format!("Ran {} of {}.", ran, counted(plan.jobs.len() as u64, "job")));
        if self.shard.is_some() || !stages.contains(&Stage::Play) {
            note(format!(
                "When every job is done, merge them with: juniper report {}",
                shell_words::quote(&folder.root().to_string_lossy())
            ));
            return if json {
                say_json(&json!({ "folder": folder.root().to_string_lossy(), "jobs_run": ran }))
            } else {
                Ok(())
            };
        }
        present(&plan, &folder, self.experiment.plots.as_deref(), json)
    }
}

/// A bar on a terminal, and a line now and then in a log.
struct Progress {
    bar: ProgressBar,
    /// The jobs done, and when that was last logged.
    state: Mutex<(f64, Instant)>,
}

impl Progress {
    fn new(stage: Stage, jobs: usize) -> Self {
        let style =
            ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left").expect("the template is valid");
        let message =
            format!("{} ({})", if stage == Stage::Train { "Training" } else { "Playing" }, counted(jobs as u64, "job"));
        Self {
            bar: ProgressBar::new(jobs as u64 * TICKS as u64).with_style(style).with_message(message),
            state: Mutex::new((0.0, Instant::now())),
        }
    }

    fn advance(&self, jobs: f64) {
        let Ok(mut state) = self.state.lock() else { return };
        state.0 += jobs;
        self.bar.set_position((state.0 * TICKS) as u64);
        if self.bar.is_hidden() && state.1.elapsed() > Duration::from_secs(10) {
            let percent = 100 * self.bar.position() / self.bar.length().unwrap_or(1).max(1);
            note(format!("{}: {percent}%, {:#} left", self.bar.message(), indicatif::HumanDuration(self.bar.eta())));
            state.1 = Instant::now();
        }
    }
}

fn present(plan: &Plan, folder: &Folder, plots: Option<&Path>, json: bool) -> Result<()> {
    let (tables, report) = (publish(plan, folder, plots)?, folder.root().join("report.html"));
    if json {
        return say_json(
            &json!({ "folder": folder.root().to_string_lossy(), "report": report.to_string_lossy(), "tables": tables }),
        );
    }
    say(&plan.manifest.config.title)?;
    say_tables(&tables)?;
    say(format!("\nCharts: {}\nReport: {}", folder.root().join("plots").display(), report.display()))
}

#[derive(Args)]
pub struct Report {
    /// A run folder
    dir: PathBuf,
    /// Also write the SVG charts here, as NAME-CHART.svg
    #[arg(long, value_name = "DIR")]
    plots: Option<PathBuf>,
}

impl Report {
    pub fn run(self, json: bool) -> Result<()> {
        let (folder, manifest) = Folder::reopen(&self.dir)?;
        present(&Plan::new(manifest)?, &folder, self.plots.as_deref(), json)
    }
}

#[derive(Args)]
pub struct Slurm {
    #[command(flatten)]
    experiment: Experiment,
    /// Tasks in each job array
    #[arg(long, value_name = "N", value_parser = parse_count::<u32>)]
    shards: u32,
    /// The time limit of each task
    #[arg(long)]
    time: Option<String>,
    /// The partition to submit to
    #[arg(long)]
    partition: Option<String>,
    /// Any other options for sbatch
    #[arg(last = true)]
    sbatch: Vec<String>,
}

impl Slurm {
    pub fn run(self) -> Result<()> {
        check_count("shards", self.shards, limits::SHARDS)?;
        let (experiment, (plan, folder)) = (&self.experiment, self.experiment.plan(true)?);
        let absolute = |path: &Path| {
            let text = std::path::absolute(path).ok().and_then(|path| path.into_os_string().into_string().ok());
            text.ok_or_else(|| {
                Error::input(format!("{} cannot be written in a script; use a path in UTF-8", path.display()))
            })
        };
        let (out, program) =
            (absolute(folder.root())?, std::env::current_exe().map_err(|cause| Error::failed(cause.to_string()))?);
        let mut run = vec!["run".into(), absolute(&experiment.file)?, format!("--out={out}")];
        run.extend(
            experiment
                .set
                .iter()
                .map(|set| format!("--set={set}"))
                .chain(experiment.allow_exec.then(|| "--allow-exec".into())),
        );
        let plots = experiment.plots.as_deref().map(absolute).transpose()?.map(|plots| format!("--plots={plots}"));
        let named = [("time", &self.time), ("partition", &self.partition)]
            .into_iter()
            .filter_map(|(name, value)| Some(format!("--{name}={}", value.as_ref()?)));
        let (report, sbatch_options) =
            (["report".into(), out].into_iter().chain(plots).collect(), named.chain(self.sbatch.clone()).collect());
        say(Submission { program: absolute(&program)?, run, report, shards: self.shards, sbatch_options }
            .script(&plan)
            .trim_end())
    }
}

#[derive(Args)]
pub struct Init {
    /// quickstart, heuristics, search-budget, q-learning, alphazero-100, transfer, alphazero-1000, gumbel-vs-puct or tournament
    #[arg(default_value = "quickstart")]
    template: String,
}

impl Init {
    pub fn run(self, json: bool) -> Result<()> {
        let wanted = folded(self.template.trim_end_matches(".toml"));
        let Some((name, text)) = TEMPLATES.iter().find(|(name, _)| folded(name) == wanted) else {
            refuse!(
                "there is no template {}; {}",
                quoted(&self.template),
                suggestion(&wanted, TEMPLATES.map(|(name, _)| name))
            );
        };
        let file = format!("{name}.toml");
        if Path::new(&file).symlink_metadata().is_ok() {
            refuse!("{file} is already here, and was left alone; rename it to get a fresh copy");
        }
        crate::files::write(Path::new(&file), text)?;
        if json {
            say_json(&json!({ "file": file }))
        } else {
            say(format!("Wrote {file}. Run it with: juniper run {file}"))
        }
    }
}
