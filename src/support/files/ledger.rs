//! Which files of a folder are as the lab wrote them. Only those are replaced or removed without being named.
//!
//! Each has an empty file in a hidden folder, named by a hash of its path and contents. That needs no lock.

use super::disk::{self, Draft, checksum, unwritable};
use crate::support::error::{Result, refuse};
use crate::support::stored::digest;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Ledger {
    root: PathBuf,
}

impl Ledger {
    /// Its folder. The number is the version of this format.
    pub const NAME: &str = ".juniper-1";

    /// For the files in and below `root`.
    pub fn of(root: &Path) -> Self {
        Self { root: root.into() }
    }

    pub fn exists(&self) -> bool {
        self.root.join(Self::NAME).is_dir()
    }

    pub fn create(&self) -> Result<()> {
        fs::create_dir_all(self.root.join(Self::NAME))
            .map_err(|cause| unwritable(&self.root, cause))
    }

    fn entry(&self, path: &Path, checksum: &str) -> PathBuf {
        let parts = path.strip_prefix(&self.root).unwrap_or(path).iter();
        let parts = parts.map(|part| format!("/{}", part.to_string_lossy()));
        let name = digest([checksum.to_owned()].into_iter().chain(parts));
        self.root.join(Self::NAME).join(name)
    }

    /// The entry that the file would have, as it is now.
    fn entry_now(&self, path: &Path) -> Option<PathBuf> {
        let checksum = path.is_file().then(|| checksum(path))?.ok()?;
        Some(self.entry(path, &checksum))
    }

    fn add(&self, entry: &Path) -> Result<()> {
        self.create()?;
        fs::write(entry, "").map_err(|cause| unwritable(&self.root, cause))
    }

    pub fn is_own(&self, path: &Path) -> bool {
        self.entry_now(path).is_some_and(|entry| entry.exists())
    }

    /// Refuses a path that holds a file of the user's.
    pub fn check(&self, path: &Path) -> Result<()> {
        if path.is_file() && !self.is_own(path) {
            refuse!(
                "{} is not as juniper wrote it, so it was left alone; move it away or delete it, and try again",
                path.display()
            );
        }
        Ok(())
    }

    /// Takes a file for the lab's own.
    pub fn adopt(&self, path: &Path) -> Result<()> {
        self.entry_now(path)
            .map_or(Ok(()), |entry| self.add(&entry))
    }

    pub fn write(&self, path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
        let mut draft = Draft::new(path)?;
        draft.append(bytes)?;
        self.finish(draft)
    }

    /// The new entry comes first and the old one goes last, so the file is known at every moment.
    pub fn finish(&self, mut draft: Draft) -> Result<()> {
        let (path, checksum) = (draft.path.clone(), draft.checksum()?);
        let old = self.entry_now(&path);
        let new = checksum.map(|checksum| self.entry(&path, &checksum));
        let replaced = old.filter(|old| Some(old) != new.as_ref());
        if replaced.as_ref().is_some_and(|old| !old.exists()) {
            self.check(&path)?;
        }
        new.iter().try_for_each(|entry| self.add(entry))?;
        draft.finish()?;
        replaced.map_or(Ok(()), |old| disk::remove(&old))
    }

    /// Does nothing to a file of the user's.
    pub fn remove(&self, path: &Path) -> Result<()> {
        match self.entry_now(path).filter(|entry| entry.exists()) {
            Some(entry) => disk::remove(path).and_then(|()| disk::remove(&entry)),
            None => Ok(()),
        }
    }

    /// Does nothing unless `from` is the lab's own and `to` is free.
    pub fn rename(&self, from: &Path, to: &Path) -> Result<()> {
        let Some(Ok(checksum)) = (from.is_file() && !to.exists()).then(|| checksum(from)) else {
            return Ok(());
        };
        let old = self.entry(from, &checksum);
        if !old.exists() {
            return Ok(());
        }
        self.add(&self.entry(to, &checksum))?;
        // Another shard may have just done the same.
        disk::rename(from, to).or_else(|error| if to.exists() { Ok(()) } else { Err(error) })?;
        disk::remove(&old)
    }
}
