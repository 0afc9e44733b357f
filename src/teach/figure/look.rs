//! What a user may choose about any figure.

use crate::chart::draw::{Font, Print, Theme};
use crate::support::words::{Language, Words};
use crate::support::{Result, limits, refuse};
use std::collections::BTreeMap;
use std::fmt::Display;

/// A figure's words and size. Start from the default and change the fields that differ.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Look {
    /// Replaces the title.
    pub title: Option<String>,
    /// In pixels, from 300 to 4,000.
    pub width: Option<u32>,
    /// In pixels, from 200 to 4,000.
    pub height: Option<u32>,
    /// A PNG's pixels for each of those, from 0.1 to 8. The default is 2.
    pub scale: f64,
    /// Replacements for its words, by the keys that docs/teaching.md lists.
    pub labels: BTreeMap<String, String>,
    /// That of its words and numbers.
    pub language: Language,
    /// Its colours.
    pub theme: Theme,
    /// For characters that the built-in font lacks.
    pub font: Option<Font>,
    /// The cards in each row of a board, from 1 to 50. The default is 10.
    pub row_width: u32,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            title: None,
            width: None,
            height: None,
            scale: 2.0,
            labels: BTreeMap::new(),
            language: Language::default(),
            theme: Theme::default(),
            font: None,
            row_width: 10,
        }
    }
}

impl Look {
    pub(super) fn words(&self) -> Words {
        Words::labelled(self.language, self.labels.clone())
    }

    /// How it is to come out, if it is within the limits.
    pub(super) fn print(&self) -> Result<Print> {
        check_range("width", self.width, 300, limits::PICTURE_SIDE)?;
        check_range("height", self.height, 200, limits::PICTURE_SIDE)?;
        check_range("scale", Some(self.scale), 0.1, limits::PICTURE_SCALE)?;
        check_range("row width", Some(self.row_width), 1, limits::ROW_WIDTH)?;
        Ok(Print {
            width: self.width,
            height: self.height,
            scale: self.scale,
            theme: self.theme,
            font: self.font.clone(),
        })
    }
}

fn check_range<T: PartialOrd + Display>(
    what: &str,
    value: Option<T>,
    least: T,
    limit: T,
) -> Result<()> {
    match value {
        Some(value) if !(&least..=&limit).contains(&&value) => {
            refuse!("{what} must be from {least} to the limit of {limit}, not {value}")
        }
        _ => Ok(()),
    }
}
