//! The rows of a tournament: each match, each entrant's totals, and the ratings.

use super::ranking::{Ranking, Record};
use super::rows::Rows;
use super::yields::{Piece, yields};
use crate::experiment::plan::{JobId, Meeting, Plan, Tournament};
use crate::experiment::run::{MatchCounts, Outcome};
use crate::measure::mean_win_rate;
use crate::measure::table::Key;
use crate::measure::{Appearance, Estimate, Metric, RatedMatch, Stage, blunder_rate, joint_replay};
use crate::support::{Result, Seed};

/// A repeat that lacks a match has no totals and no ratings, which would favour those who met the weak.
pub fn add_tournament(
    rows: &mut Rows,
    plan: &Plan,
    tournament: &Tournament,
    mut read: impl FnMut(JobId) -> Result<Option<Outcome>>,
) -> Result<()> {
    let mut standings = Standings {
        rows,
        plan,
        tournament,
    };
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
        ranking.add_repeat(repeat, records, &matches, seed.nth(index as u64));
    }
    ranking.add_rows(rows, plan, tournament);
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
            let counted = self
                .outcome
                .get(Metric::WinRate)
                .filter(|_| self.counts_for_ratings());
            record.rated_games += counted.map_or(0, |wins| wins.rate.count);
        }
    }

    fn rated(&self) -> RatedMatch {
        let blocks = self
            .outcome
            .blocks
            .iter()
            .filter(|_| self.outcome.shares_sample);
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
    plan: &'a Plan,
    tournament: &'a Tournament,
}

impl Standings<'_> {
    fn add_match(&mut self, meeting: &Meeting, repeat: u32, outcome: &Outcome) {
        let tournament = self.tournament;
        for measured in &outcome.measurements {
            for (side, metric) in [(0, measured.metric), (1, measured.metric.mirrored())] {
                let opponent = tournament.entrants[meeting.sides[1 - side]].player();
                // Only an opponent that never blunders sets a ceiling.
                let is_known = metric != Metric::WinRateCeiling || opponent.spec.is_flawless();
                let Some(estimate) = as_seen_by(side, outcome, metric).filter(|_| is_known) else {
                    continue;
                };
                let piece = Piece::Side {
                    tournament,
                    meeting,
                    side,
                };
                for key in yields(self.plan, piece, metric) {
                    self.rows
                        .add(key, repeat, estimate, outcome.has_fixed_players);
                }
            }
        }
    }

    fn keys(&self, entrant: usize, metric: Metric) -> Vec<Key> {
        let tournament = self.tournament;
        yields(
            self.plan,
            Piece::Entrant {
                tournament,
                entrant,
            },
            metric,
        )
    }

    fn add_totals(&mut self, entrant: usize, repeat: u32, played: &[Played]) {
        let side_in = |one: &Played| one.sides.iter().position(|&index| index == entrant);
        let own: Vec<_> = played
            .iter()
            .filter_map(|one| Some((one, side_in(one)?)))
            .collect();
        if own.is_empty() {
            return;
        }
        let matches: Vec<_> = own
            .iter()
            .map(|(one, side)| one.appearance(*side))
            .collect();
        let replay = joint_replay(own.iter().map(|(one, _)| one.counts.pairing.replay));
        let mut add = |metric, stage, estimate: Option<Estimate>| {
            for key in self.keys(entrant, metric) {
                if let Some(estimate) = estimate {
                    self.rows.add(
                        Key { stage, ..key },
                        repeat,
                        Estimate { replay, ..estimate },
                        false,
                    );
                }
            }
        };
        for stage in Stage::EVERY {
            add(Metric::BlunderRate, stage, blunder_rate(&matches, stage));
        }
        for (total, of_match, from_won_starts) in [
            (Metric::TournamentWonStarts, Metric::WinRateWonStarts, true),
            (
                Metric::TournamentLostStarts,
                Metric::WinRateLostStarts,
                false,
            ),
        ] {
            let rates = own
                .iter()
                .map(|(one, side)| as_seen_by(*side, &one.outcome, of_match));
            let mean = |rates: Vec<Estimate>| mean_win_rate(&matches, &rates, from_won_starts);
            add(
                total,
                Stage::All,
                rates.collect::<Option<_>>().and_then(mean),
            );
        }
    }
}
