//! Two agents against each other.

use super::contest::{Contest, Starts};
use super::interval::{Rate, rate_of};
use crate::agent::Agent;
use crate::game::{Board, Card, Position, Seat};
use crate::support::limits::{self, check_count};
use crate::support::{Meter, Result, Seed, refuse, with_threads};
use serde::Serialize;
use std::collections::HashSet;

/// The result of a match, from the first agent's point of view.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Match {
    /// The games played.
    pub games: u64,
    /// How many of them differed from each other.
    pub distinct_games: u64,
    /// The share won, with every start and seat weighing the same.
    pub win_rate: Rate,
    /// The same in the first seat.
    pub win_rate_first: Option<Rate>,
    /// The same in the second seat.
    pub win_rate_second: Option<Rate>,
    /// The share of moves that lost although a winning card was legal, of those with both on offer.
    pub blunder_rate: Option<Rate>,
    /// The same for the second agent.
    pub opponent_blunder_rate: Option<Rate>,
    /// The win rate when it began on the side that should win.
    pub win_rate_won_starts: Option<Rate>,
    /// The win rate when it began on the side that should lose.
    pub win_rate_lost_starts: Option<Rate>,
}

/// The options of `juniper match`. Start from the default and change the fields that differ.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MatchOptions {
    /// How many to play. Seats alternate.
    pub games: u64,
    /// Where they begin, if there are no `moves`.
    pub starts: Starts,
    /// The moves that every game begins with.
    pub moves: Vec<Card>,
    /// The same seed gives the same games.
    pub seed: u64,
    /// Shows how far the match has come.
    pub meter: Meter,
}

impl Default for MatchOptions {
    fn default() -> Self {
        Self {
            games: 100,
            starts: Starts::default(),
            moves: Vec::new(),
            seed: 0,
            meter: Meter::new(),
        }
    }
}

/// Plays games between two agents, with alternating seats.
pub fn play_match(agents: [&dyn Agent; 2], board: &Board, options: &MatchOptions) -> Result<Match> {
    let (games, seed) = (options.games, Seed::new(options.seed));
    check_count("games", games, limits::GAMES)?;
    let position = Position::after(board, &options.moves)?;
    if position.last().is_some() && position.is_over() {
        refuse!("the game is over after these moves; give a position with a card to take");
    }
    let mut distinct = HashSet::new();
    let tally = with_threads(None, || {
        let mut contest = Contest::from_position(agents, position, options.starts, seed)?;
        contest.meter = options.meter.clone();
        contest.play(games, |game| {
            distinct.insert(game.fingerprint());
            Ok(())
        })
    })?;
    Ok(Match {
        games,
        distinct_games: distinct.len() as u64,
        win_rate: rate_of(tally.win_rate()).expect("at least one game was played"),
        win_rate_first: rate_of(tally.win_rate_in(Seat::First)),
        win_rate_second: rate_of(tally.win_rate_in(Seat::Second)),
        blunder_rate: rate_of(tally.blunder_rate(0)),
        opponent_blunder_rate: rate_of(tally.blunder_rate(1)),
        win_rate_won_starts: rate_of(tally.win_rate_won_starts()),
        win_rate_lost_starts: rate_of(tally.win_rate_lost_starts()),
    })
}
