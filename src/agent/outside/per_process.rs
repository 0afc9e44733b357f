//! A static that a forked process does not share with its parent.

use std::sync::OnceLock;

/// A fork copies memory but no threads, so what it inherits may be locked for good. It gets a fresh value instead.
pub struct PerProcess<T>(OnceLock<Box<Generation<T>>>);

struct Generation<T> {
    process: u32,
    value: T,
    next: PerProcess<T>,
}

impl<T: Default> PerProcess<T> {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    /// This process's value.
    pub fn own(&self) -> &T {
        let process = std::process::id();
        let first = self.0.get_or_init(|| {
            Box::new(Generation {
                process,
                value: T::default(),
                next: Self::new(),
            })
        });
        if first.process == process {
            &first.value
        } else {
            first.next.own()
        }
    }

    /// Those of its ancestors, as they were at each fork.
    pub fn inherited(&self) -> impl Iterator<Item = &T> {
        let process = std::process::id();
        std::iter::successors(self.0.get(), |generation| generation.next.0.get())
            .take_while(move |generation| generation.process != process)
            .map(|generation| &generation.value)
    }
}
