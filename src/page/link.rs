//! A game as the part of a link after `#`. docs/page.md lists the keys.

use super::board_form::BoardForm;
use super::game::{Game, Task};
use super::setup::{Checked, Setup};
use crate::game::{Board, Position, Seat, parse_game};
use crate::solver::Oracle;
use crate::support::limits;
use crate::support::settings::word_of;
use crate::support::text::{listed, quoted};
use crate::support::words::{Language, Words};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

const FORMAT: u32 = 1;

/// What a reader can switch on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aid {
    Legal,
    Truth,
    Thoughts,
}

pub struct Link {
    pub game: Game,
    pub aids: Vec<Aid>,
    pub language: Language,
}

impl Link {
    pub fn new(game: Game, setup: &Setup) -> Self {
        Self {
            game,
            aids: vec![Aid::Legal],
            language: setup.language,
        }
    }

    pub fn write(&self, setup: &Setup) -> String {
        let (game, form) = (&self.game, BoardForm::of(self.game.rules()));
        let task = game.puzzle.and_then(|puzzle| puzzle.task);
        let name = |seat| Some(setup.name_of(game.player(seat))).filter(|_| game.puzzle.is_none());
        let aids = Vec::from_iter(self.aids.iter().map(word_of));
        let pairs = [
            ("language", self.language.code().into()),
            ("cards", form.cards),
            ("opening", word_of(&form.opening)),
            ("below", form.below),
            ("without", form.without.replace(", ", " ")),
            ("moves", listed(game.moves()).replace(", ", "-")),
            ("at", listed((!game.shows_end()).then_some(game.at))),
            ("first", listed(name(Seat::First))),
            ("second", listed(name(Seat::Second))),
            ("puzzle", listed(game.puzzle.map(|puzzle| puzzle.number))),
            ("start", listed(task.map(|task| task.start))),
            ("depth", listed(task.map(|task| task.depth))),
            ("paused", listed(game.is_paused.then_some(true))),
            ("seed", game.seed.to_string()),
            ("show", aids.join("-")),
            // It comes last, so that a link which was cut off is known by its lack.
            ("v", FORMAT.to_string()),
        ];
        let is_written = |(key, value): &&(&str, String)| *key == "show" || !value.is_empty();
        let mut text = form_urlencoded::Serializer::new(String::new());
        text.extend_pairs(pairs.iter().filter(is_written)).finish()
    }

    /// Even a damaged link may still say in which language to report it.
    pub fn language_in(text: &str) -> Option<Language> {
        let mut parts = form_urlencoded::parse(text.as_bytes());
        parts.find(|(key, _)| key == "language")?.1.parse().ok()
    }

    /// What the text leaves out is as in the page's `first` game.
    pub fn read(text: &str, setup: &Setup, first: &Game, words: &Words) -> Checked<Self> {
        let mut parts = Parts::of(text, words)?;
        let mut link = Self::new(parts.game(setup, first)?, setup);
        if let Some(aids) = parts.take::<String>("show")? {
            let aids = aids.split_terminator('-');
            let aids = aids.map(|aid| serde_json::from_value(aid.into()).ok());
            link.aids = Option::from_iter(aids).ok_or_else(|| unreadable("show", words))?;
        }
        link.language = parts.take("language")?.unwrap_or(link.language);
        match parts.unread.keys().next() {
            Some(unknown) => Err(unreadable(unknown, words)),
            None => Ok(link),
        }
    }
}

fn unreadable(key: &str, words: &Words) -> String {
    words.fill("web_fault_part", [("part", quoted(key).into())])
}

/// A link that is being read.
struct Parts<'a> {
    unread: IndexMap<String, String>,
    words: &'a Words,
}

