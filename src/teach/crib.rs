//! The strategy for every size: answer each card with its partner.

use crate::game::{Card, Rules, Seat};
use crate::solver::prove;
use crate::support::{Meter, Result};
use std::collections::HashMap;

pub struct Crib {
    pub winner: Seat,
    /// The card to take first, if the winner is to move.
    pub start: Option<Card>,
    pub pairs: Vec<[Card; 2]>,
    pub partners: HashMap<Card, Card>,
    /// The cards without which the others fall into groups that show why there are no more pairs.
    pub barrier: Vec<Card>,
}

impl Crib {
    pub fn new(rules: &Rules, moves: &[Card]) -> Result<Self> {
        let (solution, certificate) = prove(rules, moves, &Meter::new())?;
        let pairs = certificate.pairs;
        let partners = HashMap::from_iter(pairs.iter().flat_map(|&[a, b]| [(a, b), (b, a)]));
        let mut winning = solution.winning_moves.into_iter();
        Ok(Self {
            winner: solution.winner,
            start: winning.find(|card| !partners.contains_key(card)),
            pairs,
            partners,
            barrier: certificate.barrier,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Board, Position};

    fn assert_answers_every_card(crib: &Crib, position: &mut Position) {
        assert_ne!(position.to_move(), crib.winner);
        for card in position.legal() {
            position.play(card).unwrap();
            position.play(crib.partners[&card]).unwrap();
            assert_answers_every_card(crib, position);
            position.rewind(position.moves().len() - 2);
        }
    }

    #[test]
    fn the_crib_beats_every_defence_for_either_winner() {
        let mut winners = Vec::new();
        for rules in (1..=36).map(Rules::new) {
            let crib = Crib::new(&rules, &[]).unwrap();
            let board = Board::new(&rules).unwrap();
            let mut position = Position::after(&board, crib.start.as_slice()).unwrap();
            assert_answers_every_card(&crib, &mut position);
            winners.push(crib.winner);
        }
        assert!(winners.contains(&Seat::First) && winners.contains(&Seat::Second));
    }
}
