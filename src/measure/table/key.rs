//! What a row is about.

use crate::game::Card;
use crate::measure::Stage;
use crate::measure::metric::Metric;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    /// An index into the outline's variants.
    pub variant: usize,
    pub cards: Card,
    pub agent: String,
    pub opponent: Option<String>,
    /// The games that the agent's model was trained for, if that happened in this experiment.
    pub step: Option<u64>,
    pub moment: Moment,
    pub stage: Stage,
    pub metric: Metric,
}

/// When in its training an agent was measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Moment {
    /// As it was defined, or fully trained.
    Final,
    /// As a snapshot that plays under a name of its own.
    Snapshot,
    /// At a point of its learning curve.
    Curve,
}

/// A row that an experiment can give, known before it runs. One key stands for a whole learning curve.
pub struct ExpectedRow {
    pub key: Key,
    /// Rows with the same number here come from the same work, and so have the same value.
    pub work: u64,
}
