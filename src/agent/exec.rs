//! An agent that is another program. A program that misbehaves is an error, never a win or a loss.

use super::contract::{Agent, Reply};
use super::keys::Exec;
use super::process::{GRACE, Process, locked};
use super::reply::{ONLY_REPLIES, legal_card, shown};
use super::request::{Request, request_seed};
use crate::error::{Error, Result};
use crate::game::{Card, Position};
use crate::random::Stream;
use crate::settings::to_json;
use crate::stop::Stop;
use crate::text::{listed_briefly, quoted};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

/// A program that has never answered is waited for only this often. Else each forfeit would cost its whole start-up.
const SILENT_STARTS: u32 = 3;
/// How much of a request, and of a game, a message shows.
const SHOWN_BYTES: usize = 2000;
const SHOWN_MOVES: usize = 200;

pub struct Outside {
    spec: Exec,
    folder: PathBuf,
    copies: Mutex<Copies>,
    stop: Stop,
}

#[derive(Default)]
struct Copies {
    /// Those that are running, and that no thread is asking.
    idle: Vec<Process>,
    has_answered: bool,
    timeouts: u32,
}

/// What a program did wrong, and how long to wait for its exit status.
struct Fault {
    deed: String,
    wait: Duration,
}

impl From<String> for Fault {
    fn from(deed: String) -> Self {
        let wait = Duration::ZERO;
        Self { deed, wait }
    }
}

impl Outside {
    pub fn new(spec: Exec, folder: &Path, stop: &Stop) -> Self {
        Self {
            spec,
            folder: Path::new(".").join(folder),
            copies: Mutex::default(),
            stop: stop.clone(),
        }
    }

    fn name(&self) -> String {
        format!("outside agent {}", quoted(&self.spec.command.join(" ")))
    }

    fn start(&self) -> std::io::Result<Process> {
        let mut program = PathBuf::from(&self.spec.command[0]);
        if program.components().count() > 1 {
            program = std::path::absolute(self.folder.join(program))?;
        }
        let mut command = Command::new(program);
        command
            .args(&self.spec.command[1..])
            .current_dir(&self.folder);
        Process::start(command)
    }

    /// A copy that is free, and whether it has only just been started.
    fn take_copy(&self) -> Result<(Process, bool)> {
        let mut copies = locked(&self.copies);
        if let Some(process) = copies.idle.pop() {
            return Ok((process, false));
        } else if !copies.has_answered && copies.timeouts >= SILENT_STARTS {
            return Err(Error::failed(format!(
                "{} gave no answer in {SILENT_STARTS} starts, and is not started again",
                self.name()
            )));
        }
        drop(copies);
        let process = self.start().map_err(|cause| {
            let is_there = self.folder.join(&self.spec.command[0]).is_file();
            let remedy = if is_there && cause.kind() == ErrorKind::NotFound {
                "the file is there, so begin its path with ./, and check its #! line, \
                 which must not have a Windows line end"
            } else if is_there && cause.kind() == ErrorKind::PermissionDenied {
                "make it executable, or name its interpreter first"
            } else {
                "check the command"
            };
            Error::input(format!("cannot start {}: {cause}; {remedy}", self.name()))
        })?;
        Ok((process, true))
    }

    /// The line that answers a request.
    fn exchange(
        &self,
        process: &Process,
        request: &str,
        is_new: bool,
    ) -> std::result::Result<Vec<u8>, Fault> {
        if let Ok(line) = process.replies.try_recv() {
            let line = shown(&line);
            return Err(format!(
                "wrote {line} unasked; print one line per request, {ONLY_REPLIES}"
            )
            .into());
        }
        process.send(format!("{request}\n"));
        let Exec {
            timeout, startup, ..
        } = self.spec;
        let (allowed, keys) = if is_new {
            (startup + timeout, "startup or timeout")
        } else {
            (timeout, "timeout")
        };
        match process.await_reply(Duration::from_secs_f64(allowed), &self.stop) {
            Ok(line) => Ok(line),
            Err(RecvTimeoutError::Timeout) => {
                locked(&self.copies).timeouts += 1;
                Err(format!(
                    "gave no answer within {allowed} s; flush after each line, or raise {keys}"
                )
                .into())
            }
            Err(RecvTimeoutError::Disconnected) => Err(Fault {
                deed: "exited without answering; it must answer until its input ends".into(),
                wait: GRACE,
            }),
        }
    }

    /// Ends the program, and gives all that is needed to repeat its fault.
    fn explain_fault(
        &self,
        fault: Fault,
        mut process: Process,
        position: &Position,
        request: &str,
    ) -> Error {
        let ending = match process.end(fault.wait) {
            Some(status) => format!("It ended with {status}"),
            None => "It was still running, and was killed".into(),
        };
        let game = match position.moves() {
            [] => "the empty board".into(),
            moves => format!("after {}", listed_briefly(moves, SHOWN_MOVES)),
        };
        let request = match request.get(..SHOWN_BYTES) {
            Some(start) => &format!("{start}…"),
            None => request,
        };
        let last_words = match process.last_words().as_str() {
            "" => "Its standard error is empty".into(),
            text => format!(
                "The end of its standard error:\n    {}",
                text.replace('\n', "\n    ")
            ),
        };
        Error::failed(format!(
            "{} {}\n  Position: {game} ({})\n  Request: {request}\n  {ending}\n  {last_words}",
            self.name(),
            fault.deed,
            position.board().rules(),
        ))
    }
}

fn request(position: &Position, stream: &Stream) -> String {
    let request = Request {
        rules: position.board().rules().clone(),
        moves: position.moves().into(),
        legal: position.legal(),
        seed: Some(request_seed(position, stream)),
    };
    to_json(&request).to_string()
}

impl Agent for Outside {
    fn choose(&self, position: &Position, stream: &mut Stream) -> Result<Card> {
        Ok(self.choose_timed(position, stream)?.0)
    }

    /// A copy's first move has no time, since its start-up cannot be told from it.
    fn choose_timed(&self, position: &Position, stream: &mut Stream) -> Reply {
        let (mut process, is_new) = self.take_copy()?;
        let (clock, request) = (Instant::now(), request(position, stream));
        let line = self.exchange(&process, &request, is_new);
        let card = |line: Vec<u8>| {
            let is_repeated = line == process.last_reply;
            process.last_reply = line;
            legal_card(&process.last_reply, position).map_err(|mut deed| {
                if is_repeated {
                    deed += ". That was its last answer too; print one line per request";
                }
                Fault::from(deed)
            })
        };
        match line.and_then(card) {
            Ok(card) => {
                let mut copies = locked(&self.copies);
                copies.has_answered = true;
                copies.idle.push(process);
                Ok((card, (!is_new).then(|| clock.elapsed())))
            }
            Err(fault) => Err(self.explain_fault(fault, process, position, &request)),
        }
    }
}

impl Drop for Outside {
    /// All copies get the same moment to exit.
    fn drop(&mut self) {
        let idle = &mut locked(&self.copies).idle;
        idle.iter_mut().for_each(Process::close_input);
        let deadline = Instant::now() + GRACE;
        for process in idle {
            process.end(deadline.saturating_duration_since(Instant::now()));
        }
    }
}
