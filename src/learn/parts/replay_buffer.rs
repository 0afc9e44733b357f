//! The replay buffer: the most recent examples.

use super::example::{Example, Target};
use super::run::Run;
use super::state::Stored;
use crate::game::Card;
use crate::learn::model::Archive;
use crate::support::{Result, Stream};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct ReplaySettings {
    /// Positions in each step.
    #[schemars(range(min = 1, max = 4096))]
    pub batch: u32,
    /// Positions that the replay buffer holds.
    #[schemars(range(min = 1))]
    pub buffer: u32,
    /// The replay ratio: how often each position is replayed, on average.
    #[schemars(range(min = 0.01, max = 1000))]
    pub replays: f64,
    /// Games between two updates of the network that plays.
    #[schemars(range(min = 1, max = 2000))]
    pub round_games: u32,
}

impl Default for ReplaySettings {
    fn default() -> Self {
        Self {
            batch: 256,
            buffer: 100_000,
            replays: 4.0,
            round_games: 100,
        }
    }
}

impl ReplaySettings {
    /// The gradient steps that so many new examples earn.
    pub fn steps(&self, fresh: usize) -> u64 {
        (fresh as f64 * self.replays / f64::from(self.batch)).ceil() as u64
    }
}

pub struct ReplayBuffer {
    examples: VecDeque<Example>,
    capacity: usize,
    /// The sizes of board that its examples may have.
    sizes: RangeInclusive<Card>,
}

impl ReplayBuffer {
    pub fn new(capacity: u32, run: &Run<'_>) -> Self {
        let curriculum = &run.self_play.curriculum;
        let has_grown = curriculum.first_size < 1.0;
        let smallest = if has_grown { 1 } else { curriculum.sizes.low };
        Self {
            examples: VecDeque::new(),
            capacity: capacity as usize,
            sizes: smallest..=curriculum.sizes.high,
        }
    }

    /// Draws uniformly, with replacement, from a buffer that is not empty.
    pub fn sample(&self, count: u32, stream: &mut Stream) -> Vec<&Example> {
        let draw = |_| &self.examples[stream.below(self.examples.len())];
        (0..count).map(draw).collect()
    }

    fn fits(&self, example: &Example) -> bool {
        let on_board = |card| (1..=example.cards).contains(card) && !example.without.contains(card);
        let is_free = |card| on_board(card) && !example.moves.contains(card);
        self.sizes.contains(&example.cards)
            && !example.asked.is_empty()
            && example.moves.iter().all(on_board)
            && example.asked.iter().all(is_free)
    }
}

impl Extend<Example> for ReplayBuffer {
    fn extend<I: IntoIterator<Item = Example>>(&mut self, examples: I) {
        for example in examples {
            if self.examples.len() == self.capacity {
                self.examples.pop_front();
            }
            self.examples.push_back(example);
        }
    }
}

/// DQN's examples are moves: they have one card each, and no targets.
impl Stored for ReplayBuffer {
    fn store(&self, archive: &mut Archive) {
        let (mut sizes, mut cards, mut targets) = (Vec::new(), Vec::<Card>::new(), Vec::new());
        for example in &self.examples {
            sizes.push(example.cards);
            for list in [&example.without, &example.moves, &example.asked] {
                sizes.push(list.len() as u32);
                cards.extend(list);
            }
            if !example.target.per_card.is_empty() {
                targets.extend(&example.target.per_card);
                targets.push(example.target.value);
            }
        }
        archive.put_list("replay.sizes", sizes);
        archive.put_list("replay.cards", cards);
        archive.put_list::<f32>("replay.targets", targets);
    }

    fn restore(&mut self, archive: &Archive) -> Result<()> {
        let sizes: Vec<u32> = archive.get_list("replay.sizes")?;
        let cards: Vec<Card> = archive.get_list("replay.cards")?;
        let targets: Vec<f32> = archive.get_list("replay.targets")?;
        let (holds_moves, mut cards, mut targets) = (targets.is_empty(), &cards[..], &targets[..]);
        let mut target = |asked: usize| {
            if holds_moves {
                return (asked == 1).then(Target::default);
            }
            let per_card = targets.split_off(..asked)?.into();
            let value = *targets.split_off_first()?;
            Some(Target { per_card, value })
        };
        let mut next = |[board, without, moves, asked]: [u32; 4]| {
            Some(Example {
                cards: board,
                without: cards.split_off(..without as usize)?.into(),
                moves: cards.split_off(..moves as usize)?.into(),
                asked: cards.split_off(..asked as usize)?.into(),
                target: target(asked as usize)?,
            })
        };
        self.examples.clear();
        for &size in sizes.as_chunks().0 {
            let Some(example) = next(size).filter(|example| self.fits(example)) else {
                return Err(archive.damaged("its replay buffer does not fit the training"));
            };
            self.extend([example]);
        }
        Ok(())
    }
}
