//! An agent's view of a position, beside the truth.

use super::contract::{Agent, legal, stream_in};
use super::insight::{Insight, Opinion};
use crate::game::{Card, Position};
use crate::solver::Oracle;
use crate::support::{Result, Seed, refuse};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// What [`analyse`] found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Analysis {
    /// The card that the agent takes.
    pub choice: Card,
    /// Every legal card, ascending.
    pub cards: Vec<AnalysedCard>,
}

/// One legal card of an [`Analysis`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AnalysedCard {
    /// Which one.
    pub card: Card,
    /// Whether it wins with best play.
    pub wins: bool,
    /// What the agent thinks of it.
    #[serde(flatten)]
    pub opinion: Opinion,
}

/// Asks an agent about one position. With the same seed, it takes the card that it takes in a proof or a hunt.
pub fn analyse(agent: &dyn Agent, position: &Position, seed: u64) -> Result<Analysis> {
    let (choice, insight) = ask_why(agent, position, seed)?;
    let winning = Oracle::default().winning_moves(position)?;
    let opinions: HashMap<Card, Opinion> = insight.opinions.into_iter().collect();
    let analysed = |card: Card| AnalysedCard {
        card,
        wins: winning.binary_search(&card).is_ok(),
        opinion: opinions.get(&card).copied().unwrap_or_default(),
    };
    Ok(Analysis {
        choice,
        cards: position.legal().into_iter().map(analysed).collect(),
    })
}

pub fn ask_why(agent: &dyn Agent, position: &Position, seed: u64) -> Result<(Card, Insight)> {
    if let Some(winner) = position.winner() {
        refuse!(
            "the game is over: the {winner} player has won; give a position with a card to take"
        );
    }
    let (card, insight) = agent.explain(position, &mut stream_in(position, Seed::new(seed)))?;
    Ok((legal(card, position)?, insight))
}
