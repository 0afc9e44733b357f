//! A child process that is spoken to line by line, and dies with all that it started.

use super::countdown::Countdown;
use super::per_process::PerProcess;
use crate::support::{Stop, limits};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::Duration;

/// How long a program has to exit by itself.
pub const GRACE: Duration = Duration::from_secs(2);
const POLL: Duration = Duration::from_millis(2);
/// How often a wait for an answer looks for a stop or a crash.
const LOOK_EVERY: Duration = Duration::from_millis(10);
/// How much of the end of its standard error is kept.
const KEPT_BYTES: usize = 1000;

struct Child {
    group: Box<dyn ChildWrapper>,
    /// `None` once it is closed. The writing thread has it only while it writes, so that a fork can close its copy.
    input: Option<Arc<ChildStdin>>,
}

type Children = Mutex<Vec<Weak<Mutex<Child>>>>;

/// Every program that was started, so that an interrupt can kill them.
static RUNNING: PerProcess<Children> = PerProcess::new();

/// Kills every `exec` agent's program and all that it started, then calls `then` before another can start.
///
/// An agent kills its programs when it is dropped. This is for a signal handler that exits without dropping it.
/// A forked process leaves its parent's programs running, and only lets go of their input.
pub fn kill_outside_agents(then: impl FnOnce()) {
    let running = running();
    let children: Vec<_> = running.iter().filter_map(Weak::upgrade).collect();
    // Holding the locks keeps other threads from reporting these deaths as faults.
    let mut held: Vec<_> = children.iter().map(|child| locked(child)).collect();
    for child in &mut held {
        child.kill();
    }
    then();
}

/// This process's programs. Its parent's would never see their input end while it held that open.
fn running() -> MutexGuard<'static, Vec<Weak<Mutex<Child>>>> {
    for mut inherited in RUNNING.inherited().flat_map(Mutex::try_lock) {
        for child in inherited.drain(..).filter_map(|child| child.upgrade()) {
            if let Ok(mut child) = child.try_lock() {
                child.input = None;
            }
        }
    }
    locked(RUNNING.own())
}

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Child {
    fn kill(&mut self) {
        // Either fails only if the program has gone already.
        let _ = self.group.start_kill();
        let _ = self.group.wait();
    }
}

/// Each pipe has a thread, so that a program that neither reads nor writes cannot block us.
pub struct Process {
    child: Arc<Mutex<Child>>,
    requests: Sender<(Arc<ChildStdin>, String)>,
    errors: Arc<Mutex<Vec<u8>>>,
    /// Hangs up when its standard error has been read to the end.
    errors_ended: Receiver<()>,
    /// Lines, each cut one byte past [`limits::REPLY_BYTES`].
    pub replies: Receiver<Vec<u8>>,
    pub last_reply: Vec<u8>,
}

impl Process {
    pub fn start(mut command: Command) -> io::Result<Self> {
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let mut running = running();
        let mut group = command.spawn()?;
        let input = group.stdin().take().map(Arc::new);
        let output = group.stdout().take().expect("the output is piped");
        let error_pipe = group.stderr().take().expect("the errors are piped");
        let child = Arc::new(Mutex::new(Child { group, input }));
        running.retain(|child| child.strong_count() > 0);
        running.push(Arc::downgrade(&child));
        drop(running);

        let (requests, to_write) = mpsc::channel();
        let (lines, replies) = mpsc::sync_channel(1);
        let (errors, (reading, errors_ended)) = (Arc::default(), mpsc::channel());
        let kept = Arc::clone(&errors);
        // It comes first, so that it kills the program if a thread cannot be had.
        let process = Self {
            child,
            requests,
            errors,
            errors_ended,
            replies,
            last_reply: Vec::new(),
        };
        let write = |(input, line): (Arc<ChildStdin>, String)| (&*input).write_all(line.as_bytes());
        thread::Builder::new().spawn(move || to_write.iter().try_for_each(write))?;
        thread::Builder::new().spawn(move || forward_lines(output, &lines))?;
        thread::Builder::new().spawn(move || {
            forward_errors(error_pipe, &kept);
            drop(reading);
        })?;
        Ok(process)
    }

