//! `positions`.

use super::options::{BoardOptions, SeedOption, Threads};
use super::output::{note, say, say_json, table};
use crate::game::CardRange;
use crate::measure::{LabelledPosition, PositionOptions, RecordFile, WithRules, positions};
use crate::support::Result;
use crate::support::files::Outputs;
use crate::support::text::{counted, listed, listed_briefly, parse_count};
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct Positions {
    /// How many different positions, at most 1,000,000
    #[arg(long, default_value = "100", value_name = "N", value_parser = parse_count::<u64>)]
    count: u64,
    /// Keep only those with exactly K winning cards
    #[arg(long, value_name = "K", value_parser = parse_count::<u32>)]
    winning: Option<u32>,
    /// Keep only those whose quickest win takes A to B of the mover's own cards, at most 6, or 4 above 300 cards
    #[arg(long, value_name = "A..B")]
    depth: Option<CardRange>,
    /// Write them to a file ending in .jsonl or .csv
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    board: BoardOptions,
}

impl Positions {
    pub fn run(self, json: bool) -> Result<()> {
        let board = self.board.board()?;
        let rules = board.rules();
        let create = |path| RecordFile::create(path, &mut Outputs::default());
        let file = self.out.as_ref().map(create).transpose()?;
        let found = self.threads.watch("Searching", |meter| {
            let options = PositionOptions {
                count: self.count,
                winning: self.winning,
                depth: self.depth.map(|range| range.low..=range.high),
                seed: self.seed.seed,
                meter: meter.clone(),
            };
            positions(&board, &options)
        })?;
        let count = counted(found.len() as u64, "position");
        if (found.len() as u64) < self.count {
            note(format!(
                "Only {count} of that kind came up; a larger board has more."
            ));
        }
        if let Some(file) = file {
            file.save(rules, &found)?;
        }
        if json {
            let records = found.iter().map(|record| WithRules { rules, record });
            say_json(&records.collect::<Vec<_>>())
        } else if let Some(path) = &self.out {
            say(format!("Wrote {count} to {}", path.display()))
        } else {
            let header = ["Winning cards", "Of legal", "Depth", "After"];
            let table = table(header, found.iter().map(row));
            say(format!("Rules: {rules}\n{table}"))
        }
    }
}

fn row(position: &LabelledPosition) -> [String; 4] {
    [
        listed_briefly(&position.winning_moves, 5),
        position.legal.len().to_string(),
        position.depth.map_or("deeper".into(), |it| it.to_string()),
        listed(&position.moves),
    ]
}
