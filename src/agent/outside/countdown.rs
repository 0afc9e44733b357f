//! A time limit that stands still while the lab is suspended.

use std::time::{Duration, Instant};

/// A wait that ends later than this after it was due has been suspended.
const MOST_LATENESS: Duration = Duration::from_millis(250);

/// The system's clock runs on through a suspension. So this one adds up short waits, and leaves out the overdue ones.
pub struct Countdown {
    allowed: Duration,
    spent: Duration,
}

impl Countdown {
    pub fn new(allowed: Duration) -> Self {
        let spent = Duration::ZERO;
        Self { allowed, spent }
    }

    pub fn spent(&self) -> Duration {
        self.spent
    }

    pub fn is_over(&self) -> bool {
        self.spent >= self.allowed
    }

    /// `wait` is told how long it may take, which is at most `step`.
    pub fn wait<T>(&mut self, step: Duration, wait: impl FnOnce(Duration) -> T) -> T {
        let step = step.min(self.allowed.saturating_sub(self.spent));
        let clock = Instant::now();
        let outcome = wait(step);
        let taken = clock.elapsed();
        if taken <= step + MOST_LATENESS {
            self.spent += taken;
        }
        outcome
    }
}