    fn send(&self, line: String) {
        let input = locked(&self.child).input.clone();
        if let Some(input) = input {
            // If the program has gone, the missing reply says so.
            let _ = self.requests.send((input, line));
        }
    }

    /// The line that answers this one. A stop counts as the end of the time, and a crash as the end of the output.
    pub fn ask(
        &self,
        line: String,
        time: &mut Countdown,
        stop: &Stop,
    ) -> Result<Vec<u8>, RecvTimeoutError> {
        time.wait(LOOK_EVERY, |_| self.send(line));
        let mut has_crashed = false;
        loop {
            match time.wait(LOOK_EVERY, |step| self.replies.recv_timeout(step)) {
                Err(RecvTimeoutError::Timeout) if has_crashed => {
                    return Err(RecvTimeoutError::Disconnected);
                }
                Err(RecvTimeoutError::Timeout) if !time.is_over() && !stop.is_requested() => {}
                reply => return reply,
            }
            // A child of its own may hold its output open. After a clean exit, that child may be the one to answer.
            has_crashed = self.status().is_some_and(|status| !status.success());
            if has_crashed {
                locked(&self.child).kill();
            }
        }
    }

    pub fn close_input(&self) {
        locked(&self.child).input = None;
    }

    pub fn status(&self) -> Option<ExitStatus> {
        locked(&self.child).group.try_wait().ok().flatten()
    }

    /// Its status, if it exits in time.
    pub fn await_exit(&self, time: &mut Countdown) -> Option<ExitStatus> {
        while self.status().is_none() && !time.is_over() {
            time.wait(POLL, thread::sleep);
        }
        self.status()
    }

    /// Kills what is left of it, and waits for the rest of its standard error.
    pub fn end(&self, time: &mut Countdown) {
        locked(&self.child).kill();
        // Something that has left its process group may hold the pipe open.
        let wait = |step| self.errors_ended.recv_timeout(step);
        while !time.is_over() && time.wait(POLL, wait) == Err(RecvTimeoutError::Timeout) {}
    }

    /// The end of what it wrote to standard error.
    pub fn last_words(&self) -> String {
        let text = String::from_utf8_lossy(&locked(&self.errors)).into_owned();
        let is_noise = |letter: char| letter.is_control() && letter != '\n';
        text.trim().replace(is_noise, " ")
    }
}

/// Passes a program's standard error on to ours, as if it had inherited it, and keeps the end.
fn forward_errors(mut pipe: ChildStderr, kept: &Mutex<Vec<u8>>) {
    let mut buffer = [0; 4096];
    loop {
        let length = match pipe.read(&mut buffer) {
            Ok(length @ 1..) => length,
            // Closing the pipe over a signal of ours would kill the program at its next word.
            Err(cause) if cause.kind() == ErrorKind::Interrupted => continue,
            _ => return,
        };
        // If ours is closed, the end is still worth keeping.
        let _ = io::stderr().write_all(&buffer[..length]);
        let mut kept = locked(kept);
        kept.extend(&buffer[..length]);
        let surplus = kept.len().saturating_sub(KEPT_BYTES);
        kept.drain(..surplus);
    }
}

fn forward_lines(output: ChildStdout, lines: &SyncSender<Vec<u8>>) {
    let mut output = BufReader::new(output);
    loop {
        let mut line = Vec::new();
        let mut limited = output.by_ref().take(limits::REPLY_BYTES + 1);
        let read = limited.read_until(b'\n', &mut line);
        if read.is_err() || line.is_empty() || lines.send(line).is_err() {
            return;
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        locked(&self.child).kill();
    }
}
