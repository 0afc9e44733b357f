//! Where an agent goes wrong.

use super::asking::Answer;
use super::clusters::Clusters;
use super::interval::Estimate;
use super::sample::Case;
use crate::game::Card;
use crate::support::limits::WIN_DEPTH;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// The kinds of mistake that are kept.
const TYPICAL: usize = 2;

/// A losing card, taken where another would have won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mistake {
    /// The game before it.
    pub moves: Vec<Card>,
    /// The card that the agent took.
    pub card: Card,
    /// The cards that would have won.
    pub winning_moves: Vec<Card>,
    /// As in a [`LabelledPosition`](crate::LabelledPosition).
    pub depth: Option<u32>,
}

/// Mistakes that answer the same card with the same card.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Habit {
    pub times: u64,
    /// The one with the shallowest win, and then the shortest game.
    pub example: Mistake,
}

/// What the mistakes of one grade have in common.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Diagnosis {
    /// Accuracy at each depth from 1, and then at all that are deeper.
    pub by_depth: Vec<Option<Estimate>>,
    pub mistakes: u64,
    /// The most frequent first.
    pub habits: Vec<Habit>,
}

/// A [`Diagnosis`] in the making.
#[derive(Default)]
pub struct Casebook {
    by_depth: [Clusters; WIN_DEPTH as usize + 1],
    habits: IndexMap<(Option<Card>, Card), Habit>,
}

impl Casebook {
    /// Notes the card taken in a position, and returns the mistake if it is one.
    pub fn add(&mut self, case: &Case, answer: Answer, depth: Option<u32>) -> Option<Mistake> {
        let is_right = answer.is_among(&case.winning);
        self.by_depth[rank(depth) as usize - 1].add(case.game, is_right);
        let card = answer.card.filter(|_| !is_right)?;
        let mistake = Mistake {
            moves: case.position.moves().into(),
            card,
            winning_moves: case.winning.clone(),
            depth,
        };
        let habit = self.habits.entry((case.position.last(), card));
        let habit = habit.or_insert_with(|| Habit {
            times: 0,
            example: mistake.clone(),
        });
        habit.times += 1;
        if difficulty(&mistake) < difficulty(&habit.example) {
            habit.example = mistake.clone();
        }
        Some(mistake)
    }

    pub fn diagnosis(self) -> Diagnosis {
        let mut habits: Vec<Habit> = self.habits.into_values().collect();
        let mistakes = habits.iter().map(|habit| habit.times).sum();
        habits.sort_by_key(|habit| (Reverse(habit.times), difficulty(&habit.example)));
        habits.truncate(TYPICAL);
        Diagnosis {
            by_depth: self.by_depth.iter().map(Clusters::estimate).collect(),
            mistakes,
            habits,
        }
    }
}

fn rank(depth: Option<u32>) -> u32 {
    depth.unwrap_or(WIN_DEPTH + 1)
}

fn difficulty(mistake: &Mistake) -> (u32, usize) {
    (rank(mistake.depth), mistake.moves.len())
}
