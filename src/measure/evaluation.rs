//! Every mark that one agent gets against the solver: in `grade`, in experiments and on learning curves.

use super::accuracy::{Accuracy, Detail, accuracy};
use super::contest::conversion;
use super::hunt::{Hunt, HuntSize, hunt};
use super::interval::Estimate;
use super::opening::opening_accuracy;
use super::tally::Tally;
use crate::agent::{Agent, Defence};
use crate::game::Board;
use crate::support::{Meter, Result, Seed};

/// About how many moves an agent makes in a game. It only weighs the parts of an evaluation for its meter.
const MOVES: u64 = 8;

/// Agents that sit the same evaluation meet the same positions and openings.
#[derive(Clone, Copy)]
pub struct Evaluation<'a> {
    pub board: &'a Board,
    pub positions: u64,
    pub games: u64,
    pub hunt: Option<HuntSize>,
    pub detail: Detail,
    pub seed: Seed,
}

pub struct Marks {
    pub accuracy: Accuracy,
    pub conversion: Tally,
    pub conversion_varied: Tally,
    pub opening_accuracy: Option<Estimate>,
    pub hunt: Option<Hunt>,
}

impl Evaluation<'_> {
    pub fn mark(&self, agent: &dyn Agent, meter: &Meter) -> Result<Marks> {
        let &Self {
            board,
            positions,
            games,
            detail,
            seed,
            ..
        } = self;
        // Most hunts find a blunder or a proof well within their budget.
        let hunted =
            |size: HuntSize| size.positions / 4 * size.openings.min(board.openings().len() as u64);
        let [sample, stubborn, varied, opening, hunting] = meter.split([
            positions,
            games * MOVES,
            games * MOVES,
            games,
            self.hunt.map_or(0, hunted),
        ]);
        let hunt = |size| hunt(agent, board, size, seed, &hunting);
        Ok(Marks {
            accuracy: accuracy(agent, board, positions, seed, detail, &sample)?,
            conversion: conversion(agent, Defence::Stubborn, board, games, seed, stubborn)?,
            conversion_varied: conversion(agent, Defence::Varied, board, games, seed, varied)?,
            opening_accuracy: opening_accuracy(agent, board, games, seed, &opening)
                .inspect(|_| opening.finish())?,
            hunt: self.hunt.map(hunt).transpose()?,
        })
    }
}
