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
            let alike = by_definition
                .entry(metric.describe().definition)
                .or_default();
            alike.insert(names.metric(metric));
        }
        let term = |(definition, alike): (&str, IndexSet<String>)| Entry {
            name: Vec::from_iter(alike).join(" / "),
            meaning: names.words.say(&format!("define_{definition}")),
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
        let mut sentences = Vec::new();
        let agent = names.outline.agents.get(name);
        match agent {
            Some(agent) => sentences.extend(agent.description.iter().map(|id| names.words.say(id))),
            // Learning curves are played against it, though no file names it.
            None => sentences.push(names.words.say("agent_perfect")),
        }
        let remark = agent.and_then(|agent| agent.assistance.remark());
        sentences.extend(remark.map(|remark| {
            names
                .words
                .say(&format!("define_{}", remark.replace([' ', '-'], "_")))
        }));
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
    IndexSet::<_>::from_iter(agents)
        .into_iter()
        .map(entry)
        .collect()
}
