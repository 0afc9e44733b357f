//! A winning strategy against every reply.

use super::face::Face;
use super::look::Look;
use super::sheet::{self, Figure, GRID_WIDTH, Sheet};
use crate::chart::draw::style::MUTED;
use crate::chart::draw::{MARGIN, Pen, Xy};
use crate::game::{Card, Rules, Seat};
use crate::support::Result;
use crate::support::limits::{self, check_count};
use crate::support::text::listed;
use crate::teach::{Line, Strategy};

const COLUMN: f64 = 50.0;
const ROW: f64 = 30.0;
const CARD: Xy = (38.0, 22.0);

/// Draws a winning strategy after `moves`, on up to 1,000 cards. It is cut after `depth` moves, or to fit a page.
pub fn tree(rules: &Rules, moves: &[Card], depth: Option<u32>, look: &Look) -> Result<Figure> {
    let position = sheet::position(rules, moves, limits::FIGURE_CARDS)?;
    if let Some(depth) = depth {
        check_count("depth", depth, limits::TREE_DEPTH)?;
    }
    let strategy = Strategy::compact(&position, depth.map(|depth| depth as usize))?;
    let lines = strategy.lines();
    let columns = lines.iter().map(|line| line.cards.len()).max().unwrap_or(0) + 1;
    let width = GRID_WIDTH.max(2.0 * MARGIN + 24.0 + columns as f64 * COLUMN);
    let mut sheet = Sheet::new(width, "tree_title", position.board().rules(), moves, look)?;
    draw_root(&mut sheet, moves.last(), strategy.to_move.other());
    draw_lines(&mut sheet, &strategy, &lines);

    let key = [Seat::First, Seat::Second].map(|seat| {
        let mut name = sheet.seat_name(seat);
        if seat == strategy.winner {
            name += &format!(" ({})", sheet.words.say("wins"));
        }
        (Face::of(seat), name)
    });
    let bottom = sheet.key(sheet.top + lines.len().max(1) as f64 * ROW + 4.0, &key);
    let mut note = sheet.words.fill_as("note", "tree_note", &[]);
    if let Some(depth) = strategy.cut_at {
        let cut = sheet.words.fill_as("cut", "tree_cut", &[]);
        note += &format!(" … {cut} {depth}.");
    }
    let description: Vec<String> = lines.iter().map(|line| listed(&line.cards)).collect();
    Ok(Figure {
        text: strategy.as_text(&sheet.words),
        ..sheet.finish_with_note(bottom, &note, &description.join("; "))?
    })
}

/// The last card taken, from which every line goes on.
fn draw_root(sheet: &mut Sheet, last: Option<&Card>, taker: Seat) {
    let (name, face) = match last {
        Some(card) => (card.to_string(), Face::of(taker)),
        None => (sheet.words.say("start"), Face::DARK),
    };
    let middle = (MARGIN + CARD.0 / 2.0, sheet.top + CARD.1 / 2.0);
    let pen = Pen::centred(13.0).bold();
    face.draw_named(&mut sheet.canvas, &name, middle, CARD, pen);
}

fn draw_lines(sheet: &mut Sheet, strategy: &Strategy, lines: &[Line]) {
    let canvas = &mut sheet.canvas;
    // The height at which the root, and each card of the current line, was drawn.
    let mut heights = vec![sheet.top + CARD.1 / 2.0];
    for (row, line) in lines.iter().enumerate() {
        let y = sheet.top + row as f64 * ROW + CARD.1 / 2.0;
        heights.truncate(line.shared + 1);
        for (column, card) in line.cards.iter().enumerate().skip(line.shared) {
            let x = MARGIN + (column + 1) as f64 * COLUMN;
            if let Some(&parent) = heights.last() {
                let gap = COLUMN - CARD.0;
                let (from, bend) = (x - gap, x - gap / 2.0);
                let path = [(from, parent), (bend, parent), (bend, y), (x, y)];
                canvas.line(path, MUTED, 1.2);
            }
            let (face, number) = (Face::of(strategy.mover(column)), card.to_string());
            let middle = (x + CARD.0 / 2.0, y);
            face.draw_named(canvas, &number, middle, CARD, Pen::centred(13.0));
            heights.push(y);
        }
        let end = MARGIN + (line.cards.len() + 1) as f64 * COLUMN - 7.0;
        canvas.text(if line.cut { "…" } else { "✓" }, (end, y), Pen::left(13.0));
    }
}
