//! AlphaZero (Silver et al., 2018): a network guides a search, and learns that search's policy and value.
//!
//! With the search's policy `pi` and value `q`, the game's discounted outcome `z`, and `s = outcome_share`:
//!
//! ```text
//! loss = cross_entropy(pi, policy) + binary_cross_entropy(q + s (z - q), value)
//! ```

use super::actor::Actor;
use super::diagnostics::{Diagnostic, Diagnostics};
use super::learner::{Algorithm, Description, Learner};
use super::model::{Architecture, DenseShape, Kind, Model, ModelEvaluator, Outputs};
use super::objective::{Objective, binary_cross_entropy, cross_entropy, entropy};
use super::optimiser::{Optimiser, OptimiserSettings};
use super::replay::StoredTarget;
use super::replay_learner::{ReplayLearner, ReplaySettings};
use super::self_play::SelfPlay;
use super::trajectory::{Example, Trajectory};
use crate::search::{Budget, Guidance, Guided, Noise, Report, Search, one_move_earlier};
use crate::support::settings::IdleKey;
use crate::support::{Result, limits};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct AlphaZero {
    #[serde(flatten)]
    pub network: Architecture,
    /// Simulations for each move in training.
    #[schemars(range(min = 1, max = 100_000))]
    pub sims: u32,
    /// If given, `games` becomes this divided by `sims`, so that a sweep of `sims` searches equally in all.
    #[schemars(range(min = 1, max = limits::TRAINING_GAMES))]
    pub sim_budget: Option<u64>,
    /// How the search chooses where to look.
    pub selection: Guided,
    /// PUCT's exploration constant.
    #[schemars(range(min = 0, max = 1000))]
    pub c: f64,
    /// The share of Dirichlet noise in PUCT's root priors.
    #[schemars(range(min = 0, max = 1))]
    pub noise: f64,
    /// The concentration of that noise.
    #[schemars(range(min = 0.001, max = 1000))]
    pub noise_alpha: f64,
    /// PUCT draws this many moves of each game in proportion to visits, then takes the most visited. The default is half of `sims`.
    pub sampled_moves: u32,
    /// Whether the search proves wins and losses.
    pub proofs: bool,
    /// The outcome's share in the value target. The rest is the search's value.
    #[schemars(range(min = 0, max = 1))]
    pub outcome_share: f64,
    /// Values shrink towards a half by this factor per move, so that quick wins are preferred.
    #[schemars(range(min = 0.5, max = 1))]
    pub discount: f64,
    #[serde(flatten)]
    pub guidance: Guidance,
    #[serde(flatten)]
    pub optimiser: OptimiserSettings,
    #[serde(flatten)]
    pub replay: ReplaySettings,
}

impl Default for AlphaZero {
    fn default() -> Self {
        Self {
            network: Architecture::Dense(DenseShape::default()),
            sims: 64,
            sim_budget: None,
            selection: Guided::Puct,
            c: 1.25,
            noise: 0.25,
            noise_alpha: 0.5,
            sampled_moves: 32,
            proofs: true,
            outcome_share: 0.5,
            discount: 0.99,
            guidance: Guidance::default(),
            optimiser: OptimiserSettings::default(),
            replay: ReplaySettings::default(),
        }
    }
}

impl Algorithm for AlphaZero {
    fn describe(&self) -> Description {
        Description {
            discount: self.discount as f32,
            buffer: Some(self.replay.buffer),
            games: self
                .sim_budget
                .map(|budget| budget.div_ceil(self.sims.into())),
            ..Description::new(Kind::Network(self.network))
        }
    }

    fn idle_keys(&self) -> Vec<IdleKey> {
        let is_gumbel = self.selection == Guided::Gumbel;
        let (of_puct, is_quiet) = ("noise noise_alpha sampled_moves", self.noise == 0.0);
        [
            Guidance::idle_keys(self.selection),
            IdleKey::when(is_gumbel, of_puct, "has no effect with selection = gumbel"),
            IdleKey::when(
                !is_gumbel && is_quiet,
                "noise_alpha",
                "has no effect with noise = 0",
            ),
            IdleKey::when(
                self.sim_budget.is_some(),
                "games",
                "has no effect beside sim_budget",
            ),
        ]
        .concat()
    }

    fn learner(&self, start: Option<&Model>, play: &SelfPlay<'_>) -> Box<dyn Learner + '_> {
        let optimiser = Optimiser::new(&self.optimiser, self.network, start, play);
        Box::new(ReplayLearner::new(
            &self.replay,
            self,
            PolicyAndValueLoss,
            optimiser,
        ))
    }
}

impl Actor for &AlphaZero {
    type Note = Report;
    type Target = PolicyAndValue;

    fn play(
        &self,
        game: u64,
        play: &SelfPlay<'_>,
        network: &mut ModelEvaluator<'_>,
        search: &mut Search,
    ) -> Result<Trajectory<Report>> {
        let budget = Budget {
            sims: self.sims,
            proofs: self.proofs,
            discount: self.discount as f32,
            max_nodes: Budget::DEFAULT_NODES,
        };
        let noise = Noise {
            share: self.noise as f32,
            alpha: self.noise_alpha,
        };
        let selection = &mut *self.guidance.selection(self.selection, self.c, Some(noise));
        let mut moves_to_sample = match self.selection {
            Guided::Puct => self.sampled_moves,
            // Gumbel noise already makes the choice a sample.
            Guided::Gumbel => 0,
        };
        play.play(game, play.start(game)?, |position, stream| {
            let report = search.run(position, budget, network, selection, stream);
            let mut card = report.card;
            if moves_to_sample > 0 {
                moves_to_sample -= 1;
                card = report.cards[stream.weighted(&report.policy)];
            }
            Some((card, report))
        })
    }

    fn examples(&self, trajectory: &Trajectory<Report>) -> Vec<Example<PolicyAndValue>> {
        let mut examples = Vec::with_capacity(trajectory.notes.len());
        // Whoever moved last won.
        let mut outcome = 1.0;
        for (turn, report) in trajectory.notes.iter().enumerate().rev() {
            let share = if report.proven {
                0.0
            } else {
                self.outcome_share as f32
            };
            let target = PolicyAndValue {
                policy: report.policy.clone(),
                value: report.value + share * (outcome - report.value),
            };
            examples.push(trajectory.example(turn, report.cards.clone(), target));
            outcome = one_move_earlier(outcome, self.discount as f32);
        }
        examples.reverse();
        examples
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PolicyAndValue {
    /// A share for each asked card.
    pub policy: Vec<f32>,
    /// For the player to move.
    pub value: f32,
}

impl StoredTarget for PolicyAndValue {
    fn write(&self, numbers: &mut Vec<f32>) {
        numbers.extend(&self.policy);
        numbers.push(self.value);
    }

    fn read(numbers: &mut &[f32], asked: usize) -> Option<Self> {
        Some(Self {
            policy: numbers.split_off(..asked)?.into(),
            value: *numbers.split_off_first()?,
        })
    }
}

pub struct PolicyAndValueLoss;

impl Objective for PolicyAndValueLoss {
    type Target = PolicyAndValue;

    fn loss(&self, target: &PolicyAndValue, outputs: Outputs<'_>, diagnostics: &mut Diagnostics) {
        diagnostics.record(Diagnostic::PolicyEntropy, entropy(outputs.logits));
        diagnostics.record(
            Diagnostic::PolicyLoss,
            cross_entropy(outputs.logits, &target.policy),
        );
        diagnostics.record(
            Diagnostic::ValueLoss,
            binary_cross_entropy(outputs.value, target.value, 1.0),
        );
    }
}
