//! Who wins over a range of boards.

use super::face::Face;
use super::look::Look;
use super::sheet::{Figure, Sheet};
use crate::chart::draw::style::{GRID, INK, MUTED};
use crate::chart::draw::{Axis, Canvas, MARGIN, Pen};
use crate::game::{Card, Rules, Seat};
use crate::solver::{CensusRow, census};
use crate::support::text::listed;
use crate::support::words::Words;
use crate::support::{Meter, Result};
use indexmap::IndexSet;
use std::ops::RangeInclusive;

/// Draws the winner and the share of winning openings for each size in `sizes`, of up to 100,000 cards.
pub fn winners(rules: &Rules, sizes: RangeInclusive<Card>, look: &Look) -> Result<Figure> {
    let rules = Rules {
        cards: *sizes.end(),
        ..rules.clone()
    };
    let rows = census(&rules, sizes, &Meter::new())?;
    let width = look.width.map_or(820.0, f64::from);
    let mut sheet = Sheet::new(width, "winners_title", &rules, &[], look)?;
    let top = sheet.top;
    let fitting = |height| (f64::from(height) - 84.0).max(top + 100.0);
    let plot = Plot {
        sizes: Axis::linear(rows.iter().map(|row| f64::from(row.cards))).padded(0.01),
        left: MARGIN + 60.0,
        right: width - MARGIN - 14.0,
        top,
        bottom: look.height.map_or(top + 320.0, fitting),
    };
    let (canvas, words) = (&mut sheet.canvas, &sheet.words);
    plot.axes(canvas, words);
    plot.strip(canvas, &rows);
    plot.dots(canvas, &rows);
    let (winner, at) = (words.say("winner"), (plot.left - 6.0, top + 10.0));
    canvas.fitted(&winner, at, plot.left - 12.0, Pen::right(12.0));
    let (pen, y_label) = (Pen::centred(13.0), words.say("winning_openings"));
    canvas.text(&y_label, (MARGIN + 4.0, plot.y(0.5)), pen.upright());
    let middle = (plot.left + plot.right) / 2.0;
    canvas.text(&words.say("cards"), (middle, plot.bottom + 34.0), pen);

    let key = [Seat::First, Seat::Second].map(|seat| {
        let boards = rows.iter().filter(|row| row.winner == seat).count();
        let meaning = words.pair(sheet.seat_name(seat), words.count(boards as u64));
        (Face::of(seat), meaning)
    });
    let bottom = sheet.key(plot.bottom + 52.0, &key);
    sheet.finish(bottom + 8.0, &listed(key.map(|(_, boards)| boards)))
}

struct Plot {
    sizes: Axis,
    left: f64,
    right: f64,
    top: f64,
    bottom: f64,
}

impl Plot {
    fn x(&self, cards: f64) -> f64 {
        self.sizes.place(cards, self.left, self.right)
    }

    fn y(&self, share: f64) -> f64 {
        self.bottom - share * (self.bottom - self.top - 36.0)
    }

    fn axes(&self, canvas: &mut Canvas, words: &Words) {
        for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
            let (y, label) = (self.y(share), words.percent(share, 0));
            canvas.line([(self.left, y), (self.right, y)], GRID, 1.0);
            let pen = Pen::right(12.0).coloured(MUTED);
            canvas.text(&label, (self.left - 6.0, y), pen);
        }
        let ticks = self.sizes.labels(words).into_iter();
        for (size, label) in ticks.filter(|(size, _)| size.fract() == 0.0) {
            let pen = Pen::centred(12.0).coloured(MUTED);
            canvas.text(&label, (self.x(size), self.bottom + 14.0), pen);
        }
    }

    /// A band in the colour of each board's winner.
    fn strip(&self, canvas: &mut Canvas, rows: &[CensusRow]) {
        for run in rows.chunk_by(|a, b| a.winner == b.winner) {
            let (first, last) = (&run[0], &run[run.len() - 1]);
            let from = self.x(f64::from(first.cards) - 0.5).max(self.left);
            let to = self.x(f64::from(last.cards) + 0.5).min(self.right);
            let colour = Face::of(first.winner).fill;
            canvas.rectangle((from, self.top), (to - from, 20.0), colour);
        }
    }

    /// Dots within half a pixel of each other are drawn once.
    fn dots(&self, canvas: &mut Canvas, rows: &[CensusRow]) {
        let size = if rows.len() > 200 { 2.0 } else { 5.0 };
        let half_pixels = |row: &CensusRow| {
            let share = f64::from(row.winning_openings) / f64::from(row.openings.max(1));
            [self.x(row.cards.into()), self.y(share)].map(|pixel| (2.0 * pixel) as u32)
        };
        for dot in rows.iter().map(half_pixels).collect::<IndexSet<_>>() {
            let [x, y] = dot.map(|half_pixels| (f64::from(half_pixels) - size) / 2.0);
            canvas.rectangle((x, y), (size, size), INK);
        }
    }
}
