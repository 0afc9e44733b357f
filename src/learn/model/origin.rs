//! How a model came to be.

use super::assistance::Assistance;
use crate::game::Rules;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub method: String,
    /// The rules of its largest training board.
    pub rules: Rules,
    pub games: u64,
    /// With those of every model that it went on from, in any experiment.
    pub total_games: u64,
    /// Its values shrink towards one half by this factor for each move until the end.
    pub discount: f32,
    #[serde(rename = "solver_assisted")]
    pub assistance: Assistance,
}