impl<'a> Parts<'a> {
    fn of(text: &str, words: &'a Words) -> Checked<Self> {
        if text.len() > limits::LINK_BYTES {
            return Err(unreadable(text, words));
        }
        let mut unread = IndexMap::new();
        for (key, value) in form_urlencoded::parse(text.as_bytes()) {
            if unread.insert(key.to_string(), value.into()).is_some() {
                return Err(unreadable(&key, words));
            }
        }
        let mut parts = Self { unread, words };
        match parts.take("v") {
            Ok(Some(FORMAT)) => Ok(parts),
            Ok(Some(format)) if format > FORMAT => Err(words.say("web_fault_newer")),
            _ => Err(words.say("web_fault_cut")),
        }
    }

    fn take<T: FromStr>(&mut self, key: &str) -> Checked<Option<T>> {
        self.take_if(key, |_| true)
    }

    fn take_if<T: FromStr>(&mut self, key: &str, fits: impl Fn(&T) -> bool) -> Checked<Option<T>> {
        match self.unread.shift_remove(key).map(|text| text.parse()) {
            None => Ok(None),
            Some(Ok(value)) if fits(&value) => Ok(Some(value)),
            Some(_) => Err(unreadable(key, self.words)),
        }
    }

    fn game(&mut self, setup: &Setup, first: &Game) -> Checked<Game> {
        let end = self.position(first)?;
        let seed = self.take("seed")?.unwrap_or(first.seed);
        let mut game = match self.take_if("puzzle", |&number| number > 0)? {
            Some(number) => self.puzzle(end, number, seed)?,
            None => {
                let mut players = first.players;
                for (player, key) in players.iter_mut().zip(["first", "second"]) {
                    if let Some(name) = self.take::<String>(key)? {
                        *player = setup.player_named(&name, self.words)?;
                    }
                }
                setup.check_fit(&players, end.board().rules(), self.words)?;
                Game::new(end, players, seed)
            }
        };
        let shown = game.start()..=game.at;
        let at = self.take_if("at", |at| shown.contains(at))?;
        game.at = at.unwrap_or(game.at);
        game.is_paused = self.take("paused")?.unwrap_or_default();
        Ok(game)
    }

    fn position(&mut self, first: &Game) -> Checked<Position> {
        let (board, words) = (self.board()?, self.words);
        let moves = match self.take::<String>("moves")? {
            Some(moves) => parse_game(&moves).map_err(|_| unreadable("moves", words))?,
            None if board.is_some() => Vec::new(),
            None => first.moves().into(),
        };
        let mut position = Position::new(board.as_ref().unwrap_or(first.board()));
        for card in moves {
            if let Some(objection) = position.why_not(card) {
                let cause = words.objection(card, objection, position.board().rules());
                return Err(words.fill("web_fault_move", [("objection", cause.into())]));
            }
            position.play_unchecked(card);
        }
        Ok(position)
    }

    fn board(&mut self) -> Checked<Option<Board>> {
        let Some(cards) = self.take("cards")? else {
            return Ok(None);
        };
        let form = BoardForm {
            cards,
            opening: self.take("opening")?.unwrap_or_default(),
            below: self.take("below")?.unwrap_or_default(),
            without: self.take("without")?.unwrap_or_default(),
        };
        form.board(self.words).map(Some)
    }

    fn puzzle(&mut self, end: Position, number: usize, seed: u64) -> Checked<Game> {
        let Some(start) = self.take_if("start", |&start| start <= end.moves().len())? else {
            return Ok(Game::awaiting_puzzle(end.board(), number, seed));
        };
        let depth = self.take_if("depth", |depth| (1..=limits::WIN_DEPTH).contains(depth))?;
        let depth = depth.ok_or_else(|| unreadable("depth", self.words))?;
        // A puzzle accepts only winning cards, so its reader is never on the losing side.
        let winning = Oracle::default().winning_moves(&end).unwrap_or_default();
        if winning.is_empty() == (end.to_move() == Seat::after(start)) {
            return Err(unreadable("puzzle", self.words));
        }
        Ok(Game::of_puzzle(end, number, Task { start, depth }, seed))
    }
}
