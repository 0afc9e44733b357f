//! Going through a list line by line: titles, rules, comments, headers and games.

use super::cell::{self, SEPARATORS, card_in, trimmed};
use super::header::{BY_PLAYER, Header};
use super::listed::{Entry, ListedGame, players_in};
use super::rule_line::{RulesInForce, rule_key, speaks_of_cards, word_and_value};
use super::typed_line::{is_heading, read_line, read_numbered, split_comment};
use super::vocabulary::means;
use crate::error::{Error, Result, refuse};
use crate::text::quoted;
use std::collections::HashSet;

/// A line that is not read as someone might expect.
#[derive(PartialEq)]
pub enum Note {
    Heading,
    CommentedGame,
    UnknownRule,
    NoMoves,
    Total,
    UnreadColumn(String),
    OneMove,
}

pub struct Reader {
    pub games: Vec<ListedGame>,
    pub notes: Vec<(usize, Note)>,
    /// The line of the first title or header.
    pub heading: Option<usize>,
    rules: RulesInForce,
    /// After a rule that cannot be read, a review would rest on a guess.
    broken_rule: Option<usize>,
    header: Option<(Header, char)>,
    /// The columns that have a note.
    noted: HashSet<String>,
    /// A line such as `Ana against Bob`, which names the game below it.
    caption: Option<(usize, String)>,
}

impl Reader {
    pub fn read(text: &str, rules: RulesInForce) -> Result<Self> {
        let mut reader = Self {
            games: Vec::new(),
            notes: Vec::new(),
            heading: None,
            rules,
            broken_rule: None,
            header: None,
            noted: HashSet::new(),
            caption: None,
        };
        let (mut rest, mut line) = (text, 1);
        while !rest.is_empty() {
            let (row, cells) = reader.next_row(rest);
            reader
                .add(line, row.trim_end(), cells)
                .map_err(|error| error.at(format!("line {line}")))?;
            (rest, line) = (&rest[row.len()..], line + row.matches('\n').count());
        }
        reader.check_not_by_player()?;
        Ok(reader)
    }

