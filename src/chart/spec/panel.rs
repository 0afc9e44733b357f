//! From the rows of one panel to its series and points, in order.

use super::keys::ChartSpec;
use super::view::View;
use crate::chart::names::Names;
use crate::chart::plot::{Form, Panel, Point, Series};
use crate::measure::table::{Dimension, Key, Results};
use crate::measure::{Metric, Stage, Unit};
use indexmap::{IndexMap, IndexSet};

/// A panel's rows, by series and then by x.
pub type PanelRows<'a> = IndexMap<String, IndexMap<String, &'a Key>>;

/// What all the panels of a chart share.
pub struct Axes<'a> {
    pub form: Form,
    spec: &'a ChartSpec,
    results: &'a Results,
    names: &'a Names<'a>,
    series: IndexSet<String>,
}

impl<'a> Axes<'a> {
    pub fn new(
        view: &View<'a>,
        shown: &[&Key],
        results: &'a Results,
        names: &'a Names<'a>,
    ) -> Self {
        let spec = view.spec;
        let mut series = IndexSet::from_iter(shown.iter().map(|key| view.value(key, &spec.series)));
        series.sort_by_cached_key(|value: &String| names.style(&spec.series, value));
        let is_number = |key: &&Key| {
            view.value(key, &spec.x)
                .parse::<f64>()
                .is_ok_and(f64::is_finite)
        };
        let lines = Form::Lines { log: spec.log_x };
        let form = match (&spec.x, &spec.series) {
            (Dimension::Seconds, _) => lines,
            (Dimension::Agent, Dimension::Opponent) if series.len() > 1 => Form::HeatMap,
            (x, _) if !x.holds_agents() && shown.iter().all(is_number) => lines,
            _ => Form::Bars,
        };
        Self {
            form,
            spec,
            results,
            names,
            series,
        }
    }

    pub fn panel(&self, metric: Metric, value: &str, rows: &PanelRows<'_>) -> Panel {
        let (names, description) = (self.names, metric.describe());
        let xs = self.xs(metric, rows);
        let lines = |metric| self.lines(metric, rows, &xs);
        let references = |reference| as_references(lines(reference), &names.metric(reference));
        let title = self
            .spec
            .panels
            .as_ref()
            .map(|panels| names.setting(panels, value));
        Panel {
            title: title.unwrap_or_default(),
            y_label: names.metric(metric),
            percent: description.unit == Unit::Share,
            has_even_odds: description.has_even_odds,
            series: lines(metric),
            references: description.reference.map(references).unwrap_or_default(),
            rows: xs.iter().map(|x| names.value(&self.spec.x, x)).collect(),
        }
    }

    /// Where the user wants it.
    fn rank(&self, value: &str) -> usize {
        self.spec
            .order
            .iter()
            .position(|own| own == value)
            .unwrap_or(usize::MAX)
    }

    /// The rows of bars or cells: those that the user lists, and then the best first.
    fn xs(&self, metric: Metric, rows: &PanelRows<'_>) -> IndexSet<String> {
        if matches!(self.form, Form::Lines { .. }) {
            return IndexSet::new();
        }
        let mut values = IndexMap::<&String, Vec<f64>>::new();
        for (x, &key) in rows.values().flatten() {
            values
                .entry(x)
                .or_default()
                .push(self.results.summary[key].value);
        }
        let sign = if metric.describe().is_lower_better {
            1.0
        } else {
            -1.0
        };
        let badness = |values: &[f64]| sign * values.iter().sum::<f64>() / values.len() as f64;
        // The thirds of a game have an order of their own.
        if self.spec.x != Dimension::Stage {
            values.sort_by(|_, a, _, b| badness(a).total_cmp(&badness(b)));
        }
        values.sort_by_cached_key(|x, _| self.rank(x));
        values.into_keys().cloned().collect()
    }

