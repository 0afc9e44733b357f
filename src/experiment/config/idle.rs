//! The keys of an experiment that do nothing.

use super::edit::{Override, get};
use super::keys::Setup;
use super::reader::Reader;
use super::sweep::{self, Variant};
use crate::agent::Spec;
use crate::support::Result;
use crate::support::settings::IdleKey;
use crate::support::text::folded;
use indexmap::IndexSet;
use serde_json::Value;

/// A sentence for each key that the file or an override sets, or sweeps, to no effect.
pub fn idle_warnings(
    raw: Value,
    overrides: &[Override],
    reader: &Reader<'_>,
) -> Result<Vec<String>> {
    let mut warnings = IndexSet::new();
    sweep::variants(raw, overrides, reader, |written, variant| {
        let swept = swept_idle_keys(variant);
        warnings.extend(swept.iter().map(IdleKey::sweep_warning));
        for idle in idle_keys(&variant.setup) {
            let is_swept = swept
                .iter()
                .any(|other| folded(&other.key) == folded(&idle.key));
            if !idle.is_needed && !is_swept && get(written, &idle.key).is_some() {
                warnings.insert(idle.warning());
            }
        }
        for (name, training) in &variant.setup.train {
            // An opponent that is the name of an agent is no spec, and is seen to above.
            for idle in Spec::keys_set_in_vain(&training.opponent).unwrap_or_default() {
                warnings.insert(format!("train.{name}.opponent: {}", idle.warning()));
            }
        }
    })?;
    Ok(warnings.into_iter().collect())
}

/// The swept keys that do nothing in this variant, spelled as in the sweep.
fn swept_idle_keys(variant: &Variant) -> Vec<IdleKey> {
    let as_swept = |idle: IdleKey| {
        let mut swept = variant.values.keys();
        let key = swept.find(|key| folded(key) == folded(&idle.key))?.clone();
        Some(IdleKey { key, ..idle })
    };
    idle_keys(&variant.setup)
        .into_iter()
        .filter_map(as_swept)
        .collect()
}

fn idle_keys(setup: &Setup) -> Vec<IdleKey> {
    let mut found = Vec::new();
    let mut add = |table: &str, keys: Vec<IdleKey>| {
        found.extend(keys.into_iter().map(|idle| idle.under(table)));
    };
    for (name, training) in &setup.train {
        add(&format!("train.{name}"), training.idle_keys());
    }
    for (name, spec) in &setup.agents {
        add(&format!("agents.{name}"), spec.idle_keys());
    }
    if let Some(grade) = &setup.grade {
        let has_curves = grade.curve_positions > 0 && !setup.train.is_empty();
        let (no_curves, no_hunt) = (
            "has no effect without learning curves",
            "has no effect with hunt = 0",
        );
        let asks_in_vain = grade.curve_positions > 0 && !has_curves;
        add(
            "grade",
            IdleKey::when(asks_in_vain, "curve_positions", no_curves),
        );
        add(
            "grade",
            IdleKey::when(!has_curves, "curve_games", no_curves),
        );
        add(
            "grade",
            IdleKey::when(grade.hunt == 0, "hunt_openings", no_hunt),
        );
    }
    found
}
