//! Bradley-Terry ratings on the Elo scale, fitted jointly.
//!
//! `a` beats `b` with probability `sigmoid(r_a - r_b ± edge)`, where the edge goes to whoever holds the side that
//! should win. A wide Gaussian prior keeps perfect scores finite. Intervals resample pairs of games,
//! and also whole openings where the matches share a sample of them.

use super::interval::{Rate, small_sample_factor, t_interval};
use crate::support::{Seed, Stream};
use rand_distr::Binomial;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

const ELO_PER_NAT: f64 = 400.0 / std::f64::consts::LN_10;
const PRIOR_SPREAD: f64 = 1000.0 / ELO_PER_NAT;
const RESAMPLES: u64 = 400;
/// Each kind of pair gets this many imagined cases when resampling, so that 20-0 does not look certain.
const SMOOTHING: f64 = 0.25;

/// Pairs of games from one start with the seats swapped, counted by which of the two side 0 won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pairs {
    neither: u64,
    /// Only the game that it should lose.
    upset: u64,
    /// Only the game that it should win.
    held: u64,
    both: u64,
}

impl Pairs {
    pub fn record(&mut self, held: bool, upset: bool) {
        match (held, upset) {
            (false, false) => self.neither += 1,
            (false, true) => self.upset += 1,
            (true, false) => self.held += 1,
            (true, true) => self.both += 1,
        }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            neither: self.neither + other.neither,
            upset: self.upset + other.upset,
            held: self.held + other.held,
            both: self.both + other.both,
        }
    }

    /// The games that this side won from won starts, or else from lost ones.
    pub fn wins(self, side: usize, from_won_starts: bool) -> u64 {
        let of_side_0 = |won: bool| self.both + if won { self.held } else { self.upset };
        match side {
            0 => of_side_0(from_won_starts),
            _ => self.total() - of_side_0(!from_won_starts),
        }
    }

    pub fn total(self) -> u64 {
        self.neither + self.upset + self.held + self.both
    }

    /// A multinomial draw of as many pairs, made as one binomial draw for each kind.
    fn resampled(self, stream: &mut Stream) -> Self {
        let mut left = self.total();
        let mut weight_left = left as f64 + 4.0 * SMOOTHING;
        let mut draw = |count: u64| {
            let weight = count as f64 + SMOOTHING;
            let share = (weight / weight_left).min(1.0);
            let drawn = stream.sample(Binomial::new(left, share).expect("the share is in 0..1"));
            left -= drawn;
            weight_left -= weight;
            drawn
        };
        Self {
            neither: draw(self.neither),
            upset: draw(self.upset),
            held: draw(self.held),
            both: draw(self.both),
        }
    }
}

/// All that a rating needs of one match's games.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pairing {
    pub pairs: Pairs,
    /// A hash of the games, if no random choice was made in any.
    pub replay: Option<u64>,
}

#[derive(Clone)]
pub struct RatedMatch {
    /// The index of each side's player.
    pub sides: [usize; 2],
    pub pairing: Pairing,
    /// Its pairs by opening, if all matches share one sample of the openings. Otherwise it is empty.
    pub by_opening: Vec<Pairs>,
}

/// The ratings of one tournament, and of its resamples.
pub struct Ratings {
    fitted: Vec<f64>,
    /// With the pairs of each match drawn afresh.
    resampled: Vec<Vec<f64>>,
    /// With whole openings drawn afresh, if they are a shared sample.
    by_opening: Vec<Vec<f64>>,
    openings: u64,
}

impl Ratings {
    pub fn fit(players: usize, matches: &[RatedMatch], seed: Seed) -> Self {
        let fit = |pairs: &dyn Fn(u64, &RatedMatch) -> Pairs| {
            let scores = (0..)
                .zip(matches)
                .map(|(index, one)| (one.sides, pairs(index, one)));
            most_likely(players, &Vec::from_iter(scores))
        };
        let resample_pairs = |draw| {
            fit(&|index, RatedMatch { pairing, .. }| {
                // A replay is resampled alike in every repeat, so that repeats of it narrow nothing.
                let seed = pairing.replay.map_or(seed.nth(index), Seed::new);
                pairing.pairs.resampled(&mut seed.nth(draw).stream())
            })
        };
        let sampled = matches.iter().map(|one| one.by_opening.len());
        let openings = sampled.min().unwrap_or(0);
        let resample_openings = |draw| {
            let mut stream = seed.named("openings").nth(draw).stream();
            let drawn: Vec<usize> = (0..openings).map(|_| stream.below(openings)).collect();
            fit(&|_, one| {
                let pairs = drawn.iter().map(|&opening| one.by_opening[opening]);
                pairs.fold(Pairs::default(), Pairs::plus)
            })
        };
        // In a single match, each opening is one pair already.
        let has_openings = openings > 1 && matches.len() > 1;
        let opening_draws = (0..if has_openings { RESAMPLES } else { 0 }).into_par_iter();
        Self {
            fitted: fit(&|_, one| one.pairing.pairs),
            resampled: (0..RESAMPLES).into_par_iter().map(resample_pairs).collect(),
            by_opening: opening_draws.map(resample_openings).collect(),
            openings: openings as u64,
        }
    }

