//! A chart's numbers as text: for screen readers, and for spreadsheets.

use super::model::{Form, Panel, Plot, Point, Series};
use crate::support::words::{Cell, Spreadsheet};

pub fn description(plot: &Plot<'_>) -> String {
    let panel = |panel: &Panel| {
        let series = panel
            .series
            .iter()
            .map(|series| describe(plot, panel, series));
        let series = Vec::from_iter(series).join("; ");
        format!(
            "{} {} / {}: {series}.",
            panel.title, panel.y_label, plot.x_label
        )
    };
    let panels = Vec::from_iter(plot.panels.iter().map(panel));
    format!(
        "{}. {}",
        plot.subtitle,
        [&panels[..], &plot.notes].concat().join(" ")
    )
}

/// The values of a panel's only series, or else the first and the last.
fn describe(plot: &Plot<'_>, panel: &Panel, series: &Series) -> String {
    let shown = match &series.points[..] {
        [first, .., last] if panel.series.len() > 1 => vec![first, last],
        all => all.iter().collect(),
    };
    let point = |point: &Point| {
        let x = match plot.form {
            Form::Lines { .. } => plot.words.number(point.x),
            Form::Bars | Form::HeatMap => panel.rows[point.x as usize].clone(),
        };
        format!("{x}: {}", panel.show(point.rate.value, plot.words))
    };
    format!(
        "{} ({})",
        series.name,
        Vec::from_iter(shown.into_iter().map(point)).join("; ")
    )
}

/// A row for each point, yardsticks included. Shares are from 0 to 1.
pub fn csv(plot: &Plot<'_>) -> String {
    let (words, mut sheet) = (plot.words, Spreadsheet::new(plot.words));
    let has_panels = plot.panels.iter().any(|panel| !panel.title.is_empty());
    let has_series = plot.series().any(|series| series.style.is_some());
    let points = plot.panels.iter().flat_map(Panel::points);
    let repeats = points.map(|point| point.seeds.len()).max().unwrap_or(0);
    let mut header = Vec::from_iter(has_panels.then(|| words.say("csv_panel")));
    header.extend(has_series.then(|| plot.series_label.clone()));
    header.push(plot.x_label.clone());
    header.extend(
        [
            "csv_measure",
            "csv_value",
            "csv_low",
            "csv_high",
            "csv_count",
        ]
        .map(|id| words.say(id)),
    );
    header.extend(
        (1..=repeats).map(|number| words.fill("repeat_number", [("number", number.into())])),
    );
    sheet.add(header);
    for panel in &plot.panels {
        let own = panel
            .series
            .iter()
            .map(|series| (&panel.y_label, series.name.as_str(), series));
        let yardsticks = panel.references.iter().map(|series| {
            let owner = panel
                .series
                .iter()
                .find(|own| series.style.is_some() && own.style == series.style);
            (&series.name, owner.map_or("", |owner| &owner.name), series)
        });
        for (measure, name, series) in own.chain(yardsticks) {
            for Point { x, rate, seeds } in &series.points {
                let mut row = Vec::from_iter(has_panels.then(|| Cell::Text(panel.title.clone())));
                row.extend(has_series.then(|| Cell::Text(name.into())));
                row.push(match plot.form {
                    Form::Lines { .. } => Cell::Number(*x),
                    Form::Bars | Form::HeatMap => Cell::Text(panel.rows[*x as usize].clone()),
                });
                row.push(Cell::Text(measure.clone()));
                row.extend([rate.value, rate.low, rate.high, rate.count as f64].map(Cell::Number));
                let seed = |index| {
                    seeds
                        .get(index)
                        .map_or(Cell::Text(String::new()), |&seed| Cell::Number(seed))
                };
                row.extend((0..repeats).map(seed));
                sheet.add(row);
            }
        }
    }
    sheet.finish()
}
