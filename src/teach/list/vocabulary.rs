//! The words that lists use, in all the lab's languages, and what the name of a column or a row says.

use crate::support::words::Words;
use std::collections::HashMap;
use std::sync::LazyLock;

/// Each has a list in the language files, such as `list_move`.
const MEANINGS: &str = "move moves game label first second player starter first_card against total \
    cards opening opening_below without even any composite primes none";

static LISTS: LazyLock<HashMap<&str, Vec<String>>> = LazyLock::new(|| {
    let list = |meaning| (meaning, Words::in_any_language(&format!("list_{meaning}")));
    MEANINGS.split_whitespace().map(list).collect()
});

pub fn words_for(meaning: &str) -> &'static [String] {
    &LISTS[meaning]
}

/// The first of these meanings that the text has.
pub fn meaning_among(text: &str, meanings: &[&'static str]) -> Option<&'static str> {
    let word = text.trim().to_lowercase().replace(['_', '-'], " ");
    let has_word = |meaning: &&str| words_for(meaning).contains(&word);
    meanings.iter().copied().find(has_word)
}

pub fn means(text: &str, meaning: &'static str) -> bool {
    meaning_among(text, &[meaning]).is_some()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Name {
    /// `Move 3`, `3. Zug`, `m3` or `3`.
    Move(u32),
    /// `Game 3` or `Table 3`.
    Game,
    /// Any other word with a number.
    Numbered(u32),
    Player(usize),
    /// One of [`COLUMNS`].
    Word(&'static str),
    Rule(&'static str),
    Other,
}

const COLUMNS: [&str; 6] = ["moves", "move", "game", "starter", "first_card", "label"];
pub const RULES: [&str; 4] = ["cards", "opening", "opening_below", "without"];

impl Name {
    pub fn of(cell: &str) -> Self {
        let is_filler = |letter: char| !letter.is_alphabetic();
        let digits = cell.split(|letter: char| !letter.is_ascii_digit());
        if let [number] = Vec::from_iter(digits.flat_map(str::parse))[..] {
            let words = Vec::from_iter(cell.split(is_filler).filter(|word| !word.is_empty()));
            // In `1st move`, the first word is only the number's ending.
            let is_ordinal = cell.starts_with(char::is_numeric) && words.len() == 2;
            return match &words[usize::from(is_ordinal)..].join(" ") {
                word if word.is_empty() || means(word, "move") => Self::Move(number),
                word if means(word, "player") && number > 0 => Self::Player(number as usize - 1),
                word if means(word, "game") || means(word, "label") => Self::Game,
                _ => Self::Numbered(number),
            };
        }
        match cell.trim_end_matches([':', '.', '?', ' ']) {
            text if means(text, "first") => Self::Player(0),
            text if means(text, "second") => Self::Player(1),
            text if let Some(meaning) = meaning_among(text, &COLUMNS) => Self::Word(meaning),
            text if means(text, "player") => Self::Word("label"),
            text => meaning_among(text, &RULES).map_or(Self::Other, Self::Rule),
        }
    }

    pub fn number(self) -> Option<u32> {
        match self {
            Self::Move(number) | Self::Numbered(number) => Some(number),
            _ => None,
        }
    }
}
