//! A chart's title, and its subtitle: what all its rows have in common, and a reader could not otherwise know.

use super::keys::ChartSpec;
use super::view::View;
use crate::chart::names::Names;
use crate::game::{Opening, Rules};
use crate::measure::table::{Dimension, Key, Moment};
use crate::support::settings::word_of;
use indexmap::IndexSet;

pub fn title(spec: &ChartSpec, names: &Names<'_>) -> String {
    if let Some(title) = &spec.title {
        return names.words.name(title, title);
    }
    let words = names.words;
    let first = ("first", names.metric(spec.y[0]).into());
    let y = match spec.y[1..] {
        [] => names.metric(spec.y[0]),
        [second] => words.fill(
            "two_measures",
            [first, ("second", names.metric(second).into())],
        ),
        _ => words.fill(
            "many_measures",
            [first, ("count", (spec.y.len() - 1).into())],
        ),
    };
    match &spec.x {
        Dimension::Key(_) => words.fill(
            "title_by_key",
            [("y", y.into()), ("x", names.dimension(&spec.x).into())],
        ),
        x => words.fill(&format!("title_by_{}", x.name()), [("y", y.into())]),
    }
}

pub fn subtitle(view: &View<'_>, shown: &[&Key], has_seeds: bool, names: &Names<'_>) -> String {
    let (spec, words) = (view.spec, names.words);
    let facts_of = |key: &&Key| {
        let is_fixed = |&dimension: &&Dimension| {
            // A curve is graded on the rules of its training, whatever those of its variant are.
            let is_overruled =
                key.moment == Moment::Curve && dimension.name().starts_with("rules.");
            *dimension == Dimension::Opponent
                || (spec.only.contains_key(dimension) && *dimension != spec.series && !is_overruled)
        };
        let mut settings = notable_rules(view.outline.rules_of(key), names);
        let fixed = view.dimensions.iter().filter(is_fixed);
        let fixed = fixed.map(|dimension| (dimension.clone(), view.value(key, dimension)));
        for (dimension, value) in fixed {
            if !value.is_empty() && settings.iter().all(|(known, _)| *known != dimension) {
                settings.push((dimension, value));
            }
        }
        settings
    };
    let common = shown.iter().map(facts_of).reduce(|mut common, settings| {
        common.retain(|setting| settings.contains(setting));
        common
    });
    let fact = |(dimension, value): (Dimension, String)| {
        words.pair(names.dimension(&dimension), names.value(&dimension, &value))
    };
    let mut facts = IndexSet::<_>::from_iter(common.into_iter().flatten().map(fact));
    let repeats = shown
        .iter()
        .map(|key| u64::from(view.outline.variants[key.variant].repeats));
    let mut repeats = words.pair(
        words.say("repeats"),
        words.span(repeats).unwrap_or_default(),
    );
    if has_seeds {
        repeats += &format!(" ({})", words.say("seed_dots"));
    }
    facts.extend([repeats, words.say("intervals")]);
    Vec::from_iter(facts).join(" · ")
}

/// The size of the board, and each rule that differs from the usual game.
fn notable_rules(rules: &Rules, names: &Names<'_>) -> Vec<(Dimension, String)> {
    let all = [
        ("cards", Some(rules.cards.to_string())),
        (
            "opening",
            (rules.opening != Opening::Even).then(|| word_of(&rules.opening)),
        ),
        (
            "opening_below",
            rules.opening_below.map(|bound| bound.to_string()),
        ),
        (
            "without",
            (!rules.without.is_empty()).then(|| names.words.list(&rules.without, 5)),
        ),
    ];
    let notable = |(rule, value): (&str, Option<String>)| {
        Some((Dimension::Key(format!("rules.{rule}")), value?))
    };
    all.into_iter().filter_map(notable).collect()
}
