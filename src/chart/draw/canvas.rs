//! A drawing surface over plotters, with fractional coordinates and wrapped text.

use super::font::{Font, is_lacking};
use super::pen::Pen;
use super::picture::Picture;
use super::style::{MUTED, PAPER};
use super::theme::Theme;
use crate::support::{Error, Result};
use askama::filters::{Html, escape};
use plotters::backend::{DrawingBackend, SVGBackend};
use plotters::style::FontStyle::{Bold, Normal};
use plotters::style::text_anchor::{Pos, VPos};
use plotters::style::{Color, FontTransform, IntoFont, RGBColor};

pub type Xy = (f64, f64);

/// plotters takes whole numbers, so it is given tenths of a pixel.
const FINE: f64 = 10.0;
/// plotters divides font sizes by this.
const PLOTTERS_EM: f64 = 1.24;
const FONT: &str = "DejaVu Sans, Verdana, sans-serif";
pub const MARGIN: f64 = 18.0;

/// The lengths of ink and of paper in a yardstick's line.
const DASHES: [f64; 2] = [5.4, 3.6];

/// How a user wants a picture to come out. A side that is left out follows from the content.
#[derive(Clone)]
pub struct Print {
    /// In pixels.
    pub width: Option<u32>,
    pub height: Option<u32>,
    /// A PNG's pixels for each of those.
    pub scale: f64,
    pub theme: Theme,
    pub font: Option<Font>,
}

enum Shape {
    /// With its width.
    Line(Vec<Xy>, RGBColor, f64),
    /// With its opacity.
    Fill(Vec<Xy>, RGBColor, f64),
    Text(String, Xy, Pen),
}

pub struct Canvas {
    pub width: f64,
    shapes: Vec<Shape>,
}

impl Canvas {
    pub fn new(width: f64) -> Self {
        let shapes = Vec::new();
        Self { width, shapes }
    }

    pub fn line(&mut self, points: impl Into<Vec<Xy>>, colour: RGBColor, width: f64) {
        self.shapes.push(Shape::Line(points.into(), colour, width));
    }

    /// A yardstick's line.
    pub fn dashed(&mut self, points: &[Xy], colour: RGBColor) {
        self.patterned(points, colour, 1.3, &DASHES);
    }

    /// `pattern` has lengths of ink and of paper in turn. Without any, the line is whole.
    pub fn patterned(&mut self, points: &[Xy], colour: RGBColor, width: f64, pattern: &[f64]) {
        let mut lengths = pattern.iter().copied().cycle();
        let (Some(mut left), Some(&start)) = (lengths.next(), points.first()) else {
            return self.line(points, colour, width);
        };
        let (mut dash, mut is_ink) = (vec![start], true);
        for &[(x, y), (to_x, to_y)] in points.array_windows() {
            let (length, mut done) = ((to_x - x).hypot(to_y - y), 0.0);
            while length - done > left {
                done += left;
                let along = |from: f64, to: f64| from + (to - from) * done / length;
                let at = (along(x, to_x), along(y, to_y));
                dash.push(at);
                if is_ink {
                    self.line(dash, colour, width);
                }
                (dash, is_ink, left) = (vec![at], !is_ink, lengths.next().unwrap_or(left));
            }
            left -= length - done;
            dash.push((to_x, to_y));
        }
        if is_ink {
            self.line(dash, colour, width);
        }
    }

    /// The edge of a shape. Its first side is drawn twice, so that every corner is a join.
    pub fn outline(&mut self, corners: &[Xy], colour: RGBColor, width: f64) {
        self.line([corners, &corners[..2]].concat(), colour, width);
    }

    pub fn fill(&mut self, corners: impl Into<Vec<Xy>>, colour: RGBColor, opacity: f64) {
        let corners = corners.into();
        self.shapes.push(Shape::Fill(corners, colour, opacity));
    }

    pub fn rectangle(&mut self, corner: Xy, size: Xy, colour: RGBColor) {
        self.fill(Self::corners(corner, size), colour, 1.0);
    }

    pub fn corners((x, y): Xy, (width, height): Xy) -> [Xy; 4] {
        let (right, bottom) = (x + width, y + height);
        [(x, y), (right, y), (right, bottom), (x, bottom)]
    }

    /// The text's middle is at the point's height.
    pub fn text(&mut self, text: &str, at: Xy, pen: Pen) {
        self.shapes.push(Shape::Text(printable(text), at, pen));
    }

    /// The same, made smaller if it would not fit.
    pub fn fitted(&mut self, text: &str, at: Xy, room: f64, mut pen: Pen) {
        pen.size *= (room / pen.width(text).max(1.0)).clamp(0.3, 1.0);
        self.text(text, at, pen);
    }

    /// Lines of text, with the middle one at the point.
    pub fn wrapped(&mut self, text: &str, (x, y): Xy, room: f64, pen: Pen) {
        let lines = pen.wrapped(text, room);
        for (index, line) in lines.iter().enumerate() {
            let shift = (index as f64 - (lines.len() - 1) as f64 / 2.0) * pen.leading();
            match pen.upright {
                true => self.text(line, (x + shift, y), pen),
                false => self.text(line, (x, y + shift), pen),
            }
        }
    }

