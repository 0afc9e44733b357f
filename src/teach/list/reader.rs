//! Going through a list line by line: titles, rules, comments, headers and rows.

use super::header::{Header, is_header};
use super::layout::{Layout, games_in};
use super::listed::{Entry, Games, ListedGame, Note, players_in};
use super::rule_line::{RulesInForce, speaks_of_cards, word_and_value};
use super::table::{self, Row, Table, card_in, separator_of, trimmed};
use super::typed_line::{is_heading, read_line, read_numbered, split_comment};
use super::vocabulary::{Name, RULES, meaning_among, means};
use crate::support::settings::word_of;
use crate::support::{Result, refuse};

#[derive(Default)]
pub struct Reader {
    pub games: Games,
    pub notes: Vec<Note>,
    layout: Option<Layout>,
    rules: RulesInForce,
    table: Table,
}

impl Reader {
    pub fn read(mut text: &str, rules: RulesInForce, layout: Option<Layout>) -> Result<Self> {
        let (mut reader, mut line) = (Self::default(), 1);
        (reader.rules, reader.layout) = (rules, layout);
        while !text.is_empty() {
            let row = table::first_record(text, reader.table.separator);
            reader.add(line, row.trim_end())?;
            (text, line) = (&text[row.len()..], line + row.matches('\n').count());
        }
        reader.end_table()?;
        Ok(reader)
    }

    fn note(&mut self, line: usize, message: &'static str) {
        self.notes.push((line, message, String::new()));
    }

    fn add(&mut self, line: usize, row: &str) -> Result<()> {
        if row.contains('\n') && table::has_open_quote(row) {
            refuse!("line {line}: a quote is opened and never closed; close it, or remove it");
        }
        let plain = row.replace('"', "");
        let (text, comment) = split_comment(trimmed(&plain));
        let is_markup = text.starts_with("```") || text.to_lowercase().starts_with("sep=");
        if trimmed(&plain).is_empty()
            || is_markup
            || (!text.is_empty() && self.take_header(line, row)?)
            || self.take_rule(line, if text.is_empty() { comment } else { text })?
        {
            return Ok(());
        }
        let (cells, typed) = (self.table.separator.map(|at| table::cells(row, at)), None);
        match cells.filter(|cells| self.is_under_header(cells, text.is_empty())) {
            Some(cells) => self.table.rows.push(Row { line, cells, typed }),
            None if text.is_empty() => self.add_comment(line, comment),
            None => self.add_typed(line, text, split_comment(row).0)?,
        }
        Ok(())
    }

    /// A line may still be typed, as `Ana: 22, 11` is, or be a comment. But a name may begin with anything.
    fn is_under_header(&self, cells: &[String], is_comment: bool) -> bool {
        let [first, _, ..] = cells else { return false };
        let top = Name::of(self.table.top.cell(0));
        let is_name = matches!(top, Name::Word("label" | "game") | Name::Player(_));
        let card = first.rsplit_once(':').and_then(|(_, rest)| card_in(rest));
        match card.filter(|_| first.starts_with(char::is_alphabetic)) {
            _ if is_comment => is_name && cells.iter().any(|cell| card_in(cell).is_some()),
            card => card.is_none() || (is_name && !first.contains(": ")),
        }
    }

    fn take_header(&mut self, line: usize, row: &str) -> Result<bool> {
        let (top, is_first) = (Row::top(line, row), self.table.separator.is_none());
        if !(is_first || row.contains(char::is_alphabetic)) || !is_header(&top.cells) {
            return Ok(false);
        }
        let typed = self.table.rows.iter().flat_map(|row| &row.typed);
        let mut games = typed.flat_map(|entry| &entry.moves);
        // Above the first header, a line such as `Date;2026-03-12` is a title too.
        if is_first && !games.any(|moves| self.rules.shown.check_game(moves).is_ok()) {
            for title in std::mem::take(&mut self.table.rows) {
                self.note(title.line, "skipped_heading");
            }
        }
        self.end_table()?;
        (self.table.top, self.table.separator) = (top, separator_of(row));
        Ok(true)
    }

    fn take_rule(&mut self, line: usize, text: &str) -> Result<bool> {
        let setting =
            word_and_value(text).map(|(word, value)| (meaning_among(word, &RULES), value));
        let Some((Some(key), value)) = setting else {
            return Ok(false);
        };
        self.end_table()?;
        match self.rules.with(key, value) {
            Ok(rules) => self.rules = rules,
            Err(error) => {
                let (rules, entry) = (self.rules.shown.clone(), Entry::new(None, Err(error)));
                self.games.push(ListedGame { line, rules, entry });
                self.rules.broken_on = Some(line);
            }
        }
        Ok(true)
    }

