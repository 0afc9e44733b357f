//! `solve` and `census`.

use super::options::{BoardOptions, Moves, RuleOptions};
use super::output::{say, say_json};
use super::progress_bar::watched;
use crate::game::{Card, CardRange};
use crate::solver::{CensusRow, Certificate, Solution, census, prove, solve};
use crate::support::Result;
use crate::support::text::{counted, grouped, listed_briefly};
use clap::Args;
use serde::Serialize;

const SHOWN: usize = 50;

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    moves: Moves,
    /// Also give the pairs and the barrier that prove who wins
    #[arg(long)]
    certificate: bool,
    #[command(flatten)]
    board: BoardOptions,
}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    solution: Solution,
    #[serde(flatten)]
    certificate: Option<Certificate>,
}

impl Solve {
    pub fn run(self, json: bool) -> Result<()> {
        let (rules, moves) = (self.board.rules()?, self.moves.cards()?);
        let (solution, certificate) = watched("Solving", |meter| {
            if self.certificate {
                prove(&rules, &moves, meter).map(|(solution, proof)| (solution, Some(proof)))
            } else {
                Ok((solve(&rules, &moves, meter)?, None))
            }
        })?;
        if json {
            return say_json(&Answer {
                solution,
                certificate,
            });
        }
        let list = |name: &str, cards: &[Card]| {
            let (count, shown) = (grouped(cards.len() as u64), listed_briefly(cards, SHOWN));
            say(format!("{name} ({count}): {shown}"))
        };
        say(format!(
            "Rules: {rules}\nThe {} player is to move, and the {} player wins.",
            solution.to_move, solution.winner
        ))?;
        list("Winning cards", &solution.winning_moves)?;
        list("Losing cards", &solution.losing_moves)?;
        let Some(Certificate { pairs, barrier, .. }) = certificate else {
            return Ok(());
        };
        let shown = Vec::from_iter(pairs.iter().take(SHOWN).map(|[a, b]| format!("{a}-{b}")));
        let mut shown = listed_briefly(&shown, SHOWN);
        if pairs.len() > SHOWN {
            shown += ", ... (--json has them all)";
        }
        let count = counted(pairs.len() as u64, "pair");
        say(format!("Certificate, verified, with {count}: {shown}"))?;
        list("Barrier", &barrier)
    }
}

#[derive(Args)]
pub struct Census {
    /// The board sizes, both ends included
    #[arg(long, default_value = "1..100", value_name = "FROM..TO")]
    cards: CardRange,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Census {
    pub fn run(self, json: bool) -> Result<()> {
        let CardRange { low, high } = self.cards;
        let rules = self.rules.with_cards(high)?;
        let rows = watched("Solving", |meter| census(&rules, low..=high, meter))?;
        if json {
            return say_json(&rows);
        }
        let line = |row: &CensusRow| {
            format!(
                "\n{:>7}  {:<6}  {:>16}  {:>8}  {:>6}",
                row.cards, row.winner, row.winning_openings, row.openings, row.matching
            )
        };
        let header = "  Cards  Winner  Winning openings  Openings   Pairs";
        say(header.to_owned() + &String::from_iter(rows.iter().map(line)))
    }
}
