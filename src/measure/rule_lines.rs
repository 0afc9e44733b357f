//! What each line of a rule does to its accuracy, on the standard sample.

use super::clusters::Clusters;
use super::interval::{Rate, rate_of};
use super::mistakes::Mistake;
use super::sample::{Case, Sample};
use crate::game::{Board, Card};
use crate::heuristic::rule::Rule;
use crate::support::{Result, Seed, Stop};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

/// One line of a rule, against the solver.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LineGrade {
    /// Counted from 1, without comments and blanks.
    pub line: u32,
    /// As the lab spells it.
    pub text: String,
    /// The accuracy to expect if the rule ended here.
    pub accuracy: Option<Rate>,
    /// How much of that this line adds. The first is compared with chance.
    pub gain: f64,
    /// The positions in which it dropped the last winning card.
    pub threw_away: u64,
    /// The shortest of those games. Its `card` is one that the line kept.
    pub example: Option<Mistake>,
    /// The positions in which both winning and losing cards are left after it.
    pub undecided: u64,
}

pub fn grade_lines(
    rule: &Rule,
    board: &Board,
    positions: u64,
    seed: Seed,
    stop: &Stop,
) -> Result<Vec<LineGrade>> {
    let blank = |(line, text): (u32, String)| LineGrade {
        line,
        text,
        accuracy: None,
        gain: 0.0,
        threw_away: 0,
        example: None,
        undecided: 0,
    };
    let mut grades = Vec::from_iter((1..).zip(rule.texts()).map(blank));
    let (mut shares, mut count) = (vec![Clusters::default(); grades.len()], 0.0);
    Sample::new(board, seed, stop).in_batches(positions, |cases, _| {
        let sift = |case: &Case| rule.dropped_by(&case.position, &case.position.legal());
        let sifted = Vec::from_par_iter(cases.par_iter().map(sift));
        for (case, dropped_by) in cases.iter().zip(sifted) {
            let mut kept = Vec::from_iter(case.position.legal().into_iter().zip(dropped_by));
            let mut before = winning_share(case, &kept);
            for (grade, shares) in grades.iter_mut().zip(&mut shares) {
                kept.retain(|&(_, line)| line != Some(grade.line));
                let share = winning_share(case, &kept);
                shares.add(case.game, share);
                grade.gain += share - before;
                grade.undecided += u64::from(0.0 < share && share < 1.0);
                if before > 0.0 && share == 0.0 {
                    grade.note_loss(case, kept[0].0);
                }
                before = share;
            }
            count += 1.0;
        }
        // A rule that has been stopped drops the wrong cards.
        rule.stop.check()
    })?;
    for (grade, shares) in grades.iter_mut().zip(shares) {
        grade.accuracy = rate_of(shares.estimate());
        grade.gain /= f64::max(count, 1.0);
    }
    Ok(grades)
}

fn winning_share(case: &Case, kept: &[(Card, Option<u32>)]) -> f64 {
    let winning = kept.iter().filter(|(card, _)| case.winning.contains(card));
    winning.count() as f64 / kept.len() as f64
}

impl LineGrade {
    fn note_loss(&mut self, case: &Case, card: Card) {
        self.threw_away += 1;
        let moves = case.position.moves();
        if self
            .example
            .iter()
            .all(|known| moves.len() < known.moves.len())
        {
            self.example = Some(Mistake {
                moves: moves.into(),
                card,
                winning_moves: case.winning.clone(),
                depth: None,
            });
        }
    }
}
