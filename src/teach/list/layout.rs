//! The few ways in which games lie in a table. The rules of the game choose among them.

use super::header::Header;
use super::listed::{Entry, Games, ListedGame, Note};
use super::table::{Row, Table, card_in, cards_in, is_empty};
use super::vocabulary::Name::{self, Word};
use crate::support::settings::{read_word, word_of};
use crate::support::text::{counted, listed_briefly};
use crate::support::{Error, Result, refuse};
use Layout::{Columns as InColumns, MovePerRow, PlayersInColumns, PlayersInRows, Rows};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// No real table has more, and reading one with a few very long rows downwards would take for ever.
const MOST_CELLS: usize = 1 << 22;

/// How the games of a list lie in its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Layout {
    /// Each row is a game.
    Rows,
    /// Each column is a game.
    Columns,
    /// Two rows are a game, the first player's above the second's.
    PlayersInRows,
    /// Two columns are a game, the first player's before the second's.
    PlayersInColumns,
    /// Each row is a move, and may say whose it is, and of which game.
    MovePerRow,
}

/// Reads a word such as `players-in-rows`.
impl std::str::FromStr for Layout {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        read_word(text)
    }
}

/// The games of a table, given what each of its rows is as a game of its own.
pub fn games_in(
    table: &Table,
    header: &Header,
    by_rows: &[ListedGame],
    asked: Option<Layout>,
    notes: &mut Vec<Note>,
) -> Result<(Layout, Games)> {
    let (mut columns, line) = (Columns::of(table), by_rows[0].line);
    let named = named_layout(table, header, &mut columns);
    let read = |layout| Ok((layout, read_as(layout, table, &columns, by_rows)?));
    if let Some(layout) = asked {
        return read(layout).map_err(|error: Error| error.at(format!("line {line}")));
    }
    let mut readings: Vec<(Layout, Games)> = Vec::new();
    let all = [Rows, MovePerRow, InColumns, PlayersInRows, PlayersInColumns];
    for (layout, games) in named.into_iter().chain(all).flat_map(read) {
        let moves = || games.iter().map(ListedGame::moves);
        let is_same = |other: &(_, Vec<_>)| other.1.iter().map(ListedGame::moves).eq(moves());
        // A layout must explain every name. Any even card is a game of one move, which shows nothing.
        let fits = match layout {
            _ if readings.is_empty() => true,
            Rows => moves().any(|moves| moves.len() > 1),
            _ if by_rows.len() < 2 || moves().any(|moves| moves.len() < 2) => false,
            PlayersInRows => by_rows[0].moves().len() > 1 && !by_rows.iter().any(is_whole_game),
            _ => named != Some(Rows) && (layout == MovePerRow || columns.player.is_none()),
        };
        if fits && !readings.iter().any(is_same) {
            readings.push((layout, games));
        }
    }
    let shows = |games: &Games| games.iter().any(|game| game.moves().len() > 1);
    let is_legal = |games: &Games| shows(games) && games.iter().all(ListedGame::is_legal);
    let reach = |games: &[ListedGame]| games.iter().map(ListedGame::reach).sum::<usize>();
    match Vec::from_iter(readings.iter().filter(|(_, games)| is_legal(games)))[..] {
        // Someone slipped, so it is the header's layout, or else rows.
        [] => {
            let own = reach(&readings[0].1);
            let further = readings.iter().filter(|(_, games)| reach(games) > own);
            notes.extend(further.map(|(other, _)| (line, "note_other_layout", word_of(other))));
            Ok(readings.swap_remove(0))
        }
        [first, ref rest @ ..] if rest.is_empty() || named == Some(first.0) => Ok(first.clone()),
        ref several => {
            let ways = String::from_iter(several.iter().map(|(layout, games)| {
                let (layout, count) = (word_of(layout), counted(games.len() as u64, "game"));
                let first = listed_briefly(games[0].moves(), 8);
                format!("\n  --layout {layout}: {count}, beginning {first}")
            }));
            refuse!("line {line}: the moves are legal in several layouts; name one:{ways}")
        }
    }
}

