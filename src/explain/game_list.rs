//! A file of games, one per line, as a class hands them in.

use crate::error::{Error, Result};
use crate::game::{Card, Rules, parse_game};
use crate::settings::{self, to_json};
use crate::text::folded;
use serde_json::Value;

pub struct ListedGame {
    /// Counted from 1.
    pub line: usize,
    pub label: Option<String>,
    pub rules: Rules,
    pub moves: Result<Vec<Card>>,
}

/// A comment such as `# cards: 40` changes the rules from there on.
pub fn read_game_list(text: &str, mut rules: Rules) -> Vec<ListedGame> {
    let (mut games, mut seen_a_row) = (Vec::new(), false);
    // After a rule that cannot be read, a review would rest on a guess.
    let mut broken: Option<Error> = None;
    for (line, row) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        let row = row.replace('"', "");
        let row = row.trim().trim_end_matches(|letter: char| letter == ',' || letter == ';' || letter.is_whitespace());
        let (row, comment) = row
            .split_once('#')
            .filter(|(before, _)| !before.trim().ends_with(char::is_alphabetic))
            .unwrap_or((row, ""));
        if row.trim().is_empty() {
            match with_setting(&rules, comment) {
                Ok(changed) => rules = changed,
                Err(error) => {
                    games.push(ListedGame { line, label: None, rules: rules.clone(), moves: Err(error) });
                    broken = Some(Error::input(format!("the rule on line {line} cannot be read; mend that first")));
                }
            }
            continue;
        }
        let (label, game) = labelled(row);
        let moves = parse_game(game);
        let is_heading = !std::mem::replace(&mut seen_a_row, true)
            && is_heading(row, game)
            && !moves.as_ref().is_ok_and(|moves| !moves.is_empty());
        if !is_heading {
            games.push(ListedGame {
                line,
                label: label.map(String::from),
                rules: rules.clone(),
                moves: broken.clone().map_or(moves, Err),
            });
        }
    }
    games
}

/// Words, or a row such as `move 1, move 2`, but not a game with a slip in it.
fn is_heading(row: &str, game: &str) -> bool {
    let cells = game.split([',', ';', '\t']).map(str::trim);
    row.contains(char::is_alphabetic) && !cells.into_iter().any(|cell| cell.starts_with(char::is_numeric))
}

/// `table 3: 22, 11`, or a spreadsheet row whose first cell starts with a letter.
fn labelled(row: &str) -> (Option<&str>, &str) {
    let by_cell = || row.split_once([',', ';', '\t']).filter(|(first, _)| first.starts_with(char::is_alphabetic));
    match row.rsplit_once(':').or_else(by_cell) {
        Some((label, game)) => (Some(label.trim()), game.trim_start_matches([',', ';', '\t'])),
        None => (None, row),
    }
}

/// The rules after a comment, which changes them only if it starts with one of their keys.
fn with_setting(rules: &Rules, comment: &str) -> Result<Rules> {
    let mut table = to_json(rules);
    let Some((key, value)) = comment.split_once([':', '=']) else { return Ok(rules.clone()) };
    let (key, value) = (
        folded(key).replace(' ', "_"),
        value.trim_matches(|letter: char| letter == ',' || letter == ';' || letter.is_whitespace()),
    );
    let Some(slot) = table.get_mut(&key) else { return Ok(rules.clone()) };
    *slot = match (key.as_str(), folded(value).as_str()) {
        ("without", "none") => Value::Array(Vec::new()),
        ("without", _) => parse_game(value).map_err(|_| Error::input("without: write the cards as in 1, 97"))?.into(),
        ("opening_below", "none") => Value::Null,
        _ => value.into(),
    };
    settings::read(&settings::schema_of::<Rules>(), &table, "")
}
