//! A game in progress.

use super::board::Board;
use super::card::Card;
use super::rules::Objection;
use super::seat::Seat;
use crate::support::{Error, Result, Seed, Stream};

/// The cards taken so far on a board, and those still free.
///
/// ```
/// use juniper_green::{Board, Position, Rules, Seat};
///
/// let mut position = Position::after(&Board::new(&Rules::new(40))?, &[22, 11])?;
/// assert_eq!(position.legal(), [1, 33]);
/// assert_eq!(position.to_move(), Seat::First);
/// let error = position.play(35).unwrap_err();
/// assert_eq!(error.to_string(), "move 3: 35 is neither a divisor nor a multiple of 11");
/// # Ok::<(), juniper_green::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position {
    board: Board,
    free: Vec<u64>,
    moves: Vec<Card>,
}

impl Position {
    /// The empty board.
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            free: board.all().to_vec(),
            moves: Vec::new(),
        }
    }

    /// The position after these moves, or the first illegal one explained.
    pub fn after(board: &Board, moves: &[Card]) -> Result<Self> {
        let mut position = Self::new(board);
        for &card in moves {
            position.play(card)?;
        }
        Ok(position)
    }

    /// The board that the game is played on.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The cards taken, in order.
    pub fn moves(&self) -> &[Card] {
        &self.moves
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Seat {
        Seat::after(self.moves.len())
    }

    /// Whether the card is still on the table.
    #[inline]
    pub fn is_free(&self, card: Card) -> bool {
        self.free
            .get(card as usize / 64)
            .is_some_and(|word| word >> (card % 64) & 1 == 1)
    }

    /// The cards that may be taken now, ascending.
    pub fn legal(&self) -> Vec<Card> {
        let mut legal = Vec::with_capacity(self.reply_count(self.row()) as usize);
        legal.extend(self.replies(self.row()));
        legal
    }

    /// The cards that are still on the table, ascending.
    pub fn free(&self) -> Vec<Card> {
        self.free_cards().collect()
    }

    /// The free cards that could follow any card of the board, ascending.
    pub fn replies_to(&self, card: Card) -> Result<Vec<Card>> {
        match self.why_not(card) {
            Some(absent @ (Objection::NoSuchCard | Objection::Boxed)) => {
                Err(Error::input(self.board.rules().explain(card, absent)))
            }
            _ => Ok(self.replies(card).collect()),
        }
    }

    /// The winner, if the player to move has no card to take.
    pub fn winner(&self) -> Option<Seat> {
        self.is_over().then(|| self.to_move().other())
    }

    /// Takes a card, or explains why it is illegal.
    pub fn play(&mut self, card: Card) -> Result<()> {
        if let Some(objection) = self.objection(card) {
            return Err(Error::input(objection).at(format!("move {}", self.moves.len() + 1)));
        }
        self.play_unchecked(card);
        Ok(())
    }

    /// Puts back the last card taken, and returns it.
    #[inline]
    pub fn undo(&mut self) -> Option<Card> {
        let card = self.moves.pop()?;
        self.free[card as usize / 64] |= 1 << (card % 64);
        Some(card)
    }

    /// Why the card cannot be taken now, or `None` if it can.
    pub fn objection(&self, card: Card) -> Option<String> {
        Some(self.board.rules().explain(card, self.why_not(card)?))
    }

    /// The same, for putting into other words.
    #[doc(hidden)]
    #[inline]
    pub fn why_not(&self, card: Card) -> Option<Objection> {
        let rules = self.board.rules();
        if self.is_free(card) && rules.may_follow(self.last(), card) {
            return None;
        }
        rules.why_not(self.last(), card, !self.is_free(card))
    }

    /// Takes a free card.
    #[inline]
    pub(crate) fn play_unchecked(&mut self, card: Card) {
        debug_assert!(self.is_free(card));
        self.free[card as usize / 64] &= !(1 << (card % 64));
        self.moves.push(card);
    }

    /// Looks at the position after a free card, then puts the card back.
    #[inline]
    pub(crate) fn peek<T>(&mut self, card: Card, look: impl FnOnce(&mut Self) -> T) -> T {
        self.play_unchecked(card);
        let seen = look(self);
        self.undo();
        seen
    }

    /// Becomes a copy of another position on the same board, without allocating.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.free.clone_from(&other.free);
        self.moves.clone_from(&other.moves);
    }

    /// Undoes all but the first `moves` moves.
    #[inline]
    pub(crate) fn rewind(&mut self, moves: usize) {
        while self.moves.len() > moves {
            self.undo();
        }
    }

    /// Makes up to `moves` random moves with cards other than 1, which would end most games at once.
    pub(crate) fn wander(&mut self, moves: usize, stream: &mut Stream) {
        for _ in 0..moves {
            let skipped = usize::from(self.replies(self.row()).next() == Some(1));
            let index = stream.below(self.reply_count(self.row()) as usize - skipped);
            let Some(card) = self.replies(self.row()).nth(skipped + index) else {
                break;
            };
            self.play_unchecked(card);
        }
    }

    #[inline]
    pub(crate) fn last(&self) -> Option<Card> {
        self.moves.last().copied()
    }

    /// The board's row whose free cards are the legal ones.
    #[inline]
    pub(crate) fn row(&self) -> Card {
        self.last().unwrap_or(0)
    }

    #[inline]
    pub(crate) fn is_over(&self) -> bool {
        !self.has_reply(self.row())
    }

    /// The free cards that could follow `card`, ascending.
    #[inline]
    pub(crate) fn replies(&self, card: Card) -> impl Iterator<Item = Card> {
        // Every search lives in this loop, which `flat_map` makes much slower.
        let (mut blocks, mut word, mut bits) = (self.board.blocks(card).iter(), 0, 0u64);
        std::iter::from_fn(move || {
            while bits == 0 {
                let block = blocks.next()?;
                (word, bits) = (block.word, block.bits & self.free[block.word]);
            }
            let card = word as Card * 64 + bits.trailing_zeros();
            bits &= bits - 1;
            Some(card)
        })
    }

    #[inline]
    pub(crate) fn reply_count(&self, card: Card) -> u32 {
        let mut count = 0;
        for block in self.board.blocks(card) {
            count += (block.bits & self.free[block.word]).count_ones();
        }
        count
    }

    /// The same, but it may stop counting once it is past `enough`.
    #[inline(always)]
    pub(crate) fn reply_count_past(&self, card: Card, enough: i64) -> u32 {
        // On a small board a branch costs more than it saves.
        let (may_stop, mut count) = (self.free.len() > 2, 0);
        for block in self.board.blocks(card) {
            count += (block.bits & self.free[block.word]).count_ones();
            if may_stop && i64::from(count) > enough {
                break;
            }
        }
        count
    }

    #[inline]
    pub(crate) fn has_reply(&self, card: Card) -> bool {
        self.board
            .blocks(card)
            .iter()
            .any(|block| block.bits & self.free[block.word] != 0)
    }

    /// Whether the opponent can answer `card` with a card that ends the game.
    pub(crate) fn allows_win(&self, card: Card) -> bool {
        // While `card` is free it is the one reply to any such answer.
        self.replies(card)
            .any(|reply| self.replies(reply).nth(1).is_none())
    }

    pub(crate) fn free_cards(&self) -> impl Iterator<Item = Card> {
        self.free
            .iter()
            .enumerate()
            .flat_map(|(word, &bits)| cards_in(word, bits))
    }

    pub(crate) fn free_count(&self) -> usize {
        self.free
            .iter()
            .map(|bits| bits.count_ones() as usize)
            .sum()
    }

    /// The cards that are free in only one of two positions on the same board.
    pub(crate) fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Card> {
        self.free
            .iter()
            .zip(&other.free)
            .enumerate()
            .flat_map(|(word, (own, others))| cards_in(word, own ^ others))
    }

    #[inline]
    pub(crate) fn free_words(&self) -> &[u64] {
        &self.free
    }

    /// The legal cards as numbered words of a bit set, some of whose empty words are left out.
    #[inline]
    pub(crate) fn legal_words(&self) -> impl Iterator<Item = (usize, u64)> {
        let blocks = self.board.blocks(self.row()).iter();
        blocks.map(|block| (block.word, block.bits & self.free[block.word]))
    }

    /// A hash of the free cards and the last one, so blind to the order of moves. Tables store it.
    pub(crate) fn key(&self) -> u64 {
        let words = &self.free[..=self.board.cards() as usize / 64];
        words
            .iter()
            .fold(Seed::new(self.row().into()), |hash, &word| hash.nth(word))
            .bits()
    }
}

#[inline]
fn cards_in(word: usize, mut bits: u64) -> impl Iterator<Item = Card> {
    std::iter::from_fn(move || {
        (bits != 0).then(|| {
            let card = word as Card * 64 + bits.trailing_zeros();
            bits &= bits - 1;
            card
        })
    })
}
