//! TOML and JSON text as one tree of values, with nothing silently dropped on the way.

use crate::support::error::{Error, Result};
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Number, Value};
use std::fmt;

pub fn parse_toml(text: &str) -> Result<Value> {
    let Strict(value) = toml::from_str(text).map_err(|cause| {
        let start = cause.span().map_or(0, |span| span.start);
        let before = &text[..text.floor_char_boundary(start)];
        explain(text, before.matches('\n').count() + 1, cause.message())
    })?;
    Ok(value)
}

pub fn parse_json(text: &str) -> Result<Value> {
    serde_json::from_str(text)
        .map(|Strict(value)| value)
        .map_err(|cause| explain(text, cause.line(), &cause.to_string()))
}

/// The value in `--set KEY=VALUE`: TOML where it parses, and otherwise plain text.
pub fn parse_value(text: &str) -> Value {
    parse_toml(&format!("value = {text}"))
        .map_or_else(|_| text.trim().into(), |mut table| table["value"].take())
}

/// A parser's complaint, with the line and what word processors and habits most often did to it.
fn explain(text: &str, line_number: usize, complaint: &str) -> Error {
    let line = text.lines().nth(line_number.saturating_sub(1));
    let line = line.unwrap_or_default();
    let has_number_comma = line
        .as_bytes()
        .windows(3)
        .any(|three| matches!(three, [b'0'..=b'9', b',', b'0'..=b'9']));
    let remedy = if line.contains(['“', '”', '„', '‘', '’', '«', '»']) {
        "; replace the curly quotes with straight ones (\")"
    } else if line.trim_start().starts_with("```") {
        "; remove the lines of ```, which only mark code in a chat or a manual"
    } else if line.trim_start().starts_with("//") {
        "; JSON has no comments, and those of TOML begin with #"
    } else if line.contains('\u{a0}') {
        "; replace the non-breaking space with an ordinary one"
    } else if has_number_comma && !line.contains('[') {
        "; a number takes no comma: write 0.5 or 1000"
    } else {
        ""
    };
    let (shown, complaint) = (line.trim().replace(char::is_control, " "), complaint.trim());
    Error::input(format!(
        "line {line_number}: {complaint}{remedy}\n    {shown:.100}"
    ))
}

/// A value read without serde_json's two leniencies: the last duplicate key wins, and NaN becomes null.
struct Strict(Value);

impl<'de> Deserialize<'de> for Strict {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_any(StrictVisitor).map(Self)
    }
}

struct StrictVisitor;

type Visited<E> = std::result::Result<Value, E>;

impl<'de> Visitor<'de> for StrictVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a table, a list or a number within 64 bits")
    }

    fn visit_unit<E>(self) -> Visited<E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Visited<E> {
        Ok(flag.into())
    }

    fn visit_i64<E>(self, number: i64) -> Visited<E> {
        Ok(number.into())
    }

    fn visit_u64<E>(self, number: u64) -> Visited<E> {
        Ok(number.into())
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Visited<E> {
        Number::from_f64(number)
            .map(Value::Number)
            .ok_or_else(|| E::custom(format!("{number} is not a finite number")))
    }

    fn visit_str<E>(self, text: &str) -> Visited<E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Visited<A::Error> {
        let mut items = Vec::new();
        while let Some(Strict(item)) = source.next_element()? {
            items.push(item);
        }
        Ok(items.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Visited<A::Error> {
        let mut table = Map::new();
        while let Some((key, Strict(value))) = source.next_entry::<String, _>()? {
            if table.insert(key.clone(), value).is_some() {
                return Err(de::Error::custom(format!(
                    "duplicate key {key:?}; keep one"
                )));
            }
        }
        Ok(table.into())
    }
}
