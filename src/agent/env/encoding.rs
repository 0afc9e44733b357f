//! Positions and cards as arrays. Card `c` is action `c - 1`, and has that index in every row.

use crate::game::{Card, Position};
use crate::solver::Oracle;
use crate::support::{Result, refuse};

static BYTES: [[i8; 8]; 256] = spread_bits(0, 1);
static FLAGS: [[bool; 8]; 256] = spread_bits(false, true);

/// The card of an action, if it is legal.
pub fn card_of(action: i64, position: &Position) -> Result<Card> {
    let cards = position.board().cards();
    if !(0..cards.into()).contains(&action) {
        let last = cards - 1;
        refuse!("action {action} is not one of 0 to {last}; an action is a card minus 1");
    }
    let card = action as Card + 1;
    if let Some(objection) = position.objection(card) {
        refuse!("action {action} is illegal: {objection}; take one that the mask allows");
    }
    Ok(card)
}

/// Fills two rows of zeros: 1 for each free card, then 1 for the last card.
pub fn write_observation(position: &Position, rows: &mut [i8]) {
    let (free, last) = rows.split_at_mut(position.board().cards() as usize);
    let words = position.free_words().iter().copied();
    write_set(words.enumerate(), &BYTES, free);
    if let Some(card) = position.last() {
        last[card as usize - 1] = 1;
    }
}

/// Marks the legal cards in a row of `false`.
pub fn write_mask(position: &Position, row: &mut [bool]) {
    write_set(position.legal_words(), &FLAGS, row);
}

/// Marks the cards that win in a row of `false`.
pub fn write_winning_mask(
    position: &Position,
    oracle: &mut Oracle,
    row: &mut [bool],
) -> Result<()> {
    for card in oracle.winning_moves(position)? {
        row[card as usize - 1] = true;
    }
    Ok(())
}

/// The eight bits of each byte, lowest first.
const fn spread_bits<T: Copy>(zero: T, one: T) -> [[T; 8]; 256] {
    let (mut table, mut index) = ([[zero; 8]; 256], 0);
    while index < 256 * 8 {
        if (index / 8) >> (index % 8) & 1 == 1 {
            table[index / 8][index % 8] = one;
        }
        index += 1;
    }
    table
}

/// Writes the numbered words of a set of cards, ascending. A loop over its cards is slower, as its end is mispredicted.
#[inline]
fn write_set<T: Copy>(
    words: impl Iterator<Item = (usize, u64)>,
    table: &[[T; 8]; 256],
    row: &mut [T],
) {
    for (word, bits) in words {
        // Index `64 w` holds card `64 w + 1`, so the word's lowest bit goes before it.
        if let Some(cell) = row.get_mut((64 * word).wrapping_sub(1)) {
            *cell = table[bits as usize & 1][0];
        }
        let rest = row.get_mut(64 * word..).unwrap_or_default();
        let (eights, tail) = rest.as_chunks_mut::<8>();
        let bytes = (bits >> 1).to_le_bytes();
        for (eight, byte) in eights.iter_mut().zip(bytes) {
            *eight = table[usize::from(byte)];
        }
        if let Some(&byte) = bytes.get(eights.len()) {
            tail.copy_from_slice(&table[usize::from(byte)][..tail.len()]);
        }
    }
}
