//! Several run folders in one report.

use super::config::{Manifest, Variant, get};
use super::layout::INDEX;
use super::migrate;
use super::options::ReportOptions;
use super::publish::{Finished, finish, presentation};
use super::results::{Outcomes, results, write_csv, write_results};
use super::run::{Folder, stranger_in};
use crate::chart::{ChartSpec, Presentation, Repetition, Report};
use crate::measure::table::{Outline, RUN, Results};
use crate::support::files::Ledger;
use crate::support::limits::{self, check_count};
use crate::support::settings::{as_text, to_json, word_of};
use crate::support::text::{is_formula, listed};
use crate::support::{Result, refuse, with_threads};
use indexmap::{IndexMap, IndexSet};
use serde_json::json;
use std::path::Path;

struct Run {
    name: String,
    folder: String,
    manifest: Manifest,
}

/// Charts several run folders together in `out`, with `run` as a further dimension. They are only read.
pub fn compare(
    folders: &[impl AsRef<Path>],
    out: impl AsRef<Path>,
    options: &ReportOptions,
) -> Result<Finished> {
    let folders: Vec<&Path> = folders.iter().map(AsRef::as_ref).collect();
    let out = out.as_ref();
    check_count("run folders", folders.len() as u64, limits::COMPARED_RUNS)?;
    migrate::adopt_joint_report(out)?;
    let is_foreign = || stranger_in(out).is_some() && !Ledger::of(out).is_own(&out.join(INDEX));
    if out.is_file() || Folder::is_at(out) || is_foreign() {
        let out = out.display();
        refuse!("{out} holds other work; use --out to name a new folder");
    }
    with_threads(None, || {
        let (runs, results) = read(&folders)?;
        let report = draw(&runs, &results, out, options)?;
        let row = |run: &Run| {
            let config = &run.manifest.config;
            json!({ RUN: run.name, "folder": run.folder, "cards": config.setup.rules.cards, "repeats": config.repeats })
        };
        let header = [RUN, "folder", "cards", "repeats"];
        write_csv(out, INDEX, &header, runs.iter().map(row))?;
        if report.missing.is_empty() {
            write_results(&results, out)?;
        }
        let name = out.file_name().unwrap_or_default().to_string_lossy();
        finish(out, &name, results, report, options)
    })
}

fn read(folders: &[&Path]) -> Result<(Vec<Run>, Results)> {
    let (mut runs, mut tables) = (Vec::new(), Vec::new());
    for (&root, name) in folders.iter().zip(names(folders)?) {
        let (folder, plan) = Folder::open(root)?;
        tables.push(results(&Outcomes::audited(&plan, &folder)?)?);
        runs.push(Run {
            name,
            folder: as_cell(root),
            manifest: plan.manifest,
        });
    }
    let sweeps = runs.iter().map(|run| &run.manifest.config.sweep);
    let swept: IndexSet<&String> = sweeps.flat_map(IndexMap::keys).collect();
    // A run that does not sweep a key may still have a value for it.
    let values = |variant: &Variant| {
        let setup = to_json(&variant.setup);
        let entry = |&key: &&String| {
            let value = variant.values.get(key).cloned();
            let value = value.or(get(&setup, key).map(as_text));
            (key.clone(), value.unwrap_or_default())
        };
        IndexMap::from_iter(swept.iter().map(entry))
    };
    let mut all = Results::new(Outline::default());
    for (run, table) in runs.iter().zip(tables) {
        let values = run.manifest.variants.iter().map(values).collect();
        all.add_run(&run.name, table, values);
    }
    Ok((runs, all))
}

/// The folders' own names if they differ, and else their paths.
fn names(folders: &[&Path]) -> Result<IndexSet<String>> {
    let short = |folder: &&Path| as_cell(folder.file_name().map_or(folder, Path::new));
    let whole = |folder: &&Path| as_cell(folder);
    for name in [short, whole] {
        let names: IndexSet<String> = folders.iter().map(name).collect();
        if names.len() == folders.len() {
            return Ok(names);
        }
    }
    refuse!("a run folder is named twice; keep one")
}

/// The same path, in a spelling that no spreadsheet takes for a formula.
fn as_cell(path: &Path) -> String {
    match path.to_string_lossy() {
        text if is_formula(&text) => format!("./{text}"),
        text => text.into(),
    }
}

fn draw(runs: &[Run], results: &Results, out: &Path, options: &ReportOptions) -> Result<Report> {
    let configs = runs.iter().map(|run| &run.manifest.config);
    let mut charts = IndexMap::<String, ChartSpec>::new();
    if configs.clone().all(|config| !config.chart.is_empty()) {
        for spec in configs.clone().flat_map(|config| &config.chart) {
            charts.entry(spec.name()).or_insert(spec.clone());
        }
    }
    let titles: IndexSet<&str> = runs.iter().map(|run| run.manifest.title()).collect();
    let (out, theme) = (out.to_string_lossy(), options.theme.as_ref().map(word_of));
    let mut command = vec!["juniper", "report"];
    command.extend(runs.iter().map(|run| run.folder.as_str()));
    command.extend(["--out", &out]);
    if let Some(language) = options.language {
        command.extend(["--language", language.code()]);
    }
    command.extend(theme.iter().flat_map(|theme| ["--theme", theme]));
    let mut presentation = Presentation {
        charts: charts.into_values().collect(),
        labels: configs.flat_map(|config| config.labels.clone()).collect(),
        repetition: Repetition {
            version: env!("CARGO_PKG_VERSION").into(),
            command: shell_words::join(command),
            ..Repetition::default()
        },
        ..presentation(&runs[0].manifest, options)
    };
    if titles.len() > 1 {
        presentation.title = listed(runs.iter().map(|run| &run.name));
        presentation.source.clear();
    }
    Report::new(results, &presentation)
}
