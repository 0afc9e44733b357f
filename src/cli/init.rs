//! `init`.

use super::output::{say, say_json};
use crate::experiment::write_template;
use crate::support::Result;
use clap::Args;
use serde_json::json;

#[derive(Args)]
pub struct Init {
    /// quickstart, heuristics, search-budget, q-learning, alphazero-100, transfer, q-learning-1000, gumbel-vs-puct, tournament, learners, robust-100, any-size, failure-modes, scaling or mctx
    #[arg(default_value = "quickstart")]
    template: String,
}

impl Init {
    pub fn run(self, json: bool) -> Result<()> {
        let file = write_template(&self.template, "")?.display().to_string();
        if json {
            say_json(&json!({ "file": file }))
        } else {
            say(format!("Wrote {file}. Run it with: juniper run {file}"))
        }
    }
}
