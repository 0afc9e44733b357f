//! The solver's answers in forms that people can follow: reviews, strategy trees and pairing cribs.

mod crib;
mod game_list;
mod review;
mod strategy;

pub use crib::Crib;
pub use game_list::{ListedGame, read_game_list};
pub use review::{Step, review};
pub use strategy::Strategy;
