//! Games as people write them.

use super::card::Card;
use crate::support::text::quoted;
use crate::support::{Error, Result};

const SEPARATORS: [&str; 10] = ["-->", "->", "=>", ">", "→", ",", ";", "-", "–", "—"];

/// Reads the cards of a written game. Whether they are legal is for a position to say.
///
/// ```
/// use juniper_green::parse_game;
///
/// assert_eq!(parse_game("22 (A) → 11 (B)")?, [22, 11]);
/// assert_eq!(parse_game("[02, 04]")?, [2, 4]);
/// assert!(parse_game("1. 22 2. 11").is_err());
/// # Ok::<(), juniper_green::Error>(())
/// ```
pub fn parse_game(text: &str) -> Result<Vec<Card>> {
    // People end a game with a dash or with dots, to say that it went on or that it stopped.
    let is_ending = |letter: char| ",;.…-–—".contains(letter) || letter.is_whitespace();
    let mut rest =
        unbracketed(text.trim_start().trim_end_matches(is_ending)).trim_end_matches(is_ending);
    let mut cards = Vec::new();
    while !rest.is_empty() {
        let unreadable = |from: &str| {
            let what = if from.is_empty() {
                "the game ends in a separator".into()
            } else {
                format!("cannot read {}", quoted(from))
            };
            Error::input(format!(
                "move {}: {what}; write only the cards, as in 22, 11, 33",
                cards.len() + 1
            ))
        };
        let start = if cards.is_empty() {
            rest
        } else {
            after_separator(rest).ok_or_else(|| unreadable(rest.trim()))?
        };
        let digit_count = start.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, after) = start.split_at(digit_count);
        rest = after_player_tag(after);
        match digits.parse() {
            Ok(card) if rest.is_empty() || after_separator(rest).is_some() => cards.push(card),
            _ => return Err(unreadable(start)),
        }
    }
    Ok(cards)
}

fn unbracketed(text: &str) -> &str {
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    [('[', ']'), ('{', '}'), ('(', ')')]
        .into_iter()
        .find_map(inside)
        .unwrap_or(text)
        .trim()
}

/// Skips a note of who moved, such as `(A)` or `(J1)`.
fn after_player_tag(text: &str) -> &str {
    let is_name = |name: &str| {
        let letters = name
            .strip_suffix(['1', '2'])
            .filter(|start| start.ends_with(char::is_alphabetic));
        !letters.unwrap_or(name).contains(char::is_numeric)
    };
    let tag = text.trim_start().strip_prefix('(');
    match tag.and_then(|tag| tag.split_once(')')) {
        Some((name, rest)) if is_name(name) => rest,
        _ => text,
    }
}

fn after_separator(text: &str) -> Option<&str> {
    let trimmed = text.trim_start();
    let spaced = trimmed.len() < text.len();
    // "22 -11" may well hold a negative number.
    let after_minus = trimmed.strip_prefix('-');
    if spaced && after_minus.is_some_and(|rest| rest.starts_with(char::is_numeric)) {
        return None;
    }
    let after = |separator| trimmed.strip_prefix(separator);
    match SEPARATORS.into_iter().find_map(after) {
        Some(rest) => Some(rest.trim_start()),
        None => spaced.then_some(trimmed),
    }
}
