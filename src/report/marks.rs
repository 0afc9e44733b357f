//! The tables of grades, ratings, forfeits and leads.

use super::caveats;
use super::glossary::Glossary;
use super::names::Names;
use super::tables::{Explained, Table};
use crate::measure::{Rate, Stage};
use crate::table::{Dimension, Fault, Key, Metric, Moment, Results};
use indexmap::{IndexMap, IndexSet};

pub fn marks(results: &Results, names: &Names<'_>) -> [Explained; 4] {
    let cells = Cells::new(results, names);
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
    names: &'a Names<'a>,
    cells: IndexMap<(Subject<'a>, Metric), (&'a Key, Rate)>,
}

impl<'a> Cells<'a> {
    fn new(results: &'a Results, names: &'a Names<'a>) -> Self {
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
            let id = if fault.ended_grade {
                "fault_no_grade"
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
            .extend(self.results.exhibits.faults.iter().map(note));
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
        let is_unrated = |&(subject, metric): &(Subject<'_>, Metric)| {
            metric == Metric::Forfeits && !self.cells.contains_key(&(subject, Metric::Elo))
        };
        notes.extend(
            self.cells
                .keys()
                .any(is_unrated)
                .then(|| words.say("unrated_note")),
        );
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
        let row = |subject: Subject<'_>| {
            let mut row = names.swept_values(subject.variant);
            row.push(names.agent(subject.agent));
            row.extend(columns.iter().map(|&metric| self.cell(subject, metric)));
            row
        };
        let mut header = names.swept_keys();
        header.push(names.dimension(&Dimension::Agent));
        header.extend(columns.iter().map(|&metric| names.metric(metric)));
        Explained {
            table: Table {
                title: names.words.say(title),
                header,
                rows: subjects.into_iter().map(row).collect(),
                notes: caveats::of_rows(&keys, self.results, names),
            },
            glossary: Glossary::new(columns.iter().copied(), &keys, names),
        }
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
        let verdict = |id| ("verdict", words.say(id).into());
        let other = |other: &String| ("other", names.agent(other).into());
        match (metric, &key.opponent) {
            (Metric::Elo, _) => words.fill("cell_elo", numbers(&|number| words.fixed(number, 0))),
            (Metric::EloLead, Some(next)) => {
                let verdict = verdict(if rate.low > 0.0 {
                    "verdict_clear"
                } else {
                    "verdict_noise"
                });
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
                let verdict = verdict(match rate {
                    _ if rate.low > 0.0 => "verdict_better",
                    _ if rate.high < 0.0 => "verdict_worse",
                    _ => "verdict_noise",
                });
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
