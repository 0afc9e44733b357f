use super::config::Config;
use super::{Experiment, JobId};
use crate::agent::Request;
use crate::support::Seed;
use crate::support::settings::{KEYWORDS, schema_of, to_json};
use serde_json::{Value, json};
use std::collections::BTreeSet;

fn jobs(experiment: &Experiment) -> Vec<(JobId, Seed, String)> {
    let jobs = experiment.plan().unwrap().jobs;
    jobs.iter()
        .map(|(&id, job)| (id, job.stream_seed(), job.describe()))
        .collect()
}

#[test]
fn a_setting_renames_the_jobs_that_depend_on_it_and_moves_no_stream() {
    let text = "train.zero.method = 'alphazero'\nagents = { uct = 'mcts', other = 'random' }\ngrade = {}\ntournament = {}";
    let base = Experiment::from_text("e.toml", text);
    let before = jobs(&base);
    for (key, value, agent, count) in [
        ("agents.uct.c", "0.3", "", 0),
        ("train.zero.sampled_moves", "32", "", 0),
        ("train.zero.value_scale", "2", "", 0),
        ("agents.uct.c", "0.4", "uct", 3),
        ("train.zero.batch", "8", "zero", 4),
    ] {
        let mut renamed = 0;
        for (old, new) in before.iter().zip(jobs(&base.clone().set(key, value))) {
            assert_eq!(old.1, new.1, "{key}");
            assert!(old.0 == new.0 || new.2.contains(agent), "{key}");
            renamed += usize::from(old.0 != new.0);
        }
        assert_eq!(renamed, count, "{key}");
    }
}

#[test]
fn every_key_of_every_method_is_part_of_the_name_unless_it_is_idle() {
    for method in [
        "alphazero",
        "q-learning",
        "ppo",
        "reinforce",
        "supervised",
        "rule-of-thumb",
    ] {
        let base = Experiment::from_text("e.toml", &format!("train.a.method = '{method}'"));
        let training = &base.plan().unwrap().manifest.config.setup.train["a"];
        for (key, value) in to_json(training).as_object().unwrap() {
            let other = match value {
                Value::Number(count) if count.is_u64() => json!(count.as_u64().unwrap() + 1),
                Value::Number(number) => json!(number.as_f64().unwrap() * 0.9),
                Value::Bool(flag) => json!(!flag),
                _ => continue,
            };
            let changed = base.clone().set(&format!("train.a.{key}"), &other);
            let is_idle = training.idle_keys().iter().any(|idle| idle.key == *key);
            // Some keys are refused for a table or a dense network.
            if changed.plan().is_ok() && other != *value {
                assert_eq!(
                    jobs(&changed)[0].0 == jobs(&base)[0].0,
                    is_idle,
                    "{method}: {key}"
                );
            }
        }
    }
}

/// Every keyword in a schema, however deep.
fn keywords(schema: &Value, found: &mut BTreeSet<String>) {
    for (keyword, value) in schema.as_object().into_iter().flatten() {
        found.insert(keyword.clone());
        let inner: Vec<&Value> = match keyword.as_str() {
            "properties" => value.as_object().unwrap().values().collect(),
            "anyOf" | "oneOf" => value.as_array().unwrap().iter().collect(),
            "items" | "additionalProperties" => vec![value],
            _ => continue,
        };
        inner.into_iter().for_each(|schema| keywords(schema, found));
    }
}

#[test]
fn no_schema_has_a_keyword_that_the_reader_skips() {
    let mut found = BTreeSet::new();
    keywords(&schema_of::<Config>(), &mut found);
    keywords(&schema_of::<Request>(), &mut found);
    assert_eq!(found, KEYWORDS.iter().map(ToString::to_string).collect());
}
