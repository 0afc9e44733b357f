//! Which rows a chart shows, and where. A chart averages over repeats and nothing else.

use super::chart_spec::ChartSpec;
use super::job::Task;
use super::metric::{Metric, Source};
use super::names::Names;
use super::plan::Plan;
use super::rows::{ALL, Key, Summary};
use crate::error::{Result, refuse};
use crate::limits::{self, check_count};
use crate::measure::STAGES;
use crate::report::{Chart, Form, Look, Panel, Point, Series};
use crate::text::{listed, quoted, suggestion};
use indexmap::{IndexMap, IndexSet};
use std::collections::HashMap;

/// A panel's rows, by series and then by x.
type PanelRows<'a> = IndexMap<String, IndexMap<String, &'a Key>>;

/// A chart's view of the rows.
pub struct View<'a> {
    plan: &'a Plan,
    spec: &'a ChartSpec,
    /// The label of each agent of each variant in its tournament, unless the chart tells variants apart itself.
    entrants: HashMap<(usize, &'a str), &'a str>,
}

impl<'a> View<'a> {
    pub fn new(plan: &'a Plan, spec: &'a ChartSpec) -> Self {
        let across = plan.manifest.config.setup.tournament.iter().flat_map(|tournament| &tournament.across);
        let by_label = !across.into_iter().any(|key| spec.assigns(key));
        let entrants = plan.tournaments.iter().filter(|_| by_label).flat_map(|tournament| &tournament.entrants);
        let labels = entrants.flat_map(|entrant| {
            entrant
                .variants
                .iter()
                .map(|&variant| ((variant, entrant.players[0].name.as_str()), entrant.label.as_str()))
        });
        Self { plan, spec, entrants: labels.collect() }
    }

    fn dimensions(&self) -> impl Iterator<Item = &str> + Clone {
        self.plan.manifest.config.sweep.keys().map(String::as_str).chain(["agent", "opponent", "stage"])
    }

    fn value(&self, key: &Key, dimension: &str) -> String {
        let in_tournament = key.metric.source() != Source::Grade && !key.is_on_curve();
        match dimension {
            "agent" => self
                .entrants
                .get(&(key.variant, key.agent.as_str()))
                .filter(|_| in_tournament)
                .map_or(key.agent.clone(), |label| label.to_string()),
            "opponent" => key.opponent.clone(),
            "stage" => key.stage.clone(),
            "step" => key.step.unwrap_or(0).to_string(),
            swept => self.plan.manifest.variants[key.variant].values.get(swept).cloned().unwrap_or_default(),
        }
    }

    /// The panel, series and x of a row, if the chart shows it.
    fn place(&self, key: &Key) -> Option<[String; 3]> {
        let spec = self.spec;
        let is_allowed = |dimension: &str| match spec.allowed(dimension) {
            Some(values) => {
                values.contains(&self.value(key, dimension)) || (dimension == "agent" && values.contains(&key.agent))
            }
            None => dimension != "stage" || spec.assigns("stage") != (key.stage == ALL),
        };
        (key.is_on_curve() == (spec.x == "step") && self.dimensions().all(is_allowed)).then(|| {
            [spec.panels.as_deref().unwrap_or(""), &spec.series, &spec.x].map(|dimension| self.value(key, dimension))
        })
    }

    /// The rows that the plan will give for a metric, each with the work that it comes from.
    fn planned(&self, metric: Metric) -> Vec<(Key, String)> {
        let (plan, mut rows) = (self.plan, Vec::new());
        for used in &plan.uses {
            match &plan.jobs[&used.jobs[0]] {
                Task::Grade { player, .. } if metric.source() == Source::Grade => {
                    rows.push((Key::of(used.variant, 0, player, metric), used.jobs[0].clone()))
                }
                Task::Train(task)
                    if metric.source() != Source::Tournament && (task.curve.positions > 0 || metric.is_timing()) =>
                {
                    let opponent = if metric.source() == Source::Match { "perfect" } else { "" };
                    let key = |player| Key {
                        is_final: metric.is_timing(),
                        opponent: opponent.into(),
                        ..Key::of(used.variant, 0, &player, metric)
                    };
                    rows.extend(
                        task.players("").last().map(|player| (Key { step: None, ..key(player) }, used.jobs[0].clone())),
                    );
                }
                _ => {}
            }
        }
        for tournament in &plan.tournaments {
            let whole = crate::files::digest(tournament.matches.iter().map(|(_, jobs)| &jobs[0]));
            for (own, other, job) in
                tournament.matches.iter().flat_map(|([a, b], jobs)| [(*a, *b, &jobs[0]), (*b, *a, &jobs[0])])
            {
                let (opponent, work) = match metric.source() {
                    Source::Match => (tournament.entrants[other].label.as_str(), job),
                    Source::Tournament => ("", &whole),
                    _ => break,
                };
                let entrant = &tournament.entrants[own];
                let key =
                    |&variant| Key { opponent: opponent.into(), ..Key::of(variant, 0, &entrant.players[0], metric) };
                rows.extend(entrant.variants.iter().map(|variant| (key(variant), format!("{work} {own}"))));
            }
        }
        let stages = if matches!(metric, Metric::Accuracy | Metric::BlunderRate) { &STAGES[..] } else { &[] };
        let by_stage = |(key, work): (Key, String)| {
            stages
                .iter()
                .chain([&ALL])
                .map(move |stage| (Key { stage: stage.to_string(), ..key.clone() }, format!("{work} {stage}")))
        };
        rows.into_iter().flat_map(by_stage).collect()
    }

