//! The experiment file: its keys, its sweep, and the manifest that has everything filled in.

mod changes;
mod edit;
mod idle;
mod keys;
mod manifest;
mod programs;
mod range;
mod reader;
mod schema;
mod sweep;

pub use changes::{Scope, changes};
pub use edit::{Override, get, walk};
pub use idle::idle_warnings;
#[cfg(test)]
pub use keys::Config;
pub use keys::{Grading, OnFault, Setup, TournamentSpec};
pub use manifest::{Manifest, ModelFile};
pub use programs::{Checksums, files_of, first_changed};
pub use reader::Reader;
pub use schema::experiment_schema;
pub use sweep::Variant;
