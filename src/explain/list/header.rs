//! A header, which says what each column is, and the rows under it.

use super::cell::{card_in, cards_in, is_empty};
use super::column::{Name, counts_up, numbered_moves};
use super::listed::Entry;
use super::typed_line::moves_in;
use super::vocabulary::means;
use crate::error::{Error, Result, refuse};
use crate::game::Card;
use crate::text::quoted;

pub const BY_PLAYER: &str = "this could be one game with a column for each player, or a game of \
    two moves in each row. Write each game in one row, under a header such as Move 1, Move 2";

const BY_MOVE: &str = "this looks like a table with a row for each move. Write each game in one \
    row, under a header such as Move 1, Move 2";

/// The columns of each kind, by index.
pub struct Header {
    /// In the order of play.
    moves: Vec<usize>,
    /// Whether the first of those holds a whole game.
    has_whole_games: bool,
    labels: Vec<usize>,
    players: Option<[usize; 2]>,
    starter: Option<usize>,
    first_card: Option<usize>,
    pub rules: Vec<(usize, &'static str)>,
    /// With their names.
    unread: Vec<(usize, String)>,
    /// Up to the last that has a name.
    width: usize,
}

impl Header {
    /// `None` if these cells are no header.
    pub fn read(cells: &[&str]) -> Option<Result<Self>> {
        let width = cells.iter().rposition(|cell| !cell.is_empty())? + 1;
        let bare = Vec::from_iter(cells.iter().filter_map(|cell| card_in(cell)));
        if !bare.is_empty() && !counts_up(&bare) {
            return None;
        }
        let names = Vec::from_iter(cells[..width].iter().map(|cell| Name::of(cell)));
        let all = |name: Name| Vec::from_iter((0..width).filter(|&index| names[index] == name));
        // With three, it is no game: 3 cannot follow 2.
        if (1..3).contains(&bare.len()) && all(Name::Label).is_empty() {
            return None;
        }
        // In `Player 1, Player 2, First`, the last says who began.
        let (mut firsts, second) = (all(Name::Player(0)), all(Name::Player(1)).pop());
        firsts.sort_by_key(|first| second.map(|second| (first + 1).abs_diff(second)));
        let players = firsts.first().copied().zip(second);
        let starter = all(Name::Starter).pop().or(firsts.get(1).copied());
        let mut header = Self {
            moves: Vec::new(),
            has_whole_games: false,
            labels: all(Name::Label),
            players: players.map(Into::into),
            starter: starter.filter(|_| players.is_some()),
            first_card: all(Name::FirstCard).pop(),
            rules: Vec::new(),
            unread: Vec::new(),
            width,
        };
        match numbered_moves(&names, cells) {
            Err(error) => return Some(Err(error)),
            Ok(moves) => header.moves = moves,
        }
        if header.moves.is_empty() {
            let singular = cells.iter().filter(|cell| means(cell, "move"));
            if singular.count() > 1 && all(Name::Moves).is_empty() {
                return Some(Err(Error::input(BY_MOVE)));
            }
            let whole = [Name::Moves, Name::Game, Name::Rule("cards")]
                .map(all)
                .concat();
            header.moves.extend(whole.first().filter(|_| width > 1));
            header.has_whole_games = !header.moves.is_empty();
        }
        if header.moves.is_empty() {
            // Whatever follows the names is taken for the moves.
            let named = header
                .labels
                .iter()
                .chain(header.players.iter().flatten())
                .max()?;
            header.moves.extend(named + 1..width);
            header.moves.retain(|&index| Some(index) != header.starter);
            (width > 1).then_some(())?;
        }
        header.sort_other_columns(&names);
        let unread = (0..width).filter(|&index| !header.reads(index) && !cells[index].is_empty());
        header.unread = unread.map(|index| (index, cells[index].into())).collect();
        Some(Ok(header))
    }

    fn sort_other_columns(&mut self, names: &[Name]) {
        for (index, name) in names.iter().enumerate() {
            match name {
                _ if self.moves.contains(&index) => {}
                Name::Game => self.labels.push(index),
                Name::Player(_) if self.players.is_none() => self.labels.push(index),
                Name::Rule(key) => self.rules.push((index, key)),
                _ => {}
            }
        }
        if self.labels.is_empty() && self.players.is_none() {
            let is_spare = |index: &usize| {
                !self.moves.contains(index)
                    && !matches!(names[*index], Name::Rule(_) | Name::FirstCard)
            };
            let before_moves = 0..self.moves.first().copied().unwrap_or(0);
            self.labels = before_moves.filter(is_spare).collect();
        }
        self.labels.sort_unstable();
    }

