//! Learning a short rule in words from a teacher. search.rs has the loop.

mod candidates;
mod edits;
mod features;
mod lesson;
mod search;
#[cfg(test)]
mod tests;

pub use search::{RuleSearch, train};
