//! One game and an opponent for it, which the adapters are built on.

use crate::agent::{Code, Entrant};
use crate::arrays::{masks, observations, winning_masks};
use crate::call::{call, call_with_stop};
use crate::convert::{Moves, RuleKeys, exception, json};
use crate::frame::Frames;
use juniper_green::{Agent, Card, Position, Result, Stop, Stream};
use juniper_green::{env::Beginning, env::card_of, grid};
use numpy::ndarray::Axis;
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArray3};
use pyo3::prelude::*;
use std::slice;
use std::sync::Arc;

/// A position, which never changes. So a failed step leaves its environment as it was, and a copy is free.
#[pyclass(frozen, module = "juniper_green._core")]
pub struct Game {
    beginning: Beginning,
    position: Position,
    frames: Frames,
}

impl Game {
    fn changed(&self, change: impl FnOnce(&mut Position) -> Result<()>) -> PyResult<Self> {
        let mut position = self.position.clone();
        change(&mut position).map_err(exception)?;
        Ok(Self {
            beginning: self.beginning.clone(),
            position,
            frames: self.frames.clone(),
        })
    }

    fn alone(&self) -> &[Position] {
        slice::from_ref(&self.position)
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(py: Python<'_>, rules: RuleKeys, moves: Moves, random_moves: u32) -> PyResult<Self> {
        let make = || {
            let beginning = Beginning::new(&rules.rules()?, random_moves)?;
            let position = Position::after(beginning.board(), &moves.cards()?)?;
            Ok(Self {
                beginning,
                position,
                frames: Frames::default(),
            })
        };
        py.detach(make).map_err(exception)
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, &[Card], u32)> {
        let rules = json(self.position.board().rules());
        let rules = py.import("json")?.call_method1("loads", (rules,))?;
        Ok((rules, self.moves(), self.beginning.random_moves()))
    }

    fn __deepcopy__(this: Py<Self>, _memo: Bound<'_, PyAny>) -> Py<Self> {
        this
    }

    fn __str__(&self) -> String {
        grid(&self.position, false).split_off(1)
    }

    fn moves(&self) -> &[Card] {
        self.position.moves()
    }

    fn legal_actions(&self) -> Vec<Card> {
        self.position.legal().iter().map(|card| card - 1).collect()
    }

    /// 0 or 1. In a finished game, that player has lost.
    fn mover(&self) -> usize {
        self.moves().len() % 2
    }

    fn is_over(&self) -> bool {
        self.position.winner().is_some()
    }

    fn restarted(&self, seed: u64) -> PyResult<Self> {
        self.changed(|position| {
            self.beginning.restart(position, seed);
            Ok(())
        })
    }

    fn after(&self, action: i64) -> PyResult<Self> {
        self.changed(|position| position.play(card_of(action, position)?))
    }

    fn observation<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray2<i8>> {
        observations(self.alone())
            .remove_axis(Axis(0))
            .into_pyarray(py)
    }

    fn mask<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<bool>> {
        masks(self.alone()).remove_axis(Axis(0)).into_pyarray(py)
    }

    fn winning_mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<bool>>> {
        let masks = py.detach(|| winning_masks(self.alone(), &Stop::new()));
        Ok(masks
            .map_err(exception)?
            .remove_axis(Axis(0))
            .into_pyarray(py))
    }

    /// The board with its legal cards marked.
    fn pixels<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray3<u8>>> {
        let draw = || self.frames.draw(&self.position);
        Ok(py.detach(draw).map_err(exception)?.into_pyarray(py))
    }
}

/// The agent of a spec, built once for many moves. After an interruption it only fails, and must be made anew.
#[pyclass(frozen, module = "juniper_green._core")]
pub struct Opponent {
    agent: Arc<dyn Agent>,
    stop: Stop,
}

#[pymethods]
impl Opponent {
    #[new]
    fn new(py: Python<'_>, spec: String, game: &Game) -> PyResult<Self> {
        let board = game.position.board().clone();
        call(py, move |caller| {
            Ok(Self {
                agent: Entrant::Spec(spec).build(board.rules(), caller)?.into(),
                stop: caller.stop.clone(),
            })
        })
    }

    /// The game after its move.
    fn reply(&self, py: Python<'_>, game: &Game, seed: u64) -> PyResult<Game> {
        let (agent, position) = (self.agent.clone(), game.position.clone());
        let choose = move |_: &_| agent.choose(&position, &mut Stream::new(seed));
        let card = call_with_stop(py, self.stop.clone(), choose)?;
        game.changed(|position| position.play(card))
    }

    /// The same for a user's code, which needs no building.
    #[staticmethod]
    fn reply_by(py: Python<'_>, code: Code, game: &Game, seed: u64) -> PyResult<Game> {
        let card = code.choose(py, &game.position, Stream::new(seed))?;
        game.changed(|position| position.play(card))
    }
}
