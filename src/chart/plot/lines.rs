//! Lines with bands.

use super::area::{AXIS_HEIGHT, Area, EVEN_ODDS, TEXT};
use super::clip::{arrow_to, is_inside, pieces, pressed};
use super::end_labels::{self, End};
use super::model::{Panel, Plot, Point, Series};
use crate::chart::draw::style::{GRID, MUTED, disc, marker};
use crate::chart::draw::{Axis, Canvas, Pen, Xy};
use crate::measure::Rate;

/// A line with more points than this has markers and seeds on only some of them.
const MOST_MARKERS: usize = 25;

/// Where values go in one panel.
struct Frame<'a> {
    area: Area,
    x: Axis,
    y: &'a Axis,
}

impl Frame<'_> {
    fn at(&self, x: f64, y: f64) -> Xy {
        let Area {
            left,
            top,
            right,
            bottom,
        } = self.area;
        (self.x.place(x, left, right), self.y.place(y, bottom, top))
    }

    fn path(&self, series: &Series, y: fn(Rate) -> f64) -> Vec<Xy> {
        series
            .points
            .iter()
            .map(|point| self.at(point.x, y(point.rate)))
            .collect()
    }
}

/// `names_room` is the width for the names at the lines' ends, if they have them.
pub fn draw(
    canvas: &mut Canvas,
    plot: &Plot<'_>,
    panel: &Panel,
    outer: Area,
    axis: &Axis,
    log: Option<bool>,
    names_room: Option<f64>,
) {
    let outer = Area {
        right: outer.right - names_room.unwrap_or(10.0),
        ..outer
    };
    let frame = Frame {
        area: left_axis(canvas, plot, outer, axis, panel),
        x: Axis::for_settings(&Vec::from_iter(panel.points().map(|point| point.x)), log),
        y: axis,
    };
    let (area, looks) = (frame.area, plot.looks());
    area.bottom_axis(canvas, &frame.x, &plot.x_label, false, plot.words);
    let look = |series: &Series| looks[series.name.as_str()];
    for series in &panel.series {
        let mut band = frame.path(series, |rate| rate.low);
        band.extend(frame.path(series, |rate| rate.high).into_iter().rev());
        match series.points.len() {
            1 => canvas.line(pressed(&band, area), look(series).ink, 1.3),
            _ => canvas.fill(pressed(&band, area), look(series).ink, 0.15),
        }
    }
    let mut ends: Vec<End> = Vec::new();
    for series in &panel.references {
        let owner = looks
            .values()
            .find(|look| Some(look.marker) == series.style);
        let mut path = frame.path(series, |rate| rate.value);
        if let [(_, y)] = path[..] {
            path = vec![(area.left, y), (area.right, y)];
        }
        let pieces = pieces(&path, area);
        pieces
            .iter()
            .for_each(|piece| canvas.dashed(piece, owner.map_or(MUTED, |look| look.ink)));
        let end = pieces
            .last()
            .and_then(|piece| piece.last())
            .filter(|_| ends.is_empty());
        ends.extend(end.map(|&at| End {
            name: series.name.clone(),
            at,
            look: None,
        }));
    }
    for series in &panel.series {
        let (path, look) = (frame.path(series, |rate| rate.value), look(series));
        let stride = path.len().div_ceil(MOST_MARKERS).max(1);
        for Point { x, seeds, .. } in series.points.iter().step_by(stride) {
            let dots = seeds.iter().map(|&seed| frame.at(*x, seed));
            dots.filter(|&dot| is_inside(dot, area))
                .for_each(|dot| canvas.fill(disc(dot, 1.7), look.ink, 0.55));
        }
        for piece in pieces(&path, area) {
            canvas.patterned(&piece, look.ink, 2.0, look.dashes);
        }
        for (&point, Point { rate, .. }) in path.iter().zip(&series.points).step_by(stride) {
            if axis.holds(rate.value) {
                canvas.fill(marker(look.marker, point), look.ink, 1.0);
            } else {
                canvas.outline(&arrow_to(point, area), look.ink, 1.3);
            }
        }
        ends.extend(path.last().map(|&at| End {
            name: series.name.clone(),
            at,
            look: Some(look),
        }));
    }
    if let Some(room) = names_room {
        end_labels::draw(canvas, ends, area, room);
    }
}

/// Returns the area that is left for the data.
fn left_axis(
    canvas: &mut Canvas,
    plot: &Plot<'_>,
    outer: Area,
    axis: &Axis,
    panel: &Panel,
) -> Area {
    let (pen, labels) = (Pen::right(TEXT).coloured(MUTED), axis.labels(plot.words));
    let area = Area {
        left: outer.left + 28.0 + pen.widest(labels.iter().map(|(_, label)| label)),
        bottom: outer.bottom - AXIS_HEIGHT,
        ..outer
    };
    let y = |value| axis.place(value, area.bottom, area.top);
    for (tick, label) in labels {
        canvas.line([(area.left, y(tick)), (area.right, y(tick))], GRID, 1.0);
        canvas.text(&label, (area.left - 6.0, y(tick)), pen);
    }
    if panel.has_even_odds && axis.holds(0.5) {
        canvas.line([(area.left, y(0.5)), (area.right, y(0.5))], EVEN_ODDS, 1.5);
    }
    let pen = Pen::centred(13.0)
        .upright()
        .fitting(&panel.y_label, area.height() + 20.0);
    canvas.text(&panel.y_label, (outer.left + 6.0, area.middle_y()), pen);
    area
}