    fn reads(&self, index: usize) -> bool {
        let rules = self.rules.iter().map(|(index, _)| index);
        let lists = self.moves.iter().chain(&self.labels).chain(rules);
        let others = self
            .players
            .iter()
            .flatten()
            .chain(&self.starter)
            .chain(&self.first_card);
        lists.chain(others).any(|&read| read == index)
    }

    /// The names of the columns that are not read, and have a number in this row.
    pub fn unread_numbers<'a>(&'a self, cells: &'a [&str]) -> impl Iterator<Item = &'a String> {
        let unread = self
            .unread
            .iter()
            .take_while(|(index, _)| *index < cells.len());
        unread.filter_map(|(index, name)| card_in(cells[*index]).map(|_| name))
    }

    /// Whether a row's first cell is a name, which may begin with anything.
    pub fn begins_with_name(&self) -> bool {
        self.labels.contains(&0) || self.players.is_some_and(|columns| columns.contains(&0))
    }

    pub fn entry(&self, cells: &[&str]) -> Entry {
        let cell = |index: usize| cells.get(index).copied().unwrap_or_default();
        let labels = self.labels.iter().map(|&index| cell(index));
        let label = Vec::from_iter(labels.filter(|cell| !cell.is_empty())).join(", ");
        let mut entry = Entry::new(Some(&label), self.moves_of(cells));
        if let Some(names) = self.players.map(|columns| columns.map(cell)) {
            let has_moves = entry.moves.as_ref().is_ok_and(|moves| !moves.is_empty());
            if !has_moves && card_in(names[0]).is_some() {
                entry.moves = Err(Error::input(BY_PLAYER));
            } else if !names.contains(&"") {
                match in_order_of_play(names, self.starter.map_or("", cell)) {
                    Ok(names) => entry.players = Some(names.map(String::from)),
                    Err(error) => entry.moves = Err(error),
                }
            }
        }
        entry
    }

    fn moves_of(&self, cells: &[&str]) -> Result<Vec<Card>> {
        let cell = |&index: &usize| cells.get(index).copied().unwrap_or_default();
        let mut moves = Vec::from_iter(self.moves.iter().map(cell));
        let beyond = cells.get(self.width..).unwrap_or_default();
        if self.moves.last().is_none_or(|last| last + 1 == self.width) {
            // A game may be longer than the header.
            moves.extend(beyond);
        } else if let Some(extra) = beyond.iter().find(|cell| !is_empty(cell)) {
            refuse!(
                "{} stands in a column without a name, so the cells may have shifted; name the \
                 column, or put a cell that holds the separator in quotes",
                quoted(extra)
            );
        }
        let mut cards = if self.has_whole_games {
            self.whole_game(&moves, cells)?
        } else {
            cards_in(&moves)?
        };
        if let Some(index) = self.first_card
            && let [first] = cards_in(&[cell(&index)])?[..]
            && cards.first() != Some(&first)
        {
            cards.insert(0, first);
        }
        Ok(cards)
    }

    /// One number under `Moves` may be their count, with the game in another column.
    fn whole_game(&self, moves: &[&str], cells: &[&str]) -> Result<Vec<Card>> {
        let own = moves_in(&moves.join(","))?;
        let [number] = own[..] else { return Ok(own) };
        let others = self
            .unread
            .iter()
            .map(|(index, _)| index)
            .chain(&self.labels);
        let mut games = others
            .filter_map(|&index| cells.get(index))
            .filter_map(|text| Some((text, moves_in(text).ok()?)));
        match games.find(|(_, game)| begins_as_game(game)) {
            None => Ok(own),
            Some((_, game)) if game.len() == number as usize => Ok(game),
            Some((text, _)) => refuse!(
                "the game could be {number}, or {}; name only the column that holds it Moves",
                quoted(text)
            ),
        }
    }
}

/// Whether the second may follow the first, as in a date it seldom does.
fn begins_as_game(cards: &[Card]) -> bool {
    let are_linked = |&[a, b]: &[Card; 2]| a.min(b) > 0 && a.max(b).is_multiple_of(a.min(b));
    cards.array_windows().next().is_some_and(are_linked)
}

/// `starter` names the player who began, or is empty.
fn in_order_of_play<'a>([one, two]: [&'a str; 2], starter: &str) -> Result<[&'a str; 2]> {
    let ways = [one, two, "1", "2", "a", "b"].map(str::to_lowercase);
    match ways.iter().position(|way| *way == starter.to_lowercase()) {
        Some(way) if way % 2 == 1 => Ok([two, one]),
        None if !is_empty(starter) => refuse!(
            "{} began, but is neither player; write the name of one of them",
            quoted(starter)
        ),
        _ => Ok([one, two]),
    }
}
