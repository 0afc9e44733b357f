//! What the table's variants and agents are. It is known before any job runs.

use super::key::{Key, Moment};
use crate::game::Rules;
use crate::learn::model::Assistance;
use crate::measure::HuntSize;
use indexmap::{IndexMap, IndexSet};
use serde_json::Value;
use std::collections::HashMap;

#[derive(Clone, Debug, Default)]
pub struct Outline {
    /// Each swept key with its values.
    pub sweep: IndexMap<String, Vec<Value>>,
    pub variants: Vec<VariantOutline>,
    /// By name, and also by label in a tournament. The order fixes their colours.
    pub agents: IndexMap<String, AgentOutline>,
    pub trains: bool,
    pub tournament: TournamentOutline,
}

impl Outline {
    /// The rules under which a row was measured.
    pub fn rules_of(&self, key: &Key) -> &Rules {
        let variant = &self.variants[key.variant];
        let own = variant.curve_rules.get(&key.agent);
        own.filter(|_| key.moment == Moment::Curve)
            .unwrap_or(&variant.rules)
    }
}

#[derive(Clone, Debug)]
pub struct VariantOutline {
    /// The value of each swept key.
    pub values: IndexMap<String, String>,
    pub rules: Rules,
    /// Those on which each agent's learning curve is graded, which are the rules that it trains on.
    pub curve_rules: HashMap<String, Rules>,
    pub repeats: u32,
    /// The label in its tournament of each agent that takes part.
    pub labels: HashMap<String, String>,
    pub hunt: Option<HuntSize>,
}

#[derive(Clone, Debug, Default)]
pub struct AgentOutline {
    /// That of its model.
    pub assistance: Assistance,
    pub is_snapshot: bool,
    pub has_model: bool,
    /// Whether each repeat trains its model anew.
    pub is_trained: bool,
    /// Whether it is a model file or outside code, which may have been trained elsewhere, and only once.
    pub is_given: bool,
    /// Whether it is known never to blunder, in every variant.
    pub is_flawless: bool,
    /// The messages that say how it plays, in any variant.
    pub description: IndexSet<String>,
    /// Its keys that are not at their defaults, in each form that they take.
    pub keys: IndexSet<String>,
}

/// Without a tournament it is empty.
#[derive(Clone, Debug, Default)]
pub struct TournamentOutline {
    /// Swept keys whose variants meet in one tournament.
    pub across: Vec<String>,
    pub exists: bool,
    /// The label of the one entrant that all others play, if that is the whole schedule.
    pub only_opponent: Option<String>,
    /// Whether some match has an odd number of games.
    pub has_odd_game: bool,
}
