//! The rules of thumb that have names. Without any weights, a rule plays at random.

use super::features::Feature::{
    self, AllowsForce, AllowsWin, ForcesOne, IsOne, Replies, Size, Wins,
};

pub const AVOID_ONE: &[(Feature, f64)] = &[(IsOne, -1.0)];
pub const LARGEST: &[(Feature, f64)] = &[(Size, 1.0)];
pub const SMALLEST: &[(Feature, f64)] = &[(Size, -1.0)];
pub const FEWEST_REPLIES: &[(Feature, f64)] = &[(Replies, -1.0)];

/// Each weight outweighs all after it, so they work as a list of priorities.
pub const PRIME_TRAP: &[(Feature, f64)] = &[
    (Wins, 8.0),
    (ForcesOne, 4.0),
    (AllowsWin, -2.0),
    (AllowsForce, -1.0),
];
