//! Each of the hard metrics, by a second route.

use crate::referee::{Referee, after, cards_of};
use crate::support::{Lab, ROOT, value};
use juniper_green::Meter;
use juniper_green::{Board, Position, Rules, Stream, agent};
use serde_json::Value;
use std::collections::BTreeMap;

fn holds(rate: &Value, truth: f64) -> bool {
    (rate["low"].as_f64().unwrap()..=rate["high"].as_f64().unwrap()).contains(&truth)
}

#[test]
fn the_solver_is_clean_on_every_mark() {
    let lab = Lab::new();
    for spec in ["perfect", "perfect:defence=varied"] {
        let grade = lab.json(&format!(
            "grade {spec} --cards 40 --hunt 500 --mistakes m.jsonl"
        ));
        for metric in ["accuracy", "conversion_varied", "opening_accuracy"] {
            assert_eq!(value(&grade[metric]), 1.0, "{metric}");
        }
        assert_eq!(value(&grade["exploitability"]), 0.0);
        assert_eq!(grade["exploitability"]["count"], 20);
        assert!(grade["exploits"].as_array().unwrap().is_empty() && lab.read("m.jsonl").is_empty());
        let result = lab.json(&format!(
            "match {spec} perfect --cards 40 --starts openings"
        ));
        let starts =
            ["win_rate_won_starts", "win_rate_lost_starts"].map(|metric| value(&result[metric]));
        assert_eq!(starts, [1.0, 0.0]);
    }
}

#[test]
fn a_known_rate_of_mistakes_is_found() {
    let grade = Lab::new().json(
        "grade perfect:mistakes=0.2 --cards 40 --games 3000 --positions 8000 \
         --baseline perfect:mistakes=0.3 --mistakes m.jsonl",
    );
    assert!(holds(&grade["opening_accuracy"], 0.8) && holds(&grade["accuracy_lead"], 0.1));
    let by_depth = grade["accuracy_by_depth"].as_array().unwrap();
    let by_depth: Vec<_> = by_depth.iter().filter(|rate| !rate.is_null()).collect();
    assert!(by_depth.iter().all(|rate| (value(rate) - 0.8).abs() < 0.06));
    assert_eq!(
        by_depth
            .iter()
            .map(|rate| rate["count"].as_u64().unwrap())
            .sum::<u64>(),
        8000
    );
}

#[test]
fn opening_accuracy_needs_openings_of_both_kinds() {
    let lab = Lab::new();
    for cards in [2, 6, 8, 12, 14] {
        let mut referee = Referee::new(cards);
        let (winning, legal) = (referee.winning(&[]), referee.legal(&[]));
        let found =
            &lab.json(&format!("grade largest --cards {cards} --positions 1"))["opening_accuracy"];
        let is_mixed = !winning.is_empty() && winning != legal;
        let expected = is_mixed.then(|| f64::from(winning.last() == legal.last()));
        assert_eq!(found["value"].as_f64(), expected, "{cards}");
    }
}

/// The cards that the varied defence may take when it is lost.
fn varied(referee: &Referee, moves: &[u32]) -> Vec<u32> {
    let ends = |moves: &[u32], card| referee.legal(&after(moves, card)).is_empty();
    let mut safe = referee.legal(moves);
    safe.retain(|&card| {
        let moves = after(moves, card);
        !referee
            .legal(&moves)
            .into_iter()
            .any(|reply| ends(&moves, reply))
    });
    if safe.is_empty() {
        referee.legal(moves)
    } else {
        safe
    }
}

#[test]
fn the_varied_defence_takes_every_safe_card_equally_often() {
    let rules = Rules::new(100);
    let position = Position::after(&Board::new(&rules).unwrap(), &[62, 2, 58, 29, 87, 3, 93]);
    let lost = [
        Position::after(&Board::new(&rules).unwrap(), &[4]),
        position,
    ];
    let (defender, mut stream) = (
        agent("perfect:defence=varied", &rules).unwrap(),
        Stream::new(0),
    );
    for position in lost.map(Result::unwrap) {
        let winning = juniper_green::solve(&rules, position.moves(), &Meter::new())
            .unwrap()
            .winning_moves;
        let expected = if winning.is_empty() {
            varied(&Referee::new(100), position.moves())
        } else {
            winning
        };
        let mut counts = BTreeMap::<u32, usize>::new();
        for _ in 0..400 * expected.len() {
            *counts
                .entry(defender.choose(&position, &mut stream).unwrap())
                .or_default() += 1;
        }
        assert!(counts.keys().eq(&expected));
        assert!(counts.values().all(|count| (320..480).contains(count)));
    }
}