/// What the header says. Players' names settle nothing, since each may have played a game of their own.
fn named_layout(table: &Table, header: &Header, columns: &mut Columns) -> Option<Layout> {
    let name = |at: &usize| Name::of(table.top.cell(*at));
    let is_card = |at: &&usize| name(at) == Word("move");
    let card = columns.cards.iter().rfind(is_card);
    if header.has_whole_games || header.names.contains(&Name::Move(1)) {
        Some(Rows)
    } else if let Some(&card) = card.filter(|_| columns.cards.last() < Some(&header.names.len())) {
        columns.cards = vec![card];
        Some(MovePerRow)
    } else {
        (name(columns.cards.first()?) == Name::Game).then_some(InColumns)
    }
}

fn is_whole_game(ListedGame { entry, .. }: &ListedGame) -> bool {
    let label = entry.label.as_deref().map(Name::of);
    entry.players.is_some() || matches!(label, Some(Name::Game | Name::Move(_)))
}

fn read_as(layout: Layout, table: &Table, columns: &Columns, rows: &[ListedGame]) -> Result<Games> {
    match (layout, columns.cards.len()) {
        (Rows, _) => return Ok(rows.into()),
        (PlayersInRows, _) => return in_pairs(rows),
        (MovePerRow, 2..) => refuse!("several columns hold cards; put Card above one of them"),
        (_, width) if (1..MOST_CELLS).contains(&(width * rows.len())) => {}
        _ => refuse!("no game runs down the columns; try --layout rows"),
    }
    let (mut games, mut start) = (Vec::new(), 0);
    let goes_on = |above: &_, row: &_| columns.goes_on(above, row);
    for part in table.rows.chunk_by(goes_on) {
        let mut each = vec![rows[start].clone(); columns.cards.len()];
        for (game, &at) in each.iter_mut().zip(&columns.cards) {
            let name = table.top.cells.get(at).filter(|_| layout != MovePerRow);
            game.entry = columns.game(name.map(String::as_str), part, at);
        }
        let is_paired = layout == PlayersInColumns;
        games.extend(if is_paired { in_pairs(&each)? } else { each });
        start += part.len();
    }
    Ok(games)
}

/// A game from each two halves, which hold one player's cards each and have that player for a label.
fn in_pairs(halves: &[ListedGame]) -> Result<Games> {
    let (pairs, []) = halves.as_chunks() else {
        refuse!("the last player has no opponent; add one, or name another --layout");
    };
    let game = |[first, second]: &[ListedGame; 2]| {
        let (own, other) = (first.moves(), second.moves());
        let turns = (0..own.len() + other.len()).map(|at| [own, other][at % 2].get(at / 2));
        let moves = Option::from_iter(turns.map(Option::<&_>::copied));
        let moves = moves.ok_or_else(|| Error::input("one player lacks a move; add it"));
        let (mut game, other) = (first.clone(), second.entry.clone());
        let names = game.entry.label.zip(other.label);
        game.entry = Entry::new(None, game.entry.moves.and(other.moves).and(moves));
        game.entry.players = names.filter(|(one, two)| one != two).map(Into::into);
        game
    };
    Ok(pairs.iter().map(game).collect())
}

/// What the columns are when they are read downwards. The first two rows show most of it.
#[derive(Default)]
struct Columns {
    cards: Vec<usize>,
    /// Words that change from row to row, before the cards or under a name such as `Player`.
    player: Option<usize>,
    /// Those that say which game a row belongs to.
    keys: Vec<usize>,
    /// The one that numbers the moves.
    count: Option<usize>,
}

impl Columns {
    fn of(table: &Table) -> Self {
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
    fn goes_on(&self, above: &Row, row: &Row) -> bool {
        let numbers = [above, row].map(|row| number(row.cell(self.count?)));
        let is_same = |&at: &usize| ["", above.cell(at)].contains(&row.cell(at));
        self.keys.iter().all(is_same) && !matches!(numbers, [Some(1..), Some(0 | 1)])
    }

    /// The game in one column. Without a name of its own, it is called by its keys.
    fn game(&self, name: Option<&str>, rows: &[Row], column: usize) -> Entry {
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
