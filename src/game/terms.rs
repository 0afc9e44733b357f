//! The game's own things in words. In English they read as the library's messages do.

use super::card::Card;
use super::rules::{Objection, Rules};
use super::seat::Seat;
use crate::support::settings::word_of;
use crate::support::words::{Arg, Words};

const BOXED_SHOWN: usize = 20;

impl Words {
    /// `first` or `second`, as in a table.
    pub fn seat(&self, seat: Seat) -> String {
        self.say(&format!("seat_{seat}"))
    }

    /// A message that says something of the player in this seat.
    pub fn of_seat(&self, id: &str, seat: Seat) -> String {
        self.fill(id, [("seat", seat.to_string().into())])
    }

    /// All the rules in a line.
    pub fn rules(&self, rules: &Rules) -> String {
        let mut cards = self.fill("rules_cards", [("cards", rules.cards.into())]);
        if !rules.without.is_empty() {
            let boxed = self.list(&rules.without, BOXED_SHOWN);
            let args = [("cards", cards.into()), ("boxed", boxed.into())];
            cards = self.fill("rules_without", args);
        }
        let opening = self.opening(rules);
        let args = [("cards", cards.into()), ("opening", opening.into())];
        self.fill("rules_line", args)
    }

    fn opening(&self, rules: &Rules) -> String {
        let kind = word_of(&rules.opening);
        match rules.opening_below {
            None => self.say(&format!("opening_{kind}")),
            Some(bound) => self.fill(
                &format!("opening_{kind}_below"),
                [("bound", bound.to_string().into())],
            ),
        }
    }

    /// Why `card` cannot be taken.
    pub fn objection(&self, card: Card, objection: Objection, rules: &Rules) -> String {
        let card = ("card", Arg::from(card.to_string()));
        let with = |id, gap, text: String| self.fill(id, [card.clone(), (gap, text.into())]);
        match objection {
            Objection::NoSuchCard => with("illegal_no_such_card", "cards", rules.cards.to_string()),
            Objection::Boxed => self.fill("illegal_boxed", [card]),
            Objection::Taken => self.fill("illegal_taken", [card]),
            Objection::NotLinked(last) => with("illegal_not_linked", "last", last.to_string()),
            Objection::NoOpening => with("illegal_opening", "opening", self.opening(rules)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{board::Board, position::Position, rules::Opening};
    use crate::support::words::Language;

    #[test]
    fn english_says_what_the_librarys_messages_say() {
        let words = Words::new(Language::default());
        for opening in [Opening::Even, Opening::Any, Opening::Composite] {
            for (opening_below, without) in [(None, vec![]), (Some(9), Vec::from_iter(10..40))] {
                let rules = Rules {
                    cards: 1200,
                    opening,
                    opening_below,
                    without,
                };
                assert_eq!(words.rules(&rules), rules.to_string());
                for moves in [&[][..], &[4]] {
                    let position = Position::after(&Board::new(&rules).unwrap(), moves).unwrap();
                    for card in [0, 3, 4, 12, 50] {
                        let said = position
                            .why_not(card)
                            .map(|why| words.objection(card, why, &rules));
                        assert_eq!(said, position.objection(card));
                    }
                }
            }
        }
    }
}
