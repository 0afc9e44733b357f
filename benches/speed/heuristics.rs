//! Rules in words against the built-in heuristics that they spell out, and pairing on growing boards.

use crate::{board, seconds, side_by_side};
use juniper_green::{Agent, Board, Position, PositionOptions, Stream, agent, positions};
use std::hint::black_box;

const PRIME_TRAP: &str = "prefer replies = 0; prefer replies = 1 and all(card = 1); avoid any(replies = 0); \
                          avoid any(card = 1) and any(replies = 1 where card != 1)";

pub fn run() {
    for cards in [100, 1000] {
        let board = board(cards);
        let sample = sample(&board, 1000);
        for (built_in, lines) in [
            ("avoid-one", "avoid card = 1"),
            ("largest", "most card"),
            ("fewest-replies", "fewest replies"),
            ("prime-trap", PRIME_TRAP),
            ("pairing", "prefer partner; fewest replies; most card"),
        ] {
            let agents = [built_in, &format!("rule:{lines}")].map(|spec| built(spec, &board));
            let [own, rule] = side_by_side(9, |side| ask(&*agents[side], &sample));
            println!(
                "{built_in} at {cards} cards, as a rule: {:.2} times the time",
                rule / own
            );
        }
    }
    for cards in [100, 1000, 10_000] {
        let board = board(cards);
        let (pairing, sample) = (built("pairing", &board), sample(&board, 200));
        let time = seconds(5, || ask(&*pairing, &sample)) / sample.len() as f64;
        println!("pairing at {cards} cards: {:.0} µs a move", 1e6 * time);
    }
}

fn built(spec: &str, board: &Board) -> Box<dyn Agent> {
    agent(spec, board.rules()).expect("the spec is sound")
}

fn sample(board: &Board, count: u64) -> Vec<Position> {
    let mut options = PositionOptions::default();
    options.count = count;
    let found = positions(board, &options).expect("the board has positions");
    let replayed = found.iter().map(|one| Position::after(board, &one.moves));
    replayed
        .map(|position| position.expect("it is legal"))
        .collect()
}

fn ask(agent: &dyn Agent, positions: &[Position]) {
    let mut stream = Stream::new(0);
    for position in positions {
        black_box(agent.choose(position, &mut stream).expect("it has a card"));
    }
}
