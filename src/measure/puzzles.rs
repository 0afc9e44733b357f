//! Puzzles of rising depth, with the reasons for their answers.

use super::depth::win_depth;
use super::positions::{LabelledPosition, PositionOptions, positions};
use crate::game::{Board, Card, Position};
use crate::solver::Oracle;
use crate::support::Result;
use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

/// The positions that are looked at for each puzzle.
const CHOICE: u64 = 40;

/// A position in which just one card wins.
pub struct Puzzle {
    pub position: Position,
    pub answer: Card,
    pub depth: u32,
    /// Each reply to the answer, and the card that then wins soonest.
    pub replies: Vec<[Card; 2]>,
    /// Each other legal card, and the one that beats it soonest.
    pub refutations: Vec<[Card; 2]>,
    /// From the answer to the end of the game, against the longest defence.
    pub line: Vec<Card>,
}

/// Up to `count`, spread over the depths, the shallowest first. Short games and different answers are preferred.
pub fn puzzles(
    board: &Board,
    count: u32,
    depth: RangeInclusive<u32>,
    seed: u64,
) -> Result<Vec<Puzzle>> {
    let options = PositionOptions {
        count: CHOICE * u64::from(count),
        winning: Some(1),
        depth: Some(depth),
        seed,
        ..PositionOptions::default()
    };
    let mut found = positions(board, &options)?;
    found.sort_by_key(|one| one.moves.len());
    let (mut seen, mut ranks) = (HashSet::new(), BTreeMap::new());
    let mut ranked = Vec::from_iter(found.iter().map(|one| {
        let is_familiar = !seen.insert((one.moves.last(), one.winning_moves[0]));
        let rank = ranks.entry((is_familiar, one.depth)).or_insert(0);
        *rank += 1;
        ((is_familiar, *rank, one.depth), one)
    }));
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.truncate(count as usize);
    ranked.sort_by_key(|(_, one)| (one.depth, one.legal.len()));
    let puzzle = |(_, one)| Puzzle::new(board, one);
    ranked.into_iter().map(puzzle).collect()
}

impl Puzzle {
    fn new(board: &Board, labelled: &LabelledPosition) -> Result<Self> {
        let mut position = Position::after(board, &labelled.moves)?;
        let (answer, oracle) = (labelled.winning_moves[0], &mut Oracle::default());
        let cards_only = |answers: Vec<Answer>| Vec::from_iter(answers.iter().map(|one| one.cards));
        let refutations = cards_only(answers(&mut position, oracle)?);
        let mut end = position.clone();
        end.play_unchecked(answer);
        let replies = cards_only(answers(&mut end, oracle)?);
        let depth = |one: &Answer| one.depth;
        while let Some(longest) = answers(&mut end, oracle)?.into_iter().max_by_key(depth) {
            for card in longest.cards {
                end.play_unchecked(card);
            }
        }
        Ok(Self {
            line: end.moves()[labelled.moves.len()..].into(),
            position,
            answer,
            depth: labelled.depth.unwrap_or_default(),
            replies,
            refutations,
        })
    }
}

struct Answer {
    /// A losing card, and the quickest win after it.
    cards: [Card; 2],
    depth: u32,
}

fn answers(position: &mut Position, oracle: &mut Oracle) -> Result<Vec<Answer>> {
    let mut answers = Vec::new();
    for card in position.legal() {
        position.play_unchecked(card);
        let winning = oracle.winning_moves(position)?;
        let depth = win_depth(position, &winning);
        let is_quickest = |&&reply: &&Card| win_depth(position, &[reply]) == depth;
        // After 1, most cards may win, but only those that end the game need be tried.
        let at_once = winning.iter().find(|&&reply| !position.has_reply(reply));
        if let Some(&reply) = at_once.or_else(|| winning.iter().find(is_quickest)) {
            let (cards, depth) = ([card, reply], depth.unwrap_or(u32::MAX));
            answers.push(Answer { cards, depth });
        }
        position.undo();
    }
    Ok(answers)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rules;
    use crate::solver::solve;
    use crate::support::Meter;

    #[test]
    fn puzzles_rise_in_depth_and_their_reasons_hold() {
        for rules in [24, 40, 100].map(Rules::new) {
            let found = puzzles(&Board::new(&rules).unwrap(), 6, 2..=4, 1).unwrap();
            assert!(found.is_sorted_by_key(|one| one.depth) && found[0].depth < found[5].depth);
            for one in found {
                let after = |more: &[Card]| {
                    let moves = [one.position.moves(), more].concat();
                    solve(&rules, &moves, &Meter::new()).unwrap()
                };
                let mover = one.position.to_move();
                assert_eq!(after(&[]).winning_moves, [one.answer]);
                assert_eq!(one.line.len() as u32, 2 * one.depth - 1);
                let end = after(&one.line);
                assert!(end.losing_moves.is_empty() && end.winner == mover);
                assert_eq!(one.replies.len(), after(&[one.answer]).losing_moves.len());
                for &[reply, own] in &one.replies {
                    assert_eq!(after(&[one.answer, reply, own]).winner, mover);
                }
                assert_eq!(one.refutations.len(), after(&[]).losing_moves.len());
                for cards in &one.refutations {
                    assert_ne!(after(cards).winner, mover);
                }
            }
        }
    }
}
