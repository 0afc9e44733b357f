//! The cross-entropy method (Rubinstein, 1999) over the weights of a rule of thumb.
//!
//! Each generation draws rules from a Gaussian, plays each against the Gaussian's mean from the same starts,
//! and moves the Gaussian towards those that won most.

use super::diagnostics::Diagnostics;
use super::learner::{Algorithm, Description, Learner};
use super::model::{Archive, Kind, Model, Parameters};
use super::self_play::SelfPlay;
use crate::heuristic::{Feature, Weights};
use crate::support::Result;
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::sync::Arc;

const FEATURES: usize = Feature::ALL.len();
/// How far the Gaussian moves in one generation. Wins are noisy, so the past keeps a say.
const STEP: f64 = 0.5;
/// Added to each spread, fading to nothing, so that the search does not settle early (Szita and Lőrincz, 2006).
const EXTRA_SPREAD: f64 = 0.1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct CrossEntropy {
    /// Rules tried in each generation.
    #[schemars(range(min = 2, max = 1000))]
    pub population: u32,
    /// Games that each of them plays.
    #[schemars(range(min = 1, max = 10_000))]
    pub trials: u32,
    /// The share of them that the next generation is fitted to.
    #[schemars(range(min = 0.001, max = 1))]
    pub elite: f64,
}

impl Default for CrossEntropy {
    fn default() -> Self {
        Self {
            population: 25,
            trials: 40,
            elite: 0.25,
        }
    }
}

impl Algorithm for CrossEntropy {
    fn describe(&self) -> Description {
        Description::new(Kind::Rule)
    }

    fn learner(&self, start: Option<&Model>, play: &SelfPlay<'_>) -> Box<dyn Learner + '_> {
        let start: Weights = start
            .and_then(Model::parameters_as)
            .cloned()
            .unwrap_or_default();
        Box::new(Population {
            settings: self,
            mean: start.vector().collect(),
            spread: vec![play.curriculum.warm_up.at(0.0); FEATURES],
        })
    }
}

/// A Gaussian over rules.
struct Population<'a> {
    settings: &'a CrossEntropy,
    mean: Vec<f64>,
    spread: Vec<f64>,
}

struct Trial {
    weights: Vec<f64>,
    win_rate: f64,
}

impl Population<'_> {
    /// Moves the Gaussian towards these rules.
    fn fit(&mut self, elite: &[Trial], extra_spread: f64) {
        for feature in 0..FEATURES {
            let weights = elite.iter().map(|trial| trial.weights[feature]);
            let mean = weights.clone().sum::<f64>() / elite.len() as f64;
            let variance =
                weights.map(|weight| (weight - mean).powi(2)).sum::<f64>() / elite.len() as f64;
            self.mean[feature] += STEP * (mean - self.mean[feature]);
            self.spread[feature] += STEP * (variance.sqrt() + extra_spread - self.spread[feature]);
        }
    }

    /// The mean, rounded so that the printed rule is the very rule that plays.
    fn champion(&self) -> Weights {
        Weights::from_vector(
            self.mean
                .iter()
                .map(|weight| (weight * 100.0).round() / 100.0),
        )
    }
}

/// The share of these games that `rule` wins against `champion`, or against the fixed opponent.
fn win_rate(
    rule: &Weights,
    champion: &Weights,
    games: Range<u64>,
    play: &SelfPlay<'_>,
) -> Result<f64> {
    let mut wins = 0;
    for game in games.clone() {
        // Two games share a start, with the seats swapped.
        let seat = SelfPlay::learner_seat(game);
        let trajectory = play.play(game, play.start(game / 2)?, |position, stream| {
            let mover = if position.to_move() == seat {
                rule
            } else {
                champion
            };
            Some((mover.choose(position, stream)?, ()))
        })?;
        wins += u32::from(trajectory.winner() == seat);
    }
    Ok(f64::from(wins) / (games.end - games.start) as f64)
}

impl Learner for Population<'_> {
    fn round_games(&self) -> u64 {
        u64::from(self.settings.population) * u64::from(self.settings.trials)
    }

    fn round(&mut self, games: Range<u64>, play: &SelfPlay<'_>) -> Result<Diagnostics> {
        let count = games.end - games.start;
        let population = count.min(self.settings.population.into());
        let champion = self.champion();
        let trial = |member: u64| {
            let mut stream = play.seed.named("rule").nth(games.start + member).stream();
            let draw = |(mean, spread): (&f64, &f64)| mean + spread * stream.normal();
            let weights: Vec<f64> = self.mean.iter().zip(&self.spread).map(draw).collect();
            let own_games = games.start..games.start + (count - member).div_ceil(population);
            let win_rate = win_rate(
                &Weights::from_vector(weights.clone()),
                &champion,
                own_games,
                play,
            )?;
            Ok(Trial { weights, win_rate })
        };
        let mut trials: Vec<Trial> = (0..population)
            .into_par_iter()
            .map(trial)
            .collect::<Result<_>>()?;
        trials.sort_by(|a, b| b.win_rate.total_cmp(&a.win_rate));
        trials.truncate((self.settings.elite * population as f64).ceil() as usize);
        let progress = play.progress(games.end);
        let share = play.curriculum.warm_up.at(progress).min(1.0 - progress);
        self.fit(&trials, EXTRA_SPREAD * share);
        Ok(Diagnostics::default())
    }

    fn parameters(&self) -> Arc<dyn Parameters> {
        Arc::new(self.champion())
    }

    fn store(&self, archive: &mut Archive) {
        archive.put_list("mean", self.mean.iter().copied());
        archive.put_list("spread", self.spread.iter().copied());
    }

    fn restore(&mut self, archive: &Archive) -> Result<()> {
        self.mean = archive.get("mean", &[FEATURES])?;
        self.spread = archive.get("spread", &[FEATURES])?;
        Ok(())
    }
}
