//! The winning cards, and the pairing that proves who wins.

use crate::game::{Card, Position, Seat};
use crate::page::state::State;
use crate::solver::Oracle;
use crate::support::Result;
use crate::teach::Crib;
use std::collections::HashMap;

const WINNING_SHOWN: usize = 12;

pub struct Truth {
    pub winning: Vec<Card>,
    /// Of the free cards.
    pub partners: HashMap<Card, Card>,
    /// The card that the pairing asks for, if the winner is to move.
    next: Option<Card>,
}

impl Truth {
    pub fn of(position: &Position) -> Result<Self> {
        let (rules, moves) = (position.board().rules(), position.moves());
        // A reader who follows the pairs must not see them change, so they last until the winner leaves them.
        let mut crib = Crib::new(rules, &[])?;
        let mut next = crib.start;
        for (index, &card) in moves.iter().enumerate() {
            if Seat::after(index) != crib.winner {
                next = crib.partners.get(&card).copied();
            } else if next.take() != Some(card) {
                crib = Crib::new(rules, &moves[..=index])?;
                next = crib.start;
            }
        }
        let mut partners = crib.partners;
        partners.retain(|&card, partner| position.is_free(card) && position.is_free(*partner));
        Ok(Self {
            winning: Oracle::default().winning_moves(position)?,
            partners,
            next,
        })
    }

    pub fn in_words(&self, state: &State, position: &Position) -> Vec<String> {
        let (words, mover) = (&state.words, position.to_move());
        let winner = if self.winning.is_empty() {
            mover.other()
        } else {
            mover
        };
        let verdict = words.pair(words.say("review_should_win"), state.title_of(winner));
        match self.next {
            Some(card) => {
                let winning = words.list(&self.winning, WINNING_SHOWN);
                vec![
                    verdict,
                    words.fill("play_winning", [("cards", winning.into())]),
                    words.fill("web_pairs_win", [("card", card.to_string().into())]),
                ]
            }
            None => vec![verdict, words.say("web_pairs_lose")],
        }
    }
}
