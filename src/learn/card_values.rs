//! Learning the value of each asked card.

use super::diagnostics::{Diagnostic, Diagnostics};
use super::model::Outputs;
use super::objective::{Objective, binary_cross_entropy};
use super::replay::StoredTarget;

/// For each asked card, its value to the player who takes it.
pub struct CardValues(pub Vec<f32>);

impl StoredTarget for CardValues {
    fn write(&self, numbers: &mut Vec<f32>) {
        numbers.extend(&self.0);
        // The checkpoint format has a place for the position's own value, which this method does not use.
        numbers.push(-1.0);
    }

    fn read(numbers: &mut &[f32], asked: usize) -> Option<Self> {
        Some(Self(numbers.split_off(..=asked)?[..asked].into()))
    }
}

/// The mean binary cross-entropy of the asked cards.
pub struct CardValueLoss;

impl Objective for CardValueLoss {
    type Target = CardValues;

    fn loss(
        &self,
        CardValues(targets): &CardValues,
        outputs: Outputs<'_>,
        diagnostics: &mut Diagnostics,
    ) {
        let share = 1.0 / targets.len() as f32;
        let losses = outputs
            .logits
            .iter_mut()
            .zip(targets)
            .map(|(logit, &target)| binary_cross_entropy(logit, target, share));
        diagnostics.record(Diagnostic::ValueLoss, losses.sum());
        *outputs.value = 0.0;
    }
}
