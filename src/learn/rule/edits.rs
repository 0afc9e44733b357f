//! A rule on its lessons: its score, and the best line to add to it.

use super::candidates::Candidate;
use super::lesson::{Lesson, Merits, WHOLE, best, places, those};
use crate::heuristic::rule::Line;
use rayon::prelude::*;
use std::sync::Arc;

/// A word must gain one lesson in this many. So of two equally good rules the shorter wins, and luck buys few words.
const LESSONS_FOR_A_WORD: i64 = 20_000;

#[derive(Clone)]
pub struct Draft<'a> {
    pub lessons: &'a [Lesson],
    /// Each with its merits in every lesson.
    pub lines: Vec<(Line, Arc<[Merits]>)>,
}

impl Draft<'_> {
    /// Its agreement with the teacher, less the price of its words.
    pub fn score(&self) -> i64 {
        let agreement = |(index, lesson): (usize, &Lesson)| {
            lesson.agreement(lesson.all(), &self.merits_in(index))
        };
        let price: i64 = self.lines.iter().map(|(line, _)| self.price(line)).sum();
        self.lessons.iter().enumerate().map(agreement).sum::<i64>() - price
    }

    fn price(&self, line: &Line) -> i64 {
        let of_word = 1 + WHOLE * self.lessons.len() as i64 / LESSONS_FOR_A_WORD;
        of_word * (1 + line.subject.length() as i64)
    }

    fn merits_in(&self, lesson: usize) -> Vec<&Merits> {
        self.lines.iter().map(|(_, all)| &all[lesson]).collect()
    }

    pub fn without(&self, place: usize) -> Self {
        let mut draft = self.clone();
        draft.lines.remove(place);
        draft
    }

    /// With the best candidate in its best place, if any is worth its price.
    pub fn with_best_line(mut self, candidates: &[Candidate]) -> Self {
        let zeros = || vec![0; (self.lines.len() + 1) * candidates.len()];
        let add = |mut gains: Vec<i64>, lesson| {
            self.add_gains(lesson, candidates, &mut gains);
            gains
        };
        let sum = |a: Vec<i64>, b: Vec<i64>| a.iter().zip(b).map(|(a, b)| a + b).collect();
        let lessons = (0..self.lessons.len()).into_par_iter().with_min_len(100);
        let gains = lessons.fold(zeros, add).reduce(zeros, sum);
        let at = |index: usize| (index / candidates.len(), &candidates[index % candidates.len()]);
        let profit = |&index: &usize| gains[index] - self.price(&at(index).1.line);
        if let Some(index) = (0..gains.len()).max_by_key(profit).filter(|best| profit(best) > 0) {
            let (place, chosen) = at(index);
            let merits = self.lessons.iter().map(|lesson| chosen.merits(lesson));
            self.lines.insert(place, (chosen.line.clone(), merits.collect()));
        }
        self
    }

    /// What each candidate would gain in one lesson, before each line and after the last.
    fn add_gains(&self, index: usize, candidates: &[Candidate], gains: &mut [i64]) {
        let (lesson, lines) = (&self.lessons[index], self.merits_in(index));
        let mut kept = lesson.all();
        let before = lesson.agreement(kept, &lines);
        for (line, gains) in gains.chunks_mut(candidates.len().max(1)).enumerate() {
            let (mut feature, mut low, mut high) = (None, 0, 0);
            for (candidate, gain) in candidates.iter().zip(gains) {
                let values = lesson.values_of(candidate.feature);
                if feature.replace(candidate.feature) != Some(candidate.feature) {
                    let widen = |(low, high): (i16, i16), at: usize| (low.min(values[at]), high.max(values[at]));
                    (low, high) = places(kept).fold((i16::MAX, i16::MIN), widen);
                }
                let extreme = if candidate.likes_low { low } else { high - 1 };
                let bound = candidate.bound.unwrap_or(extreme);
                // Most candidates drop no card, and so change nothing.
                if (low..high).contains(&bound) {
                    let left = those(kept, |at| (values[at] <= bound) == candidate.likes_low);
                    *gain += lesson.agreement(left, &lines[line..]) - before;
                }
            }
            kept = lines.get(line).map_or(kept, |merits| best(kept, merits));
            if !lesson.is_open(kept) {
                break;
            }
        }
    }
}
