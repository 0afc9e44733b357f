//! From the arguments to an exit status.

use super::agents;
use super::arguments::{Arguments, Command};
use super::output::{note, say};
use super::signals::end_on_signals;
use crate::experiment::experiment_schema;
use crate::support::Result;
use clap::{CommandFactory, Parser};
use std::ffi::OsString;
use std::path::Path;

/// Runs a command line, and returns its exit status. `program` starts it again, if this process's own file does not.
pub fn main(words: impl IntoIterator<Item = OsString>, program: Option<&Path>) -> u8 {
    let Arguments { command, json } = Arguments::parse_from(words);
    end_on_signals(match &command {
        Command::Run(run) => run.how_to_resume(),
        _ => "",
    });
    match dispatch(command, json, program) {
        Ok(()) => 0,
        Err(error) => {
            note(format!("error: {error}"));
            if error.is_bad_input() { 2 } else { 1 }
        }
    }
}

fn dispatch(command: Command, json: bool, program: Option<&Path>) -> Result<()> {
    match command {
        Command::Solve(command) => command.run(json),
        Command::Census(command) => command.run(json),
        Command::Match(command) => command.run(json),
        Command::Grade(command) => command.run(json),
        Command::Certify(command) => command.run(json),
        Command::Analyse(command) => command.run(json),
        Command::Positions(command) => command.run(json),
        Command::Review(command) => command.run(json),
        Command::Play(command) => command.run(),
        Command::Page(command) => command.run(json),
        Command::Figure(command) => command.run(json),
        Command::Engine(command) => command.run(),
        Command::Run(command) => command.run(json),
        Command::Report(command) => command.run(json),
        Command::Slurm(command) => command.run(program),
        Command::Init(command) => command.run(json),
        Command::Agents => agents::list(json),
        Command::Schema => say(experiment_schema()),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "juniper", &mut script);
            say(String::from_utf8_lossy(&script))
        }
    }
}
