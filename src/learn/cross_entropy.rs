//! The cross-entropy method (Rubinstein, 1999) over the weights of a rule of thumb, with the added noise of Szita and
//! Lőrincz, "Learning Tetris using the noisy cross-entropy method", 2006.
//!
//! Each generation draws rules from a Gaussian, plays each against the Gaussian's mean from the same starts,
//! and moves the Gaussian towards the elite, which won most:
//!
//! ```text
//! mean   += STEP (the elite's mean - mean)
//! spread += STEP (the elite's standard deviation + extra spread - spread)
//! ```

use super::model::{Archive, Kind, Parameters};
use super::parts::{Description, Learner, Round, Run, Settings, Stored};
use crate::heuristic::{Feature, Weights};
use crate::support::Result;
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::sync::Arc;

const FEATURES: usize = Feature::ALL.len();
/// How far the Gaussian moves in one generation. Wins are noisy, so the past keeps a say.
const STEP: f64 = 0.5;
/// Added to each spread, fading to nothing, so that the search does not settle early.
const EXTRA_SPREAD: f64 = 0.1;

pub fn train(settings: &CrossEntropy, run: &mut Run<'_>) -> Result<()> {
    let warm_up = run.self_play.curriculum.warm_up;
    let mut gaussian = Gaussian {
        mean: run
            .start::<Weights>()
            .unwrap_or_default()
            .vector()
            .collect(),
        spread: vec![warm_up.at(0.0); FEATURES],
    };
    let generation = settings.population * settings.trials;
    while let Some(round) = run.next_round(generation, &mut gaussian, &mut [])? {
        let games = round.games.end - round.games.start;
        let population = games.min(settings.population.into());
        let trial = |member| {
            play(
                &gaussian,
                &round,
                member,
                (games - member).div_ceil(population),
            )
        };
        let trials = (0..population).into_par_iter().map(trial);
        let mut trials: Vec<Trial> = trials.collect::<Result<_>>()?;
        trials.sort_by(|a, b| b.win_rate.total_cmp(&a.win_rate));
        trials.truncate((settings.elite * population as f64).ceil() as usize);
        let progress = round.self_play.curriculum.progress(round.games.end);
        gaussian.fit(
            &trials,
            EXTRA_SPREAD * warm_up.at(progress).min(1.0 - progress),
        );
    }
    Ok(())
}

struct Trial {
    weights: Vec<f64>,
    win_rate: f64,
}

/// Draws one member of the population, which plays so many games against the champion, or against the fixed opponent.
fn play(gaussian: &Gaussian, round: &Round<'_>, member: u64, games: u64) -> Result<Trial> {
    let (first, seed) = (round.games.start, round.self_play.seed);
    let mut stream = seed.named("rule").nth(first + member).stream();
    let draw = |(mean, spread): (&f64, &f64)| mean + spread * stream.normal();
    let weights = Vec::from_iter(gaussian.mean.iter().zip(&gaussian.spread).map(draw));
    let (rule, champion) = (Weights::from_vector(weights.clone()), gaussian.champion());
    let mut wins = 0;
    for number in first..first + games {
        // Two games share a start, with the seats swapped.
        let mut game = round.self_play.game(number, number / 2)?;
        while !game.is_over() {
            let is_own = game.position.to_move() == game.seat;
            let mover = if is_own { &rule } else { &champion };
            let card = mover.choose(&game.position, &mut game.stream);
            game.take(card.expect("the game is not over"))?;
        }
        wins += u32::from(game.position.winner() == Some(game.seat));
    }
    let win_rate = f64::from(wins) / games as f64;
    Ok(Trial { weights, win_rate })
}

struct Gaussian {
    mean: Vec<f64>,
    spread: Vec<f64>,
}

impl Gaussian {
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
        let rounded = |weight: &f64| (weight * 100.0).round() / 100.0;
        Weights::from_vector(self.mean.iter().map(rounded))
    }
}

// Settings, beside those for Tetris, and the Gaussian's place in a checkpoint.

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
            population: 25, // Paper: 100
            trials: 40,     // Paper: 1
            elite: 0.25,    // Paper: 0.1
        }
    }
}

impl Settings for CrossEntropy {
    fn describe(&self) -> Description {
        Description::new(Kind::RuleOfThumb)
    }

    fn defaults(&self, _games: u64) -> Value {
        json!(Self::default())
    }
}

impl Learner for Gaussian {
    fn parameters(&self) -> Arc<dyn Parameters> {
        Arc::new(self.champion())
    }
}

impl Stored for Gaussian {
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
