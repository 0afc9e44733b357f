//! The languages, and the messages of each.

use super::digits::format_count;
use crate::support::error::{Error, Result};
use crate::support::settings;
use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;
use std::sync::{LazyLock, OnceLock};

/// The code and the file of each, English first.
pub(super) static FILES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let joined = include_str!(concat!(env!("OUT_DIR"), "/languages.txt"));
    joined
        .split('\0')
        .filter_map(|file| file.split_once('\n'))
        .collect()
});

type Bundle = FluentBundle<FluentResource>;

/// A language of charts, figures, reports and reviews. Read one from its code, as in `"fr".parse()`. The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Language(usize);

impl Language {
    /// Every one that this build has.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    /// Such as `en`.
    pub fn code(self) -> &'static str {
        FILES[self.0].0
    }

    pub(super) fn bundle(self) -> &'static Bundle {
        static BUNDLES: LazyLock<Vec<OnceLock<Bundle>>> =
            LazyLock::new(|| FILES.iter().map(|_| OnceLock::new()).collect());
        BUNDLES[self.0].get_or_init(|| {
            let (code, text) = FILES[self.0];
            let mut bundle = Bundle::new_concurrent(Vec::from_iter(code.parse().ok()));
            // The marks that isolate right-to-left text would be drawn as boxes.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(format_count));
            // The tests find any message that cannot be read.
            let messages = FluentResource::try_new(text.into()).unwrap_or_else(|(read, _)| read);
            bundle.add_resource_overriding(messages);
            bundle
        })
    }
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        settings::read_word(text)
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(code: String) -> std::result::Result<Self, String> {
        let found = Self::all().find(|language| language.code() == code);
        found.ok_or_else(|| format!("this juniper lacks the language {code:?}"))
    }
}

impl From<Language> for String {
    fn from(language: Language) -> Self {
        language.code().into()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

impl JsonSchema for Language {
    fn schema_name() -> Cow<'static, str> {
        "Language".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "enum": Vec::from_iter(Self::all().map(Self::code)) })
    }
}
