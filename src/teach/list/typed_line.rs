//! A line that no header explains.

use super::listed::Entry;
use super::table::{Row, SEPARATORS, card_in, separator_of, trimmed};
use super::vocabulary::Name;
use crate::game::{Card, Rules, parse_game};
use crate::support::{Error, Result};

/// Neither the label `table #3` nor a spreadsheet's `#REF!` or `#DIV/0!` starts a comment.
pub fn split_comment(row: &str) -> (&str, &str) {
    let (before, after) = row.split_once('#').unwrap_or((row, ""));
    let is_code = |cell: &str| cell.chars().all(|c| c.is_uppercase() || "/0!?".contains(c));
    let has_code = matches!(after.split_once(SEPARATORS), Some((cell, _)) if is_code(cell));
    let begins_cell = before.ends_with(SEPARATORS) || (before.is_empty() && has_code);
    let is_cell = begins_cell && after.starts_with(char::is_uppercase);
    let is_text = is_cell || before.trim().ends_with(char::is_alphabetic);
    if is_text { (row, "") } else { (before, after) }
}

/// Words, or a row such as `move 1, move 2`, but not a game with a slip in it.
pub fn is_heading(row: &str) -> bool {
    let is_number = |text: &str| card_in(text).is_some();
    let words = row.split([' ', ',', ';', '\t']);
    let numbers = Vec::from_iter(words.filter(|word| !word.is_empty()).map(is_number));
    row.contains(char::is_alphabetic)
        && !row.split([':', ',', ';', '\t']).any(is_number)
        && !numbers.windows(2).any(|pair| pair == [true; 2])
}

/// `table 3: 22, 11`, or a spreadsheet's row whose first cell starts with a letter.
pub fn read_line(row: &str, rules: &Rules) -> Entry {
    let (row, plain) = (trimmed(row), row.replace('"', ""));
    let (cells, plain) = (Row::top(0, row).cells, trimmed(&plain));
    let label = cells.first().map_or("", String::as_str);
    let is_quoted_name = row.starts_with('"') && label.contains(char::is_alphabetic);
    if let Some((label, game)) = plain.rsplit_once(':') {
        return Entry::new(Some(label), moves_in(game));
    } else if !is_quoted_name && !plain.starts_with(char::is_alphabetic) {
        return Entry::new(None, moves_in(plain));
    }
    let game = plain.strip_prefix(&label.replace('"', "")).unwrap_or("");
    let mut moves = moves_in(game);
    if trimmed(game).starts_with(char::is_alphabetic) {
        let advice = "For several names, put a header above, such as Player 1, Player 2, Moves";
        moves = moves.map_err(|error| error.and(advice));
    }
    // In `Ana 22, 2, 4` the label's number could be the first card.
    let number = label.split_whitespace().last().and_then(card_in);
    let is_whole = is_quoted_name || matches!(Name::of(label), Name::Player(0 | 1));
    let number = number.filter(|_| !is_whole && (game.starts_with(',') || label.contains(',')));
    let start = number.zip(moves.iter().flatten().next().copied());
    if game.is_empty() || start.is_some_and(|(a, b)| rules.check_game(&[a, b]).is_ok()) {
        let advice = "cannot tell the label from the game; put a colon after it, as in Ana: 22, 11";
        return Entry::new(None, Err(Error::input(advice)));
    }
    Entry::new(Some(label), moves)
}

/// `3. 22, 11, 33` or `3) 22, 11`, if it is the third. A dot and two cards could be a round of one game.
pub fn read_numbered(row: &str, number: usize) -> Option<Entry> {
    let label = number.to_string();
    let rest = row.strip_prefix(&label)?;
    let moves = moves_in(rest.strip_prefix(['.', ')'])?.strip_prefix([' ', '\t'])?).ok()?;
    (moves.len() > 2 || rest.starts_with(')')).then(|| Entry::new(Some(&label), Ok(moves)))
}

/// A written game, or cells that each hold a whole number.
pub fn moves_in(text: &str) -> Result<Vec<Card>> {
    let text = trimmed(text);
    let in_cells = separator_of(text).and_then(|at| text.split(at).map(card_in).collect());
    in_cells.map_or_else(|| parse_game(text), Ok)
}
