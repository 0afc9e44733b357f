//! From an author's wishes to one HTML file, with its scripts, its WebAssembly and its models inside.

use super::game::{Player, seated};
use super::setup::{HUMAN, ModelFacts, Opponent, Setup};
use crate::agent::{Resources, Spec, load_model};
use crate::chart::draw::Theme;
use crate::game::{Board, Card, Position, Rules, Seat};
use crate::support::limits::{self, check_count};
use crate::support::settings::to_json;
use crate::support::text::{folded, quoted};
use crate::support::words::{Language, Words};
use crate::support::{Error, Result, Stop, refuse};
use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value, json};
use std::path::Path;

/// From bindings/web/build.sh.
const MODULE: &[u8] = include_bytes!("built/module.wasm.gz");
const GLUE: &str = include_str!("built/module.js");

const STYLE: &str = concat!(include_str!("web/page.css"), include_str!("web/board.css"));
const WORKER: &str = include_str!("web/worker.js");

const SCRIPTS: [(&str, &str); 8] = [
    ("main.js", include_str!("web/main.js")),
    ("board.js", include_str!("web/board.js")),
    ("controls.js", include_str!("web/controls.js")),
    ("dom.js", include_str!("web/dom.js")),
    ("memory.js", include_str!("web/memory.js")),
    ("panels.js", include_str!("web/panels.js")),
    ("share.js", include_str!("web/share.js")),
    ("thinker.js", include_str!("web/thinker.js")),
];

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

#[derive(Template)]
#[template(path = "game.html")]
struct File<'a> {
    words: &'a Words,
    title: &'a str,
    is_grey: bool,
    /// The code of each, and its own name for itself.
    languages: Vec<(&'static str, String)>,
    setup: String,
    imports: String,
    module: String,
    models: Vec<String>,
}

/// One HTML file in which to play the game, with the solver and the agents inside. It needs no network.
///
/// ```
/// use juniper_green::{PageOptions, Rules, page};
///
/// let mut options = PageOptions::default();
/// options.against = vec!["mcts:sims=200".into(), "perfect".into()];
/// assert!(page(&Rules::new(40), &options)?.starts_with("<!doctype html>"));
/// # Ok::<(), juniper_green::Error>(())
/// ```
pub fn page(rules: &Rules, options: &PageOptions) -> Result<String> {
    let (setup, models) = options.checked(rules)?;
    let words = &Words::new(options.language);
    let named = |language: Language| (language.code(), Words::new(language).say("web_own_name"));
    let name = words.say("board_title");
    let file = File {
        words,
        title: options.title.as_ref().unwrap_or(&name),
        is_grey: options.theme == Theme::Grey,
        languages: Language::all().map(named).collect(),
        setup: to_json(&setup).to_string(),
        imports: import_map().to_string(),
        module: BASE64_STANDARD.encode(MODULE),
        models,
    };
    file.render()
        .map_err(|cause| Error::failed(format!("cannot write the page: {cause}")))
}

/// Lets the scripts import each other inside one file. A data URL has no folder, so they do it by bare names.
fn import_map() -> Value {
    let entry = |(name, script): (&str, &str)| {
        let script = BASE64_STANDARD.encode(script.replace("from \"./", "from \""));
        let address = format!("data:text/javascript;base64,{script}");
        (name.into(), address.into())
    };
    json!({ "imports": Map::from_iter(SCRIPTS.map(entry)) })
}

/// The opponents so far, and the files of their models.
#[derive(Default)]
struct Opponents {
    opponents: Vec<Opponent>,
    models: Vec<Vec<u8>>,
}

impl PageOptions {
    /// The setup, and its models in Base64.
    pub(super) fn checked(&self, rules: &Rules) -> Result<(Setup, Vec<String>)> {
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
        let encoded = |model| BASE64_STANDARD.encode(model);
        Ok((setup, opponents.models.iter().map(encoded).collect()))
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
        Ok(match folded(first).as_str() {
            HUMAN => (opponents, Player::Person),
            _ => (opponents, Player::Agent(0)),
        })
    }
}

impl Opponents {
    fn add(&mut self, written: &str, level: Option<u32>, rules: &Rules) -> Result<()> {
        let mut spec = Spec::parse(written)?;
        let place = format!("agent {}", quoted(written));
        let model = self.model_of(&spec, rules);
        let model = model.map_err(|error| error.at(place))?;
        let mut name = written.trim().to_owned();
        // The page is given away, and must not tell of its author's folders.
        let path = match &mut spec {
            Spec::Model(keys) => keys.path.take(),
            Spec::Rule(keys) => keys.path.take(),
            _ => None,
        };
        if let Some(path) = path {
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
        if let Some(Ok(file)) = spec.needs().file.map(std::fs::metadata) {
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
        let most = limits::PAGE_MODEL_BYTES >> 20;
        refuse!("a page holds at most {most} MiB of models; use fewer or smaller ones");
    }
    Ok(())
}
