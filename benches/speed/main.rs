//! Juniper beside its peers, on the same work. Run it on a quiet machine with `cargo bench`.

mod treant_peer;

use juniper_green::{Board, Oracle, Position, Rules, Starts, Stream, agent, grade, play_match, solve};
use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

const SIMS: u32 = 10_000;

/// The shortest of several timings, in seconds: noise only ever adds time.
fn seconds<T>(runs: u32, mut work: impl FnMut() -> T) -> f64 {
    let mut once = || {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64()
    };
    (0..runs).map(|_| once()).fold(f64::MAX, f64::min)
}

fn board(cards: u32) -> Board {
    Board::new(&Rules::new(cards)).expect("the board is within the limit")
}

fn uct<S: treant_peer::Cards>(cards: u32) {
    let position = Position::new(&board(cards));
    let ours = agent(&format!("mcts:sims={SIMS},c=0.707,rollout=random,proofs=false"), position.board().rules())
        .expect("the spec is valid");
    let (mut stream, peer) = (Stream::new(0), treant_peer::Game::<S>::new(cards));
    let ours = f64::from(SIMS) / seconds(20, || ours.choose(&position, &mut stream));
    let theirs = f64::from(SIMS) / seconds(10, || peer.search(SIMS));
    println!("UCT, {cards} cards: {ours:.0} simulations/s, treant {theirs:.0}, ratio {:.1}", ours / theirs);
}

fn repair() {
    let (board, mut stream) = (board(1000), Stream::new(0));
    let player = agent("avoid-one", board.rules()).expect("the spec is valid");
    let mut positions = Vec::new();
    for _ in 0..20 {
        let mut position = Position::new(&board);
        while let Ok(card) = player.choose(&position, &mut stream) {
            positions.push(position.clone());
            position.play(card).expect("the card is legal");
        }
    }
    let grade_all = |keep: bool| {
        let mut oracle = Oracle::default();
        for position in &positions {
            if !keep || position.moves().is_empty() {
                oracle = Oracle::default();
            }
            black_box(oracle.winning_moves(position)).expect("there is memory");
        }
    };
    let [repaired, fresh] = [true, false].map(|keep| 1e6 * seconds(3, || grade_all(keep)) / positions.len() as f64);
    println!(
        "Grading a move, 1000 cards: {repaired:.1} µs repaired, {fresh:.1} µs from scratch, ratio {:.1}",
        fresh / repaired
    );
}

fn threads() {
    let board = board(100);
    let search = agent("mcts:sims=300", board.rules()).expect("the spec is valid");
    let works: [(&str, &(dyn Fn() -> bool + Sync)); 2] = [
        ("Match", &|| play_match([&*search, &*search], &board, 200, Starts::Openings, 0).is_ok()),
        ("Grading", &|| grade(&*search, &board, 2000, 100, 0).is_ok()),
    ];
    for (name, work) in works {
        let [one, two] = [1, 2].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().expect("threads can start");
            seconds(3, || assert!(pool.install(work)))
        });
        println!("{name}: {one:.2} s on one thread, {two:.2} s on two, ratio {:.2}", one / two);
    }
}

/// The process's peak memory, where the system tells it.
fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim().into()
}

fn large_board() {
    let mut answer = String::new();
    let ours = seconds(1, || {
        let solution = solve(&Rules::new(1_000_000), &[]).expect("there is memory");
        answer = format!("{} pairs, {} winning openings", solution.matching, solution.winning_moves.len());
    });
    println!("Solving 1000000 cards: {ours:.2} s, peak {}, {answer}", peak_memory());
    let (source, peer) =
        (concat!(env!("CARGO_MANIFEST_DIR"), "/benches/lemon.cpp"), concat!(env!("CARGO_TARGET_TMPDIR"), "/lemon"));
    if !Command::new("c++")
        .args(["-O3", "-w", source, "-o", peer, "-llemon"])
        .output()
        .is_ok_and(|built| built.status.success())
    {
        return println!("LEMON: skipped; it needs a C++ compiler and Debian's liblemon-dev");
    }
    let mut report = String::new();
    let theirs = seconds(1, || {
        report =
            String::from_utf8_lossy(&Command::new(peer).arg("1000000").output().expect("it was built").stdout).into()
    });
    assert!(report.contains(&answer), "LEMON disagrees: {report}");
    println!("LEMON: {theirs:.2} s, {}, ratio {:.1}", report.trim(), theirs / ours);
}

fn main() {
    // First, so that the peak memory is its own.
    large_board();
    uct::<u128>(100);
    uct::<[u64; 16]>(1000);
    repair();
    threads();
}
