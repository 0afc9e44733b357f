//! How an agent plays, for a reader who has not seen the experiment file.

use crate::agent::Spec;
use crate::experiment::plan::{Plan, Player, Task};
use crate::support::text::listed;

/// The names of the messages that describe it, a sentence each.
pub fn description(player: &Player, plan: &Plan) -> Vec<String> {
    let (Some(keys), Some(file)) = (player.spec.needs().model, &player.model) else {
        return vec![player.spec.description_id()];
    };
    let mut ids = vec![file.kind.description_id()];
    if let Some(saved) = &player.trained
        && let Task::Train(task) = &plan.jobs[&saved.job].task
    {
        ids.push(format!(
            "method_{}",
            task.training.method.name().replace('-', "_")
        ));
        ids.extend((!saved.is_final).then(|| "model_snapshot".into()));
    } else {
        ids.push("model_from_file".into());
    }
    ids.extend((keys.sims > 0).then(|| "model_guides".into()));
    ids
}

/// As in `sims = 100, c = 1`.
pub fn changed_keys(spec: &Spec) -> String {
    listed(
        spec.changed_keys()
            .iter()
            .map(|(key, value)| format!("{key} = {value}")),
    )
}
