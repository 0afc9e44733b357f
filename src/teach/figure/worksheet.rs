//! A page of puzzles to print, and its answer key.

use super::face::Face;
use super::look::Look;
use super::sheet::{self, Figure, Sheet};
use crate::chart::draw::style::{GRID, INK, MUTED, PAPER};
use crate::chart::draw::{Canvas, MARGIN, Pen, Xy};
use crate::game::{Card, Position, Rules};
use crate::measure::{Puzzle, puzzles};
use crate::support::Result;
use crate::support::limits::{self, check_count};
use crate::support::text::{counted, listed};
use crate::support::words::Words;
use std::ops::RangeInclusive;

/// With the usual margin, the 12 mm that a printer may leave blank.
const PADDING: f64 = 28.0;
/// A4 within that, at 96 pixels to the inch.
const PAGE: Xy = (794.0 - 2.0 * PADDING, 1123.0 - 2.0 * PADDING);
const GAP: f64 = 22.0;
const LARGEST_CELL: f64 = 38.0;
/// A puzzle's heading and its line for the answer.
const WORDS_HEIGHT: f64 = 66.0;
const PAIRS_SHOWN: usize = 8;

const LAST: Face = Face::solid(INK, PAPER);
const GONE: Face = Face::solid(GRID, MUTED);

/// Which puzzles a worksheet has. Start from the default and change the fields that differ.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzles {
    /// Up to 12. The default is 6.
    pub count: u32,
    /// Their [depths](crate::LabelledPosition::depth). The default is 2 to 4.
    pub depth: RangeInclusive<u32>,
    /// Another seed gives other puzzles.
    pub seed: u64,
}

impl Default for Puzzles {
    fn default() -> Self {
        Self {
            count: 6,
            depth: 2..=4,
            seed: 0,
        }
    }
}

/// Two pages of A4.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Worksheet {
    /// For the pupils. It has the warnings on both.
    pub puzzles: Figure,
    /// For the teacher.
    pub answers: Figure,
}

/// Draws positions in which just one card wins, on up to 120 cards, the shallowest first.
pub fn worksheet(rules: &Rules, wanted: &Puzzles, look: &Look) -> Result<Worksheet> {
    let empty = sheet::position(rules, &[], limits::WORKSHEET_CARDS)?;
    check_count("puzzles", wanted.count, limits::PUZZLES)?;
    look.print()?;
    let found = puzzles(
        empty.board(),
        wanted.count,
        wanted.depth.clone(),
        wanted.seed,
    )?;
    let rules = empty.board().rules();
    let (mut puzzles, answers) = (
        puzzle_page(&found, rules, look)?,
        answer_page(&found, rules, look)?,
    );
    // A label is of use if it is on either page.
    let label = |warning: &String| warning.split(" replaced nothing").next().map(String::from);
    puzzles.warnings.retain(|own| {
        answers
            .warnings
            .iter()
            .any(|other| label(other) == label(own))
    });
    if found.len() < wanted.count as usize {
        let found = counted(found.len() as u64, "puzzle");
        puzzles.warnings.push(format!(
            "Only {found} of that kind came up; a larger board has more."
        ));
    }
    let answers = Figure {
        warnings: Vec::new(),
        ..answers
    };
    Ok(Worksheet { puzzles, answers })
}

fn heading(number: usize, puzzle: &Puzzle, words: &Words) -> String {
    words.fill(
        "puzzle_heading",
        [("number", number.into()), ("count", puzzle.depth.into())],
    )
}

fn puzzle_page(puzzles: &[Puzzle], rules: &Rules, look: &Look) -> Result<Figure> {
    let mut sheet = Sheet::new(
        PAGE.0,
        |words| words.say("worksheet_title"),
        rules,
        &[],
        look,
    )?;
    let name = format!("{} {}", sheet.words.say("worksheet_name"), "_".repeat(40));
    let top = sheet
        .canvas
        .paragraph(&name, sheet.top + 4.0, Pen::left(13.0));
    let top = sheet.canvas.paragraph(
        &sheet.words.say("worksheet_task"),
        top + 8.0,
        Pen::left(13.0),
    );
    let key = [
        (LAST, "worksheet_last"),
        (GONE, "worksheet_gone"),
        (Face::PLAIN, "worksheet_free"),
    ];
    let top = sheet.key(
        top + 6.0,
        &key.map(|(face, id)| (face, sheet.words.say(id))),
    ) + 6.0;
    let board = (
        f64::from(look.row_width),
        f64::from(rules.cards.div_ceil(look.row_width)),
    );
    let layout = |columns: usize| {
        let width = (PAGE.0 - 2.0 * MARGIN + GAP) / columns as f64;
        let height = (PAGE.1 - MARGIN - top) / puzzles.len().div_ceil(columns) as f64;
        let cell = ((width - GAP) / board.0).min((height - WORDS_HEIGHT) / board.1);
        (columns, (width, height), cell.min(LARGEST_CELL))
    };
    let layouts = [3, 1, 2].map(layout).into_iter();
    let (columns, room, cell) = layouts
        .max_by(|a, b| a.2.total_cmp(&b.2))
        .expect("there are three");
    let (Sheet { canvas, words, .. }, mut description) = (&mut sheet, Vec::new());
    for (index, puzzle) in puzzles.iter().enumerate() {
        let left = MARGIN + (index % columns) as f64 * room.0;
        let top = top + (index / columns) as f64 * room.1;
        let heading = heading(index + 1, puzzle, words);
        canvas.text(
            &heading,
            (left, top + 9.0),
            Pen::left(13.0).bold().fitting(&heading, room.0 - GAP),
        );
        draw_board(
            canvas,
            &puzzle.position,
            (left, top + 22.0),
            cell,
            look.row_width,
        );
        let line = format!("{} {}", words.say("worksheet_answer"), "_".repeat(10));
        canvas.text(&line, (left, top + 41.0 + board.1 * cell), Pen::left(13.0));
        description.push(format!(
            "{heading}, {} {}.",
            words.say("after"),
            listed(puzzle.position.moves())
        ));
    }
    finish(sheet, PAGE.1, &description)
}

