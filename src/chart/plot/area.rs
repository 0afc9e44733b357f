//! A panel's place on the canvas, and the axis along its bottom.

use crate::chart::draw::style::{GRID, MUTED};
use crate::chart::draw::{Axis, Canvas, Pen, Xy};
use crate::support::words::Words;
use plotters::style::RGBColor;

/// The size of ordinary text.
pub const TEXT: f64 = 12.0;
/// That of the axis along the bottom, with its label.
pub const AXIS_HEIGHT: f64 = 46.0;
/// The colour of the line at 50%.
pub const EVEN_ODDS: RGBColor = RGBColor(0x99, 0x99, 0x99);

#[derive(Clone, Copy)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Area {
    pub fn width(self) -> f64 {
        self.right - self.left
    }

    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    pub fn middle_x(self) -> f64 {
        (self.left + self.right) / 2.0
    }

    pub fn middle_y(self) -> f64 {
        (self.top + self.bottom) / 2.0
    }

    /// A line from side to side.
    pub fn across(self, y: f64) -> [Xy; 2] {
        [(self.left, y), (self.right, y)]
    }

    /// A tick's label is left out if it would touch the one before.
    pub fn bottom_axis(
        self,
        canvas: &mut Canvas,
        axis: &Axis,
        label: &str,
        grid: bool,
        words: &Words,
    ) {
        let (pen, mut clear_from) = (Pen::centred(TEXT).coloured(MUTED), f64::MIN);
        canvas.line(self.across(self.bottom), MUTED, 1.0);
        for (tick, text) in axis.labels(words) {
            let x = axis.place(tick, self.left, self.right);
            let grid_top = if grid { self.top } else { self.bottom };
            canvas.line([(x, grid_top), (x, self.bottom)], GRID, 1.0);
            canvas.line([(x, self.bottom), (x, self.bottom + 4.0)], MUTED, 1.0);
            let half = pen.width(&text) / 2.0;
            if x - half >= clear_from && x + half <= canvas.width {
                canvas.text(&text, (x, self.bottom + 14.0), pen);
                clear_from = x + half + 10.0;
            }
        }
        let at = (self.middle_x(), self.bottom + 34.0);
        canvas.fitted(label, at, self.width(), Pen::centred(13.0));
    }
}
