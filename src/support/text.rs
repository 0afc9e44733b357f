//! Small helpers for words and numbers that people read or type.

use std::fmt::Display;

/// `1234567` as `1,234,567`.
pub fn grouped(number: impl Into<u64>) -> String {
    let digits = number.into().to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// The decimals, from `least` up, with which none of these shares passes for 0% or 100% unless it is exactly that.
pub fn percent_decimals(shares: &[f64], least: usize) -> usize {
    /// Nearer than this, the difference is a rounding error.
    const EXACT: f64 = 1e-12;
    let margins = shares
        .iter()
        .map(|share| share.abs().min((1.0 - share).abs()));
    let margin = 100.0 * margins.filter(|&margin| margin > EXACT).fold(1.0, f64::min);
    let shows_margin = |&decimals: &usize| margin * 10f64.powi(decimals as i32) > 0.500_001;
    (least..).find(shows_margin).unwrap_or(least)
}

/// A share as `97.5%`.
pub fn percent(share: f64) -> String {
    format!("{:.*}%", percent_decimals(&[share], 1), 100.0 * share)
}

/// `1 game`, `2,000 games`.
pub fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    let plural = if count == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(count))
}

/// The items, separated by commas.
pub fn listed<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}

/// The first `most` items, and a count of the rest.
pub fn listed_briefly<T: Display>(items: &[T], most: usize) -> String {
    match items.len() {
        0 => "none".into(),
        length if length <= most => listed(items),
        length => format!(
            "{} and {} more",
            listed(&items[..most]),
            grouped((length - most) as u64)
        ),
    }
}

/// A user's text in quotes, cut short if it would flood a message.
pub fn quoted(text: &str) -> String {
    let mut shown: String = text.chars().take(60).collect();
    if shown.len() < text.len() {
        shown.push('…');
    }
    format!("{shown:?}")
}

/// The text with a line feed for each line end of Windows or of an old Mac.
pub fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Whether a spreadsheet would take it for a formula.
pub fn is_formula(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@']) && text.parse::<f64>().is_err()
}

/// The spelling under which `Fewest_Replies` and `fewest-replies` are one word.
pub fn folded(word: &str) -> String {
    word.trim().to_lowercase().replace('-', "_")
}

/// The remedy for an unknown word: the nearest valid one, then all of them.
pub fn suggestion<S: AsRef<str>>(word: &str, valid: impl IntoIterator<Item = S>) -> String {
    let valid = Vec::from_iter(valid.into_iter().map(|word| word.as_ref().to_owned()));
    let word = folded(&word.chars().take(100).collect::<String>());
    // A shared start counts extra, since keys such as `sims` are shortened words.
    let same_start = |other: &str| word.chars().take(3).eq(other.chars().take(3));
    let likeness = |other: &String| {
        strsim::jaro_winkler(&word, &folded(other)) + 0.1 * f64::from(same_start(other))
    };
    let by_likeness = |a: &&String, b: &&String| likeness(a).total_cmp(&likeness(b));
    match valid.iter().rev().max_by(by_likeness) {
        Some(nearest) => format!(
            "did you mean {nearest:?}? (valid here: {})",
            listed_briefly(&valid, 40)
        ),
        None => "none is valid here, so remove it".into(),
    }
}

/// A number as people type it: `0.5`, `1e4` or `10_000`.
pub fn parse_number(text: &str) -> Result<f64, String> {
    match text.trim().replace('_', "").parse::<f64>() {
        Ok(number) if number.is_finite() => Ok(number),
        _ if text.contains(',') => Err(format!(
            "{} has a comma; write decimals with a point (0.5) and thousands with nothing (1000)",
            quoted(text)
        )),
        _ => Err(format!("{} is not a finite number", quoted(text))),
    }
}

/// A whole number as people type it: `10000`, `1e4` or `10000.0`.
pub fn parse_count<T: TryFrom<u64>>(text: &str) -> Result<T, String> {
    let fault = |what| format!("{} {what}", quoted(text));
    let too_large = || fault("is too large, past every limit");
    let count = match text.trim().parse::<u64>() {
        Ok(count) => count,
        Err(_) => match parse_number(text)? {
            number if number < 0.0 || number.fract() != 0.0 => {
                return Err(fault("must be a whole number, and not negative"));
            }
            // Beyond this a float no longer names one whole number.
            number if number > 2f64.powi(53) => return Err(too_large()),
            number => number as u64,
        },
    };
    T::try_from(count).map_err(|_| too_large())
}

/// Both ends of `20..100`, or one whole number twice.
pub fn parse_range(text: &str) -> Result<(u32, u32), String> {
    let (low, high) = text
        .split_once("..=")
        .or(text.split_once(".."))
        .unwrap_or((text, text));
    let ends = if high.starts_with('.') {
        Err("write two dots".into())
    } else {
        parse_count(low).and_then(|low| Ok((low, parse_count(high)?)))
    };
    let text = quoted(text);
    match ends {
        Ok((low, high)) if low > high => Err(format!("{text} is empty; put the smaller end first")),
        Ok(ends) => Ok(ends),
        Err(cause) => Err(format!(
            "{text} is not a number or a range such as 20..100: {cause}"
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    #[test]
    fn counts_are_read_as_people_type_them() {
        for text in ["10000", "1e4", "10000.0", "10_000", " 10000 "] {
            assert_eq!(parse_count::<u32>(text), Ok(10_000), "{text}");
        }
        for text in ["1,000", "-1", "0.5", "nan", "inf", "1e30", "5000000000", ""] {
            assert!(parse_count::<u32>(text).is_err(), "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..ProptestConfig::default() })]

        #[test]
        fn a_written_range_is_read_back(low: u32, high: u32, dots in " ?\\.\\.=? ?") {
            prop_assert_eq!(parse_range(&format!("{low}{dots}{high}")).ok(), (low <= high).then_some((low, high)));
        }

        #[test]
        fn a_range_is_its_numbers_or_is_refused(text in "[1-9]{0,3}[ .,=;…-]{0,3}[1-9]{0,3}") {
            let numbers: Vec<u32> = text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
            if let Ok((low, high)) = parse_range(&text) {
                prop_assert_eq!([Some(&low), Some(&high)], [numbers.first(), numbers.last()]);
                prop_assert!(numbers.len() == 1 || text.contains(".."));
            }
        }
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!(
            [grouped(999u32), grouped(1000u32), grouped(12_345_678u32)],
            ["999", "1,000", "12,345,678"]
        );
    }
}
