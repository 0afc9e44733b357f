//! What charts and tables call things, and which colour each agent has.

use super::verdicts::Verdict;
use crate::measure::table::{Dimension, JobName, Key, Outline, VariantOutline, Work};
use crate::measure::{HuntSize, Metric, Rate};
use crate::support::text::percent_decimals;
use crate::support::words::Words;
use std::iter::zip;

/// The last parts of swept keys that have a message.
const NAMED_KEYS: &str = "cards opening opening_below without run sims opponent seed games";

#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub outline: &'a Outline,
    pub words: &'a Words,
}

impl<'a> Names<'a> {
    pub fn variant_of(&self, key: &Key) -> &'a VariantOutline {
        &self.outline.variants[key.variant]
    }

    /// What the agent of a row is called in its tournament, if it takes part.
    pub fn entrant(&self, key: &Key) -> Option<&'a String> {
        self.variant_of(key).labels.get(&key.agent)
    }

    /// The swept keys and values that tell a variant's tournament from the others.
    pub fn tournament(&self, variant: usize) -> Vec<(&'a String, &'a String)> {
        let values = self.outline.variants[variant].values.iter();
        Vec::from_iter(values.filter(|(key, _)| !self.outline.tournament.across.contains(key)))
    }

    /// An agent has the same style in every chart.
    pub fn style(&self, dimension: &Dimension, value: &str) -> Option<usize> {
        let index = self.outline.agents.get_index_of(value);
        index.filter(|_| dimension.holds_agents())
    }

    pub fn metric(&self, metric: Metric) -> String {
        metric.name(self.words)
    }

    /// A dotted key can be relabelled whole, or by its last part.
    pub fn dimension(&self, dimension: &Dimension) -> String {
        let Dimension::Key(key) = dimension else {
            return self.words.say(dimension.name());
        };
        let last_part = key.rsplit('.').next().unwrap_or_default();
        let own = if NAMED_KEYS.split(' ').any(|named| named == last_part) {
            self.words.say(last_part)
        } else {
            self.words.name(last_part, last_part)
        };
        self.words.name(key, &own)
    }

    /// The name of each swept key. Keys that would share one keep their own.
    pub fn swept_keys(&self) -> Vec<String> {
        let keys = self.outline.sweep.keys();
        let name = |key: &String| self.dimension(&Dimension::Key(key.clone()));
        let names = Vec::from_iter(keys.clone().map(name));
        let is_shared = |name| names.iter().filter(|other| *other == name).count() > 1;
        let distinct = |(key, name)| if is_shared(name) { key } else { name };
        keys.zip(&names).map(distinct).cloned().collect()
    }

    /// A variant's value of each.
    pub fn swept_values(&self, variant: usize) -> Vec<String> {
        let values = self.outline.variants[variant].values.iter();
        Vec::from_iter(values.map(|(key, value)| self.value(&Dimension::Key(key.clone()), value)))
    }

    /// `Cards: 100 · Simulations: 8`, or nothing without a sweep.
    pub fn variant(&self, variant: usize) -> String {
        let (keys, values) = (self.swept_keys(), self.swept_values(variant));
        let settings = zip(keys, values).filter(|(_, value)| !value.is_empty());
        Vec::from_iter(settings.map(|(key, value)| self.words.pair(key, value))).join(" · ")
    }

    /// An agent's name, with any remark on the help that its model had.
    pub fn agent(&self, name: &str) -> String {
        // A snapshot, or an entrant such as `mcts (sims=8)`, is relabelled along with its agent.
        let mut ends = name.match_indices(['@', ' ']).map(|(end, _)| end);
        let base = ends.find(|&end| self.outline.agents.contains_key(&name[..end]));
        let own = match base.map(|end| name.split_at(end)) {
            Some((base, rest)) if rest.starts_with('@') || rest.contains('=') => {
                self.words.name(base, base) + rest
            }
            _ => name.into(),
        };
        let assistance = self.outline.agents.get(name).map(|agent| agent.assistance);
        let name = self.words.name(name, &own);
        assistance.unwrap_or_default().beside(&name, self.words)
    }

    /// A name with the run that it is from, in a report on several.
    pub fn in_run(&self, name: String, run: Option<&String>) -> String {
        let Some(run) = run else { return name };
        let run = self.words.name(run, run);
        let args = [("name", name.into()), ("run", run.into())];
        self.words.fill("in_run", args)
    }

    pub fn value(&self, dimension: &Dimension, value: &str) -> String {
        let id = match (dimension.name(), value) {
            _ if dimension.holds_agents() => return self.agent(value),
            ("stage", "all" | "early" | "middle" | "late") => format!("stage_{value}"),
            ("rules.opening", "even" | "any" | "composite") => format!("opening_{value}"),
            _ => return self.words.name(value, &self.words.setting(value)),
        };
        self.words.fill_as(value, &id, &[])
    }

    /// A value that makes sense alone: a name, or `Cards: 100`.
    pub fn setting(&self, dimension: &Dimension, value: &str) -> String {
        let shown = self.value(dimension, value);
        if dimension.holds_agents() || *dimension == Dimension::Stage {
            shown
        } else {
            self.words.pair(self.dimension(dimension), shown)
        }
    }

    /// A share with its interval.
    pub fn rate(&self, rate: Rate) -> String {
        let words = self.words;
        let shares = [rate.value, rate.low, rate.high];
        let decimals = percent_decimals(&shares, 1);
        let [value, low, high] = shares.map(|share| words.fixed(100.0 * share, decimals));
        format!("{} ({low}-{high})", words.in_percent(value))
    }

    /// What too few trainings keep a verdict from showing.
    pub fn limit_of(&self, verdict: Verdict) -> Option<String> {
        let words = self.words;
        match verdict.few_repeats() {
            Some(count) => Some(words.fill("few_repeats_note", [("count", count.into())])),
            None => (verdict.trainings == 1).then(|| words.say("one_training_note")),
        }
    }

    /// Hunts of unequal budgets give different values, each of which goes by this.
    pub fn hunt(&self, size: HuntSize) -> String {
        let args = [
            ("positions", size.positions.into()),
            ("openings", size.openings.into()),
        ];
        self.words.fill("hunt_budget", args)
    }

    pub fn job(&self, job: &JobName) -> String {
        let words = self.words;
        let gap = |gap, agent: &String| (gap, words.name(agent, agent).into());
        let work = match &job.work {
            Work::Train(agent) => words.fill("job_train", [gap("agent", agent)]),
            Work::Grade(agent) => words.fill("job_grade", [gap("agent", agent)]),
            Work::Match([a, b]) => words.fill("job_match", [gap("first", a), gap("second", b)]),
        };
        let cards = ("cards", job.cards.to_string().into());
        let args = [("work", work.into()), cards, ("repeat", job.repeat.into())];
        let mut text = words.fill("job", args);
        for (key, value) in &job.sweep {
            text += &format!(", {key} = {value}");
        }
        self.in_run(text, job.run.as_ref())
    }
}
