//! From a run folder's jobs to its result files, charts and report.html.

use super::config::Manifest;
use super::options::ReportOptions;
use super::plan::Plan;
use super::repetition::repetition;
use super::results::{Outcomes, results, write_files};
use super::run::Folder;
use super::site::{INDEX, Site};
use crate::chart::draw::Font;
use crate::chart::{Presentation, Report};
use crate::measure::table::Results;
use crate::support::{Result, meanwhile, refuse, with_threads};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const REPLACE_AFTER: Duration = Duration::from_secs(1);
const REFRESH_EVERY: Duration = Duration::from_secs(10);
/// A large report is refreshed more rarely, so that it takes at most this part of one thread.
const REFRESH_PART: u32 = 20;

/// The results of an experiment. All of it is also saved in its folder.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finished {
    /// The run folder.
    pub folder: PathBuf,
    /// The numbers.
    pub results: Results,
    /// The tables, charts and page.
    pub report: Report,
}

/// Merges the jobs of a run folder, and redraws its charts and report.
///
/// For a run that is stopped or under way, it gives the results so far, and names the [missing](Report::missing) jobs.
pub fn report(folder: impl AsRef<Path>, options: &ReportOptions) -> Result<Finished> {
    let root = folder.as_ref();
    if !Folder::is_at(root) && root.join(INDEX).exists() {
        refuse!(
            "{} is a joint report; name the runs in its {INDEX}, and give it as --out",
            root.display()
        );
    }
    let _turn = Folder::wait_for_turn(root)?;
    let (folder, plan) = Folder::open(root)?;
    with_threads(None, || save(&Outcomes::audited(&plan, &folder)?, options))
}

/// At the end of a run.
pub fn publish(plan: &Plan, folder: &Folder, plots: Option<&Path>) -> Result<Finished> {
    let _turn = Folder::wait_for_turn(folder.root())?;
    save(
        &Outcomes::trusted(plan, folder),
        &ReportOptions::with_plots(plots),
    )
}

/// Does `work`, and meanwhile keeps the report up to date.
///
/// A report of an earlier run must not pass for this one's, so it is replaced early, and also after an error.
pub fn refreshing<T>(plan: &Plan, folder: &Folder, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let site = Site::new(folder.root());
    // Whatever is wrong will come up again when the run reports.
    let refresh = |is_live| drop(with_threads(Some(1), || save_so_far(plan, folder, is_live)));
    let mut seen = site.written();
    let first = if seen.is_some() {
        REPLACE_AFTER
    } else {
        REFRESH_EVERY
    };
    let tick = || {
        let clock = Instant::now();
        // If the page has changed, another shard is seeing to it.
        if site.written() == seen {
            refresh(true);
        }
        seen = site.written();
        REFRESH_EVERY.max(clock.elapsed() * REFRESH_PART)
    };
    let result = meanwhile(first, tick, work);
    if result.is_err() && site.written().is_some() {
        refresh(false);
    }
    result
}

fn save_so_far(plan: &Plan, folder: &Folder, is_live: bool) -> Result<()> {
    let _turn = Folder::wait_for_turn(folder.root())?;
    let outcomes = Outcomes::trusted(plan, folder);
    if !outcomes.is_complete() && folder.jobs.exists() {
        let mut report = draw(
            &plan.manifest,
            &results(&outcomes)?,
            &ReportOptions::default(),
            is_live,
        )?;
        Site::new(folder.root()).save(&mut report, None)?;
    }
    Ok(())
}

fn save(outcomes: &Outcomes<'_>, options: &ReportOptions) -> Result<Finished> {
    let (folder, results) = (outcomes.folder, results(outcomes)?);
    let manifest = &outcomes.plan.manifest;
    write_files(outcomes, &results)?;
    let mut report = draw(manifest, &results, options, false)?;
    let copies = options
        .plots
        .as_deref()
        .map(|plots| (plots, manifest.name.as_str()));
    Site::new(folder.root()).save(&mut report, copies)?;
    Ok(Finished {
        folder: folder.root().into(),
        results,
        report,
    })
}

fn draw(
    manifest: &Manifest,
    results: &Results,
    options: &ReportOptions,
    is_live: bool,
) -> Result<Report> {
    let presentation = Presentation {
        is_live,
        ..presentation(manifest, options)
    };
    Report::new(results, &presentation)
}

pub fn presentation(manifest: &Manifest, options: &ReportOptions) -> Presentation {
    let config = &manifest.config;
    // If the font has gone, the characters that it was for get their warning.
    let own_font = || Font::load(manifest.font.as_ref()?).ok();
    Presentation {
        title: manifest.title().into(),
        source: config.title.clone(),
        charts: config.chart.clone(),
        labels: config.labels.clone(),
        language: options.language.unwrap_or(config.language),
        theme: options.theme.unwrap_or(config.theme),
        font: options.font.clone().or_else(own_font),
        repetition: repetition(manifest),
        is_live: false,
    }
}
