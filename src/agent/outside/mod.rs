//! Agents that are other programs.

mod countdown;
mod exec;
mod idle;
mod per_process;
mod process;
mod reply;

pub use exec::Outside;
pub use process::kill_outside_agents;
