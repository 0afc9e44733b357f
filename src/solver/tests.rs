use super::exhaustive::Exhaustive;
use super::forest::Forest;
use super::graph::Graph;
use super::worklist::CheapestFirst;
use super::*;
use crate::game::{Board, Card, DivisorGraph, Opening, Position, Rules};
use crate::support::{Meter, Stream};
use petgraph::graph::UnGraph;
use std::collections::HashSet;

fn rule_sets(cards: Card) -> Vec<Rules> {
    let mut sets = Vec::new();
    for opening in [Opening::Even, Opening::Any, Opening::Composite] {
        for (opening_below, without) in [
            (None, vec![]),
            (Some(cards / 2 + 1), vec![]),
            (None, vec![1]),
            (Some(9), vec![2, 5]),
        ] {
            sets.push(
                Rules {
                    cards,
                    opening,
                    opening_below,
                    without,
                }
                .resized(cards),
            );
        }
    }
    sets
}

#[test]
fn agrees_with_exhaustive_search_on_every_position_up_to_16_cards() {
    for rules in (1..=16).flat_map(rule_sets) {
        let (mut exhaustive, mut oracle) = (Exhaustive::new(&rules), Oracle::default());
        let mut seen = HashSet::new();
        let mut open = vec![Position::new(&Board::new(&rules).unwrap())];
        while let Some(mut position) = open.pop() {
            if seen.insert((position.free_cards().collect::<Vec<_>>(), position.last())) {
                let expected = exhaustive.winning_moves(position.moves());
                assert_eq!(
                    solve(&rules, position.moves(), &Meter::new())
                        .unwrap()
                        .winning_moves,
                    expected,
                    "{position:?}"
                );
                assert_eq!(
                    oracle.winning_moves(&position).unwrap(),
                    expected,
                    "{position:?}"
                );
                open.extend(
                    position
                        .legal()
                        .into_iter()
                        .map(|card| position.peek(card, |next| next.clone())),
                );
            }
        }
    }
}

#[test]
fn agrees_with_exhaustive_search_on_random_positions_beyond() {
    let mut stream = Stream::new(1);
    for rules in [19, 24, 30, 36].into_iter().flat_map(rule_sets) {
        let (board, mut exhaustive) = (Board::new(&rules).unwrap(), Exhaustive::new(&rules));
        for _ in 0..20 {
            let mut position = Position::new(&board);
            position.wander(3 + stream.below(8), &mut stream);
            let (solution, _) = prove(&rules, position.moves(), &Meter::new()).unwrap();
            assert_eq!(
                solution.winning_moves,
                exhaustive.winning_moves(position.moves()),
                "{position:?}"
            );
        }
    }
}

#[test]
fn a_repaired_matching_agrees_with_a_fresh_one() {
    let mut stream = Stream::new(2);
    let mut oracle = Oracle::default();
    for rules in [64, 128, 300, 1100].into_iter().flat_map(rule_sets) {
        let mut position = Position::new(&Board::new(&rules).unwrap());
        for _ in 0..60 {
            if stream.chance(0.1) {
                position.rewind(stream.below(position.moves().len()));
            }
            position.wander(1 + stream.below(2), &mut stream);
            let (solution, _) = prove(&rules, position.moves(), &Meter::new()).unwrap();
            assert_eq!(
                oracle.winning_moves(&position).unwrap(),
                solution.winning_moves,
                "{position:?}"
            );
        }
    }
}

struct Edges(Card, Vec<(Card, Card)>);

impl Graph for Edges {
    fn vertices(&self) -> Card {
        self.0
    }

    fn find_neighbour(&self, v: Card, mut accept: impl FnMut(Card) -> bool) -> Option<Card> {
        self.1
            .iter()
            .flat_map(|&(a, b)| [(a, b), (b, a)])
            .find(|&(a, b)| a == v && accept(b))
            .map(|(_, b)| b)
    }
}

fn petgraph_size(edges: &[(Card, Card)], absent: &[Card]) -> usize {
    let kept = edges
        .iter()
        .filter(|(a, b)| !absent.contains(a) && !absent.contains(b));
    petgraph::algo::maximum_matching(&UnGraph::<(), ()>::from_edges(kept)).len()
}

#[test]
fn agrees_with_petgraph_on_graphs_of_odd_cycles() {
    let mut stream = Stream::new(3);
    for _ in 0..400 {
        let vertices = 8 + stream.below(40) as Card;
        let mut order: Vec<Card> = (1..=vertices).collect();
        let mut edges = Vec::new();
        for _ in 0..=stream.below(vertices as usize / 3) {
            stream.shuffle(&mut order);
            let length = 3 + 2 * stream.below(3);
            edges.extend((0..length).map(|index| (order[index], order[(index + 1) % length])));
        }
        let graph = Edges(vertices, edges);
        let mut forest = Forest::solved(&graph, |_| true).unwrap();
        for gone in 0..4 {
            let absent = &order[..gone];
            let size = petgraph_size(&graph.1, absent);
            assert_eq!(forest.pair_count(), size);
            for &v in &order[gone..] {
                assert_eq!(
                    forest.can_be_unpaired(v),
                    petgraph_size(&graph.1, &[absent, &[v]].concat()) == size
                );
            }
            forest.remove(order[gone]);
            forest.settle(&graph);
        }
    }
}

