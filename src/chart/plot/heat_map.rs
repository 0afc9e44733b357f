//! A grid of shaded cells, such as every agent against every other.

use super::area::{Area, TEXT};
use super::model::{Panel, Plot};
use crate::chart::draw::style::{BLUE, INK, ORANGE, tint};
use crate::chart::draw::{Axis, Canvas, Pen, Theme, Xy};
use crate::measure::Rate;
use crate::support::text::percent_decimals;
use crate::support::words::Words;

/// The longest line of a row's name, and its most as a share of the width.
const LONGEST_NAME: f64 = 190.0;
const NAMES_SHARE: f64 = 0.3;
const NARROWEST_CELL: f64 = 22.0;
/// A narrower cell has no room for its interval.
const CELL_WITH_INTERVAL: f64 = 36.0;
const CAPTION: f64 = 26.0;

/// The sizes at which no names touch.
struct Grid {
    names_room: f64,
    cell: Xy,
    /// The length of a line of a column's name, and whether it is turned on end.
    column_room: f64,
    is_upright: bool,
    /// The height of the columns' names.
    depth: f64,
}

impl Grid {
    fn new(panel: &Panel, width: f64) -> Self {
        let pen = Pen::right(TEXT);
        let widest = pen.widest(&panel.rows);
        let names_room = widest.min(NAMES_SHARE * width).min(LONGEST_NAME);
        let names = Vec::from_iter(panel.series.iter().map(|series| &series.name));
        let across = (width - names_room - 8.0) / names.len() as f64;
        let words = names.iter().flat_map(|one| one.split_inclusive([' ', '-']));
        let is_upright = pen.widest(words) > across - 6.0;
        let mut column_room = across - 6.0;
        if is_upright {
            column_room = pen.widest(&names).min(LONGEST_NAME / 2.0);
            while pen.tallest(&names, column_room) > (across - 4.0).max(pen.leading()) {
                column_room *= 1.1;
            }
        }
        let down = (pen.tallest(&panel.rows, names_room) + 4.0).max(34.0);
        let tallest = pen.tallest(&names, column_room);
        Self {
            names_room,
            cell: (across, down),
            column_room,
            is_upright,
            depth: if is_upright { column_room } else { tallest },
        }
    }
}

pub fn least_width(panel: &Panel) -> f64 {
    let cells = 8.0 + NARROWEST_CELL * panel.series.len() as f64;
    (cells / (1.0 - NAMES_SHARE)).min(cells + LONGEST_NAME)
}

pub fn height(panel: &Panel, width: f64) -> f64 {
    let grid = Grid::new(panel, width);
    panel.rows.len() as f64 * grid.cell.1 + 8.0 + grid.depth + CAPTION
}

pub fn draw(canvas: &mut Canvas, plot: &Plot<'_>, panel: &Panel, outer: Area, axis: &Axis) {
    let grid = Grid::new(panel, outer.width());
    let area = Area {
        left: outer.left + grid.names_room + 8.0,
        bottom: outer.bottom - CAPTION - grid.depth - 8.0,
        ..outer
    };
    let (width, height) = (grid.cell.0, area.height() / panel.rows.len() as f64);
    for (row, name) in panel.rows.iter().enumerate() {
        let at = (area.left - 8.0, area.top + (row as f64 + 0.5) * height);
        canvas.wrapped(name, at, grid.names_room, Pen::right(TEXT));
    }
    for (column, series) in panel.series.iter().enumerate() {
        let x = area.left + column as f64 * width;
        let (pen, below) = if grid.is_upright {
            (Pen::right(TEXT).upright(), 6.0)
        } else {
            (Pen::centred(TEXT), 6.0 + grid.depth / 2.0)
        };
        let at = (x + width / 2.0, area.bottom + below);
        canvas.wrapped(&series.name, at, grid.column_room, pen);
        for point in &series.points {
            let y = area.top + point.x * height;
            let shade = shade(plot, panel, axis, point.rate);
            canvas.rectangle((x + 1.0, y + 1.0), (width - 2.0, height - 2.0), shade);
            for (text, size, shift) in numbers(plot.words, panel, point.rate, width) {
                let at = (x + width / 2.0, y + height / 2.0 + shift);
                canvas.fitted(&text, at, width - 3.0, Pen::centred(size));
            }
        }
    }
    let metric = ("measure", panel.y_label.clone().into());
    let caption = plot.words.fill("heat_map_caption", [metric]);
    let at = (outer.middle_x(), outer.bottom - 10.0);
    canvas.fitted(&caption, at, outer.width(), Pen::centred(13.0));
}

/// Two colours that meet at even odds, or in grey one shade that grows.
fn shade(plot: &Plot<'_>, panel: &Panel, axis: &Axis, rate: Rate) -> plotters::style::RGBColor {
    let is_whole_range = panel.percent && plot.scale.min.or(plot.scale.max).is_none();
    let place = axis.place(rate.value, 0.0, 1.0);
    let share = if is_whole_range { rate.value } else { place };
    let share = share.clamp(0.0, 1.0);
    let colour = if share > 0.5 { BLUE } else { ORANGE };
    match plot.theme {
        Theme::Grey => tint(INK, 0.03 + 0.45 * share),
        Theme::Colour => tint(colour, 0.06 + 1.2 * (share - 0.5).abs()),
    }
}

/// The lines of text in a cell of this width, each with its size and its shift from the middle.
fn numbers(words: &Words, panel: &Panel, rate: Rate, width: f64) -> Vec<(String, f64, f64)> {
    let decimals = || percent_decimals(&[rate.value, rate.low, rate.high], 0);
    let show = |value: f64| match panel.percent {
        true => words.fixed(100.0 * value, decimals()),
        false => panel.show(value, words),
    };
    let mut value = show(rate.value);
    if width < CELL_WITH_INTERVAL {
        return vec![(value, TEXT, 0.0)];
    }
    if panel.percent {
        value = words.in_percent(value);
    }
    let interval = format!("{}–{}", show(rate.low), show(rate.high));
    vec![(value, TEXT, -5.0), (interval, 9.0, 8.0)]
}
