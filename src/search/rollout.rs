//! Valuing a position by playing it to the end.

use super::evaluator::{Evaluator, Hint};
use crate::game::{Card, Position, random_playout};
use crate::support::Stream;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Rollout {
    Random,
    AvoidOne,
    Greedy,
}

impl Evaluator for Rollout {
    #[inline(always)]
    fn evaluate(&mut self, position: &mut Position, _: &mut Vec<Hint>, stream: &mut Stream) -> f32 {
        f32::from(match self {
            Self::Random => random_playout((&*position).into(), stream),
            Self::AvoidOne => play_out(position, |position| {
                cheapest(position, stream, |card| (card == 1).into())
            }),
            Self::Greedy => play_out(position, |position| {
                cheapest(position, stream, |card| position.reply_count(card))
            }),
        })
    }
}

/// Whether the player to move wins when `policy` plays both sides. The position is left as it was.
#[inline]
pub fn play_out(
    position: &mut Position,
    mut policy: impl FnMut(&Position) -> Option<Card>,
) -> bool {
    let start = position.moves().len();
    while let Some(card) = policy(position) {
        position.play_unchecked(card);
    }
    let won = (position.moves().len() - start) % 2 == 1;
    position.rewind(start);
    won
}

/// The legal card with the lowest cost. Random bits below the cost break ties without a branch.
#[inline]
fn cheapest(position: &Position, stream: &mut Stream, cost: impl Fn(Card) -> u32) -> Option<Card> {
    let mut least = u64::MAX;
    for card in position.replies(position.row()) {
        least =
            least.min(u64::from(cost(card)) << 48 | (stream.bits() >> 32) << 16 | u64::from(card));
    }
    (least != u64::MAX).then_some((least as u16).into())
}
