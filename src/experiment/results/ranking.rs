//! The rows of a tournament that are not shares: ratings, leads and forfeits.

use super::rows::Rows;
use super::yields::entrant_keys;
use crate::experiment::plan::Tournament;
use crate::measure::{Estimate, Metric, Rate, Ratings};
use std::ops::Range;

/// One entrant's games in one repeat.
#[derive(Clone, Copy, Default)]
pub struct Record {
    pub games: u64,
    pub rated_games: u64,
    pub forfeits: u64,
}

/// A rate over some of the repeats.
type RateOver<'a> = &'a dyn Fn(Range<usize>) -> Rate;

/// Each list has an entry for every repeat that is complete.
#[derive(Default)]
pub struct Ranking {
    repeats: Vec<u32>,
    ratings: Vec<Ratings>,
    /// By entrant.
    records: Vec<Vec<Record>>,
}

impl Ranking {
    pub fn add_repeat(&mut self, repeat: u32, records: Vec<Record>, ratings: Ratings) {
        self.repeats.push(repeat);
        self.ratings.push(ratings);
        self.records.push(records);
    }

    pub fn add_rows(&self, rows: &mut Rows, tournament: &Tournament) {
        if self.repeats.is_empty() {
            return;
        }
        let (all, entrants) = (0..self.repeats.len(), 0..tournament.entrants.len());
        let mut add = |entrant, metric, opponent: Option<&String>, rate: RateOver<'_>| {
            for mut key in entrant_keys(tournament, entrant, metric) {
                key.opponent = opponent.cloned();
                let each = |index: usize| (self.repeats[index], rate(index..index + 1));
                rows.add_combined(key, all.clone().map(each).collect(), rate(all.clone()));
            }
        };
        let is_rated = |&entrant: &usize| self.records.iter().all(|of| of[entrant].rated_games > 0);
        let mut ranking: Vec<usize> = entrants.clone().filter(is_rated).collect();
        let anchor = Some(tournament.anchor).filter(is_rated);
        let anchor = anchor.or(ranking.first().copied());
        let strength = |entrant| self.lead(all.clone(), entrant, 0).value;
        let strengths: Vec<f64> = entrants.clone().map(strength).collect();
        ranking.sort_by(|&a, &b| strengths[b].total_cmp(&strengths[a]));
        for (rank, &entrant) in ranking.iter().enumerate() {
            let elo = |repeats| self.lead(repeats, entrant, anchor.unwrap_or(entrant));
            add(entrant, Metric::Elo, None, &elo);
            if let Some(&next) = ranking.get(rank + 1) {
                let opponent = Some(&tournament.entrants[next].label);
                let lead = |repeats| self.lead(repeats, entrant, next);
                add(entrant, Metric::EloLead, opponent, &lead);
            }
        }
        for entrant in entrants {
            let forfeits = |repeats| self.forfeits(repeats, entrant);
            add(entrant, Metric::Forfeits, None, &forfeits);
        }
    }

    fn total(&self, repeats: Range<usize>, entrant: usize, count: fn(Record) -> u64) -> u64 {
        let records = self.records[repeats].iter();
        records.map(|of_repeat| count(of_repeat[entrant])).sum()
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
