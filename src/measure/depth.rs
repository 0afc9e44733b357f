//! How deep a win lies: the least number of the mover's own cards that forces it.

use crate::game::{Card, Position};
use crate::support::limits;

/// The depth of a position with these winning cards, or `None` past the limit for its board.
pub fn win_depth(position: &Position, winning: &[Card]) -> Option<u32> {
    let legal = position.legal();
    // Nobody can reach such a card but through 1, so it waits there for the whole game.
    let waits_behind_one =
        |card: Card| position.replies(card).eq([1]) && legal.binary_search(&card).is_err();
    let mut finder = DepthFinder {
        one_loses_at_once: position.free_cards().any(waits_behind_one),
        position: position.clone(),
        held: vec![0; position.board().cards() as usize + 1],
    };
    finder.quickest(winning, limits::win_depth(position.board().cards()))
}

struct DepthFinder {
    position: Position,
    /// Then 1, with all its replies, need never be searched.
    one_loses_at_once: bool,
    /// For each card, the defence that last held against it. It is likely to hold again.
    held: Vec<Card>,
}

impl DepthFinder {
    /// The least depth up to `most` at which one of these cards wins.
    fn quickest(&mut self, cards: &[Card], most: u32) -> Option<u32> {
        (1..=most).find(|&depth| cards.iter().any(|&card| self.wins_within(card, depth)))
    }

    /// Whether taking `card` forces the win with at most `depth` own cards, that one included.
    fn wins_within(&mut self, card: Card, depth: u32) -> bool {
        if depth == 1 {
            return !self.position.has_reply(card);
        }
        if depth == 2 && self.one_loses_at_once {
            // While 1 is free, no other card ends the game.
            return self.position.replies(card).nth(1).is_none();
        }
        self.position.play_unchecked(card);
        let defence = self.defence(card, depth - 1);
        self.position.undo();
        if let Some(defence) = defence {
            self.held[card as usize] = defence;
        }
        defence.is_none()
    }

    /// A reply to `card` that puts off the loss for more than `depth` of the winner's cards.
    fn defence(&mut self, card: Card, depth: u32) -> Option<Card> {
        let held = self.held[card as usize];
        if self.position.is_free(held) && self.holds(held, depth) {
            return Some(held);
        }
        let mut defences = self.cards();
        defences.sort_by_cached_key(|&defence| self.position.reply_count(defence));
        let mut others = defences.into_iter().filter(|&defence| defence != held);
        others.find(|&defence| self.holds(defence, depth))
    }

    fn holds(&mut self, defence: Card, depth: u32) -> bool {
        self.position.play_unchecked(defence);
        let holds = self.quickest(&self.cards(), depth).is_none();
        self.position.undo();
        holds
    }

    fn cards(&self) -> Vec<Card> {
        let mut cards = self.position.legal();
        cards.retain(|&card| card != 1 || !self.one_loses_at_once);
        cards
    }
}
