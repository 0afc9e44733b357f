//! Lines that belong together, before anything says how games lie in them.

use super::cell::{card_in, cells, separator_of};
use super::listed::Entry;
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
