use super::actor::Collector;
use super::method::Method;
use super::model::{Archive, Assistance, Network, Table};
use super::*;
use crate::game::{Board, Position, Rules};
use crate::support::settings::{parse_value, read, schema_of};
use crate::support::{Seed, Stream};

pub fn training(keys: &str) -> Training {
    read(
        &schema_of::<Training>(),
        &parse_value(&format!("{{{keys}}}")),
        "",
    )
    .unwrap()
}

pub fn trainer(training: &Training, cards: u32) -> Trainer<'_> {
    Trainer::new(
        training,
        &Rules::new(cards),
        Seed::new(1),
        TrainerInputs {
            labels: training.needs_labels().then_some(&labels),
            ..TrainerInputs::default()
        },
    )
    .unwrap()
}

/// Plain minimax on a small board. On others, only the cards that end the game.
fn labels(position: &Position) -> crate::support::Result<Vec<u32>> {
    let (mut position, is_small) = (position.clone(), position.board().cards() <= 12);
    let mut cards = position.legal();
    cards.retain(|&card| {
        position.peek(card, |next| {
            if is_small {
                !mover_wins(next)
            } else {
                next.is_over()
            }
        })
    });
    Ok(cards)
}

fn advance(trainer: &mut Trainer<'_>, rounds: u32) {
    for _ in 0..rounds {
        trainer.advance().unwrap();
    }
}

fn mover_wins(position: &mut Position) -> bool {
    position
        .legal()
        .into_iter()
        .any(|card| !position.peek(card, mover_wins))
}

#[test]
fn four_rounds_equal_two_a_stop_and_two_more() {
    for keys in [
        r#"method = "alphazero", games = 40, round_games = 10, buffer = 50, batch = 16, width = 16, sims = 8"#,
        r#"method = "alphazero", network = "graph", selection = "gumbel", games = 20, round_games = 5, buffer = 30, batch = 8, sims = 4, rounds = 3"#,
        r#"method = "q-learning", network = "graph", games = 20, round_games = 5, buffer = 30, batch = 8, rounds = 3, rules = { cards = "10..30" }, left_out = 0.5, first_size = 0.5"#,
        r#"method = "q-learning", games = 40"#,
        r#"method = "q-learning", games = 40, pool = 3, pool_share = 1"#,
        r#"method = "q-learning", network = "dense", games = 160, round_games = 40, buffer = 50, batch = 16, target_steps = 7"#,
        r#"method = "reinforce", games = 40, round_games = 10, pool = 2, pool_share = 0.5"#,
        r#"method = "reinforce", network = "graph", games = 20, round_games = 5, rounds = 3"#,
        r#"method = "ppo", games = 40, round_games = 10, batch = 16"#,
        r#"method = "ppo", network = "graph", triangles = true, games = 20, round_games = 5, rounds = 3, pool = 2"#,
        r#"method = "supervised", games = 40, round_games = 10, buffer = 50"#,
        r#"method = "supervised", network = "graph", games = 20, round_games = 5, batch = 8, rounds = 3"#,
        r#"method = "rule-of-thumb", games = 80, population = 5, trials = 4"#,
    ] {
        let training = training(keys);
        let [mut straight, mut stopped, mut resumed] = [(); 3].map(|()| trainer(&training, 30));
        advance(&mut straight, 4);
        advance(&mut stopped, 2);
        assert_eq!(
            resumed
                .resume::<String>(&stopped.checkpoint(&"note"))
                .unwrap(),
            "note"
        );
        advance(&mut resumed, 2);
        assert_eq!(resumed.games(), training.games);
        assert!(
            resumed.checkpoint(&()) == straight.checkpoint(&()),
            "{keys}"
        );
        let mut later = resumed.model();
        later.origin = stopped.model().origin;
        assert!(later.to_bytes() != stopped.model().to_bytes(), "{keys}");
    }
}

