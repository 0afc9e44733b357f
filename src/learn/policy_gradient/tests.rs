use super::learner::standardise;
use super::loss::PolicyGradientLoss;
use super::rollout::{Advantage, PolicyActor, Sampled};
use crate::game::Seat;
use crate::learn::actor::Actor;
use crate::learn::diagnostics::{Diagnostic, Diagnostics};
use crate::learn::gradient_tests::assert_matches_finite_differences;
use crate::learn::model::Outputs;
use crate::learn::model::tests::position;
use crate::learn::objective::Objective;
use crate::learn::tests::{trainer, training};
use crate::learn::trajectory::{Example, Trajectory};

fn assert_close(found: &[f32], expected: &[f32]) {
    assert_eq!(found.len(), expected.len());
    let is_close = |(found, expected): (&f32, &f32)| (found - expected).abs() < 1e-5;
    assert!(found.iter().zip(expected).all(is_close), "{found:?}");
}

/// A game of three turns after a start of one move, whose values were 0.6, 0.3 and 0.8.
fn examples(lambda: f32, own_seat: Option<Seat>) -> Vec<Example<Advantage>> {
    let note = |value| Sampled {
        legal: vec![1],
        taken: 0,
        log_prob: 0.0,
        value,
    };
    let trajectory = Trajectory {
        end: position(&[4, 2, 1, 13]),
        notes: [0.6, 0.3, 0.8].map(note).into(),
        own_seat,
    };
    PolicyActor {
        discount: 0.5,
        lambda,
    }
    .examples(&trajectory)
}

fn advantages(examples: &[Example<Advantage>]) -> Vec<f32> {
    examples
        .iter()
        .map(|example| example.target.advantage)
        .collect()
}

#[test]
fn advantages_match_hand_computed_cases() {
    // The outcome alone gives the returns 0.625, 0.25 and 1.
    assert_close(&advantages(&examples(1.0, None)), &[0.025, -0.05, 0.2]);
    // The one-step errors are 0, 0.05 and 0.2, and each advantage adds -discount x lambda times the next.
    assert_close(&advantages(&examples(0.0, None)), &[0.0, 0.05, 0.2]);
    assert_close(&advantages(&examples(0.8, None)), &[0.012, -0.03, 0.2]);
    // Over an opponent's move the sign turns twice: 0.5 + 0.25 x (0.96 - 0.5) = 0.615.
    assert_close(
        &advantages(&examples(0.8, Some(Seat::Second))),
        &[0.015, 0.2],
    );
    assert_close(&advantages(&examples(0.8, Some(Seat::First))), &[-0.05]);

    let mut two = examples(0.8, Some(Seat::Second));
    standardise(&mut two);
    assert!(
        advantages(&two)
            .iter()
            .zip([-1.0, 1.0])
            .all(|(a, b)| (a - b).abs() < 1e-4)
    );
}

/// For logits with the chances 1/4 and 3/4, of which the first was taken: the derivatives, and the diagnostics.
fn update(loss: PolicyGradientLoss, old_chance: f32, advantage: f32) -> ([f32; 3], Vec<f32>) {
    let target = Advantage {
        taken: 0,
        log_prob: old_chance.ln(),
        advantage,
        value: 1.0,
    };
    let (mut logits, mut value, mut diagnostics) = ([0.0, 3f32.ln()], 0.0, Diagnostics::default());
    loss.loss(
        &target,
        Outputs {
            logits: &mut logits,
            value: &mut value,
        },
        &mut diagnostics,
    );
    let means = diagnostics.iter().map(|(_, mean)| mean.value() as f32);
    ([logits[0], logits[1], value], means.collect())
}

const REINFORCE: PolicyGradientLoss = PolicyGradientLoss {
    clip: None,
    entropy: 0.0,
    value_weight: 0.5,
};
const PPO: PolicyGradientLoss = PolicyGradientLoss {
    clip: Some(0.2),
    ..REINFORCE
};
/// Of the chances 1/4 and 3/4.
const ENTROPY: f32 = 0.562_335;

#[test]
fn reinforce_matches_a_hand_computed_case() {
    let (derivatives, means) = update(REINFORCE, 0.25, 2.0);
    assert_close(&derivatives, &[-1.5, 1.5, -0.25]);
    assert_close(&means, &[2.0 * 4f32.ln(), 0.5 * 2f32.ln(), ENTROPY]);
    // The bonus alone pulls the chances together, by 1/4 x 3/4 x ln 3.
    let (derivatives, means) = update(
        PolicyGradientLoss {
            entropy: 1.0,
            ..REINFORCE
        },
        0.25,
        0.0,
    );
    assert_close(&derivatives[..2], &[-0.205_990, 0.205_990]);
    assert_close(&means[..1], &[-ENTROPY]);
}

#[test]
fn ppo_matches_hand_computed_cases_on_each_side_of_the_clip() {
    for (ratio, advantage, loss, derivative, clipped) in [
        (1.1, 2.0, -2.2, -1.65, 0.0),
        (2.0, 2.0, -2.4, 0.0, 1.0),
        (2.0, -2.0, 4.0, 3.0, 1.0),
        (0.5, 2.0, -1.0, -0.75, 1.0),
        (0.5, -2.0, 1.6, 0.0, 1.0),
    ] {
        let (derivatives, means) = update(PPO, 0.25 / ratio, advantage);
        assert_close(&derivatives, &[derivative, -derivative, -0.25]);
        assert_close(
            &means,
            &[
                loss,
                0.5 * 2f32.ln(),
                ENTROPY,
                ratio - 1.0 - ratio.ln(),
                clipped,
            ],
        );
    }
}

#[test]
fn gradients_match_finite_differences() {
    // Old chances far above and far below the new ones, so that some moves are clipped and some are not.
    let cases = [
        (&[12][..], 0.9, 0.7),
        (&[12, 3], 0.9, -0.4),
        (&[20, 5], 0.02, -0.1),
        (&[6], 0.01, 0.3),
    ];
    let examples = cases.map(|(moves, old_chance, advantage): (_, f32, _)| {
        let position = position(moves);
        let target = Advantage {
            taken: 1,
            log_prob: old_chance.ln(),
            advantage,
            value: 0.3,
        };
        Example::new(&position, position.legal(), target)
    });
    for loss in [REINFORCE, PPO] {
        assert_matches_finite_differences(
            &PolicyGradientLoss {
                entropy: 0.3,
                ..loss
            },
            &examples,
        );
    }
}

#[test]
fn the_first_step_of_ppo_sees_the_policy_that_played() {
    for network in ["dense", "graph"] {
        let keys = format!(
            r#"method = "ppo", network = "{network}", round_games = 10, epochs = 1, batch = 4096"#
        );
        let diagnostics = trainer(&training(&keys), 30).advance().unwrap();
        let (_, divergence) = diagnostics
            .iter()
            .find(|&(name, _)| name == Diagnostic::KlDivergence)
            .unwrap();
        assert!(divergence.value() < 1e-9, "{network}: {divergence:?}");
    }
}
