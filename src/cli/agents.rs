//! `agents` and `engine`.

use super::options::SeedOption;
use super::output::{read_line, say, say_json};
use crate::agent::{Engine, Spec};
use crate::error::Result;
use clap::Args;
use serde_json::{Value, json};

pub fn list(as_json: bool) -> Result<()> {
    let describe = |variant: &Value| {
        let keys = variant["properties"].as_object().into_iter().flatten().filter(|(key, _)| *key != "kind");
        let keys: Vec<Value> = keys
            .map(|(key, about)| json!({ "key": key, "default": about["default"], "description": about["description"] }))
            .collect();
        json!({ "kind": variant["properties"]["kind"]["const"], "description": variant["description"], "keys": keys })
    };
    let kinds: Vec<Value> = Spec::schema()["oneOf"].as_array().into_iter().flatten().map(describe).collect();
    if as_json {
        return say_json(&kinds);
    }
    let text = |value: &Value| {
        if value.is_null() || value.is_array() {
            String::new()
        } else {
            value.as_str().map_or(value.to_string(), String::from)
        }
    };
    say("A spec is KIND, or KIND:key=value,key=value. Keys are shown with their defaults.\n")?;
    for kind in &kinds {
        say(format!("{:<24}{}", text(&kind["kind"]), text(&kind["description"])))?;
        for key in kind["keys"].as_array().into_iter().flatten() {
            say(format!(
                "  {:<24}{}",
                format!("{}={}", text(&key["key"]), text(&key["default"])),
                text(&key["description"])
            ))?;
        }
    }
    Ok(())
}

#[derive(Args)]
pub struct Serve {
    /// The agent, as in mcts:sims=1000
    agent: String,
    #[command(flatten)]
    seed: SeedOption,
}

impl Serve {
    pub fn run(self) -> Result<()> {
        let mut engine = Engine::new(&Spec::parse(&self.agent)?, self.seed.seed)?;
        while let Some(line) = read_line("")? {
            say(line.map_or_else(|error| json!({ "error": error.to_string() }), |line| engine.answer(&line)))?;
        }
        Ok(())
    }
}
