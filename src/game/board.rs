//! The divisor graph of one set of rules, tabulated for agents.

use super::card::{Card, is_prime, multiples};
use super::rules::Rules;
use crate::support::{Result, limits};
use std::fmt;
use std::sync::Arc;

/// Boards whose cards fit in this many words also get dense rows, for playouts.
const DENSE_WORDS: usize = 8;

/// The cards and links of one game. A clone shares the tables.
#[derive(Clone)]
pub struct Board(Arc<Tables>);

/// Each table has a row per card. Row 0 stands for the empty board, and holds the openings.
struct Tables {
    rules: Rules,
    neighbours: Vec<Box<[Card]>>,
    /// The same rows as bit sets without their empty words: two words at 100 cards, a sparse list at 10,000.
    blocks: Vec<Box<[Block]>>,
    dense: Vec<u64>,
    primes: Vec<bool>,
    all: Vec<u64>,
}

/// One word of a set of cards. Bit `b` of word `w` is card `64 w + b`.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub word: usize,
    pub bits: u64,
}

impl Board {
    /// The board of these rules, for up to 10,000 cards. [`solve`](crate::solve) needs none and goes further.
    pub fn new(rules: &Rules) -> Result<Self> {
        let rules = rules.checked(limits::AGENT_CARDS)?;
        let cards: Vec<Card> = (1..=rules.cards).filter(|&card| rules.has(card)).collect();
        let mut neighbours = vec![Vec::new(); rules.cards as usize + 1];
        neighbours[0].extend(cards.iter().filter(|&&card| rules.may_open(card)));
        for &card in &cards {
            for multiple in multiples(card, rules.cards).filter(|&multiple| rules.has(multiple)) {
                neighbours[card as usize].push(multiple);
                neighbours[multiple as usize].push(card);
            }
        }
        let words = match rules.cards as usize / 64 + 1 {
            few @ ..=DENSE_WORDS => few.next_power_of_two().max(2),
            many => many,
        };
        let dense_rows = neighbours.iter().filter(|_| words <= DENSE_WORDS);
        Ok(Self(Arc::new(Tables {
            blocks: neighbours.iter().map(|row| blocks(row).collect()).collect(),
            dense: dense_rows.flat_map(|row| bit_set(row, words)).collect(),
            neighbours: neighbours.into_iter().map(Vec::into_boxed_slice).collect(),
            primes: (0..=rules.cards).map(is_prime).collect(),
            all: bit_set(&cards, words),
            rules,
        })))
    }

    /// The rules that the board was built for.
    pub fn rules(&self) -> &Rules {
        &self.0.rules
    }

    /// The highest card.
    pub(crate) fn cards(&self) -> Card {
        self.0.rules.cards
    }

    /// The card's divisors and multiples on this board, ascending.
    #[inline]
    pub(crate) fn neighbours(&self, card: Card) -> &[Card] {
        &self.0.neighbours[card as usize]
    }

    /// The neighbours above the card, ascending.
    #[inline]
    pub(crate) fn multiples(&self, card: Card) -> &[Card] {
        let neighbours = self.neighbours(card);
        let divisors = neighbours.iter().take_while(|&&divisor| divisor < card);
        &neighbours[divisors.count()..]
    }

    /// For two different cards.
    #[inline]
    pub(crate) fn are_linked(&self, a: Card, b: Card) -> bool {
        a.max(b).is_multiple_of(a.min(b))
    }

    pub(crate) fn openings(&self) -> &[Card] {
        self.neighbours(0)
    }

    pub(crate) fn is_prime(&self, card: Card) -> bool {
        self.0.primes[card as usize]
    }

    pub(crate) fn is_same(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.rules() == other.rules()
    }

    #[inline]
    pub(super) fn blocks(&self, card: Card) -> &[Block] {
        &self.0.blocks[card as usize]
    }

    /// Every row as a whole bit set, one after another. Empty on a large board.
    #[inline]
    pub(super) fn dense_rows(&self) -> &[u64] {
        &self.0.dense
    }

    pub(super) fn all(&self) -> &[u64] {
        &self.0.all
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({})", self.rules())
    }
}

fn blocks(ascending: &[Card]) -> impl Iterator<Item = Block> {
    ascending
        .chunk_by(|a, b| a / 64 == b / 64)
        .map(|cards| Block {
            word: cards[0] as usize / 64,
            bits: cards.iter().map(|card| 1 << (card % 64)).sum(),
        })
}

fn bit_set(ascending: &[Card], words: usize) -> Vec<u64> {
    let mut set = vec![0; words];
    blocks(ascending).for_each(|block| set[block.word] = block.bits);
    set
}
