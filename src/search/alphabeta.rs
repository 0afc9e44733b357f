//! Depth-limited negamax with alpha-beta pruning. At the horizon, the more cards to choose from the better.

use crate::game::{Card, Position};
use crate::support::{Stop, Stream};

/// The least score of a forced win.
pub const WIN: i32 = 1_000_000;

/// The best card `depth` moves deep, unless the game is over.
pub fn alphabeta(
    position: &Position,
    depth: u32,
    stream: &mut Stream,
    stop: &Stop,
) -> Option<Card> {
    let mut position = position.clone();
    let mut cards = position.legal();
    stream.shuffle(&mut cards);
    let (mut best, mut alpha) = (None, -2 * WIN);
    for card in cards {
        let score = -position.peek(card, |next| {
            negamax(next, depth - 1, -2 * WIN, -alpha, stop)
        });
        if score > alpha {
            (best, alpha) = (Some(card), score);
        }
    }
    best
}

/// The exact score of each legal card, where [`alphabeta`] only shows that the others are no better.
pub fn alphabeta_scores(position: &Position, depth: u32, stop: &Stop) -> Vec<(Card, i32)> {
    let mut position = position.clone();
    let cards = position.legal().into_iter();
    let score = |next: &mut Position| -negamax(next, depth - 1, -2 * WIN, 2 * WIN, stop);
    cards
        .map(|card| (card, position.peek(card, score)))
        .collect()
}

/// The score for the player to move, exact if it lies between `alpha` and `beta`.
fn negamax(position: &mut Position, depth: u32, mut alpha: i32, beta: i32, stop: &Stop) -> i32 {
    if position.is_over() {
        // A later loss is the lesser evil, and so an earlier win the better.
        return -WIN - depth as i32;
    }
    if depth == 0 {
        return position.reply_count(position.row()) as i32;
    }
    if depth == 1 {
        // Most nodes are these, and a card's score needs neither playing it nor sorting.
        for card in position.replies(position.row()) {
            alpha = alpha.max(match position.reply_count(card) {
                0 => WIN,
                replies => -(replies as i32),
            });
            if alpha >= beta {
                break;
            }
        }
        return alpha;
    }
    // Fewest replies first. Plain numbers sort faster than pairs.
    let keyed = |card: Card| position.reply_count(card) << 16 | card;
    let mut keys = Vec::from_iter(position.replies(position.row()).map(keyed));
    keys.sort_unstable();
    for card in keys.into_iter().map(|key| key & 0xffff) {
        alpha =
            alpha.max(-position.peek(card, |next| negamax(next, depth - 1, -beta, -alpha, stop)));
        if alpha >= beta || stop.is_requested() {
            break;
        }
    }
    alpha
}