    /// The values of `metric` that belong to these rows, which may be of another metric.
    fn lines(&self, metric: Metric, rows: &PanelRows<'_>, xs: &IndexSet<String>) -> Vec<Series> {
        let mut rows = Vec::from_iter(rows);
        rows.sort_by_cached_key(|(value, _)| {
            // A heat map's columns follow its rows.
            let row = xs
                .get_index_of(*value)
                .filter(|_| self.form == Form::HeatMap);
            (
                self.rank(value),
                row.unwrap_or(usize::MAX),
                self.series.get_index_of(*value),
            )
        });
        let line = |(value, rows): (&String, &IndexMap<String, &Key>)| {
            let points = rows
                .iter()
                .filter_map(|(x, key)| self.point(metric, x, key, xs));
            let mut points = Vec::from_iter(points);
            points.sort_by(|a, b| a.x.total_cmp(&b.x));
            let (dimension, index) = (&self.spec.series, self.series.get_index_of(value));
            Series {
                name: index
                    .map(|_| self.names.setting(dimension, value))
                    .unwrap_or_default(),
                style: index.map(|index| self.names.style(dimension, value).unwrap_or(index)),
                points,
            }
        };
        rows.into_iter()
            .map(line)
            .filter(|line| !line.points.is_empty())
            .collect()
    }

    /// The row that holds a row's x, if that is a time.
    fn timing(&self, key: &Key) -> Option<Key> {
        let metric = match self.spec.x {
            Dimension::Seconds => Metric::SecondsPerMove,
            Dimension::TrainingSeconds => Metric::SecondsSoFar,
            _ => return None,
        };
        Some(Key {
            metric,
            stage: Stage::All,
            opponent: None,
            ..key.clone()
        })
    }

    fn point(&self, metric: Metric, x: &str, key: &Key, xs: &IndexSet<String>) -> Option<Point> {
        let (summary, beside) = (&self.results.summary, |metric| Key {
            metric,
            ..key.clone()
        });
        let x = if let Some(timing) = self.timing(key) {
            // Three digits are as many as a timing is good for.
            format!("{:.2e}", summary.get(&timing)?.value.max(1e-9))
                .parse()
                .ok()?
        } else {
            xs.get_index_of(x)
                .map(|row| row as f64)
                .or(x.parse().ok())?
        };
        let (mut rate, possible) = (*summary.get(&beside(metric))?, metric.describe().possible);
        let ceiling = summary
            .get(&beside(Metric::WinRateCeiling))
            .filter(|_| metric == Metric::WinRate);
        rate.low = rate.low.max(*possible.start()).min(rate.value);
        rate.high = rate
            .high
            .min(ceiling.map_or(*possible.end(), |best| best.value))
            .max(rate.value);
        let mut seeds = self.results.by_repeat(&beside(metric));
        // Dots would make a fixed player look like so many trainings.
        let outline = &self.results.outline;
        let is_given = outline
            .agents
            .get(&key.agent)
            .is_some_and(|agent| agent.is_given);
        let is_fixed = key.step.is_none() && (outline.trains || is_given);
        // Forfeits are summed over repeats, and a yardstick's seeds are not drawn.
        if seeds.len() == 1 || is_fixed || metric == Metric::Forfeits || metric != key.metric {
            seeds.clear();
        }
        Some(Point { x, rate, seeds })
    }
}

/// One grey line if the series agree on the yardstick, and otherwise one for each in its own colour.
fn as_references(lines: Vec<Series>, name: &str) -> Vec<Series> {
    let mut points: Vec<Point> = lines.iter().flat_map(|line| line.points.clone()).collect();
    points.sort_by(|a, b| a.x.total_cmp(&b.x));
    points.dedup_by(|a, b| (a.x, a.rate.value) == (b.x, b.rate.value));
    if points.is_empty() || points.windows(2).any(|pair| pair[0].x == pair[1].x) {
        let renamed = |line| Series {
            name: name.into(),
            ..line
        };
        return lines.into_iter().map(renamed).collect();
    }
    vec![Series {
        name: name.into(),
        style: None,
        points,
    }]
}
