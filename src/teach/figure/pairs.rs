//! The pairing strategy, as a crib.

use super::face::Face;
use super::look::Look;
use super::sheet::{self, Figure, Sheet, grid_width};
use crate::chart::draw::Pen;
use crate::game::{Card, Rules, Seat};
use crate::support::text::listed;
use crate::support::{Result, limits};
use crate::teach::Crib;

/// Draws the card with which the winner answers each card, on up to 1,000 cards.
pub fn pairs(rules: &Rules, moves: &[Card], look: &Look) -> Result<Figure> {
    let position = sheet::position(rules, moves, limits::FIGURE_CARDS)?;
    let rules = position.board().rules();
    let mut sheet = Sheet::new(grid_width(look), "pairs_title", rules, moves, look)?;
    let crib = Crib::new(rules, moves)?;
    let mut advice = sheet.words.say("answer");
    if let Some(card) = crib.start {
        let start = sheet.words.fill_as("start", "pairs_start", &[]);
        advice = format!("{start} {card}. {advice}");
    }
    let advice = sheet.words.pair(sheet.seat_name(crib.winner), advice);
    sheet.top = sheet.canvas.paragraph(&advice, sheet.top, Pen::left(13.0)) + 8.0;
    for card in position.free_cards() {
        let (face, below) = match crib.partners.get(&card) {
            Some(partner) => (Face::PLAIN, format!("→ {partner}")),
            None if crib.start == Some(card) => (Face::of(Seat::First), "★".into()),
            None => (Face::GREY, String::new()),
        };
        sheet.grid_card(card, face, "", &below);
    }
    let pairs = listed(crib.pairs.iter().map(|[a, b]| format!("{a}–{b}")));
    let bottom = sheet.grid_bottom(rules);
    sheet.finish(bottom + 8.0, &format!("{advice} {pairs}"))
}
