//! `report`.

use super::options::{FontOption, Wording};
use super::output::{note, say, say_json, say_tables};
use super::progress_bar::watched;
use crate::experiment::{Finished, ReportOptions, compare, report};
use crate::support::text::{counted, listed_briefly};
use crate::support::{Error, Result};
use clap::Args;
use serde_json::json;
use std::path::PathBuf;

#[derive(Args)]
pub struct Report {
    /// A run folder, finished or not; or up to 24, to chart together
    #[arg(required = true, value_name = "DIR")]
    dirs: Vec<PathBuf>,
    /// The folder for the joint report
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Also write the SVG charts here, as NAME-CHART.svg
    #[arg(long, value_name = "DIR")]
    plots: Option<PathBuf>,
    /// Fail if any job is missing
    #[arg(long)]
    complete: bool,
    #[command(flatten)]
    wording: Wording,
    #[command(flatten)]
    font: FontOption,
}

impl Report {
    pub fn run(self, json: bool) -> Result<()> {
        let mut options = ReportOptions::default();
        options.plots = self.plots.clone();
        options.language = self.wording.language;
        options.theme = self.wording.theme;
        options.font = self.font.load()?;
        let finished = watched("Reporting", |_| match (&self.dirs[..], &self.out) {
            (dirs, Some(out)) => compare(dirs, out, &options),
            ([dir], None) => report(dir, &options),
            _ => Err(Error::input(
                "several runs need a folder for their joint report; add --out DIR",
            )),
        })?;
        match check_complete(&finished) {
            Err(error) if self.complete => return Err(error),
            Err(error) => note(format!("warning: {error}")),
            Ok(()) => {}
        }
        present(&finished, json)
    }
}

pub fn check_complete(Finished { folder, report, .. }: &Finished) -> Result<()> {
    if report.missing.is_empty() {
        return Ok(());
    }
    Err(Error::failed(format!(
        "{} is missing {}: {}. Unless it is still running, run the experiment again to finish",
        folder.display(),
        counted(report.missing.len() as u64, "job"),
        listed_briefly(&report.missing, 10)
    )))
}

pub fn present(finished: &Finished, json: bool) -> Result<()> {
    let Finished { folder, report, .. } = finished;
    let [page, plots, models] = ["report.html", "plots", "models"].map(|name| folder.join(name));
    report.warnings.iter().for_each(note);
    if json {
        let (folder, page) = (folder.to_string_lossy(), page.to_string_lossy());
        return say_json(&json!({
            "folder": folder, "report": page, "findings": report.findings, "tables": report.tables, "missing": report.missing,
        }));
    }
    say(&report.title)?;
    say_tables(&report.tables)?;
    say(format!(
        "\nCharts: {}\nReport: {}",
        plots.display(),
        page.display()
    ))?;
    if models.exists() {
        say(format!(
            "Models: {} (to play one: --against model:path=FILE)",
            models.display()
        ))?;
    }
    Ok(())
}
