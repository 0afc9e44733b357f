//! From an author's wishes to a setup and its models.

use crate::agent::{Resources, Spec, load_model};
use crate::chart::draw::Theme;
use crate::game::{Board, Card, Position, Rules, Seat};
use crate::page::game::{Player, seated};
use crate::page::opponent::{ModelFacts, Opponent};
use crate::page::setup::{HUMAN, Setup};
use crate::support::limits::{self, check_count};
use crate::support::text::{folded, quoted};
use crate::support::words::Language;
use crate::support::{Result, Stop, refuse};
use std::path::Path;

const LADDER: [&str; 5] = [
    "random",
    "prime-trap",
    "mcts:sims=100",
    "mcts:sims=5000",
    "perfect",
];
/// A newcomer can beat it, but not by luck alone.
const FIRST_RUNG: usize = 1;

/// What a [`page`](crate::page()) starts with. Its reader can change all but the title, the theme and the list of agents.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PageOptions {
    /// The specs of the agents on offer, or `human` for a friend. The first is chosen. Without any there is a ladder.
    pub against: Vec<String>,
    /// The game so far.
    pub moves: Vec<Card>,
    /// The reader's seat. By default it is the one to move.
    pub seat: Option<Seat>,
    /// The seed of the first game.
    pub seed: u64,
    /// In place of the game's name.
    pub title: Option<String>,
    /// That of every word on it.
    pub language: Language,
    /// Its colours.
    pub theme: Theme,
}

/// The opponents so far, and the files of their models.
#[derive(Default)]
struct Opponents {
    opponents: Vec<Opponent>,
    models: Vec<Vec<u8>>,
}

impl PageOptions {
    /// The setup, and the bytes of its models.
    pub(in crate::page) fn checked(&self, rules: &Rules) -> Result<(Setup, Vec<Vec<u8>>)> {
        if rules.cards < 2 {
            refuse!("cards must be at least 2 on a page, not {}", rules.cards);
        }
        let rules = rules.checked(limits::PAGE_CARDS)?;
        let board = Board::new(&rules)?;
        if board.openings().is_empty() {
            refuse!("no card may come first ({rules}); use more cards or another opening");
        }
        let position = Position::after(&board, &self.moves)?;
        if let Some(title) = &self.title {
            let length = title.trim().chars().count() as u64;
            check_count("the title's length", length, limits::CHART_TITLE)?;
        }
        let (opponents, opponent) = self.opponents(&rules)?;
        let setup = Setup {
            language: self.language,
            rules,
            moves: self.moves.clone(),
            players: seated(self.seat.unwrap_or(position.to_move()), opponent),
            seed: self.seed,
            opponents: opponents.opponents,
        };
        Ok((setup, opponents.models))
    }

    /// With the opponent of the first game.
    fn opponents(&self, rules: &Rules) -> Result<(Opponents, Player)> {
        let mut opponents = Opponents::default();
        let Some(first) = self.against.first() else {
            for (level, spec) in (1..).zip(LADDER) {
                opponents.add(spec, Some(level), rules)?;
            }
            return Ok((opponents, Player::Agent(FIRST_RUNG)));
        };
        check_count("agents", self.against.len() as u64, limits::ENTRANTS)?;
        for spec in self.against.iter().filter(|spec| folded(spec) != HUMAN) {
            opponents.add(spec, None, rules)?;
        }
        let is_friend = folded(first) == HUMAN;
        Ok((
            opponents,
            if is_friend {
                Player::Person
            } else {
                Player::Agent(0)
            },
        ))
    }
}

impl Opponents {
    fn add(&mut self, written: &str, level: Option<u32>, rules: &Rules) -> Result<()> {
        let mut spec = Spec::parse(written)?;
        let place = format!("agent {}", quoted(written));
        let model = self
            .model_of(&spec, rules)
            .map_err(|error| error.at(place))?;
        let mut name = written.trim().to_owned();
        // The page is given away, and must not tell of its author's folders.
        if let Spec::Model(keys) = &mut spec
            && let Some(path) = keys.path.take()
        {
            let file = Path::new(&path).file_name().unwrap_or_default();
            name = name.replace(&path, &file.to_string_lossy());
        }
        let index = |model: &Option<ModelFacts>| model.as_ref().map(|model| model.index);
        let is_same = |known: &Opponent| known.spec == spec && index(&known.model) == index(&model);
        if !self.opponents.iter().any(is_same) {
            self.opponents.push(Opponent {
                name: self.unused(name),
                spec,
                level,
                model,
            });
        }
        Ok(())
    }

    fn unused(&self, name: String) -> String {
        let is_used = |name: &String| self.opponents.iter().any(|known| known.name == *name);
        let mut numbered = (2..).map(|number| format!("{name} ({number})"));
        let other = numbered.find(|name| !is_used(name));
        other.filter(|_| is_used(&name)).unwrap_or(name)
    }

    /// Refuses an agent that cannot play on the page, and keeps any model that it needs.
    fn model_of(&mut self, spec: &Spec, rules: &Rules) -> Result<Option<ModelFacts>> {
        if spec.needs().is_foreign() {
            refuse!(
                "a browser cannot start a program; play it with `juniper play`, or name a built-in \
                 agent or a model"
            );
        }
        let path = spec.needs().model.and_then(|keys| keys.path.as_ref());
        if let Some(Ok(file)) = path.map(std::fs::metadata) {
            check_size(file.len())?;
        }
        let folder = Path::new("");
        let Some(model) = load_model(spec, folder)? else {
            return Ok(None);
        };
        model.check_fits(rules)?;
        spec.build(Resources {
            model: Some(&model),
            folder,
            stop: &Stop::new(),
        })?;
        Ok(Some(ModelFacts {
            index: self.keep(model.to_bytes())?,
            kind: model.kind(),
            rules: model.rules().clone(),
            assistance: model.assistance(),
        }))
    }

    fn keep(&mut self, bytes: Vec<u8>) -> Result<usize> {
        if let Some(index) = self.models.iter().position(|known| *known == bytes) {
            return Ok(index);
        }
        self.models.push(bytes);
        check_size(self.models.iter().map(|model| model.len() as u64).sum())?;
        Ok(self.models.len() - 1)
    }
}

fn check_size(bytes: u64) -> Result<()> {
    if bytes > limits::PAGE_MODEL_BYTES {
        refuse!(
            "a page holds at most {} MiB of models; use fewer or smaller ones",
            limits::PAGE_MODEL_BYTES >> 20
        );
    }
    Ok(())
}
