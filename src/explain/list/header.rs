//! A header, which says what each column is, and the rows under it.

use super::cell::{card_in, cards_in, is_empty};
use super::listed::Entry;
use super::rule_line::rule_key;
use super::typed_line::moves_in;
use super::vocabulary::{meaning_among, means};
use crate::error::{Error, Result, refuse};
use crate::game::Card;
use crate::text::quoted;

pub const BY_PLAYER: &str = "this could be one game with a column for each player, or a game of \
    two moves in each row. Write each game in one row, under a header such as Move 1, Move 2";

/// What a column's name says.
#[derive(Clone, Debug, PartialEq)]
enum Name {
    /// `Move 3`, `3. Zug`, `m3` or `3`: the word, and the number.
    Numbered(String, u32),
    /// A whole game in one cell.
    Moves,
    /// A whole game too, unless the moves are elsewhere.
    Game,
    Player(usize),
    Label,
    Rule(&'static str),
    Other,
}

impl Name {
    fn of(cell: &str) -> Self {
        let text = cell.to_lowercase();
        let is_filler = |letter: char| !letter.is_alphabetic();
        let mut numbers = text
            .split(|letter: char| !letter.is_ascii_digit())
            .flat_map(str::parse);
        if let (Some(number), None) = (numbers.next(), numbers.next()) {
            let words = text.split(is_filler).filter(|word| !word.is_empty());
            // In `1st move`, the first word is only the number's ending.
            let words = Vec::from_iter(words);
            let is_ordinal = text.starts_with(char::is_numeric) && words.len() == 2;
            let word = words[usize::from(is_ordinal)..].join(" ");
            return match number {
                1 | 2 if means(&word, "player") => Self::Player(number as usize - 1),
                _ => Self::Numbered(word, number),
            };
        }
        let text = text.trim_end_matches([':', '.']);
        match meaning_among(
            text,
            &["moves", "game", "first", "second", "label", "player"],
        ) {
            Some("moves") => Self::Moves,
            Some("game") => Self::Game,
            Some("first") => Self::Player(0),
            Some("second") => Self::Player(1),
            Some(_) => Self::Label,
            None => rule_key(text).map_or(Self::Other, Self::Rule),
        }
    }
}

/// The columns of each kind, by index.
pub struct Header {
    /// In the order of play.
    moves: Vec<usize>,
    /// Whether the first of those holds a whole game.
    has_whole_games: bool,
    labels: Vec<usize>,
    players: Option<[usize; 2]>,
    pub rules: Vec<(usize, &'static str)>,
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
        let players = all(Name::Player(0)).pop().zip(all(Name::Player(1)).pop());
        let mut header = Self {
            moves: Vec::new(),
            has_whole_games: false,
            labels: all(Name::Label),
            players: players.map(Into::into),
            rules: Vec::new(),
            width,
        };
        match numbered_moves(&names, cells) {
            Err(error) => return Some(Err(error)),
            Ok(moves) => header.moves = moves,
        }
        if header.moves.is_empty() {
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
            (width > 1).then_some(())?;
        }
        header.sort_other_columns(&names);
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
                !self.moves.contains(index) && !matches!(names[*index], Name::Rule(_))
            };
            let before_moves = 0..self.moves.first().copied().unwrap_or(0);
            self.labels = before_moves.filter(is_spare).collect();
        }
        self.labels.sort_unstable();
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
                entry.players = Some(names.map(String::from));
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
        if self.has_whole_games {
            moves_in(&moves.join(","))
        } else {
            cards_in(&moves)
        }
    }
}

/// Whether they are 1, 2, 3 and so on, or count from 0 as a data frame does, in any order.
fn counts_up(numbers: &[u32]) -> bool {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    sorted[0] <= 1 && sorted.windows(2).all(|pair| pair[0] + 1 == pair[1])
}

/// The columns whose names are a word for a move and a number. Failing such, those whose word another shares.
fn numbered_moves(names: &[Name], cells: &[&str]) -> Result<Vec<usize>> {
    let numbered = Vec::from_iter(names.iter().enumerate().filter_map(
        |(index, name)| match name {
            Name::Numbered(word, number) => Some((*number, index, word.as_str())),
            _ => None,
        },
    ));
    let mut moves = numbered.clone();
    moves.retain(|(_, _, word)| word.is_empty() || means(word, "move"));
    if moves.iter().all(|&(number, ..)| number > 1) {
        let follows = |word: &str| {
            numbered
                .iter()
                .any(|&(number, _, own)| number == 2 && own == word)
        };
        let firsts = numbered
            .iter()
            .filter(|&&(number, _, word)| number == 1 && follows(word));
        let words = Vec::from_iter(firsts.map(|&(.., word)| word).take(2));
        if !words.is_empty() || moves.len() < 2 {
            moves = numbered.clone();
            moves.retain(|(.., word)| words.contains(word));
        }
    }
    moves.sort_unstable();
    let Some(&(_, first, word)) = moves.first() else {
        return Ok(Vec::new());
    };
    if meaning_among(word, &["game", "label"]).is_some() {
        refuse!(
            "{} could head a game that runs down its column, or the first move of each row. \
             Write each game in one row, under a header such as Move 1, Move 2",
            quoted(cells[first])
        );
    }
    let mut numbers = Vec::from_iter(moves.iter().map(|&(number, ..)| number));
    // With A1, B1, A2, B2, each number has two columns.
    numbers.dedup();
    if !counts_up(&numbers) {
        refuse!(
            "the columns of moves are not numbered 1, 2, 3 and so on; add the one that is missing"
        );
    }
    Ok(moves.into_iter().map(|(_, index, _)| index).collect())
}
