//! Terms and agents, explained where they appear.

use crate::chart::names::Names;
use crate::measure::Metric;
use crate::measure::table::Key;
use indexmap::{IndexMap, IndexSet};

pub struct Entry {
    pub name: String,
    pub meaning: String,
    /// An agent's keys, as in the experiment file.
    pub keys: String,
}

/// What stands under one table, chart or set of findings.
#[derive(Default)]
pub struct Glossary {
    pub terms: Vec<Entry>,
    pub agents: Vec<Entry>,
}

impl Glossary {
    /// For these metrics, and the agents of these rows.
    pub fn new(
        metrics: impl IntoIterator<Item = Metric>,
        shown: &[&Key],
        names: &Names<'_>,
    ) -> Self {
        let mut by_definition = IndexMap::<_, IndexSet<String>>::new();
        for metric in metrics {
            let alike = by_definition.entry(metric.definition(names.words));
            alike.or_default().insert(names.metric(metric));
        }
        let term = |(meaning, alike): (String, IndexSet<String>)| Entry {
            name: Vec::from_iter(alike).join(" / "),
            meaning,
            keys: String::new(),
        };
        let agents = shown
            .iter()
            .flat_map(|key| [Some(&key.agent), key.opponent.as_ref()]);
        Self {
            terms: by_definition.into_iter().map(term).collect(),
            agents: descriptions(agents.flatten(), names),
        }
    }
}

pub fn descriptions<'a>(
    agents: impl IntoIterator<Item = &'a String>,
    names: &Names<'_>,
) -> Vec<Entry> {
    let entry = |name: &String| {
        let agent = names.outline.agents.get(name);
        // Learning curves are played against the solver, though no file names it.
        let mut ids = agent.map_or(["agent_perfect".into()].into(), |agent| {
            agent.description.clone()
        });
        let remark = agent.and_then(|agent| agent.assistance.remark());
        ids.extend(remark.map(|remark| format!("define_{}", remark.replace([' ', '-'], "_"))));
        let sentences = Vec::from_iter(ids.iter().filter_map(|id| names.words.try_say(id)));
        // Keys that a sweep varies stand beside the results.
        let keys = agent
            .filter(|agent| agent.keys.len() == 1)
            .map(|agent| agent.keys[0].clone());
        Entry {
            name: names.agent(name),
            meaning: sentences.join(" "),
            keys: keys.unwrap_or_default(),
        }
    };
    let agents = IndexSet::<_>::from_iter(agents);
    agents.into_iter().map(entry).collect()
}
