use super::adam::Adam;
use super::alphazero::{PolicyAndValue, PolicyAndValueLoss};
use super::card_values::{CardValueLoss, CardValues};
use super::diagnostics::Diagnostics;
use super::model::tests::{networks, opinion, position};
use super::model::{Network, Outputs, Parameters, Scratch};
use super::objective::{Gradient, Objective};
use super::trajectory::Example;
use crate::game::{Board, Position, Rules};
use crate::support::Stream;

/// The target is made from rising shares for the legal cards.
fn example<T>(position: &Position, target: impl Fn(Vec<f32>) -> T) -> Example<T> {
    let asked = position.legal();
    let total = (asked.len() * (asked.len() + 1) / 2) as f32;
    let shares = (1..=asked.len()).map(|rank| rank as f32 / total).collect();
    Example::new(position, asked, target(shares))
}

fn policy_example(position: &Position) -> Example<PolicyAndValue> {
    example(position, |policy| PolicyAndValue { policy, value: 0.2 })
}

fn gradient<O: Objective>(
    objective: &O,
    network: &Network,
    examples: &[Example<O::Target>],
) -> Gradient {
    let examples: Vec<_> = examples.iter().collect();
    Gradient::of(
        objective,
        network,
        position(&[]).board(),
        &examples,
        &mut Scratch::default(),
    )
}

/// The mean loss by the route that play takes, which for a dense network is other code than training's.
fn played_loss<O: Objective>(
    objective: &O,
    network: &Network,
    examples: &[Example<O::Target>],
) -> f64 {
    let mut diagnostics = Diagnostics::default();
    for example in examples {
        let (mut logits, value) = opinion(network, &position(&example.moves));
        let odds = value.map(|value| value / (1.0 - value)).unwrap();
        objective.loss(
            &example.target,
            Outputs {
                logits: &mut logits,
                value: &mut odds.ln(),
            },
            &mut diagnostics,
        );
    }
    diagnostics.loss()
}

pub fn assert_matches_finite_differences<O: Objective>(
    objective: &O,
    examples: &[Example<O::Target>],
) {
    const STEP: f32 = 1e-3;
    for mut network in networks() {
        let found = gradient(objective, &network, examples);
        assert!(
            (found.diagnostics.loss() - played_loss(objective, &network, examples)).abs() < 1e-4
        );
        let (mut error, mut size) = (0.0, 0.0);
        for (index, &derivative) in found.weights.iter().enumerate() {
            let weight = network.weights()[index];
            let [above, below, _] = [STEP, -STEP, 0.0].map(|step| {
                network.weights_mut()[index] = weight + step;
                played_loss(objective, &network, examples) * examples.len() as f64
            });
            error += ((above - below) / f64::from(2.0 * STEP) - f64::from(derivative)).powi(2);
            size += f64::from(derivative).powi(2);
        }
        let relative = (error / size).sqrt();
        assert!(relative < 0.03, "{:?}: {relative}", network.architecture());
    }
}

#[test]
fn gradients_match_finite_differences() {
    assert_matches_finite_differences(
        &PolicyAndValueLoss,
        &[&[][..], &[12, 3]].map(|moves| policy_example(&position(moves))),
    );
    assert_matches_finite_differences(
        &CardValueLoss,
        &[example(&position(&[20, 5, 10]), CardValues)],
    );
}

#[test]
fn the_loss_matches_a_hand_computed_case() {
    // Logits 0 and ln 3 are shares of 1/4 and 3/4, with an entropy of 0.562; a value logit of 0 is one half.
    let target = PolicyAndValue {
        policy: vec![1.0, 0.0],
        value: 1.0,
    };
    let (mut logits, mut value, mut diagnostics) = ([0.0, 3f32.ln()], 0.0, Diagnostics::default());
    PolicyAndValueLoss.loss(
        &target,
        Outputs {
            logits: &mut logits,
            value: &mut value,
        },
        &mut diagnostics,
    );
    let losses = diagnostics.iter().map(|(_, mean)| mean.value() as f32);
    let found: Vec<f32> = losses.chain(logits).chain([value]).collect();
    let expected = [4f32.ln(), 2f32.ln(), 0.562_335, -0.75, 0.75, -0.5];
    assert!(
        found
            .iter()
            .zip(expected)
            .all(|(found, expected)| (found - expected).abs() < 1e-6),
        "{found:?}"
    );
}

#[test]
fn adam_matches_a_hand_computed_case() {
    // Gradients 1 then -1: the first step is the full rate, and the second has mean -0.01 / 0.19 and square 1.
    let (mut adam, mut weight) = (Adam::new(1), [0.0]);
    adam.step(&mut weight, &[1.0], 0.1, 0.0);
    assert!((weight[0] + 0.1).abs() < 1e-5);
    adam.step(&mut weight, &[-1.0], 0.1, 2.0);
    // A decay of 2 at this rate takes a fifth off the weight first.
    assert!((weight[0] + 0.08 - 0.1 / 19.0).abs() < 1e-5);
}

#[test]
fn an_illegal_logit_changes_neither_loss_nor_gradient_nor_play() {
    let position = position(&[12, 3]);
    let plain = networks().remove(1);
    let mut loud = plain.clone();
    // The last weights are the cards' output biases, and 23 cannot follow 3.
    let index = loud.weights().len() - 2;
    loud.weights_mut()[index] = 1e38;
    let [plain, loud] = [plain, loud].map(|network| {
        let found = gradient(&PolicyAndValueLoss, &network, &[policy_example(&position)]);
        let card = network.best_card(&position, &mut Scratch::default(), &mut Stream::new(0));
        (found.weights, found.diagnostics, card)
    });
    assert_eq!(plain, loud);
}

#[test]
fn a_larger_board_gives_an_example_the_links_of_its_own() {
    let mut rules = Rules::new(15);
    rules.without = vec![4, 9];
    let small = Position::after(&Board::new(&rules).unwrap(), &[12]).unwrap();
    let (network, example) = (networks().remove(3), policy_example(&small));
    let own = Gradient::of(
        &PolicyAndValueLoss,
        &network,
        small.board(),
        &[&example],
        &mut Scratch::default(),
    );
    assert_eq!(
        own.weights,
        gradient(&PolicyAndValueLoss, &network, &[example]).weights
    );
}
