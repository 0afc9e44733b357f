use super::setup::{TEACHER, labels, mover_wins, pauses, trainer, training};
use crate::game::{Position, Rules};
use crate::heuristic::rule::Rule;
use crate::learn::Teacher;
use crate::learn::method::Method;
use crate::learn::model::{
    Architecture, Archive, Assistance, Model, ModelEvaluator, Scratch, Table,
};
use crate::learn::parts::{Example, Game, Opponent, Optimiser, OptimiserSettings};
use crate::learn::{Trainer, TrainerInputs, Training, alphazero, supervised};
use crate::support::{Seed, Stream};
use std::collections::HashSet;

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
        let straight = pauses(trainer(&training, 30), None);
        let [_, _, (halfway, checkpoint), _, (last, end)] = &straight[..] else {
            panic!("{keys}")
        };
        let (games, notes) = Trainer::peek::<String>(checkpoint).unwrap();
        assert_eq!((2 * games, &*notes), (training.games, "note"));
        let resumed = pauses(trainer(&training, 30), Some(checkpoint));
        assert!(resumed.len() == 3 && resumed[2].1 == *end, "{keys}");
        assert_eq!(last.origin.games, training.games);
        let mut later = last.clone();
        later.origin = halfway.origin.clone();
        assert!(later.to_bytes() != halfway.to_bytes(), "{keys}");
    }
}

#[test]
fn a_rule_resumes_with_its_lessons_and_its_pool() {
    let keys = r#"method = "rule", games = 80, round_games = 20, nesting = 1, pool = 2, rules = { cards = "20..30", opening = "any" }"#;
    let training = training(keys);
    // A teacher with whims keeps the rule changing.
    let whims = |position: &Position, stream: &mut Stream| {
        Ok(Vec::from_iter(stream.pick(&position.legal())))
    };
    let trainer = || {
        let inputs = TrainerInputs {
            teacher: Some(Teacher {
                labels: &whims,
                ..TEACHER
            }),
            ..TrainerInputs::default()
        };
        Trainer::new(&training, &Rules::new(30), Seed::new(1), inputs).unwrap()
    };
    let straight = pauses(trainer(), None);
    let resumed = pauses(trainer(), Some(&straight[2].1));
    assert!(resumed.len() == 3 && resumed[2].1 == straight[4].1);
    let [halfway, last] = [2, 4].map(|pause| straight[pause].0.parameters_as::<Rule>().unwrap());
    assert_ne!(halfway.lines, last.lines);
}

/// The examples of 40 games at 10 cards, by an untrained network, each with its position.
fn examples(
    training: &Training,
    play: impl Fn(&mut Game<'_>, &mut ModelEvaluator<'_>) -> Vec<Example>,
) -> Vec<(Position, Example)> {
    let run = trainer(training, 10).run;
    let shape = Architecture::Dense(Default::default());
    let network = Optimiser::new(&OptimiserSettings::default(), shape, &run).network;
    let (mut scratch, board) = (Scratch::default(), &run.self_play.curriculum.largest);
    let mut network = ModelEvaluator::new(&network, &mut scratch);
    let games = (0..40).map(|game| run.self_play.game(game, game).unwrap());
    let examples = games.flat_map(|mut game| play(&mut game, &mut network));
    let placed = |example: Example| (Position::after(board, &example.moves).unwrap(), example);
    examples.map(placed).collect()
}

