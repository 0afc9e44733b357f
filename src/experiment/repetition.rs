//! How a reader of the report can repeat the run.

use super::config::Manifest;
use crate::chart::Repetition;

pub fn repetition(manifest: &Manifest) -> Repetition {
    let mut words = shell_words::split(&manifest.command).unwrap_or_default();
    let (file_name, _) = manifest.invocation();
    if let Some(word) = words.get_mut(2).filter(|word| word.starts_with('-')) {
        word.insert_str(0, "./");
    }
    let mut specs = manifest
        .variants
        .iter()
        .flat_map(|variant| variant.setup.specs());
    if specs.any(|spec| spec.needs().program.is_some()) {
        words.push("--allow-exec".into());
    }
    // The folder of this run would only be found finished.
    words.extend(["--out".into(), format!("runs/{}-again", manifest.name)]);
    let needs = manifest
        .files
        .keys()
        .chain(manifest.programs.keys())
        .chain(&manifest.config.font);
    Repetition {
        version: manifest.version.clone(),
        file: Some((file_name, manifest.source.clone())),
        command: shell_words::join(words),
        needs: needs.cloned().collect(),
        own_agents: manifest.own_agents(),
    }
}
