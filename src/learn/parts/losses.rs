//! Losses. There is no automatic differentiation: each returns its value, and replaces its logits by its derivatives.

use crate::search::{sigmoid, softmax};

/// `-sum(target ln softmax(logit))`. The logits are replaced by its derivatives.
pub fn cross_entropy(logits: &mut [f32], targets: &[f32]) -> f32 {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    let shortfall: f32 = logits
        .iter()
        .zip(targets)
        .map(|(logit, target)| target * (highest - logit))
        .sum();
    softmax(logits);
    let loss = shortfall - logits.iter().copied().fold(0.0, f32::max).ln();
    for (share, target) in logits.iter_mut().zip(targets) {
        *share = negligible_as_zero(*share - target);
    }
    loss
}

/// Turns logits into the logarithms of their softmax, in place, and returns its entropy in nats.
pub fn log_softmax(logits: &mut [f32]) -> f32 {
    let (log_total, entropy) = log_total_and_entropy(logits);
    logits.iter_mut().for_each(|logit| *logit -= log_total);
    entropy
}

/// The entropy of `softmax(logit)`, in nats.
pub fn entropy(logits: &[f32]) -> f32 {
    log_total_and_entropy(logits).1
}

fn log_total_and_entropy(logits: &[f32]) -> (f32, f32) {
    let highest = logits.iter().copied().fold(f32::MIN, f32::max);
    let (mut total, mut shortfall) = (0.0, 0.0);
    for logit in logits {
        let weight = (logit - highest).exp();
        total += weight;
        shortfall += weight * (highest - logit);
    }
    (highest + total.ln(), total.ln() + shortfall / total)
}

/// The binary cross-entropy of `sigmoid(logit)`, times `weight`. The logit is replaced by its derivative.
pub fn binary_cross_entropy(logit: &mut f32, target: f32, weight: f32) -> f32 {
    let loss = logit.max(0.0) - *logit * target + (-logit.abs()).exp().ln_1p();
    *logit = weight * negligible_as_zero(sigmoid(*logit) - target);
    weight * loss
}

/// The mean of that over several logits.
pub fn mean_binary_cross_entropy(logits: &mut [f32], targets: &[f32]) -> f32 {
    let share = 1.0 / targets.len() as f32;
    let loss = |(logit, &target)| binary_cross_entropy(logit, target, share);
    logits.iter_mut().zip(targets).map(loss).sum()
}

/// Keeps subnormal numbers, which are slow, out of the backward pass.
pub fn negligible_as_zero(derivative: f32) -> f32 {
    if derivative.abs() < 1e-10 {
        0.0
    } else {
        derivative
    }
}
