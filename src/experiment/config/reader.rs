//! From the values of a file to a checked [`Config`].

use super::keys::{Config, FORMAT};
use crate::agent::Spec;
use crate::error::{Result, refuse};
use crate::limits;
use crate::settings;
use crate::stored::check_format;
use crate::text::{folded, is_formula, quoted};
use serde_json::Value;
use std::collections::HashSet;

pub struct Reader<'a> {
    schema: Value,
    /// The names of the agents that the calling program adds.
    own_agents: &'a [String],
}

impl<'a> Reader<'a> {
    pub fn new(own_agents: &'a [String]) -> Self {
        Self {
            schema: settings::schema_of::<Config>(),
            own_agents,
        }
    }

    /// For a config that a run folder holds. Folders of format 1 can exceed the limits on lengths.
    pub fn for_stored(own_agents: &'a [String]) -> Self {
        let mut reader = Self::new(own_agents);
        drop_length_limits(&mut reader.schema);
        reader
    }

    /// The specs in `raw` must be tables already, as `expand_specs` leaves them.
    pub fn read(&self, raw: &Value) -> Result<Config> {
        check_format(
            "experiment file",
            raw["format"].as_u64().unwrap_or(1),
            FORMAT,
        )?;
        let mut config: Config = settings::read(&self.schema, raw, "")?;
        let setup = &mut config.setup;
        setup.rules = setup
            .rules
            .checked(limits::AGENT_CARDS)
            .map_err(|error| error.at("rules"))?;
        for training in setup.train.values_mut() {
            training.apply_budget();
        }
        if setup.tournament.is_none() {
            setup.grade.get_or_insert_default();
        }
        check_names(
            "agent",
            setup
                .train
                .keys()
                .chain(setup.agents.keys())
                .chain(self.own_agents),
        )?;
        check_names(
            "chart",
            config.chart.iter().filter_map(|chart| chart.name.as_ref()),
        )?;
        setup
            .agents
            .extend(self.own_agents.iter().map(|name| (name.clone(), Spec::Own)));
        if setup.train.is_empty() && setup.agents.is_empty() {
            refuse!(
                "there are no agents; add an [agents] or a [train.NAME] table \
                     (`juniper init` writes an example)"
            );
        }
        for (name, spec) in &setup.agents {
            spec.check()
                .map_err(|error| error.at(format!("agents.{name}")))?;
        }
        Ok(config)
    }
}

fn drop_length_limits(schema: &mut Value) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(drop_length_limits),
        Value::Object(keys) => {
            keys.retain(|key, _| key != "maxItems" && key != "maxLength");
            keys.values_mut().for_each(drop_length_limits);
        }
        _ => {}
    }
}

/// Names become file names and spreadsheet cells.
fn check_names<'a>(what: &str, names: impl Iterator<Item = &'a String>) -> Result<()> {
    let mut seen = HashSet::new();
    for name in names {
        let fault = if name.trim().is_empty() || name.len() > limits::NAME_BYTES {
            &format!("must have 1 to {} bytes", limits::NAME_BYTES)
        } else if name.contains('@') || name.contains(char::is_control) {
            "may not hold @ or a control character"
        } else if name.split('.').any(str::is_empty) {
            "may have a dot only between other characters"
        } else if is_formula(name) {
            "would be a formula in a spreadsheet"
        } else if !seen.insert(folded(name)) {
            "is used twice (letter case aside)"
        } else {
            continue;
        };
        refuse!("the {what} name {} {fault}; rename it", quoted(name));
    }
    Ok(())
}
