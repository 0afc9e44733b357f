//! What all figures share: a heading, the grid, and a key.

use super::face::Face;
use super::look::Look;
use crate::chart::draw::style::MUTED;
use crate::chart::draw::{Canvas, MARGIN, Pen, Picture, Print};
use crate::game::{Board, Card, Position, Rules, Seat};
use crate::support::Result;
use crate::support::limits::check_count;
use crate::support::words::Words;

const CELL: f64 = 52.0;
pub const GRID_WIDTH: f64 = 10.0 * CELL + 2.0 * MARGIN;

/// A heading needs this much room, however few the cards in a row.
const NARROWEST: f64 = 360.0;

/// The width of a figure that holds the grid.
pub fn grid_width(look: &Look) -> f64 {
    (f64::from(look.row_width) * CELL + 2.0 * MARGIN).max(NARROWEST)
}

/// A finished figure.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// The drawing.
    pub picture: Picture,
    /// For a tree, the same strategy as text. Otherwise it is empty.
    pub text: String,
    /// A sentence for each label that replaced nothing.
    pub warnings: Vec<String>,
}

/// The position to draw, on a board of at most `limit` cards.
pub fn position(rules: &Rules, moves: &[Card], limit: Card) -> Result<Position> {
    check_count("cards in this figure", rules.cards, limit)?;
    Position::after(&Board::new(rules)?, moves)
}

/// A figure being drawn.
pub struct Sheet {
    pub canvas: Canvas,
    pub words: Words,
    /// Where the figure proper begins.
    pub top: f64,
    title: String,
    print: Print,
    row_width: u32,
}

impl Sheet {
    /// Starts with the message `id`, and under it the rules and the moves so far.
    pub fn new(width: f64, id: &str, rules: &Rules, moves: &[Card], look: &Look) -> Result<Self> {
        Self::titled(width, &|words| words.say(id), rules, moves, look)
    }

    /// The same for a title with gaps to fill.
    pub fn titled(
        width: f64,
        title: &dyn Fn(&Words) -> String,
        rules: &Rules,
        moves: &[Card],
        look: &Look,
    ) -> Result<Self> {
        let (print, words) = (look.print()?, look.words());
        let title = look.title.clone().unwrap_or_else(|| title(&words));
        let mut subtitle = words.name("rules", &words.rules(rules));
        if !moves.is_empty() {
            subtitle += &format!(" · {} {}", words.say("after"), words.list(moves, 30));
        }
        let mut canvas = Canvas::new(width);
        Ok(Self {
            top: canvas.heading(&title, &subtitle),
            canvas,
            words,
            title,
            print,
            row_width: look.row_width,
        })
    }

    pub fn seat_name(&self, seat: Seat) -> String {
        self.words.say(&seat.to_string())
    }

    /// Adds a paragraph, after a gap.
    pub fn write(&mut self, text: &str, gap: f64, pen: Pen) {
        self.top = self.canvas.paragraph(text, self.top + gap, pen);
    }

    /// Draws a card in its place on the grid, with small notes above and below its number.
    pub fn grid_card(&mut self, card: Card, face: Face, above: &str, below: &str) {
        let x = MARGIN + f64::from((card - 1) % self.row_width) * CELL;
        let y = self.top + f64::from((card - 1) / self.row_width) * CELL;
        let (canvas, middle) = (&mut self.canvas, x + CELL / 2.0);
        face.draw(canvas, (x + 2.5, y + 2.5), (CELL - 5.0, CELL - 5.0));
        let at = (middle, y + CELL / 2.0 - 1.0);
        let pen = Pen::centred(16.0).bold().coloured(face.ink);
        canvas.fitted(&card.to_string(), at, CELL - 10.0, pen);
        let pen = Pen::centred(10.5).coloured(face.ink);
        for (note, height) in [(above, 11.0), (below, CELL - 12.0)] {
            if !note.is_empty() {
                canvas.fitted(note, (middle, y + height), CELL - 9.0, pen);
            }
        }
    }

    pub fn grid_bottom(&self, rules: &Rules) -> f64 {
        self.top + f64::from(rules.cards.div_ceil(self.row_width)) * CELL + 8.0
    }

    /// A row of swatches with their meanings. Returns its bottom.
    pub fn key(&mut self, top: f64, entries: &[(Face, String)]) -> f64 {
        let (pen, mut x, mut y) = (Pen::left(12.0), MARGIN + 2.0, top);
        for (face, meaning) in entries {
            if x > MARGIN + 2.0 && x + 22.0 + pen.width(meaning) > self.canvas.width - MARGIN {
                (x, y) = (MARGIN + 2.0, y + 22.0);
            }
            face.draw(&mut self.canvas, (x, y + 2.0), (15.0, 15.0));
            let room = self.canvas.width - MARGIN - x - 22.0;
            self.canvas.fitted(meaning, (x + 22.0, y + 9.5), room, pen);
            x += 40.0 + pen.width(meaning);
        }
        if entries.is_empty() { top } else { y + 24.0 }
    }

    /// Ends with a note in small print, from `top` down.
    pub fn finish_with_note(mut self, top: f64, note: &str, description: &str) -> Result<Figure> {
        let pen = Pen::left(11.5).coloured(MUTED);
        let bottom = self.canvas.paragraph(note, top, pen);
        self.finish(bottom + 10.0, description)
    }

    /// The description is for screen readers.
    pub fn finish(self, height: f64, description: &str) -> Result<Figure> {
        let canvas = self.canvas;
        Ok(Figure {
            picture: canvas.finish(height, &self.title, description, &self.print)?,
            text: String::new(),
            warnings: self.words.unused_labels(),
        })
    }
}
