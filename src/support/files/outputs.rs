//! The guard on the files that one command writes.

use super::disk::{folder_of, is_stream, resolved};
use super::ledger::Ledger;
use crate::support::error::{Result, refuse};
use same_file::is_same_file;
use std::path::{Path, PathBuf};

/// The inputs and outputs of one command. Tell it of each before any work.
///
/// An output is never an input, never another output however it is spelt, and never has an ending that its format is not.
#[derive(Debug, Default)]
pub struct Outputs {
    inputs: Vec<PathBuf>,
    outputs: Vec<PathBuf>,
}

pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

impl Outputs {
    /// Beside these input files. A folder stands for the files that are in it.
    pub fn beside<P: AsRef<Path>>(inputs: impl IntoIterator<Item = P>) -> Self {
        let inputs = inputs.into_iter().map(|path| resolved(path.as_ref()));
        Self {
            inputs: inputs.collect(),
            outputs: Vec::new(),
        }
    }

    /// Adds a file that the user named, whose format has one of these endings. A pipe may have any name.
    pub fn add(&mut self, path: &Path, endings: &[&str]) -> Result<()> {
        let (shown, target) = (path.display(), resolved(path));
        if is_stream(path) {
            return Ok(());
        }
        let holds = |input: &PathBuf| {
            target.exists()
                && (target.starts_with(input) || is_same_file(input, &target).unwrap_or(false))
        };
        // Some file systems ignore letter case.
        let is_same = |other: &PathBuf| {
            other.as_os_str().eq_ignore_ascii_case(&target)
                || is_same_file(other, &target).unwrap_or(false)
        };
        // A link must not hide what the file behind it is.
        let fits = |path: &Path| endings.iter().any(|ending| has_ending(path, ending));
        if path.is_dir() {
            refuse!("{shown} is a folder; name a file");
        } else if self.inputs.iter().any(holds) {
            refuse!(
                "{shown} is an input of this command, and would be overwritten; name another file"
            );
        } else if self.outputs.iter().any(is_same) {
            refuse!(
                "{shown} is named for two outputs, and one would replace the other; name another file"
            );
        } else if !fits(path) || (target.extension().is_some() && !fits(&target)) {
            refuse!("{shown}: the name must end in .{}", endings.join(" or ."));
        }
        self.outputs.push(target);
        Ok(())
    }

    /// Adds a file whose name the lab chose. It may replace only what [`save_unnamed`](Self::save_unnamed) wrote.
    pub fn add_unnamed(&mut self, path: &Path, endings: &[&str]) -> Result<()> {
        self.add(path, endings)?;
        Ledger::of(folder_of(path)).check(path)
    }

    /// Writes such a file.
    pub fn save_unnamed(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        Ledger::of(folder_of(path)).write(path, bytes)
    }
}