    /// The next line, or under a header the next record, whose quoted cells may span lines.
    fn next_row<'a>(&self, text: &'a str) -> (&'a str, Option<Vec<String>>) {
        let line = text.split_inclusive('\n').next().unwrap_or(text);
        let Some((_, separator)) = self.header else {
            return (line, None);
        };
        if line.matches('"').count().is_multiple_of(2) {
            return (line, Some(cell::cells(line, separator)));
        }
        let mut reader = cell::reader(text, separator);
        let record = reader.records().flatten().next().unwrap_or_default();
        let length = (reader.position().byte() as usize).max(line.len());
        (
            &text[..length],
            Some(record.iter().map(String::from).collect()),
        )
    }

    fn add(&mut self, line: usize, row: &str, cells: Option<Vec<String>>) -> Result<()> {
        if row.contains('\n') && row.matches('"').count() % 2 == 1 {
            refuse!("a quote is opened and never closed; close it, or remove it");
        }
        let plain = row.replace('"', "");
        let (text, comment) = split_comment(trimmed(&plain));
        let is_markup = text.starts_with("```") || text.to_lowercase().starts_with("sep=");
        if trimmed(&plain).is_empty()
            || is_markup
            || (!text.is_empty() && self.take_header(line, row)?)
        {
            return Ok(());
        }
        if self.take_rule(line, if text.is_empty() { comment } else { text }) {
            return Ok(());
        }
        let cells = Vec::from_iter(cells.iter().flatten().map(String::as_str));
        let is_comment = text.is_empty();
        if let Some((header, _)) = &self.header
            && is_table_row(&cells, header)
        {
            let entry = header.entry(&cells);
            let has_moves = entry.moves.as_ref().is_ok_and(|moves| !moves.is_empty());
            if !is_comment || (has_moves && header.begins_with_name()) {
                for name in header.unread_numbers(&cells) {
                    if self.noted.insert(name.clone()) {
                        self.notes.push((line, Note::UnreadColumn(quoted(name))));
                    }
                }
                let rules = self.rules_of(header, &cells);
                self.add_row(line, entry, rules);
                return Ok(());
            }
        }
        if is_comment {
            self.add_comment(line, comment);
        } else {
            self.add_typed(line, text, row);
        }
        Ok(())
    }

    fn take_header(&mut self, line: usize, row: &str) -> Result<bool> {
        let read = |separator| {
            let cells = cell::cells(row, separator);
            Some((
                Header::read(&Vec::from_iter(cells.iter().map(String::as_str)))?,
                separator,
            ))
        };
        let mut separators = SEPARATORS
            .into_iter()
            .filter(|&separator| row.contains(separator));
        // A semicolon or a tab is far less likely than a comma to be part of a cell.
        let Some((header, separator)) = separators.next().and_then(read) else {
            return Ok(false);
        };
        let is_legal = |game: &ListedGame| {
            let moves = game.entry.moves.as_ref();
            moves.is_ok_and(|moves| game.rules.check_game(moves).is_ok())
        };
        // Above the first header, a line such as `Date;2026-03-12` is a title too.
        if self.header.is_none() && self.broken_rule.is_none() && !self.games.iter().any(is_legal) {
            let titles = self.games.drain(..).map(|game| (game.line, Note::Heading));
            self.notes.retain(|(_, note)| *note != Note::OneMove);
            self.notes.extend(titles);
        }
        self.header = Some((header?, separator));
        self.heading.get_or_insert(line);
        Ok(true)
    }

    fn take_rule(&mut self, line: usize, text: &str) -> bool {
        let setting = word_and_value(text).and_then(|(word, value)| Some((rule_key(word)?, value)));
        let Some((key, value)) = setting else {
            return false;
        };
        match self.rules.with(key, value) {
            Ok(rules) => self.rules = rules,
            Err(error) => {
                self.games.push(ListedGame {
                    line,
                    rules: self.rules.to_show(),
                    entry: Entry::new(None, Err(error)),
                });
                self.broken_rule = Some(line);
            }
        }
        true
    }

    fn rules_of(&self, header: &Header, cells: &[&str]) -> Result<RulesInForce> {
        let mut rules = self.rules.clone();
        for &(index, key) in &header.rules {
            if let Some(value) = cells.get(index).filter(|cell| !cell::is_empty(cell)) {
                rules = rules.with(key, value).map_err(|error| {
                    error.and(format!(
                        "A column {} sets that rule; if it is something else, rename it",
                        quoted(key)
                    ))
                })?;
            }
        }
        Ok(rules)
    }

    fn add_row(&mut self, line: usize, mut entry: Entry, rules: Result<RulesInForce>) {
        if entry
            .label
            .as_ref()
            .is_some_and(|label| means(label, "total"))
        {
            return self.notes.push((line, Note::Total));
        } else if entry.moves.as_ref().is_ok_and(Vec::is_empty) {
            return self.notes.push((line, Note::NoMoves));
        }
        let rules = rules.unwrap_or_else(|error| {
            entry.moves = Err(error);
            self.rules.clone()
        });
        self.add_game(line, entry, &rules);
    }

    fn add_comment(&mut self, line: usize, comment: &str) {
        let entry = read_line(trimmed(comment), "", &self.rules.to_show());
        if speaks_of_cards(comment.trim())
            || word_and_value(comment).is_some_and(|(word, value)| {
                word.contains(char::is_alphabetic) && card_in(value).is_some()
            })
        {
            self.notes.push((line, Note::UnknownRule));
        } else if entry.moves.is_ok_and(|moves| moves.len() > 1) && !comment.contains('-') {
            self.notes.push((line, Note::CommentedGame));
        }
    }

    fn add_typed(&mut self, line: usize, text: &str, row: &str) {
        let mut entry = read_numbered(text, self.games.len() + 1)
            .unwrap_or_else(|| read_line(text, row.trim(), &self.rules.to_show()));
        let (length, caption) = (
            entry.moves.as_ref().map_or(0, Vec::len),
            self.caption.take(),
        );
        if length == 0 && is_heading(text) && self.take_heading(line, text) {
            return;
        }
        if length == 1 && entry.label.is_some() && self.games.is_empty() {
            self.notes.push((line, Note::OneMove));
        }
        if let Some((above, caption)) = caption.filter(|_| entry.label.is_none()) {
            self.notes.pop_if(|(line, _)| *line == above);
            entry = Entry::new(Some(&caption), entry.moves);
        }
        self.add_game(line, entry, &self.rules.clone());
    }

    /// Among typed games, only the names of two players are a heading.
    fn take_heading(&mut self, line: usize, text: &str) -> bool {
        let name = text.trim_end_matches(':');
        self.caption = players_in(name).map(|_| (line, name.into()));
        if self.caption.is_none() && !self.games.is_empty() && self.header.is_none() {
            return false;
        }
        self.heading.get_or_insert(line);
        let note = if speaks_of_cards(text) {
            Note::UnknownRule
        } else {
            Note::Heading
        };
        self.notes.push((line, note));
        true
    }

    fn add_game(&mut self, line: usize, mut entry: Entry, rules: &RulesInForce) {
        if let Some(line) = self.broken_rule {
            let advice = format!("the rule on line {line} cannot be read; mend that first");
            entry.moves = Err(Error::input(advice));
        } else if let Err(error) = &rules.whole {
            entry.moves = Err(error.clone());
        }
        let rules = rules.to_show();
        self.games.push(ListedGame { line, rules, entry });
    }

    /// Refuses rows of two cards under a heading such as `Ana;Bob`, if they also make one game.
    fn check_not_by_player(&self) -> Result<()> {
        let (Some(line), None, [first, _, ..]) = (self.heading, &self.header, &self.games[..])
        else {
            return Ok(());
        };
        let mut whole = Vec::new();
        for game in &self.games {
            match &game.entry.moves {
                Ok(moves) if moves.len() <= 2 && game.entry.label.is_none() => whole.extend(moves),
                _ => return Ok(()),
            }
        }
        if first.rules.check_game(&whole).is_ok() {
            refuse!("line {line}: {BY_PLAYER}");
        }
        Ok(())
    }
}

/// Under a header, a line may still be typed, as `22 11 33` or `Ana: 22, 11` are.
fn is_table_row(cells: &[&str], header: &Header) -> bool {
    let is_typed = |cell: &str| {
        let after_label = cell.rsplit_once(':').and_then(|(_, rest)| card_in(rest));
        after_label.is_some() && cell.starts_with(char::is_alphabetic)
    };
    match cells {
        [] | [_] => false,
        [first, ..] => !is_typed(first) || (header.begins_with_name() && !first.contains(": ")),
    }
}
