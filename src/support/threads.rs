//! The threads that parallel work runs on. Rayon's global pool is left to the program that calls us.

use super::error::{Error, Result};
use super::limits::{self, check_count};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// Does `work` on a pool of this many threads, which all calls inside it share. Results do not depend on the number.
///
/// Without a number it stays in the rayon pool that it was called from, if any, and otherwise uses all cores.
pub fn with_threads<T: Send>(
    threads: Option<u32>,
    work: impl FnOnce() -> Result<T> + Send,
) -> Result<T> {
    match threads {
        Some(threads) => check_count("threads", threads, limits::THREADS)?,
        None if rayon::current_thread_index().is_some() => return work(),
        None => {}
    }
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads.unwrap_or(0) as usize)
        .build()
        .map_err(|cause| {
            Error::failed(format!("cannot start the threads ({cause}); ask for fewer"))
        })?
        .install(work)
}

/// Does `work`, while another thread calls `tick`: after `pause`, and then after each pause that it returns.
pub fn meanwhile<T>(
    mut pause: Duration,
    mut tick: impl FnMut() -> Duration + Send,
    work: impl FnOnce() -> T,
) -> T {
    thread::scope(|scope| {
        let (_working, ended) = mpsc::channel::<()>();
        // If no thread is to be had, the work goes on unwatched.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            while ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                pause = tick();
            }
        });
        work()
    })
}
