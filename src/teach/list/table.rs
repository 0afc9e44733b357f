//! Rows of cells as spreadsheets and data frames write them, before anything says how games lie in them.

use super::listed::Entry;
use crate::game::Card;
use crate::support::text::{parse_count, quoted};
use crate::support::{Result, refuse};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Table {
    /// The header, or a heading such as `Ana;Bob`.
    pub top: Row,
    /// That of the header, if `top` is one.
    pub separator: Option<char>,
    pub rows: Vec<Row>,
}

#[derive(Default)]
pub struct Row {
    pub line: usize,
    pub cells: Vec<String>,
    /// Its game, unless a header says what its cells are.
    pub typed: Option<Entry>,
}

impl Table {
    /// The columns that hold a number in any row.
    pub fn numeric(&self) -> BTreeSet<usize> {
        let cells = self.rows.iter().flat_map(|row| row.cells.iter().zip(0..));
        BTreeSet::from_iter(cells.filter_map(|(cell, at)| card_in(cell).map(|_| at)))
    }
}

impl Row {
    /// Its cells up to the last that has a name.
    pub fn top(line: usize, row: &str) -> Self {
        let mut cells = cells(row, separator_of(row).unwrap_or(';'));
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        let typed = None;
        Self { line, cells, typed }
    }

    pub fn cell(&self, at: usize) -> &str {
        self.cells.get(at).map_or("", String::as_str)
    }
}

pub const SEPARATORS: [char; 3] = [';', '\t', ','];

/// Without a spreadsheet's empty cells at either end.
pub fn trimmed(row: &str) -> &str {
    row.trim_matches(|letter: char| letter == ',' || letter == ';' || letter.is_whitespace())
}

/// A semicolon or a tab is far less likely than a comma to be part of a cell.
pub fn separator_of(row: &str) -> Option<char> {
    SEPARATORS.into_iter().find(|&one| row.contains(one))
}

pub fn is_empty(cell: &str) -> bool {
    ["", "-", "–", "—", "/", "NA", "NaN", "nan", "<NA>"].contains(&cell.trim())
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
    let last = cells.iter().rposition(|cell| !is_empty(cell));
    let length = last.map_or(0, |last| last + 1);
    let card = |(number, cell): (u32, &&str)| match (card_in(cell), quoted(cell)) {
        (Some(card), _) => Ok(card),
        _ if is_empty(cell) => refuse!("move {number} is empty, but a later one isn't; fill it in"),
        (_, cell) => refuse!("move {number}: cannot read {cell}; write only the card, as in 22"),
    };
    (1..).zip(&cells[..length]).map(card).collect()
}

fn reader(text: &str, separator: char) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).trim(csv::Trim::All);
    builder.delimiter(separator as u8);
    builder.from_reader(text.as_bytes())
}

pub fn has_open_quote(row: &str) -> bool {
    row.matches('"').count() % 2 == 1
}

/// The first line. With a separator, it goes on while a quote is open.
pub fn first_record(text: &str, separator: Option<char>) -> &str {
    let line = text.split_inclusive('\n').next().unwrap_or(text);
    let Some(separator) = separator.filter(|_| has_open_quote(line)) else {
        return line;
    };
    let mut reader = reader(text, separator);
    reader.records().next();
    &text[..(reader.position().byte() as usize).max(line.len())]
}

pub fn cells(line: &str, separator: char) -> Vec<String> {
    if !line.contains('"') {
        // A reader takes far longer to build than to use.
        return Vec::from_iter(line.split(separator).map(|cell| cell.trim().into()));
    }
    let record = reader(line, separator).into_records().flatten().next();
    record.iter().flatten().map(String::from).collect()
}

/// In a typed line a colon parts cells too, and spaces do if nothing else does.
pub fn typed_cells(line: &str) -> Vec<String> {
    match separator_of(line) {
        Some(at) => cells(&line.replace(':', &at.to_string()), at),
        None => Vec::from_iter(line.replace(':', " ").split_whitespace().map(String::from)),
    }
}
