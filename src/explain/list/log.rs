//! The lab's own games.jsonl, and its files of positions.

use super::listed::{Entry, ListedGame};
use super::rule_line::RulesInForce;
use crate::error::{Error, Result};
use crate::game::{Card, Rules};
use serde::Deserialize;
use serde_json::{Map, Value};
use std::sync::Arc;

#[derive(Deserialize)]
struct Line {
    moves: Vec<Card>,
    first: Option<String>,
    second: Option<String>,
    #[serde(default)]
    imposed_moves: usize,
    #[serde(flatten)]
    board: Board,
}

/// What a line says of its rules.
#[derive(PartialEq, Deserialize)]
struct Board {
    rules: Option<Rules>,
    cards: Option<Card>,
    #[serde(default)]
    sweep: Map<String, Value>,
}

pub fn is_log(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix('{');
    inside.is_some_and(|inside| inside.trim_start().starts_with('"'))
}

/// A line gives only its cards and swept values. The other rules are in its run's manifest, or else are `given`.
pub fn read_log(text: &str, manifest: &Value, given: &RulesInForce) -> Vec<ListedGame> {
    let (mut games, mut last) = (Vec::new(), None);
    for (line, row) in (1..)
        .zip(text.lines())
        .filter(|(_, row)| !row.trim().is_empty())
    {
        let unreadable = |cause| Error::input(format!("this is no game of the lab's: {cause}"));
        let read = serde_json::from_str(row)
            .map_err(unreadable)
            .and_then(|read: Line| {
                let known = last.take().filter(|(board, _)| *board == read.board);
                let rules: Arc<Rules> = match known {
                    Some((_, rules)) => rules,
                    None => read.board.rules(manifest, given)?,
                };
                last = Some((read.board, rules.clone()));
                let entry = Entry {
                    players: read.first.zip(read.second).map(Into::into),
                    imposed_moves: read.imposed_moves,
                    ..Entry::new(None, Ok(read.moves))
                };
                Ok((rules, entry))
            });
        let (rules, entry) =
            read.unwrap_or_else(|error| (given.to_show(), Entry::new(None, Err(error))));
        games.push(ListedGame { line, rules, entry });
    }
    games
}

impl Board {
    fn rules(&self, manifest: &Value, given: &RulesInForce) -> Result<Arc<Rules>> {
        let has_values = |variant: &&Value| {
            self.sweep
                .iter()
                .all(|(key, value)| variant["values"][key] == *value)
        };
        let variant = manifest["variants"]
            .as_array()
            .and_then(|all| all.iter().find(has_values));
        let of_run =
            variant.and_then(|variant| Rules::deserialize(&variant["setup"]["rules"]).ok());
        if let Some(rules) = self.rules.clone().or(of_run) {
            return Ok(rules.into());
        }
        let mut rules = given.clone();
        if let Some(cards) = self.cards {
            rules = rules.with("cards", &cards.to_string())?;
        }
        for key in ["opening", "opening_below", "without"] {
            if let Some(Value::String(value)) = self.sweep.get(&format!("rules.{key}")) {
                rules = rules.with(key, value)?;
            }
        }
        rules.whole
    }
}
