//! The changes that make an experiment another one.
//!
//! Additions are none. Nor is how agents are graded, matched or drawn, or what an outside program is allowed.

use super::keys::Setup;
use super::manifest::Manifest;
use super::sweep::Variant;
use crate::support::settings::{as_text, to_json};
use indexmap::IndexSet;
use serde_json::{Value, json};
use std::collections::{BTreeMap, HashMap};

#[derive(PartialEq, Eq, Hash)]
pub struct Change {
    pub text: String,
    pub scope: Scope,
}

/// The jobs that a change can bear on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Scope {
    Agent(String),
    Trainings,
    Everything,
}

pub fn changes(old: &Manifest, new: &Manifest) -> IndexSet<Change> {
    let mut found = Changes::default();
    if new.config.repeats < old.config.repeats {
        let [was, now] = [old, new].map(|manifest| json!(manifest.config.repeats));
        found.compare("repeats", &was, &now, &Scope::Everything);
    }
    for (path, file) in &old.files {
        if new.files.get(path).is_some_and(|now| now != file) {
            found.add(
                format!("the model file {path} has changed"),
                &Scope::Everything,
            );
        }
    }
    let unordered = |variant: &Variant| BTreeMap::from_iter(variant.values.clone());
    let by_values = new
        .variants
        .iter()
        .map(|variant| (unordered(variant), variant));
    let now: HashMap<_, _> = by_values.collect();
    for variant in &old.variants {
        match now.get(&unordered(variant)) {
            Some(now) => found.compare_setups(&variant.setup, &now.setup),
            None if variant.values.is_empty() => {
                found.add("it had no sweep".into(), &Scope::Everything)
            }
            None => {
                let text = format!(
                    "it holds {}, which this experiment does not",
                    variant.place()
                );
                found.add(text, &Scope::Everything);
            }
        }
    }
    found.0
}

#[derive(Default)]
struct Changes(IndexSet<Change>);

impl Changes {
    fn add(&mut self, text: String, scope: &Scope) {
        let scope = scope.clone();
        self.0.insert(Change { text, scope });
    }

    fn compare_setups(&mut self, old: &Setup, new: &Setup) {
        let [was, now] = [old, new].map(essentials);
        for key in ["seed", "rules"] {
            self.compare(key, &was[key], &now[key], &Scope::Everything);
        }
        for (section, names) in [
            ("train", Vec::from_iter(old.train.keys())),
            ("agents", Vec::from_iter(old.agents.keys())),
        ] {
            for name in names {
                let (key, scope) = (format!("{section}.{name}"), Scope::Agent(name.clone()));
                self.compare(&key, &was[section][name], &now[section][name], &scope);
            }
        }
        self.compare("grade", &was["grade"], &now["grade"], &Scope::Trainings);
    }

    fn compare(&mut self, key: &str, old: &Value, new: &Value, scope: &Scope) {
        if let (Value::Object(was), Value::Object(now)) = (old, new) {
            for inner in was.keys().chain(now.keys()) {
                self.compare(&format!("{key}.{inner}"), &old[inner], &new[inner], scope);
            }
        } else if old != new {
            let mut text = format!("{key} was {}, and is now {}", shown(old), shown(new));
            if *scope == Scope::Trainings {
                text += " (learning curves are measured during training)";
            }
            self.add(text, scope);
        }
    }
}

fn essentials(setup: &Setup) -> Value {
    let (mut keys, grade) = (to_json(setup), setup.grade.clone().unwrap_or_default());
    keys["grade"] = json!({
        "curve_positions": grade.curve_positions, "curve_games": grade.curve_games, "seed": grade.seed,
    });
    for name in setup.agents.keys() {
        if let Some(spec) = keys["agents"][name].as_object_mut() {
            spec.retain(|key, _| !["timeout", "startup", "files"].contains(&key.as_str()));
        }
    }
    keys
}

fn shown(value: &Value) -> String {
    match value {
        Value::Null => "absent".into(),
        Value::Object(_) => "present".into(),
        _ => as_text(value),
    }
}
