//! What the name of a column or a row says.

use super::rule_line::rule_key;
use super::vocabulary::{meaning_among, means};

#[derive(Clone, Copy, PartialEq)]
pub enum Name {
    /// `Move 3`, `3. Zug`, `m3` or `3`.
    Move(u32),
    /// `Game 3` or `Table 3`.
    Game,
    /// Any other word with a number.
    Numbered(u32),
    Player(usize),
    /// One of [`MEANINGS`].
    Word(&'static str),
    Rule(&'static str),
    Other,
}

const MEANINGS: [&str; 6] = ["moves", "move", "game", "starter", "first_card", "label"];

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
            text if let Some(meaning) = meaning_among(text, &MEANINGS) => Self::Word(meaning),
            text if means(text, "player") => Self::Word("label"),
            text => rule_key(text).map_or(Self::Other, Self::Rule),
        }
    }

    pub fn number(self) -> Option<u32> {
        match self {
            Self::Move(number) | Self::Numbered(number) => Some(number),
            _ => None,
        }
    }
}
