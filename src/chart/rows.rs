//! Finding rows in the results.

use crate::measure::table::{Key, Moment, Results};
use crate::measure::{Metric, Rate, Stage};

/// A row of the results.
pub type Reading<'a> = (&'a Key, Rate);

/// The rows that `is_wanted` picks.
pub fn readings<'a>(results: &'a Results, is_wanted: &dyn Fn(&Key) -> bool) -> Vec<Reading<'a>> {
    let rows = results.summary.iter().filter(|(key, _)| is_wanted(key));
    rows.map(|(key, &rate)| (key, rate)).collect()
}

/// A variant's accuracies over whole games.
pub fn accuracies(results: &Results, variant: usize, moment: Moment) -> Vec<Reading<'_>> {
    readings(results, &|key| {
        (key.variant, key.metric, key.moment, key.stage)
            == (variant, Metric::Accuracy, moment, Stage::All)
    })
}

/// The same agent's row for a metric of whole games, against no opponent in particular.
pub fn total(key: &Key, metric: Metric) -> Key {
    Key {
        metric,
        opponent: None,
        stage: Stage::All,
        ..key.clone()
    }
}
