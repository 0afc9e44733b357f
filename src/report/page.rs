//! report.html: one file that needs no network.

use crate::game::Card;
use askama::Template;
use serde::Serialize;

#[derive(Serialize)]
pub struct Table {
    pub title: String,
    pub header: Vec<String>,
    pub rows: Vec<Vec<String>>,
    pub notes: Vec<String>,
}

pub struct PageChart {
    pub svg: String,
    pub how_to_read: String,
}

/// A game to step through.
#[derive(Serialize)]
pub struct PageGame {
    pub title: String,
    pub cards: Card,
    pub without: Vec<Card>,
    /// By seat.
    pub players: [String; 2],
    pub moves: Vec<Card>,
    /// Before each move.
    pub winning: Vec<Vec<Card>>,
    /// Counted from 1.
    pub first_blunder: usize,
}

impl PageGame {
    fn json(&self) -> String {
        crate::settings::to_json(self).to_string()
    }
}

#[derive(Template)]
#[template(path = "report.html")]
pub struct Page<'a> {
    pub title: &'a str,
    pub tables: &'a [Table],
    pub charts: Vec<PageChart>,
    pub games: Vec<PageGame>,
    pub command: &'a str,
    pub version: &'a str,
    pub config: String,
}
