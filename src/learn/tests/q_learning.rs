use super::setup::{trainer, training};
use crate::game::Position;
use crate::learn::dqn::{self, Dqn, TargetNetwork};
use crate::learn::graph_q::{self, GraphQ};
use crate::learn::model::{Architecture, ModelEvaluator, Scratch};
use crate::learn::parts::{Example, Optimiser, Target};

#[test]
fn dqn_targets_match_a_hand_computed_case_and_wait_for_their_renewal() {
    let training = training(r#"method = "alphazero""#);
    let (mut run, mut settings) = (trainer(&training, 6).run, Dqn::default());
    (settings.target_steps, settings.discount) = (2, 0.8);
    let architecture = Architecture::Dense(settings.shape);
    let mut optimiser = Optimiser::new(&settings.optimiser, architecture, &run);
    // With only the cards' biases left, 1 is worth a half and 3 three quarters. The illegal 5 must not count.
    let weights = optimiser.network.weights_mut();
    weights.fill(0.0);
    let biases = weights.last_chunk_mut::<7>().unwrap();
    (biases[3], biases[5]) = (3f32.ln(), 9.0);
    let (network, board) = (
        optimiser.network.clone(),
        run.self_play.curriculum.largest.clone(),
    );
    let mut frozen = TargetNetwork { network, steps: 0 };
    let taken = |moves: &[u32], card| {
        let position = Position::after(&board, moves).unwrap();
        Example::new(&position, vec![card], Target::default())
    };
    let (six, last) = (taken(&[2], 6), taken(&[2, 1], 5));
    let value = |frozen: &TargetNetwork, taken| {
        let mut scratch = Scratch::default();
        let mut frozen = ModelEvaluator::new(&frozen.network, &mut scratch);
        dqn::target(&settings, taken, &board, &mut frozen)
    };
    // 0.5 - 0.8 x (0.75 - 0.5), and 1 for a card that ends the game.
    assert!((value(&frozen, &six) - 0.3).abs() < 1e-6);
    assert_eq!(value(&frozen, &last), 1.0);

    let (three, before) = (taken(&[6], 3), value(&frozen, &six));
    let mut round = run.next_round(1, &mut optimiser, &mut []).unwrap().unwrap();
    let has_moved = [(); 3].map(|()| {
        dqn::update(
            &settings,
            &mut optimiser,
            &mut frozen,
            &mut round,
            &[&three],
        )
        .unwrap();
        value(&frozen, &six) != before
    });
    assert_eq!(has_moved, [false, false, true]);
}

#[test]
fn a_graph_networks_target_matches_a_hand_computed_case() {
    // The best reply has odds of 3, which a boldness of 2 makes 9. Its value 0.9 leaves 0.5 - 0.5 x 0.4.
    let mut settings = GraphQ::default();
    (settings.discount, settings.boldness) = (0.5, 2.0);
    assert!((graph_q::target(&settings, &[-4.0, 3f32.ln()]) - 0.3).abs() < 1e-6);
    assert_eq!(graph_q::target(&settings, &[]), 1.0);
}
