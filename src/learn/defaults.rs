//! The defaults that depend on the method, the network, the board or the budget. docs/training.md gives their reasons.

use super::training::Training;
use crate::game::{Card, CardRange};
use crate::support::text::folded;
use serde::Deserialize;
use serde_json::{Value, json};

/// A graph network begins on boards of at most this many cards, where it learns most in a second.
const FIRST_CARDS: f64 = 60.0;
/// With fewer games than this, DQN needs more and larger steps.
const SHORT_DENSE_GAMES: u64 = 5000;
/// The same for a graph network.
const SHORT_GRAPH_GAMES: u64 = 15_000;

/// The keys that [`fit_defaults`] may fill in.
pub const FITTED_KEYS: &str = "batch buffer entropy final_explore first_size learning_rate left_out \
                               random_moves random_starts replays round_games rounds sampled_moves target_steps weight_decay";

/// Adds the defaults that fit a `[train.NAME]` table, in an experiment on so many cards. Its keys are checked already.
pub fn fit_defaults(table: &mut Value, cards: Card) {
    let (method, network) = (table["method"].as_str(), table["network"].as_str());
    let is_below = |most| table["games"].as_u64().unwrap_or(Training::default().games) < most;
    let of_method = match (method.unwrap_or_default(), network.unwrap_or_default()) {
        ("q-learning", "table") => json!({ "final_explore": 0.1 }),
        // A result travels back one move with each renewal of the target, and few games give few steps.
        ("q-learning", "dense") if is_below(SHORT_DENSE_GAMES) => {
            json!({ "batch": 64, "target_steps": 10, "learning_rate": 0.008 })
        }
        ("q-learning" | "supervised", "graph") => {
            let mut keys = json!({
                "final_explore": 0.1, "weight_decay": 0.15, "buffer": 10_000, "replays": 2, "round_games": 10,
                "batch": 32, "learning_rate": 0.008,
            });
            // More rounds reach larger boards, but need a long training.
            if !is_below(SHORT_GRAPH_GAMES) {
                (keys["rounds"], keys["batch"]) = (24.into(), 64.into());
                (keys["learning_rate"], keys["random_starts"]) = (0.007.into(), 0.75.into());
            }
            keys
        }
        // Drawing from few visits is nearly random play.
        ("alphazero", _) => json!({ "sampled_moves": table["sims"].as_u64().unwrap_or(64) / 2 }),
        ("ppo", _) => json!({ "entropy": 0.15 }),
        ("reinforce", _) => json!({ "learning_rate": 0.012 }),
        _ => json!({}),
    };
    // A fixed opponent may be tied to one board.
    let plays_itself = table["opponent"]
        .as_str()
        .is_none_or(|name| folded(name) == "self");
    let of_network = if network == Some("graph") && plays_itself {
        let largest =
            CardRange::deserialize(&table["rules"]["cards"]).map_or(cards, |own| own.high);
        let is_untrained = table["from"].is_null();
        let first_size = if is_untrained {
            (FIRST_CARDS / f64::from(largest)).min(1.0)
        } else {
            1.0
        };
        json!({ "left_out": 0.5, "random_moves": 40, "first_size": first_size })
    } else {
        json!({})
    };
    for (key, value) in [of_method, of_network]
        .iter()
        .flat_map(Value::as_object)
        .flatten()
    {
        debug_assert!(FITTED_KEYS.contains(key));
        if table[key].is_null() {
            table[key] = value.clone();
        }
    }
}
