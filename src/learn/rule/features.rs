//! What a learned rule can know of a card: a word, or a `min`, `max` or `count` of a shallower feature over its replies.

use crate::game::{Card, Position};
use crate::heuristic::rule::Expression::{self, Number, OverReplies};
use crate::heuristic::rule::{Operator, Rule, Scope, Summary, Word};
use crate::support::Stop;

/// Stands for the `min` of no replies. No feature comes near it.
const ENDLESS: i16 = 30_000;

pub struct Features {
    /// `replies`, then those of the steps, and then the plain ones.
    pub all: Vec<Expression>,
    steps: Vec<Step>,
    /// How many features nest no deeper than 0, 1 and so on, the plain ones aside.
    ends: Vec<usize>,
    /// Whether `where card != 1` can be said.
    may_skip_one: bool,
}

/// How a feature sums up the values that another has for the replies.
#[derive(Clone, Copy)]
struct Step {
    inner: usize,
    fold: Fold,
    skips_one: bool,
}

#[derive(Clone, Copy)]
enum Fold {
    Min,
    Max,
    CountAtMost(i16),
    CountAbove(i16),
}

impl Features {
    pub fn new(words: &[Word], nesting: u32) -> Self {
        let may_skip_one = words.contains(&Word::Card);
        let (mut all, mut steps, mut ends) = (Vec::new(), Vec::new(), Vec::new());
        if words.contains(&Word::Replies) {
            all.push(Expression::Word(Word::Replies));
            ends.push(1);
            let mut level = 0..1;
            for _ in 0..nesting {
                for inner in level.clone() {
                    for step in Step::all_from(inner, &all[inner], may_skip_one) {
                        all.push(step.around(&all[inner]));
                        steps.push(step);
                    }
                }
                level = level.end..all.len();
                ends.push(all.len());
            }
        }
        let is_known = |one: &Expression, word: &Word| words.contains(word) || !one.uses(*word);
        let is_allowed = |one: &Expression| {
            one.nesting() <= nesting && Word::ALL.iter().all(|word| is_known(one, word))
        };
        all.extend(plain().filter(is_allowed));
        Self {
            all,
            steps,
            ends,
            may_skip_one,
        }
    }

    /// The value of each feature in turn, for each of the cards.
    pub fn tabulate(&self, position: &Position, cards: &[Card], stop: &Stop) -> Vec<i16> {
        let mut table = vec![0; self.all.len() * cards.len()];
        let (mut scope, mut copy) = (Scope::new(position, stop), position.clone());
        let (mut room, nested) = (
            vec![0; self.ends.iter().sum()],
            self.ends.last().unwrap_or(&0),
        );
        for (index, &card) in cards.iter().enumerate() {
            self.walk(&mut copy, card, &self.ends, &mut room, stop);
            let plain = self.all[*nested..].iter().map(|one| scope.value(one, card));
            let plain = plain.map(|value| value.clamp((-ENDLESS).into(), ENDLESS.into()) as i16);
            let cells = table.iter_mut().skip(index).step_by(cards.len());
            for (cell, value) in cells.zip(room[..*nested].iter().copied().chain(plain)) {
                *cell = value;
            }
        }
        table
    }

    /// Puts the nested features at the start of `room`. They share one walk, where each line of a rule has its own.
    fn walk(
        &self,
        position: &mut Position,
        card: Card,
        ends: &[usize],
        room: &mut [i16],
        stop: &Stop,
    ) {
        let Some((&end, shallower)) = ends.split_last() else {
            return;
        };
        let (own, of_reply) = room.split_at_mut(end);
        own[0] = position.reply_count(card) as i16;
        if shallower.is_empty() || stop.is_requested() {
            return;
        }
        for (value, step) in own[1..].iter_mut().zip(&self.steps) {
            *value = step.fold.of_none();
        }
        position.peek(card, |next| {
            for reply in next.legal() {
                // Only steps from `replies` itself ever look at card 1.
                let needed = if reply == 1 && self.may_skip_one {
                    &shallower[..1]
                } else {
                    shallower
                };
                self.walk(next, reply, needed, of_reply, stop);
                for (value, step) in own[1..].iter_mut().zip(&self.steps) {
                    if reply != 1 || !step.skips_one {
                        *value = step.fold.add(*value, of_reply[step.inner]);
                    }
                }
            }
        });
    }
}

