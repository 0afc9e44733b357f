//! The solver for many positions on one board.

use super::forest::Forest;
use crate::game::{Card, Position};
use crate::support::Result;

/// Answers for one position after another, repairing its matching rather than starting again.
///
/// The nearer a position is to the last one, the quicker the answer. The answer itself never depends on it.
#[derive(Default)]
pub struct Oracle {
    /// The matching is maximum, and the answers are settled for the position's legal cards at least.
    known: Option<(Position, Forest)>,
}

impl Oracle {
    /// The legal cards that win for the player to move, ascending.
    pub fn winning_moves(&mut self, position: &Position) -> Result<Vec<Card>> {
        if self.follows_winning_card(position) {
            return Ok(Vec::new());
        }
        let forest = self.follow(position)?;
        let legal = position.replies(position.row());
        Ok(legal.filter(|&card| forest.can_be_unpaired(card)).collect())
    }

    /// Whether the position is the known one after a card that wins. Every reply then loses, so the repair can wait.
    fn follows_winning_card(&self, position: &Position) -> bool {
        let (Some((known, forest)), Some(card)) = (&self.known, position.last()) else {
            return false;
        };
        known.board().is_same(position.board())
            && position.differences(known).eq([card])
            && forest.can_be_unpaired(card)
    }

    fn follow(&mut self, position: &Position) -> Result<&Forest> {
        let board = position.board();
        let known = match self.known.take() {
            Some((mut known, mut forest)) if known.board().is_same(board) => {
                let one_pair_fewer =
                    ends_in_losing_card(&known, &forest, position).then(|| forest.pair_count() - 1);
                for card in position.differences(&known) {
                    if position.is_free(card) {
                        forest.insert(card)
                    } else {
                        forest.remove(card)
                    }
                }
                match one_pair_fewer {
                    Some(pair_count) => {
                        forest.settle_some(board, pair_count, position.replies(position.row()))
                    }
                    None => forest.settle(board),
                }
                known.copy_from(position);
                (known, forest)
            }
            _ => (
                position.clone(),
                Forest::solved(board, |card| position.is_free(card))?,
            ),
        };
        Ok(&self.known.insert(known).1)
    }
}

/// Whether the game went on from `known` by a losing card, or by a winning one and a reply. Either costs one pair.
fn ends_in_losing_card(known: &Position, forest: &Forest, position: &Position) -> bool {
    let rules = position.board().rules();
    match position.moves().strip_prefix(known.moves()) {
        Some(&[card]) => rules.may_follow(known.last(), card) && !forest.can_be_unpaired(card),
        Some(&[card, reply]) => forest.can_be_unpaired(card) && rules.may_follow(Some(card), reply),
        _ => false,
    }
}
