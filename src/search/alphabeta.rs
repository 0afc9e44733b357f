//! Depth-limited negamax with alpha-beta pruning. At the horizon, the more cards to choose from the better.

use crate::game::{Card, Position};
use crate::random::Stream;

const WIN: i32 = 1_000_000;

/// The best card `depth` moves deep, unless the game is over.
pub fn alphabeta(position: &Position, depth: u32, stream: &mut Stream) -> Option<Card> {
    let mut position = position.clone();
    let mut cards = position.legal();
    stream.shuffle(&mut cards);
    let (mut best, mut alpha) = (None, -2 * WIN);
    for card in cards {
        let score = -position.peek(card, |next| negamax(next, depth - 1, -2 * WIN, -alpha));
        if score > alpha {
            (best, alpha) = (Some(card), score);
        }
    }
    best
}

/// The score for the player to move, exact if it lies between `alpha` and `beta`.
pub(super) fn negamax(position: &mut Position, depth: u32, mut alpha: i32, beta: i32) -> i32 {
    if position.is_over() {
        // A later loss is the lesser evil, and so an earlier win the better.
        return -WIN - depth as i32;
    }
    if depth == 0 {
        return position.reply_count(position.row()) as i32;
    }
    let mut cards = position.legal();
    cards.sort_by_cached_key(|&card| position.reply_count(card));
    for card in cards {
        alpha = alpha.max(-position.peek(card, |next| negamax(next, depth - 1, -beta, -alpha)));
        if alpha >= beta {
            break;
        }
    }
    alpha
}
