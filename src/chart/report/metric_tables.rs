//! The tables of grades, ratings, forfeits and leads.

use super::glossary::Glossary;
use super::tables::{Explained, Table};
use crate::chart::caveats;
use crate::chart::names::Names;
use crate::chart::verdicts::{Judge, Verdict};
use crate::measure::table::{Dimension, Fault, Key, Moment, Results};
use crate::measure::{HuntSize, Judgement, Metric, Rate, Stage};
use indexmap::{IndexMap, IndexSet};

pub fn marks(results: &Results, judge: &Judge<'_>, names: &Names<'_>) -> [Explained; 4] {
    let cells = Cells::new(results, judge, names);
    [
        cells.grades(),
        cells.ratings(),
        cells.forfeits(),
        cells.leads(),
    ]
}

/// What a row of a table is about.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Subject<'a> {
    variant: usize,
    agent: &'a str,
}

/// The results about whole games of finished agents and snapshots.
struct Cells<'a> {
    results: &'a Results,
    judge: &'a Judge<'a>,
    names: &'a Names<'a>,
    cells: IndexMap<(Subject<'a>, Metric), (&'a Key, Rate)>,
}

impl<'a> Cells<'a> {
    fn new(results: &'a Results, judge: &'a Judge<'a>, names: &'a Names<'a>) -> Self {
        let mut cells = IndexMap::new();
        for (key, &rate) in &results.summary {
            if key.moment != Moment::Curve && key.stage == Stage::All {
                let subject = Subject {
                    variant: key.variant,
                    agent: &key.agent,
                };
                cells.insert((subject, key.metric), (key, rate));
            }
        }
        Self {
            results,
            judge,
            names,
            cells,
        }
    }

    fn grades(&self) -> Explained {
        let words = self.names.words;
        let mut columns = vec![Metric::Accuracy, Metric::Chance, Metric::Conversion];
        columns.extend(self.measured([
            Metric::ConversionVaried,
            Metric::Exploitability,
            Metric::OpeningAccuracy,
        ]));
        // Every grade has a time, even on a board that offers nothing else to measure.
        let mut grades = self.table("table_grades", Metric::SecondsPerMove, &columns);
        let (table, keys) = (
            &mut grades.table,
            Vec::from_iter(self.cells.values().map(|&(key, _)| key)),
        );
        table.notes.extend(caveats::hunts(&keys, self.names));
        if table
            .rows
            .iter()
            .any(|row| row.contains(&words.say("none")))
        {
            table
                .notes
                .push(words.pair(words.say("none"), words.say("none_note")));
        }
        grades
    }

    fn forfeits(&self) -> Explained {
        let mut forfeits = self.table("table_forfeits", Metric::Forfeits, &[Metric::Forfeits]);
        let note = |fault: &Fault| {
            let id = if fault.is_of_grade {
                "fault_first_miss"
            } else {
                "fault_first_forfeit"
            };
            let agent = self
                .names
                .in_run(self.names.agent(&fault.agent), fault.run.as_ref());
            self.names.words.fill(
                id,
                [
                    ("agent", agent.into()),
                    ("error", fault.message.clone().into()),
                ],
            )
        };
        forfeits
            .table
            .notes
            .extend(self.results.details.faults.iter().map(note));
        forfeits
    }

    fn ratings(&self) -> Explained {
        let mut columns = vec![Metric::Elo, Metric::EloLead, Metric::BlunderRate];
        columns.extend(self.measured([Metric::TournamentWonStarts, Metric::TournamentLostStarts]));
        let mut ratings = self.table("table_tournament", Metric::Elo, &columns);
        let (notes, words) = (&mut ratings.table.notes, self.names.words);
        // An anchor that forfeited every game gives way to another entrant, and each run has its own.
        let is_anchor = |(key, rate): &&(&Key, Rate)| {
            key.metric == Metric::Elo && rate.low == 0.0 && rate.high == 0.0
        };
        let label = |(key, _): &(&Key, Rate)| {
            self.names.outline.variants[key.variant]
                .labels
                .get(&key.agent)
        };
        let anchors: IndexSet<&String> = self
            .cells
            .values()
            .filter(is_anchor)
            .filter_map(label)
            .collect();
        let note = |anchor: &String| {
            words.fill("anchor_note", [("agent", self.names.agent(anchor).into())])
        };
        notes.extend(anchors.into_iter().map(note));
        notes.extend(
            self.names
                .outline
                .tournament
                .has_odd_game
                .then(|| words.say("odd_game_note")),
        );
        ratings
    }

    fn leads(&self) -> Explained {
        self.table("table_leads", Metric::AccuracyLead, &[Metric::AccuracyLead])
    }

    /// Those of the metrics that have any rows.
    fn measured<const N: usize>(&self, metrics: [Metric; N]) -> impl Iterator<Item = Metric> {
        let has_rows = |&metric: &Metric| self.cells.keys().any(|&(_, found)| found == metric);
        metrics.into_iter().filter(has_rows)
    }

