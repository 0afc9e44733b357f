//! A rule on its lessons: its score, and the best line to add to it.

use super::candidates::Candidate;
use super::lesson::{Lesson, Merits, WHOLE, best, places, those};
use crate::heuristic::rule::Line;
use crate::support::{Result, Stop};
use rayon::prelude::*;
use std::cmp::Reverse;
use std::sync::Arc;

/// A word must gain one lesson in this many. So of two equally good rules the shorter wins, and luck buys few words.
const LESSONS_FOR_A_WORD: i64 = 20_000;

const SCREENING_LESSONS: usize = 1000;
const SHORTLIST: usize = 100;

/// In parts of [`WHOLE`], over so many lessons.
fn price(line: &Line, lessons: usize) -> i64 {
    let of_word = 1 + WHOLE * lessons as i64 / LESSONS_FOR_A_WORD;
    of_word * (1 + line.subject.length() as i64)
}

struct Offer<'a> {
    candidate: &'a Candidate,
    place: usize,
    profit: i64,
}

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
        let prices: i64 = self
            .lines
            .iter()
            .map(|(line, _)| price(line, self.lessons.len()))
            .sum();
        self.lessons.iter().enumerate().map(agreement).sum::<i64>() - prices
    }

    fn merits_in(&self, lesson: usize) -> Vec<&Merits> {
        self.lines.iter().map(|(_, all)| &all[lesson]).collect()
    }

    pub fn without(&self, place: usize) -> Self {
        let mut draft = self.clone();
        draft.lines.remove(place);
        draft
    }

    /// With the best candidate or spare line in its best place, if any is worth its price.
    pub fn with_best_line(
        mut self,
        candidates: &[Candidate],
        spare: &Self,
        stop: &Stop,
    ) -> Result<Self> {
        let mut drafts = Vec::new();
        for (line, place) in spare
            .lines
            .iter()
            .flat_map(|line| (0..=self.lines.len()).map(move |place| (line, place)))
        {
            let mut draft = self.clone();
            draft.lines.insert(place, line.clone());
            drafts.push(draft);
        }
        // Most candidates are hopeless, and the latest lessons are enough to show which.
        let latest = self.lessons.len().saturating_sub(SCREENING_LESSONS);
        let mut screened = self.offers(&Vec::from_iter(candidates), latest, stop)?;
        screened.sort_by_key(|offer| Reverse(offer.profit));
        let mut shortlist =
            Vec::from_iter(screened.iter().take(SHORTLIST).map(|offer| offer.candidate));
        shortlist.sort_by_key(|candidate| candidate.feature);

        let offers = self.offers(&shortlist, 0, stop)?.into_iter();
        if let Some(Offer {
            candidate,
            place,
            profit: 1..,
        }) = offers.max_by_key(|offer| offer.profit)
        {
            let merits = self.lessons.iter().map(|lesson| candidate.merits(lesson));
            self.lines
                .insert(place, (candidate.line.clone(), merits.collect()));
        }
        Ok(drafts
            .into_iter()
            .chain([self])
            .max_by_key(Self::score)
            .expect("it has itself"))
    }

    /// The best place for each candidate, by the lessons from `first` on.
    fn offers<'c>(
        &self,
        candidates: &[&'c Candidate],
        first: usize,
        stop: &Stop,
    ) -> Result<Vec<Offer<'c>>> {
        let (places, count) = (0..self.lines.len() + 1, self.lessons.len() - first);
        let zeros = || vec![0; places.len() * candidates.len()];
        let add = |mut gains: Vec<i64>, lesson| {
            if !stop.is_requested() {
                self.add_gains(lesson, candidates, &mut gains);
            }
            gains
        };
        let sum = |a: Vec<i64>, b: Vec<i64>| a.iter().zip(b).map(|(a, b)| a + b).collect();
        let lessons = (first..self.lessons.len())
            .into_par_iter()
            .with_min_len(100);
        let gains = lessons.fold(zeros, add).reduce(zeros, sum);
        let offer = |(index, &candidate): (usize, &&'c Candidate)| {
            let gain = |place: &usize| gains[place * candidates.len() + index];
            let place = places.clone().max_by_key(gain).unwrap_or(0);
            let profit = gain(&place) - price(&candidate.line, count);
            Offer {
                candidate,
                place,
                profit,
            }
        };
        stop.check()?;
        Ok(candidates.iter().enumerate().map(offer).collect())
    }

    /// What each candidate would gain in one lesson, before each line and after the last.
    fn add_gains(&self, index: usize, candidates: &[&Candidate], gains: &mut [i64]) {
        let (lesson, lines) = (&self.lessons[index], self.merits_in(index));
        let mut kept = lesson.all();
        let before = lesson.agreement(kept, &lines);
        for (line, gains) in gains.chunks_mut(candidates.len().max(1)).enumerate() {
            let (mut feature, mut low, mut high) = (None, 0, 0);
            for (candidate, gain) in candidates.iter().zip(gains) {
                let values = lesson.values_of(candidate.feature);
                if feature.replace(candidate.feature) != Some(candidate.feature) {
                    let widen = |(low, high): (i16, i16), at: usize| {
                        (low.min(values[at]), high.max(values[at]))
                    };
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
