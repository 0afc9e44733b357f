//! Experiment files that have retired keys.

use crate::experiment::config::Override;
use crate::support::text::folded;
use indexmap::IndexSet;
use serde_json::Value;

/// The retired keys of `[train.NAME]`, each with the reason.
const RETIRED: [(&str, &str); 2] = [
    (
        "gentle",
        "every training that starts from a model now begins with small steps",
    ),
    ("disagreements", "it gained nothing"),
];

/// The keys whose values name swept keys.
const NAME_KEYS: &str = "chart.x chart.series chart.panels tournament.across";

/// Drops the retired keys from a file's values and its overrides. Returns a line for each.
pub fn experiment_file(raw: &mut Value, overrides: &mut Vec<Override>) -> Vec<String> {
    let mut lines = IndexSet::new();
    overrides.retain(|one| !is_dropped(&one.key.replace('"', ""), &mut lines));
    drop_retired(raw, "", &mut lines);
    lines.into_iter().collect()
}

fn is_dropped(dotted: &str, lines: &mut IndexSet<String>) -> bool {
    let parts = Vec::from_iter(dotted.split('.').map(folded));
    let parts = Vec::from_iter(parts.iter().map(String::as_str));
    let key = match &parts[..] {
        ["sweep", key @ ..] | ["chart", "where", key @ ..] | key => key,
    };
    let ["train", _, .., last] = key else {
        return false;
    };
    let retired = RETIRED.iter().find(|(retired, _)| retired == last);
    let key = key.join(".");
    let line = |&(_, why)| format!("{key} is retired and was dropped, as {why}; remove it");
    lines.extend(retired.map(line));
    retired.is_some()
}

/// `place` is the dotted key of `value`.
fn drop_retired(value: &mut Value, place: &str, lines: &mut IndexSet<String>) {
    let mut keeps = |place: &str, inner: &mut Value| {
        let names_key = NAME_KEYS.split(' ').any(|key| key == folded(place));
        let named = inner.as_str().filter(|_| names_key);
        let is_dropped = !inner.is_object() && is_dropped(named.unwrap_or(place), lines);
        drop_retired(inner, place, lines);
        !is_dropped
    };
    match value {
        Value::Array(items) => items.retain_mut(|item| keeps(place, item)),
        Value::Object(table) => table.retain(|key, inner| {
            let place = format!("{place}.{key}");
            keeps(place.trim_start_matches('.'), inner)
        }),
        _ => {}
    }
}
