//! A position as a grid of text.

use super::card::Card;
use super::position::Position;

/// Ten cards to a row: `[4]` may be taken, `<2>` was taken last, and a dot is gone. `colour` adds a terminal's escape codes.
pub fn grid(position: &Position, colour: bool) -> String {
    let cards = position.board().rules().cards;
    let width = cards.to_string().len();
    let cell = |card: Card| {
        let (text, code) = match position.why_not(card) {
            _ if position.moves().last() == Some(&card) => (format!("<{card:>width$}>"), "1;7"),
            _ if !position.is_free(card) => (format!(" {:>width$} ", "."), "2"),
            None => (format!("[{card:>width$}]"), "1;32"),
            Some(_) => (format!(" {card:>width$} "), "0"),
        };
        let start = if card % 10 == 1 { "\n" } else { " " };
        if colour {
            format!("{start}\x1b[{code}m{text}\x1b[0m")
        } else {
            format!("{start}{text}")
        }
    };
    (1..=cards).map(cell).collect()
}
