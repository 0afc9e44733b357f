//! How text is set, and how wide it comes out.

use super::font::built_in;
use super::style::INK;
use plotters::style::RGBColor;
use plotters::style::text_anchor::HPos;
use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};

#[derive(Clone, Copy)]
pub struct Pen {
    pub size: f64,
    pub colour: RGBColor,
    pub align: HPos,
    pub bold: bool,
    pub upright: bool,
}

impl Pen {
    pub fn left(size: f64) -> Self {
        Self {
            size,
            colour: INK,
            align: HPos::Left,
            bold: false,
            upright: false,
        }
    }

    pub fn centred(size: f64) -> Self {
        Self {
            align: HPos::Center,
            ..Self::left(size)
        }
    }

    pub fn right(size: f64) -> Self {
        Self {
            align: HPos::Right,
            ..Self::left(size)
        }
    }

    pub fn coloured(self, colour: RGBColor) -> Self {
        Self { colour, ..self }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn upright(self) -> Self {
        Self {
            upright: true,
            ..self
        }
    }

    /// A letter that the font lacks is taken to be square.
    pub fn width(self, text: &str) -> f64 {
        let font = built_in(self.bold);
        let (size, location) = (Size::unscaled(), LocationRef::default());
        let em = f64::from(font.metrics(size, location).units_per_em);
        let (glyphs, metrics) = (font.charmap(), font.glyph_metrics(size, location));
        let advance = |letter: char| {
            glyphs
                .map(letter)
                .and_then(|glyph| metrics.advance_width(glyph))
                .map_or(em, f64::from)
        };
        text.chars().map(advance).sum::<f64>() * self.size / em
    }

    pub fn widest<S: AsRef<str>>(self, texts: impl IntoIterator<Item = S>) -> f64 {
        texts
            .into_iter()
            .map(|text| self.width(text.as_ref()))
            .fold(0.0, f64::max)
    }

    /// The distance between two lines.
    pub fn leading(self) -> f64 {
        1.25 * self.size
    }

    /// The text in lines that fit. It is broken at spaces, or failing that after a hyphen, or anywhere.
    pub fn wrapped(self, text: &str, room: f64) -> Vec<String> {
        let (mut lines, mut rest) = (Vec::new(), text.trim());
        while !rest.is_empty() {
            let mut used = 0.0;
            let overflows = |&(index, letter): &(usize, char)| {
                used += self.width(letter.encode_utf8(&mut [0; 4]));
                index > 0 && letter != ' ' && used > room + 0.01
            };
            let end = match rest.char_indices().find(overflows) {
                None => rest.len(),
                Some((end, _)) => {
                    let after = |marks: &[char]| Some(rest[..end].rfind(marks)? + 1);
                    after(&[' '])
                        .or(after(&['-', '_', ',', '/', '.']))
                        .unwrap_or(end)
                }
            };
            lines.push(rest[..end].trim_end().into());
            rest = rest[end..].trim_start();
        }
        lines
    }

    /// The height of the tallest of these texts, when wrapped.
    pub fn tallest<S: AsRef<str>>(self, texts: impl IntoIterator<Item = S>, room: f64) -> f64 {
        let lines = texts
            .into_iter()
            .map(|text| self.wrapped(text.as_ref(), room).len());
        lines.max().unwrap_or(0) as f64 * self.leading()
    }

    /// The same pen, made smaller if the text would not fit.
    pub fn fitting(self, text: &str, room: f64) -> Self {
        Self {
            size: self.size * (room / self.width(text).max(1.0)).clamp(0.3, 1.0),
            ..self
        }
    }
}
