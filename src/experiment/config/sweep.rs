//! `--set` and `[sweep]`: from one file to its variants.

use super::edit::{DEEPEST_KEY, Override, expand_specs, set, slot};
use super::keys::{Config, Setup};
use super::range::{EXAMPLES, range};
use super::reader::Reader;
use crate::game::Rules;
use crate::support::limits::{self, check_count};
use crate::support::settings::{as_text, parse_value, to_json};
use crate::support::text::{folded, is_formula, listed, quoted, suggestion};
use crate::support::{Result, refuse};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::{HashMap, HashSet};

const SWEEPABLE: [&str; 6] = ["seed", "rules", "train", "agents", "grade", "tournament"];

/// One combination of swept values.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variant {
    /// The value of each swept key, as results.csv shows it.
    pub values: IndexMap<String, String>,
    pub setup: Setup,
}

impl Variant {
    /// Its swept values, but for those of these keys.
    pub fn values_besides(&self, keys: &[String]) -> IndexMap<String, String> {
        let mut values = self.values.clone();
        values.retain(|key, _| !keys.contains(key));
        values
    }

    /// Its name in a message.
    pub fn place(&self) -> String {
        place(&self.values)
    }
}

/// The config of the first variant, and all the variants. The last swept key changes fastest.
///
/// `see` is shown each variant beside its values as they were written, with no default filled in.
pub fn variants(
    raw: Value,
    overrides: &[Override],
    reader: &Reader<'_>,
    see: &mut dyn FnMut(&Value, &Variant),
) -> Result<(Config, Vec<Variant>)> {
    expand(raw.clone(), overrides, reader, see).map_err(|error| {
        let mended = |index: usize| {
            let mut mended = overrides.to_vec();
            mended[index] = as_sweep(&overrides[index])?;
            expand(raw.clone(), &mended, reader, &mut |_, _| {}).ok()?;
            let Override { key, value } = &mended[index];
            Some(shell_words::quote(&format!("{key}={value}")).into_owned())
        };
        match (0..overrides.len()).find_map(mended) {
            Some(sweep) => error.and(format!("To sweep these values, write --set {sweep}")),
            None => error,
        }
    })
}

/// The sweep that was meant, if an override gives several values.
fn as_sweep(Override { key, value }: &Override) -> Option<Override> {
    let value = match parse_value(value) {
        Value::Array(values) => Value::from(values).to_string(),
        Value::String(text) if text.contains("..") => text,
        Value::String(text) if text.contains(',') => {
            let values = text.trim_matches(['[', ']']).split(',').map(parse_value);
            Value::from_iter(values).to_string()
        }
        _ => return None,
    };
    let key = format!("sweep.{}", key.trim().trim_start_matches("sweep."));
    Some(Override { key, value })
}

fn expand(
    mut raw: Value,
    overrides: &[Override],
    reader: &Reader<'_>,
    see: &mut dyn FnMut(&Value, &Variant),
) -> Result<(Config, Vec<Variant>)> {
    let mut axes = IndexMap::new();
    for (key, values) in take_sweep(&mut raw, overrides)? {
        let values = axis(&key, &values).map_err(|error| error.at(format!("sweep {key:?}")))?;
        axes.insert(key, values);
    }
    let lengths = axes.values().map(|axis| axis.len() as u64);
    let count = lengths.fold(1, u64::saturating_mul);
    check_count("combinations of swept values", count, limits::VARIANTS)?;
    let size = count.saturating_mul(raw.to_string().len() as u64) >> 20;
    let what = "MiB of settings over all combinations";
    check_count(what, size.max(1), limits::SWEPT_MEBIBYTES)?;

    let (mut first, mut variants) = (None, Vec::new());
    for index in 0..count as usize {
        let (mut swept, mut values, mut stride) = (raw.clone(), IndexMap::new(), count as usize);
        for (key, axis) in &axes {
            stride /= axis.len();
            let value = &axis[index / stride % axis.len()];
            set(&mut swept, key, value.clone()).map_err(|error| error.at("sweep"))?;
            values.insert(key.clone(), as_text(value));
        }
        let config = match reader.read(&swept) {
            Ok(config) => config,
            // The file has this fault even without its sweep.
            Err(error) if reader.read(&raw).is_err_and(|own| own == error) => return Err(error),
            Err(error) => return Err(error.at(place(&values))),
        };
        let setup = config.setup.clone();
        let variant = Variant { values, setup };
        see(&swept, &variant);
        variants.push(variant);
        first.get_or_insert(config);
    }
    let mut config = first.unwrap_or_default();
    let lists = axes.into_iter().map(|(key, axis)| (key, axis.into()));
    config.sweep = lists.collect();
    Ok((config, variants))
}

