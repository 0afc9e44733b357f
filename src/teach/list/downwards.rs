//! The layouts in which a game runs down the rows.

use super::cell::{card_in, cards_in, is_empty};
use super::column::Name::{self, Word};
use super::listed::Entry;
use super::table::{Row, Table};
use crate::support::Error;

/// What the columns are when they are read downwards. The first two rows show most of it.
#[derive(Default)]
pub struct Columns {
    pub cards: Vec<usize>,
    /// Words that change from row to row, before the cards or under a name such as `Player`.
    pub player: Option<usize>,
    /// Those that say which game a row belongs to.
    keys: Vec<usize>,
    /// The one that numbers the moves.
    count: Option<usize>,
}

impl Columns {
    pub fn of(table: &Table) -> Self {
        let (mut columns, numeric) = (Self::default(), table.numeric());
        let last = numeric.last().copied().unwrap_or(0);
        for at in 0..table.top.cells.len().max(last + 1) {
            let (name, has_numbers) = (Name::of(table.top.cell(at)), numeric.contains(&at));
            let cells = [0, 1, 2].map(|row| table.rows.get(row).map_or("", |row| row.cell(at)));
            let is_name = name == Word("label") || (at < last && !has_numbers);
            let precedes_name = name != Word("move") && at < last && !numeric.contains(&(at + 1));
            let stays = cells[0] == cells[1] || is_empty(cells[1]);
            let counts = matches!(cells.map(number), [Some(a @ 0..2), Some(b), _] if a + 1 == b);
            // `J1, J2, J1` are players.
            let recurs = is_name && cells[2] == cells[0];
            match name {
                _ if has_numbers && numeric.len() == 1 => columns.cards.push(at),
                Name::Rule(_) if at < last => {}
                Word("game") => columns.keys.push(at),
                _ if !has_numbers && is_empty(cells[0]) => {}
                _ if counts && !recurs => columns.count = Some(at),
                _ if stays && (is_name || precedes_name) => columns.keys.push(at),
                _ if is_name => columns.player = columns.player.or(Some(at)),
                _ => columns.cards.extend(has_numbers.then_some(at)),
            }
        }
        columns
    }

    /// Whether the rows are of one game. A key need not be repeated.
    pub fn goes_on(&self, above: &Row, row: &Row) -> bool {
        let numbers = [above, row].map(|row| number(row.cell(self.count?)));
        let is_same = |&at: &usize| ["", above.cell(at)].contains(&row.cell(at));
        self.keys.iter().all(is_same) && !matches!(numbers, [Some(1..), Some(0 | 1)])
    }

    /// The game in one column. Without a name of its own, it is called by its keys.
    pub fn game(&self, name: Option<&str>, rows: &[Row], column: usize) -> Entry {
        let key = Vec::from_iter(self.keys.iter().map(|&at| rows[0].cell(at))).join(", ");
        let cells = Vec::from_iter(rows.iter().map(|row| row.cell(column)));
        let mut entry = Entry::new(name.or(Some(&key)), cards_in(&cells));
        if let (Some(at), [first, second, ..]) = (self.player, rows) {
            entry.players = Some([first, second].map(|row| row.cell(at).into()));
            let player = |row: &Row| row.cell(at).to_lowercase();
            let mut turns = rows.iter().zip(&rows[2..]);
            if let Some((_, row)) = turns.find(|(before, row)| player(before) != player(row)) {
                let advice = "mend the name, or part the games with a column Game";
                let cause = format!("the player on line {} is out of turn; {advice}", row.line);
                entry.moves = Err(Error::input(cause));
            }
        }
        entry
    }
}

fn number(cell: &str) -> Option<u32> {
    card_in(cell).or_else(|| Name::of(cell).number())
}
