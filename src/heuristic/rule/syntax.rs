//! The parts of a rule, and how they are printed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display, Formatter};

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub verb: Verb,
    pub subject: Expression,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Number(i64),
    Word(Word),
    Not(Box<Self>),
    Minus(Box<Self>),
    Binary(Box<Self>, Operator, Box<Self>),
    /// Of the card's replies, leaving out those that fail the condition after `where`.
    OverReplies(Summary, Box<Self>, Option<Box<Self>>),
}

/// An enum whose variants are each written as one token.
macro_rules! tokens {
    ($(#[$attribute:meta])* $name:ident { $($variant:ident = $text:literal),* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $(#[$attribute])*
        pub enum $name { $($variant),* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            pub const TEXTS: &[&str] = &[$($text),*];

            pub fn text(self) -> &'static str {
                Self::TEXTS[self as usize]
            }

            pub fn read(token: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|one| one.text() == token)
            }
        }
    };
}

tokens!(Verb { Prefer = "prefer", Avoid = "avoid", Most = "most", Fewest = "fewest" });
tokens!(Summary { Any = "any", All = "all", Count = "count", Min = "min", Max = "max" });
tokens!(
    #[derive(Serialize, Deserialize, JsonSchema)]
    #[serde(rename_all = "lowercase")]
    Word {
        Card = "card", Cards = "cards", Free = "free", Replies = "replies",
        Prime = "prime", Even = "even", Partner = "partner"
    }
);
tokens!(Operator {
    Or = "or", And = "and",
    Equal = "=", Unequal = "!=", Less = "<", AtMost = "<=", More = ">", AtLeast = ">=",
    Plus = "+", Minus = "-", Times = "*", Over = "/", Remainder = "%"
});

/// How tightly `not`, a comparison and a minus sign bind, on the scale of [`Operator::power`].
pub const NOT: u8 = 2;
pub const COMPARISON: u8 = 3;
pub const SIGN: u8 = 6;

impl Operator {
    pub fn power(self) -> u8 {
        match self {
            Self::Or => 0,
            Self::And => 1,
            Self::Plus | Self::Minus => 4,
            Self::Times | Self::Over | Self::Remainder => 5,
            _ => COMPARISON,
        }
    }
}

impl Expression {
    pub fn binary(self, operator: Operator, right: Self) -> Self {
        Self::Binary(self.into(), operator, right.into())
    }

    /// Whether it is true or false, and not a number.
    pub fn is_condition(&self) -> bool {
        match self {
            Self::Number(_) | Self::Minus(_) => false,
            Self::Word(word) => matches!(word, Word::Prime | Word::Even | Word::Partner),
            Self::Not(_) => true,
            Self::Binary(_, operator, _) => operator.power() <= COMPARISON,
            Self::OverReplies(summary, ..) => matches!(summary, Summary::Any | Summary::All),
        }
    }

    /// The expressions that it is made of.
    pub fn parts(&self) -> impl Iterator<Item = &Self> {
        let parts = match self {
            Self::Number(_) | Self::Word(_) => [None, None],
            Self::Not(inner) | Self::Minus(inner) => [Some(inner), None],
            Self::Binary(left, _, right) => [Some(left), Some(right)],
            Self::OverReplies(_, body, filter) => [Some(body), filter.as_ref()],
        };
        parts.into_iter().flatten().map(|part| &**part)
    }

    pub fn uses(&self, word: Word) -> bool {
        *self == Self::Word(word) || self.parts().any(|part| part.uses(word))
    }

    /// How many moves ahead it looks.
    pub fn nesting(&self) -> u32 {
        let inner = self.parts().map(Self::nesting).max().unwrap_or(0);
        inner + u32::from(matches!(self, Self::OverReplies(..)))
    }

    /// Its words, numbers and signs. Brackets do not count.
    pub fn length(&self) -> usize {
        let has_where = matches!(self, Self::OverReplies(_, _, Some(_)));
        1 + usize::from(has_where) + self.parts().map(Self::length).sum::<usize>()
    }

    /// In brackets if it binds less tightly than `least`.
    fn shown(&self, least: u8) -> String {
        let power = match self {
            Self::Not(_) => NOT,
            Self::Binary(_, operator, _) => operator.power(),
            _ => SIGN,
        };
        let text = match self {
            Self::Number(number) => number.to_string(),
            Self::Word(word) => word.text().into(),
            Self::Not(inner) => format!("not {}", inner.shown(NOT)),
            Self::Minus(inner) => format!("-{}", inner.shown(SIGN)),
            Self::Binary(left, operator, right) => {
                let (left, right) = (left.shown(power), right.shown(power + 1));
                format!("{left} {} {right}", operator.text())
            }
            Self::OverReplies(summary, body, None) => format!("{}({body})", summary.text()),
            Self::OverReplies(summary, body, Some(filter)) => {
                format!("{}({body} where {filter})", summary.text())
            }
        };
        if power < least {
            format!("({text})")
        } else {
            text
        }
    }
}

impl Display for Expression {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.shown(0))
    }
}

impl Display for Line {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.verb.text(), self.subject)
    }
}
