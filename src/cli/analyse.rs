//! `analyse`.

use super::options::{BoardOptions, Moves, SeedOption, Threads, load_agent};
use super::output::{say, say_json, say_start, table};
use crate::agent::{AnalysedCard, Analysis, Opinion, analyse};
use crate::support::Result;
use crate::support::text::{grouped, percent};
use clap::Args;

#[derive(Args)]
pub struct Analyse {
    /// An agent, as in mcts:sims=1000; `juniper agents` lists them
    agent: String,
    #[command(flatten)]
    moves: Moves,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    board: BoardOptions,
}

/// A heading, and the cell under it if the agent has such a thing.
type Column = (&'static str, fn(Opinion) -> Option<String>);

const COLUMNS: [Column; 5] = [
    ("Prior", |it| Some(percent(it.prior?.into()))),
    ("Value", |it| Some(format!("{:.3}", it.value?))),
    ("Visits", |it| Some(grouped(it.visits?))),
    ("Score", |it| {
        Some(((it.score? * 1e4).round() / 1e4).to_string())
    }),
    ("Dropped by", |it| Some(format!("line {}", it.dropped_by?))),
];

impl Analyse {
    pub fn run(self, json: bool) -> Result<()> {
        let board = self.board.board()?;
        let loaded = load_agent(&self.agent, board.rules())?;
        let position = self.moves.on(&board)?;
        let think = |_: &_| analyse(&*loaded.agent, &position, self.seed.seed);
        let analysis = self.threads.watch("Thinking", think)?;
        if json {
            return say_json(&analysis);
        }
        let seat = position.to_move();
        say(format!("{} as the {seat} player", loaded.label))?;
        say_start(board.rules(), position.moves())?;
        say(cards_table(&analysis))?;
        analysis.notes().into_iter().try_for_each(say)
    }
}

fn cards_table(analysis: &Analysis) -> String {
    let is_filled =
        |(_, cell): &&Column| analysis.cards.iter().any(|one| cell(one.opinion).is_some());
    let columns: Vec<&Column> = COLUMNS.iter().filter(is_filled).collect();
    let row = |one: &AnalysedCard| {
        let truth = if one.wins { "wins" } else { "loses" };
        let mut row = vec![one.card.to_string(), truth.into()];
        let cells = columns.iter().map(|(_, cell)| cell(one.opinion));
        row.extend(cells.map(Option::unwrap_or_default));
        row.extend((one.card == analysis.choice).then(|| "<- taken".into()));
        row
    };
    let headings = columns.iter().map(|(heading, _)| *heading);
    let header = ["Card", "Truth"].into_iter().chain(headings).chain([""]);
    table(header, analysis.cards.iter().map(row))
}
