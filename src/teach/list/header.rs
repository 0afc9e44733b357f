//! A header, which says what each column is when each row is a game.

use super::listed::Entry;
use super::table::{Row, Table, card_in, cards_in, is_empty};
use super::typed_line::moves_in;
use super::vocabulary::Name::{self, Game, Move, Numbered, Other, Player, Rule, Word};
use crate::game::Card;
use crate::support::text::quoted;
use crate::support::{Result, refuse};

/// The columns of each kind, by index.
#[derive(Default)]
pub struct Header {
    pub names: Vec<Name>,
    /// In the order of play.
    moves: Vec<usize>,
    /// Whether the first of those holds a whole game.
    pub has_whole_games: bool,
    labels: Vec<usize>,
    players: Option<[usize; 2]>,
    starter: Option<usize>,
    first_card: Option<usize>,
    pub rules: Vec<(usize, &'static str)>,
    /// With their names, in quotes.
    pub unread: Vec<(usize, String)>,
}

/// Whether the cells name columns, and hold no game.
pub fn is_header(cells: &[String]) -> bool {
    let names = Vec::from_iter(cells.iter().map(|cell| Name::of(cell)));
    let has = |name| names.contains(&name);
    let bare = Vec::from_iter(cells.iter().filter_map(|cell| card_in(cell)));
    // 3 cannot follow 2, so 1, 2, 3 is no game. Beside `Name` they may be in any order.
    let is_count = (counts_up(&bare) && bare.len() > 2)
        || (has(Word("label")) && bare.iter().all(|&number| number as usize <= bare.len()));
    let words = ["label", "moves", "move", "game"].map(Word);
    let pairs = [[Player(0), Player(1)], [Numbered(1), Numbered(2)]];
    let is_known = words.into_iter().chain([Move(1), Move(2)]).any(has)
        || pairs.iter().any(|&[one, two]| has(one) && has(two));
    is_known && cells.len() > 1 && (bare.is_empty() || is_count) && !cells.iter().any(is_game)
}

/// Whether they are 1, 2, 3 and so on, or count from 0 as a data frame does.
fn counts_up(numbers: &[u32]) -> bool {
    matches!(numbers, [] | [0 | 1, ..]) && numbers.windows(2).all(|pair| pair[0] + 1 == pair[1])
}

/// Whether its second card may follow its first, as in a date it seldom does. `1-40` is a board.
fn is_game(cell: impl AsRef<str>) -> bool {
    let cards = moves_in(cell.as_ref()).unwrap_or_default();
    matches!(cards[..], [a, b, ..] if a > 1 && b > 0 && a.max(b) % a.min(b) == 0)
}

impl Header {
    pub fn of(table: &Table) -> Result<Self> {
        let names = Vec::from_iter(table.top.cells.iter().map(|cell| Name::of(cell)));
        let all = |name| Vec::from_iter((0..names.len()).filter(|&at| names[at] == name));
        // In `Player 1, Player 2, First`, the last says who began.
        let (mut firsts, second) = (all(Player(0)), all(Player(1)).pop());
        firsts.sort_by_key(|first| second.map(|second| (first + 1).abs_diff(second)));
        let mut header = Self {
            players: firsts.first().copied().zip(second).map(Into::into),
            starter: all(Word("starter")).pop().or(firsts.get(1).copied()),
            first_card: all(Word("first_card")).pop(),
            ..Self::default()
        };
        header.find_moves(&names, table)?;
        let is_label = |at: usize| matches!(names[at], Word("label" | "game") | Player(_));
        let is_unlabelled = !(0..names.len()).any(|at| is_label(at) && !header.moves.contains(&at));
        for (at, name) in names.iter().enumerate() {
            match name {
                _ if header.moves.contains(&at) || header.first_card == Some(at) => {}
                Player(_) | Word("starter") if header.players.is_some() => {}
                Word("label" | "game") | Player(_) => header.labels.push(at),
                Word("moves") if header.has_whole_games => {}
                Rule(key) => header.rules.push((at, key)),
                _ if is_unlabelled && Some(&at) < header.moves.first() => header.labels.push(at),
                _ if table.top.cell(at).is_empty() => {}
                _ => header.unread.push((at, quoted(table.top.cell(at)))),
            }
        }
        Ok(Self { names, ..header })
    }

