//! How far some work has come, on standard error: a bar on a terminal, and a line now and then in a log.

use super::output::note;
use crate::support::{Meter, meanwhile};
use indicatif::{HumanDuration, ProgressStyle};
use std::collections::VecDeque;
use std::time::{Duration, Instant};

/// Quicker work shows nothing.
const QUIET: Duration = Duration::from_secs(2);
const FIRST_LINE: Duration = Duration::from_secs(10);
const LOG_EVERY: Duration = Duration::from_secs(30);
const READ_EVERY: Duration = Duration::from_millis(200);
const BAR_STEPS: f64 = 1000.0;

/// Does `work`, and shows its meter.
pub fn watched<T>(doing: &str, work: impl FnOnce(&Meter) -> T) -> T {
    let (meter, mut bar) = (Meter::new(), ProgressBar::new(doing.into()));
    let tick = || {
        bar.show(meter.share(), "");
        READ_EVERY
    };
    meanwhile(READ_EVERY, tick, || work(&meter))
}

pub struct ProgressBar {
    doing: String,
    began: Instant,
    next_line: Duration,
    /// Times and shares, over the latter half of the time so far. The pace of a run changes, and a resumed one starts with a jump.
    readings: VecDeque<(Duration, f64)>,
    bar: Option<indicatif::ProgressBar>,
}

impl ProgressBar {
    pub fn new(doing: String) -> Self {
        Self {
            doing,
            began: Instant::now(),
            next_line: FIRST_LINE,
            readings: VecDeque::new(),
            bar: None,
        }
    }

    pub fn show(&mut self, share: f64, remark: &str) {
        let now = self.began.elapsed();
        if matches!(self.readings.back(), Some(&(last, _)) if now < last + READ_EVERY / 2) {
            return;
        }
        self.readings.push_back((now, share));
        while self.readings.len() > 2 && self.readings[0].0 < now / 2 {
            self.readings.pop_front();
        }
        if now < QUIET {
            return;
        }
        let line = format!("{}: {}{remark}", self.doing, self.outlook(now, share));
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{bar:10} {wide_msg}");
            indicatif::ProgressBar::new(BAR_STEPS as u64)
                .with_style(style.expect("the template is valid"))
        });
        if !bar.is_hidden() {
            bar.set_position((share * BAR_STEPS) as u64);
            bar.set_message(line);
        } else if now >= self.next_line {
            note(line);
            self.next_line = now + LOG_EVERY;
        }
    }

    fn outlook(&self, now: Duration, share: f64) -> String {
        let (then, before) = self.readings[0];
        let left = (now - then).as_secs_f64() * (1.0 - share) / (share - before);
        let percent = (100.0 * share) as u32;
        match Duration::try_from_secs_f64(left) {
            Ok(left) => format!("{percent}%, about {:#} left", HumanDuration(left)),
            Err(_) if share > 0.0 => format!("{percent}% after {:#}", HumanDuration(now)),
            Err(_) => format!("{:#} so far", HumanDuration(now)),
        }
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}