    /// Refuses, before any work, a chart that would be empty or would mix different results in one point.
    pub fn check(&self) -> Result<()> {
        let spec = self.spec;
        let named = [&spec.x, &spec.series].into_iter().chain(&spec.panels).chain(spec.only.keys());
        for (index, dimension) in named.enumerate() {
            let valid = self.dimensions().chain(["step", "seconds"].into_iter().filter(|_| index == 0));
            if !valid.clone().any(|valid| valid == dimension) {
                refuse!("{} is not a dimension of the results; {}", quoted(dimension), suggestion(dimension, valid));
            }
        }
        check_count("metrics in y", spec.y.len() as u64, 12u64)?;
        for &metric in &spec.y {
            let (rows, mut points) = (self.planned(metric), IndexMap::new());
            for dimension in spec.only.keys().filter(|_| !rows.is_empty()) {
                let values = rows.iter().flat_map(|(key, _)| {
                    [self.value(key, dimension)].into_iter().chain((dimension == "agent").then(|| key.agent.clone()))
                });
                let values: IndexSet<String> = values.collect();
                if let Some(value) = spec.allowed(dimension).into_iter().flatten().find(|value| !values.contains(value))
                {
                    refuse!(
                        "where: no {} has {dimension} = {}; {}",
                        metric.key(),
                        quoted(&value),
                        suggestion(&value, values)
                    );
                }
            }
            for (key, work) in &rows {
                let Some(place) = self.place(key) else { continue };
                let (other, other_work) = *points.entry(place).or_insert((key, work));
                if other_work != work {
                    let differing = self
                        .dimensions()
                        .filter(|dimension| self.value(key, dimension) != self.value(other, dimension));
                    refuse!(
                        "{} is left unassigned, and a chart averages over repeats only; use it as x, series or panels, or fix it in where",
                        listed(differing)
                    );
                }
            }
            if points.is_empty() || (spec.x == "seconds" && metric.source() != Source::Grade) {
                refuse!(
                    "nothing here measures {} against {}; it needs [grade], [tournament], or a learning curve with x = \"step\"",
                    metric.key(),
                    spec.x
                );
            }
            for (part, what, limit) in [(0, "panels", 24), (1, "series", limits::ENTRANTS)] {
                check_count(
                    what,
                    points.keys().map(|place| &place[part]).collect::<IndexSet<_>>().len() as u64,
                    limit,
                )?;
            }
        }
        Ok(())
    }

