//! Which cards are on the table, which may open, and why a move is illegal.

use super::card::{Card, are_linked, is_prime};
use crate::support::limits::{self, check_count, try_filled};
use crate::support::text::{grouped, listed_briefly};
use crate::support::{Error, Result, refuse, settings};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::fmt;
use std::str::FromStr;

/// Which card may come first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Opening {
    /// An even card: the usual rule.
    #[default]
    Even,
    /// Any card.
    Any,
    /// Any card but 1 and the primes.
    Composite,
}

/// Reads `even`, `any` or `composite`, in any letter case.
impl FromStr for Opening {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        settings::read_word(text)
    }
}

/// Why a card cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Objection {
    /// It is not on this board.
    NoSuchCard,
    /// It was left in the box.
    Boxed,
    /// It is gone.
    Taken,
    /// It is no divisor or multiple of this, the last card.
    NotLinked(Card),
    /// It may not come first.
    NoOpening,
}

/// The rules of one game. Start from [`Rules::new`] and change the fields that differ.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Rules {
    /// The cards are 1 to this number.
    #[schemars(range(min = 1, max = limits::AGENT_CARDS))]
    pub cards: Card,
    /// Which card may come first.
    pub opening: Opening,
    /// The first card must also be below this number.
    #[schemars(range(min = 1))]
    pub opening_below: Option<Card>,
    /// Cards left in the box.
    pub without: Vec<Card>,
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(100)
    }
}

impl Rules {
    /// The usual game on cards 1 to `cards`.
    pub fn new(cards: Card) -> Self {
        Self {
            cards,
            opening: Opening::Even,
            opening_below: None,
            without: Vec::new(),
        }
    }

    /// The rules with `without` sorted, if they describe a board of at most `limit` cards.
    pub(crate) fn checked(&self, limit: Card) -> Result<Self> {
        check_count("cards", self.cards, limit)?;
        if self.opening_below == Some(0) {
            refuse!("opening_below must be at least 1, not 0");
        }
        let is_outside = |card: &&Card| !(1..=self.cards).contains(*card);
        if let Some(card) = self.without.iter().find(is_outside) {
            refuse!(
                "without: {card} is not one of the cards 1 to {}; remove it from the list",
                self.cards
            );
        }
        let mut rules = self.clone();
        rules.without.sort_unstable();
        rules.without.dedup();
        Ok(rules)
    }

    /// The same rules on another number of cards.
    pub(crate) fn resized(&self, cards: Card) -> Self {
        let mut rules = self.clone();
        rules.cards = cards;
        rules.without.retain(|&card| card <= cards);
        rules
    }

    /// Whether the card is on the table at the start. The rules must be [checked](Self::checked).
    pub(crate) fn has(&self, card: Card) -> bool {
        (1..=self.cards).contains(&card) && self.without.binary_search(&card).is_err()
    }

    pub(crate) fn may_open(&self, card: Card) -> bool {
        self.opening_below.is_none_or(|bound| card < bound)
            && match self.opening {
                Opening::Even => card.is_multiple_of(2),
                Opening::Any => true,
                Opening::Composite => card > 1 && !is_prime(card),
            }
    }

    /// Whether a free card may follow `last`, or open if there is none.
    pub(crate) fn may_follow(&self, last: Option<Card>, card: Card) -> bool {
        last.map_or_else(|| self.may_open(card), |last| are_linked(last, card))
    }

    /// Why `card` cannot follow `last`, if it cannot.
    pub(crate) fn why_not(&self, last: Option<Card>, card: Card, taken: bool) -> Option<Objection> {
        Some(match last {
            _ if !(1..=self.cards).contains(&card) => Objection::NoSuchCard,
            _ if !self.has(card) => Objection::Boxed,
            _ if taken => Objection::Taken,
            _ if self.may_follow(last, card) => return None,
            Some(last) => Objection::NotLinked(last),
            None => Objection::NoOpening,
        })
    }

    pub(crate) fn explain(&self, card: Card, objection: Objection) -> String {
        match objection {
            Objection::NoSuchCard => format!("{card} is not one of the cards 1 to {}", self.cards),
            Objection::Boxed => format!("{card} was left in the box"),
            Objection::Taken => format!("{card} has already been taken"),
            Objection::NotLinked(last) => {
                format!("{card} is neither a divisor nor a multiple of {last}")
            }
            Objection::NoOpening => format!(
                "{card} cannot open: the first card must be {}",
                self.opening_in_words()
            ),
        }
    }

    /// The index of a game's first illegal move. It goes by arithmetic alone, so on a board of any size.
    pub(crate) fn first_slip(&self, moves: &[Card]) -> Option<(usize, Objection)> {
        let (mut taken, mut last) = (HashSet::new(), None);
        moves.iter().enumerate().find_map(|(index, &card)| {
            let objection = self.why_not(last.replace(card), card, !taken.insert(card))?;
            Some((index, objection))
        })
    }

    pub(crate) fn check_game(&self, moves: &[Card]) -> Result<()> {
        let Some((index, objection)) = self.first_slip(moves) else {
            return Ok(());
        };
        let reason = self.explain(moves[index], objection);
        refuse!("move {}: {reason}", index + 1)
    }

    /// For each number from 0 to the highest card, whether it is a free card after the legal game `moves`.
    pub(crate) fn free_cards(&self, moves: &[Card]) -> Result<Vec<bool>> {
        let mut free = try_filled(true, self.cards as usize + 1)?;
        for &card in [0].iter().chain(&self.without).chain(moves) {
            free[card as usize] = false;
        }
        Ok(free)
    }

    fn opening_in_words(&self) -> String {
        let kind = match self.opening {
            Opening::Even => "even",
            Opening::Any => "any card",
            Opening::Composite => "composite",
        };
        match (self.opening_below, self.opening) {
            (None, _) => kind.into(),
            (Some(bound), Opening::Any) => format!("below {bound}"),
            (Some(bound), _) => format!("{kind} and below {bound}"),
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cards 1 to {}", grouped(self.cards))?;
        if !self.without.is_empty() {
            write!(f, " without {}", listed_briefly(&self.without, 20))?;
        }
        write!(f, "; opening: {}", self.opening_in_words())
    }
}
