//! A value for each position met so far.

use super::archive::Archive;
use super::kind::Kind;
use super::parameters::{Parameters, Scratch};
use crate::game::{Card, Position};
use crate::support::Result;
use std::collections::HashMap;

/// A card's logit is its value times this, which sets how strongly values tilt a search's priors.
const SHARPNESS: f32 = 4.0;

/// Values for the player who just moved, by [`Position::key`]. An entry has the same size on any board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Table(HashMap<u64, f32>);

impl Table {
    const UNSEEN: f32 = 0.5;

    /// The value of each legal card for the player to move.
    pub fn values_of_legal_cards(&self, position: &mut Position) -> Vec<(Card, f32)> {
        position
            .legal()
            .into_iter()
            .map(|card| (card, self.value_after(position, card)))
            .collect()
    }

    fn value_after(&self, position: &mut Position, card: Card) -> f32 {
        position.peek(card, |next| {
            self.0.get(&next.key()).copied().unwrap_or(Self::UNSEEN)
        })
    }

    /// A position's value, to change. A table with `capacity` entries takes no new positions.
    pub fn entry(&mut self, position: &Position, capacity: usize) -> Option<&mut f32> {
        if self.0.len() < capacity {
            Some(self.0.entry(position.key()).or_insert(Self::UNSEEN))
        } else {
            self.0.get_mut(&position.key())
        }
    }

    #[cfg(test)]
    pub fn entries(&self) -> usize {
        self.0.len()
    }

    pub fn restore(archive: &Archive) -> Result<Self> {
        let keys: Vec<u64> = archive.get_list("keys")?;
        let values: Vec<f32> = archive.get("values", &[keys.len()])?;
        Ok(Self(keys.into_iter().zip(values).collect()))
    }
}

impl Parameters for Table {
    fn kind(&self) -> Kind {
        Kind::Table
    }

    fn store(&self, archive: &mut Archive) {
        let mut entries: Vec<(u64, f32)> =
            self.0.iter().map(|(&key, &value)| (key, value)).collect();
        entries.sort_unstable_by_key(|&(key, _)| key);
        archive.put_list("keys", entries.iter().map(|&(key, _)| key));
        archive.put_list("values", entries.iter().map(|&(_, value)| value));
    }

    fn predict(&self, position: &Position, scratch: &mut Scratch) -> Option<f32> {
        let mut position = position.clone();
        let logit =
            |&card: &Card| SHARPNESS * self.value_after(&mut position, card).clamp(0.0, 1.0);
        scratch.logits.extend(scratch.cards.iter().map(logit));
        Some(scratch.logits.iter().copied().fold(0.0, f32::max) / SHARPNESS)
    }

    fn values_cards(&self) -> bool {
        true
    }

    fn card_value(&self, logit: f32, _: f32) -> f32 {
        logit / SHARPNESS
    }
}
