use super::common::Common;
use super::dense::{QDense, Taken, TargetNetwork};
use crate::game::Position;
use crate::learn::model::Architecture;
use crate::learn::optimiser::Optimiser;
use crate::learn::replay_learner::Update;
use crate::learn::tests::{trainer, training};
use crate::learn::trajectory::Example;
use crate::support::Stream;

#[test]
fn dqn_targets_match_a_hand_computed_case_and_wait_for_their_renewal() {
    let training = training(r#"method = "alphazero""#);
    let play = trainer(&training, 6).play;
    let settings = QDense {
        target_steps: 2,
        ..QDense::default()
    };
    let architecture = Architecture::Dense(settings.shape);
    let mut optimiser = Optimiser::new(&settings.optimiser, architecture, None, &play);
    // With only the cards' biases left, 1 is worth a half and 3 three quarters. The illegal 5 must not count.
    let weights = optimiser.network.weights_mut();
    weights.fill(0.0);
    let biases = weights.last_chunk_mut::<7>().unwrap();
    (biases[3], biases[5]) = (3f32.ln(), 9.0);
    let common = Common {
        discount: 0.8,
        ..Common::default()
    };
    let mut target = TargetNetwork::new(&common, &settings, &optimiser.network);
    let board = optimiser.board.clone();
    let taken = |moves: &[u32], card| {
        Example::new(&Position::after(&board, moves).unwrap(), vec![card], Taken)
    };
    let (six, last) = (taken(&[2], 6), taken(&[2, 1], 5));
    let value = |target: &TargetNetwork<'_>, example| target.valued(example, &board).target.0[0];
    // 0.5 - 0.8 x (0.75 - 0.5), and 1 for a card that ends the game.
    assert!((value(&target, &six) - 0.3).abs() < 1e-6);
    assert_eq!(value(&target, &last), 1.0);

    let (three, before) = (taken(&[6], 3), value(&target, &six));
    let has_moved = [(); 3].map(|()| {
        target.apply(&mut optimiser, &[&three], 0.0, &mut Stream::new(0));
        value(&target, &six) != before
    });
    assert_eq!(has_moved, [false, false, true]);
}
