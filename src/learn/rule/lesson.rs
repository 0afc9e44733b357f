//! A position in which the teacher approves of some cards and not of others.

use crate::game::{Card, Position};
use crate::heuristic::rule::{Line, Scope};
use crate::learn::model::Archive;
use crate::learn::parts::Stored;
use crate::support::settings::to_json;
use crate::support::{Result, Stop, Stream};
use serde::{Deserialize, Serialize};

/// A lesson has at most this many of the legal cards, which bounds its cost on any board.
pub const MOST_CARDS: usize = 16;
/// A whole lesson's worth. Every number of cards divides it, so sums are exact, and the same on any number of threads.
pub const WHOLE: i64 = 720_720;

/// Some of a lesson's cards, by their places in it.
pub type Cards = u16;
/// The order in which a line puts a lesson's cards. It keeps the highest.
pub type Merits = [i16; MOST_CARDS];

#[derive(Serialize, Deserialize)]
pub struct Lesson {
    /// The number of its game, which gives the board.
    pub game: u64,
    pub moves: Vec<Card>,
    pub cards: Vec<Card>,
    pub approved: Cards,
    /// Of each feature in turn, for each card. They are worked out again after a checkpoint.
    #[serde(skip)]
    pub values: Vec<i16>,
}

impl Lesson {
    /// `None` if there is nothing to tell apart.
    pub fn new(
        game: u64,
        position: &Position,
        approved: &[Card],
        stream: &mut Stream,
    ) -> Option<Self> {
        let mut cards = position.legal();
        stream.shuffle(&mut cards);
        cards.truncate(MOST_CARDS);
        let bit = |(index, card)| Cards::from(approved.contains(card)) << index;
        let lesson = Self {
            game,
            moves: position.moves().into(),
            approved: cards.iter().enumerate().map(bit).sum(),
            cards,
            values: Vec::new(),
        };
        lesson.is_open(lesson.all()).then_some(lesson)
    }

    pub fn all(&self) -> Cards {
        ((1u32 << self.cards.len()) - 1) as Cards
    }

    /// Whether it still matters which of these cards is taken.
    #[inline]
    pub fn is_open(&self, kept: Cards) -> bool {
        kept & self.approved != 0 && kept & !self.approved != 0
    }

    /// The chance, in parts of [`WHOLE`], that these lines take an approved card from among `kept`.
    #[inline]
    pub fn agreement(&self, mut kept: Cards, lines: &[&Merits]) -> i64 {
        for merits in lines {
            if !self.is_open(kept) {
                break;
            }
            kept = best(kept, merits);
        }
        (WHOLE as u32 / kept.count_ones() * (kept & self.approved).count_ones()).into()
    }

    #[inline]
    pub fn values_of(&self, feature: usize) -> &[i16] {
        &self.values[feature * self.cards.len()..][..self.cards.len()]
    }

    /// Of any line, whether or not it is made of a feature.
    pub fn merits(&self, position: &Position, line: &Line, stop: &Stop) -> Merits {
        let mut scope = Scope::new(position, stop);
        let all = Vec::from_iter(self.cards.iter().map(|&card| scope.merit(line, card)));
        let beaten = |own| all.iter().filter(|other| *other < own).count() as i16;
        std::array::from_fn(|index| all.get(index).map_or(0, beaten))
    }
}

impl Stored for Vec<Lesson> {
    fn store(&self, archive: &mut Archive) {
        archive.put_list("lessons", to_json(self).to_string().bytes());
    }

    fn restore(&mut self, archive: &Archive) -> Result<()> {
        let text = serde_json::from_slice(&archive.get_list("lessons")?);
        *self = archive.read_header(text.unwrap_or_default())?;
        Ok(())
    }
}

/// Those of the cards that have the highest merit.
#[inline]
pub fn best(cards: Cards, merits: &Merits) -> Cards {
    let highest = places(cards).map(|place| merits[place]).max();
    those(cards, |place| Some(merits[place]) == highest)
}

#[inline]
pub fn those(cards: Cards, is_kept: impl Fn(usize) -> bool) -> Cards {
    places(cards)
        .map(|place| Cards::from(is_kept(place)) << place)
        .sum()
}

#[inline]
pub fn places(cards: Cards) -> impl Iterator<Item = usize> + Clone {
    let rest = std::iter::successors(Some(cards), |cards| Some(cards & cards.wrapping_sub(1)));
    let rest = rest.take_while(|&cards| cards != 0);
    rest.map(|cards| cards.trailing_zeros() as usize)
}