    /// The chart, or `None` if the boards offered nothing to measure.
    pub fn chart(&self, summary: &Summary, look: &Look) -> Option<Chart> {
        let (spec, names) = (self.spec, Names::new(self.plan, look));
        let mut panels: IndexMap<(Metric, String), PanelRows<'_>> = IndexMap::new();
        for key in spec.y.iter().flat_map(|&metric| summary.keys().filter(move |key| key.metric == metric)) {
            let Some([panel, series, x]) = self.place(key) else { continue };
            let series = if spec.series == spec.x { String::new() } else { series };
            panels.entry((key.metric, panel)).or_default().entry(series).or_default().entry(x).or_insert(key);
        }
        let shown: Vec<&Key> = panels.values().flat_map(IndexMap::values).flat_map(IndexMap::values).copied().collect();
        let in_order = |dimension: &str| {
            let mut values: IndexSet<String> = shown.iter().map(|key| self.value(key, dimension)).collect();
            values.sort_by_cached_key(|value| names.style(dimension, value));
            values
        };
        let (xs, all_series) = (in_order(&spec.x), in_order(&spec.series));
        let numeric =
            spec.x == "seconds" || (spec.x != "agent" && xs.iter().all(|x| x.parse::<f64>().is_ok_and(f64::is_finite)));
        let rows = xs.iter().map(|x| names.value(&spec.x, x)).collect();
        let form = match (numeric, spec.x.as_str(), spec.series.as_str()) {
            (true, ..) => Form::Lines { log: spec.log_x },
            (_, "agent", "opponent") if all_series.len() > 1 => Form::HeatMap(rows),
            _ => Form::Bars(rows),
        };
        let point = |x: &String, key: &Key, metric: Metric| {
            let beside = |metric| summary.get(&Key { metric, ..key.clone() });
            let place = match spec.x.as_str() {
                "seconds" => format!("{:.2e}", beside(Metric::SecondsPerMove)?.value.max(1e-9)).parse().ok()?,
                _ if numeric => x.parse().ok()?,
                _ => xs.get_index_of(x)? as f64,
            };
            Some(Point { x: place, rate: *beside(metric)?, style: names.style(&spec.x, x).unwrap_or(0) })
        };
        let panel = |((metric, title), series): (&(Metric, String), &PanelRows<'_>)| {
            let lines = |metric: Metric| {
                let line = |(name, rows): (&String, &IndexMap<String, &Key>)| {
                    let mut points: Vec<Point> = rows.iter().filter_map(|(x, key)| point(x, key, metric)).collect();
                    points.sort_by(|a, b| a.x.total_cmp(&b.x));
                    let style =
                        all_series.get_index_of(name).map(|index| names.style(&spec.series, name).unwrap_or(index));
                    Series { name: names.setting(&spec.series, name), style, points }
                };
                let mut lines: Vec<Series> = series.iter().map(line).filter(|line| !line.points.is_empty()).collect();
                lines.sort_by_key(|line| line.style);
                lines
            };
            let references = metric
                .reference()
                .map_or(Vec::new(), |reference| as_references(lines(reference), &names.metric(reference)));
            let title = spec.panels.as_ref().map_or(String::new(), |dimension| names.setting(dimension, title));
            Panel {
                title,
                y_label: names.metric(*metric),
                percent: metric.is_share(),
                series: lines(*metric),
                references,
            }
        };
        let config = &self.plan.manifest.config;
        let boards: IndexSet<u32> = shown.iter().map(|key| key.cards).collect();
        let mut facts: IndexSet<String> = boards
            .iter()
            .filter(|_| boards.len() == 1)
            .map(|cards| names.setting("rules.cards", &cards.to_string()))
            .collect();
        let fixed = self.dimensions().filter(|&dimension| {
            dimension == "opponent" || (spec.only.contains_key(dimension) && dimension != spec.series)
        });
        for (dimension, values) in fixed
            .map(|dimension| (dimension, in_order(dimension)))
            .filter(|(_, values)| values.len() == 1 && !values[0].is_empty())
        {
            facts.insert(format!("{}: {}", names.dimension(dimension), names.value(dimension, &values[0])));
        }
        facts.extend([
            format!("{}: {}", look.word("repeats", "Repeats"), config.repeats),
            look.word("intervals", "95% intervals"),
        ]);
        shown.first().map(|_| Chart {
            title: look.title.clone().unwrap_or_else(|| names.metric(spec.y[0])),
            subtitle: facts.into_iter().collect::<Vec<_>>().join(" · "),
            x_label: names.dimension(&spec.x),
            series_label: names.dimension(&spec.series),
            form,
            panels: panels.iter().map(panel).collect(),
        })
    }
}

/// One grey line if the series agree on the yardstick, and otherwise one for each in its own colour.
fn as_references(lines: Vec<Series>, name: &str) -> Vec<Series> {
    let mut points: Vec<Point> = lines.iter().flat_map(|line| line.points.clone()).collect();
    points.sort_by(|a, b| a.x.total_cmp(&b.x));
    points.dedup_by(|a, b| (a.x, a.rate.value) == (b.x, b.rate.value));
    if points.is_empty() || points.windows(2).any(|pair| pair[0].x == pair[1].x) {
        return lines.into_iter().map(|line| Series { name: name.into(), ..line }).collect();
    }
    vec![Series { name: name.into(), style: None, points }]
}
