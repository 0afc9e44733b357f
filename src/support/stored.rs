//! What all stored formats share: a checksum and a version.

use super::error::{Result, refuse};
use sha2::{Digest, Sha256};

/// The first 128 bits of the SHA-256 of the parts joined, in hexadecimal.
pub fn digest<B: AsRef<[u8]>>(parts: impl IntoIterator<Item = B>) -> String {
    let hash = parts
        .into_iter()
        .fold(Sha256::new(), Sha256::chain_update)
        .finalize();
    hash[..16]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// Refuses a stored format that only a later version can read.
pub fn check_format(what: &str, found: u64, known: u32) -> Result<()> {
    if found > known.into() {
        refuse!(
            "this {what} has format version {found}, and this juniper reads up to version {known}; install a newer juniper"
        );
    }
    Ok(())
}
