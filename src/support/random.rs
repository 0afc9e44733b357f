//! Random streams derived from a seed and an identity, so that no result depends on the order of work.

use rand::distr::weighted::WeightedIndex;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_distr::Distribution;

/// The name of a stream. Its children are unrelated to it and to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(u64);

impl Seed {
    pub fn new(seed: u64) -> Self {
        Self(scramble(seed))
    }

    /// The child for one of many numbered things, such as a game.
    pub fn nth(self, index: u64) -> Self {
        Self(scramble(scramble(self.0).wrapping_add(index)))
    }

    /// The seed of a repeat, counted from 1. The first is this very seed, as a single command uses it.
    pub fn of_repeat(self, repeat: u32) -> Self {
        match repeat {
            1 => self,
            _ => self.named("repeat").nth(repeat.into()),
        }
    }

    /// The child for a named purpose.
    pub fn named(self, name: &str) -> Self {
        name.bytes()
            .fold(self.nth(!(name.len() as u64)), |seed, byte| {
                seed.nth(byte.into())
            })
    }

    /// The seed as a number, which serves as a hash of all that it was derived from.
    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn stream(self) -> Stream {
        Stream(Xoshiro256PlusPlus::seed_from_u64(self.0))
    }
}

/// One step of SplitMix64 (Steele, Lea and Flood, 2014): a bijection that spreads every bit.
fn scramble(mut x: u64) -> u64 {
    x = x.wrapping_add(0x9e37_79b9_7f4a_7c15);
    x = (x ^ (x >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x = (x ^ (x >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ (x >> 31)
}

/// A repeatable stream of random numbers. An agent takes all of its chances from the one it is given.
///
/// A choice with only one outcome draws nothing, which is how a match tells a replay from a fresh game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stream(Xoshiro256PlusPlus);

impl Stream {
    /// The stream of a seed.
    pub fn new(seed: u64) -> Self {
        Seed::new(seed).stream()
    }

    /// A uniformly random index below `count`, or 0 if `count` is at most 1.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        if count <= 1 {
            return 0;
        }
        self.0.random_range(0..count as u64) as usize
    }

    /// A uniformly random item, if there is any.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// `true` with the given probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        probability >= 1.0 || (probability > 0.0 && self.unit() < probability)
    }

    #[inline(always)]
    pub(crate) fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Uniform in `0..1`.
    pub(crate) fn unit(&mut self) -> f64 {
        self.0.random()
    }

    pub(crate) fn normal(&mut self) -> f64 {
        self.sample(rand_distr::StandardNormal)
    }

    pub(crate) fn sample<T>(&mut self, distribution: impl Distribution<T>) -> T {
        distribution.sample(&mut self.0)
    }

    #[inline]
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    /// An index drawn in proportion to `weights`. Those of a network that has diverged give 0, and its loss then tells.
    pub(crate) fn weighted(&mut self, weights: impl IntoIterator<Item = f32>) -> usize {
        WeightedIndex::new(weights).map_or(0, |index| self.sample(index))
    }

    /// The item with the highest score, ties broken at random.
    pub(crate) fn best<T, S: PartialOrd>(
        &mut self,
        scored: impl IntoIterator<Item = (T, S)>,
    ) -> Option<T> {
        let mut scored = scored.into_iter();
        let (first, mut highest) = scored.next()?;
        let mut tied = vec![first];
        for (item, score) in scored {
            if score > highest {
                highest = score;
                tied.clear();
                tied.push(item);
            } else if score == highest {
                tied.push(item);
            }
        }
        Some(tied.swap_remove(self.below(tied.len())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn no_stream_repeats_and_seeds_are_not_shifted_copies() {
        let mut seen = HashSet::new();
        for seed in [0, 1, 2].map(Seed::new) {
            for parent in [
                seed,
                seed.named("game"),
                seed.named("position"),
                seed.nth(1),
            ] {
                for index in 0..500 {
                    let mut stream = parent.nth(index).stream();
                    assert!((0..8).all(|_| seen.insert(stream.bits())));
                }
            }
        }
    }

    #[test]
    fn ties_fall_evenly_and_a_clear_best_draws_nothing() {
        let mut stream = Stream::new(1);
        assert_eq!(stream.best([(0, 1), (1, 1), (2, 5)]), Some(2));
        assert_eq!(stream, Stream::new(1));
        let mut counts = [0; 4];
        for _ in 0..3000 {
            counts[stream.best([(0, 2), (1, 1), (2, 2), (3, 2)]).unwrap()] += 1;
        }
        assert_eq!(counts[1], 0);
        assert!(
            [0, 2, 3]
                .iter()
                .all(|&index| (900..1100).contains(&counts[index])),
            "{counts:?}"
        );
    }
}
