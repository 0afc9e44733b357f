//! The loss of one move, and its derivatives.

use super::rollout::Advantage;
use crate::learn::diagnostics::{Diagnostic, Diagnostics};
use crate::learn::model::Outputs;
use crate::learn::objective::{Objective, binary_cross_entropy, log_softmax, negligible_as_zero};

/// The ratio of chances is kept within `e` to this power, so that one move cannot overflow a batch.
const LARGEST_LOG_RATIO: f32 = 20.0;

#[derive(Clone, Copy)]
pub struct PolicyGradientLoss {
    /// With it the surrogate is PPO's, and without it REINFORCE's.
    pub clip: Option<f32>,
    pub entropy: f32,
    pub value_weight: f32,
}

struct Surrogate {
    value: f32,
    /// With respect to the logarithm of the card's chance.
    derivative: f32,
}

impl PolicyGradientLoss {
    fn surrogate(
        &self,
        target: &Advantage,
        log_prob: f32,
        diagnostics: &mut Diagnostics,
    ) -> Surrogate {
        let advantage = target.advantage;
        let Some(clip) = self.clip else {
            return Surrogate {
                value: advantage * log_prob,
                derivative: advantage,
            };
        };
        let log_ratio = (log_prob - target.log_prob).clamp(-LARGEST_LOG_RATIO, LARGEST_LOG_RATIO);
        let ratio = log_ratio.exp();
        // The mean of this is KL(old, new), and no term is negative.
        diagnostics.record(Diagnostic::KlDivergence, log_ratio.exp_m1() - log_ratio);
        diagnostics.record(
            Diagnostic::ClippedShare,
            f32::from((ratio - 1.0).abs() > clip),
        );
        let (free, clipped) = (
            ratio * advantage,
            ratio.clamp(1.0 - clip, 1.0 + clip) * advantage,
        );
        if clipped < free {
            Surrogate {
                value: clipped,
                derivative: 0.0,
            }
        } else {
            Surrogate {
                value: free,
                derivative: free,
            }
        }
    }
}

impl Objective for PolicyGradientLoss {
    type Target = Advantage;

    const IS_ON_POLICY: bool = true;

    fn loss(&self, target: &Advantage, outputs: Outputs<'_>, diagnostics: &mut Diagnostics) {
        let entropy = log_softmax(outputs.logits);
        let surrogate = self.surrogate(target, outputs.logits[target.taken], diagnostics);
        for (index, output) in outputs.logits.iter_mut().enumerate() {
            let (log_prob, chance) = (*output, output.exp());
            let d_log_taken = f32::from(index == target.taken) - chance;
            let d_entropy = -chance * (log_prob + entropy);
            *output =
                negligible_as_zero(-surrogate.derivative * d_log_taken - self.entropy * d_entropy);
        }
        diagnostics.record(Diagnostic::PolicyEntropy, entropy);
        diagnostics.record(
            Diagnostic::PolicyLoss,
            -surrogate.value - self.entropy * entropy,
        );
        let value_loss = binary_cross_entropy(outputs.value, target.value, self.value_weight);
        diagnostics.record(Diagnostic::ValueLoss, value_loss);
    }
}
