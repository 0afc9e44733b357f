//! Cards as people list them: `1, 90..100, primes`.

use super::card::{Card, multiples};
use crate::support::limits::{self, check_count};
use crate::support::text::{folded, parse_range};
use crate::support::{Result, refuse};
use std::ops::RangeInclusive;
use std::str::FromStr;

/// Some cards, on a board whose size may not be known yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CardSet {
    ranges: Vec<RangeInclusive<Card>>,
    has_primes: bool,
}

impl CardSet {
    /// Just these.
    pub fn of(cards: &[Card]) -> Self {
        Self {
            ranges: cards.iter().map(|&card| card..=card).collect(),
            has_primes: false,
        }
    }

    /// All that any of them has.
    pub fn union(sets: &[Self]) -> Self {
        Self {
            ranges: sets.iter().flat_map(|set| set.ranges.clone()).collect(),
            has_primes: sets.iter().any(|set| set.has_primes),
        }
    }

    /// Its cards among 1 to `cards`, ascending. Any other that it names is an error.
    pub fn on(&self, cards: Card) -> Result<Vec<Card>> {
        let mut ends = self
            .ranges
            .iter()
            .flat_map(|range| [range.start(), range.end()]);
        if let Some(card) = ends.find(|card| !(1..=cards).contains(card)) {
            refuse!(
                "without: {card} is not one of the cards 1 to {cards}; remove it from the list"
            );
        } else if *self == Self::default() {
            return Ok(Vec::new());
        }
        check_count("cards", cards, limits::SOLVE_CARDS)?;
        let mut has = vec![self.has_primes; cards as usize + 1];
        has[1] = false;
        for card in 2..=cards.isqrt() {
            if has[card as usize] {
                multiples(card, cards).for_each(|multiple| has[multiple as usize] = false);
            }
        }
        for range in &self.ranges {
            has[*range.start() as usize..=*range.end() as usize].fill(true);
        }
        Ok((1..=cards).filter(|&card| has[card as usize]).collect())
    }
}

impl FromStr for CardSet {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        let (mut set, text) = (
            Self::default(),
            text.replace(" ..", "..").replace(".. ", ".."),
        );
        let items = text.trim_matches(['[', ']']).split([',', ';', ' ', '\t']);
        for item in items.filter(|item| !item.is_empty()) {
            if ["primes", "prime"].contains(&folded(item).as_str()) {
                set.has_primes = true;
            } else {
                let advice = |cause| format!("{cause}; write the cards as in 1,90..100,primes");
                let (low, high) = parse_range(item).map_err(advice)?;
                set.ranges.push(low..=high);
            }
        }
        Ok(set)
    }
}
