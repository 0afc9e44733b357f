//! A token through which one thread sees how far work on others has come.

use super::stop::Stop;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Shows how much of one piece of work is done. All clones are the same meter.
#[derive(Clone, Debug, Default)]
pub struct Meter(Arc<State>);

#[derive(Debug, Default)]
struct State {
    done: Mutex<f64>,
    /// The larger work that this is part of, and its share of that.
    whole: Option<(Meter, f64)>,
    stop: Stop,
}

impl Meter {
    /// A meter at 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// A meter at 0, whose work also ends early once `stop` is requested.
    pub fn with_stop(stop: &Stop) -> Self {
        Self(Arc::new(State {
            stop: stop.clone(),
            ..State::default()
        }))
    }

    pub(crate) fn stop(&self) -> &Stop {
        &self.0.stop
    }

    /// From 0 to 1. It is an estimate, and never goes back.
    pub fn share(&self) -> f64 {
        *self.done()
    }

    /// The meter of a part that makes up this share of the work.
    pub(crate) fn part(&self, share: f64) -> Self {
        Self(Arc::new(State {
            done: Mutex::default(),
            whole: Some((self.clone(), share)),
            stop: self.stop().clone(),
        }))
    }

    /// The meters of parts whose sizes are in these proportions.
    pub(crate) fn split<const N: usize>(&self, sizes: [u64; N]) -> [Self; N] {
        let total = sizes.iter().sum::<u64>().max(1);
        sizes.map(|size| self.part(size as f64 / total as f64))
    }

    /// Notes that another one of `count` equal steps is done.
    pub(crate) fn step(&self, count: u64) {
        self.advance(|done| done + 1.0 / count as f64);
    }

    pub(crate) fn reach(&self, share: f64) {
        self.advance(|_| share);
    }

    pub(crate) fn finish(&self) {
        self.reach(1.0);
    }

    fn advance(&self, to: impl FnOnce(f64) -> f64) {
        let mut done = self.done();
        let before = *done;
        *done = to(before).max(before).min(1.0);
        let (mut gained, mut meter) = (*done - before, self);
        while let Some((whole, share)) = &meter.0.whole {
            (gained, meter) = (gained * share, whole);
            let mut done = whole.done();
            *done = (*done + gained).min(1.0);
        }
    }

    fn done(&self) -> MutexGuard<'_, f64> {
        self.0.done.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_add_up_and_nothing_goes_back() {
        let whole = Meter::new();
        let [small, large] = whole.split([1, 3]);
        small.finish();
        small.finish();
        large.part(0.5).step(2);
        large.reach(0.1);
        assert_eq!([large.share(), whole.share()], [0.25, 0.4375]);
        large.finish();
        assert_eq!(whole.share(), 1.0);
    }
}
