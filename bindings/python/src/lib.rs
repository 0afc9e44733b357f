//! The native half of the Python package. The Python half checks types, and gives results their classes.

mod agent;
mod arrays;
mod call;
mod convert;
mod experiment;
mod game;
mod measure;
mod vector;

use pyo3::prelude::*;

#[pymodule]
mod _core {
    use pyo3::prelude::*;
    use std::ffi::OsString;
    use std::path::PathBuf;

    #[pymodule_export]
    use crate::experiment::{Picture, run};
    #[pymodule_export]
    use crate::game::{Game, Opponent};
    #[pymodule_export]
    use crate::measure::{analyse, certify, grade, play_match, positions, solve};
    #[pymodule_export]
    use crate::vector::Games;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn parse_cards(text: &str) -> PyResult<Vec<juniper_green::Card>> {
        juniper_green::parse_game(text).map_err(crate::convert::exception)
    }

    /// Runs the `juniper` command. The first word is the script that started it.
    #[pyfunction]
    fn command(py: Python<'_>, words: Vec<OsString>) -> u8 {
        let script = words.first().map(PathBuf::from);
        py.detach(|| juniper_green::cli::main(words, script.as_deref()))
    }
}
