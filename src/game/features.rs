//! What a pupil can work out about a card, and rules of thumb that weigh it.

use super::{Card, Position};
use crate::random::Stream;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::{Map, json};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

/// A number about a legal card, worked out before it is taken. Yes is 1 and no is 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feature {
    Size,
    Replies,
    Prime,
    Even,
    IsOne,
    Wins,
    ForcesOne,
    AllowsWin,
    AllowsForce,
    OpponentMobility,
    Comeback,
}

impl Feature {
    /// Every feature, with its key in a spec and its meaning.
    pub const ALL: [(Self, &str, &str); 11] = [
        (Self::Size, "size", "the card divided by the highest card"),
        (Self::Replies, "replies", "the number of replies that the card leaves"),
        (Self::Prime, "prime", "the card is prime"),
        (Self::Even, "even", "the card is even"),
        (Self::IsOne, "is_one", "the card is 1"),
        (Self::Wins, "wins", "the card leaves no reply"),
        (Self::ForcesOne, "forces_one", "the only reply is 1"),
        (Self::AllowsWin, "allows_win", "some reply leaves you no card"),
        (Self::AllowsForce, "allows_force", "some reply leaves you only 1"),
        (Self::OpponentMobility, "opponent_mobility", "the most cards that a reply other than 1 links to"),
        (Self::Comeback, "comeback", "the fewest cards that a reply other than 1 leaves you"),
    ];

    pub fn of(self, position: &Position, card: Card) -> f64 {
        let onward = || {
            let replies = position.replies(card).filter(|&reply| reply != 1);
            // `card` is still free, so every reply counts it once too often.
            replies.map(|reply| position.reply_count(reply) - 1)
        };
        match self {
            Self::Size => f64::from(card) / f64::from(position.board().cards()),
            Self::Replies => position.reply_count(card).into(),
            Self::Prime => position.board().is_prime(card).into(),
            Self::Even => card.is_multiple_of(2).into(),
            Self::IsOne => (card == 1).into(),
            Self::Wins => (!position.has_reply(card)).into(),
            Self::ForcesOne => position.replies(card).eq([1]).into(),
            Self::AllowsWin => position.allows_win(card).into(),
            Self::AllowsForce => (card != 1 && position.is_free(1) && onward().any(|left| left == 1)).into(),
            Self::OpponentMobility => onward().max().unwrap_or(0).into(),
            Self::Comeback => onward().min().unwrap_or(0).into(),
        }
    }
}

/// A rule of thumb: take the card with the highest weighted sum of features.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Weights(BTreeMap<Feature, f64>);

impl Weights {
    pub fn new(weights: impl IntoIterator<Item = (Feature, f64)>) -> Self {
        Self(weights.into_iter().filter(|&(_, weight)| weight != 0.0).collect())
    }

    /// A weight for each of [`Feature::ALL`], in order.
    pub fn from_vector(weights: impl IntoIterator<Item = f64>) -> Self {
        Self::new(Feature::ALL.iter().map(|(feature, ..)| *feature).zip(weights))
    }

    pub fn vector(&self) -> impl Iterator<Item = f64> {
        Feature::ALL.iter().map(|(feature, ..)| self.0.get(feature).copied().unwrap_or(0.0))
    }

    pub fn score(&self, position: &Position, card: Card) -> f64 {
        self.0.iter().map(|(feature, weight)| weight * feature.of(position, card)).sum()
    }

    /// The best card by this rule, unless the game is over.
    pub fn choose(&self, position: &Position, stream: &mut Stream) -> Option<Card> {
        stream.best(position.replies(position.row()).map(|card| (card, self.score(position, card))))
    }

    /// The rule in words, a line per feature, heaviest first.
    pub fn in_words(&self) -> Vec<String> {
        let mut weights: Vec<_> = self.0.iter().collect();
        weights.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
        weights
            .iter()
            .map(|&(&feature, weight)| format!("{weight:+7.2} x [{}]", Feature::ALL[feature as usize].2))
            .collect()
    }
}

/// The rule as a spec.
impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("score")?;
        for (index, (&feature, weight)) in self.0.iter().enumerate() {
            write!(f, "{}{}={weight}", if index == 0 { ':' } else { ',' }, Feature::ALL[feature as usize].1)?;
        }
        Ok(())
    }
}

impl JsonSchema for Weights {
    fn schema_name() -> Cow<'static, str> {
        "Weights".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let key = |meaning| json!({ "type": "number", "description": meaning, "default": 0, "minimum": -1e9, "maximum": 1e9 });
        let keys: Map<_, _> = Feature::ALL.iter().map(|&(_, name, meaning)| (name.into(), key(meaning))).collect();
        json_schema!({ "type": "object", "properties": keys })
    }
}
