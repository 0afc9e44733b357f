//! An agent's pairs, beside the most that are possible.

use crate::game::{Card, Position};
use crate::solver::prove;
use crate::support::text::{counted, listed_briefly};
use crate::support::{Meter, Result};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// The pairs that an agent makes of the free cards and the last card.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pairs {
    /// Its own.
    pub pairs: Vec<[Card; 2]>,
    /// How many the solver finds.
    pub most: usize,
    /// One for each pair that it lacks. A chain runs from an unpaired card through some of its pairs to another,
    /// so pairing the chain's cards two by two gains a pair.
    pub chains: Vec<Vec<Card>>,
}

impl Pairs {
    pub(crate) fn new(pairs: Vec<[Card; 2]>, position: &Position) -> Result<Self> {
        let before = &position.moves()[..position.moves().len().saturating_sub(1)];
        let best = prove(position.board().rules(), before, &Meter::new())?
            .1
            .pairs;
        let [own, solvers] = [&pairs, &best].map(|pairs| {
            HashMap::<Card, Card>::from_iter(pairs.iter().flat_map(|&[a, b]| [(a, b), (b, a)]))
        });
        // Following the solver's pairs and its own in turn gives the augmenting paths (Berge, 1957).
        let chain = |&start: &Card| {
            let (mut chain, mut next) = (Vec::new(), Some(start));
            while let Some(card) = next {
                let partner = *solvers.get(&card)?;
                chain.extend([card, partner]);
                next = own.get(&partner).copied();
            }
            // Each is found from both of its ends.
            (chain[0] < chain[chain.len() - 1]).then_some(chain)
        };
        let unpaired = best.iter().flatten().filter(|card| !own.contains_key(card));
        let mut chains = Vec::from_iter(unpaired.filter_map(chain));
        chains.sort_by_key(Vec::len);
        let most = best.len();
        Ok(Self {
            pairs,
            most,
            chains,
        })
    }

    pub(crate) fn sentences(&self) -> Vec<String> {
        let pairs = Vec::from_iter(self.pairs.iter().map(|[a, b]| format!("{a}={b}")));
        let (count, pairs) = (
            counted(pairs.len() as u64, "pair"),
            listed_briefly(&pairs, 50),
        );
        let verdict = match self.chains[..] {
            [] => "The solver finds no more.".into(),
            _ => format!(
                "The solver finds {}. Swapping - and = along a chain gains a pair:",
                self.most
            ),
        };
        let chains = self
            .chains
            .iter()
            .take(5)
            .map(|chain| format!("  {}", Self::shown(chain)));
        [format!("It makes {count}: {pairs}"), verdict]
            .into_iter()
            .chain(chains)
            .collect()
    }

    /// As in `25 - 5=35 - 7`, where `=` joins a pair of the agent's.
    pub(crate) fn shown(chain: &[Card]) -> String {
        Vec::from_iter(
            chain
                .chunks(2)
                .map(|two| format!("{} - {}", two[0], two[1])),
        )
        .join("=")
    }
}
