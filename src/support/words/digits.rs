//! A language's decimal sign, minus sign and grouping, from ICU4X.

use fluent_bundle::FluentValue;
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_decimal::options::GroupingStrategy;
use icu_locale_core::Locale;
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use std::convert::Infallible;
use unic_langid::LanguageIdentifier;

pub struct Digits(DecimalFormatter);

impl Digits {
    pub fn new(code: &str, grouping: GroupingStrategy) -> Self {
        let locale = Locale::try_from_str(code).unwrap_or(Locale::UNKNOWN);
        let formatter = DecimalFormatter::try_new(locale.into(), grouping.into());
        Self(formatter.expect("the built-in data have a fallback for every locale"))
    }

    /// Rewrites a number such as `-1234.50`, with the same digits. Other text stays as it is.
    pub fn rewrite(&self, plain: &str) -> String {
        let is_plain = |letter: char| letter.is_ascii_digit() || "+-.".contains(letter);
        match Decimal::try_from_str(plain) {
            Ok(number) if plain.chars().all(is_plain) => self.0.format(&number).to_string(),
            _ => plain.into(),
        }
    }
}

impl Memoizable for Digits {
    type Args = ();
    type Error = Infallible;

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, Infallible> {
        Ok(Self::new(&language.to_string(), GroupingStrategy::Auto))
    }
}

/// How Fluent writes a number in a message.
pub fn format_count(value: &FluentValue<'_>, memory: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let rewrite = |digits: &Digits| digits.rewrite(&number.as_string());
    memory.with_try_get((), rewrite).ok()
}
