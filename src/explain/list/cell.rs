//! Cells as spreadsheets and data frames write them.

use crate::error::{Result, refuse};
use crate::game::Card;
use crate::text::{parse_count, quoted};

pub const SEPARATORS: [char; 3] = [';', '\t', ','];

/// Without a spreadsheet's empty cells at either end.
pub fn trimmed(row: &str) -> &str {
    row.trim_matches(|letter: char| letter == ',' || letter == ';' || letter.is_whitespace())
}

pub fn is_empty(cell: &str) -> bool {
    let cell = cell.trim();
    ["", "-", "–", "—", "/", "NA", "NaN", "nan", "<NA>"].contains(&cell)
}

/// A whole number, also as `38.0`, `38,00` or `3.8E+01`. In `1.000` the dot may group thousands, so that is none.
pub fn card_in(cell: &str) -> Option<Card> {
    let cell = cell.trim();
    match cell.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole.parse().ok(),
        Some(_) if !cell.contains(['e', 'E']) => None,
        _ => parse_count(&cell.replace(',', ".")).ok(),
    }
}

/// A card from each cell. Empty cells may only follow the last.
pub fn cards_in(cells: &[&str]) -> Result<Vec<Card>> {
    let length = cells
        .iter()
        .rposition(|cell| !is_empty(cell))
        .map_or(0, |last| last + 1);
    let card = |(number, cell): (u32, &&str)| match card_in(cell) {
        Some(card) => Ok(card),
        None if is_empty(cell) => {
            refuse!("move {number} is empty, but a later one is not; fill it in")
        }
        None => refuse!(
            "move {number}: cannot read {}; write only the card, as in 22",
            quoted(cell)
        ),
    };
    (1..).zip(&cells[..length]).map(card).collect()
}

pub fn reader(text: &str, separator: char) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .delimiter(separator as u8)
        .from_reader(text.as_bytes())
}

/// The cells of one line.
pub fn cells(line: &str, separator: char) -> Vec<String> {
    if !line.contains('"') {
        // A reader takes far longer to build than to use.
        return line
            .split(separator)
            .map(|cell| cell.trim().into())
            .collect();
    }
    let record = reader(line, separator).into_records().flatten().next();
    record.iter().flatten().map(String::from).collect()
}
