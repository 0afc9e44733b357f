//! The game itself: rules, boards, positions and notation.

mod board;
mod card;
mod card_set;
mod divisors;
mod grid;
mod notation;
mod playout;
mod position;
mod range;
mod rules;
mod seat;
mod terms;

pub use board::Board;
pub use card::{Card, is_prime};
pub use card_set::CardSet;
pub use divisors::DivisorGraph;
pub use grid::grid;
pub use notation::parse_game;
pub use playout::{Start, random_playout};
pub use position::Position;
pub use range::CardRange;
pub use rules::{Objection, Opening, Rules};
pub use seat::Seat;
