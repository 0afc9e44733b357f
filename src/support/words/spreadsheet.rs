//! CSV for people, which opens rightly in a spreadsheet that is set to their language.

use super::phrases::Words;
use crate::support::text::is_formula;

/// A CSV file in the making.
pub struct Spreadsheet<'a> {
    words: &'a Words,
    writer: csv::Writer<Vec<u8>>,
}

pub enum Cell {
    Text(String),
    Number(f64),
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl<'a> Spreadsheet<'a> {
    pub fn new(words: &'a Words) -> Self {
        // Where the comma is the decimal sign, spreadsheets part cells by semicolons.
        let has_decimal_comma = words.setting("0.5").contains(',');
        // Without a byte-order mark, Excel garbles accents.
        let writer = csv::WriterBuilder::new()
            .delimiter(if has_decimal_comma { b';' } else { b',' })
            .terminator(csv::Terminator::CRLF)
            .flexible(true)
            .from_writer("\u{feff}".into());
        Self { words, writer }
    }

    pub fn add<C: Into<Cell>>(&mut self, row: impl IntoIterator<Item = C>) {
        let written = row.into_iter().map(|cell| match cell.into() {
            Cell::Text(text) if is_formula(&text) => format!("'{text}"),
            Cell::Text(text) => text,
            Cell::Number(number) => self.words.setting(&number.to_string()).replace('−', "-"),
        });
        self.writer
            .write_record(written)
            .expect("memory takes any row");
    }

    pub fn finish(self) -> String {
        let bytes = self.writer.into_inner().expect("memory takes any row");
        String::from_utf8(bytes).expect("it was given only text")
    }
}
