//! The key to a chart's series.

use super::area::TEXT;
use super::bars::swatch;
use super::model::{Look, Plot};
use crate::chart::draw::style::{MUTED, marker};
use crate::chart::draw::{Canvas, MARGIN, Pen};

/// What stands for a series.
#[derive(Clone, Copy, PartialEq)]
pub enum Sample {
    Line,
    Bar,
    Dot,
}

/// Drawn above the panels, where it cannot cover data. Returns its bottom.
pub fn draw(
    canvas: &mut Canvas,
    plot: &Plot<'_>,
    sample: Sample,
    yardsticks: &[&str],
    top: f64,
) -> f64 {
    let has_series = plot.series().any(|series| series.style.is_some());
    let own = plot.looks().into_iter().filter(|_| has_series);
    let mut entries: Vec<(&str, Option<Look>)> =
        own.map(|(name, look)| (name, Some(look))).collect();
    entries.extend(yardsticks.iter().map(|&name| (name, None)));
    let (pen, room) = (Pen::left(TEXT), canvas.width - 2.0 * MARGIN - 32.0);
    let (mut x, mut row_top, mut bottom) = (MARGIN, top, top);
    for (name, look) in entries {
        if x > MARGIN && x + 32.0 + pen.width(name) > canvas.width - MARGIN {
            (x, row_top) = (MARGIN, bottom);
        }
        let height = pen.tallest([name], room).max(pen.leading()) + 4.0;
        let y = row_top + height / 2.0;
        match (look, sample) {
            (None, _) => canvas.dashed(&[(x, y), (x + 26.0, y)], MUTED),
            (Some(look), Sample::Bar) => {
                swatch(canvas, (x + 8.0, y - 6.0), (18.0, 12.0), look, plot.theme)
            }
            (Some(look), Sample::Dot) => {
                canvas.fill(marker(look.marker, (x + 20.0, y)), look.ink, 1.0)
            }
            (Some(look), Sample::Line) => {
                canvas.patterned(&[(x, y), (x + 28.0, y)], look.ink, 2.0, look.dashes);
                canvas.fill(marker(look.marker, (x + 14.0, y)), look.ink, 1.0);
            }
        }
        canvas.wrapped(name, (x + 32.0, y), room, pen);
        (x, bottom) = (x + 48.0 + pen.width(name), bottom.max(row_top + height));
    }
    if bottom > top { bottom + 4.0 } else { top }
}
