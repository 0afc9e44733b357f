//! Keys that other settings leave with nothing to do.

/// Such a key changes no result, and is no part of the name of a job.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct IdleKey {
    pub key: String,
    /// What follows the key in a sentence.
    pub remark: &'static str,
    /// Whether it is right to set it, and only a sweep of it misleads.
    pub is_needed: bool,
}

impl IdleKey {
    /// These keys, separated by spaces, if the condition holds.
    pub fn when(condition: bool, keys: &str, remark: &'static str) -> Vec<Self> {
        let idle = |key: &str| Self {
            key: key.into(),
            remark,
            is_needed: false,
        };
        keys.split(' ').filter(|_| condition).map(idle).collect()
    }

    pub fn if_swept(key: &str, remark: &'static str) -> Self {
        Self {
            key: key.into(),
            remark,
            is_needed: true,
        }
    }

    /// The same key, as a key of this table.
    pub fn under(self, table: &str) -> Self {
        Self {
            key: format!("{table}.{}", self.key),
            ..self
        }
    }

    pub fn warning(&self) -> String {
        format!("{} {}; remove it", self.key, self.remark)
    }

    pub fn sweep_warning(&self) -> String {
        let Self { key, remark, .. } = self;
        format!("{key} {remark}, so the values in a sweep of it give the same results")
    }
}
