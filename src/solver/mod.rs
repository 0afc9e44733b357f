//! The exact solver.
//!
//! The game is undirected vertex geography on the divisor graph (Fraenkel, Scheinerman and Ullman, 1993):
//! **a legal card wins exactly when some maximum matching of the free cards leaves it unpaired.**
//! One blossom search finds all such cards at once.

mod census;
mod certificate;
#[cfg(test)]
mod exhaustive;
mod forest;
mod graph;
mod oracle;
mod solve;
#[cfg(test)]
mod tests;
mod worklist;

pub use census::{CensusRow, census};
pub use certificate::Certificate;
pub use oracle::Oracle;
pub use solve::{Solution, prove, solve};
