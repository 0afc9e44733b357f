//! Q-learning with a graph network.
//!
//! Whether a card wins depends on the free cards alone, not on the last one. So any free card can be probed,
//! legal or not, and one position teaches about several.

use super::common::Common;
use crate::game::{Card, Position};
use crate::learn::actor::Actor;
use crate::learn::card_values::CardValues;
use crate::learn::exploration::epsilon_greedy;
use crate::learn::model::{GraphShape, ModelEvaluator};
use crate::learn::optimiser::OptimiserSettings;
use crate::learn::replay_learner::ReplaySettings;
use crate::learn::self_play::SelfPlay;
use crate::learn::trajectory::{Example, Trajectory};
use crate::search::{Search, sigmoid};
use crate::support::{Result, Stream};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Each probe is the card, of this many drawn, that the network is least sure of. Most cards are easy.
const DRAWS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct QGraph {
    #[serde(flatten)]
    pub shape: GraphShape,
    /// Cards besides the one played whose value is also looked up, in each position.
    #[schemars(range(max = 100))]
    pub probes: u32,
    /// The best reply's logit is multiplied by this in a target. Above 1, long wins do not fade to a half.
    #[schemars(range(min = 1, max = 10))]
    pub boldness: f64,
    #[serde(flatten)]
    pub optimiser: OptimiserSettings,
    #[serde(flatten)]
    pub replay: ReplaySettings,
}

impl Default for QGraph {
    fn default() -> Self {
        Self {
            shape: GraphShape::default(),
            probes: 3,
            boldness: 1.3,
            optimiser: OptimiserSettings::default(),
            replay: ReplaySettings::default(),
        }
    }
}

pub struct GraphActor<'a> {
    pub common: &'a Common,
    pub settings: &'a QGraph,
}

/// The targets that one position yields.
pub struct Lookahead {
    /// For the card that led to the position. Choosing a reply finds it at no extra cost.
    last_card: f32,
    probes: Vec<Card>,
    probe_targets: Vec<f32>,
}

impl GraphActor<'_> {
    /// The target for a card, from the logits of its replies.
    fn target(&self, replies: &[f32]) -> f32 {
        let best = replies.iter().copied().reduce(f32::max);
        self.common
            .target(best.map(|logit| sigmoid(self.settings.boldness as f32 * logit)))
    }

    fn probe(&self, next: &Position, network: &mut ModelEvaluator<'_>) -> f32 {
        self.target(if next.is_over() {
            &[]
        } else {
            network.logits(next, &next.legal())
        })
    }

    fn decide(
        &self,
        position: &mut Position,
        exploration: f64,
        network: &mut ModelEvaluator<'_>,
        stream: &mut Stream,
    ) -> Option<(Card, Lookahead)> {
        let legal = position.legal();
        let free: Vec<Card> = position.free_cards().collect();
        let drawn: Vec<Card> = (0..DRAWS * self.settings.probes as usize)
            .filter_map(|_| stream.pick(&free))
            .collect();
        let logits = network
            .logits(position, &[&legal[..], &drawn].concat())
            .to_vec();
        let (legal_logits, drawn_logits) = logits.split_at(legal.len());

        let doubts: Vec<_> = drawn
            .into_iter()
            .zip(drawn_logits.iter().map(|logit| -logit.abs()))
            .collect();
        let probes: Vec<Card> = doubts
            .chunks(DRAWS)
            .filter_map(|few| stream.best(few.iter().copied()))
            .collect();
        let probe_targets = probes
            .iter()
            .map(|&card| position.peek(card, |next| self.probe(next, network)))
            .collect();

        let card = epsilon_greedy(&legal, legal_logits, exploration, stream);
        Some((
            card?,
            Lookahead {
                last_card: self.target(legal_logits),
                probes,
                probe_targets,
            },
        ))
    }
}

impl Actor for GraphActor<'_> {
    type Note = Lookahead;
    type Target = CardValues;

    fn play(
        &self,
        game: u64,
        play: &SelfPlay<'_>,
        network: &mut ModelEvaluator<'_>,
        _: &mut Search,
    ) -> Result<Trajectory<Lookahead>> {
        let exploration = self.common.exploration.at(play.progress(game));
        play.play(game, play.start(game)?, |position, stream| {
            self.decide(position, exploration, network, stream)
        })
    }

    /// Each example is about the probes and the card that was taken.
    fn examples(&self, trajectory: &Trajectory<Lookahead>) -> Vec<Example<CardValues>> {
        let example = |(turn, note): (usize, &Lookahead)| {
            let taken = trajectory
                .notes
                .get(turn + 1)
                .map_or(1.0, |next| next.last_card);
            let asked = [&note.probes[..], &[trajectory.card(turn)]].concat();
            trajectory.example(
                turn,
                asked,
                CardValues([&note.probe_targets[..], &[taken]].concat()),
            )
        };
        trajectory.notes.iter().enumerate().map(example).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_target_matches_a_hand_computed_case() {
        // The best reply has odds of 3, which a boldness of 2 makes 9. Its value 0.9 leaves 0.5 - 0.5 x 0.4.
        let common = &Common {
            discount: 0.5,
            ..Common::default()
        };
        let actor = GraphActor {
            common,
            settings: &QGraph {
                boldness: 2.0,
                ..QGraph::default()
            },
        };
        assert!((actor.target(&[-4.0, 3f32.ln()]) - 0.3).abs() < 1e-6);
        assert_eq!(actor.target(&[]), 1.0);
    }
}
