//! What a method carries from one round to the next.

use super::diagnostics::Diagnostics;
use crate::heuristic::rule::Rule;
use crate::learn::model::{Archive, Parameters, Table};
use crate::support::Result;
use std::sync::Arc;

/// Something that changes from round to round, and so belongs in a checkpoint. Random streams do not: each round has its own.
pub trait Stored {
    fn store(&self, archive: &mut Archive);

    fn restore(&mut self, archive: &Archive) -> Result<()>;
}

/// What a method improves.
pub trait Learner: Stored {
    /// What it has learned so far.
    fn parameters(&self) -> Arc<dyn Parameters>;

    /// Fails if training has diverged, by the diagnostics of the round that ended after so many games.
    fn check(&self, _latest: &Diagnostics, _games: u64) -> Result<()> {
        Ok(())
    }
}

impl Learner for Table {
    fn parameters(&self) -> Arc<dyn Parameters> {
        Arc::new(self.clone())
    }
}

impl Stored for Table {
    fn store(&self, archive: &mut Archive) {
        Parameters::store(self, archive);
    }

    fn restore(&mut self, archive: &Archive) -> Result<()> {
        Self::restore(archive).map(|table| *self = table)
    }
}

impl Learner for Rule {
    fn parameters(&self) -> Arc<dyn Parameters> {
        Arc::new(self.clone())
    }
}

impl Stored for Rule {
    fn store(&self, archive: &mut Archive) {
        Parameters::store(self, archive);
    }

    fn restore(&mut self, archive: &Archive) -> Result<()> {
        *self = match &*String::from_utf8_lossy(&archive.get_list("rule")?) {
            "" => Self::default(),
            text => Self::parse(text)?,
        };
        Ok(())
    }
}
