//! A rule of thumb as a model, and its weights in a file.
//!
//! Each weight is the tensor `weights.FEATURE`, and one that is absent is 0. So a new feature leaves every file readable.

use super::archive::Archive;
use super::kind::Kind;
use super::parameters::{Parameters, Scratch};
use crate::game::{Card, Position};
use crate::heuristic::{Feature, Weights};
use crate::support::text::quoted;
use crate::support::{Result, Stream, refuse};

const PREFIX: &str = "weights.";

impl Parameters for Weights {
    fn kind(&self) -> Kind {
        Kind::RuleOfThumb
    }

    fn store(&self, archive: &mut Archive) {
        for &feature in Feature::ALL {
            archive.put_list(&format!("{PREFIX}{}", feature.key()), [self.get(feature)]);
        }
    }

    fn predict(&self, position: &Position, scratch: &mut Scratch) -> Option<f32> {
        let logit = |&card: &Card| self.score(position, card).clamp(-1e30, 1e30) as f32;
        scratch.logits.extend(scratch.cards.iter().map(logit));
        None
    }

    fn values_cards(&self) -> bool {
        false
    }

    fn card_value(&self, _: f32, _: f32) -> f32 {
        0.5
    }

    /// Compares scores in full precision, just as the `score` agent does.
    fn best_card(&self, position: &Position, _: &mut Scratch, stream: &mut Stream) -> Option<Card> {
        self.choose(position, stream)
    }
}

pub fn restore(archive: &Archive) -> Result<Weights> {
    let mut weights = Vec::new();
    for tensor in archive.names() {
        let Some(name) = tensor.strip_prefix(PREFIX) else {
            continue;
        };
        let Some(&feature) = Feature::ALL.iter().find(|feature| feature.key() == name) else {
            refuse!(
                "this rule weighs the unknown feature {}; install a newer juniper",
                quoted(name)
            );
        };
        weights.push((feature, archive.get(tensor, &[1])?[0]));
    }
    Ok(Weights::new(weights))
}
