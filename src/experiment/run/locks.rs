//! The locks that keep two runs from spoiling one folder.
//!
//! Some network file systems hold a lock on one node only, so none is taken as proof of being alone.

use crate::experiment::layout::files_in;
use crate::support::files::{DRAFT_PREFIX, unwritable};
use crate::support::{Error, Result};
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

const RUN_LOCK: &str = ".lock";
const MANIFEST_LOCK: &str = ".manifest-lock";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Shards write only their own jobs' files, so they can work side by side.
    Shared,
    Exclusive,
}

/// It is held until it is dropped.
pub struct Lock(#[expect(dead_code, reason = "it holds the lock")] File);

/// Whether a file is a lock or a draft, and so no sign of anyone's work.
pub fn is_lock_or_draft(name: &str) -> bool {
    name == RUN_LOCK || name == MANIFEST_LOCK || name.starts_with(DRAFT_PREFIX)
}

/// A turn at the manifest and the result files, for which others wait.
pub fn wait_for_turn(root: &Path) -> Result<Lock> {
    let lock = open(&root.join(MANIFEST_LOCK))?;
    lock.lock().map_err(|cause| cannot_lock(root, &cause))?;
    Ok(Lock(lock))
}

pub fn hold_folder(root: &Path, access: Access) -> Result<Lock> {
    let lock = open(&root.join(RUN_LOCK))?;
    let locked = match access {
        Access::Shared => lock.try_lock_shared(),
        Access::Exclusive => lock.try_lock(),
    };
    match locked {
        Ok(()) => Ok(Lock(lock)),
        Err(TryLockError::Error(cause)) => Err(cannot_lock(root, &cause)),
        Err(TryLockError::WouldBlock) => Err(Error::failed(format!(
            "{} is in use by another juniper; wait for it, or use --out",
            root.display()
        ))),
    }
}

fn cannot_lock(root: &Path, cause: &io::Error) -> Error {
    Error::failed(format!(
        "cannot lock {}: {cause}; its file system must support locks. Use a folder on a local \
         disk, or have it mounted with locks (Lustre: flock; NFS: without nolock)",
        root.display()
    ))
}

/// Removes the drafts that runs left when they died.
///
/// Call it only when every job is done. That, and no lock, shows that nobody is still writing them.
pub fn remove_drafts(root: &Path) {
    for inner in ["", "jobs", "models", "plots"] {
        for (name, path) in files_in(&root.join(inner)) {
            if name.starts_with(DRAFT_PREFIX) {
                // One that stays does no harm.
                let _ = fs::remove_file(path);
            }
        }
    }
}

fn open(path: &Path) -> Result<File> {
    let mut options = File::options();
    options.read(true).write(true).create(true).truncate(false);
    options.open(path).map_err(|cause| unwritable(path, cause))
}
