//! The programs that are running and that nobody is asking: a few for each thread, over all agents together.

use super::countdown::Countdown;
use super::per_process::PerProcess;
use super::process::{GRACE, Process, locked};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::{self, ThreadId};

/// Both sides of a match, and one to spare. Each costs three files and three threads.
const PER_THREAD: usize = 3;

/// The longest unused comes first.
static IDLE: PerProcess<Mutex<Vec<Idle>>> = PerProcess::new();

struct Idle {
    agent: u64,
    /// The last to ask it.
    thread: ThreadId,
    process: Process,
}

/// One agent's share of them, which ends with it.
pub struct IdleCopies {
    agent: u64,
}

impl IdleCopies {
    pub fn new() -> Self {
        static AGENTS: AtomicU64 = AtomicU64::new(0);
        let agent = AGENTS.fetch_add(1, Ordering::Relaxed);
        Self { agent }
    }

    /// One of them, if any is free. Either way this thread then has room for it, or for a new one.
    pub fn take(&self) -> Option<Process> {
        let (thread, mut idle) = (thread::current().id(), locked(IDLE.own()));
        let is_here = |one: &Idle| one.thread == thread;
        let is_own = |one: &Idle| one.agent == self.agent;
        let found = idle.iter().position(|one| is_own(one) && is_here(one));
        let found = found.or_else(|| idle.iter().position(is_own));
        let taken = found.map(|index| idle.remove(index).process);
        let is_full = idle.iter().filter(|one| is_here(one)).count() >= PER_THREAD;
        let oldest = idle.iter().position(is_here).filter(|_| is_full);
        let surplus = oldest.map(|index| idle.remove(index));
        drop(idle);
        dismiss(Vec::from_iter(surplus));
        taken
    }

    pub fn put(&self, process: Process) {
        locked(IDLE.own()).push(Idle {
            agent: self.agent,
            thread: thread::current().id(),
            process,
        });
    }
}

impl Drop for IdleCopies {
    fn drop(&mut self) {
        let is_own = |one: &mut Idle| one.agent == self.agent;
        let own = Vec::from_iter(locked(IDLE.own()).extract_if(.., is_own));
        dismiss(own);
    }
}

/// Ends the longest unused program of any agent, to free what it holds. Returns whether there was one.
pub fn dismiss_oldest() -> bool {
    let mut idle = locked(IDLE.own());
    if idle.is_empty() {
        return false;
    }
    let oldest = idle.remove(0);
    drop(idle);
    dismiss(vec![oldest]);
    true
}

/// All get the same moment to exit.
fn dismiss(programs: Vec<Idle>) {
    programs.iter().for_each(|one| one.process.close_input());
    let mut grace = Countdown::new(GRACE);
    for one in programs {
        one.process.await_exit(&mut grace);
        one.process.end(&mut Countdown::new(GRACE));
    }
}
