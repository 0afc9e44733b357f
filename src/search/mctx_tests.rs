//! With mctx's values for its keys, the search makes the very visits that mctx 0.0.71 makes.
//! tests/fixtures/mctx_cases.py asks mctx for the cases.

use super::gumbel::{GumbelKeys, Halving};
use super::puct::{PuctKeys, Unvisited};
use super::tree::ROOT;
use super::*;
use crate::game::{Board, Card, Position, Rules};
use crate::support::Stream;

const MCTX: Guidance = Guidance {
    rescale: true,
    puct: PuctKeys {
        unvisited: Unvisited::Lowest,
        c_base: Some(19652.0),
    },
    gumbel: GumbelKeys {
        value_scale: 0.1,
        halving: Halving::MostVisited,
    },
};

/// Arbitrary opinions that are easy to write twice.
struct Sines;

impl Evaluator for Sines {
    fn evaluate(&mut self, position: &mut Position, hints: &mut Vec<Hint>, _: &mut Stream) -> f32 {
        let (last, legal) = (position.row() as f32, position.legal());
        let logit = |&card: &Card| 1.5 * (1.7 * card as f32 + 0.9 * last).sin();
        let mut priors: Vec<f32> = legal.iter().map(logit).collect();
        softmax(&mut priors);
        let taken: Card = position.moves().iter().sum();
        let value = 0.5 + 0.4 * (0.37 * taken as f32 + last).sin();
        hints.extend(legal.into_iter().zip(priors).map(|(card, prior)| Hint {
            card,
            prior,
            value,
        }));
        value
    }
}

/// The visits of the legal cards, ascending, and the report.
fn search(guidance: Guidance, rule: Guided, moves: &[Card], sims: u32) -> (Vec<u32>, Report) {
    let position = Position::after(&Board::new(&Rules::new(40)).unwrap(), moves).unwrap();
    let budget = Budget {
        sims,
        proofs: false,
        discount: 1.0,
        max_nodes: Budget::DEFAULT_NODES,
    };
    let (mut search, selection) = (
        Search::default(),
        &mut *guidance.selection(rule, 1.25, None),
    );
    let report = search.run(
        &position,
        budget,
        &mut Sines,
        selection,
        &mut Stream::new(0),
    );
    let mut children = Vec::from_iter(search.tree.children(ROOT));
    children.sort_by_key(|&child| search.tree.card(child));
    let visits = children.iter().map(|&child| search.tree.visits(child));
    (visits.collect(), report)
}

#[test]
fn puct_visits_as_mctx_does() {
    let cases: [(&[Card], u32, &[u32]); 4] = [
        (
            &[12, 2],
            7,
            &[0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 2, 0, 0, 0, 0, 0, 0, 0],
        ),
        (
            &[12, 2],
            50,
            &[0, 0, 0, 0, 0, 0, 0, 34, 0, 5, 0, 11, 0, 0, 0, 0, 0, 0, 0],
        ),
        (&[36], 21, &[0, 0, 0, 19, 0, 0, 2, 0]),
        (&[30, 3], 100, &[0, 1, 0, 0, 0, 51, 36, 0, 0, 8, 4, 0]),
    ];
    for (moves, sims, visits) in cases {
        assert_eq!(search(MCTX, Guided::Puct, moves, sims).0, visits);
        assert_ne!(
            search(Guidance::default(), Guided::Puct, moves, sims).0,
            visits
        );
    }
}

#[test]
fn gumbel_visits_chooses_and_teaches_as_mctx_does() {
    let cases: [(&[Card], u32, &[u32]); 4] = [
        (
            &[12, 2],
            7,
            &[0, 1, 0, 0, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 0, 0, 0, 1],
        ),
        (
            &[12, 2],
            50,
            &[1, 5, 1, 12, 1, 2, 1, 12, 0, 5, 0, 1, 0, 1, 2, 1, 2, 1, 2],
        ),
        (&[36], 21, &[1, 2, 2, 6, 1, 1, 7, 1]),
        (&[30, 3], 100, &[2, 2, 6, 6, 2, 14, 28, 2, 2, 28, 6, 2]),
    ];
    let choices = [(18, 0.3163), (18, 0.1609), (12, 0.349), (21, 0.4183)];
    for ((moves, sims, visits), (card, share)) in cases.into_iter().zip(choices) {
        let (found, report) = search(MCTX, Guided::Gumbel, moves, sims);
        assert_eq!((&found[..], report.card), (visits, card));
        let index = report.cards.iter().position(|&own| own == card).unwrap();
        assert!((report.policy[index] - share).abs() < 1e-3, "{moves:?}");
    }
}
