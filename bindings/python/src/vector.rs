//! The library's vector environment.

use crate::arrays::{masks, observations, winning_masks};
use crate::call::call;
use crate::convert::{RuleKeys, exception, json};
use juniper_green::env::{Beginning, VectorEnv};
use juniper_green::{Card, Result};
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArray3, PyReadonlyArray1};
use pyo3::prelude::*;
use std::sync::Arc;

type View<'py> = (Bound<'py, PyArray3<i8>>, Bound<'py, PyArray2<bool>>);

/// Many games. It shares them only with a solver that was interrupted.
#[pyclass(module = "juniper_green._core")]
pub struct Games(Arc<VectorEnv>);

impl Games {
    fn made(py: Python<'_>, make: impl FnOnce() -> Result<VectorEnv> + Send) -> PyResult<Self> {
        Ok(Self(Arc::new(py.detach(make).map_err(exception)?)))
    }

    /// Does `change`, and gives the observations and masks after it.
    fn after<'py, T: Send>(
        &mut self,
        py: Python<'py>,
        change: impl FnOnce(&mut VectorEnv) -> Result<T> + Send,
    ) -> PyResult<(View<'py>, T)> {
        let env = Arc::make_mut(&mut self.0);
        let work = || {
            let outcome = change(env)?;
            Ok((
                observations(env.positions()),
                masks(env.positions()),
                outcome,
            ))
        };
        let (observations, masks, outcome) = py.detach(work).map_err(exception)?;
        Ok((
            (observations.into_pyarray(py), masks.into_pyarray(py)),
            outcome,
        ))
    }
}

#[pymethods]
impl Games {
    #[new]
    fn new(
        py: Python<'_>,
        games: u64,
        rules: RuleKeys,
        random_moves: u32,
        seed: u64,
    ) -> PyResult<Self> {
        Self::made(py, || {
            VectorEnv::new(games, Beginning::new(&rules.rules()?, random_moves)?, seed)
        })
    }

    #[staticmethod]
    fn restore(py: Python<'_>, text: &str) -> PyResult<Self> {
        Self::made(py, || VectorEnv::restore(text))
    }

    fn store(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.store())
    }

    fn __len__(&self) -> usize {
        self.0.positions().len()
    }

    fn rules(&self) -> String {
        json(self.0.positions()[0].board().rules())
    }

    fn moves(&self) -> Vec<&[Card]> {
        self.0.positions().iter().map(|game| game.moves()).collect()
    }

    fn reset<'py>(&mut self, py: Python<'py>, seed: Option<u64>) -> PyResult<View<'py>> {
        let reset = |env: &mut VectorEnv| {
            env.reset(seed);
            Ok(())
        };
        Ok(self.after(py, reset)?.0)
    }

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<(View<'py>, Bound<'py, PyArray1<bool>>)> {
        let actions = actions.as_array().to_vec();
        let (view, done) = self.after(py, |env| env.step(&actions))?;
        Ok((view, done.into_pyarray(py)))
    }

    fn random_actions<'py>(&mut self, py: Python<'py>) -> Bound<'py, PyArray1<i64>> {
        let env = Arc::make_mut(&mut self.0);
        py.detach(|| env.random_actions()).into_pyarray(py)
    }

    fn winning_masks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        let env = self.0.clone();
        let masks = call(py, move |caller| {
            winning_masks(env.positions(), &caller.stop)
        })?;
        Ok(masks.into_pyarray(py))
    }
}
