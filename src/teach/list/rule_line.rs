//! Lines that set a rule, such as `# cards: 40`, `Karten;40` and `40 cartes`.

use super::table::{SEPARATORS, card_in, is_empty, trimmed};
use super::vocabulary::{meaning_among, means, words_for};
use crate::game::{Card, CardSet, Rules};
use crate::support::settings::{self, to_json};
use crate::support::{Error, Result, refuse};
use serde_json::Value;
use std::sync::Arc;

/// The rules at some line of a list.
#[derive(Clone, Default)]
pub struct RulesInForce {
    pub shown: Arc<Rules>,
    /// Kept as written, since `primes` depends on a number of cards that may yet change.
    without: CardSet,
    /// Why those do not fit the board, for now.
    misfit: Option<Error>,
    /// The line of a rule that cannot be read. After it, a review would rest on a guess.
    pub broken_on: Option<usize>,
}

impl RulesInForce {
    pub fn changed(&self, mut rules: Rules, without: CardSet) -> Self {
        let (mut next, boxed) = (self.clone(), without.on(rules.cards));
        rules.without = boxed.clone().unwrap_or_default();
        (next.shown, next.without, next.misfit) = (rules.into(), without, boxed.err());
        next
    }

    /// The rules of a game, which may set some of its own.
    pub fn of_game<'a>(&self, own: impl Iterator<Item = [&'a str; 2]>) -> Result<Arc<Rules>> {
        if let Some(line) = self.broken_on {
            refuse!("the rule on line {line} cannot be read; mend that first");
        }
        let mut rules = self.clone();
        for [key, value] in own.filter(|[_, value]| !is_empty(value)) {
            let advice = format!("If the column \"{key}\" is not that rule, rename it");
            rules = rules.with(key, value).map_err(|error| error.and(advice))?;
        }
        rules.misfit.map_or(Ok(rules.shown), Err)
    }

    /// The same with one of the [`RULES`](super::vocabulary::RULES) set.
    pub fn with(&self, key: &str, value: &str) -> Result<Self> {
        let (mut rules, is_none) = (Rules::clone(&self.shown), means(value, "none"));
        if key == "without" {
            let mut listed = if is_none { "" } else { value }.to_lowercase();
            for primes in words_for("primes") {
                listed = listed.replace(primes, "primes");
            }
            let without = listed.parse().map_err(|cause| Error::input(cause).at(key));
            return Ok(self.changed(rules, without?));
        }
        rules.without.clear();
        let mut table = to_json(&rules);
        let opening = meaning_among(value, &["even", "any", "composite"]);
        table[key] = match (key, card_in(value).or(end_of_range(value))) {
            ("opening", _) => opening.unwrap_or(value).into(),
            ("opening_below", _) if is_none => Value::Null,
            (_, number) => number.map_or(value.into(), Value::from),
        };
        let rules = settings::read(&settings::schema_of::<Rules>(), &table, "")?;
        Ok(self.changed(rules, self.without.clone()))
    }
}

/// The word and the value of a line that has the form of a setting.
pub fn word_and_value(text: &str) -> Option<(&str, &str)> {
    let is_number = |word: &str| word.parse::<u64>().is_ok();
    let text = trimmed(text);
    let (word, value) = match text.split_whitespace().collect::<Vec<_>>()[..] {
        _ if text.contains([':', '=']) => text.split_once([':', '='])?,
        _ if text.contains(SEPARATORS) => text.split_once(SEPARATORS)?,
        [word, value] if is_number(value) => (word, value),
        [value, word] if is_number(value) => (word, value),
        _ => text
            .split_at_checked(length_of_cards_word(text)?)
            .filter(|(_, rest)| end_of_range(rest).is_some())?,
    };
    Some((trimmed(word), trimmed(value)))
}

/// Whether it reads as `Cards up to 40` does.
pub fn speaks_of_cards(text: &str) -> bool {
    length_of_cards_word(text).is_some() && text.ends_with(char::is_numeric)
}

fn length_of_cards_word(text: &str) -> Option<usize> {
    let mut spaces = text.match_indices(' ').take(4).map(|(index, _)| index);
    spaces.find(|&end| means(&text[..end], "cards"))
}

/// The 40 of `1-40`, `1..40` or `from 1 to 40`.
fn end_of_range(text: &str) -> Option<Card> {
    let (before, rest) = text.split_once('1')?;
    let end = rest.trim_start_matches(|letter: char| !letter.is_numeric());
    let between = rest[..rest.len() - end.len()].trim();
    let is_range =
        ["-", "–", "..", "…"].contains(&between) || between.contains(char::is_alphabetic);
    card_in(end).filter(|_| is_range && !before.contains(char::is_numeric))
}
