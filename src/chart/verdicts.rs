//! Which differences a report may call real.
//!
//! One lead in twenty passes by chance, and a report judges many. So they share that one risk (Bonferroni).

use super::rows::{Reading, accuracies, readings};
use crate::measure::table::{AgentOutline, Key, Moment, Results};
use crate::measure::{Judgement, Lead, Metric, RISK};
use std::collections::{HashMap, HashSet};

/// The findings of a longer sweep are about its first and last variants.
pub const MOST_VARIANTS: usize = 3;
/// The most agents that get a sentence of one kind each.
pub const MOST_AGENTS: usize = 6;
/// What may still tell two agents apart where accuracy does not.
pub const OTHER_METRICS: [Metric; 3] = [
    Metric::Exploitability,
    Metric::ConversionVaried,
    Metric::Conversion,
];
/// The share of the risk that those get.
const OTHER_SHARE: f64 = 0.2;

#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub judgement: Judgement,
    /// How often the trainings on either side were repeated, or 0 if neither was trained here.
    pub trainings: u64,
    /// Whether it is about single models, and so says nothing of the recipes that made them.
    pub is_of_models: bool,
    /// The trainings, or 2 for a rating over two repeats, which has a wide interval whoever plays.
    repeats: u64,
}

impl Verdict {
    /// The repeats, if they are so few that they may be why nothing shows.
    pub fn few_repeats(self) -> Option<u64> {
        Some(self.repeats)
            .filter(|count| self.judgement == Judgement::Noise && (2..5).contains(count))
    }
}

/// The accuracies of one swept key's first and last values, with every other key at its first.
pub struct Change<'a> {
    pub last_variant: usize,
    pub agents: Vec<[Reading<'a>; 2]>,
}

pub struct Judge<'a> {
    results: &'a Results,
    pub changes: Vec<Change<'a>>,
    /// The variants that get findings.
    pub variants: Vec<usize>,
    comparisons: usize,
}

impl<'a> Judge<'a> {
    pub fn new(results: &'a Results) -> Self {
        let count = results.outline.variants.len();
        let variants = if count > MOST_VARIANTS {
            vec![0, count - 1]
        } else {
            Vec::from_iter(0..count)
        };
        let keys = results.outline.sweep.keys();
        let changes = Vec::from_iter(keys.filter_map(|key| change(results, key)));
        // Variants that share their jobs repeat one lead.
        let is_lead = |key: &Key| matches!(key.metric, Metric::AccuracyLead | Metric::EloLead);
        let leads = readings(results, &is_lead).into_iter().map(|(key, rate)| {
            let numbers = [rate.value, rate.low].map(f64::to_bits);
            (&key.agent, &key.opponent, numbers)
        });
        let mut comparisons = HashSet::<_>::from_iter(leads).len();
        // The two most accurate agents may have no lead over each other, unless there are only two.
        if results.outline.agents.len() > 2 || comparisons == 0 {
            comparisons += variants.len();
        }
        for change in &changes {
            comparisons += change.agents.len();
        }
        Self {
            results,
            changes,
            variants,
            comparisons,
        }
    }

    fn risk(&self, metric: Metric) -> f64 {
        if OTHER_METRICS.contains(&metric) {
            RISK * OTHER_SHARE / (OTHER_METRICS.len() * self.variants.len()) as f64
        } else {
            RISK * (1.0 - OTHER_SHARE) / self.comparisons.max(1) as f64
        }
    }

    fn either(&self, names: [&String; 2], is: fn(&AgentOutline) -> bool) -> bool {
        let agents = names.map(|name| self.results.outline.agents.get(name));
        agents.into_iter().flatten().any(is)
    }

    /// An unfinished run may have fewer than were planned.
    fn trainings(&self, key: &Key, names: [&String; 2]) -> u64 {
        match self.results.by_repeat(key).len() {
            _ if !self.either(names, |agent| agent.is_trained) => 0,
            0 => self.results.outline.variants[key.variant].repeats.into(),
            done => done as u64,
        }
    }

    fn verdict(&self, lead: Lead, names: [&String; 2], risk: f64) -> Verdict {
        Verdict {
            judgement: lead.judge(risk),
            trainings: lead.trainings,
            repeats: lead.trainings,
            is_of_models: lead.trainings < 2 && self.either(names, |agent| agent.has_model),
        }
    }

    /// On a row that is a lead over its opponent, or else on the opponent's lead over its agent.
    pub fn of_lead(&self, (key, rate): Reading<'_>, is_reversed: bool) -> Verdict {
        let names = [&key.agent, key.opponent.as_ref().unwrap_or(&key.agent)];
        let repeats = self.results.by_repeat(key);
        let lead = Lead::paired(rate, &repeats, self.trainings(key, names));
        let lead = if is_reversed { lead.reversed() } else { lead };
        let mut verdict = self.verdict(lead, names, self.risk(key.metric));
        if key.metric == Metric::EloLead && repeats.len() == 2 {
            verdict.repeats = 2;
        }
        verdict
    }

    /// On whether one value is above another.
    pub fn between(&self, own: Reading<'_>, other: Reading<'_>) -> Verdict {
        self.between_at(own, other, self.risk(own.0.metric))
    }

    /// On the two ends of one of so many learning curves. These compare no recipes, so they share a risk of their own.
    pub fn of_curve(&self, last: Reading<'_>, first: Reading<'_>, curves: usize) -> Verdict {
        self.between_at(last, first, RISK / (curves * self.variants.len()) as f64)
    }

    fn between_at(&self, own: Reading<'_>, other: Reading<'_>, risk: f64) -> Verdict {
        let names = [&own.0.agent, &other.0.agent];
        // A side that learns nothing does not limit the other's trainings.
        let trainings = [own.0, other.0].map(|key| self.trainings(key, [&key.agent; 2]));
        let trained = trainings.into_iter().filter(|&count| count > 0);
        let trainings = trained.min().unwrap_or(0);
        let [own_repeats, other_repeats] = [own.0, other.0].map(|key| self.results.by_repeat(key));
        let lead = Lead::between((own.1, &own_repeats), (other.1, &other_repeats), trainings);
        self.verdict(lead, names, risk)
    }
}

fn change<'a>(results: &'a Results, key: &String) -> Option<Change<'a>> {
    let variants = &results.outline.variants;
    let differs_only_there = |&index: &usize| {
        let mut values = variants[index].values.iter();
        let is_first = |swept: &String, value| variants[0].values.get(swept) == Some(value);
        values.all(|(swept, value)| (swept == key) != is_first(swept, value))
    };
    let last_variant = (0..variants.len()).rfind(differs_only_there)?;
    let [first, last] = [0, last_variant].map(|index| accuracies(results, index, Moment::Final));
    let first = HashMap::<_, _>::from_iter(first.iter().map(|&one| (&one.0.agent, one)));
    let pair = |last: Reading<'a>| Some([*first.get(&last.0.agent)?, last]);
    let pairs = last.into_iter().filter_map(pair);
    // An agent that the key does not touch has the very same value.
    let changed = pairs.filter(|[first, last]| first.1 != last.1);
    Some(Change {
        last_variant,
        agents: changed.take(MOST_AGENTS).collect(),
    })
}
