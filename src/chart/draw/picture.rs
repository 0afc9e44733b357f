//! A finished picture, as SVG or PNG.

use super::font::{self, Font};
use crate::support::text::listed_briefly;
use crate::support::{Error, Result, files, limits, refuse};
use ndarray::Array3;
use resvg::{tiny_skia, usvg};
use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fmt::Display;
use std::path::Path;

/// Refuses a PNG that is too large.
pub fn check_pixels(width: f64, height: f64) -> Result<()> {
    if width * height > limits::PIXELS as f64 {
        let limit = limits::PIXELS / 1_000_000;
        refuse!(
            "a PNG of {width} x {height} is past the limit of {limit} million pixels; lower the size or the scale"
        );
    }
    Ok(())
}

/// A chart or figure.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub(super) svg: String,
    /// A PNG's pixels for each of the SVG's.
    pub(super) scale: f64,
    pub(super) font: Option<Font>,
    /// The characters that no font has.
    pub(super) lacking: BTreeSet<char>,
}

impl Picture {
    /// The text of its SVG file.
    pub fn svg(&self) -> &str {
        &self.svg
    }

    /// A sentence on the characters that its PNG shows as boxes, if there are any.
    pub fn png_warning(&self) -> Option<String> {
        let letters = Vec::from_iter(&self.lacking);
        let remedy = "name a font that has them with --font, or with font in an experiment file";
        let listed = listed_briefly(&letters, 10);
        (!letters.is_empty()).then(|| format!("The font of PNGs lacks {listed}; {remedy}"))
    }

    /// Saves it as SVG or PNG, by the path's extension.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        match path.extension().map(OsStr::to_ascii_lowercase) {
            Some(extension) if extension == "svg" => files::write(path, &self.svg),
            Some(extension) if extension == "png" => files::write(path, self.png()?),
            _ => refuse!(
                "{}: a picture's name must end in .svg or .png",
                path.display()
            ),
        }
    }

    /// The bytes of its PNG file.
    pub fn png(&self) -> Result<Vec<u8>> {
        self.render()?.encode_png().map_err(failed)
    }

    /// The pixels of its PNG, by row, column and red, green or blue.
    #[doc(hidden)]
    pub fn pixels(&self) -> Result<Array3<u8>> {
        let image = self.render()?;
        let (rows, columns) = (image.height() as usize, image.width() as usize);
        let byte = |(row, column, colour): (usize, usize, usize)| {
            image.data()[4 * (row * columns + column) + colour]
        };
        Ok(Array3::from_shape_fn((rows, columns, 3), byte))
    }

    fn render(&self) -> Result<tiny_skia::Pixmap> {
        let scale = self.scale;
        let fonts = font::database(self.font.as_ref());
        let resolvers = usvg::Resolvers {
            font: &usvg::FontdbResolver::new(|| fonts),
            ..usvg::Resolvers::default()
        };
        let tree = usvg::Tree::from_str(&self.svg, &usvg::Options::default(), &resolvers)
            .map_err(failed)?;
        let [width, height] = [tree.size().width(), tree.size().height()]
            .map(|length| (f64::from(length) * scale).ceil());
        check_pixels(width, height)?;
        let mut pixels = tiny_skia::Pixmap::new(width as u32, height as u32)
            .ok_or_else(|| failed("it is empty"))?;
        let transform = tiny_skia::Transform::from_scale(scale as f32, scale as f32);
        resvg::render(&tree, transform, &mut pixels.as_mut());
        Ok(pixels)
    }
}

fn failed(cause: impl Display) -> Error {
    Error::failed(format!("cannot draw a PNG: {cause}"))
}
