//! How a reader of the report can repeat the run.

use super::config::Manifest;
use crate::report::Repetition;
use crate::settings::to_json;
use serde_json::Value;

pub fn repetition(manifest: &Manifest) -> Repetition {
    let mut words = shell_words::split(&manifest.command).unwrap_or_default();
    let (file_name, text) = match (&manifest.source, words.get(2)) {
        (Some(text), Some(file_name)) => (file_name.clone(), text.clone()),
        _ => {
            // The overrides are in the config already.
            words = ["juniper", "run", ""].map(String::from).into();
            (format!("{}.json", manifest.name), config_text(manifest))
        }
    };
    words[2] = if file_name.starts_with('-') {
        format!("./{file_name}")
    } else {
        file_name.clone()
    };
    let mut specs = manifest
        .variants
        .iter()
        .flat_map(|variant| variant.setup.specs());
    if specs.any(|spec| spec.needs().program.is_some()) {
        words.push("--allow-exec".into());
    }
    // The folder of this run would only be found finished.
    words.extend(["--out".into(), format!("runs/{}-again", manifest.name)]);
    let programs = manifest.programs.iter().flat_map(|files| files.keys());
    let needs = manifest
        .files
        .keys()
        .chain(programs)
        .chain(&manifest.config.font);
    Repetition {
        version: manifest.version.clone(),
        file: Some((file_name, text)),
        command: shell_words::join(words),
        needs: needs.cloned().collect(),
        own_agents: manifest.own_agents(),
    }
}

/// An experiment file for a folder that has not kept its own.
fn config_text(manifest: &Manifest) -> String {
    let mut config = to_json(&manifest.config);
    let setups = Vec::from_iter(
        manifest
            .variants
            .iter()
            .map(|variant| to_json(&variant.setup)),
    );
    // A default that was filled in for the first variant may not suit the others.
    for key in ["rules", "train", "agents", "grade", "tournament"] {
        keep_common(
            &mut config[key],
            Vec::from_iter(setups.iter().map(|setup| &setup[key])),
        );
    }
    if let Some(agents) = config["agents"].as_object_mut() {
        agents.retain(|_, spec| spec["kind"] != "own");
    }
    format!("{config:#}\n")
}

fn keep_common(own: &mut Value, others: Vec<&Value>) {
    let Some(table) = own.as_object_mut() else {
        return;
    };
    table.retain(|key, value| {
        let others = Vec::from_iter(others.iter().map(|other| &other[key]));
        let is_common = value.is_object() || others.iter().all(|other| *other == value);
        keep_common(value, others);
        is_common && !value.is_null()
    });
}
