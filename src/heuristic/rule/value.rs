//! What a line makes of one card. A condition is 1 where it holds, and otherwise 0.

use super::syntax::{Expression, Line, Operator, Summary, Verb, Word};
use crate::game::{Card, Position};
use crate::heuristic::pairing::Pairing;
use crate::support::Stop;
use crate::support::limits::{RULE_NESTING, RULE_NUMBER};
use multiversion::multiversion;
use std::cell::OnceCell;

/// A comparison such as `replies <= 2` or `card != 1`. Most conditions are one, so it is taken apart once for all replies.
#[derive(Clone, Copy)]
struct Test {
    of_replies: bool,
    number: i64,
    /// A bit each for less, equal and more.
    holds_if: i64,
}

impl Test {
    #[inline(always)]
    fn of(expression: &Expression) -> Option<Self> {
        let Expression::Binary(left, operator, right) = expression else {
            return None;
        };
        let (&Expression::Word(word @ (Word::Card | Word::Replies)), &Expression::Number(number)) =
            (&**left, &**right)
        else {
            return None;
        };
        let holds_if = match operator {
            Operator::Less => 0b001,
            Operator::Equal => 0b010,
            Operator::AtMost => 0b011,
            Operator::More => 0b100,
            Operator::Unequal => 0b101,
            Operator::AtLeast => 0b110,
            _ => return None,
        };
        let of_replies = word == Word::Replies;
        Some(Self {
            of_replies,
            number,
            holds_if,
        })
    }
}

/// The position in which cards are judged.
pub struct Scope<'a> {
    position: &'a Position,
    /// The outer cards of `any` and its like, which count as taken. The rest are 0.
    outer: [Card; RULE_NESTING as usize],
    depth: usize,
    /// Of the last card.
    partner: OnceCell<Option<Card>>,
    stop: &'a Stop,
}

impl<'a> Scope<'a> {
    /// Once `stop` is requested its values are wrong, and must not be used.
    pub fn new(position: &'a Position, stop: &'a Stop) -> Self {
        Self {
            position,
            outer: Default::default(),
            depth: 0,
            partner: OnceCell::new(),
            stop,
        }
    }

    /// Every line keeps the cards of the highest merit. One that would keep none gives all the same, and so drops none.
    #[inline]
    pub fn merit(&mut self, line: &Line, card: Card) -> i64 {
        let value = self.value(&line.subject, card);
        match line.verb {
            Verb::Prefer | Verb::Most => value,
            Verb::Avoid | Verb::Fewest => -value,
        }
    }

    #[inline(always)]
    pub fn value(&mut self, expression: &Expression, card: Card) -> i64 {
        self.value_by(Test::of(expression), expression, card)
    }

    #[inline(always)]
    fn value_by(&mut self, test: Option<Test>, expression: &Expression, card: Card) -> i64 {
        let Some(Test {
            of_replies,
            number,
            holds_if,
        }) = test
        else {
            return self.operand(expression, card);
        };
        let value = if of_replies {
            self.replies(card, number)
        } else {
            card.into()
        };
        holds_if >> (u8::from(value >= number) + u8::from(value > number)) & 1
    }

    #[inline(always)]
    fn operand(&mut self, expression: &Expression, card: Card) -> i64 {
        match expression {
            Expression::Number(number) => *number,
            Expression::Word(Word::Card) => card.into(),
            Expression::Word(Word::Replies) => self.replies(card, RULE_NUMBER),
            Expression::OverReplies(summary, body, filter) => {
                over_replies(self, *summary, body, filter.as_deref(), card)
            }
            _ => self.compound(expression, card),
        }
    }

