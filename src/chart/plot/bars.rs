//! Bars or dots, with whiskers.

use super::area::{AXIS_HEIGHT, Area, EVEN_ODDS, TEXT};
use super::model::{Look, Panel, Plot, Point};
use crate::chart::draw::style::{GRID, INK, MUTED, PAPER, disc, marker};
use crate::chart::draw::{Axis, Canvas, Pen, Theme, Xy};

/// The most of a panel's width that the names of its rows may take.
const NAMES_SHARE: f64 = 0.36;
const BAR: f64 = 15.0;

fn names_room(panel: &Panel, width: f64) -> f64 {
    f64::min(Pen::right(TEXT).widest(&panel.rows), NAMES_SHARE * width)
}

/// The least in which no names touch.
pub fn height(panel: &Panel, width: f64) -> f64 {
    let names = Pen::right(TEXT).tallest(&panel.rows, names_room(panel, width));
    let row = (12.0 + BAR * panel.series.len() as f64).max(names + 6.0);
    AXIS_HEIGHT + panel.rows.len() as f64 * row
}

pub fn draw(canvas: &mut Canvas, plot: &Plot<'_>, panel: &Panel, outer: Area, axis: &Axis) {
    let (room, pen) = (names_room(panel, outer.width()), Pen::right(11.0));
    let shown = |point: &Point| panel.show(point.rate.value, plot.words);
    let area = Area {
        left: outer.left + 10.0 + room,
        right: outer.right - 12.0 - pen.widest(panel.points().map(shown)),
        bottom: outer.bottom - AXIS_HEIGHT,
        ..outer
    };
    let row = area.height() / panel.rows.len() as f64;
    area.bottom_axis(canvas, axis, &panel.y_label, true, plot.words);
    for (index, name) in panel.rows.iter().enumerate() {
        let y = area.top + (index as f64 + 0.5) * row;
        canvas.wrapped(name, (area.left - 10.0, y), room, Pen::right(TEXT));
    }
    let (looks, count) = (plot.looks(), panel.series.len() as f64);
    let thickness = ((row - 8.0) / count).min(1.6 * BAR);
    let painter = Painter {
        axis,
        area,
        thickness,
        theme: plot.theme,
    };
    let mut placed = Vec::new();
    for (index, series) in panel.series.iter().enumerate() {
        for point in &series.points {
            let y =
                area.top + (point.x + 0.5) * row + (index as f64 + 0.5 - count / 2.0) * thickness;
            painter.value(canvas, point.rate.value, y, looks[series.name.as_str()]);
            canvas.text(&shown(point), (outer.right, y), pen);
            placed.push((point, y));
        }
    }
    if panel.has_even_odds && axis.holds(0.5) {
        let x = painter.x(0.5);
        canvas.line([(x, area.top), (x, area.bottom)], EVEN_ODDS, 1.5);
    }
    for (point, y) in placed {
        painter.spread(canvas, point, y);
    }
    let yardsticks = panel.references.iter().flat_map(|series| &series.points);
    for point in yardsticks.filter(|point| axis.holds(point.rate.value)) {
        let ends =
            [point.x, point.x + 1.0].map(|end| (painter.x(point.rate.value), area.top + end * row));
        canvas.dashed(&ends, INK);
    }
}

/// A bar, or its sample in a legend. Shades of grey are told apart by a frame, and every other one by hatching.
pub fn swatch(canvas: &mut Canvas, (x, y): Xy, (width, height): Xy, look: Look, theme: Theme) {
    canvas.rectangle((x, y), (width, height), look.fill);
    if theme != Theme::Grey {
        return;
    }
    canvas.outline(&Canvas::corners((x, y), (width, height)), MUTED, 0.7);
    if look.rank.is_multiple_of(2) {
        return;
    }
    for stroke in 0..((width.abs() - 1.0) / 5.0) as u32 {
        let from = x.min(x + width) + 5.0 * f64::from(stroke);
        canvas.line([(from + 1.0, y + height), (from + 5.0, y)], MUTED, 0.7);
    }
}

struct Painter<'a> {
    axis: &'a Axis,
    area: Area,
    thickness: f64,
    theme: Theme,
}

impl Painter<'_> {
    fn x(&self, value: f64) -> f64 {
        let Area { left, right, .. } = self.area;
        self.axis.place(value, left, right).clamp(left, right)
    }

    fn value(&self, canvas: &mut Canvas, value: f64, y: f64, look: Look) {
        let (x, zero) = (self.x(value), self.x(0.0));
        if self.axis.holds(0.0) {
            let corner = (zero, y - self.thickness / 2.0);
            let size = (x - zero, self.thickness - 1.0);
            swatch(canvas, corner, size, look, self.theme);
        } else {
            canvas.line(self.area.across(y), GRID, 1.0);
            if self.axis.holds(value) {
                let larger = |(own_x, own_y): Xy| (x + 1.5 * (own_x - x), y + 1.5 * (own_y - y));
                let corners = marker(look.marker, (x, y)).into_iter().map(larger);
                canvas.fill(Vec::from_iter(corners), look.ink, 1.0);
            }
        }
        if !self.axis.holds(value) {
            // An arrow says that it lies beyond the axis.
            let back = x + if x < self.area.middle_x() { 8.0 } else { -8.0 };
            canvas.fill([(x, y), (back, y - 4.5), (back, y + 4.5)], MUTED, 1.0);
        }
    }

    /// The interval and the seeds.
    fn spread(&self, canvas: &mut Canvas, point: &Point, y: f64) {
        let (low, high) = (point.rate.low, point.rate.high);
        canvas.line([(self.x(low), y), (self.x(high), y)], INK, 1.2);
        for end in [low, high].into_iter().filter(|&end| self.axis.holds(end)) {
            canvas.line([(self.x(end), y - 3.0), (self.x(end), y + 3.0)], INK, 1.2);
        }
        // They are spread across the bar, so that equal ones do not hide each other.
        let (count, across) = (point.seeds.len() as f64, self.thickness - 6.0);
        let seeds = point.seeds.iter().enumerate();
        for (index, &seed) in seeds.filter(|(_, seed)| self.axis.holds(**seed)) {
            let shift = across * (index as f64 / (count - 1.0) - 0.5);
            let at = (self.x(seed), y + shift);
            canvas.fill(disc(at, 2.4), PAPER, 1.0);
            canvas.fill(disc(at, 1.7), INK, 1.0);
        }
    }
}
