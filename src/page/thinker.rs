//! Doing jobs, away from the page's own thread.

use super::game::Player;
use super::job::{FoundPuzzle, Job, Outcome, WordedReview};
use super::setup::{Setup, from_json};
use crate::agent::{Agent, Perfect, Resources, analyse};
use crate::game::{Board, Card, Position};
use crate::learn::model::Model;
use crate::measure::puzzles;
use crate::support::settings::to_json;
use crate::support::words::Words;
use crate::support::{Error, Result, Stop, limits};
use crate::teach::review;
use base64::prelude::{BASE64_STANDARD, Engine};
use std::path::Path;

/// The agents of one page.
pub struct Thinker {
    setup: Setup,
    models: Vec<Model>,
}

impl Thinker {
    /// Takes the setup and the models as the file holds them.
    pub fn new(setup: &str, models: &[String]) -> Result<Self> {
        let read = |text: &String| {
            let bytes = BASE64_STANDARD.decode(text);
            Model::from_bytes(&bytes.map_err(|cause| Error::failed(cause.to_string()))?)
        };
        Ok(Self {
            setup: from_json(setup)?,
            models: models.iter().map(read).collect::<Result<_>>()?,
        })
    }

    /// The outcome of a job that a view asked for.
    pub fn work(&self, job: &str) -> String {
        let outcome = from_json(job).and_then(|job| self.outcome(job));
        to_json(&outcome.unwrap_or_else(|error| Outcome::Failed(error.to_string()))).to_string()
    }

    fn outcome(&self, job: Job) -> Result<Outcome> {
        Ok(match job {
            Job::Think {
                rules,
                moves,
                player,
                seed,
            } => {
                let position = Position::after(&Board::new(&rules)?, &moves)?;
                Outcome::Thought(analyse(&*self.agent(player)?, &position, seed)?)
            }
            Job::FindPuzzles { rules, seed } => {
                Outcome::Puzzles(find_puzzles(&Board::new(&rules)?, seed)?)
            }
            Job::Review {
                rules,
                moves,
                language,
            } => Outcome::Review(worded(&Board::new(&rules)?, &moves, &Words::new(language))?),
        })
    }

    fn agent(&self, player: Player) -> Result<Box<dyn Agent>> {
        let Player::Agent(index) = player else {
            return Ok(Box::new(Perfect::default()));
        };
        let opponent = &self.setup.opponents[index];
        let facts = opponent.model.as_ref();
        opponent.spec.build(Resources {
            model: facts.and_then(|facts| self.models.get(facts.index)),
            folder: Path::new(""),
            stop: &Stop::new(),
        })
    }
}

fn find_puzzles(board: &Board, seed: u64) -> Result<Vec<FoundPuzzle>> {
    let depths = 2..=limits::win_depth(board.cards());
    let found = match puzzles(board, limits::PUZZLES, depths, seed) {
        Err(none) if none.is_bad_input() => Vec::new(),
        found => found?,
    };
    let found = found.into_iter().map(|puzzle| FoundPuzzle {
        moves: puzzle.position.moves().into(),
        depth: puzzle.depth,
    });
    Ok(found.collect())
}

fn worded(board: &Board, moves: &[Card], words: &Words) -> Result<WordedReview> {
    let mut table = review(board, moves)?.in_words(words);
    table.header.pop();
    for cell in table.rows.iter_mut().flatten() {
        *cell = cell.replace(" x ", " × ");
    }
    Ok(WordedReview {
        remarks: table.rows.iter_mut().filter_map(Vec::pop).collect(),
        header: table.header,
        rows: table.rows,
    })
}
