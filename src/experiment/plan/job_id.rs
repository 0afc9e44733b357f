//! The name of a job.

use crate::support::digest;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::num::ParseIntError;

/// A hash of all that a job depends on. It is written as 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct JobId(u64);

impl JobId {
    pub(crate) fn of(identity: &str) -> Self {
        Self::try_from(digest([identity])[..16].to_owned()).expect("a digest is hexadecimal")
    }

    pub(crate) fn bits(self) -> u64 {
        self.0
    }
}

impl fmt::Display for JobId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl TryFrom<String> for JobId {
    type Error = ParseIntError;

    fn try_from(text: String) -> Result<Self, ParseIntError> {
        u64::from_str_radix(&text, 16).map(Self)
    }
}

impl From<JobId> for String {
    fn from(id: JobId) -> Self {
        id.to_string()
    }
}
