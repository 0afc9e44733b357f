//! An agent's view of a position, beside the truth.

use super::contract::{Agent, legal, stream_in};
use super::insight::{Insight, Opinion};
use super::shortfall::Pairs;
use crate::game::{Card, Position};
use crate::search::WIN;
use crate::solver::Oracle;
use crate::support::text::listed_briefly;
use crate::support::{Result, Seed, Stream, refuse};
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
    /// The lines of its rule, if it follows one.
    pub lines: Vec<String>,
    /// Its pairs, if it makes some.
    pub pairing: Option<Pairs>,
}

impl Analysis {
    /// What `juniper analyse` prints under its table.
    pub fn notes(&self) -> Vec<String> {
        let verdict = if self
            .cards
            .iter()
            .any(|one| one.card == self.choice && one.wins)
        {
            "which wins"
        } else if self.cards.iter().any(|one| one.wins) {
            "a blunder"
        } else {
            "and no card wins"
        };
        let lines = (1..)
            .zip(&self.lines)
            .map(|(line, text)| format!("Line {line}: {text}"));
        let kept = self
            .cards
            .iter()
            .filter(|one| one.opinion.dropped_by.is_none());
        let kept = Vec::from_iter(kept.map(|one| one.card));
        let is_tied = !self.lines.is_empty() && kept.len() > 1;
        let tie = is_tied.then(|| format!("Luck picks among {}.", listed_briefly(&kept, 10)));
        let notes = lines
            .chain(tie)
            .chain(self.pairing.iter().flat_map(Pairs::sentences));
        notes
            .chain([format!("It takes {}, {verdict}.", self.choice)])
            .collect()
    }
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
        lines: insight.lines,
        pairing: insight
            .pairs
            .map(|pairs| Pairs::new(pairs, position))
            .transpose()?,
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

/// What an agent teaches: the card that it takes, and any other that it rates as highly.
pub fn approved_cards(
    agent: &dyn Agent,
    position: &Position,
    stream: &mut Stream,
) -> Result<Vec<Card>> {
    let (choice, insight) = agent.explain(position, stream)?;
    let rating = |opinion: &Opinion| {
        // A forced win is as good as any other, however long it takes.
        let score = opinion
            .score
            .map(|score| score.clamp((-WIN).into(), WIN.into()));
        let is_kept = agent.rule().map(|_| opinion.dropped_by.is_none().into());
        score.or(opinion.value.map(f64::from)).or(is_kept)
    };
    let ratings = insight
        .opinions
        .iter()
        .filter_map(|(card, opinion)| Some((*card, rating(opinion)?)));
    let own = ratings.clone().find(|&(card, _)| card == choice);
    let equals = ratings.filter(|&(_, rating)| own.is_some_and(|(_, own)| rating >= own));
    Ok(equals
        .map(|(card, _)| card)
        .chain([legal(choice, position)?])
        .collect())
}