#[test]
fn training_targets_are_right_in_both_seats() {
    let training = training(r#"method = "alphazero", sims = 100000, discount = 1"#);
    let Method::AlphaZero(settings) = &training.method else {
        panic!()
    };
    let mut seen = HashSet::new();
    for (mut position, example) in examples(&training, |game, network| {
        let searches = alphazero::play(settings, game, network).unwrap();
        alphazero::targets(settings, game, searches)
    }) {
        let wins = mover_wins(&mut position);
        assert_eq!(example.target.value, f32::from(wins));
        for (&card, &share) in example.asked.iter().zip(&example.target.per_card) {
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
    let play = trainer(&training, 200).run.self_play;
    let board = |game| play.game(game, game).unwrap().position.board().clone();
    let rules = Vec::from_iter((0..1000).map(|game| board(game).rules().clone()));
    // Halfway, the share is 0.25^(3/4).
    assert_eq!([0, 500, 999].map(|game| rules[game].cards), [50, 71, 200]);
    // Three games in four leave out a fifth on average.
    let share = |rules: &Rules| rules.without.len() as f64 / f64::from(rules.cards);
    let left_out = rules.iter().map(share).sum::<f64>() / 1000.0;
    assert!((left_out - 0.15).abs() < 0.015, "{left_out}");
}

fn trained(trainer: Trainer<'_>) -> Model {
    pauses(trainer, None).pop().unwrap().0
}

#[test]
fn a_table_stays_within_its_bound() {
    let training = training(r#"method = "q-learning", games = 500, max_entries = 300"#);
    let model = trained(trainer(&training, 100));
    assert_eq!(model.parameters_as::<Table>().unwrap().entries(), 300);
}

#[test]
fn a_fixed_opponent_plays_both_seats_and_the_model_records_the_solver() {
    let training = training(r#"method = "q-learning", games = 10, random_starts = 0"#);
    let seats = std::sync::Mutex::new(HashSet::new());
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
    let trainer = Trainer::new(&training, &Rules::new(20), Seed::new(0), inputs).unwrap();
    assert_eq!(trained(trainer).assistance(), Assistance::Solver);
    assert_eq!(seats.lock().unwrap().len(), 2);
}

#[test]
fn the_pool_fills_evenly_and_takes_its_share_of_the_games() {
    let training = training(
        r#"method = "reinforce", games = 400, round_games = 50, pool = 3, pool_share = 0.4"#,
    );
    let pauses = pauses(trainer(&training, 20), None);
    let size = |(_, checkpoint): &(_, Vec<u8>)| {
        let (_, archive) = Archive::open(checkpoint, "checkpoint", 2).unwrap();
        archive
            .names()
            .filter(|name| name.starts_with("pool."))
            .count()
    };
    assert!(pauses.iter().map(size).eq([0, 0, 1, 1, 2, 2, 3, 3, 3]));
    assert_eq!(pauses[8].0.assistance(), Assistance::None);

    let mut play = trainer(&training, 20).run.self_play;
    play.pool.add(pauses[8].0.clone());
    // The learner always takes the largest card here, so any other card is a member's.
    let (mut against_pool, mut members_cards) = (0, 0);
    for number in 0..1000 {
        let mut game = play.game(number, number).unwrap();
        against_pool += u32::from(!game.is_own(0) || !game.is_own(1));
        while let Some(own) = game.position.legal().pop() {
            let turn = game.cards().len();
            game.take(own).unwrap();
            assert!(!game.is_own(turn) || game.cards()[turn] == own);
            members_cards += u32::from(game.cards()[turn] != own);
        }
    }
    assert!((350..450).contains(&against_pool) && members_cards > 100);
}

#[test]
fn labels_become_targets_and_the_model_records_them() {
    let training = training(r#"method = "supervised", games = 1"#);
    let Method::Supervised(settings) = &training.method else {
        panic!()
    };
    let model = trained(trainer(&training, 10));
    assert_eq!(model.assistance(), Assistance::Solver);
    let examples = examples(&training, |game, network| {
        supervised::play(settings, game, network, &labels).unwrap()
    });
    assert!(examples.len() > 40);
    for (mut position, example) in examples {
        assert_eq!(example.asked, position.legal());
        for (&card, &value) in example.asked.iter().zip(&example.target.per_card) {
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
            teacher: has_labels.then_some(TEACHER),
            ..TrainerInputs::default()
        };
        assert!(Trainer::new(&training(keys), &Rules::new(10), Seed::new(0), inputs).is_err());
    }
}
