//! The lines that a learned rule is made of. Each ranks the cards by a feature, or asks whether it is small.

use super::features::{Features, compared};
use super::lesson::{Lesson, Merits};
use crate::heuristic::rule::{Line, Operator, Verb};

const BOUNDS: std::ops::RangeInclusive<i16> = 0..=4;

pub struct Candidate {
    pub line: Line,
    /// The index of its feature.
    pub feature: usize,
    /// Without one it keeps the cards with the extreme value.
    pub bound: Option<i16>,
    /// Whether it keeps the low values.
    pub likes_low: bool,
}

impl Candidate {
    /// In the order of their features.
    pub fn all(features: &Features) -> Vec<Self> {
        let mut all = Vec::new();
        for (feature, plain) in features.all.iter().enumerate() {
            let mut add = |verb, bound: Option<i16>, likes_low| {
                let subject = bound.map_or(plain.clone(), |bound| {
                    compared(plain, Operator::AtMost, bound)
                });
                let line = Line { verb, subject };
                all.push(Self {
                    line,
                    feature,
                    bound,
                    likes_low,
                });
            };
            if plain.is_condition() {
                add(Verb::Avoid, None, true);
                add(Verb::Prefer, None, false);
                continue;
            }
            add(Verb::Fewest, None, true);
            add(Verb::Most, None, false);
            for bound in BOUNDS {
                add(Verb::Prefer, Some(bound), true);
                add(Verb::Avoid, Some(bound), false);
            }
        }
        all
    }

    pub fn merits(&self, lesson: &Lesson) -> Merits {
        let mut merits = Merits::default();
        for (merit, &value) in merits.iter_mut().zip(lesson.values_of(self.feature)) {
            let value = self.bound.map_or(value, |bound| (value > bound).into());
            *merit = if self.likes_low { -value } else { value };
        }
        merits
    }
}
