//! One long call from Python.
//!
//! Rust works on a thread of its own, without the GIL. The calling thread watches for Ctrl-C, and runs all of the
//! user's code. So that code needs no locks, and keeps what is local to its thread, such as `torch.no_grad()`.

use crate::convert::exception;
use juniper_green::{Error, Meter, Result, Stop};
use pyo3::prelude::*;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

const HEED_SIGNALS_EVERY: Duration = Duration::from_millis(20);
/// How long stopped work is waited for. After that it ends by itself, at its next look at the stop.
const WIND_DOWN: Duration = Duration::from_millis(500);

/// Work for the calling thread. An error ends the whole call, as Ctrl-C does.
type Errand = Box<dyn FnOnce(Python<'_>) -> PyResult<()> + Send>;

enum Message {
    Errand(Errand),
    Ended,
}

/// The working side's link to the calling thread.
#[derive(Clone)]
pub struct Caller {
    pub stop: Stop,
    messages: Sender<Message>,
}

impl Caller {
    pub fn meter(&self) -> Meter {
        Meter::with_stop(&self.stop)
    }

    /// Has the calling thread do `errand`, and waits for it.
    pub fn ask<T: Send + 'static>(
        &self,
        errand: impl FnOnce(Python<'_>) -> PyResult<T> + Send + 'static,
    ) -> Result<T> {
        let (sender, answer) = mpsc::channel();
        let stop = self.stop.clone();
        let errand = move |py: Python<'_>| {
            // The stop must be seen before the answer is missed, or the agent would be blamed.
            let done = errand(py).inspect_err(|_| stop.request())?;
            let _ = sender.send(done);
            Ok(())
        };
        // If the call has ended, the missing answer says so.
        let _ = self.messages.send(Message::Errand(Box::new(errand)));
        let answer = answer.recv();
        self.stop.check()?;
        answer.map_err(|_| Error::failed("the call has ended"))
    }

    pub fn warn(&self, warnings: Vec<String>) -> Result<()> {
        warnings.into_iter().try_for_each(|warning| {
            self.ask(|py| {
                let callbacks = py.import("juniper_green._callbacks")?;
                callbacks.call_method1("warn", (warning,)).map(drop)
            })
        })
    }
}

/// Tells the calling thread that the work has ended, even by a panic.
struct Ending(Sender<Message>);

impl Drop for Ending {
    fn drop(&mut self) {
        let _ = self.0.send(Message::Ended);
    }
}

/// Does `work`, and meanwhile its errands.
pub fn call<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(&Caller) -> Result<T> + Send + 'static,
) -> PyResult<T> {
    call_with_stop(py, Stop::new(), work)
}

pub fn call_with_stop<T: Send + 'static>(
    py: Python<'_>,
    stop: Stop,
    work: impl FnOnce(&Caller) -> Result<T> + Send + 'static,
) -> PyResult<T> {
    let (messages, inbox) = mpsc::channel();
    let caller = Caller {
        stop: stop.clone(),
        messages,
    };
    let worker = thread::Builder::new().spawn(move || {
        let _ending = Ending(caller.messages.clone());
        work(&caller)
    })?;
    let inbox = Inbox(Mutex::new(inbox));
    if let Err(interruption) = inbox.serve(py) {
        stop.request();
        inbox.wind_down(py);
        return Err(interruption);
    }
    match worker.join() {
        Ok(result) => result.map_err(exception),
        Err(panic) => std::panic::resume_unwind(panic),
    }
}

struct Inbox(Mutex<Receiver<Message>>);

impl Inbox {
    fn next(&self, py: Python<'_>, wait: Duration) -> Option<Message> {
        py.detach(|| {
            let messages = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            messages.recv_timeout(wait).ok()
        })
    }

    fn serve(&self, py: Python<'_>) -> PyResult<()> {
        loop {
            match self.next(py, HEED_SIGNALS_EVERY) {
                Some(Message::Ended) => return Ok(()),
                Some(Message::Errand(errand)) => errand(py)?,
                None => {}
            }
            py.check_signals()?;
        }
    }

    /// Errands are dropped undone, which wakes the threads that wait for them.
    fn wind_down(&self, py: Python<'_>) {
        while let Some(Message::Errand(_)) = self.next(py, WIND_DOWN) {}
    }
}
