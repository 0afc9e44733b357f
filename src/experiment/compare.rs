//! Several run folders in one report.

use super::config::{Manifest, Variant, get};
use super::migrate;
use super::options::ReportOptions;
use super::publish::{Finished, presentation};
use super::results::{Outcomes, results, write_csv, write_results};
use super::run::{Folder, stranger_in};
use super::site::{INDEX, Site};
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
    let (folders, out): (Vec<&Path>, _) =
        (folders.iter().map(AsRef::as_ref).collect(), out.as_ref());
    check_count("run folders", folders.len() as u64, limits::COMPARED_RUNS)?;
    migrate::adopt_joint_report(out)?;
    let ledger = Ledger::of(out);
    if out.is_file()
        || Folder::is_at(out)
        || (stranger_in(out).is_some() && !ledger.is_own(&out.join(INDEX)))
    {
        refuse!(
            "{} holds other work; use --out to name a new folder",
            out.display()
        );
    }
    with_threads(None, || {
        let (runs, results) = read(&folders)?;
        let mut report = draw(&runs, &results, out, options)?;
        let row = |run: &Run| {
            let (rules, repeats) = (
                &run.manifest.config.setup.rules,
                run.manifest.config.repeats,
            );
            json!({ RUN: run.name, "folder": run.folder, "cards": rules.cards, "repeats": repeats })
        };
        write_csv(
            &ledger,
            &out.join(INDEX),
            &[RUN, "folder", "cards", "repeats"],
            runs.iter().map(row),
        )?;
        if report.missing.is_empty() {
            write_results(&results, out)?;
        }
        let name = out.file_name().unwrap_or_default().to_string_lossy();
        Site::new(out).save(
            &mut report,
            options.plots.as_deref().map(|plots| (plots, &*name)),
        )?;
        let folder = out.into();
        Ok(Finished {
            folder,
            results,
            report,
        })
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
    let swept: IndexSet<&String> = runs
        .iter()
        .flat_map(|run| run.manifest.config.sweep.keys())
        .collect();
    // A run that does not sweep a key may still have a value for it.
    let values = |variant: &Variant| {
        let setup = to_json(&variant.setup);
        let value = |key: &String| {
            variant
                .values
                .get(key)
                .cloned()
                .or(get(&setup, key).map(as_text))
        };
        let values = swept
            .iter()
            .map(|&key| (key.clone(), value(key).unwrap_or_default()));
        IndexMap::from_iter(values)
    };
    let mut all = Results::new(Outline::default());
    for (run, table) in runs.iter().zip(tables) {
        all.add_run(
            &run.name,
            table,
            run.manifest.variants.iter().map(values).collect(),
        );
    }
    Ok((runs, all))
}

/// The folders' own names if they differ, and else their paths.
fn names(folders: &[&Path]) -> Result<IndexSet<String>> {
    let short = |folder: &&Path| as_cell(folder.file_name().map_or(folder, Path::new));
    let whole = |folder: &&Path| as_cell(folder);
    let choices: [IndexSet<String>; 2] = [
        folders.iter().map(short).collect(),
        folders.iter().map(whole).collect(),
    ];
    match choices
        .into_iter()
        .find(|names| names.len() == folders.len())
    {
        Some(names) => Ok(names),
        None => refuse!("a run folder is named twice; keep one"),
    }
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
    let title = match titles.len() {
        1 => titles[0].into(),
        _ => listed(runs.iter().map(|run| &run.name)),
    };
    let mut command = vec!["juniper", "report"];
    let out = out.to_string_lossy();
    command.extend(
        runs.iter()
            .map(|run| run.folder.as_str())
            .chain(["--out", &out]),
    );
    let theme = options.theme.map(|theme| word_of(&theme));
    command.extend(
        options
            .language
            .into_iter()
            .flat_map(|language| ["--language", language.code()]),
    );
    command.extend(theme.iter().flat_map(|theme| ["--theme", theme]));
    let first = presentation(&runs[0].manifest, options);
    let presentation = Presentation {
        source: if titles.len() == 1 {
            first.source.clone()
        } else {
            String::new()
        },
        title,
        charts: charts.into_values().collect(),
        labels: configs.flat_map(|config| config.labels.clone()).collect(),
        repetition: Repetition {
            version: env!("CARGO_PKG_VERSION").into(),
            command: shell_words::join(command),
            ..Repetition::default()
        },
        ..first
    };
    Report::new(results, &presentation)
}