    fn add_comment(&mut self, line: usize, comment: &str) {
        let entry = read_line(trimmed(comment), &self.rules.shown);
        let setting = word_and_value(comment).filter(|(_, value)| card_in(value).is_some());
        let sets_number = setting.is_some_and(|(word, _)| word.contains(char::is_alphabetic));
        if speaks_of_cards(comment.trim()) || sets_number {
            self.note(line, "skipped_unknown_rule");
        } else if entry.moves.is_ok_and(|moves| moves.len() > 1) && !comment.contains('-') {
            self.note(line, "skipped_commented_game");
        }
    }

    fn add_typed(&mut self, line: usize, text: &str, row: &str) -> Result<()> {
        let (above, top) = (self.games.len() + self.table.rows.len(), &self.table.top);
        let numbered = read_numbered(text, above + 1);
        let mut entry = numbered.unwrap_or_else(|| read_line(row.trim(), &self.rules.shown));
        let (heading, has_header) = (Row::top(line, row), self.table.separator.is_some());
        // Among typed games, only the names of two players are a heading.
        let is_next_pair = top.cells.len() == 2 && heading.cells.len() == 2;
        let are_names = is_next_pair || players_in(text).is_some();
        let is_words = entry.moves.iter().all(Vec::is_empty) && is_heading(text);
        if is_words && (are_names || has_header || above == 0) {
            if !has_header {
                self.end_table()?;
                self.table.top = heading;
            }
            let unknown = speaks_of_cards(text).then_some("skipped_unknown_rule");
            self.note(line, unknown.unwrap_or("skipped_heading"));
            return Ok(());
        }
        let caption = (self.table.rows.is_empty()).then(|| top.cells.join(", "));
        let caption = caption.as_ref().map(|text| text.trim_end_matches(':'));
        if entry.label.is_none() && caption.and_then(players_in).is_some() {
            self.notes.pop_if(|note| note.0 == top.line);
            entry = Entry::new(caption, entry.moves);
        }
        let (cells, typed) = (table::typed_cells(row), Some(entry));
        self.table.rows.push(Row { line, cells, typed });
        Ok(())
    }

    /// Reads the rows so far as games. The header stays for those to come.
    fn end_table(&mut self) -> Result<()> {
        let (top, mut header) = (self.table.top.line, Header::default());
        if self.table.separator.is_some() && !self.table.rows.is_empty() {
            header = Header::of(&self.table).map_err(|error| error.at(format!("line {top}")))?;
        }
        let by_rows = self.read_by_rows(&header);
        let (Some(first), notes) = (by_rows.first(), &mut self.notes) else {
            return Ok(());
        };
        let (layout, games) = games_in(&self.table, &header, &by_rows, self.layout, notes)?;
        let rows = std::mem::take(&mut self.table.rows);
        if layout != Layout::Rows && self.layout.is_none() {
            notes.push((first.line, "note_layout", word_of(&layout)));
        }
        if matches!(layout, Layout::Rows | Layout::PlayersInRows) {
            for (at, name) in &header.unread {
                let row = rows.iter().find(|row| card_in(row.cell(*at)).is_some());
                notes.extend(row.map(|row| (row.line, "note_unread_column", name.clone())));
            }
        } else if let Ok(at) = notes.binary_search_by_key(&top, |note| note.0) {
            // The heading named the columns, so it was not skipped.
            notes.remove(at);
        }
        let is_named = rows[0].typed.is_some() && first.entry.label.is_some();
        if is_named && self.games.is_empty() && games[0].moves().len() == 1 {
            self.note(first.line, "note_one_move");
        }
        self.games.extend(games);
        Ok(())
    }

    /// Each row as a game. Totals and rows without moves leave the table.
    fn read_by_rows(&mut self, header: &Header) -> Games {
        let mut games = Vec::new();
        for row in std::mem::take(&mut self.table.rows) {
            let (line, typed) = (row.line, row.typed.clone());
            let mut entry = typed.unwrap_or_else(|| header.entry(&row));
            if entry.label.iter().any(|label| means(label, "total")) {
                self.note(line, "skipped_total");
            } else if row.typed.is_none() && entry.moves.as_ref().is_ok_and(Vec::is_empty) {
                self.note(line, "skipped_no_moves");
            } else {
                let set = header.rules.iter().map(|&(at, key)| [key, row.cell(at)]);
                let rules = self.rules.of_game(set.filter(|_| row.typed.is_none()));
                entry.moves = rules.clone().and(entry.moves);
                let rules = rules.unwrap_or_else(|_| self.rules.shown.clone());
                games.push(ListedGame { line, rules, entry });
                self.table.rows.push(row);
            }
        }
        games
    }
}
