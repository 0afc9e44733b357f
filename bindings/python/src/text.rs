//! The library's wording of numbers, so that Python has none of its own.

use juniper_green::{Grade, Rate};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

fn rate(json: &str) -> PyResult<Rate> {
    serde_json::from_str(json).map_err(|cause| {
        PyValueError::new_err(format!(
            "a rate is three finite numbers and a count, not {json}: {cause}"
        ))
    })
}

#[pyfunction]
pub fn rate_text(json: &str) -> PyResult<String> {
    Ok(rate(json)?.to_string())
}

#[pyfunction]
pub fn lead_text(json: &str) -> PyResult<String> {
    Ok(rate(json)?.as_lead())
}

#[pyfunction]
pub fn grade_rows(json: &str) -> PyResult<String> {
    let grade: Grade =
        serde_json::from_str(json).map_err(|cause| PyValueError::new_err(cause.to_string()))?;
    Ok(serde_json::json!(grade.rows()).to_string())
}

#[pyfunction]
pub fn counted(count: u64, noun: &str) -> String {
    juniper_green::counted(count, noun)
}

#[pyfunction]
pub fn listed_briefly(items: Vec<String>, most: usize) -> String {
    juniper_green::listed_briefly(&items, most)
}
