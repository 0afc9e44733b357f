//! The lab's own games.jsonl, and its files of positions.

use super::listed::{Entry, ListedGame};
use super::rule_line::RulesInForce;
use super::vocabulary::RULES;
use crate::game::{Card, Rules};
use crate::support::{Error, Result};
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
    matches!(text.trim_start().strip_prefix('{'), Some(rest) if rest.trim_start().starts_with('"'))
}

/// A line gives only its cards and swept values. The other rules are in its run's manifest, or else are `given`.
pub fn read_log(text: &str, manifest: &Value, given: &RulesInForce) -> Vec<ListedGame> {
    let mut last: Option<(Board, Arc<Rules>)> = None;
    let mut read = |row| {
        let unreadable = |cause| Error::input(format!("this is no game of the lab's: {cause}"));
        let game: Line = serde_json::from_str(row).map_err(unreadable)?;
        let rules = match last.take() {
            Some((board, rules)) if board == game.board => rules,
            _ => game.board.rules(manifest, given)?,
        };
        last = Some((game.board, rules.clone()));
        let mut entry = Entry::new(None, Ok(game.moves));
        entry.players = game.first.zip(game.second).map(Into::into);
        entry.imposed_moves = game.imposed_moves;
        Ok((rules, entry))
    };
    let rows = text.lines().zip(1..).filter(|row| !row.0.trim().is_empty());
    let fault = |error| (given.shown.clone(), Entry::new(None, Err(error)));
    let games = rows.map(|(row, line)| (line, read(row).unwrap_or_else(fault)));
    Vec::from_iter(games.map(|(line, (rules, entry))| ListedGame { line, rules, entry }))
}

impl Board {
    fn rules(&self, manifest: &Value, given: &RulesInForce) -> Result<Arc<Rules>> {
        let has_values = |of: &Value| self.sweep.iter().all(|(key, value)| of[key] == *value);
        let mut variants = manifest["variants"].as_array().into_iter().flatten();
        let variant = variants.find(|variant| has_values(&variant["values"]));
        let of_run = variant.and_then(|one| Rules::deserialize(&one["setup"]["rules"]).ok());
        if let Some(rules) = self.rules.clone().or(of_run) {
            return Ok(rules.into());
        }
        let swept = |key| Some([key, self.sweep.get(&format!("rules.{key}"))?.as_str()?]);
        let cards = self.cards.map(|cards| cards.to_string());
        let cards = cards.iter().map(|cards| ["cards", cards]);
        given.of_game(cards.chain(RULES[1..].iter().copied().filter_map(swept)))
    }
}
