//! The kinds of agent and their keys, as a list for people to read.

use super::spec::Spec;
use crate::support::settings::word_of;
use serde::Serialize;
use serde_json::Value;

/// One kind of agent that a spec can name.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AgentKind {
    /// Its name in a spec.
    pub kind: String,
    /// How it plays.
    pub description: String,
    /// What a spec may set.
    pub keys: Vec<AgentKey>,
}

/// One key of a spec.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct AgentKey {
    /// Its name in a spec.
    pub key: String,
    /// Its value when it is left out.
    pub default: Value,
    /// What it does.
    pub description: String,
}

/// Every kind of agent, with its keys and their defaults.
pub fn agent_kinds() -> Vec<AgentKind> {
    let key = |(key, schema): (&String, &Value)| AgentKey {
        key: key.clone(),
        default: schema["default"].clone(),
        description: word_of(&schema["description"]),
    };
    let kind = |schema: &Value| {
        let keys = schema["properties"].as_object().into_iter().flatten();
        AgentKind {
            kind: word_of(&schema["properties"]["kind"]["const"]),
            description: word_of(&schema["description"]),
            keys: keys.filter(|(name, _)| *name != "kind").map(key).collect(),
        }
    };
    let kinds = Spec::schema()["oneOf"].as_array();
    kinds.into_iter().flatten().map(kind).collect()
}