/// Takes the sweep out of the file, and applies the overrides to whichever of the two they name.
fn take_sweep(raw: &mut Value, overrides: &[Override]) -> Result<IndexMap<String, Value>> {
    let Some(top) = raw.as_object_mut() else {
        refuse!("an experiment must be a table of keys")
    };
    let mut sweep = IndexMap::new();
    flatten("", slot(top, "sweep").take(), &mut sweep)?;
    // An editor finds the schema through "$schema".
    top.retain(|key, _| folded(key) != "sweep" && key != "$schema");
    expand_specs(raw)?;
    for Override { key, value } in overrides {
        let (written, value) = (key.trim(), parse_value(value));
        let key = written.replace('"', "");
        let (section, inner) = key.split_once('.').unwrap_or((&key, ""));
        if folded(section) == "sweep" {
            let mut added = IndexMap::new();
            flatten(inner, value, &mut added)?;
            sweep.extend(added);
        } else if let Some(axis) = sweep.keys().position(|swept| folded(swept) == folded(&key)) {
            sweep[axis] = vec![value].into();
        } else {
            set(raw, written, value).map_err(|error| error.at("--set"))?;
        }
    }
    check_overlaps(&sweep)?;
    Ok(sweep)
}

fn place(values: &IndexMap<String, String>) -> String {
    if values.is_empty() {
        return String::new();
    }
    let pairs = values.iter().map(|(key, value)| format!("{key} = {value}"));
    format!("sweep {}", listed(pairs))
}

/// TOML reads an unquoted dotted key as nested tables.
fn flatten(key: &str, value: Value, into: &mut IndexMap<String, Value>) -> Result<()> {
    match value {
        Value::Null if key.is_empty() => {}
        Value::Object(table) => {
            for (inner, value) in table {
                let key = format!("{key}.{inner}");
                flatten(key.trim_start_matches('.'), value, into)?;
            }
        }
        _ if key.is_empty() => refuse!("sweep: expected a table of keys"),
        _ if into.contains_key(key) => refuse!("duplicate key {key:?}; keep one"),
        value => {
            into.insert(key.into(), value);
        }
    }
    Ok(())
}

/// Swept keys are set in order, so a later one must not overwrite an earlier one.
fn check_overlaps(sweep: &IndexMap<String, Value>) -> Result<()> {
    let mut written = HashMap::new();
    for key in sweep.keys() {
        let path = folded(key);
        if let Some(earlier) = written.get(&path) {
            let key = quoted(key);
            refuse!("sweep: {key} would overwrite {earlier:?}; put it first, or keep one of them");
        }
        let dots = path.match_indices('.').map(|(end, _)| end);
        let ends = dots.take(DEEPEST_KEY).chain([path.len()]);
        written.extend(ends.map(|end| (path[..end].to_owned(), key)));
    }
    Ok(())
}

fn axis(key: &str, values: &Value) -> Result<Vec<Value>> {
    let section = folded(key.split('.').next().unwrap_or_default());
    if to_json(&Rules::default()).get(&section).is_some() {
        refuse!("this is one of the rules; write \"rules.{section}\"");
    } else if !SWEEPABLE.contains(&section.as_str()) {
        let advice = suggestion(&section, SWEEPABLE);
        refuse!("{} cannot be swept; {advice}", quoted(&section));
    }
    let values = match values {
        Value::Array(values) => values.clone(),
        Value::String(text) if text.contains("..") => range(text)?,
        _ => refuse!("expected a list such as [8, 16], or a range such as {EXAMPLES}"),
    };
    let mut seen = HashSet::new();
    for text in values.iter().map(as_text) {
        let shown = quoted(&text);
        if is_formula(&text) {
            refuse!("{shown} would be a formula in a spreadsheet; write it otherwise");
        } else if !seen.insert(text) {
            refuse!("{shown} is listed twice; keep one");
        }
    }
    if values.is_empty() {
        refuse!("there are no values; add one, or remove the key");
    }
    Ok(values)
}
