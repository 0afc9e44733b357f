//! A token with which one thread asks work on others to end early.

use super::error::{Error, Result};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Stops work before its next move or gradient step. All clones are the same token.
///
/// The work then returns an error for which [`Error::is_stopped`] holds.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// A token that has not been requested.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks all work that holds this token to stop. It cannot be taken back.
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    #[inline]
    pub(crate) fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    /// The error with which stopped work ends, once a stop is requested.
    pub fn check(&self) -> Result<()> {
        if self.is_requested() {
            Err(Error::stopped())
        } else {
            Ok(())
        }
    }
}
