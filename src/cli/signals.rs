//! Ending on a signal. Every file is whole or absent at all times, so nothing need be waited for.

use super::output::note;
use crate::agent::outside::kill_outside_agents;

/// Without a handler a signal still ends the program, with another status.
pub fn end_on_signals(remedy: &'static str) {
    let end = move || {
        kill_outside_agents(|| {
            note(format!("\ninterrupted{remedy}"));
            std::process::exit(130)
        });
    };
    #[cfg(unix)]
    on_unix_signals(end);
    #[cfg(not(unix))]
    let _ = ctrlc::set_handler(end);
}

#[cfg(unix)]
fn on_unix_signals(end: impl FnOnce() + Send + 'static) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let hang_up = is_fatal(SIGHUP).then_some(SIGHUP);
    // The thread comes first: handlers that nobody listens to would swallow the signals.
    let (ready, waiting) = std::sync::mpsc::channel::<()>();
    let _ = std::thread::Builder::new().spawn(move || {
        let signals =
            signal_hook::iterator::Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up));
        drop(ready);
        if signals.is_ok_and(|mut signals| signals.forever().next().is_some()) {
            end();
        }
    });
    let _ = waiting.recv();
}

/// A hang-up is ignored under `nohup`, and must stay so. Where the system does not say, the signal is left as it is.
#[cfg(unix)]
fn is_fatal(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok());
    ignored.is_some_and(|ignored| ignored & (1 << (signal - 1)) == 0)
}