    /// They are the numbered columns, or one that holds whole games, or else whatever follows the names.
    fn find_moves(&mut self, names: &[Name], table: &Table) -> Result<()> {
        let are_named = names.contains(&Move(1)) || names.contains(&Move(2));
        let (mut columns, mut numeric) = (Vec::from_iter(0..names.len()), table.numeric());
        columns.retain(|&at| match names[at] {
            Move(_) => are_named,
            Numbered(n) => !are_named && names.contains(&Numbered(if n < 2 { 2 } else { n - 1 })),
            _ => false,
        });
        columns.sort_by_key(|&at| names[at].number());
        let mut numbers = Vec::from_iter(columns.iter().filter_map(|&at| names[at].number()));
        // With A1, B1, A2, B2, each number has two columns.
        numbers.dedup();
        let has_games = |&at: &usize| table.rows.iter().any(|row| is_game(row.cell(at)));
        let named = names.iter().position(|name| *name == Word("moves"));
        // A number under `Moves` may be their count, with the game in another column.
        let others = (0..names.len()).filter(|&at| named.is_some() || names[at] != Other);
        let whole = named.into_iter().chain(others).find(has_games);
        self.moves = if !counts_up(&numbers) {
            refuse!("the columns of moves are not numbered 1, 2, 3; add the one that is missing")
        } else if !columns.is_empty() {
            columns
        } else if let Some(at) = whole.or(named) {
            self.has_whole_games = true;
            vec![at]
        } else if let Some(both) = self.players.take_if(|both| numeric.contains(&both[0])) {
            both.into()
        } else {
            let is_name = |name: &Name| !matches!(name, Other | Game | Word("move"));
            let last = numeric.pop_last().unwrap_or(0);
            let before = names.iter().take(last).rposition(is_name);
            Vec::from_iter(before.map_or(0, |at| at + 1)..names.len())
        };
        Ok(())
    }

    pub fn entry(&self, row: &Row) -> Entry {
        let labels = self.labels.iter().map(|&index| row.cell(index));
        let label = Vec::from_iter(labels.filter(|cell| !cell.is_empty())).join(", ");
        let mut entry = Entry::new(Some(&label), self.moves_of(row));
        let names = self.players.map(|both| both.map(|index| row.cell(index)));
        if let Some(names) = names.filter(|names| !names.contains(&"")) {
            match in_order_of_play(names, self.starter.map_or("", |index| row.cell(index))) {
                Ok(names) => entry.players = Some(names.map(String::from)),
                Err(error) => entry.moves = Err(error),
            }
        }
        entry
    }

    fn moves_of(&self, row: &Row) -> Result<Vec<Card>> {
        let mut moves = Vec::from_iter(self.moves.iter().map(|&index| row.cell(index)));
        let width = self.names.len();
        let mut beyond = row.cells.iter().skip(width).map(String::as_str);
        if self.moves.last().is_none_or(|last| last + 1 == width) {
            // A game may be longer than the header.
            moves.extend(beyond);
        } else if let Some(extra) = beyond.find(|cell| !is_empty(cell)) {
            refuse!(
                "{} stands in a column without a name, so the cells may have shifted; name the \
                 column, or put a cell that holds the separator in quotes",
                quoted(extra)
            );
        }
        let whole = self.has_whole_games.then(|| moves_in(&moves.join(",")));
        let mut cards = whole.unwrap_or_else(|| cards_in(&moves))?;
        if let Some(index) = self.first_card
            && let [first] = cards_in(&[row.cell(index)])?[..]
            && cards.first() != Some(&first)
        {
            cards.insert(0, first);
        }
        Ok(cards)
    }
}

/// `starter` names the player who began, or is empty.
fn in_order_of_play<'a>([one, two]: [&'a str; 2], starter: &str) -> Result<[&'a str; 2]> {
    let ways = [one, two, "1", "2", "a", "b"].map(str::to_lowercase);
    let name = quoted(starter);
    match ways.iter().position(|way| *way == starter.to_lowercase()) {
        Some(way) if way % 2 == 1 => Ok([two, one]),
        None if !is_empty(starter) => refuse!("{name} began, but is neither player; name one"),
        _ => Ok([one, two]),
    }
}
