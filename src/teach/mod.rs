//! The solver's answers in forms that people can follow: reviews, strategy trees, pairing cribs and figures.

mod class;
mod crib;
#[cfg(feature = "experiment")]
pub mod figure;
mod list;
mod review;
mod review_text;
mod strategy;
mod three_primes;

pub use class::{ClassTotals, CommonMistake, PupilTotals};
pub use crib::Crib;
pub use list::{GameList, Layout, ListOptions};
pub use review::{Review, ReviewedGame, ReviewedMove, Slip, review};
pub use review_text::TextTable;
pub use strategy::{Line, Strategy};