    /// A row for each variant and agent that has the metric `required`.
    fn table(&self, title: &str, required: Metric, columns: &[Metric]) -> Explained {
        let names = self.names;
        let with_metric = self
            .cells
            .iter()
            .filter(|((_, metric), _)| *metric == required);
        let (subjects, keys): (IndexSet<Subject<'_>>, Vec<&Key>) = with_metric
            .map(|(&(subject, _), &(key, _))| (subject, key))
            .unzip();
        let split = self.by_hunt(columns);
        let row = |subject: Subject<'_>| {
            let mut row = names.swept_values(subject.variant);
            row.push(names.agent(subject.agent));
            let hunt = names.outline.variants[subject.variant].hunt;
            row.extend(split.iter().map(|&(metric, size)| match size {
                Some(_) if size != hunt => String::new(),
                _ => self.cell(subject, metric),
            }));
            row
        };
        let mut header = names.swept_keys();
        header.push(names.dimension(&Dimension::Agent));
        header.extend(split.iter().map(|&(metric, size)| match size {
            Some(size) => format!("{} ({})", names.metric(metric), names.hunt(size)),
            None => names.metric(metric),
        }));
        let mut notes = caveats::of_rows(&keys, self.results, names);
        notes.extend(self.verdict_notes(columns));
        Explained {
            table: Table {
                title: names.words.say(title),
                header,
                rows: subjects.into_iter().map(row).collect(),
                notes,
            },
            glossary: Glossary::new(columns.iter().copied(), &keys, names),
        }
    }

    /// The columns, with one of exploitability for each budget if there are several.
    fn by_hunt(&self, columns: &[Metric]) -> Vec<(Metric, Option<HuntSize>)> {
        let hunts = IndexSet::<_>::from_iter(
            self.names
                .outline
                .variants
                .iter()
                .filter_map(|variant| variant.hunt),
        );
        let split = |&metric: &Metric| match metric {
            Metric::Exploitability if hunts.len() > 1 => {
                hunts.iter().map(|&size| (metric, Some(size))).collect()
            }
            _ => vec![(metric, None)],
        };
        columns.iter().flat_map(split).collect()
    }

    /// What the verdicts in these columns rest on.
    fn verdict_notes(&self, columns: &[Metric]) -> IndexSet<String> {
        let is_lead = |metric: &Metric| {
            matches!(metric, Metric::AccuracyLead | Metric::EloLead) && columns.contains(metric)
        };
        let leads = self.cells.values().filter(|(key, _)| is_lead(&key.metric));
        let limit = |&lead| self.names.limit_of(self.judge.of_lead(lead, false));
        let mut notes = IndexSet::from_iter(leads.clone().filter_map(limit));
        notes.extend(leads.take(1).map(|_| self.names.words.say("verdicts_note")));
        notes
    }

    fn cell(&self, subject: Subject<'_>, metric: Metric) -> String {
        let (names, words) = (self.names, self.names.words);
        let Some(&(key, rate)) = self.cells.get(&(subject, metric)) else {
            return words.say("none");
        };
        let numbers = |show: &dyn Fn(f64) -> String| {
            [
                ("value", rate.value),
                ("low", rate.low),
                ("high", rate.high),
            ]
            .map(|(name, number)| (name, show(number).into()))
        };
        let verdict = |ahead| {
            (
                "verdict",
                words
                    .say(verdict_id(self.judge.of_lead((key, rate), false), ahead))
                    .into(),
            )
        };
        let other = |other: &String| ("other", names.agent(other).into());
        match (metric, &key.opponent) {
            (Metric::Elo, _) => words.fill("cell_elo", numbers(&|number| words.fixed(number, 0))),
            (Metric::EloLead, Some(next)) => {
                let verdict = verdict("verdict_clear");
                words.fill(
                    "cell_elo_lead",
                    [
                        ("value", words.fixed(rate.value, 0).into()),
                        other(next),
                        verdict,
                    ],
                )
            }
            (Metric::AccuracyLead, Some(next)) => {
                let [value, low, high] = numbers(&|share| words.signed(100.0 * share, 1));
                let verdict = verdict("verdict_better");
                words.fill(
                    "cell_accuracy_lead",
                    [other(next), value, low, high, verdict],
                )
            }
            (Metric::Forfeits, _) => words.fill(
                "some_of_games",
                [
                    ("games", (rate.value as u64).into()),
                    ("count", rate.count.into()),
                ],
            ),
            (Metric::Chance, _) => words.percent(rate.value, 1),
            _ => names.rate(rate),
        }
    }
}

/// `ahead` is the word for a real lead.
fn verdict_id(verdict: Verdict, ahead: &'static str) -> &'static str {
    match (verdict.judgement, verdict.is_of_models) {
        (Judgement::Noise, _) => "verdict_noise",
        (Judgement::Ahead, false) => ahead,
        (Judgement::Behind, false) => "verdict_worse",
        (Judgement::Ahead, true) => "verdict_model_ahead",
        (Judgement::Behind, true) => "verdict_model_behind",
    }
}
