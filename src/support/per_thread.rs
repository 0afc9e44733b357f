//! Working memory that each thread keeps for itself.

use std::cell::RefCell;
use thread_local::ThreadLocal;

#[derive(Default)]
pub struct PerThread<T: Send>(ThreadLocal<Apart<T>>);

/// Threads that write to one cache line slow each other down.
#[derive(Default)]
#[repr(align(128))]
struct Apart<T>(RefCell<T>);

impl<T: Default + Send> PerThread<T> {
    /// `work` must start no parallel work, during which this thread could come back here.
    pub fn with<R>(&self, work: impl FnOnce(&mut T) -> R) -> R {
        work(&mut self.0.get_or_default().0.borrow_mut())
    }
}
