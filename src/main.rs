//! The `juniper` command.

fn main() -> std::process::ExitCode {
    juniper_green::cli::main(std::env::args_os(), None).into()
}
