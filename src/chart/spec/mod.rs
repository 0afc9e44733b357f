//! From a `[[chart]]` and the results to a plot. A chart averages over repeats and nothing else.

mod check;
mod defaults;
mod gather;
mod heading;
mod keys;
mod panel;
mod runs;
mod view;

pub use check::check_charts;
pub use defaults::default_charts;
pub use gather::{Gathered, gather};
pub use keys::ChartSpec;
pub use runs::{across_runs, is_ambiguous};
