//! A line that no header explains.

use super::cell::{SEPARATORS, card_in, cells, trimmed};
use super::listed::Entry;
use crate::error::{Error, Result};
use crate::game::{Card, Rules, parse_game};

/// Neither the label `table #3` nor a spreadsheet's `#REF!` starts a comment.
pub fn split_comment(row: &str) -> (&str, &str) {
    let is_comment = |(before, after): &(&str, &str)| {
        let is_error_cell = match *before {
            "" => after
                .split_once(SEPARATORS)
                .is_some_and(|(cell, _)| is_error_code(cell)),
            _ => before.ends_with(SEPARATORS) && after.starts_with(char::is_uppercase),
        };
        !before.trim().ends_with(char::is_alphabetic) && !is_error_cell
    };
    row.split_once('#').filter(is_comment).unwrap_or((row, ""))
}

/// One word in capitals, as `N/A`, `DIV/0!` and their translations are.
fn is_error_code(cell: &str) -> bool {
    cell.starts_with(char::is_uppercase)
        && cell
            .chars()
            .all(|letter| letter.is_uppercase() || "/0!?".contains(letter))
}

/// Words, or a row such as `move 1, move 2`, but not a game with a slip in it.
pub fn is_heading(row: &str) -> bool {
    let is_number = |text: &str| card_in(text).is_some();
    let words = Vec::from_iter(
        row.split([' ', ',', ';', '\t'])
            .filter(|word| !word.is_empty()),
    );
    row.contains(char::is_alphabetic)
        && !row.split([':', ',', ';', '\t']).any(is_number)
        && !words
            .windows(2)
            .any(|pair| pair.iter().all(|word| is_number(word)))
}

/// `table 3: 22, 11`, or a spreadsheet's row whose first cell starts with a letter. `quoted` is the row with its quotes.
pub fn read_line(row: &str, quoted: &str, rules: &Rules) -> Entry {
    let no_colon = || {
        let advice = "cannot tell the label from the game; put a colon after it, as in Ana: 22, 11";
        Entry::new(None, Err(Error::input(advice)))
    };
    if let Some(label) = quoted_label(quoted)
        && let Some(game) = row.strip_prefix(&label)
    {
        return Entry::new(Some(&label), moves_in(game));
    } else if let Some((label, game)) = row.rsplit_once(':') {
        return Entry::new(Some(label), moves_in(game));
    } else if !row.starts_with(char::is_alphabetic) {
        return Entry::new(None, moves_in(row));
    }
    let Some((label, game)) = split_label(row) else {
        return no_colon();
    };
    let mut moves = moves_in(game);
    if trimmed(game).starts_with(char::is_alphabetic) {
        let advice =
            "For several columns of names, put a header above, such as Player 1, Player 2, Moves";
        moves = moves.map_err(|error| error.and(advice));
    }
    // In `Ana 22, 2, 4` the label's number could be the first card.
    let number = label.split_whitespace().last().and_then(card_in);
    let number = number.filter(|_| row[label.len()..].starts_with(','));
    let first = moves.as_ref().ok().and_then(|moves| moves.first());
    match number.zip(first) {
        Some((number, &first)) if rules.check_game(&[number, first]).is_ok() => no_colon(),
        _ => Entry::new(Some(label), moves),
    }
}

/// `3. 22, 11, 33` or `3) 22, 11`, if it is the third. A dot and two cards could be a round of one game.
pub fn read_numbered(row: &str, number: usize) -> Option<Entry> {
    let label = number.to_string();
    let rest = row.strip_prefix(&label)?;
    let moves = moves_in(rest.strip_prefix(['.', ')'])?.strip_prefix([' ', '\t'])?).ok()?;
    (moves.len() > 2 || rest.starts_with(')')).then(|| Entry::new(Some(&label), Ok(moves)))
}

/// In `Dupont, Marie;38;19` the comma is part of the label.
fn split_label(row: &str) -> Option<(&str, &str)> {
    let is_name = |(label, _): &(&str, &str)| !label.split(',').any(|part| card_in(part).is_some());
    let whole = row.split_once([';', '\t']).filter(is_name);
    whole.or(row.split_once(SEPARATORS))
}

/// A first cell in quotes that has a letter in it, and is followed by another.
fn quoted_label(row: &str) -> Option<String> {
    let rest = row.strip_prefix('"')?.split_once('"')?.1;
    let separator = rest
        .chars()
        .next()
        .filter(|next| SEPARATORS.contains(next))?;
    let label = cells(row, separator).swap_remove(0);
    let is_label = label.contains(char::is_alphabetic) && !label.contains(':');
    (is_label && !trimmed(rest).is_empty()).then_some(label)
}

/// A written game, or cells that each hold a whole number.
pub fn moves_in(text: &str) -> Result<Vec<Card>> {
    let text = trimmed(text);
    let separator = SEPARATORS
        .into_iter()
        .find(|&separator| text.contains(separator));
    let in_cells = separator.and_then(|separator| text.split(separator).map(card_in).collect());
    in_cells.map_or_else(|| parse_game(text), Ok)
}
