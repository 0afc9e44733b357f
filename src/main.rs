//! The `juniper` command. It is a crate of its own, so it can use only what any program can.

mod cli;

fn main() -> std::process::ExitCode {
    cli::main(std::env::args_os(), None).into()
}