#[test]
fn the_order_of_the_search_changes_no_answer() {
    let mut stream = Stream::new(5);
    for _ in 0..1000 {
        let vertices = 5 + stream.below(100);
        let links = vertices / 2 + stream.below(2 * vertices);
        let edges = (0..links).map(|_| [(); 2].map(|()| 1 + stream.below(vertices) as Card));
        let edges = edges.filter(|[a, b]| a != b).map(Into::into);
        let graph = Edges(vertices as Card, edges.collect());
        let mut forest = Forest::<CheapestFirst>::planted(&graph, |_| true).unwrap();
        forest.settle(&graph);
        let in_turn = Forest::solved(&graph, |_| true).unwrap();
        assert!((1..=graph.0).all(|v| forest.can_be_unpaired(v) == in_turn.can_be_unpaired(v)));
    }
    for _ in 0..40 {
        let mut rules = Rules::new(100 + stream.below(30_000) as Card);
        let boxed = stream.unit().powi(3) / 2.0;
        rules.opening = Opening::Any;
        rules.without = (1..=rules.cards).filter(|_| stream.chance(boxed)).collect();
        let graph = DivisorGraph::new(rules.cards).unwrap();
        let in_turn = Forest::solved(&graph, |card| rules.has(card)).unwrap();
        let winning = (1..=rules.cards).filter(|&card| in_turn.can_be_unpaired(card));
        let (solution, _) = prove(&rules, &[], &Meter::new()).unwrap();
        assert_eq!(solution.winning_moves, Vec::from_iter(winning));
    }
}

#[test]
fn any_mix_of_removals_and_insertions_settles_to_the_fresh_labels_in_whole_or_in_part() {
    let mut stream = Stream::new(4);
    for _ in 0..300 {
        let vertices = 5 + stream.below(60);
        let links = vertices / 2 + stream.below(2 * vertices);
        let edges = (0..links).map(|_| [(); 2].map(|()| 1 + stream.below(vertices) as Card));
        let graph = Edges(
            vertices as Card,
            edges.filter(|[a, b]| a != b).map(Into::into).collect(),
        );
        let (mut forest, mut present) = (
            Forest::solved(&graph, |_| true).unwrap(),
            vec![true; vertices + 1],
        );
        for _ in 0..40 {
            for _ in 0..=stream.below(3) {
                let v = 1 + stream.below(vertices);
                if present[v] && stream.chance(0.5) {
                    forest.remove(v as Card);
                    present[v] = false;
                } else if !std::mem::replace(&mut present[v], true) {
                    forest.insert(v as Card);
                }
            }
            let fresh = Forest::solved(&graph, |v| present[v as usize]).unwrap();
            let asked: Vec<Card> = (1..=graph.0)
                .filter(|&v| present[v as usize] && stream.chance(0.1))
                .collect();
            forest.settle_some(&graph, fresh.pair_count(), asked.iter().copied());
            assert_eq!(
                [forest.pair_count(), forest.pairs().count()],
                [fresh.pair_count(); 2]
            );
            assert!(
                asked
                    .iter()
                    .all(|&v| forest.can_be_unpaired(v) == fresh.can_be_unpaired(v))
            );

            let mut whole = forest.clone();
            whole.settle(&graph);
            assert_eq!(
                [whole.pair_count(), whole.pairs().count()],
                [fresh.pair_count(); 2]
            );
            assert!(whole.barrier().eq(fresh.barrier()));
            assert!((1..=graph.0).all(|v| whole.can_be_unpaired(v) == fresh.can_be_unpaired(v)));
            if stream.chance(0.5) {
                forest = whole;
            }
        }
    }
}

#[test]
fn a_census_agrees_with_petgraph_and_with_single_solves() {
    for rules in rule_sets(150) {
        for row in census(&rules, 3..=150, &Meter::new()).unwrap() {
            let solution = solve(&rules.resized(row.cards), &[], &Meter::new()).unwrap();
            assert_eq!(
                (row.winner, row.winning_openings as usize),
                (solution.winner, solution.winning_moves.len())
            );
            assert_eq!(
                row.openings as usize,
                solution.winning_moves.len() + solution.losing_moves.len()
            );
            let pairs =
                (1..=row.cards).flat_map(|large| (1..large).map(move |small| (small, large)));
            let edges: Vec<_> = pairs.filter(|(small, large)| large % small == 0).collect();
            assert_eq!(row.matching, petgraph_size(&edges, &rules.without));
        }
    }
}

#[test]
fn the_checker_rejects_spoiled_certificates() {
    let rules = Rules::new(40);
    for moves in [&[][..], &[22]] {
        let (solution, sound) = prove(&rules, moves, &Meter::new()).unwrap();
        assert!(
            sound
                .verify(&rules, moves, solution.winner.other())
                .is_err()
        );
        let spoilers: [fn(&mut Certificate); 6] = [
            |proof| proof.pairs.truncate(proof.pairs.len() - 1),
            |proof| proof.pairs[0] = proof.pairs[1],
            |proof| proof.pairs[0] = [31, 37],
            |proof| proof.pairs[0] = [0, 41],
            |proof| proof.barrier.clear(),
            |proof| proof.barrier.push(1),
        ];
        for spoil in spoilers {
            let mut spoiled = sound.clone();
            spoil(&mut spoiled);
            assert!(
                spoiled.verify(&rules, moves, solution.winner).is_err(),
                "{spoiled:?}"
            );
        }
    }
}
