//! The replay buffer: the most recent examples.

use super::model::Archive;
use super::trajectory::Example;
use crate::game::Card;
use crate::support::{Result, Stream};
use std::collections::VecDeque;

/// A target that a checkpoint can hold.
pub trait StoredTarget: Sized {
    fn write(&self, numbers: &mut Vec<f32>);

    /// Takes the target of an example with so many asked cards off the front of `numbers`.
    fn read(numbers: &mut &[f32], asked: usize) -> Option<Self>;
}

pub struct Replay<T> {
    examples: VecDeque<Example<T>>,
    capacity: usize,
}

impl<T: StoredTarget> Replay<T> {
    pub fn new(capacity: usize) -> Self {
        Self {
            examples: VecDeque::new(),
            capacity,
        }
    }

    pub fn push(&mut self, example: Example<T>) {
        if self.examples.len() == self.capacity {
            self.examples.pop_front();
        }
        self.examples.push_back(example);
    }

    /// Draws with replacement from a buffer that is not empty.
    pub fn sample(&self, count: usize, stream: &mut Stream) -> Vec<&Example<T>> {
        (0..count)
            .map(|_| &self.examples[stream.below(self.examples.len())])
            .collect()
    }

    pub fn store(&self, archive: &mut Archive) {
        let (mut sizes, mut cards, mut targets) = (Vec::new(), Vec::<Card>::new(), Vec::new());
        for example in &self.examples {
            sizes.push(example.cards);
            for list in [&example.without, &example.moves, &example.asked] {
                sizes.push(list.len() as u32);
                cards.extend(list);
            }
            example.target.write(&mut targets);
        }
        archive.put("replay.sizes", &[sizes.len()], sizes);
        archive.put("replay.cards", &[cards.len()], cards);
        archive.put("replay.targets", &[targets.len()], targets);
    }

    /// Reads the examples back. Each must pass `fits`.
    pub fn restore(&mut self, archive: &Archive, fits: impl Fn(&Example<T>) -> bool) -> Result<()> {
        let sizes: Vec<u32> = archive.get_list("replay.sizes")?;
        let cards: Vec<Card> = archive.get_list("replay.cards")?;
        let targets: Vec<f32> = archive.get_list("replay.targets")?;
        let (mut cards, mut targets) = (cards.as_slice(), targets.as_slice());
        let mut next = |[board, without, moves, asked]: [u32; 4]| {
            Some(Example {
                cards: board,
                without: cards.split_off(..without as usize)?.into(),
                moves: cards.split_off(..moves as usize)?.into(),
                asked: cards.split_off(..asked as usize)?.into(),
                target: T::read(&mut targets, asked as usize)?,
            })
        };
        self.examples.clear();
        let (sizes, _) = sizes.as_chunks();
        for &size in sizes {
            let Some(example) = next(size).filter(&fits) else {
                return Err(archive.damaged("its replay buffer does not fit the training"));
            };
            self.push(example);
        }
        Ok(())
    }
}
