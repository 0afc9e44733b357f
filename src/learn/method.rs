//! The list of learning methods.

use super::alphazero::AlphaZero;
use super::cross_entropy::CrossEntropy;
use super::learner::Algorithm;
use super::policy_gradient::{Ppo, Reinforce};
use super::q_learning::QLearning;
use super::supervised::Supervised;
use crate::support::settings::{to_json, word_of};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "method", rename_all = "kebab-case")]
pub enum Method {
    /// A network learns from the tree search that it guides.
    #[serde(rename = "alphazero")]
    AlphaZero(AlphaZero),
    /// A table or a network learns each card's value from the position one move later.
    QLearning(QLearning),
    /// The cross-entropy method finds weights for a `score` agent.
    RuleOfThumb(CrossEntropy),
    /// A policy gradient on the outcomes of whole games, with a learned baseline.
    Reinforce(Reinforce),
    /// Proximal policy optimisation: a policy gradient that uses each game several times.
    Ppo(Ppo),
    /// A network is told by the solver which cards win. It is a control, and is marked solver-assisted.
    Supervised(Supervised),
}

impl Method {
    pub fn algorithm(&self) -> &dyn Algorithm {
        match self {
            Self::AlphaZero(settings) => settings,
            Self::QLearning(settings) => settings,
            Self::RuleOfThumb(settings) => settings,
            Self::Reinforce(settings) => settings,
            Self::Ppo(settings) => settings,
            Self::Supervised(settings) => settings,
        }
    }

    /// The value of the key `method`.
    pub fn name(&self) -> String {
        word_of(&to_json(self)["method"])
    }
}
