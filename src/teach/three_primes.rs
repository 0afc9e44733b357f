//! The first player's strategy on a board with three primes p, q and r above n/4 and at most n/3.
//!
//! Such a prime links only to 1, 2p and 3p, so the second player is driven along one of two lines until only 1 is left.

use crate::game::{Card, Position};

/// The first player's next card, if the board has three such primes and the game has kept to the strategy.
pub fn next_card(position: &Position) -> Option<Card> {
    let (board, moves) = (position.board(), position.moves());
    let primes = |low: Card, high: Card| (low + 1..=high).filter(|&card| board.is_prime(card));
    let mut three = Vec::from_iter(primes(board.cards() / 4, board.cards() / 3));
    // Any of them can be p.
    three.sort_by_key(|&prime| moves.first() != Some(&(2 * prime)));
    let &[p, q, r, ..] = &three[..] else {
        return None;
    };
    let lines: [&[Card]; 2] = [
        &[2 * p, 2, 2 * q, q, 3 * q, 3, 3 * r, r, 2 * r],
        &[2 * p, p, 3 * p, 3, 3 * q, q, 2 * q, 2, 2 * r, r, 3 * r],
    ];
    match moves {
        [_, .., 1] => primes(board.cards() / 2, board.cards()).next(),
        _ => lines
            .iter()
            .find_map(|line| line.strip_prefix(moves)?.first().copied()),
    }
}
