//! From the table of results to charts and the report. Nothing here reads a run folder or sees a plan.
//!
//! `spec` turns a `[[chart]]` into a plot, `plot` lays that out, `draw` inks it, and `report` gathers it all.

mod caveats;
pub mod draw;
mod names;
mod plot;
mod report;
mod rows;
mod spec;
#[cfg(test)]
mod verdict_tests;
mod verdicts;

pub use report::{Chart, Presentation, Repetition, Report, Table};
pub use spec::{ChartSpec, check_charts};
