//! A list of games as a program handles it.

use super::listed::{Entry, ListedGame};
use super::log::{is_log, read_log};
use super::reader::{Note, Reader};
use super::rule_line::RulesInForce;
use crate::error::{Result, refuse};
use crate::explain::reviewed_game::ReviewedGame;
use crate::game::{Board, CardSet, Rules, parse_game};
use crate::text::with_line_feeds;
use crate::words::{Language, Words};
use serde_json::Value;

/// Games to review. A line that cannot be read keeps its place, and does not stop the others.
pub struct GameList {
    games: Vec<ListedGame>,
    notes: Vec<(usize, Note)>,
    heading: Option<usize>,
}

/// How to read a file of games. Start from the default and change the fields that differ.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ListOptions {
    /// A label such as `windows-1252`, if it is not UTF-8.
    pub encoding: Option<String>,
    /// Stands for the rules' `without`, where that is to follow the number of cards.
    #[doc(hidden)]
    pub without: Option<CardSet>,
}

impl GameList {
    /// Reads a file as [`parse`](Self::parse) reads text.
    #[cfg(feature = "system")]
    pub fn load(path: impl AsRef<std::path::Path>, rules: &Rules) -> Result<Self> {
        Self::load_with(path, rules, &ListOptions::default())
    }

    /// Like [`load`](Self::load), in any encoding. A games.jsonl takes its rules from the manifest beside it.
    #[cfg(feature = "system")]
    pub fn load_with(
        path: impl AsRef<std::path::Path>,
        rules: &Rules,
        options: &ListOptions,
    ) -> Result<Self> {
        use crate::files::{decode, read_bytes};
        use crate::limits::{GAME_LIST_BYTES, GAME_LOG_BYTES, MODEL_BYTES};
        const REMEDY: &str =
            "save it as UTF-8, or name its encoding, as in --encoding windows-1252";

        let path = path.as_ref();
        let is_jsonl = path
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("jsonl"));
        let limit = if is_jsonl {
            GAME_LOG_BYTES
        } else {
            GAME_LIST_BYTES
        };
        let label = options.encoding.as_deref().unwrap_or("utf-8");
        let text = decode(path, &read_bytes(path, limit)?, label, REMEDY)?;
        let manifest =
            is_jsonl.then(|| read_bytes(&path.with_file_name("manifest.json"), MODEL_BYTES).ok());
        let manifest = manifest
            .flatten()
            .and_then(|bytes| serde_json::from_slice(&bytes).ok());
        Self::read(&text, rules, options, &manifest.unwrap_or_default())
    }

    /// Reads a game from each line, as in `table 3: 22, 11`, or from each row under a header. docs/teaching.md has the forms.
    pub fn parse(text: &str, rules: &Rules) -> Result<Self> {
        Self::read(
            &with_line_feeds(text),
            rules,
            &ListOptions::default(),
            &Value::Null,
        )
    }

    fn read(text: &str, rules: &Rules, options: &ListOptions, manifest: &Value) -> Result<Self> {
        let without = options
            .without
            .clone()
            .unwrap_or(CardSet::of(&rules.without));
        let rules = RulesInForce::new(rules, without);
        if is_log(text) {
            return Ok(Self::of(read_log(text, manifest, &rules)));
        }
        let Reader {
            games,
            mut notes,
            heading,
            ..
        } = Reader::read(text, rules)?;
        notes.sort_by_key(|&(line, _)| line);
        let commented = notes.iter().find(|(_, why)| *why == Note::CommentedGame);
        match (&games[..], commented) {
            ([], None) => refuse!("the file holds no games; write one per line, as in 22, 11, 33"),
            ([], Some((line, _))) => {
                refuse!("the file holds no games; a # makes line {line} a comment, so remove it")
            }
            _ => Ok(Self {
                games,
                notes,
                heading,
            }),
        }
    }

    fn of(games: Vec<ListedGame>) -> Self {
        Self {
            games,
            notes: Vec::new(),
            heading: None,
        }
    }

    /// A list of just this game, written as [`parse_game`] reads it.
    pub fn single(game: &str, rules: &Rules) -> Self {
        Self::of(vec![ListedGame {
            line: 1,
            rules: rules.clone().into(),
            entry: Entry::new(None, parse_game(game)),
        }])
    }

    /// The line of the first title or header.
    pub fn heading(&self) -> Option<usize> {
        self.heading
    }

    /// A sentence for each line or column that was skipped, though it might have been meant as a game or a rule.
    pub fn notes(&self, language: Language) -> impl Iterator<Item = String> {
        let words = Words::new(language);
        self.notes.iter().map(move |(line, why)| {
            let line = ("line", line.to_string().into());
            let id = match why {
                Note::UnreadColumn(name) => {
                    return words.fill("note_unread_column", [line, ("name", name.clone().into())]);
                }
                Note::OneMove => "note_one_move",
                Note::Heading => "skipped_heading",
                Note::CommentedGame => "skipped_commented_game",
                Note::UnknownRule => "skipped_unknown_rule",
                Note::NoMoves => "skipped_no_moves",
                Note::Total => "skipped_total",
            };
            words.fill(id, [line])
        })
    }

    /// Reviews one game after another.
    pub fn reviews(self) -> impl Iterator<Item = ReviewedGame> {
        let mut last_board: Option<Board> = None;
        self.games
            .into_iter()
            .map(move |ListedGame { line, rules, entry }| {
                let mut game = ReviewedGame::new(line, &rules, entry.moves, || {
                    let board = match last_board.take() {
                        Some(board) if *board.rules() == *rules => board,
                        _ => Board::new(&rules)?,
                    };
                    Ok(last_board.insert(board).clone())
                });
                (game.label, game.players) = (entry.label, entry.players);
                game.imposed_moves = entry.imposed_moves;
                game
            })
    }
}
