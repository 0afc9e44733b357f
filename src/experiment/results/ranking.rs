//! The rows of a tournament that are not shares: ratings, leads and forfeits.

use super::rows::Rows;
use super::yields::{Piece, yields};
use crate::experiment::plan::{Plan, Tournament};
use crate::measure::table::Key;
use crate::measure::{Estimate, Metric, Rate, RatedMatch, Ratings};
use crate::support::Seed;
use std::ops::Range;

/// One entrant's games in one repeat.
#[derive(Clone, Copy, Default)]
pub struct Record {
    pub games: u64,
    pub rated_games: u64,
    pub forfeits: u64,
}

/// Each list has an entry for every repeat that is complete.
#[derive(Default)]
pub struct Ranking {
    repeats: Vec<u32>,
    ratings: Vec<Ratings>,
    /// By entrant.
    records: Vec<Vec<Record>>,
}

impl Ranking {
    pub fn add_repeat(
        &mut self,
        repeat: u32,
        records: Vec<Record>,
        matches: &[RatedMatch],
        seed: Seed,
    ) {
        self.repeats.push(repeat);
        self.ratings
            .push(Ratings::fit(records.len(), matches, seed));
        self.records.push(records);
    }

    pub fn add_rows(&self, rows: &mut Rows, plan: &Plan, tournament: &Tournament) {
        if self.repeats.is_empty() {
            return;
        }
        let keys = |entrant, metric| {
            yields(
                plan,
                Piece::Entrant {
                    tournament,
                    entrant,
                },
                metric,
            )
        };
        let all = 0..self.repeats.len();
        let mut add = |key: Key, rate: &dyn Fn(Range<usize>) -> Rate| {
            let each = all
                .clone()
                .map(|index| (self.repeats[index], rate(index..index + 1)));
            rows.add_combined(key, each, rate(all.clone()));
        };
        let is_rated = |&entrant: &usize| {
            self.records
                .iter()
                .all(|of_repeat| of_repeat[entrant].rated_games > 0)
        };
        let mut ranking: Vec<usize> = (0..tournament.entrants.len()).filter(is_rated).collect();
        let anchor = Some(tournament.anchor)
            .filter(is_rated)
            .or(ranking.first().copied());
        let strength = |entrant| self.lead(all.clone(), entrant, 0).value;
        let strengths: Vec<f64> = (0..tournament.entrants.len()).map(strength).collect();
        ranking.sort_by(|&a, &b| strengths[b].total_cmp(&strengths[a]));
        for (rank, &entrant) in ranking.iter().enumerate() {
            for key in keys(entrant, Metric::Elo) {
                add(key, &|repeats| {
                    self.lead(repeats, entrant, anchor.unwrap_or(entrant))
                });
            }
            let Some(&next) = ranking.get(rank + 1) else {
                continue;
            };
            for key in keys(entrant, Metric::EloLead) {
                let opponent = Some(tournament.entrants[next].label.clone());
                add(Key { opponent, ..key }, &|repeats| {
                    self.lead(repeats, entrant, next)
                });
            }
        }
        for entrant in 0..tournament.entrants.len() {
            for key in keys(entrant, Metric::Forfeits) {
                add(key, &|repeats| self.forfeits(repeats, entrant));
            }
        }
    }

    fn total(&self, repeats: Range<usize>, entrant: usize, count: fn(Record) -> u64) -> u64 {
        self.records[repeats]
            .iter()
            .map(|of_repeat| count(of_repeat[entrant]))
            .sum()
    }

    /// The Elo of one entrant less that of another. Its count is the games of the first.
    fn lead(&self, repeats: Range<usize>, entrant: usize, other: usize) -> Rate {
        let games = self.total(repeats.clone(), entrant, |record| record.rated_games);
        Ratings::difference(&self.ratings[repeats], entrant, other, games)
    }

    fn forfeits(&self, repeats: Range<usize>, entrant: usize) -> Rate {
        let forfeits = self.total(repeats.clone(), entrant, |record| record.forfeits);
        let games = self.total(repeats, entrant, |record| record.games);
        Estimate::exact(forfeits as f64, games).rate
    }
}
