//! A batch of games, which are played with the same weights.

use super::diagnostics::Diagnostics;
use super::self_play::{Game, SelfPlay};
use crate::learn::model::{ModelEvaluator, Network, Scratch};
use crate::support::{Result, Stream};
use rayon::prelude::*;
use std::ops::Range;

/// Games are played at most this many at a time, which bounds the examples that wait for a replay buffer.
const GAMES_AT_ONCE: usize = 128;

pub struct Round<'a> {
    /// The numbers of its games.
    pub games: Range<u64>,
    /// The share of the training that came before it.
    pub progress: f64,
    /// For the random choices of its update.
    pub stream: Stream,
    /// What is recorded here goes on the learning curve.
    pub diagnostics: &'a mut Diagnostics,
    pub self_play: &'a SelfPlay<'a>,
}

impl Round<'_> {
    pub fn game(&self, number: u64) -> Result<Game<'_>> {
        self.self_play.game(number, number)
    }

    /// Has `play` turn each game into examples, on all threads. Adds them to `examples` in order, and counts them.
    pub fn play<E: Send>(
        &self,
        network: &Network,
        examples: &mut impl Extend<E>,
        play: impl Fn(&mut Game<'_>, &mut ModelEvaluator<'_>) -> Result<Vec<E>> + Sync,
    ) -> Result<usize> {
        let mut count = 0;
        for some in Vec::from_iter(self.games.clone()).chunks(GAMES_AT_ONCE) {
            let played = in_parallel(network, some, 1, &|&number, network| {
                play(&mut self.game(number)?, network)
            });
            for of_game in played {
                let of_game = of_game?;
                count += of_game.len();
                examples.extend(of_game);
            }
        }
        Ok(count)
    }
}

/// Maps the items in order, with the network at hand. A thread takes `chunk` of them at a time.
pub fn in_parallel<T: Sync, U: Send>(
    network: &Network,
    items: &[T],
    chunk: usize,
    map: &(dyn Fn(&T, &mut ModelEvaluator<'_>) -> U + Sync),
) -> Vec<U> {
    let items = items.par_iter().with_min_len(chunk).with_max_len(chunk);
    let map = |scratch: &mut Scratch, item| map(item, &mut ModelEvaluator::new(network, scratch));
    items.map_init(Scratch::default, map).collect()
}
