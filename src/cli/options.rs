//! Options that several commands share.

use crate::agent::{Agent, Context, Spec};
use crate::error::{Error, Result};
use crate::game::{Board, Card, Opening, Position, Rules, parse_game};
use crate::limits::{self, check_count};
use crate::settings;
use crate::text::parse_count;
use clap::Args;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use std::path::Path;

/// Reads a word such as `even` just as an experiment file does.
pub fn word<T: JsonSchema + DeserializeOwned>(text: &str) -> Result<T> {
    settings::read(&settings::schema_of::<T>(), &text.into(), "")
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleOptions {
    /// Which card may come first
    #[arg(long, default_value = "even", value_name = "even|any|composite", value_parser = word::<Opening>)]
    opening: Opening,
    /// The first card must also be below this number
    #[arg(long, value_name = "K", value_parser = parse_count::<Card>)]
    opening_below: Option<Card>,
    /// Cards left in the box, as in 1,97
    #[arg(long, value_name = "CARDS", value_delimiter = ',', value_parser = parse_count::<Card>)]
    without: Vec<Card>,
}

impl RuleOptions {
    pub fn with_cards(&self, cards: Card) -> Rules {
        Rules { cards, opening: self.opening, opening_below: self.opening_below, without: self.without.clone() }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub struct BoardOptions {
    /// The cards are 1 to N
    #[arg(long, default_value = "100", value_name = "N", value_parser = parse_count::<Card>)]
    cards: Card,
    #[command(flatten)]
    others: RuleOptions,
}

impl BoardOptions {
    pub fn rules(&self) -> Rules {
        self.others.with_cards(self.cards)
    }

    pub fn board(&self) -> Result<Board> {
        Board::new(&self.rules())
    }
}

#[derive(Args)]
pub struct Moves {
    /// The game so far, as in 22,11,33
    #[arg(long, value_name = "GAME", default_value = "", hide_default_value = true)]
    moves: String,
}

impl Moves {
    pub fn cards(&self) -> Result<Vec<Card>> {
        parse_game(&self.moves)
    }

    pub fn on(&self, board: &Board) -> Result<Position> {
        Position::after(board, &self.cards()?)
    }
}

#[derive(Args)]
pub struct SeedOption {
    /// The same seed gives the same result
    #[arg(long, default_value = "0", value_parser = parse_count::<u64>)]
    pub seed: u64,
}

#[derive(Args)]
pub struct Threads {
    /// Threads to use; results do not depend on it [default: all cores]
    #[arg(long, value_name = "N", value_parser = parse_count::<u32>)]
    threads: Option<u32>,
}

impl Threads {
    pub fn start(&self) -> Result<()> {
        self.threads.iter().try_for_each(|&threads| check_count("threads", threads, limits::THREADS))?;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0) as usize).build_global();
        pool.map_err(|cause| Error::failed(format!("cannot start the threads ({cause}); lower --threads")))
    }
}

/// The agent of a spec, and what to call it.
pub fn named_agent(text: &str, rules: &Rules) -> Result<(Box<dyn Agent>, String)> {
    let spec = Spec::parse(text)?;
    let context = Context::for_rules(&spec, Path::new(""), rules)?;
    let assisted = context.model.as_ref().is_some_and(|model| model.about.solver_assisted);
    Ok((spec.build(context)?, format!("{text}{}", if assisted { " (solver-assisted)" } else { "" })))
}
