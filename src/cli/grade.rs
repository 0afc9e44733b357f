//! `grade`.

use super::options::{BoardOptions, SeedOption, Threads, load_agent};
use super::output::{note, say, say_json, say_rates};
use super::progress_bar::watched;
use crate::agent::spec_files;
use crate::measure::RecordFile;
use crate::measure::{GradeOptions, Rate, grade};
use crate::support::files::Outputs;
use crate::support::limits::WIN_DEPTH;
use crate::support::text::{counted, listed, parse_count};
use crate::support::{Result, with_threads};
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct Grade {
    /// An agent, as in mcts:sims=1000; `juniper agents` lists them
    agent: String,
    /// Decisive positions, for accuracy
    #[arg(long, default_value = "2000", value_name = "N", value_parser = parse_count::<u64>)]
    positions: u64,
    /// Games against each defence of the solver, for conversion
    #[arg(long, default_value = "100", value_name = "N", value_parser = parse_count::<u64>)]
    games: u64,
    /// After each opening, hunt for a blunder in up to N positions, at most 2,000,000
    #[arg(long, default_value = "0", value_name = "N", value_parser = parse_count::<u64>)]
    hunt: u64,
    /// The most openings to hunt from
    #[arg(long, default_value = "100", value_name = "N", requires = "hunt", value_parser = parse_count::<u64>)]
    hunt_openings: u64,
    /// Compare its accuracy with this agent's, on the same positions
    #[arg(long, value_name = "AGENT")]
    baseline: Option<String>,
    /// Write every miss to a file ending in .jsonl or .csv, and show accuracy by depth
    #[arg(long, value_name = "FILE")]
    mistakes: Option<PathBuf>,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    board: BoardOptions,
}

impl Grade {
    pub fn run(self, json: bool) -> Result<()> {
        let board = self.board.board()?;
        let load = |spec: &String| load_agent(spec, board.rules());
        let (graded, baseline) = (
            load(&self.agent)?,
            self.baseline.as_ref().map(load).transpose()?,
        );
        let specs = [&self.agent].into_iter().chain(&self.baseline);
        let mut outputs = Outputs::beside(specs.flat_map(|spec| spec_files(spec)));
        let create = |path| RecordFile::create(path, &mut outputs);
        let file = self.mistakes.as_ref().map(create).transpose()?;
        let mut options = GradeOptions::default();
        options.positions = self.positions;
        options.games = self.games;
        options.hunt = self.hunt;
        options.hunt_openings = self.hunt_openings;
        options.baseline = baseline.as_ref().map(|loaded| &*loaded.agent);
        options.list_mistakes = file.is_some();
        options.seed = self.seed.seed;
        let grade = watched("Grading", |meter| {
            options.meter = meter.clone();
            with_threads(self.threads.threads, || {
                grade(&*graded.agent, &board, &options)
            })
        })?;
        if grade.accuracy.is_none() {
            note("This board has no accuracy: no decisive position came up in 10,000 games.");
        }
        if let Some((file, path)) = file.zip(self.mistakes) {
            file.save(board.rules(), &grade.mistakes)?;
            let count = counted(grade.mistakes.len() as u64, "mistake");
            note(format!("Wrote {count} to {}", path.display()));
        }
        if json {
            return say_json(&grade);
        }
        say(format!("{}\nRules: {}", graded.label, board.rules()))?;
        say_rates(rates(&grade))?;
        if let Some((lead, baseline)) = grade.accuracy_lead.zip(baseline) {
            say(format!(
                "Accuracy lead over {}: {}",
                baseline.label,
                lead.as_lead()
            ))?;
        }
        if let Some((positions, openings)) = grade.hunt.zip(grade.hunt_openings) {
            let (positions, openings) =
                (counted(positions, "position"), counted(openings, "opening"));
            say(format!(
                "The hunt had up to {positions} after each of {openings}."
            ))?;
        }
        match grade.exploits.as_deref() {
            Some([shortest, ..]) => say(format!(
                "The shortest exploit, whose last card is its blunder: {}",
                listed(shortest)
            )),
            Some([]) => say("The hunt found no blunder."),
            None => Ok(()),
        }
    }
}

fn rates(grade: &crate::measure::Grade) -> Vec<(String, Option<Rate>)> {
    let named = |(name, rate): (&str, Option<Rate>)| (name.to_owned(), rate);
    let [early, middle, late] = grade.accuracy_by_stage;
    let accuracy = [
        ("Accuracy", grade.accuracy),
        ("  early", early),
        ("  middle", middle),
        ("  late", late),
    ];
    let by_depth = (1..)
        .zip(&grade.accuracy_by_depth)
        .filter(|(_, rate)| rate.is_some());
    let by_depth = by_depth.map(|(depth, &rate)| match depth {
        ..=WIN_DEPTH => (format!("  at depth {depth}"), rate),
        _ => ("  deeper".into(), rate),
    });
    let others = [
        ("Chance", grade.chance),
        ("Conversion", grade.conversion),
        ("  in the first seat", grade.conversion_first),
        ("  in the second seat", grade.conversion_second),
        ("  against the varied defence", grade.conversion_varied),
        ("Opening accuracy", grade.opening_accuracy),
    ];
    let hunt = grade
        .exploits
        .as_ref()
        .map(|_| ("Exploitability", grade.exploitability));
    let others = others.into_iter().chain(hunt).map(named);
    accuracy
        .into_iter()
        .map(named)
        .chain(by_depth)
        .chain(others)
        .collect()
}