    /// Wraps text between the margins, from `top` down. Returns its bottom.
    pub fn paragraph(&mut self, text: &str, mut top: f64, pen: Pen) -> f64 {
        for line in pen.wrapped(&printable(text), self.width - 2.0 * MARGIN) {
            self.text(&line, (MARGIN, top + 0.7 * pen.size), pen);
            top += 1.4 * pen.size;
        }
        top
    }

    /// Returns where the picture proper can begin.
    pub fn heading(&mut self, title: &str, subtitle: &str) -> f64 {
        let bottom = self.paragraph(title, MARGIN - 4.0, Pen::left(16.0).bold());
        self.paragraph(subtitle, bottom + 1.0, Pen::left(12.0).coloured(MUTED)) + 8.0
    }

    /// Widens the margins. The caller adds twice as much to the height.
    pub fn pad(&mut self, padding: f64) {
        self.width += 2.0 * padding;
        let points = self.shapes.iter_mut().flat_map(|shape| match shape {
            Shape::Line(points, ..) | Shape::Fill(points, ..) => &mut points[..],
            Shape::Text(_, at, _) => std::slice::from_mut(at),
        });
        points.for_each(|(x, y)| (*x, *y) = (*x + padding, *y + padding));
    }

    /// Ends the picture at this height. It is scaled to the size asked for, keeping its proportions.
    pub fn finish(
        self,
        height: f64,
        title: &str,
        description: &str,
        print: &Print,
    ) -> Result<Picture> {
        let (right, bottom) = fine((self.width, height));
        let (shown_width, shown_height) =
            match (print.width.map(f64::from), print.height.map(f64::from)) {
                (Some(width), Some(height)) => (width, height),
                (Some(width), None) => (width, height * width / self.width),
                (None, Some(wanted)) => (self.width * wanted / height, wanted),
                (None, None) => (self.width, height),
            };
        let letters = self.shapes.iter().flat_map(|shape| match shape {
            Shape::Text(text, ..) => text.chars(),
            _ => "".chars(),
        });
        let lacking = letters.filter(|&letter| is_lacking(letter, print.font.as_ref()));
        let lacking = lacking.collect();
        let drawn = plotted(self.shapes, right, bottom, print.theme)
            .map_err(|error| error.at(format!("cannot draw {title}")))?;
        // plotters' own first line gives way to one with a size and a description.
        let body = drawn.split_once('\n').map_or("", |(_, body)| body);
        let [title, description] = [title, description].map(|text| {
            escape(printable(text), Html).map_or(String::new(), |safe| safe.to_string())
        });
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" \
             width=\"{shown_width:.0}\" height=\"{shown_height:.0}\" \
             viewBox=\"0 0 {right} {bottom}\" stroke-linejoin=\"round\">\n\
             <title>{title}</title>\n<desc>{description}</desc>\n{body}"
        );
        Ok(Picture {
            svg,
            scale: print.scale,
            font: print.font.clone(),
            lacking,
        })
    }
}

fn fine((x, y): Xy) -> (i32, i32) {
    ((x * FINE).round() as i32, (y * FINE).round() as i32)
}

/// The shapes on paper, as plotters writes them.
fn plotted(shapes: Vec<Shape>, right: i32, bottom: i32, theme: Theme) -> Result<String> {
    let failed = |cause| Error::failed(format!("{cause}"));
    let mut drawn = String::new();
    let mut backend = SVGBackend::with_string(&mut drawn, (right as u32, bottom as u32));
    let paper = backend.draw_rect((0, 0), (right, bottom), &PAPER, true);
    paper.map_err(failed)?;
    for shape in shapes {
        match shape {
            Shape::Line(points, colour, width) => {
                let style = theme.printed(colour).stroke_width((width * FINE) as u32);
                backend.draw_path(points.into_iter().map(fine), &style)
            }
            Shape::Fill(corners, colour, opacity) => {
                let style = theme.printed(colour).mix(opacity);
                backend.fill_polygon(corners.into_iter().map(fine), &style)
            }
            Shape::Text(text, (x, y), pen) => {
                let weight = if pen.bold { Bold } else { Normal };
                let font = (FONT, (pen.size * FINE).round() * PLOTTERS_EM, weight).into_font();
                // The backend centres the height of an x, and digits are taller.
                let nudge = 0.08 * pen.size;
                let (turn, at) = match pen.upright {
                    true => (FontTransform::Rotate270, (x + nudge, y)),
                    false => (FontTransform::None, (x, y + nudge)),
                };
                let style = font.transform(turn).color(&theme.printed(pen.colour));
                let anchor = Pos::new(pen.align, VPos::Center);
                backend.draw_text(&text, &style.pos(anchor), fine(at))
            }
        }
        .map_err(failed)?;
    }
    backend.present().map_err(failed)?;
    drop(backend);
    Ok(drawn)
}

/// XML has no way to write most control characters.
fn printable(text: &str) -> String {
    let is_banned = |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    text.replace(is_banned, " ")
}
