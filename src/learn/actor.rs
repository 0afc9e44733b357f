//! Playing training games with a network, many at a time.

use super::model::{ModelEvaluator, Network, Scratch};
use super::self_play::SelfPlay;
use super::trajectory::{Example, Trajectory};
use crate::search::Search;
use crate::support::{PerThread, Result};
use rayon::prelude::*;
use std::ops::Range;

/// How a method plays with its network, and what it makes of a game.
pub trait Actor: Sync {
    /// What it remembers of each turn.
    type Note;
    type Target: Send;

    fn play(
        &self,
        game: u64,
        play: &SelfPlay<'_>,
        network: &mut ModelEvaluator<'_>,
        search: &mut Search,
    ) -> Result<Trajectory<Self::Note>>;

    fn examples(&self, trajectory: &Trajectory<Self::Note>) -> Vec<Example<Self::Target>>;
}

/// An actor with its working memory.
pub struct Collector<A> {
    actor: A,
    memory: PerThread<(Scratch, Search)>,
}

impl<A: Actor> Collector<A> {
    pub fn new(actor: A) -> Self {
        Self {
            actor,
            memory: PerThread::default(),
        }
    }

    /// Plays these games in parallel, and returns their examples in order.
    pub fn collect(
        &self,
        network: &Network,
        games: Range<u64>,
        play: &SelfPlay<'_>,
    ) -> Result<Vec<Example<A::Target>>> {
        let play_one = |game: usize| {
            let trajectory = self.memory.with(|(scratch, search)| {
                self.actor.play(
                    game as u64,
                    play,
                    &mut ModelEvaluator::new(network, scratch),
                    search,
                )
            })?;
            Ok(self.actor.examples(&trajectory))
        };
        let games = (games.start as usize..games.end as usize).into_par_iter();
        let played: Vec<_> = games.with_max_len(1).map(play_one).collect::<Result<_>>()?;
        Ok(played.into_iter().flatten().collect())
    }
}
