//! What an experiment found, in sentences. None says that two numbers differ unless their intervals do.

use super::glossary::Glossary;
use super::names::Names;
use crate::measure::{Rate, Stage};
use crate::table::{Key, Metric, Moment, Results, SolvedBoard};
use indexmap::IndexMap;

/// A longer sweep is summed up by its first and last variants.
const MOST_VARIANTS: usize = 3;
/// The most agents that get a sentence of one kind each.
const MOST_AGENTS: usize = 6;

pub struct Findings {
    pub groups: Vec<Group>,
    pub glossary: Glossary,
}

pub struct Group {
    /// The swept values that it is about, if there is a sweep.
    pub heading: String,
    pub sentences: Vec<String>,
}

/// A row of a finished agent, about whole games.
type Mark<'a> = (&'a Key, Rate);

struct Writer<'a> {
    results: &'a Results,
    names: &'a Names<'a>,
    /// The rows that the sentences rest on.
    cited: Vec<&'a Key>,
}

pub fn findings(results: &Results, names: &Names<'_>) -> Findings {
    let (words, count) = (names.words, results.outline.variants.len());
    let mut writer = Writer {
        results,
        names,
        cited: Vec::new(),
    };
    let variants = if count > MOST_VARIANTS {
        vec![0, count - 1]
    } else {
        Vec::from_iter(0..count)
    };
    let mut groups = Vec::from_iter(variants.into_iter().map(|variant| Group {
        heading: names.variant(variant),
        sentences: writer.of_variant(variant),
    }));
    // What holds for every variant is said once.
    let mut shared = groups[0].sentences.clone();
    shared.retain(|sentence| {
        groups
            .iter()
            .all(|group| group.sentences.contains(sentence))
    });
    for group in &mut groups {
        group
            .sentences
            .retain(|sentence| !shared.contains(sentence));
    }
    let heading = match count {
        1 => String::new(),
        2..=MOST_VARIANTS => words.say("finding_in_each"),
        _ => writer.of_ends("finding_at_ends"),
    };
    groups.push(Group {
        heading,
        sentences: shared,
    });
    groups.extend((count > 1).then(|| writer.over_sweep(count - 1)));
    groups.retain(|group| !group.sentences.is_empty());
    // The sentences spell the other measures out.
    let metrics = writer
        .cited
        .iter()
        .map(|key| key.metric)
        .find(|&metric| metric == Metric::Elo);
    Findings {
        groups,
        glossary: Glossary::new(metrics, &writer.cited, names),
    }
}

impl<'a> Writer<'a> {
    fn of_variant(&mut self, variant: usize) -> Vec<String> {
        let mut sentences = self.of_grades(variant);
        sentences.extend(self.of_tournament(variant));
        sentences.extend(self.of_learning(variant));
        let rules = &self.results.outline.variants[variant].rules;
        let solved = self
            .results
            .exhibits
            .boards
            .iter()
            .find(|board| board.rules == *rules);
        sentences.extend(solved.map(|board| self.of_board(board)));
        sentences
    }

