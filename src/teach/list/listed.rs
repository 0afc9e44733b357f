//! A game of a list, read but not yet reviewed.

use super::vocabulary::words_for;
use crate::game::{Card, Rules};
use crate::support::Result;
use std::sync::Arc;

#[derive(Clone)]
pub struct ListedGame {
    pub line: usize,
    pub rules: Arc<Rules>,
    pub entry: Entry,
}

impl ListedGame {
    /// Empty if they cannot be read.
    pub fn moves(&self) -> &[Card] {
        self.entry.moves.as_deref().unwrap_or_default()
    }

    /// How many moves come before its first slip.
    pub fn reach(&self) -> usize {
        let slip = self.rules.first_slip(self.moves());
        slip.map_or(self.moves().len(), |(index, _)| index)
    }

    pub fn is_legal(&self) -> bool {
        self.entry.moves.is_ok() && self.reach() == self.moves().len()
    }
}

/// Something that is not read as someone might expect: its line, its message, and the message's `$name`.
pub type Note = (usize, &'static str, String);

pub type Games = Vec<ListedGame>;

/// What its line says.
#[derive(Clone)]
pub struct Entry {
    pub label: Option<String>,
    pub players: Option<[String; 2]>,
    pub moves: Result<Vec<Card>>,
    /// The first moves, which neither player chose.
    pub imposed_moves: usize,
}

impl Entry {
    /// A label such as `Ana against Bob` names the players.
    pub fn new(label: Option<&str>, moves: Result<Vec<Card>>) -> Self {
        let label = label.map(str::trim).filter(|label| !label.is_empty());
        Self {
            label: label.map(String::from),
            players: label.and_then(players_in),
            moves,
            imposed_moves: 0,
        }
    }
}

pub fn players_in(label: &str) -> Option<[String; 2]> {
    let mut against = words_for("against").iter();
    let (first, second) = against.find_map(|word| label.split_once(&format!(" {word} ")))?;
    // `Game 4 - Ana vs Bob (again)` is still Ana's and Bob's.
    let first = first.rsplit([':', ',']).next()?.rsplit(" - ").next()?;
    let second = second.split(" - ").next()?;
    let names = [first, second].map(|name| name.split('(').next().unwrap_or(name).trim());
    (!names.contains(&"")).then(|| names.map(String::from))
}
