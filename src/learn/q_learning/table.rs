//! Q-learning with a table. Each game is learned from its last move back, so that a result travels the whole
//! line at once.

use super::common::Common;
use crate::game::Position;
use crate::learn::diagnostics::Diagnostics;
use crate::learn::learner::Learner;
use crate::learn::model::{Archive, Model, Parameters, Table};
use crate::learn::self_play::SelfPlay;
use crate::support::{Result, limits};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct QTable {
    /// How far each update moves a value towards its target.
    #[schemars(range(min = 1e-9, max = 1))]
    pub learning_rate: f64,
    /// A table with this many positions takes no new ones.
    #[schemars(range(min = 1, max = limits::TABLE_ENTRIES))]
    pub max_entries: u32,
}

impl Default for QTable {
    fn default() -> Self {
        Self {
            learning_rate: 1.0,
            max_entries: 1_000_000,
        }
    }
}

pub struct TableLearner<'a> {
    common: &'a Common,
    settings: &'a QTable,
    table: Table,
}

impl<'a> TableLearner<'a> {
    pub fn new(common: &'a Common, settings: &'a QTable, start: Option<&Model>) -> Self {
        let table = start
            .and_then(Model::parameters_as)
            .cloned()
            .unwrap_or_default();
        Self {
            common,
            settings,
            table,
        }
    }

    fn learn_backwards(&mut self, mut position: Position) {
        let (rate, capacity) = (
            self.settings.learning_rate as f32,
            self.settings.max_entries as usize,
        );
        while !position.moves().is_empty() {
            let replies = self.table.values_of_legal_cards(&mut position);
            let best_reply = replies.into_iter().map(|(_, value)| value).reduce(f32::max);
            self.table
                .update(&position, self.common.target(best_reply), rate, capacity);
            position.undo();
        }
    }
}

impl Learner for TableLearner<'_> {
    fn round_games(&self) -> u64 {
        10
    }

    fn round(&mut self, games: Range<u64>, play: &SelfPlay<'_>) -> Result<Diagnostics> {
        for game in games {
            let exploration = self.common.exploration.at(play.progress(game));
            let trajectory = play.play(game, play.start(game)?, |position, stream| {
                let card = if stream.chance(exploration) {
                    stream.pick(&position.legal())
                } else {
                    stream.best(self.table.values_of_legal_cards(position))
                };
                Some((card?, ()))
            })?;
            self.learn_backwards(trajectory.end);
        }
        Ok(Diagnostics::default())
    }

    fn parameters(&self) -> Arc<dyn Parameters> {
        Arc::new(self.table.clone())
    }

    fn store(&self, archive: &mut Archive) {
        self.table.store(archive);
    }

    fn restore(&mut self, archive: &Archive) -> Result<()> {
        self.table = Table::restore(archive)?;
        Ok(())
    }
}
