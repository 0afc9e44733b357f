//! `agents` and `engine`.

use super::options::SeedOption;
use super::output::{read_line, say, say_json, warn};
use crate::agent::{Engine, agent_kinds, spec_warnings};
use crate::support::Result;
use clap::Args;
use serde_json::{Value, json};

pub fn list(as_json: bool) -> Result<()> {
    let kinds = agent_kinds();
    if as_json {
        return say_json(&kinds);
    }
    say("A spec is KIND, or KIND:key=value,key=value. Keys are shown with their defaults.\n")?;
    for kind in kinds {
        say(format!("{:<24}{}", kind.kind, kind.description))?;
        for key in kind.keys {
            let default = match key.default {
                Value::Null | Value::Array(_) => String::new(),
                Value::String(word) => word,
                other => other.to_string(),
            };
            let setting = format!("{}={default}", key.key);
            say(format!("  {setting:<24}{}", key.description))?;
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
        let mut engine = Engine::new(&self.agent, self.seed.seed)?;
        warn(spec_warnings(&self.agent)?);
        while let Some(line) = read_line("")? {
            match line {
                Ok(line) => say(engine.answer(&line))?,
                Err(error) => say(json!({ "error": error.to_string() }))?,
            }
        }
        Ok(())
    }
}
