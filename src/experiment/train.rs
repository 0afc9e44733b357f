//! One model, trained without a run folder.

use super::config::Manifest;
use super::migrate;
use super::plan::{Plan, Task};
use super::run::Factory;
use crate::game::Rules;
use crate::learn::{Pause, model::Model};
use crate::support::settings::parse_toml;
use crate::support::{Result, Stop, with_threads};
use serde_json::json;
use std::path::Path;

/// Trains a model, and tells `progress` the games played after each round.
///
/// `keys` is the TOML of a `[train.NAME]` table. The model is the one that `[train.model]` gives in the first repeat
/// of an experiment with the same rules and seed. An `exec` opponent is started without asking.
///
/// ```
/// use juniper_green::{Board, GradeOptions, Rules, Stop, grade, model_agent, train};
///
/// let rules = Rules::new(20);
/// let model = train("method = 'q-learning'\ngames = 2000", &rules, 0, &Stop::new(), |_| {})?;
/// let agent = model_agent(&model, "", &rules)?;
/// let grade = grade(&*agent, &Board::new(&rules)?, &GradeOptions::default())?;
/// assert!(grade.accuracy.unwrap().value > grade.chance.unwrap().value);
/// # Ok::<(), juniper_green::Error>(())
/// ```
pub fn train(
    keys: &str,
    rules: &Rules,
    seed: u64,
    stop: &Stop,
    mut progress: impl FnMut(u64) + Send,
) -> Result<Model> {
    let mut raw = json!({
        "seed": seed,
        "rules": rules,
        "train": { "model": parse_toml(keys)? },
        "grade": { "agents": [] },
    });
    migrate::experiment_file(&mut raw, &mut Vec::new());
    let plan = Plan::new(Manifest::new(raw, Path::new(""), &[], &[])?)?;
    let job = &plan.jobs[0];
    let Task::Train(task) = &job.task else {
        unreachable!("the plan has no other job")
    };
    let own_agents = Vec::new();
    let factory = Factory::new(Path::new(""), None, &own_agents, stop);
    let mut model = None;
    let watch = |pause: &Pause<'_>| {
        if pause.games > 0 {
            progress(pause.games);
        }
        model = (pause.games == task.training.games).then(|| pause.model());
        Ok(())
    };
    with_threads(None, || {
        factory.with_trainer(job, task, Vec::new(), |trainer| trainer.train(None, watch))
    })?;
    Ok(model.expect("a training pauses at its end"))
}
