//! Juniper beside its peers, on the same work. Run it on a quiet machine with `cargo bench`, or one part with
//! `cargo bench -- solver`.

mod heuristics;
mod networks;
mod search;
mod solver;
mod threads;
mod treant_peer;

use juniper_green::{Board, Rules};
use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::Instant;

/// The shortest of several timings, in seconds: noise only ever adds time.
fn seconds<T>(runs: u32, mut work: impl FnMut() -> T) -> f64 {
    let mut once = || {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    (0..runs).map(|_| once()).fold(f64::MAX, f64::min)
}

/// The shortest timing of each of two works. They take turns, so that a slow spell falls on both.
fn side_by_side(runs: u32, mut work: impl FnMut(usize)) -> [f64; 2] {
    (0..runs).fold([f64::MAX; 2], |best, _| {
        [0, 1].map(|side| best[side].min(seconds(1, || work(side))))
    })
}

fn board(cards: u32) -> Board {
    Board::new(&Rules::new(cards)).expect("the board is within the limit")
}

fn juniper(arguments: &[&str]) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_juniper"));
    let status = command
        .args(arguments)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status();
    assert!(
        status.is_ok_and(|status| status.success()),
        "juniper {arguments:?} failed"
    );
}

fn main() {
    let chosen: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    // The solver comes first, so that the peak memory is its own.
    let parts: [(&str, fn()); 5] = [
        ("solver", solver::run),
        ("heuristics", heuristics::run),
        ("search", search::run),
        ("networks", networks::run),
        ("threads", threads::run),
    ];
    for (name, run) in parts {
        if chosen.is_empty() || chosen.iter().any(|word| word == name) {
            run();
        }
    }
}
