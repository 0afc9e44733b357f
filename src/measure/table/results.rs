//! The table itself.

use super::details::Details;
use super::key::{Key, Moment};
use super::outline::Outline;
use super::row::Row;
use crate::measure::Rate;
use crate::measure::metric::Metric;
use indexmap::IndexMap;

/// All that an experiment found.
#[derive(Clone, Debug)]
pub struct Results {
    pub(crate) outline: Outline,
    /// Over all repeats. Charts and tables are drawn from these.
    pub(crate) summary: IndexMap<Key, Rate>,
    /// For each entry of the summary, in the same order.
    pub(super) repeats: Vec<Vec<RepeatRate>>,
    pub(crate) details: Details,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct RepeatRate {
    repeat: u32,
    rate: Rate,
}

impl Results {
    /// The rows of results.csv, and the timings: one for each repeat.
    ///
    /// A run folder that has lost its jobs has those that its results.csv holds.
    pub fn rows(&self) -> impl Iterator<Item = Row> {
        self.summary
            .keys()
            .zip(&self.repeats)
            .flat_map(move |(key, repeats)| {
                repeats
                    .iter()
                    .map(move |one| self.row(key, Some(one.repeat), one.rate))
            })
    }

    /// The rows of summary.csv and timings.csv: each over all repeats.
    pub fn summary(&self) -> impl Iterator<Item = Row> {
        self.summary
            .iter()
            .map(|(key, &rate)| self.row(key, None, rate))
    }

    /// A row's value in each repeat.
    pub(crate) fn by_repeat(&self, key: &Key) -> Vec<f64> {
        let repeats = self
            .summary
            .get_index_of(key)
            .map(|index| &self.repeats[index]);
        repeats
            .into_iter()
            .flatten()
            .map(|one| one.rate.value)
            .collect()
    }

    pub(crate) fn new(outline: Outline) -> Self {
        Self {
            outline,
            summary: IndexMap::new(),
            repeats: Vec::new(),
            details: Details::default(),
        }
    }

    /// Numbers are rounded as they come in, so that a table read back from its files is the same table.
    pub(crate) fn insert(
        &mut self,
        key: Key,
        combined: Rate,
        repeats: impl IntoIterator<Item = (u32, Rate)>,
    ) {
        let digits = if key.metric.is_timing() { 1e9 } else { 1e6 };
        // Adding zero turns a negative zero into a plain one.
        let round = |number: f64| match (number * digits).round() / digits + 0.0 {
            // Only what is exactly all or nothing may look it.
            0.0 | 1.0 if (1e-12..1.0 - 1e-12).contains(&number) => number,
            rounded => rounded,
        };
        let rounded = |rate: Rate| Rate {
            value: round(rate.value),
            low: round(rate.low),
            high: round(rate.high),
            ..rate
        };
        let repeats = repeats.into_iter().map(|(repeat, rate)| RepeatRate {
            repeat,
            rate: rounded(rate),
        });
        let (index, _) = self.summary.insert_full(key, rounded(combined));
        self.repeats.resize(self.summary.len(), Vec::new());
        self.repeats[index] = repeats.collect();
    }

    /// Takes back a row of this variant. That of one repeat must come after that of all, or it is not taken.
    pub(crate) fn insert_row(&mut self, variant: usize, row: Row) -> bool {
        let agent = self.outline.agents.get(&row.agent);
        let moment = if row.is_final {
            Moment::Final
        } else if agent.is_some_and(|agent| agent.is_snapshot) {
            Moment::Snapshot
        } else {
            Moment::Curve
        };
        let rate = row.rate();
        let Row {
            cards,
            agent,
            opponent,
            step,
            stage,
            metric,
            repeat,
            ..
        } = row;
        let key = Key {
            variant,
            cards,
            agent,
            opponent,
            step,
            moment,
            stage,
            metric,
        };
        match (repeat, self.summary.get_index_of(&key)) {
            (None, _) => self.insert(key, rate, []),
            (Some(repeat), Some(index)) => self.repeats[index].push(RepeatRate { repeat, rate }),
            (Some(_), None) => return false,
        }
        true
    }

    fn row(&self, key: &Key, repeat: Option<u32>, rate: Rate) -> Row {
        let Key {
            variant,
            cards,
            agent,
            opponent,
            step,
            moment,
            stage,
            metric,
        } = key.clone();
        let Rate {
            value,
            low,
            high,
            count,
        } = rate;
        let sweep = self.outline.variants[variant]
            .values
            .clone()
            .into_iter()
            .collect();
        let hunt = self.outline.variants[variant].hunt;
        Row {
            hunt: hunt
                .filter(|_| metric == Metric::Exploitability)
                .map(|size| size.positions),
            sweep,
            cards,
            repeat,
            agent,
            opponent,
            step,
            is_final: moment == Moment::Final,
            stage,
            metric,
            value,
            low,
            high,
            count,
        }
    }
}
