//! A game as the part of a link after `#`. docs/page.md lists the keys.

use super::board_form::BoardForm;
use super::fault::Fault;
use super::game::{Game, Player, Task};
use super::setup::Setup;
use crate::game::{Board, Card, Position, Seat, parse_game};
use crate::solver::Oracle;
use crate::support::limits;
use crate::support::settings::word_of;
use crate::support::text::listed;
use crate::support::words::Language;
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
        let mut text = form_urlencoded::Serializer::new(String::new());
        text.extend_pairs(
            pairs
                .iter()
                .filter(|(key, value)| *key == "show" || !value.is_empty()),
        );
        text.finish()
    }

    /// Even a damaged link may still say in which language to report it.
    pub fn language_in(text: &str) -> Option<Language> {
        let mut parts = form_urlencoded::parse(text.as_bytes());
        parts.find(|(key, _)| key == "language")?.1.parse().ok()
    }

    /// What the text leaves out is as in the page's `first` game.
    pub fn read(text: &str, setup: &Setup, first: &Game) -> Result<Self, Fault> {
        let mut parts = Parts::of(text)?;
        let mut link = Self::new(parts.game(setup, first)?, setup);
        if let Some(aids) = parts.take::<String>("show")? {
            let aids = aids.split_terminator('-');
            let aids = aids.map(|aid| serde_json::from_value(aid.into()).ok());
            link.aids = Option::from_iter(aids).ok_or_else(|| unreadable("show"))?;
        }
        link.language = parts.take("language")?.unwrap_or(link.language);
        match parts.0.keys().next() {
            Some(unknown) => Err(unreadable(unknown)),
            None => Ok(link),
        }
    }
}

fn unreadable(key: &str) -> Fault {
    Fault::Unreadable(key.into())
}

/// The keys that are still to be read.
struct Parts(IndexMap<String, String>);

impl Parts {
    fn of(text: &str) -> Result<Self, Fault> {
        if text.len() > limits::LINK_BYTES {
            return Err(unreadable(text));
        }
        let mut parts = Self(IndexMap::new());
        for (key, value) in form_urlencoded::parse(text.as_bytes()) {
            if parts.0.insert(key.to_string(), value.into()).is_some() {
                return Err(unreadable(&key));
            }
        }
        match parts.take("v") {
            Ok(Some(FORMAT)) => Ok(parts),
            Ok(Some(format)) if format > FORMAT => Err(Fault::Newer),
            _ => Err(Fault::CutOff),
        }
    }

    fn take<T: FromStr>(&mut self, key: &str) -> Result<Option<T>, Fault> {
        self.take_if(key, |_| true)
    }

    fn take_if<T: FromStr>(
        &mut self,
        key: &str,
        is_valid: impl Fn(&T) -> bool,
    ) -> Result<Option<T>, Fault> {
        let read = |text: String| text.parse().ok().filter(is_valid);
        let value = self.0.shift_remove(key).map(read);
        value
            .map(|value| value.ok_or_else(|| unreadable(key)))
            .transpose()
    }

    fn game(&mut self, setup: &Setup, first: &Game) -> Result<Game, Fault> {
        let end = self.position(first)?;
        let seed = self.take("seed")?.unwrap_or(first.seed);
        let mut game = match self.take_if("puzzle", |&number| number > 0)? {
            Some(number) => self.puzzle(end, number, seed)?,
            None => {
                let mut players = first.players;
                for (player, key) in players.iter_mut().zip(["first", "second"]) {
                    *player = self.player(key, setup)?.unwrap_or(*player);
                }
                setup.check_fit(&players, end.board().rules())?;
                Game::new(end, players, seed)
            }
        };
        let shown = game.start()..=game.at;
        game.at = self
            .take_if("at", |at| shown.contains(at))?
            .unwrap_or(game.at);
        game.is_paused = self.take("paused")?.unwrap_or_default();
        Ok(game)
    }

    fn player(&mut self, key: &str, setup: &Setup) -> Result<Option<Player>, Fault> {
        let name = self.take::<String>(key)?;
        name.map(|name| setup.player_named(&name)).transpose()
    }

    fn position(&mut self, first: &Game) -> Result<Position, Fault> {
        let board = self.board()?;
        let moves: Vec<Card> = match self.take::<String>("moves")? {
            Some(moves) => parse_game(&moves).map_err(|_| unreadable("moves"))?,
            None if board.is_some() => Vec::new(),
            None => first.moves().into(),
        };
        let mut position = Position::new(board.as_ref().unwrap_or(first.board()));
        for card in moves {
            if let Some(objection) = position.why_not(card) {
                return Err(Fault::IllegalMove {
                    card,
                    objection,
                    rules: position.board().rules().clone(),
                });
            }
            position.play_unchecked(card);
        }
        Ok(position)
    }

    fn board(&mut self) -> Result<Option<Board>, Fault> {
        let Some(cards) = self.take("cards")? else {
            return Ok(None);
        };
        let form = BoardForm {
            cards,
            opening: self.take("opening")?.unwrap_or_default(),
            below: self.take("below")?.unwrap_or_default(),
            without: self.take("without")?.unwrap_or_default(),
        };
        form.board().map(Some)
    }

    fn puzzle(&mut self, end: Position, number: usize, seed: u64) -> Result<Game, Fault> {
        let Some(start) = self.take_if("start", |&start| start <= end.moves().len())? else {
            return Ok(Game::awaiting_puzzle(end.board(), number, seed));
        };
        let depth = self.take_if("depth", |depth| (1..=limits::WIN_DEPTH).contains(depth))?;
        let depth = depth.ok_or_else(|| unreadable("depth"))?;
        // A puzzle accepts only winning cards, so its reader is never on the losing side.
        let winning = Oracle::default().winning_moves(&end).unwrap_or_default();
        if winning.is_empty() == (end.to_move() == Seat::after(start)) {
            return Err(unreadable("puzzle"));
        }
        Ok(Game::of_puzzle(end, number, Task { start, depth }, seed))
    }
}