    fn compound(&mut self, expression: &Expression, card: Card) -> i64 {
        let board = self.position.board();
        match expression {
            Expression::Word(Word::Cards) => board.cards().into(),
            Expression::Word(Word::Free) => (self.position.free_count() - self.depth) as i64,
            Expression::Word(Word::Prime) => board.is_prime(card).into(),
            Expression::Word(Word::Even) => card.is_multiple_of(2).into(),
            Expression::Word(Word::Partner) => {
                let find = || Pairing::of(self.position).partner(self.position.last()?);
                (*self.partner.get_or_init(find) == Some(card)).into()
            }
            Expression::Number(_) | Expression::Word(_) | Expression::OverReplies(..) => {
                self.operand(expression, card)
            }
            Expression::Not(inner) => 1 - self.value(inner, card),
            Expression::Minus(inner) => -self.value(inner, card),
            Expression::Binary(left, operator, right) => match (self.value(left, card), operator) {
                (settled @ 0, Operator::And) | (settled @ 1, Operator::Or) => settled,
                (left, _) => apply(left, *operator, self.value(right, card)),
            },
        }
    }

    /// Exact up to `enough`, and otherwise some larger number.
    #[inline(always)]
    fn replies(&self, card: Card, enough: i64) -> i64 {
        // The position still counts the outer cards. The innermost is always linked to this one.
        let mut gone = i64::from(self.depth > 0);
        for &other in &self.outer[..self.depth.saturating_sub(1)] {
            gone += i64::from(self.position.board().are_linked(card, other));
        }
        i64::from(self.position.reply_count_past(card, enough + gone)) - gone
    }
}

#[multiversion(targets("x86_64+bmi1+popcnt"))]
fn over_replies(
    scope: &mut Scope<'_>,
    summary: Summary,
    body: &Expression,
    filter: Option<&Expression>,
    card: Card,
) -> i64 {
    let mut total = match summary {
        Summary::Any | Summary::Count => 0,
        Summary::All => 1,
        Summary::Min => i64::MAX,
        Summary::Max => -i64::MAX,
    };
    if scope.stop.is_requested() {
        return total;
    }
    let (outer, depth) = (scope.outer, scope.depth);
    (scope.outer[depth], scope.depth) = (card, depth + 1);
    let (test, filter) = (
        Test::of(body),
        filter.map(|filter| (Test::of(filter), filter)),
    );
    for reply in scope.position.replies(card) {
        if (depth > 0 && outer.contains(&reply))
            || filter.is_some_and(|(test, filter)| scope.value_by(test, filter, reply) == 0)
        {
            continue;
        }
        match (summary, scope.value_by(test, body, reply)) {
            (Summary::Any, 0) | (Summary::All, 1) => {}
            (Summary::Any | Summary::All, settled) => {
                total = settled;
                break;
            }
            (Summary::Count, holds) => total += holds,
            (Summary::Min, value) => total = total.min(value),
            (Summary::Max, value) => total = total.max(value),
        }
    }
    (scope.outer, scope.depth) = (outer, depth);
    total
}

#[inline(always)]
fn apply(a: i64, operator: Operator, b: i64) -> i64 {
    let bounded = |result: i64| result.clamp(-RULE_NUMBER, RULE_NUMBER);
    // Rust's division rounds towards 0, and its remainder has the sign of `a`.
    let is_rounded_up = || a % b != 0 && (a < 0) != (b < 0);
    match operator {
        Operator::And | Operator::Or => b,
        Operator::Equal => (a == b).into(),
        Operator::Unequal => (a != b).into(),
        Operator::Less => (a < b).into(),
        Operator::AtMost => (a <= b).into(),
        Operator::More => (a > b).into(),
        Operator::AtLeast => (a >= b).into(),
        Operator::Plus => bounded(a.saturating_add(b)),
        Operator::Minus => bounded(a.saturating_sub(b)),
        Operator::Times => bounded(a.saturating_mul(b)),
        Operator::Over | Operator::Remainder if b == 0 => 0,
        Operator::Over => bounded(a / b - i64::from(is_rounded_up())),
        Operator::Remainder => bounded(a % b + if is_rounded_up() { b } else { 0 }),
    }
}