/// For `largest`, to move in a won position: its chance against the varied defence, and its shortest road to a blunder.
fn against_largest(referee: &mut Referee, moves: &[u32]) -> (f64, Option<usize>) {
    let card = *referee.legal(moves).last().unwrap();
    if referee.winning(moves).contains(&card) {
        defending(referee, &after(moves, card))
    } else {
        (0.0, Some(moves.len() + 1))
    }
}

fn defending(referee: &mut Referee, moves: &[u32]) -> (f64, Option<usize>) {
    let (tried, mut chance, mut lengths) = (varied(referee, moves), 0.0, Vec::new());
    for card in referee.legal(moves) {
        let (converts, length) = against_largest(referee, &after(moves, card));
        if tried.contains(&card) {
            chance += converts / tried.len() as f64;
        }
        lengths.extend(length);
    }
    (
        if tried.is_empty() { 1.0 } else { chance },
        lengths.into_iter().min(),
    )
}

#[test]
fn conversion_and_the_hunt_agree_with_exhaustive_search() {
    let lab = Lab::new();
    for cards in [9, 14, 16, 20] {
        let mut referee = Referee::new(cards);
        let (openings, winning) = (referee.legal(&[]), referee.winning(&[]));
        let (mut chance, mut shortest) = (0.0, BTreeMap::new());
        for &opening in &openings {
            let play = if winning.contains(&opening) {
                defending
            } else {
                against_largest
            };
            let (converts, length) = play(&mut referee, &[opening]);
            chance += converts / openings.len() as f64;
            shortest.extend(length.map(|length| (opening, length)));
        }
        let grade = lab.json(&format!(
            "grade largest --cards {cards} --games 4000 --hunt 100000"
        ));
        assert!(
            (value(&grade["conversion_varied"]) - chance).abs() < 0.015,
            "{cards}"
        );
        assert_eq!(
            value(&grade["exploitability"]),
            shortest.len() as f64 / openings.len() as f64
        );
        let exploits: Vec<_> = grade["exploits"]
            .as_array()
            .unwrap()
            .iter()
            .map(cards_of)
            .collect();
        assert_eq!(
            BTreeMap::from_iter(exploits.iter().map(|game| (game[0], game.len()))),
            shortest
        );
        for game in exploits {
            let (card, moves) = game.split_last().unwrap();
            let winning = referee.winning(moves);
            assert!(!winning.is_empty() && !winning.contains(card));
        }
    }
}

#[test]
fn a_hunt_finds_what_certify_finds_and_analyse_repeats_it() {
    let lab = Lab::new();
    let options = "mcts:sims=30 --cards 30 --seed 5";
    let hunt = format!("grade {options} --hunt 12 --positions 1 --games 1");
    let exploits = lab.json(&format!("{hunt} --threads 3"))["exploits"].take();
    assert_eq!(
        exploits,
        lab.json(&format!("{hunt} --threads 1"))["exploits"]
    );
    let certify = |opening| {
        lab.json(&format!("certify {options} --budget 12 --moves {opening}"))["line"].take()
    };
    let mut lines: Vec<_> = (2..=30)
        .step_by(2)
        .map(certify)
        .filter(|line| !line.is_null())
        .collect();
    lines.sort_by_key(|line| line.as_array().unwrap().len());
    assert!(lines.len() > 2 && exploits == Value::from(lines.clone()));
    for mut game in lines.iter().map(cards_of) {
        let card = game.pop().unwrap();
        let moves = juniper_green::listed(game);
        assert_eq!(
            lab.json(&format!("analyse {options} --moves '{moves}'"))["choice"],
            card
        );
    }
    assert_eq!(
        lab.json(&format!("{hunt} --hunt-openings 4"))["exploitability"]["count"],
        4
    );
}

#[test]
fn a_dense_model_says_that_it_was_not_trained_for_another_board() {
    let spec = format!("model:path={ROOT}/tests/fixtures/v1/finished/models/dense.safetensors");
    let command = format!("grade {} --cards 12 --without 7", shell_words::quote(&spec));
    Lab::new().refuses(&command, &["not trained for", "without 7"]);
    let mut rules = Rules::new(12);
    let built = agent(&spec, &rules).unwrap();
    rules.without = vec![7];
    let error =
        crate::support::graded(&*built, &Board::new(&rules).unwrap(), 10, 2, 0).unwrap_err();
    assert!(error.is_bad_input() && error.to_string().contains("not trained for"));
}
