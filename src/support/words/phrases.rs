//! Messages in one language, with the user's labels in their place.

use super::digits::Digits;
use super::language::Language;
use crate::support::text::{quoted, suggestion};
use fluent_bundle::{FluentArgs, FluentValue};
use icu_decimal::options::GroupingStrategy;
use indexmap::IndexMap;
use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// What fills a gap in a message. A count is grouped and decides plurals, so a card is given as text.
#[derive(Clone)]
pub struct Arg(FluentValue<'static>);

macro_rules! arg_from {
    ($($type:ty),*) => {$(
        impl From<$type> for Arg {
            fn from(value: $type) -> Self {
                Self(value.into())
            }
        }
    )*};
}
arg_from!(String, u32, u64, usize);

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

/// The words and numbers of one picture, page or review.
pub struct Words {
    /// Whose they are.
    pub language: Language,
    pub(super) grouped: Digits,
    pub(super) ungrouped: Digits,
    labels: IndexMap<String, String>,
    asked: Mutex<Asked>,
}

#[derive(Default)]
struct Asked {
    keys: BTreeSet<String>,
    used_labels: BTreeSet<String>,
}

impl Words {
    /// Without labels.
    pub fn new(language: Language) -> Self {
        Self::labelled(language, [])
    }

    /// A label's key is a message's name, a name of the user's, or the words as they are shown.
    pub fn labelled(
        language: Language,
        labels: impl IntoIterator<Item = (String, String)>,
    ) -> Self {
        Self {
            language,
            grouped: Digits::new(language.code(), GroupingStrategy::Auto),
            ungrouped: Digits::new(language.code(), GroupingStrategy::Never),
            labels: labels.into_iter().collect(),
            asked: Mutex::default(),
        }
    }

    /// The message of this name.
    pub fn say(&self, id: &str) -> String {
        self.fill(id, [])
    }

    /// The same, unless nobody has written it yet, as for a new agent, method or metric.
    pub fn try_say(&self, id: &str) -> Option<String> {
        let exists = Language::default().bundle().has_message(id);
        exists.then(|| self.say(id))
    }

    /// The message of this name, with its gaps filled. A label may have the same gaps.
    pub fn fill<const N: usize>(&self, id: &str, args: [(&str, Arg); N]) -> String {
        self.fill_as(id, id, &args)
    }

    /// The same for a message that labels know by another key.
    pub fn fill_as(&self, key: &str, id: &str, args: &[(&str, Arg)]) -> String {
        let args = FluentArgs::from_iter(args.iter().map(|(name, arg)| (*name, arg.0.clone())));
        let own = message(self.language, id, &args);
        if self.labels.is_empty() {
            return own;
        }
        let english = message(Language::default(), id, &args);
        let Some(mut label) = self.label([key, &english, &own]) else {
            return own;
        };
        for (name, value) in args.iter() {
            let text = match value {
                FluentValue::Number(count) => self.grouped.rewrite(&count.as_string()),
                FluentValue::String(text) => text.to_string(),
                _ => continue,
            };
            for gap in [format!("{{ ${name} }}"), format!("{{${name}}}")] {
                label = label.replace(&gap, &text);
            }
        }
        label
    }

    /// The label for a name of the user's, or else for `shown`, or else `shown`.
    pub(crate) fn name(&self, key: &str, shown: &str) -> String {
        self.label([key, shown]).unwrap_or_else(|| shown.into())
    }

    /// The label for the first of these keys that has one.
    fn label<const N: usize>(&self, keys: [&str; N]) -> Option<String> {
        let mut asked = self.asked();
        asked.keys.insert(keys[0].into());
        let (key, label) = keys
            .iter()
            .find_map(|key| self.labels.get_key_value(*key))?;
        asked.used_labels.insert(key.clone());
        Some(label.clone())
    }

    /// A warning for each label that replaced nothing.
    pub(crate) fn unused_labels(&self) -> Vec<String> {
        let asked = self.asked();
        let keys = || asked.keys.iter().filter(|key| key.parse::<f64>().is_err());
        let warning = |label: &String| {
            let remedy = suggestion(label, keys());
            format!("The label {} replaced nothing; {remedy}", quoted(label))
        };
        let labels = self.labels.keys();
        let unused = labels.filter(|label| !asked.used_labels.contains(*label));
        unused.map(warning).collect()
    }

    /// The entries of a message that is a list, in every language. Files may be written in any.
    pub(crate) fn in_any_language(id: &str) -> Vec<String> {
        let lists = Language::all().map(|language| message(language, id, &FluentArgs::new()));
        let lists = Vec::from_iter(lists).join(",").to_lowercase();
        lists.split(',').map(|word| word.trim().into()).collect()
    }

    fn asked(&self) -> MutexGuard<'_, Asked> {
        self.asked.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What a language lacks is said in English.
fn message(language: Language, id: &str, args: &FluentArgs<'_>) -> String {
    let mut bundles = [language, Language::default()]
        .into_iter()
        .map(Language::bundle);
    let found = bundles.find_map(|bundle| Some((bundle, bundle.get_message(id)?.value()?)));
    let mut faults = Vec::new();
    let text =
        found.map(|(bundle, pattern)| bundle.format_pattern(pattern, Some(args), &mut faults));
    debug_assert!(text.is_some() && faults.is_empty(), "{id}: {faults:?}");
    text.map_or(id.into(), String::from)
}
