//! Run folders of formats 1 and 2, and joint reports of the same versions.

use super::names::name;
use crate::experiment::config::Manifest;
use crate::experiment::plan::Plan;
use crate::learn::model::migrate::network;
use crate::support::files::{Ledger, unwritable};
use crate::support::{Error, Result};
use serde_json::{Map, Value, json};
use std::fs;
use std::path::{Path, PathBuf};

/// Where copies go of the files that may have been edited.
const EARLIER: &str = "earlier";
const RESULTS: &str =
    "results.csv summary.csv timings.csv models.csv runs.csv games.jsonl report.html";

/// The plan of an older manifest. Its file is left as it is.
pub fn plan(stored: &Value) -> Option<Result<Plan>> {
    (stored["format"].as_u64() < Some(3)).then(|| {
        let manifest = manifest(stored.clone())?;
        Plan::named_by(manifest, &|place| Ok(name(place, stored)))
    })
}

fn manifest(mut raw: Value) -> Result<Manifest> {
    each_table(&mut raw, &mut |table| network(table));
    let has_source = raw["source"].is_string();
    if let Some(keys) = raw.as_object_mut() {
        keys.retain(|_, value| !value.is_null());
        keys.entry("programs").or_insert(json!({}));
        keys.entry("source").or_insert(json!(""));
    }
    let mut manifest: Manifest =
        serde_json::from_value(raw).map_err(|cause| Error::input(cause.to_string()))?;
    // Format 1 had no limit on titles and snapshots.
    let unlimited =
        |keys: &mut Map<_, _>| keys.retain(|key, _| key != "maxItems" && key != "maxLength");
    manifest.check(|schema| {
        each_table(schema, &mut |table| {
            table.as_object_mut().map_or((), unlimited)
        })
    })?;
    if !has_source {
        manifest.source = manifest.spelled_out();
        manifest.command =
            shell_words::join(["juniper", "run", &format!("{}.json", manifest.name)]);
    }
    Ok(manifest)
}

fn each_table(value: &mut Value, change: &mut dyn FnMut(&mut Value)) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| each_table(item, change)),
        Value::Object(keys) => {
            keys.values_mut()
                .for_each(|inner| each_table(inner, change));
            change(value);
        }
        _ => {}
    }
}

/// Starts the ledger of a folder that has none, with its results and these models, which are known to be its own.
///
/// Nothing says whether its results were edited, so they are first copied. A chart is its own if its page shows it.
pub fn adopt(root: &Path, mut models: Vec<PathBuf>) -> Result<()> {
    let page = fs::read_to_string(root.join("report.html")).unwrap_or_default();
    let is_on_page = |path: &PathBuf| {
        path.extension().is_some_and(|ending| ending == "svg")
            && fs::read_to_string(path).is_ok_and(|svg| !svg.is_empty() && page.contains(&svg))
    };
    let plots = fs::read_dir(root.join("plots"))
        .into_iter()
        .flatten()
        .flatten();
    let charts = Vec::from_iter(plots.map(|entry| entry.path()).filter(is_on_page));
    let results = RESULTS.split(' ').map(|name| root.join(name));
    let pictures = charts.iter().map(|svg| svg.with_extension("png"));
    for path in results.chain(pictures).filter(|path| path.is_file()) {
        let copy = root
            .join(EARLIER)
            .join(path.file_name().unwrap_or_default());
        let copied = fs::create_dir_all(root.join(EARLIER)).and_then(|()| {
            std::io::copy(
                &mut fs::File::open(&path)?,
                &mut fs::File::create_new(&copy)?,
            )
        });
        match copied {
            Ok(_) => models.push(path),
            // Without a copy it stays the user's.
            Err(cause) if cause.kind() == std::io::ErrorKind::AlreadyExists => {}
            Err(cause) => return Err(unwritable(&copy, cause)),
        }
    }
    let ledger = Ledger::of(root);
    ledger.create()?;
    models
        .iter()
        .chain(&charts)
        .try_for_each(|path| ledger.adopt(path))
}

/// The same for a joint report, which is known by its list of runs and its page.
pub fn adopt_joint_report(root: &Path) -> Result<()> {
    let text = |name| fs::read_to_string(root.join(name)).unwrap_or_default();
    if !Ledger::of(root).exists()
        && text("runs.csv").starts_with("run,folder,cards,repeats\n")
        && text("report.html").contains("juniper report ")
    {
        adopt(root, Vec::new())?;
    }
    Ok(())
}
