//! A range of board sizes, written `20..100` with both ends included.

use super::Card;
use crate::text::{parse_count, quoted};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct CardRange {
    pub low: Card,
    pub high: Card,
}

impl CardRange {
    pub fn single(cards: Card) -> Self {
        Self { low: cards, high: cards }
    }
}

impl FromStr for CardRange {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let fault = |cause: String| format!("{} is not a number or a range such as 20..100: {cause}", quoted(text));
        let (low, high) = text.split_once("..=").or(text.split_once("..")).unwrap_or((text, text));
        if high.starts_with('.') {
            return Err(fault("write two dots".into()));
        }
        match (parse_count(low).map_err(fault)?, parse_count(high).map_err(fault)?) {
            (0, _) => Err(fault("it must start from at least 1".into())),
            (low, high) if low > high => Err(fault("it is empty; put the smaller end first".into())),
            (low, high) => Ok(Self { low, high }),
        }
    }
}

impl fmt::Display for CardRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.low == self.high { write!(f, "{}", self.low) } else { write!(f, "{}..{}", self.low, self.high) }
    }
}

impl TryFrom<String> for CardRange {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse().map_err(|cause| format!("rules.cards: {cause}"))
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
