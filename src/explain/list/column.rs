//! What the names of columns say.

use super::rule_line::rule_key;
use super::vocabulary::{meaning_among, means};
use crate::error::{Result, refuse};
use crate::text::quoted;

/// What a column's name says.
#[derive(Clone, Debug, PartialEq)]
pub enum Name {
    /// `Move 3`, `3. Zug`, `m3` or `3`: the word, and the number.
    Numbered(String, u32),
    /// A whole game in one cell.
    Moves,
    /// A whole game too, unless the moves are elsewhere.
    Game,
    Player(usize),
    /// Which of the two began.
    Starter,
    /// The card before those of the other columns.
    FirstCard,
    Label,
    Rule(&'static str),
    Other,
}

impl Name {
    pub fn of(cell: &str) -> Self {
        let text = cell.to_lowercase();
        let is_filler = |letter: char| !letter.is_alphabetic();
        let mut numbers = text
            .split(|letter: char| !letter.is_ascii_digit())
            .flat_map(str::parse);
        if let (Some(number), None) = (numbers.next(), numbers.next()) {
            let words = text.split(is_filler).filter(|word| !word.is_empty());
            // In `1st move`, the first word is only the number's ending.
            let words = Vec::from_iter(words);
            let is_ordinal = text.starts_with(char::is_numeric) && words.len() == 2;
            let word = words[usize::from(is_ordinal)..].join(" ");
            return match number {
                1 | 2 if means(&word, "player") => Self::Player(number as usize - 1),
                _ => Self::Numbered(word, number),
            };
        }
        let text = text.trim_end_matches([':', '.', '?', ' ']);
        match meaning_among(
            text,
            &[
                "moves",
                "game",
                "first",
                "second",
                "starter",
                "first_card",
                "label",
                "player",
            ],
        ) {
            Some("moves") => Self::Moves,
            Some("game") => Self::Game,
            Some("first") => Self::Player(0),
            Some("second") => Self::Player(1),
            Some("starter") => Self::Starter,
            Some("first_card") => Self::FirstCard,
            Some(_) => Self::Label,
            None => rule_key(text).map_or(Self::Other, Self::Rule),
        }
    }
}

/// Whether they are 1, 2, 3 and so on, or count from 0 as a data frame does, in any order.
pub fn counts_up(numbers: &[u32]) -> bool {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    sorted[0] <= 1 && sorted.windows(2).all(|pair| pair[0] + 1 == pair[1])
}

/// The columns whose names are a word for a move and a number. Failing such, those whose word another shares.
pub fn numbered_moves(names: &[Name], cells: &[&str]) -> Result<Vec<usize>> {
    let numbered = Vec::from_iter(names.iter().enumerate().filter_map(
        |(index, name)| match name {
            Name::Numbered(word, number) => Some((*number, index, word.as_str())),
            _ => None,
        },
    ));
    let mut moves = numbered.clone();
    moves.retain(|(_, _, word)| word.is_empty() || means(word, "move"));
    if moves.iter().all(|&(number, ..)| number > 1) {
        let follows = |word: &str| {
            numbered
                .iter()
                .any(|&(number, _, own)| number == 2 && own == word)
        };
        let firsts = numbered
            .iter()
            .filter(|&&(number, _, word)| number == 1 && follows(word));
        let words = Vec::from_iter(firsts.map(|&(.., word)| word).take(2));
        if !words.is_empty() || moves.len() < 2 {
            moves = numbered.clone();
            moves.retain(|(.., word)| words.contains(word));
        }
    }
    moves.sort_unstable();
    let Some(&(_, first, word)) = moves.first() else {
        return Ok(Vec::new());
    };
    if meaning_among(word, &["game", "label"]).is_some() {
        refuse!(
            "{} could head a game that runs down its column, or the first move of each row. \
             Write each game in one row, under a header such as Move 1, Move 2",
            quoted(cells[first])
        );
    }
    let mut numbers = Vec::from_iter(moves.iter().map(|&(number, ..)| number));
    // With A1, B1, A2, B2, each number has two columns.
    numbers.dedup();
    if !counts_up(&numbers) {
        refuse!(
            "the columns of moves are not numbered 1, 2, 3 and so on; add the one that is missing"
        );
    }
    Ok(moves.into_iter().map(|(_, index, _)| index).collect())
}
