//! The agents of one variant in one repeat, found by name.

use super::player::Player;
use crate::agent::Spec;
use crate::experiment::config::{Manifest, ModelFile, files_of};
use crate::support::text::{quoted, suggestion};
use crate::support::{Error, Result, refuse};
use indexmap::{IndexMap, IndexSet};

#[derive(Default)]
pub struct Roster(IndexMap<String, Player>);

pub fn model_file(manifest: &Manifest, path: &str) -> Result<ModelFile> {
    let missing = || Error::input(format!("the manifest does not list the model file {path}"));
    manifest.files.get(path).cloned().ok_or_else(missing)
}

impl Roster {
    pub fn add(&mut self, player: Player) {
        self.0.insert(player.name.clone(), player);
    }

    /// The player of a spec, whose model is a file of the manifest or one that is in this roster.
    pub fn resolve(&self, name: &str, spec: &Spec, manifest: &Manifest) -> Result<Player> {
        let mut player = Player::new(name, spec.clone());
        if let Some(exec) = spec.needs().program {
            player.program_files = files_of(exec, &manifest.programs);
        }
        if let Some(path) = spec.needs().file {
            player.model = Some(model_file(manifest, path)?);
        }
        let Some(model) = spec.needs().model else {
            return Ok(player);
        };
        if let Some(name) = &model.train {
            let source = self.trained(name)?;
            player.model = source.model.clone();
            player.trained = source.trained.clone();
        }
        if let Some(file) = &player.model {
            model.check_kind(file.kind)?;
        }
        Ok(player)
    }

    pub fn trained(&self, name: &str) -> Result<&Player> {
        let is_trained = |player: &&Player| player.trained.is_some();
        let Some(player) = self.0.get(name).filter(is_trained) else {
            let trained = self.0.values().filter(is_trained);
            let advice = suggestion(name, trained.map(|player| &player.name));
            refuse!("no agent {} is trained here; {advice}", quoted(name));
        };
        Ok(player)
    }

    /// The named agents, or all. A kind that needs no keys, such as `perfect`, may be named without being defined.
    pub fn choose(&self, names: Option<&[String]>) -> Result<Vec<Player>> {
        let Some(names) = names else {
            return Ok(self.0.values().cloned().collect());
        };
        let find = |name: &String| match (self.0.get(name), Spec::parse(name)) {
            (Some(player), _) => Ok(player.clone()),
            (None, Ok(spec)) if !name.contains(':') => Ok(Player::new(name, spec)),
            _ => {
                let advice = suggestion(name, self.0.keys());
                refuse!("there is no agent {}; {advice}", quoted(name))
            }
        };
        let distinct: IndexSet<&String> = names.iter().collect();
        distinct.into_iter().map(find).collect()
    }
}
