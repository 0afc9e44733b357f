//! One row, as programs get it and as the CSV files hold it.

use crate::game::Card;
use crate::measure::metric::Metric;
use crate::measure::{Rate, Stage};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The columns after those of the swept keys.
pub const COLUMNS: [&str; 13] = [
    "cards", "repeat", "agent", "opponent", "step", "final", "stage", "metric", "value", "low",
    "high", "count", "hunt",
];

/// One measured number. It serialises with the columns of results.csv.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Row {
    /// The value of each swept key.
    #[serde(flatten, skip_deserializing)]
    pub sweep: BTreeMap<String, String>,
    /// The size of the board.
    pub cards: Card,
    /// Counted from 1, or `None` for all repeats together.
    #[serde(with = "repeat_or_all")]
    pub repeat: Option<u32>,
    /// Whom it is about.
    pub agent: String,
    /// Against whom, for a metric that has an opponent.
    pub opponent: Option<String>,
    /// The training games so far, for an agent trained in this experiment.
    pub step: Option<u64>,
    /// False for a snapshot, and for a point of a learning curve.
    #[serde(rename = "final")]
    pub is_final: bool,
    /// The part of the game.
    pub stage: Stage,
    /// What was measured.
    pub metric: Metric,
    /// The measured number.
    pub value: f64,
    /// The lower end of its 95% interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
    /// The games, positions or moves counted.
    pub count: u64,
    /// For exploitability: the positions that the hunt could try after each opening.
    pub hunt: Option<u64>,
}

impl Row {
    /// The value with its interval.
    pub fn rate(&self) -> Rate {
        Rate::new(self.value, self.low, self.high, self.count)
    }
}

mod repeat_or_all {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};
    use serde_json::Value;

    pub fn serialize<S: Serializer>(repeat: &Option<u32>, output: S) -> Result<S::Ok, S::Error> {
        match repeat {
            Some(repeat) => output.serialize_u32(*repeat),
            None => output.serialize_str("all"),
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Option<u32>, D::Error> {
        match Value::deserialize(input)? {
            word if word == "all" => Ok(None),
            number => serde_json::from_value(number).map_err(D::Error::custom),
        }
    }
}
