//! How long training games are, and how much they differ from each other.

use super::diagnostics::{Diagnostic, Diagnostics};
use crate::game::Card;
use crate::support::Seed;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// Distinct openings and games are counted among this many games in a row, whatever the size of a round.
const WINDOW: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameSummary {
    game: u64,
    opening: Card,
    length: u32,
    hash: u64,
}

impl GameSummary {
    pub fn new(game: u64, moves: &[Card]) -> Self {
        let hash = moves
            .iter()
            .fold(Seed::new(0), |hash, &card| hash.nth(card.into()));
        Self {
            game,
            opening: moves.first().copied().unwrap_or_default(),
            length: moves.len() as u32,
            hash: hash.bits(),
        }
    }
}

/// The games of the window that is not yet full.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Variety(Vec<GameSummary>);

impl Variety {
    /// Takes the games of a round, in any order.
    pub fn add(&mut self, mut games: Vec<GameSummary>, diagnostics: &mut Diagnostics) {
        games.sort_unstable();
        for game in games {
            diagnostics.record(Diagnostic::GameLength, game.length as f32);
            self.0.push(game);
            if self.0.len() >= WINDOW {
                let openings: HashSet<_> = self.0.iter().map(|game| game.opening).collect();
                let games: HashSet<_> = self.0.drain(..).map(|game| game.hash).collect();
                diagnostics.record(Diagnostic::DistinctOpenings, openings.len() as f32);
                diagnostics.record(Diagnostic::DistinctGames, games.len() as f32);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_spans_rounds() {
        let lines: [&[Card]; 4] = [&[2, 4], &[2, 6], &[4, 2, 6, 3], &[2, 4]];
        let games = |games: std::ops::Range<u64>| {
            games
                .rev()
                .map(|game| GameSummary::new(game, lines[game as usize % 4]))
                .collect()
        };
        let (mut variety, mut diagnostics) = (Variety::default(), Diagnostics::default());
        variety.add(games(0..60), &mut diagnostics);
        assert_eq!(diagnostics.iter().count(), 1);
        variety.add(games(60..120), &mut diagnostics);
        let means: Vec<f64> = diagnostics.iter().map(|(_, mean)| mean.value()).collect();
        assert_eq!(means, [2.5, 2.0, 3.0]);
    }
}
