//! Lines that set a rule, such as `# cards: 40`, `Karten;40` and `40 cartes`.

use super::cell::{SEPARATORS, card_in, trimmed};
use super::vocabulary::{meaning_among, means, words_for};
use crate::error::{Error, Result};
use crate::game::{Card, CardSet, Rules};
use crate::settings::{self, to_json};
use serde_json::Value;
use std::sync::Arc;

const KEYS: [&str; 4] = ["cards", "opening", "opening_below", "without"];

/// The rules at some line of a list.
#[derive(Clone)]
pub struct RulesInForce {
    /// Nothing is left in the box here, since `primes` depends on a number of cards that may yet change.
    others: Rules,
    without: CardSet,
    /// Both together, or why they do not fit.
    pub whole: Result<Arc<Rules>>,
}

impl RulesInForce {
    pub fn new(rules: &Rules, without: CardSet) -> Self {
        let with = |without| Rules {
            without,
            ..rules.clone()
        };
        Self {
            others: with(Vec::new()),
            whole: without.on(rules.cards).map(with).map(Arc::new),
            without,
        }
    }

    /// For a game that cannot be reviewed, they need not fit.
    pub fn to_show(&self) -> Arc<Rules> {
        self.whole
            .clone()
            .unwrap_or_else(|_| self.others.clone().into())
    }

    /// The same with one of the [`rule_key`]s set.
    pub fn with(&self, key: &str, value: &str) -> Result<Self> {
        let is_none = means(value, "none");
        if key == "without" {
            let mut listed = if is_none { "" } else { value }.to_lowercase();
            for primes in words_for("primes") {
                listed = listed.replace(primes, "primes");
            }
            let without = listed
                .parse()
                .map_err(|cause| Error::input(cause).at(key))?;
            return Ok(Self::new(&self.others, without));
        }
        let mut table = to_json(&self.others);
        table[key] = match (key, card_in(value).or(end_of_range(value))) {
            ("opening", _) => meaning_among(value, &["even", "any", "composite"])
                .unwrap_or(value)
                .into(),
            ("opening_below", _) if is_none => Value::Null,
            (_, Some(number)) => number.into(),
            (_, None) => value.into(),
        };
        let rules = settings::read(&settings::schema_of::<Rules>(), &table, "")?;
        Ok(Self::new(&rules, self.without.clone()))
    }
}

pub fn rule_key(word: &str) -> Option<&'static str> {
    meaning_among(word, &KEYS)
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
    end.trim()
        .parse()
        .ok()
        .filter(|_| is_range && !before.contains(char::is_numeric))
}
