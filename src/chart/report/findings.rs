//! What an experiment found, in sentences. None says that two numbers differ without a verdict to that effect.

use super::glossary::Glossary;
use crate::chart::names::Names;
use crate::chart::verdicts::Verdict;
use crate::chart::verdicts::{Change, Judge, MOST_AGENTS, MOST_VARIANTS, OTHER_METRICS, Reading};
use crate::measure::table::{Key, Moment, Results, SolvedBoard};
use crate::measure::{Judgement, Metric, Stage};
use indexmap::{IndexMap, IndexSet};

pub struct Findings {
    pub groups: Vec<Group>,
    pub glossary: Glossary,
}

pub struct Group {
    /// The swept values that it is about, if there is a sweep.
    pub heading: String,
    pub sentences: Vec<String>,
}

struct Writer<'a> {
    results: &'a Results,
    names: &'a Names<'a>,
    judge: &'a Judge<'a>,
    /// Sentences on what the repeats cannot show. Each is said once, at the end.
    limits: IndexSet<String>,
    /// The rows that the sentences rest on.
    cited: Vec<&'a Key>,
}

pub fn findings(results: &Results, judge: &Judge<'_>, names: &Names<'_>) -> Findings {
    let (words, count) = (names.words, results.outline.variants.len());
    let mut writer = Writer {
        results,
        names,
        judge,
        limits: IndexSet::new(),
        cited: Vec::new(),
    };
    let mut groups = Vec::from_iter(judge.variants.iter().map(|&variant| Group {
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
        _ => writer.of_ends("finding_at_ends", count - 1),
    };
    groups.push(Group {
        heading,
        sentences: shared,
    });
    groups.extend(judge.changes.iter().map(|change| writer.along(change)));
    let limits = Vec::from_iter(std::mem::take(&mut writer.limits));
    match &mut groups[..] {
        [_, only] if count == 1 => only.sentences.extend(limits),
        _ => groups.push(Group {
            heading: words.say("finding_limits"),
            sentences: limits,
        }),
    }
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
            .details
            .boards
            .iter()
            .find(|board| board.rules == *rules);
        sentences.extend(solved.map(|board| self.of_board(board)));
        sentences
    }

    /// Those of a metric, the highest first.
    fn marks(&self, metric: Metric, is_wanted: impl Fn(&Key) -> bool) -> Vec<Reading<'a>> {
        let rows = self.results.summary.iter().filter(|(key, _)| {
            (key.metric, key.stage) == (metric, Stage::All)
                && key.moment != Moment::Curve
                && is_wanted(key)
        });
        let mut marks = Vec::from_iter(rows.map(|(key, &rate)| (key, rate)));
        marks.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
        marks
    }

    /// Another mark of the same agent.
    fn beside(&self, key: &Key, metric: Metric) -> Option<Reading<'a>> {
        self.marks(metric, |other| {
            (other.variant, &other.agent) == (key.variant, &key.agent)
        })
        .pop()
    }

    /// The mark in words.
    fn cite(&mut self, (key, rate): Reading<'a>) -> String {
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
        let mut separation = None;
        let mut sentences = vec![match ranking.get(1) {
            None => words.fill("finding_only", [agent(), own]),
            Some(&next) => {
                let verdict = self.compare(best, next, Metric::AccuracyLead);
                let id = match (verdict.judgement, verdict.is_of_models) {
                    (Judgement::Ahead, false) => "finding_best",
                    (Judgement::Ahead, true) => "finding_best_model",
                    (Judgement::Behind | Judgement::Noise, _) => {
                        separation = self.separation(best.0, next.0);
                        "finding_level"
                    }
                };
                let other = ("other", names.agent(&next.0.agent).into());
                words.fill(
                    id,
                    [agent(), own, other, ("other_rate", self.cite(next).into())],
                )
            }
        }];
        sentences.extend(separation);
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
            let size = self.results.outline.variants[variant].hunt;
            let positions = ("positions", size.map_or(0, |size| size.positions).into());
            sentences.push(words.fill(id, [agent(), positions, ("rate", self.cite(hunt).into())]));
        }
        sentences
    }

    /// Another mark that tells apart two agents whose accuracy does not.
    fn separation(&mut self, own: &Key, other: &Key) -> Option<String> {
        let [own, other] = OTHER_METRICS.into_iter().find_map(|metric| {
            let (own, other) = (self.beside(own, metric)?, self.beside(other, metric)?);
            (self.judge.between(own, other).judgement != Judgement::Noise).then_some([own, other])
        })?;
        let args = [
            ("mark", self.names.metric(own.0.metric).into()),
            ("agent", self.names.agent(&own.0.agent).into()),
            ("rate", self.cite(own).into()),
            ("other", self.names.agent(&other.0.agent).into()),
            ("other_rate", self.cite(other).into()),
        ];
        Some(self.names.words.fill("finding_separated", args))
    }

    /// By their paired lead if that was measured, and else by their two marks.
    fn compare(&mut self, own: Reading<'_>, other: Reading<'_>, lead: Metric) -> Verdict {
        let lead_over = |(key, _): Reading<'_>, (over, _): Reading<'_>| {
            let label = self.results.outline.variants[over.variant]
                .labels
                .get(&over.agent);
            let found = self.beside(key, lead)?;
            [Some(&over.agent), label]
                .contains(&found.0.opponent.as_ref())
                .then_some(found)
        };
        self.heed(match (lead_over(own, other), lead_over(other, own)) {
            (Some(lead), _) => self.judge.of_lead(lead, false),
            (None, Some(lag)) => self.judge.of_lead(lag, true),
            (None, None) => self.judge.between(own, other),
        })
    }

    fn heed(&mut self, verdict: Verdict) -> Verdict {
        self.limits.extend(self.names.limit_of(verdict));
        verdict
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
        let verdict = self.compare(best, next, Metric::EloLead);
        let id = match (verdict.judgement, verdict.is_of_models) {
            (Judgement::Ahead, false) => "finding_top_rated",
            (Judgement::Ahead, true) => "finding_top_rated_model",
            (Judgement::Behind | Judgement::Noise, _) => "finding_rated_level",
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
        let mut curves = IndexMap::<&String, Vec<Reading<'a>>>::new();
        for (key, &rate) in &self.results.summary {
            if (key.variant, key.metric, key.moment, key.stage)
                == (variant, Metric::Accuracy, Moment::Curve, Stage::All)
            {
                curves.entry(&key.agent).or_default().push((key, rate));
            }
        }
        let count = curves.len().min(MOST_AGENTS);
        let sentence = |mut curve: Vec<Reading<'a>>| {
            curve.sort_by_key(|(key, _)| key.step);
            let [first, .., last] = curve[..] else {
                return None;
            };
            let (from, to) = (first.0.step?, last.0.step?);
            let change = self.change(first, last, self.judge.of_curve(last, first, count));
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

    fn along(&mut self, change: &Change<'a>) -> Group {
        let sentence = |&[first, last]: &[Reading<'a>; 2]| {
            let change = self.change(first, last, self.judge.between(last, first));
            self.names
                .words
                .fill("finding_sweep", [("change", change.into())])
        };
        Group {
            sentences: change.agents.iter().map(sentence).collect(),
            heading: self.of_ends("finding_from_to", change.last_variant),
        }
    }

    /// A heading that names the first variant and another.
    fn of_ends(&self, id: &str, last: usize) -> String {
        let ends = [("first", 0), ("last", last)];
        let named = ends.map(|(end, index)| (end, self.names.variant(index).into()));
        self.names.words.fill(id, named)
    }

    fn change(&mut self, before: Reading<'a>, after: Reading<'a>, verdict: Verdict) -> String {
        let id = match self.heed(verdict).judgement {
            _ if verdict.trainings == 1 => "finding_went",
            Judgement::Ahead => "finding_rose",
            Judgement::Behind => "finding_fell",
            Judgement::Noise => "finding_unchanged",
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
