//! Plain UCT against treant.

use crate::treant_peer::Game;
use crate::{board, side_by_side};
use juniper_green::{Position, Stream, agent};
use std::hint::black_box;

const SIMS: u32 = 10_000;

pub fn run() {
    uct::<2>(100);
    uct::<16>(1000);
}

fn uct<const WORDS: usize>(cards: u32) {
    let position = Position::new(&board(cards));
    let spec = format!("mcts:sims={SIMS},c=0.707,rollout=random,proofs=false");
    let search = agent(&spec, position.board().rules()).expect("the spec is valid");
    let (mut stream, peer) = (Stream::new(0), Game::<WORDS>::new(position.board()));
    let times = side_by_side(30, |side| {
        black_box(if side == 0 {
            search.choose(&position, &mut stream).ok()
        } else {
            peer.search(SIMS).map(u32::from)
        });
    });
    let [ours, theirs] = times.map(|time| f64::from(SIMS) / time);
    println!(
        "UCT, {cards} cards: {ours:.0} simulations/s, treant {theirs:.0}, ratio {:.1}",
        ours / theirs
    );
}
