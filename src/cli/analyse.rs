//! `analyse`.

use super::options::{BoardOptions, Moves, SeedOption, Threads, load_agent};
use super::output::{say, say_json, table};
use super::progress_bar::watched;
use crate::agent::{AnalysedCard, Analysis, Opinion, analyse};
use crate::support::text::{grouped, listed, percent};
use crate::support::{Result, with_threads};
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

const COLUMNS: [Column; 4] = [
    ("Prior", |it| Some(percent(it.prior?.into()))),
    ("Value", |it| Some(format!("{:.3}", it.value?))),
    ("Visits", |it| Some(grouped(it.visits?))),
    ("Score", |it| {
        Some(((it.score? * 1e4).round() / 1e4).to_string())
    }),
];

impl Analyse {
    pub fn run(self, json: bool) -> Result<()> {
        let board = self.board.board()?;
        let loaded = load_agent(&self.agent, board.rules())?;
        let position = self.moves.on(&board)?;
        let analysis = watched("Thinking", |_| {
            with_threads(self.threads.threads, || {
                analyse(&*loaded.agent, &position, self.seed.seed)
            })
        })?;
        if json {
            return say_json(&analysis);
        }
        say(format!(
            "{} as the {} player\nRules: {}",
            loaded.label,
            position.to_move(),
            board.rules()
        ))?;
        if !position.moves().is_empty() {
            say(format!("After: {}", listed(position.moves())))?;
        }
        say(cards_table(&analysis))?;
        let Analysis { choice, cards, .. } = &analysis;
        let verdict = if cards.iter().any(|one| one.card == *choice && one.wins) {
            "which wins"
        } else if cards.iter().any(|one| one.wins) {
            "a blunder"
        } else {
            "and no card wins"
        };
        say(format!("It takes {choice}, {verdict}."))
    }
}

fn cards_table(analysis: &Analysis) -> String {
    let is_filled =
        |(_, cell): &&Column| analysis.cards.iter().any(|one| cell(one.opinion).is_some());
    let columns: Vec<&Column> = COLUMNS.iter().filter(is_filled).collect();
    let row = |one: &AnalysedCard| {
        let mut row = vec![
            one.card.to_string(),
            if one.wins { "wins" } else { "loses" }.into(),
        ];
        row.extend(
            columns
                .iter()
                .map(|(_, cell)| cell(one.opinion).unwrap_or_default()),
        );
        row.extend((one.card == analysis.choice).then(|| "<- taken".into()));
        row
    };
    let headings = columns.iter().map(|(heading, _)| *heading);
    table(
        ["Card", "Truth"].into_iter().chain(headings).chain([""]),
        analysis.cards.iter().map(row),
    )
}
