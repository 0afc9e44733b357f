//! Uniformly random games, the inner loop of plain tree search.
//!
//! Up to 1,023 cards a move is a fixed run of bit operations with no branch to mispredict.
//! Every path makes the same moves from the same stream.

use super::{Card, Position};
use crate::random::Stream;

/// Whether the player to move wins one random game from here. The position is left as it was.
#[inline]
pub fn random_playout(position: &mut Position, stream: &mut Stream) -> bool {
    if position.board().dense_rows().is_empty() {
        return sparse(position, stream);
    }
    #[cfg(target_arch = "x86_64")]
    if let Some(won) = bmi2::playout(position, stream) {
        return won;
    }
    dense(position, stream, nth_bit)
}

fn sparse(position: &mut Position, stream: &mut Stream) -> bool {
    let start = position.moves().len();
    loop {
        let index = scaled(stream.bits(), position.reply_count(position.row()));
        let Some(card) = position.replies(position.row()).nth(index as usize) else { break };
        position.play_unchecked(card);
    }
    let won = (position.moves().len() - start) % 2 == 1;
    position.rewind(start);
    won
}

#[inline(always)]
fn dense(position: &Position, stream: &mut Stream, nth_bit: impl Fn(u64, u32) -> u32) -> bool {
    match position.free_words().len() {
        2 => in_words::<2>(position, stream, nth_bit),
        4 => in_words::<4>(position, stream, nth_bit),
        8 => in_words::<8>(position, stream, nth_bit),
        _ => in_words::<16>(position, stream, nth_bit),
    }
}

#[inline(always)]
fn in_words<const WORDS: usize>(position: &Position, stream: &mut Stream, nth_bit: impl Fn(u64, u32) -> u32) -> bool {
    let (rows, _) = position.board().dense_rows().as_chunks::<WORDS>();
    let mut free: [u64; WORDS] = position.free_words().as_chunks().0[0];
    let mut last = position.row();
    let mut won = false;
    // A local copy stays in registers.
    let mut draws = stream.clone();
    loop {
        let row = &rows[last as usize];
        let mut before = [0; WORDS];
        let mut count = 0;
        for word in 0..WORDS {
            before[word] = count;
            count += (row[word] & free[word]).count_ones();
        }
        let index = scaled(draws.bits(), count);
        if count == 0 {
            *stream = draws;
            return won;
        }
        let word = before[1..].iter().map(|&before| usize::from(before <= index)).sum::<usize>() % WORDS;
        let bit = nth_bit(row[word] & free[word], index - before[word]);
        free[word] ^= 1 << bit;
        last = word as Card * 64 + bit;
        won = !won;
    }
}

/// Random bits as an index below `count`.
#[inline(always)]
fn scaled(bits: u64, count: u32) -> u32 {
    (((bits >> 32) * u64::from(count)) >> 32) as u32
}

/// The place of the set bit that has `index` set bits below it.
fn nth_bit(bits: u64, index: u32) -> u32 {
    (0..index).fold(bits, |bits, _| bits & (bits - 1)).trailing_zeros()
}

#[cfg(target_arch = "x86_64")]
mod bmi2 {
    use super::{Position, Stream, dense};
    use std::arch::x86_64::_pdep_u64;

    /// The playout with `pdep` to find a bit, if this processor has it.
    #[inline]
    #[allow(unsafe_code)]
    pub fn playout(position: &Position, stream: &mut Stream) -> Option<bool> {
        let supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        // SAFETY: the callee is safe code that needs only the features detected above.
        supported.then(|| unsafe { with_pdep(position, stream) })
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn with_pdep(position: &Position, stream: &mut Stream) -> bool {
        dense(position, stream, |bits, index| _pdep_u64(1 << index, bits).trailing_zeros())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Board, Rules};

    #[test]
    fn fast_portable_and_sparse_playouts_agree() {
        for cards in [1, 2, 63, 64, 100, 127, 128, 255, 256, 511, 512, 1000, 1023] {
            let board = Board::new(&Rules::new(cards)).unwrap();
            for seed in 0..100 {
                let mut position = Position::new(&board);
                position.wander(seed as usize % 7, &mut Stream::new(seed));
                let [mut a, mut b, mut c] = [seed; 3].map(Stream::new);
                let expected = sparse(&mut position, &mut a);
                assert_eq!(dense(&position, &mut b, nth_bit), expected);
                assert_eq!(random_playout(&mut position, &mut c), expected);
                assert!(a == b && b == c, "the games had different lengths");
            }
        }
    }
}
