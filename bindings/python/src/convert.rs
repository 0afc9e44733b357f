//! Rules, moves, results and errors on their way between the two languages.

use juniper_green::{Card, Error, Result, Rules, parse_game};
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use std::error::Error as _;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct RuleKeys {
    cards: Card,
    opening: String,
    opening_below: Option<Card>,
    without: Vec<Card>,
}

impl RuleKeys {
    pub fn rules(self) -> Result<Rules> {
        let mut rules = Rules::new(self.cards);
        rules.opening = word("opening", &self.opening)?;
        rules.opening_below = self.opening_below;
        rules.without = self.without;
        Ok(rules)
    }
}

#[derive(FromPyObject)]
pub enum Moves {
    Written(String),
    Cards(Vec<Card>),
}

impl Moves {
    pub fn cards(self) -> Result<Vec<Card>> {
        match self {
            Self::Written(text) => parse_game(&text),
            Self::Cards(cards) => Ok(cards),
        }
    }
}

/// Reads the value of the argument `name`.
pub fn word<T: std::str::FromStr<Err: std::fmt::Display>>(name: &str, text: &str) -> Result<T> {
    text.parse()
        .map_err(|cause| Error::input(format!("{name}: {cause}")))
}

/// Results cross as the JSON that the command prints, so the two cannot differ.
pub fn json(result: &impl serde::Serialize) -> String {
    serde_json::to_string(result).expect("plain data has string keys")
}

/// The exception of a user's agent as itself, and otherwise one with the library's message.
pub fn exception(error: Error) -> PyErr {
    if let Some(own) = error
        .source()
        .and_then(|cause| cause.downcast_ref::<PyErr>())
    {
        Python::attach(|py| own.clone_ref(py))
    } else if error.is_bad_input() {
        PyValueError::new_err(error.to_string())
    } else {
        PyRuntimeError::new_err(error.to_string())
    }
}
