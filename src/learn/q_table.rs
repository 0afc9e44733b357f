//! Tabular Q-learning (Watkins, 1989) for two players: a card is worth what the best reply is not.
//!
//! Each game is learned from its last move back, so that a result travels the whole line at once.

use super::settings::{self, QLearning};
use super::{Learner, SelfPlay};
use crate::error::Result;
use crate::model::{Archive, Brain, Losses, Table};
use crate::search::one_move_earlier;
use std::ops::Range;

pub struct QTable<'a> {
    settings: &'a QLearning,
    limits: &'a settings::QTable,
    table: Table,
}

impl<'a> QTable<'a> {
    pub fn new(settings: &'a QLearning, limits: &'a settings::QTable, start: Option<&Brain>) -> Self {
        let table = if let Some(Brain::Table(table)) = start { table.clone() } else { Table::default() };
        Self { settings, limits, table }
    }
}

impl Learner for QTable<'_> {
    fn round_games(&self) -> u64 {
        10
    }

    fn round(&mut self, games: Range<u64>, play: &SelfPlay<'_>) -> Result<Losses> {
        for game in games {
            let (mut position, mut stream) = play.start(game)?;
            let exploration = self.settings.exploration(play.progress(game));
            play.finish(game, &mut position, &mut stream, |position, stream| {
                if stream.chance(exploration) {
                    stream.pick(&position.legal())
                } else {
                    stream.best(self.table.card_values(position))
                }
            })?;
            while !position.moves().is_empty() {
                let best_reply =
                    self.table.card_values(&mut position).into_iter().map(|(_, value)| value).reduce(f32::max);
                let target = best_reply.map_or(1.0, |value| one_move_earlier(value, self.settings.discount as f32));
                self.table.update(
                    &position,
                    target,
                    self.limits.learning_rate as f32,
                    self.limits.max_entries as usize,
                );
                position.undo();
            }
        }
        Ok(Losses::default())
    }

    fn brain(&self) -> Brain {
        Brain::Table(self.table.clone())
    }

    fn store(&self, archive: &mut Archive) {
        self.table.store(archive);
    }

    fn restore(&mut self, archive: &Archive) -> Result<()> {
        self.table = Table::restore(archive)?;
        Ok(())
    }
}