    /// Those of a metric, the highest first.
    fn marks(&self, metric: Metric, is_wanted: impl Fn(&Key) -> bool) -> Vec<Mark<'a>> {
        let rows = self.results.summary.iter().filter(|(key, _)| {
            (key.metric, key.moment, key.stage) == (metric, Moment::Final, Stage::All)
                && is_wanted(key)
        });
        let mut marks = Vec::from_iter(rows.map(|(key, &rate)| (key, rate)));
        marks.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
        marks
    }

    /// Another mark of the same agent.
    fn beside(&self, key: &Key, metric: Metric) -> Option<Mark<'a>> {
        self.marks(metric, |other| {
            (other.variant, &other.agent) == (key.variant, &key.agent)
        })
        .pop()
    }

    /// The mark in words.
    fn cite(&mut self, (key, rate): Mark<'a>) -> String {
        self.cited.push(key);
        self.names.rate(rate)
    }

    fn is_flawless(&self, key: &Key) -> bool {
        self.results
            .outline
            .agents
            .get(&key.agent)
            .is_some_and(|agent| agent.is_flawless)
    }

    fn of_grades(&mut self, variant: usize) -> Vec<String> {
        let (names, words) = (self.names, self.names.words);
        let ranking = self.marks(Metric::Accuracy, |key| {
            key.variant == variant && !self.is_flawless(key)
        });
        let Some(&best) = ranking.first() else {
            return Vec::new();
        };
        let agent = || ("agent", names.agent(&best.0.agent).into());
        let own = ("rate", self.cite(best).into());
        let mut sentences = vec![match ranking.get(1) {
            None => words.fill("finding_only", [agent(), own]),
            Some(&next) => {
                let id = if self.is_ahead(best, next, Metric::AccuracyLead) {
                    "finding_best"
                } else {
                    "finding_level"
                };
                let other = ("other", names.agent(&next.0.agent).into());
                words.fill(
                    id,
                    [agent(), own, other, ("other_rate", self.cite(next).into())],
                )
            }
        }];
        if let Some((key, chance)) = self.beside(best.0, Metric::Chance) {
            self.cited.push(key);
            sentences[0] += &format!(
                " {}",
                words.fill(
                    "finding_chance",
                    [("rate", words.percent(chance.value, 0).into())]
                )
            );
        }
        // The harder of the two defences is the one to go by.
        let conversions = [Metric::Conversion, Metric::ConversionVaried]
            .map(|metric| self.beside(best.0, metric));
        if let Some(lower) = conversions
            .into_iter()
            .flatten()
            .min_by(|a, b| a.1.value.total_cmp(&b.1.value))
        {
            sentences.push(words.fill(
                "finding_conversion",
                [agent(), ("rate", self.cite(lower).into())],
            ));
        }
        if let Some(hunt) = self.beside(best.0, Metric::Exploitability) {
            let id = if hunt.1.value > 0.0 {
                "finding_exploited"
            } else {
                "finding_unexploited"
            };
            sentences.push(words.fill(id, [agent(), ("rate", self.cite(hunt).into())]));
        }
        sentences
    }

    /// By their paired lead if that was measured, and else only if their intervals lie apart.
    fn is_ahead(&self, own: Mark<'_>, other: Mark<'_>, lead: Metric) -> bool {
        let lead_over = |(key, _): Mark<'_>, (over, _): Mark<'_>| {
            let label = self.results.outline.variants[over.variant]
                .labels
                .get(&over.agent);
            let (found, rate) = self.beside(key, lead)?;
            [Some(&over.agent), label]
                .contains(&found.opponent.as_ref())
                .then_some(rate)
        };
        match (lead_over(own, other), lead_over(other, own)) {
            (Some(lead), _) => lead.low > 0.0,
            (None, Some(lag)) => lag.high < 0.0,
            (None, None) => own.1.low > other.1.high,
        }
    }

    fn of_tournament(&mut self, variant: usize) -> Option<String> {
        let (names, outline) = (self.names, &self.results.outline);
        let apart = |variant: usize| {
            let values = outline.variants[variant].values.iter();
            Vec::from_iter(values.filter(|(key, _)| !outline.tournament.across.contains(key)))
        };
        let label = |key: &'a Key| {
            outline.variants[key.variant]
                .labels
                .get(&key.agent)
                .unwrap_or(&key.agent)
        };
        let ranking = self.marks(Metric::Elo, |key| apart(key.variant) == apart(variant));
        let &best = ranking.first()?;
        let &next = ranking
            .iter()
            .find(|other| label(other.0) != label(best.0))?;
        self.cited.extend([best.0, next.0]);
        let id = if self.is_ahead(best, next, Metric::EloLead) {
            "finding_top_rated"
        } else {
            "finding_rated_level"
        };
        let args = [
            ("agent", names.agent(label(best.0)).into()),
            ("other", names.agent(label(next.0)).into()),
            (
                "lead",
                names.words.fixed(best.1.value - next.1.value, 0).into(),
            ),
        ];
        Some(names.words.fill(id, args))
    }

    fn of_learning(&mut self, variant: usize) -> Vec<String> {
        let mut curves = IndexMap::<&String, Vec<Mark<'a>>>::new();
        for (key, &rate) in &self.results.summary {
            if (key.variant, key.metric, key.moment, key.stage)
                == (variant, Metric::Accuracy, Moment::Curve, Stage::All)
            {
                curves.entry(&key.agent).or_default().push((key, rate));
            }
        }
        let sentence = |mut curve: Vec<Mark<'a>>| {
            curve.sort_by_key(|(key, _)| key.step);
            let [first, .., last] = curve[..] else {
                return None;
            };
            let (from, to) = (first.0.step?, last.0.step?);
            let change = self.change(first, last);
            Some(self.names.words.fill(
                "finding_training",
                [
                    ("first", from.into()),
                    ("count", to.into()),
                    ("change", change.into()),
                ],
            ))
        };
        curves
            .into_values()
            .take(MOST_AGENTS)
            .filter_map(sentence)
            .collect()
    }

    fn over_sweep(&mut self, last: usize) -> Group {
        let (names, mut sentences) = (self.names, Vec::new());
        for after in self.marks(Metric::Accuracy, |key| key.variant == last) {
            let before = self.marks(Metric::Accuracy, |key| {
                key.variant == 0 && key.agent == after.0.agent
            });
            // An agent that the sweep does not touch has the very same mark.
            if let Some(&before) = before
                .first()
                .filter(|before| before.1 != after.1 && sentences.len() < MOST_AGENTS)
            {
                let change = self.change(before, after);
                sentences.push(
                    names
                        .words
                        .fill("finding_sweep", [("change", change.into())]),
                );
            }
        }
        Group {
            heading: self.of_ends("finding_from_to"),
            sentences,
        }
    }

    /// A heading that names the first and last variants.
    fn of_ends(&self, id: &str) -> String {
        let ends = [
            ("first", 0),
            ("last", self.results.outline.variants.len() - 1),
        ];
        let named = ends.map(|(end, index)| (end, self.names.variant(index).into()));
        self.names.words.fill(id, named)
    }

    fn change(&mut self, before: Mark<'a>, after: Mark<'a>) -> String {
        let id = match (before.1, after.1) {
            (before, after) if after.low > before.high => "finding_rose",
            (before, after) if after.high < before.low => "finding_fell",
            _ => "finding_unchanged",
        };
        let agent = self.names.agent(&after.0.agent);
        let args = [
            ("agent", agent.into()),
            ("from", self.cite(before).into()),
            ("to", self.cite(after).into()),
        ];
        self.names.words.fill(id, args)
    }

    fn of_board(&self, board: &SolvedBoard) -> String {
        let words = self.names.words;
        let rules = ("rules", words.rules(&board.rules).into());
        match &board.winning_openings[..] {
            [] => words.fill("finding_second_wins", [rules]),
            cards => words.fill(
                "finding_first_wins",
                [
                    rules,
                    ("count", cards.len().into()),
                    ("cards", words.list(cards, 6).into()),
                ],
            ),
        }
    }
}