impl Step {
    fn all_from(inner: usize, feature: &Expression, may_skip_one: bool) -> Vec<Self> {
        // While card 1 is free, every card has a reply.
        let bounds = match (inner, is_count(feature)) {
            (0, _) => 1..=3,
            (_, false) => 1..=2,
            (_, true) => 0..=1,
        };
        let counts = bounds.flat_map(|bound| [Fold::CountAtMost(bound), Fold::CountAbove(bound)]);
        // Card 1 answers every card and nearly always loses, so it would drown what the others tell.
        // But it has so many replies itself that a search for few passes over it anyway.
        let seeks_few = |fold| inner == 0 && matches!(fold, Fold::Min | Fold::CountAtMost(_));
        let step = |fold| Self {
            inner,
            fold,
            skips_one: may_skip_one && !seeks_few(fold),
        };
        [Fold::Min, Fold::Max]
            .into_iter()
            .chain(counts)
            .map(step)
            .collect()
    }

    fn around(self, inner: &Expression) -> Expression {
        let (summary, body) = match self.fold {
            Fold::Min => (Summary::Min, inner.clone()),
            Fold::Max => (Summary::Max, inner.clone()),
            Fold::CountAtMost(bound) => (Summary::Count, compared(inner, Operator::AtMost, bound)),
            Fold::CountAbove(bound) => (Summary::Count, compared(inner, Operator::More, bound)),
        };
        let not_one = Expression::Word(Word::Card).binary(Operator::Unequal, Number(1));
        OverReplies(summary, body.into(), self.skips_one.then(|| not_one.into()))
    }
}

impl Fold {
    fn of_none(self) -> i16 {
        match self {
            Self::Min => ENDLESS,
            Self::Max => -ENDLESS,
            Self::CountAtMost(_) | Self::CountAbove(_) => 0,
        }
    }

    #[inline]
    fn add(self, total: i16, value: i16) -> i16 {
        match self {
            Self::Min => total.min(value),
            Self::Max => total.max(value),
            Self::CountAtMost(bound) => total + i16::from(value <= bound),
            Self::CountAbove(bound) => total + i16::from(value > bound),
        }
    }
}

fn plain() -> impl Iterator<Item = Expression> {
    const PLAIN: &str = "most card; prefer card = 1; prefer card > cards / 2; prefer prime; prefer even; \
        prefer partner; prefer replies % 2 = 0; most count(prime); most count(even); most max(card); \
        most min(card where card != 1)";
    let rule = Rule::parse(PLAIN).expect("it is a rule");
    rule.lines.into_iter().map(|line| line.subject)
}

fn is_count(feature: &Expression) -> bool {
    match feature {
        OverReplies(summary, body, _) => *summary == Summary::Count || is_count(body),
        _ => false,
    }
}

/// `feature <= bound` or `feature > bound`, in the plainer words `any` and `all` where they say the same.
pub fn compared(feature: &Expression, operator: Operator, bound: i16) -> Expression {
    match feature {
        OverReplies(extreme @ (Summary::Min | Summary::Max), body, filter) => {
            let needs_one = (*extreme == Summary::Min) == (operator == Operator::AtMost);
            let summary = if needs_one {
                Summary::Any
            } else {
                Summary::All
            };
            OverReplies(
                summary,
                compared(body, operator, bound).into(),
                filter.clone(),
            )
        }
        _ => feature.clone().binary(operator, Number(bound.into())),
    }
}