fn draw_board(
    canvas: &mut Canvas,
    position: &Position,
    (left, top): Xy,
    cell: f64,
    row_width: u32,
) {
    let rules = position.board().rules();
    for card in (1..=rules.cards).filter(|&card| rules.has(card)) {
        let [column, row] = [(card - 1) % row_width, (card - 1) / row_width].map(f64::from);
        let (x, y) = (left + (column + 0.5) * cell, top + (row + 0.5) * cell);
        let is_last = position.last() == Some(card);
        let is_gone = !position.is_free(card) && !is_last;
        let face = if is_last {
            LAST
        } else if is_gone {
            GONE
        } else {
            Face::PLAIN
        };
        let (side, pen) = (0.92 * cell, Pen::centred(0.46 * cell));
        face.draw_named(
            canvas,
            &card.to_string(),
            (x, y),
            (side, side),
            if is_gone { pen } else { pen.bold() },
        );
        if is_gone {
            let half = side / 2.0;
            canvas.line([(x - half, y + half), (x + half, y - half)], MUTED, 1.0);
        }
    }
}

fn answer_page(puzzles: &[Puzzle], rules: &Rules, look: &Look) -> Result<Figure> {
    let look = &Look {
        title: look
            .title
            .clone()
            .map(|title| look.words().pair(title, look.words().say("key_answers"))),
        ..look.clone()
    };
    let mut sheet = Sheet::new(PAGE.0, |words| words.say("key_title"), rules, &[], look)?;
    let (
        Sheet {
            canvas, words, top, ..
        },
        mut description,
    ) = (&mut sheet, Vec::new());
    let size = if puzzles.len() > 8 { 10.5 } else { 13.0 };
    for (number, puzzle) in (1..).zip(puzzles) {
        let take = words.fill("key_take", [("card", puzzle.answer.to_string().into())]);
        let heading = words.pair(heading(number, puzzle, words), take);
        *top = canvas.paragraph(&heading, *top + size, Pen::left(size).bold());
        let reason = reason(puzzle, words);
        *top = canvas.paragraph(&reason, *top + 2.0, Pen::left(size));
        description.push(format!("{heading}. {reason}"));
    }
    let bottom = (sheet.top + MARGIN).max(PAGE.1);
    finish(sheet, bottom, &description)
}

fn finish(mut sheet: Sheet, height: f64, description: &[String]) -> Result<Figure> {
    sheet.canvas.pad(PADDING);
    sheet.finish(height + 2.0 * PADDING, &description.join(" "))
}

fn reason(puzzle: &Puzzle, words: &Words) -> String {
    let pairs = |id: &str, pairs: &[[Card; 2]]| {
        let pair = |[card, answer]: &[Card; 2]| {
            words.fill(
                id,
                [
                    ("card", card.to_string().into()),
                    ("answer", answer.to_string().into()),
                ],
            )
        };
        words.list(&Vec::from_iter(pairs.iter().map(pair)), PAIRS_SHOWN)
    };
    let others = words.fill(
        "key_others",
        [("pairs", pairs("key_loses_to", &puzzle.refutations).into())],
    );
    if puzzle.replies.is_empty() {
        return format!("{} {others}", words.say("key_at_once"));
    }
    let replies = [
        ("count", puzzle.replies.len().into()),
        ("pairs", pairs("key_answer_with", &puzzle.replies).into()),
    ];
    let line = words.fill("key_line", [("line", listed(&puzzle.line).into())]);
    format!("{} {line} {others}", words.fill("key_replies", replies))
}
