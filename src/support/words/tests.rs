use super::language::FILES;
use super::phrases::Words;
use fluent_bundle::FluentResource;
use std::collections::{BTreeMap, BTreeSet};

/// The text of each message in a file.
fn messages(file: &str) -> BTreeMap<&str, String> {
    let (mut messages, mut id) = (BTreeMap::<_, String>::new(), "");
    for line in file.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split(' ').next().unwrap();
            assert!(!messages.contains_key(id), "{id} is there twice");
        }
        *messages.entry(id).or_default() += line;
    }
    messages.remove("");
    messages
}

fn gaps(text: &str) -> BTreeSet<&str> {
    let is_end = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let starts = text.split('$').skip(1);
    starts
        .flat_map(|start| start.split(is_end).next())
        .collect()
}

/// What is wrong with a language's file.
fn faults(file: &str) -> Vec<String> {
    let (english, own) = (messages(FILES[0].1), messages(file));
    let mut faults = Vec::new();
    if let Err((_, errors)) = FluentResource::try_new(file.into()) {
        faults.extend(
            errors
                .iter()
                .map(|error| format!("{error}: {}", &file[error.pos.clone()])),
        );
    }
    for (id, text) in &english {
        // Only English has the library's remark on a key that does nothing. A count may be needed for plurals alone.
        let needed = |text| &gaps(text) - &BTreeSet::from(["remark", "count"]);
        match own.get(id) {
            None => faults.push(format!("{id} is missing")),
            Some(own) if needed(own) != needed(text) => faults.push(format!("{id} has other gaps")),
            Some(_) => {}
        }
    }
    let extra = own.keys().filter(|id| !english.contains_key(*id));
    faults.extend(extra.map(|id| format!("{id} is not in English")));
    faults
}

#[test]
fn every_language_has_every_message() {
    for (code, file) in FILES.iter() {
        assert_eq!(faults(file), [""; 0], "languages/{code}.ftl");
    }
    let damaged = FILES[0]
        .1
        .replace("\nchance =", "\nluck =")
        .replace("$bound", "$limit");
    for fault in [
        "chance is missing",
        "luck is not in English",
        "opening_any_below has other gaps",
    ] {
        assert!(faults(&damaged).contains(&fault.into()), "{fault}");
    }
}

fn words(code: &str) -> Words {
    Words::new(code.parse().unwrap())
}

#[test]
fn numbers_and_plurals_follow_the_language() {
    let shown = |code| {
        let words = words(code);
        [
            words.count(12_345u32),
            words.percent(0.975, 1),
            words.number(-0.25),
        ]
        .join(" | ")
    };
    assert_eq!(shown("en"), "12,345 | 97.5% | −0.25");
    assert_eq!(shown("FR"), "12\u{202f}345 | 97,5\u{a0}% | −0,25");
    assert_eq!(shown("de"), "12.345 | 97,5\u{a0}% | −0,25");
    let visits = |count: u32| words("sl").fill("search_visits", [("count", count.into())]);
    assert_eq!(
        [1, 2, 3, 5, 101].map(visits),
        ["obisk", "obiska", "obiski", "obiskov", "obisk"]
    );
}

#[test]
fn a_share_never_passes_for_all_or_nothing() {
    let shown = [1.0, 0.9995, 0.99996, 0.0002, 0.0].map(|share| words("en").percent(share, 1));
    assert_eq!(shown, ["100.0%", "99.95%", "99.996%", "0.02%", "0.0%"]);
}

#[test]
fn a_label_goes_by_its_key_or_by_its_words_and_can_keep_the_gaps() {
    let labels = [
        ("Chance", "Luck"),
        ("Précision", "Justesse"),
        ("span", "{ $low }–{$high}"),
        ("spam", ""),
    ];
    let labels = labels.map(|(key, text)| (key.into(), text.into()));
    let words = Words::labelled("fr".parse().unwrap(), labels);
    assert_eq!(
        [words.say("chance"), words.say("accuracy")],
        ["Luck", "Justesse"]
    );
    assert_eq!(words.span([1, 2].into_iter()).unwrap(), "1–2");
    assert!(matches!(&words.unused_labels()[..], [only] if only.contains("mean \"span\"")));
}