#[test]
fn training_targets_are_right_in_both_seats() {
    let training = training(r#"method = "alphazero", sims = 100000, discount = 1"#);
    let Method::AlphaZero(settings) = &training.method else {
        panic!()
    };
    let (trainer, board) = (trainer(&training, 10), Board::new(&Rules::new(10)).unwrap());
    let (model, mut seen) = (trainer.model(), std::collections::HashSet::new());
    let network: &Network = model.parameters_as().unwrap();
    for example in Collector::new(settings)
        .collect(network, 0..40, &trainer.play)
        .unwrap()
    {
        let mut position = Position::after(&board, &example.moves).unwrap();
        let wins = mover_wins(&mut position);
        assert_eq!(example.target.value, f32::from(wins));
        for (&card, &share) in example.asked.iter().zip(&example.target.policy) {
            assert!(!wins || share == 0.0 || !position.peek(card, mover_wins));
        }
        seen.insert((example.moves.len() % 2, wins));
    }
    assert_eq!(seen.len(), 4);
}

#[test]
fn boards_grow_and_lose_cards_as_asked() {
    let training = training(
        r#"method = "q-learning", network = "graph", games = 1000, first_size = 0.25, left_out = 0.4"#,
    );
    let trainer = trainer(&training, 200);
    let rules: Vec<Rules> = (0..1000)
        .map(|game| {
            trainer
                .play
                .start(game)
                .unwrap()
                .position
                .board()
                .rules()
                .clone()
        })
        .collect();
    // Halfway, the share is 0.25^(3/4).
    assert_eq!([0, 500, 999].map(|game| rules[game].cards), [50, 71, 200]);
    // Three games in four leave out a fifth on average.
    let left_out: f64 = rules
        .iter()
        .map(|rules| rules.without.len() as f64 / f64::from(rules.cards))
        .sum();
    assert!((left_out / 1000.0 - 0.15).abs() < 0.015, "{left_out}");
}

#[test]
fn a_table_stays_within_its_bound() {
    let training = training(r#"method = "q-learning", games = 500, max_entries = 300"#);
    let mut trainer = trainer(&training, 100);
    advance(&mut trainer, 50);
    assert_eq!(
        trainer.model().parameters_as::<Table>().unwrap().entries(),
        300
    );
}

#[test]
fn a_fixed_opponent_plays_both_seats_and_the_solver_leaves_its_mark() {
    let training = training(r#"method = "q-learning", games = 10, random_starts = 0"#);
    let seats = std::sync::Mutex::new(std::collections::HashSet::new());
    let choose = |position: &Position, _: &mut Stream| {
        seats.lock().unwrap().insert(position.moves().len() % 2);
        Ok(position.legal()[0])
    };
    let opponent = Opponent {
        choose: &choose,
        assistance: Assistance::Solver,
    };
    let inputs = TrainerInputs {
        opponent: Some(opponent),
        ..TrainerInputs::default()
    };
    let mut trainer = Trainer::new(&training, &Rules::new(20), Seed::new(0), inputs).unwrap();
    trainer.advance().unwrap();
    assert_eq!(seats.lock().unwrap().len(), 2);
    assert_eq!(trainer.model().assistance(), Assistance::Solver);
}

#[test]
fn the_pool_fills_evenly_and_takes_its_share_of_the_games() {
    let training = training(
        r#"method = "reinforce", games = 400, round_games = 50, pool = 3, pool_share = 0.4"#,
    );
    let (mut trainer, mut sizes) = (trainer(&training, 20), Vec::new());
    for _ in 0..8 {
        trainer.advance().unwrap();
        let (_, archive): (serde_json::Value, _) =
            Archive::open(&trainer.checkpoint(&()), "checkpoint", 2).unwrap();
        sizes.push(
            archive
                .names()
                .filter(|name| name.starts_with("pool."))
                .count(),
        );
    }
    assert_eq!(sizes, [0, 1, 1, 2, 2, 3, 3, 3]);
    // The learner always takes the largest card here, so any other card is a member's.
    let (play, mut against_pool, mut members_cards) = (&trainer.play, 0, 0);
    for game in 0..1000 {
        let largest = |position: &mut Position, _: &mut Stream| {
            position.legal().pop().map(|card| (card, card))
        };
        let trajectory = play.play(game, play.start(game).unwrap(), largest).unwrap();
        against_pool += u32::from(trajectory.own_seat.is_some());
        for (turn, &own) in trajectory.notes.iter().enumerate() {
            assert!(!trajectory.is_own(turn) || trajectory.card(turn) == own);
            members_cards += u32::from(trajectory.card(turn) != own);
        }
    }
    assert!((350..450).contains(&against_pool) && members_cards > 100);
    assert_eq!(trainer.model().assistance(), Assistance::None);
}

#[test]
fn labels_become_targets_and_leave_their_mark() {
    let training = training(r#"method = "supervised""#);
    let Method::Supervised(settings) = &training.method else {
        panic!()
    };
    let (trainer, board) = (trainer(&training, 10), Board::new(&Rules::new(10)).unwrap());
    let model = trainer.model();
    assert_eq!(model.assistance(), Assistance::Solver);
    let examples = Collector::new(settings)
        .collect(model.parameters_as().unwrap(), 0..20, &trainer.play)
        .unwrap();
    assert!(examples.len() > 20);
    for example in examples {
        let mut position = Position::after(&board, &example.moves).unwrap();
        assert_eq!(example.asked, position.legal());
        for (&card, &value) in example.asked.iter().zip(&example.target.0) {
            assert_eq!(value, f32::from(!position.peek(card, mover_wins)));
        }
    }
}

#[test]
fn only_supervised_learning_takes_labels() {
    for (keys, has_labels) in [
        (r#"method = "supervised""#, false),
        (r#"method = "ppo""#, true),
    ] {
        let inputs = TrainerInputs {
            labels: has_labels.then_some(&labels),
            ..TrainerInputs::default()
        };
        assert!(Trainer::new(&training(keys), &Rules::new(10), Seed::new(0), inputs).is_err());
    }
}
