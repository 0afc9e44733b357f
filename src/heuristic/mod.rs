//! Players that neither search nor learn. A heuristic is a function from a position to a card.
//!
//! A new one gets a file here, and a name in agent/spec.rs.

pub mod classics;
mod features;
pub mod pairing;
pub mod rule;
mod rule_of_thumb;

pub use features::Feature;
pub use rule_of_thumb::Weights;
