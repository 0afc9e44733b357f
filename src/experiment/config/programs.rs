//! The files that outside programs are made of. Their checksums are part of the names of jobs.

use crate::agent::Exec;
use crate::support::files::{checksum, unreadable};
use crate::support::limits::{self, check_count};
use crate::support::{Result, digest, refuse};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// The checksum of each file or folder, by its path as written.
pub type Checksums = BTreeMap<String, String>;

/// Adds the files of one program, whose paths are relative to `home`.
pub fn add_files(exec: &Exec, home: &Path, found: &mut Checksums) -> Result<()> {
    for word in exec.words() {
        if !found.contains_key(word) && home.join(word).is_file() {
            found.insert(word.into(), checksum(&home.join(word))?);
        }
    }
    for written in &exec.files {
        let path = home.join(written);
        if !path.exists() {
            refuse!("files: there is no {}; check the path", path.display());
        } else if !found.contains_key(written) {
            found.insert(written.clone(), checksum_of_all(&path, &mut 0)?);
        }
    }
    Ok(())
}

/// Those of `all` that belong to one program.
pub fn files_of(exec: &Exec, all: &Checksums) -> Checksums {
    let paths = exec.words().chain(exec.files.iter().map(String::as_str));
    let known = |path: &str| Some((path.into(), all.get(path)?.clone()));
    paths.filter_map(known).collect()
}

/// Of a file, or of a folder but for what is hidden in it and what Python caches there.
fn checksum_of_all(path: &Path, seen: &mut u64) -> Result<String> {
    if path.is_file() {
        return checksum(path);
    }
    let mut inner = Checksums::new();
    if path.is_dir() {
        for entry in fs::read_dir(path).map_err(|cause| unreadable(path, cause))? {
            let entry = entry.map_err(|cause| unreadable(path, cause))?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if !name.starts_with('.') && name != "__pycache__" {
                *seen += 1;
                let what = "files: the entries of a folder";
                check_count(what, *seen, limits::PROGRAM_FILES)?;
                inner.insert(name, checksum_of_all(&entry.path(), seen)?);
            }
        }
    }
    let parts = inner.iter().map(|(name, sum)| format!("{name}/{sum}"));
    Ok(digest(parts))
}

/// A file of these that is no longer what it was, or is gone.
pub fn first_changed<'a>(files: &'a Checksums, home: &Path) -> Option<&'a String> {
    let has_changed = |(path, was): &(&String, &String)| {
        checksum_of_all(&home.join(path), &mut 0).map_or(true, |now| now != **was)
    };
    Some(files.iter().find(has_changed)?.0)
}
