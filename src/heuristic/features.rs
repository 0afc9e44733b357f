//! What a pupil can work out about a card.

use crate::game::{Card, Position};
use crate::support::settings::word_of;
use serde::{Deserialize, Serialize};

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
    /// Every feature.
    pub const ALL: &[Self] = &[
        Self::Size,
        Self::Replies,
        Self::Prime,
        Self::Even,
        Self::IsOne,
        Self::Wins,
        Self::ForcesOne,
        Self::AllowsWin,
        Self::AllowsForce,
        Self::OpponentMobility,
        Self::Comeback,
    ];

    /// Its name in a spec and in a model file.
    pub fn key(self) -> String {
        word_of(&self)
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Size => "the card divided by the highest card",
            Self::Replies => "the number of replies that the card leaves",
            Self::Prime => "the card is prime",
            Self::Even => "the card is even",
            Self::IsOne => "the card is 1",
            Self::Wins => "the card leaves no reply",
            Self::ForcesOne => "the only reply is 1",
            Self::AllowsWin => "some reply leaves you no card",
            Self::AllowsForce => "some reply leaves you only 1",
            Self::OpponentMobility => "the most cards that a reply other than 1 links to",
            Self::Comeback => "the fewest cards that a reply other than 1 leaves you",
        }
    }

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
            Self::AllowsForce => {
                (card != 1 && position.is_free(1) && onward().any(|left| left == 1)).into()
            }
            Self::OpponentMobility => onward().max().unwrap_or(0).into(),
            Self::Comeback => onward().min().unwrap_or(0).into(),
        }
    }
}
