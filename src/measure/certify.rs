//! Proof that an agent beats every defence, or the game in which it does not.

use super::asking::{Answer, ask_each};
use crate::agent::{Agent, Perfect, Question, stream_in};
use crate::game::{Card, Position, Seat};
use crate::support::limits::{self, check_count};
use crate::support::{Meter, Result, Seed, with_threads};
use rayon::prelude::*;
use serde::Serialize;
use std::collections::HashSet;

const POSITIONS_AT_ONCE: usize = 256;

/// How a certification ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The agent beats every defence.
    Proven,
    /// Some defence makes it blunder.
    Refuted,
    /// The budget ran out before a blunder was found.
    Undecided,
}

/// What [`certify`] found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Certification {
    /// How it ended.
    pub verdict: Verdict,
    /// The side that should win, which the agent took.
    pub seat: Seat,
    /// The positions in which the agent was asked.
    pub positions: u64,
    /// The whole game up to and including the blunder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<Vec<Card>>,
}

/// Gives the agent the side that should win from `start`, and tries every defence, in up to `budget` positions.
///
/// It goes breadth first, so a shallow refutation is found before a deep one. The meter shows the budget spent.
pub fn certify(
    agent: &dyn Agent,
    start: &Position,
    budget: u64,
    seed: u64,
    meter: &Meter,
) -> Result<Certification> {
    check_count("budget", budget, limits::CERTIFY_POSITIONS)?;
    let (truth, seed) = (Perfect::default(), Seed::new(seed));
    with_threads(None, || walk(agent, &truth, start, budget, seed, meter))
        .inspect(|_| meter.finish())
}

pub(super) fn walk(
    agent: &dyn Agent,
    truth: &Perfect,
    start: &Position,
    budget: u64,
    seed: Seed,
    meter: &Meter,
) -> Result<Certification> {
    let (mut seat, mut layer) = (start.to_move(), Layer::new(budget, agent));
    if truth.winning_moves(start)?.is_empty() {
        seat = seat.other();
        layer.add_defences(start);
    } else {
        layer.lines.push(start.moves().into());
    }
    // The position after the agent's card in each line, if it gave one, and whether that card wins.
    let answer = |lines: &[Vec<Card>]| -> Result<Vec<Option<(Position, bool)>>> {
        let turn = |line: &Vec<Card>| Position::after(start.board(), line);
        let turns: Vec<Position> = lines.par_iter().map(turn).collect::<Result<_>>()?;
        let question = |position| Question::new(position, stream_in(position, seed));
        let mut questions = Vec::from_iter(turns.iter().map(question));
        let replies = ask_each(agent, &mut questions, || meter.step(budget))?;
        let judge = |(mut position, answer): (Position, Answer)| {
            let Some(card) = answer.card else {
                return Ok(None);
            };
            let wins = truth.winning_moves(&position)?.contains(&card);
            position.play_unchecked(card);
            Ok(Some((position, wins)))
        };
        turns.into_par_iter().zip(replies).map(judge).collect()
    };
    let mut found = Certification {
        verdict: Verdict::Proven,
        seat,
        positions: 0,
        line: None,
    };
    loop {
        if layer.overflowed {
            found.verdict = Verdict::Undecided;
        }
        if layer.lines.is_empty() {
            return Ok(found);
        }
        let mut next = Layer::new(budget - found.positions - layer.lines.len() as u64, agent);
        for lines in layer.lines.chunks(POSITIONS_AT_ONCE) {
            for answered in answer(lines)? {
                found.positions += 1;
                let Some((position, true)) = answered else {
                    found.verdict = Verdict::Refuted;
                    found.line = answered.map(|(position, _)| position.moves().into());
                    return Ok(found);
                };
                next.add_defences(&position);
            }
        }
        layer = next;
    }
}

/// The agent's turns at one depth. Only positions of one depth can be the same.
struct Layer {
    lines: Vec<Vec<Card>>,
    /// The cards of each line, sorted but for the last. `None` for an agent that sees their order.
    seen: Option<HashSet<Vec<Card>>>,
    room: usize,
    overflowed: bool,
}

impl Layer {
    fn new(room: u64, agent: &dyn Agent) -> Self {
        Self {
            lines: Vec::new(),
            seen: (!agent.sees_move_order()).then(HashSet::new),
            room: room as usize,
            overflowed: false,
        }
    }

    fn add_defences(&mut self, position: &Position) {
        let mut sorted = position.moves().to_vec();
        sorted.sort_unstable();
        for card in position.legal() {
            let is_new = |seen: &mut HashSet<_>| seen.insert([&sorted[..], &[card]].concat());
            if self.overflowed || !self.seen.as_mut().is_none_or(is_new) {
                continue;
            }
            self.overflowed = self.lines.len() == self.room;
            if !self.overflowed {
                self.lines.push([position.moves(), &[card]].concat());
            }
        }
    }
}
