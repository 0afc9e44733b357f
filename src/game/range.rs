//! A range of board sizes, written `20..100` with both ends included.

use super::card::Card;
use crate::support::text::{parse_range, quoted};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

/// Board sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct CardRange {
    /// The smallest.
    pub low: Card,
    /// The largest.
    pub high: Card,
}

impl CardRange {
    pub(crate) fn single(cards: Card) -> Self {
        Self {
            low: cards,
            high: cards,
        }
    }
}

impl FromStr for CardRange {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match parse_range(text)? {
            (0, _) => Err(format!("{} must start from at least 1", quoted(text))),
            (low, high) => Ok(Self { low, high }),
        }
    }
}

impl fmt::Display for CardRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.low == self.high {
            write!(f, "{}", self.low)
        } else {
            write!(f, "{}..{}", self.low, self.high)
        }
    }
}

impl TryFrom<String> for CardRange {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
            .map_err(|cause| format!("rules.cards: {cause}"))
    }
}

impl From<CardRange> for String {
    fn from(range: CardRange) -> Self {
        range.to_string()
    }
}

impl JsonSchema for CardRange {
    fn schema_name() -> Cow<'static, str> {
        "CardRange".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["string", "integer"] })
    }
}
