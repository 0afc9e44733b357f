//! The words that lists use, in all the lab's languages.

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
