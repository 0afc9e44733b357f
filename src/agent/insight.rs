//! What an agent can tell of why it takes a card.

use crate::game::{Card, Position};
use crate::heuristic::Weights;
use crate::heuristic::pairing::Pairing;
use crate::heuristic::rule::{Rule, Word};
use crate::search::SearchNode;
use serde::{Deserialize, Serialize};

/// What an agent thinks of one legal card. Each field is `None` where it has no such thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Opinion {
    /// The share that its model gives the card before any search.
    pub prior: Option<f32>,
    /// How good it thinks the card is for whoever takes it, from 0 for a loss to 1 for a win.
    pub value: Option<f32>,
    /// The simulations of its search that began with the card.
    pub visits: Option<u32>,
    /// What its rule of thumb or alpha-beta search gives the card. It takes the highest.
    pub score: Option<f64>,
    /// The line of its rule that drops the card, counted from 1 without comments and blanks.
    pub dropped_by: Option<u32>,
}

#[derive(Default)]
pub struct Insight {
    pub opinions: Vec<(Card, Opinion)>,
    pub search: Option<SearchNode>,
    /// Those of its rule.
    pub lines: Vec<String>,
    pub pairs: Option<Vec<[Card; 2]>>,
}

impl Insight {
    pub fn of_opinions(opinions: impl IntoIterator<Item = (Card, Opinion)>) -> Self {
        Self {
            opinions: opinions.into_iter().collect(),
            ..Self::default()
        }
    }

    pub fn of_scores<S: Into<f64>>(scores: impl IntoIterator<Item = (Card, S)>) -> Self {
        let opinion = |score: S| Opinion {
            // Adding zero turns a negative zero into a plain one.
            score: Some(score.into() + 0.0),
            ..Opinion::default()
        };
        let scores = scores.into_iter();
        Self::of_opinions(scores.map(|(card, score)| (card, opinion(score))))
    }

    pub fn of_pairing(position: &Position) -> Self {
        Self {
            pairs: Some(Pairing::of(position).pairs()),
            ..Self::default()
        }
    }

    pub fn of_rule(rule: &Rule, position: &Position) -> Self {
        let opinion = |dropped_by| Opinion {
            dropped_by,
            ..Opinion::default()
        };
        let legal = position.legal();
        let opinions = rule.dropped_by(position, &legal).into_iter().map(opinion);
        Self {
            lines: rule.texts(),
            pairs: rule
                .uses(Word::Partner)
                .then(|| Pairing::of(position).pairs()),
            ..Self::of_opinions(legal.into_iter().zip(opinions))
        }
    }

    pub fn of_weights(weights: &Weights, position: &Position) -> Self {
        let cards = position.legal().into_iter();
        Self::of_scores(cards.map(|card| (card, weights.score(position, card))))
    }

    pub fn of_search(root: SearchNode) -> Self {
        let opinion = |child: &SearchNode| Opinion {
            prior: child.prior,
            value: child.value,
            visits: Some(child.visits),
            ..Opinion::default()
        };
        let children = root.children.iter();
        Self {
            opinions: children.map(|child| (child.card, opinion(child))).collect(),
            search: Some(root),
            ..Self::default()
        }
    }
}
