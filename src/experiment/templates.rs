//! The shipped experiments.

use crate::support::text::{folded, quoted, suggestion};
use crate::support::{Result, files, refuse};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub struct Template {
    pub name: &'static str,
    pub text: &'static str,
}

macro_rules! templates {
    ($($name:literal),*) => {
        &[$(Template {
            name: $name,
            text: include_str!(concat!("../../experiments/", $name, ".toml")),
        }),*]
    };
}

const TEMPLATES: &[Template] = templates!(
    "quickstart",
    "heuristics",
    "search-budget",
    "q-learning",
    "alphazero-100",
    "transfer",
    "q-learning-1000",
    "gumbel-vs-puct",
    "tournament",
    "learners",
    "baselines",
    "robust-100",
    "any-size",
    "failure-modes",
    "scaling",
    "mctx"
);

impl Template {
    pub fn named(name: &str) -> Result<Self> {
        let wanted = folded(name.trim_end_matches(".toml"));
        let Some(&template) = TEMPLATES
            .iter()
            .find(|template| folded(template.name) == wanted)
        else {
            let names = TEMPLATES.iter().map(|template| template.name);
            refuse!(
                "there is no template {}; {}",
                quoted(name),
                suggestion(&wanted, names)
            );
        };
        Ok(template)
    }

    pub fn file_name(self) -> PathBuf {
        format!("{}.toml", self.name).into()
    }
}

/// Writes a shipped experiment, such as `quickstart`, into a folder, and returns its path. It never overwrites a file.
pub fn write_template(name: &str, folder: impl AsRef<Path>) -> Result<PathBuf> {
    let template = Template::named(name)?;
    let path = folder.as_ref().join(template.file_name());
    if path.symlink_metadata().is_ok() {
        refuse!(
            "{} is already here, and was left alone; rename it to get a fresh copy",
            path.display()
        );
    }
    files::write(&path, template.text)?;
    Ok(path)
}
