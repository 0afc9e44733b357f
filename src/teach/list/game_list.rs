//! A list of games as a program handles it.

use super::layout::Layout;
use super::listed::{Entry, ListedGame, Note};
use super::log::{is_log, read_log};
use super::reader::Reader;
use super::rule_line::RulesInForce;
use crate::game::{Board, CardSet, Rules, parse_game};
use crate::support::files::{decode, read_bytes};
use crate::support::limits::{GAME_LIST_BYTES, GAME_LOG_BYTES, MODEL_BYTES};
use crate::support::text::with_line_feeds;
use crate::support::words::{Language, Words};
use crate::support::{Result, refuse};
use crate::teach::review::{ReviewedGame, Slip, review};
use serde_json::Value;
use std::collections::HashSet;
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

/// Games to review. A line that cannot be read keeps its place, and does not stop the others.
pub struct GameList {
    games: Vec<ListedGame>,
    notes: Vec<Note>,
}

/// How to read a file of games. Start from the default and change the fields that differ.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ListOptions {
    /// A label such as `windows-1252`, if it is not UTF-8.
    pub encoding: Option<String>,
    /// How the games lie in a table. Without it, the layout is the one in which the moves are legal.
    pub layout: Option<Layout>,
    /// Whether to note each game that the list puts on another number of cards than the given rules have.
    pub expects_cards: bool,
    /// Stands for the rules' `without`, where that is to follow the number of cards.
    #[doc(hidden)]
    pub without: Option<CardSet>,
}

impl GameList {
    /// Reads a file as [`parse`](Self::parse) reads text. A games.jsonl takes its rules from the manifest beside it.
    pub fn load(path: impl AsRef<Path>, rules: &Rules, options: &ListOptions) -> Result<Self> {
        let remedy = "save it as UTF-8, or name its encoding, as in --encoding windows-1252";
        let path = path.as_ref();
        let is_jsonl = (path.extension()).is_some_and(|end| end.eq_ignore_ascii_case("jsonl"));
        let (mut limit, mut manifest) = (GAME_LIST_BYTES, Value::Null);
        if is_jsonl {
            let bytes = read_bytes(&path.with_file_name("manifest.json"), MODEL_BYTES);
            manifest = serde_json::from_slice(&bytes.unwrap_or_default()).unwrap_or_default();
            limit = GAME_LOG_BYTES;
        }
        let label = options.encoding.as_deref().unwrap_or("utf-8");
        let text = decode(path, &read_bytes(path, limit)?, label, remedy)?;
        Self::read(&text, rules, options, &manifest)
    }

    /// Reads a game from each line, as in `table 3: 22, 11`, or from each row under a header. docs/teaching.md has the forms.
    pub fn parse(text: &str, rules: &Rules) -> Result<Self> {
        let options = ListOptions::default();
        Self::read(&with_line_feeds(text), rules, &options, &Value::Null)
    }

    fn read(text: &str, rules: &Rules, options: &ListOptions, manifest: &Value) -> Result<Self> {
        let without = options.without.clone();
        let without = without.unwrap_or(CardSet::of(&rules.without));
        let given = RulesInForce::default().changed(rules.clone(), without);
        let (games, mut notes) = if is_log(text) {
            (read_log(text, manifest, &given), Vec::new())
        } else {
            // An accent may be a character of its own, which must not make another name or word.
            let read = Reader::read(&String::from_iter(text.nfc()), given, options.layout)?;
            (read.games, read.notes)
        };
        let mut sizes = HashSet::from([rules.cards]);
        for game in games.iter().filter(|_| options.expects_cards) {
            if sizes.insert(game.rules.cards) {
                notes.push((game.line, "note_other_cards", game.rules.cards.to_string()));
            }
        }
        notes.sort_by_key(|&(line, ..)| line);
        let hidden = notes.iter().find(|note| note.1 == "skipped_commented_game");
        match hidden.map(|note| note.0) {
            _ if !games.is_empty() => Ok(Self { games, notes }),
            None => refuse!("the file holds no games; write one per line, as in 22, 11, 33"),
            Some(line) => refuse!("the file holds no games; remove the # that hides line {line}"),
        }
    }

    /// A list of just this game, written as [`parse_game`] reads it.
    pub fn single(game: &str, rules: &Rules) -> Self {
        let (rules, entry) = (rules.clone().into(), Entry::new(None, parse_game(game)));
        let (line, notes) = (1, Vec::new());
        let games = vec![ListedGame { line, rules, entry }];
        Self { games, notes }
    }

    /// A sentence for whatever was skipped, or not read as someone might expect.
    pub fn notes(&self, language: Language) -> impl Iterator<Item = String> {
        let words = Words::new(language);
        self.notes.iter().map(move |(line, id, name)| {
            let gaps = [("line", line.to_string()), ("name", name.clone())];
            words.fill(id, gaps.map(|(gap, text)| (gap, text.into())))
        })
    }

    /// Reviews one game after another.
    pub fn reviews(self) -> impl Iterator<Item = ReviewedGame> {
        let mut last_board: Option<Board> = None;
        self.games.into_iter().map(move |listed| {
            let ListedGame { line, rules, entry } = listed;
            let mut slip = None;
            let review = entry.moves.and_then(|moves| {
                let known = last_board.take().filter(|board| *board.rules() == *rules);
                let board = last_board.insert(known.map_or_else(|| Board::new(&rules), Ok)?);
                slip = Slip::find(board, &moves)?;
                review(board, &moves)
            });
            ReviewedGame {
                line,
                label: entry.label,
                players: entry.players,
                rules: Rules::clone(&rules),
                review,
                slip,
                imposed_moves: entry.imposed_moves,
            }
        })
    }
}
