//! What a position that is handed to a Python function can tell.

use crate::convert::{RuleKeys, exception};
use juniper_green::{Card, Position, Result};
use pyo3::prelude::*;

#[pyclass(frozen, module = "juniper_green._core")]
pub struct Board(juniper_green::Board);

impl Board {
    fn ask(
        &self,
        moves: &[Card],
        ask: impl Fn(Position) -> Result<Vec<Card>>,
    ) -> PyResult<Vec<Card>> {
        Position::after(&self.0, moves)
            .and_then(ask)
            .map_err(exception)
    }
}

#[pymethods]
impl Board {
    #[new]
    fn new(rules: RuleKeys) -> PyResult<Self> {
        let board = rules
            .rules()
            .and_then(|rules| juniper_green::Board::new(&rules));
        board.map(Self).map_err(exception)
    }

    fn legal(&self, moves: Vec<Card>) -> PyResult<Vec<Card>> {
        self.ask(&moves, |position| Ok(position.legal()))
    }

    fn free(&self, moves: Vec<Card>) -> PyResult<Vec<Card>> {
        self.ask(&moves, |position| Ok(position.free()))
    }

    fn replies(&self, moves: Vec<Card>, card: Card) -> PyResult<Vec<Card>> {
        self.ask(&moves, |position| position.replies_to(card))
    }
}
