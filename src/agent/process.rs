//! A child process that is spoken to line by line, and dies with all that it started.

use crate::limits;
use crate::stop::Stop;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

/// How long a program has to exit by itself.
pub const GRACE: Duration = Duration::from_secs(2);
const POLL: Duration = Duration::from_millis(2);
const HEED_STOP_EVERY: Duration = Duration::from_millis(50);
/// How much of the end of its standard error is kept.
const KEPT_BYTES: usize = 1000;

type Child = Mutex<Box<dyn ChildWrapper>>;

/// Every program that was started, so that an interrupt can kill them.
static RUNNING: Mutex<Vec<Weak<Child>>> = Mutex::new(Vec::new());

/// Kills every `exec` agent's program and all that it started, then calls `then` before another can start.
///
/// An agent kills its programs when it is dropped. This is for a signal handler that exits without dropping it.
pub fn kill_outside_agents(then: impl FnOnce()) {
    let running = locked(&RUNNING);
    let children: Vec<_> = running.iter().filter_map(Weak::upgrade).collect();
    // Holding the locks keeps other threads from reporting these deaths as faults.
    let mut held: Vec<_> = children.iter().map(|child| locked(child)).collect();
    for child in &mut held {
        kill(child.as_mut());
    }
    then();
}

pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn kill(child: &mut dyn ChildWrapper) {
    // Either fails only if the program has gone already.
    let _ = child.start_kill();
    let _ = child.wait();
}

/// Each pipe has a thread, so that a program that neither reads nor writes cannot block us.
pub struct Process {
    child: Arc<Child>,
    /// `None` once its input is closed.
    requests: Option<Sender<String>>,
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

        let mut running = locked(&RUNNING);
        let mut child = command.spawn()?;
        let mut input = child.stdin().take().expect("the input is piped");
        let output = child.stdout().take().expect("the output is piped");
        let error_pipe = child.stderr().take().expect("the errors are piped");
        let child = Arc::new(Mutex::new(child));
        running.retain(|child| child.strong_count() > 0);
        running.push(Arc::downgrade(&child));

        let (requests, to_write) = mpsc::channel::<String>();
        std::thread::spawn(move || {
            to_write
                .iter()
                .try_for_each(|request| input.write_all(request.as_bytes()))
        });
        let (lines, replies) = mpsc::sync_channel(1);
        std::thread::spawn(move || forward_lines(output, &lines));
        let (errors, (reading, errors_ended)) = (Arc::default(), mpsc::channel());
        let kept = Arc::clone(&errors);
        std::thread::spawn(move || {
            forward_errors(error_pipe, &kept);
            drop(reading);
        });
        Ok(Self {
            child,
            requests: Some(requests),
            errors,
            errors_ended,
            replies,
            last_reply: Vec::new(),
        })
    }

    pub fn send(&self, line: String) {
        if let Some(requests) = &self.requests {
            // If the program has gone, the missing reply says so.
            let _ = requests.send(line);
        }
    }

    /// The next line. A stop counts as the end of the time allowed.
    pub fn await_reply(&self, allowed: Duration, stop: &Stop) -> Result<Vec<u8>, RecvTimeoutError> {
        let deadline = Instant::now() + allowed;
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            match self.replies.recv_timeout(left.min(HEED_STOP_EVERY)) {
                Err(RecvTimeoutError::Timeout)
                    if left > HEED_STOP_EVERY && !stop.is_requested() => {}
                reply => return reply,
            }
        }
    }

    pub fn close_input(&mut self) {
        self.requests = None;
    }

    /// Waits this long for it to exit, and kills what is left. Returns its status if it had exited.
    pub fn end(&mut self, wait: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + wait;
        let status = || locked(&self.child).try_wait().ok().flatten();
        while status().is_none() && Instant::now() < deadline {
            std::thread::sleep(POLL);
        }
        let status = status();
        kill(locked(&self.child).as_mut());
        // Something that has left its process group may hold the pipe open.
        let _ = self.errors_ended.recv_timeout(GRACE);
        status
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
    while let Ok(length @ 1..) = pipe.read(&mut buffer) {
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
        let read = output
            .by_ref()
            .take(limits::REPLY_BYTES + 1)
            .read_until(b'\n', &mut line);
        if read.is_err() || line.is_empty() || lines.send(line).is_err() {
            return;
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        kill(locked(&self.child).as_mut());
    }
}
