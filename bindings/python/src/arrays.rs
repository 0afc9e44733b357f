//! Positions on one board as NumPy's arrays. Each is new, so users may keep or change it.

use juniper_green::env::{write_mask, write_observation, write_winning_mask};
use juniper_green::{Oracle, Position, Result, Stop};
use numpy::ndarray::{Array2, Array3};

fn cards(positions: &[Position]) -> usize {
    positions[0].board().rules().cards as usize
}

fn rows<T>(array: Option<&mut [T]>, length: usize) -> impl Iterator<Item = &mut [T]> {
    array.expect("a new array is contiguous").chunks_mut(length)
}

pub fn observations(positions: &[Position]) -> Array3<i8> {
    let cards = cards(positions);
    let mut array = Array3::zeros((positions.len(), 2, cards));
    for (position, rows) in positions.iter().zip(rows(array.as_slice_mut(), 2 * cards)) {
        write_observation(position, rows);
    }
    array
}

pub fn masks(positions: &[Position]) -> Array2<bool> {
    let cards = cards(positions);
    let mut array = Array2::from_elem((positions.len(), cards), false);
    for (position, row) in positions.iter().zip(rows(array.as_slice_mut(), cards)) {
        write_mask(position, row);
    }
    array
}

pub fn winning_masks(positions: &[Position], stop: &Stop) -> Result<Array2<bool>> {
    let (cards, mut oracle) = (cards(positions), Oracle::default());
    let mut array = Array2::from_elem((positions.len(), cards), false);
    for (position, row) in positions.iter().zip(rows(array.as_slice_mut(), cards)) {
        stop.check()?;
        write_winning_mask(position, &mut oracle, row)?;
    }
    Ok(array)
}
