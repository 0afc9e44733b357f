//! The loop that trains any network: play a round of games, add them to the replay buffer, and descend.

use super::replay::Replay;
use super::settings::Descent;
use super::{Learner, SelfPlay};
use crate::error::{Error, Result};
use crate::game::{Card, Rules};
use crate::model::{Adam, Architecture, Archive, Brain, Example, Guide, Losses, Network, Scratch};
use crate::random::Stream;
use crate::search::Search;
use ndarray::{Array1, aview1};
use rayon::prelude::*;
use std::cell::RefCell;
use std::ops::Range;
use thread_local::ThreadLocal;

/// A batch is cut into this many parts, whatever the number of threads, and their gradients are added in order.
const PARTS: usize = 4;
/// Longer gradients are shortened to this length.
const LONGEST_GRADIENT: f32 = 1.0;
/// A mean loss above this means that training has diverged. Sound runs stay below 10.
const DIVERGED_LOSS: f64 = 1000.0;

/// A source of examples.
pub trait Teacher: Sync {
    /// Plays one game with the network in `guide`, and says what to learn from it.
    fn examples(
        &self,
        game: u64,
        play: &SelfPlay<'_>,
        guide: &mut Guide<'_>,
        search: &mut Search,
    ) -> Result<Vec<Example>>;
}

pub struct Neural<'a, T> {
    teacher: T,
    descent: &'a Descent,
    rules: Rules,
    network: Network,
    adam: Adam,
    replay: Replay,
    memory: ThreadLocal<RefCell<(Scratch, Search)>>,
}

impl<'a, T: Teacher> Neural<'a, T> {
    pub fn new(
        teacher: T,
        architecture: Architecture,
        descent: &'a Descent,
        start: Option<&Brain>,
        play: &SelfPlay<'_>,
    ) -> Self {
        let rules = play.rules().clone();
        let mut network = Network::new(architecture, rules.cards, &mut play.seed.named("weights").stream());
        if let Some(Brain::Network(start)) = start {
            network.weights_mut().copy_from_slice(start.weights());
        }
        let adam = Adam::new(network.weights().len());
        Self {
            teacher,
            descent,
            rules,
            network,
            adam,
            replay: Replay::new(descent.buffer as usize),
            memory: ThreadLocal::new(),
        }
    }

    fn step(&mut self, rate: f32, stream: &mut Stream) -> Losses {
        let batch = self.replay.sample(self.descent.batch as usize, stream);
        let network = match self.network.architecture() {
            // Any number of rounds must give the answer, or the network could not be given more in play.
            Architecture::Graph(shape) => &self
                .network
                .clone()
                .with_rounds(shape.rounds.div_ceil(2) + stream.below(shape.rounds as usize + 1) as u32),
            Architecture::Dense(_) => &self.network,
        };
        let part = |examples: &[&Example]| {
            let mut gradient = vec![0.0; network.weights().len()];
            let scratch = &mut self.memory.get_or_default().borrow_mut().0;
            (network.add_gradient(examples, &self.rules.without, &mut gradient, scratch), gradient)
        };
        let parts: Vec<_> = batch.par_chunks(batch.len().div_ceil(PARTS)).map(part).collect();
        let (mut losses, mut gradient) = (Losses::default(), Array1::zeros(network.weights().len()));
        for (part_losses, part_gradient) in parts {
            losses += part_losses;
            gradient += &aview1(&part_gradient);
        }
        let length: f32 = gradient.dot(&gradient).sqrt();
        gradient *= 1.0 / (batch.len() as f32).max(length / LONGEST_GRADIENT);
        self.adam.step(self.network.weights_mut(), gradient.as_slice().expect("the array is contiguous"), rate);
        losses
    }

    fn rate(&self, progress: f64) -> f32 {
        let Descent { learning_rate, final_rate, .. } = *self.descent;
        let cosine = 0.5 + 0.5 * (std::f64::consts::PI * progress).cos();
        (learning_rate * (final_rate + (1.0 - final_rate) * cosine)) as f32
    }
}

impl<T: Teacher> Learner for Neural<'_, T> {
    fn round_games(&self) -> u64 {
        self.descent.round_games.into()
    }

    fn round(&mut self, games: Range<u64>, play: &SelfPlay<'_>) -> Result<Losses> {
        let brain = self.brain();
        let play_one = |offset: usize| {
            let (scratch, search) = &mut *self.memory.get_or_default().borrow_mut();
            self.teacher.examples(games.start + offset as u64, play, &mut Guide::new(&brain, scratch), search)
        };
        let count = (games.end - games.start) as usize;
        let played: Vec<Vec<Example>> =
            (0..count).into_par_iter().with_max_len(1).map(play_one).collect::<Result<_>>()?;
        let fresh: usize = played.iter().map(Vec::len).sum();
        played.into_iter().flatten().for_each(|example| self.replay.push(example));

        let steps = (fresh as f64 * self.descent.replays / f64::from(self.descent.batch)).ceil() as u64;
        let rate = self.rate(play.progress(games.start));
        let mut stream = play.seed.named("replay").nth(games.start).stream();
        let mut losses = Losses::default();
        (0..steps).for_each(|_| losses += self.step(rate, &mut stream));

        let sound = losses.policy + losses.value <= DIVERGED_LOSS * losses.examples as f64;
        if !sound || !self.network.weights().iter().all(|weight| weight.is_finite()) {
            return Err(Error::failed(format!(
                "training diverged by game {}; its last good checkpoint is kept. Lower learning_rate (now {}) and run it into a new folder",
                games.end, self.descent.learning_rate
            )));
        }
        Ok(losses)
    }

    fn brain(&self) -> Brain {
        Brain::Network(self.network.clone())
    }

    fn store(&self, archive: &mut Archive) {
        self.network.store(archive);
        self.adam.store(archive);
        self.replay.store(archive);
    }

    fn restore(&mut self, archive: &Archive) -> Result<()> {
        let architecture = self.network.architecture();
        self.network = Network::restore(architecture, self.rules.cards, archive)?;
        self.adam = Adam::restore(self.network.weights().len(), archive)?;
        let smallest = if matches!(architecture, Architecture::Dense(_)) { self.rules.cards } else { 1 };
        self.replay.restore(archive, |example| {
            let on_board = |card: &Card| *card <= example.cards && self.rules.has(*card);
            (smallest..=self.rules.cards).contains(&example.cards)
                && !example.asked.is_empty()
                && example.moves.iter().all(on_board)
                && example.asked.iter().all(|card| on_board(card) && !example.moves.contains(card))
        })
    }
}