    /// The Elo of `a` less that of `b`, averaged over repeats, with the envelope of the bootstrap and t intervals.
    pub fn difference(repeats: &[Self], a: usize, b: usize, games: u64) -> Rate {
        let lead = |ratings: &Vec<f64>| ELO_PER_NAT * (ratings[a] - ratings[b]);
        let fitted: Vec<f64> = repeats.iter().map(|repeat| lead(&repeat.fitted)).collect();
        let mut rate = t_interval(&fitted, games);
        let mut cover = |resamples: fn(&Self) -> &Vec<Vec<f64>>, widening: f64| {
            let mean = |draw: usize| {
                let of_repeat = |repeat| resamples(repeat).get(draw).map(lead);
                Some(repeats.iter().map(of_repeat).sum::<Option<f64>>()? / repeats.len() as f64)
            };
            let draws: Option<Vec<f64>> = (0..RESAMPLES as usize).map(mean).collect();
            let Some([low, high]) = draws.map(central_range) else {
                return;
            };
            // The resamples of a lopsided score all lie on one side of it, and the truth may lie on either.
            let half = widening * (high - low) / 2.0;
            rate.low = rate.low.min(low).min(rate.value - half);
            rate.high = rate.high.max(high).max(rate.value + half);
        };
        cover(|repeat| &repeat.resampled, 1.0);
        let openings = repeats.iter().map(|repeat| repeat.openings).sum();
        cover(|repeat| &repeat.by_opening, small_sample_factor(openings));
        rate
    }
}

/// The ends of the central 95%.
fn central_range(mut draws: Vec<f64>) -> [f64; 2] {
    draws.sort_by(f64::total_cmp);
    let tail = draws.len() / 40 - 1;
    [draws[tail], draws[draws.len() - 1 - tail]]
}

/// The rating of each player and then the edge, by Newton's method, from the two players and the pairs of each match.
fn most_likely(players: usize, matches: &[([usize; 2], Pairs)]) -> Vec<f64> {
    let mut ratings = vec![0.0; players + 1];
    for _ in 0..200 {
        let step = solved(newton_system(&ratings, matches));
        let longest = step.iter().map(|step| step.abs()).fold(0.0, f64::max);
        for (rating, step) in ratings.iter_mut().zip(step) {
            *rating += step / longest.max(1.0);
        }
        if longest < 1e-8 {
            break;
        }
    }
    ratings
}

/// For each unknown, its row of the log posterior's negated Hessian, followed by its gradient.
fn newton_system(ratings: &[f64], matches: &[([usize; 2], Pairs)]) -> Vec<Vec<f64>> {
    let (edge, gradient) = (ratings.len() - 1, ratings.len());
    let mut system = vec![vec![0.0; ratings.len() + 1]; ratings.len()];
    for (index, row) in system.iter_mut().enumerate() {
        row[index] = PRIOR_SPREAD.powi(-2);
        row[gradient] = -ratings[index] * PRIOR_SPREAD.powi(-2);
    }
    for &([a, b], pairs) in matches {
        let games = pairs.total() as f64;
        for edge_sign in [1.0, -1.0] {
            let wins = pairs.wins(0, edge_sign > 0.0);
            let terms = [(a, 1.0), (b, -1.0), (edge, edge_sign)];
            let expected =
                1.0 / (1.0 + (ratings[b] - ratings[a] - edge_sign * ratings[edge]).exp());
            for (row, sign) in terms {
                system[row][gradient] += sign * (wins as f64 - games * expected);
                for (column, other) in terms {
                    system[row][column] += sign * other * games * expected * (1.0 - expected);
                }
            }
        }
    }
    system
}

/// Gauss-Jordan elimination. The system is positive definite, so it needs no pivoting.
fn solved(mut system: Vec<Vec<f64>>) -> Vec<f64> {
    for index in 0..system.len() {
        let diagonal = system[index][index];
        let pivot: Vec<f64> = system[index].iter().map(|entry| entry / diagonal).collect();
        for row in &mut system {
            let factor = row[index];
            for (entry, pivot) in row.iter_mut().zip(&pivot) {
                *entry -= factor * pivot;
            }
        }
        system[index] = pivot;
    }
    system.iter().map(|row| row[row.len() - 1]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rated(sides: [usize; 2], pairs: Pairs) -> RatedMatch {
        let replay = None;
        RatedMatch {
            sides,
            pairing: Pairing { pairs, replay },
            by_opening: Vec::new(),
        }
    }

    #[test]
    fn lopsided_scores_give_finite_ratings_and_real_intervals() {
        for (neither, held, both, sign) in [(0, 0, 10, 1.0), (10, 0, 0, -1.0), (362, 1, 0, -1.0)] {
            let pairs = Pairs {
                neither,
                upset: 0,
                held,
                both,
            };
            let ratings = [Ratings::fit(2, &[rated([0, 1], pairs)], Seed::new(0))];
            let lead = Ratings::difference(&ratings, 0, 1, 20);
            assert!((400.0..2500.0).contains(&(sign * lead.value)), "{lead:?}");
            assert!(lead.high - lead.low > 100.0, "{lead:?}");
        }
    }

    #[test]
    fn known_strengths_are_recovered_from_an_unbalanced_schedule() {
        let (elo, edge) = ([0.0, 150.0, 300.0, 600.0], 200.0);
        let mut stream = Stream::new(0);
        let schedule = [(0, 1, 20_000), (1, 2, 3000), (3, 2, 9000), (3, 1, 1000)];
        let matches = schedule.map(|(a, b, count): (usize, usize, u32)| {
            let mut pairs = Pairs::default();
            for _ in 0..count {
                let [held, upset] = [edge, -edge].map(|edge: f64| {
                    stream.chance(1.0 / (1.0 + 10f64.powf((elo[b] - elo[a] - edge) / 400.0)))
                });
                pairs.record(held, upset);
            }
            rated([a, b], pairs)
        });
        let ratings = [Ratings::fit(4, &matches, Seed::new(0))];
        for (player, elo) in elo.iter().enumerate() {
            let found = Ratings::difference(&ratings, player, 0, 0);
            assert!((found.value - elo).abs() < 20.0, "{found:?}");
            assert!(found.high - found.low < 50.0, "{found:?}");
        }
    }
}
