//! Random moves now and then, for learners that would otherwise always take their best card.

use crate::game::Card;
use crate::support::Stream;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Exploration {
    /// Epsilon: the chance of a random move, in the first game.
    #[schemars(range(min = 0, max = 1))]
    pub explore: f64,
    /// Epsilon in the last game. It changes linearly in between.
    #[schemars(range(min = 0, max = 1))]
    pub final_explore: f64,
}

impl Default for Exploration {
    fn default() -> Self {
        Self {
            explore: 0.5,
            final_explore: 0.3,
        }
    }
}

impl Exploration {
    /// Epsilon, this share of the training is done.
    pub fn at(self, progress: f64) -> f64 {
        self.explore + progress * (self.final_explore - self.explore)
    }
}

/// A random card with the chance `epsilon`, and otherwise the one with the highest logit.
pub fn epsilon_greedy(cards: &[Card], logits: &[f32], epsilon: f64, stream: &mut Stream) -> Card {
    let card = if stream.chance(epsilon) {
        // Taking 1 at random would end most games at once, and teach little.
        stream.best(cards.iter().map(|&card| (card, card != 1)))
    } else {
        stream.best(cards.iter().copied().zip(logits))
    };
    card.expect("the game is not over")
}
