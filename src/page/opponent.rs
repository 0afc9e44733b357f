//! An agent that a page offers.

use super::fault::Fault;
use crate::agent::Spec;
use crate::game::Rules;
use crate::learn::model::{Assistance, Kind};
use crate::support::words::Words;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Opponent {
    /// Its spec, without the folders of a model. Links know it by this.
    pub name: String,
    pub spec: Spec,
    /// Its rung on the ladder, from 1.
    pub level: Option<u32>,
    pub model: Option<ModelFacts>,
}

/// What a session must know of a model, so that only the thinker reads the weights.
#[derive(Serialize, Deserialize)]
pub struct ModelFacts {
    /// Its place among the models in the file.
    pub index: usize,
    pub kind: Kind,
    pub rules: Rules,
    pub assistance: Assistance,
}

impl Opponent {
    pub fn check_fits(&self, rules: &Rules) -> Result<(), Fault> {
        match &self.model {
            Some(model) if model.kind.check_fits(&model.rules, rules).is_err() => {
                Err(Fault::Misfit {
                    agent: self.short_name(),
                    trained: model.rules.clone(),
                })
            }
            _ => Ok(()),
        }
    }

    pub fn title(&self, words: &Words) -> String {
        match (self.level, &self.model) {
            (Some(level), _) => words.fill("web_level", [("number", level.into())]),
            (None, Some(model)) => model.assistance.beside(&self.short_name(), words),
            (None, None) => self.name.clone(),
        }
    }

    /// `model:path=zero.safetensors,sims=50` as `zero, sims=50`.
    fn short_name(&self) -> String {
        let keys = self.name.split_once(':').map_or("", |(_, keys)| keys);
        keys.replacen("path=", "", 1)
            .replacen(".safetensors", "", 1)
            .replace(',', ", ")
    }

    /// Its title, and on the ladder how hard it is.
    pub fn menu_entry(&self, words: &Words) -> String {
        match self.level {
            Some(level) => words.pair(self.title(words), words.say(&format!("web_level_{level}"))),
            None => self.title(words),
        }
    }

    pub fn description(&self, words: &Words) -> String {
        let name = match self.level {
            Some(_) => format!("{} ({})", self.title(words), self.name),
            None => self.title(words),
        };
        words.pair(name, self.method(words))
    }

    fn method(&self, words: &Words) -> String {
        let (Some(keys), Some(model)) = (self.spec.needs().model, &self.model) else {
            return words.say(&self.spec.description_id());
        };
        let kind = model.kind.description_id();
        let guides = (keys.sims > 0).then_some("model_guides");
        let assistance = match model.assistance {
            Assistance::None => None,
            Assistance::Unknown => Some("define_solver_assistance_unknown"),
            Assistance::Solver => Some("define_solver_assisted"),
        };
        let ids = [Some(&*kind), guides, assistance].into_iter().flatten();
        Vec::from_iter(ids.map(|id| words.say(id))).join(" ")
    }
}
