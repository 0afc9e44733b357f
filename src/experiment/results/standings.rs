//! The rows of a tournament: each match, each entrant's totals, and the ratings.

use super::ranking::{Ranking, Record};
use super::rows::Rows;
use super::yields::{entrant_keys, side_keys};
use crate::experiment::plan::{JobId, Meeting, Plan, Tournament};
use crate::experiment::run::{MatchCounts, Outcome};
use crate::measure::table::Key;
use crate::measure::{Appearance, Estimate, Metric, RatedMatch, Ratings, Stage};
use crate::measure::{blunder_rate, joint_replay, mean_win_rate};
use crate::support::{Result, Seed};

/// A repeat that lacks a match has no totals and no ratings, which would favour those who met the weak.
pub fn add_tournament(
    rows: &mut Rows,
    plan: &Plan,
    tournament: &Tournament,
    read: &mut dyn FnMut(JobId) -> Result<Option<Outcome>>,
) -> Result<()> {
    let mut standings = Standings { rows, tournament };
    let seed = Seed::new(plan.manifest.variants[tournament.variant].setup.seed).named("ratings");
    let mut ranking = Ranking::default();
    for (repeat, index) in (1..=plan.manifest.config.repeats).zip(0..) {
        let mut played = Vec::new();
        for meeting in &tournament.meetings {
            let Some(outcome) = read(meeting.jobs[index])? else {
                continue;
            };
            standings.add_match(meeting, repeat, &outcome);
            let sides = meeting.sides;
            played.extend(outcome.contest.map(|counts| Played {
                sides,
                counts,
                outcome,
            }));
        }
        if played.len() < tournament.meetings.len() {
            continue;
        }
        let mut records = vec![Record::default(); tournament.entrants.len()];
        for one in &played {
            one.add_to(&mut records, tournament.spec.games);
        }
        played.retain(Played::counts_for_ratings);
        for entrant in 0..records.len() {
            standings.add_totals(entrant, repeat, &played);
        }
        let matches: Vec<RatedMatch> = played.iter().map(Played::rated).collect();
        let ratings = Ratings::fit(records.len(), &matches, seed.nth(index as u64));
        ranking.add_repeat(repeat, records, ratings);
    }
    ranking.add_rows(rows, tournament);
    Ok(())
}

/// A match in one repeat.
struct Played {
    sides: [usize; 2],
    counts: MatchCounts,
    outcome: Outcome,
}

impl Played {
    /// Not if forfeits have left it no whole pair of games.
    fn counts_for_ratings(&self) -> bool {
        self.outcome.forfeits.iter().all(|side| side.games == 0)
            || self.counts.pairing.pairs.total() > 0
    }

    fn add_to(&self, records: &mut [Record], games: u64) {
        for (&entrant, forfeits) in self.sides.iter().zip(&self.outcome.forfeits) {
            let record = &mut records[entrant];
            record.games += games;
            record.forfeits += forfeits.games;
            if self.counts_for_ratings()
                && let Some(wins) = self.outcome.get(Metric::WinRate)
            {
                record.rated_games += wins.rate.count;
            }
        }
    }

    fn rated(&self) -> RatedMatch {
        let outcome = &self.outcome;
        let blocks = outcome.blocks.iter().filter(|_| outcome.shares_sample);
        RatedMatch {
            sides: self.sides,
            pairing: self.counts.pairing,
            by_opening: blocks.map(|block| block.pairs).collect(),
        }
    }

    fn appearance(&self, side: usize) -> Appearance<'_> {
        Appearance {
            side,
            blunders: self.counts.blunders[side],
            blocks: &self.outcome.blocks,
            shares_sample: self.outcome.shares_sample,
        }
    }
}

/// Outcomes are stored as side 0 sees them. Side 1 has the complement of the mirrored metric.
fn as_seen_by(side: usize, outcome: &Outcome, metric: Metric) -> Option<Estimate> {
    match side {
        0 => outcome.get(metric),
        _ => outcome.get(metric.mirrored()).map(Estimate::complement),
    }
}

struct Standings<'a> {
    rows: &'a mut Rows,
    tournament: &'a Tournament,
}

impl Standings<'_> {
    fn add_match(&mut self, meeting: &Meeting, repeat: u32, outcome: &Outcome) {
        let (tournament, is_fixed) = (self.tournament, outcome.has_fixed_players);
        for measured in &outcome.measurements {
            for (side, metric) in [(0, measured.metric), (1, measured.metric.mirrored())] {
                let (own, other) = (meeting.sides[side], meeting.sides[1 - side]);
                let opponent = tournament.entrants[other].player();
                // Only an opponent that never blunders sets a ceiling.
                let is_known = metric != Metric::WinRateCeiling || opponent.spec.is_flawless();
                if is_known && let Some(estimate) = as_seen_by(side, outcome, metric) {
                    for key in side_keys(tournament, [own, other], metric) {
                        self.rows.add(key, repeat, estimate, is_fixed);
                    }
                }
            }
        }
    }

    fn add_totals(&mut self, entrant: usize, repeat: u32, played: &[Played]) {
        let side_in = |one: &Played| one.sides.iter().position(|&index| index == entrant);
        let with_side = |one| Some((one, side_in(one)?));
        let own: Vec<_> = played.iter().filter_map(with_side).collect();
        if own.is_empty() {
            return;
        }
        let matches = Vec::from_iter(own.iter().map(|(one, side)| one.appearance(*side)));
        let replay = joint_replay(own.iter().map(|(one, _)| one.counts.pairing.replay));
        let mut add = |metric, stage, estimate: Option<Estimate>| {
            let Some(estimate) = estimate else { return };
            let estimate = Estimate { replay, ..estimate };
            for key in entrant_keys(self.tournament, entrant, metric) {
                self.rows.add(Key { stage, ..key }, repeat, estimate, false);
            }
        };
        for stage in Stage::EVERY {
            add(Metric::BlunderRate, stage, blunder_rate(&matches, stage));
        }
        let mean = |metric, from_won_starts| {
            let seen = |(one, side): &(&Played, usize)| as_seen_by(*side, &one.outcome, metric);
            let rates: Vec<Estimate> = own.iter().map(seen).collect::<Option<_>>()?;
            mean_win_rate(&matches, &rates, from_won_starts)
        };
        let from_won = mean(Metric::WinRateWonStarts, true);
        add(Metric::TournamentWonStarts, Stage::All, from_won);
        let from_lost = mean(Metric::WinRateLostStarts, false);
        add(Metric::TournamentLostStarts, Stage::All, from_lost);
    }
}
