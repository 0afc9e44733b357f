//! Teaching figures. Shapes and words carry every meaning that colour does, so they read in greyscale.

use super::axis::{Axis, number};
use super::canvas::{Canvas, Look, MARGIN, Pen, Picture, Xy};
use super::style::{BLUE, GREEN, GRID, INK, MUTED, ORANGE, PAPER, RED, tint};
use crate::error::Result;
use crate::explain::{Crib, Strategy};
use crate::game::{Card, Position, Rules, Seat};
use crate::solver::CensusRow;
use crate::text::{grouped, listed, listed_briefly};
use plotters::style::RGBColor;
use std::collections::HashMap;

const CELL: f64 = 52.0;
const GRID_WIDTH: f64 = 10.0 * CELL + 2.0 * MARGIN;

/// Starts a figure: its title, and under it the rules and the moves so far.
fn begin(width: f64, title: &str, rules: &Rules, moves: &[Card], look: &Look) -> (Canvas, String, f64) {
    let (mut canvas, title) = (Canvas::new(width), look.title.clone().unwrap_or(title.into()));
    let after = if moves.is_empty() {
        String::new()
    } else {
        format!(" · {} {}", look.word("after", "after"), listed_briefly(moves, 30))
    };
    let top = canvas.heading(&title, &(look.word("rules", &rules.to_string()) + &after));
    (canvas, title, top)
}

fn seat_name(seat: Seat, look: &Look) -> String {
    look.word(&seat.to_string(), if seat == Seat::First { "First player" } else { "Second player" })
}

/// A card's face, its frame and the frame's width, and its ink.
#[derive(Clone, Copy)]
struct Face(RGBColor, RGBColor, f64, RGBColor);

impl Face {
    const PLAIN: Self = Self(PAPER, RGBColor(0xbb, 0xbb, 0xbb), 1.0, INK);

    fn of(seat: Seat) -> Self {
        if seat == Seat::First { Self(BLUE, BLUE, 1.0, PAPER) } else { Self(tint(ORANGE, 0.45), ORANGE, 1.0, INK) }
    }

    fn draw(self, canvas: &mut Canvas, (x, y): Xy, (width, height): Xy) {
        canvas.rectangle((x, y), (width, height), self.0);
        canvas.line(
            [(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y), (x + width, y)],
            self.1,
            self.2,
        );
    }
}

/// Draws a card in its place on the ten-wide board, with small notes above and below its number.
fn grid_card(canvas: &mut Canvas, top: f64, card: Card, face: Face, [above, below]: [&str; 2]) {
    let (x, y) = (MARGIN + f64::from((card - 1) % 10) * CELL, top + f64::from((card - 1) / 10) * CELL);
    face.draw(canvas, (x + 2.5, y + 2.5), (CELL - 5.0, CELL - 5.0));
    let ink = |pen: Pen| pen.coloured(face.3);
    canvas.text(
        &card.to_string(),
        (x + CELL / 2.0, y + CELL / 2.0 - 1.0),
        ink(Pen::centred(16.0).bold()).fitting(&card.to_string(), CELL - 10.0),
    );
    for (note, height) in [(above, 11.0), (below, CELL - 12.0)].into_iter().filter(|(note, _)| !note.is_empty()) {
        canvas.text(note, (x + CELL / 2.0, y + height), ink(Pen::centred(10.5)).fitting(note, CELL - 9.0));
    }
}

fn grid_bottom(top: f64, rules: &Rules) -> f64 {
    top + f64::from(rules.cards.div_ceil(10)) * CELL + 8.0
}

/// A row of swatches with their meanings. Returns its bottom.
fn key(canvas: &mut Canvas, top: f64, entries: &[(Face, String)]) -> f64 {
    let (pen, mut x, mut y) = (Pen::left(12.0), MARGIN + 2.0, top);
    for (face, meaning) in entries {
        if x + 22.0 + pen.width(meaning) > canvas.width - MARGIN {
            (x, y) = (MARGIN + 2.0, y + 22.0);
        }
        face.draw(canvas, (x, y + 2.0), (15.0, 15.0));
        canvas.text(meaning, (x + 22.0, y + 9.5), pen);
        x += 40.0 + pen.width(meaning);
    }
    if entries.is_empty() { top } else { y + 24.0 }
}

/// What is shown of a legal card.
#[derive(Clone, Copy, PartialEq)]
pub enum CardMark {
    Legal,
    Wins,
    Loses,
}

pub struct BoardFigure<'a> {
    pub position: &'a Position,
    pub marks: HashMap<Card, CardMark>,
    /// How often an agent takes each card.
    pub belief: Option<HashMap<Card, f64>>,
}

impl BoardFigure<'_> {
    pub fn draw(&self, look: &Look) -> Result<Picture> {
        let (rules, moves) = (self.position.board().rules(), self.position.moves());
        let (mut canvas, title, top) = begin(GRID_WIDTH, "Juniper Green", rules, moves, look);
        let style = |mark| match mark {
            CardMark::Legal => (Face(PAPER, INK, 3.0, INK), "", look.word("legal", "may be taken")),
            CardMark::Wins => (Face(tint(GREEN, 0.2), GREEN, 3.5, INK), "✓", look.word("wins", "wins")),
            CardMark::Loses => (Face(PAPER, RED, 1.6, INK), "✗", look.word("loses", "loses")),
        };
        for card in (1..=rules.cards).filter(|&card| rules.has(card)) {
            match (moves.iter().position(|&taken| taken == card), self.marks.get(&card).copied().map(style)) {
                (Some(turn), _) => {
                    grid_card(&mut canvas, top, card, Face::of(Seat::after(turn)), [&format!("{}.", turn + 1), ""])
                }
                (_, Some((mut face, sign, _))) => {
                    let share = self.belief.as_ref().map(|belief| belief.get(&card).copied().unwrap_or(0.0));
                    face.0 = share.map_or(face.0, |share| tint(MUTED, 0.6 * share.sqrt()));
                    grid_card(
                        &mut canvas,
                        top,
                        card,
                        face,
                        [&share.map_or(String::new(), |share| format!("{:.0}%", 100.0 * share)), sign],
                    );
                }
                _ => grid_card(&mut canvas, top, card, Face::PLAIN, ["", ""]),
            }
        }
        let mut entries: Vec<_> = [Seat::First, Seat::Second]
            .into_iter()
            .take(moves.len())
            .map(|seat| (Face::of(seat), seat_name(seat, look)))
            .collect();
        let mut description = format!("{rules}. {}.", listed(moves));
        for mark in [CardMark::Legal, CardMark::Wins, CardMark::Loses] {
            let (cards, (face, sign, meaning)) =
                ((1..=rules.cards).filter(|card| self.marks.get(card) == Some(&mark)).collect::<Vec<_>>(), style(mark));
            if !cards.is_empty() {
                description += &format!(" {meaning}: {}.", listed_briefly(&cards, 50));
                entries.push((
                    Face(if self.belief.is_some() { PAPER } else { face.0 }, face.1, face.2, face.3),
                    format!("{sign} {meaning}"),
                ));
            }
        }
        entries.extend(self.belief.iter().map(|_| {
            (Face(tint(MUTED, 0.6), MUTED, 1.0, INK), look.word("belief", "% of the time that the agent takes it"))
        }));
        let bottom = key(&mut canvas, grid_bottom(top, rules), &entries);
        canvas.finish(bottom + 8.0, &title, &description, look)
    }
}

pub fn pairs_figure(rules: &Rules, moves: &[Card], crib: &Crib, look: &Look) -> Result<Picture> {
    let (mut canvas, title, top) = begin(GRID_WIDTH, "How to win with pairs", rules, moves, look);
    let start = crib.start.map_or(String::new(), |card| format!("{} {card}. ", look.word("start", "Start with")));
    let advice = look.word(
        "answer",
        "Answer each card with the number written under it. Your opponent can never reach a grey card.",
    );
    let advice = format!("{}: {start}{advice}", seat_name(crib.winner, look));
    let top = canvas.paragraph(&advice, top, Pen::left(13.0)) + 8.0;
    for card in (1..=rules.cards).filter(|card| rules.has(*card) && !moves.contains(card)) {
        match crib.partners.get(&card) {
            Some(partner) => grid_card(&mut canvas, top, card, Face::PLAIN, ["", &format!("→ {partner}")]),
            None if crib.start == Some(card) => grid_card(&mut canvas, top, card, Face::of(Seat::First), ["", "★"]),
            None => grid_card(&mut canvas, top, card, Face(GRID, GRID, 1.0, MUTED), ["", ""]),
        }
    }
    let description = format!("{advice} {}", listed(crib.pairs.iter().map(|[a, b]| format!("{a}–{b}"))));
    canvas.finish(grid_bottom(top, rules) + 8.0, &title, &description, look)
}

pub fn tree_figure(rules: &Rules, moves: &[Card], strategy: &Strategy, look: &Look) -> Result<Picture> {
    let (lines, step, size) = (strategy.lines(), (50.0, 30.0), (38.0, 22.0));
    let depth = lines.iter().map(|(line, _)| line.len()).max().unwrap_or(0);
    let (mut canvas, title, top) =
        begin(GRID_WIDTH.max(2.0 * MARGIN + 24.0 + depth as f64 * step.0), "A winning strategy", rules, moves, look);
    // The row in which each column's latest card was drawn.
    let mut rows = vec![0; depth];
    for (row, (line, cut)) in lines.iter().enumerate() {
        let shared = if row == 0 { 0 } else { line.iter().zip(&lines[row - 1].0).take_while(|(a, b)| a == b).count() };
        let middle = |row: usize| top + row as f64 * step.1 + size.1 / 2.0;
        for (column, card) in line.iter().enumerate().skip(shared) {
            let (x, y, gap) = (MARGIN + column as f64 * step.0, middle(row), step.0 - size.0);
            if column > 0 {
                let parent = middle(rows[column - 1]);
                canvas.line([(x - gap, parent), (x - gap / 2.0, parent), (x - gap / 2.0, y), (x, y)], MUTED, 1.2);
            }
            let face = Face::of(if column % 2 == 0 { strategy.to_move } else { strategy.to_move.other() });
            face.draw(&mut canvas, (x, y - size.1 / 2.0), size);
            canvas.text(
                &card.to_string(),
                (x + size.0 / 2.0, y),
                Pen::centred(13.0).coloured(face.3).fitting(&card.to_string(), size.0 - 4.0),
            );
            rows[column] = row;
        }
        canvas.text(
            if *cut { "…" } else { "✓" },
            (MARGIN + line.len() as f64 * step.0 - 7.0, middle(row)),
            Pen::left(13.0),
        );
    }
    let entries = [Seat::First, Seat::Second].map(|seat| {
        (
            Face::of(seat),
            seat_name(seat, look)
                + &if seat == strategy.winner { format!(" ({})", look.word("wins", "wins")) } else { String::new() },
        )
    });
    let bottom = key(&mut canvas, top + lines.len() as f64 * step.1 + 4.0, &entries);
    let mut note =
        look.word("note", "✓ no card is left to take. A 1 that is not forced and loses at once is not drawn.");
    note.extend(
        strategy
            .cut_at
            .map(|depth| format!(" … {} {depth}.", look.word("cut", "the game goes on: the tree is cut at depth"))),
    );
    let bottom = canvas.paragraph(&note, bottom, Pen::left(11.5).coloured(MUTED));
    canvas.finish(
        bottom + 10.0,
        &title,
        &lines.iter().map(|(line, _)| listed(line)).collect::<Vec<_>>().join("; "),
        look,
    )
}

pub fn graph_figure(position: &Position, crib: &Crib, winning: &[Card], look: &Look) -> Result<Picture> {
    let (rules, cards) = (position.board().rules(), position.free_cards().collect::<Vec<_>>());
    let radius = (cards.len() as f64 * 5.4).max(210.0);
    let (mut canvas, title, top) =
        begin(2.0 * (radius + MARGIN + 30.0), "Cards joined when one divides the other", rules, position.moves(), look);
    let centre = (canvas.width / 2.0, top + radius + 16.0);
    let around = |(index, &card): (usize, &Card)| {
        let (sin, cos) = (std::f64::consts::TAU * index as f64 / cards.len() as f64).sin_cos();
        (card, (centre.0 + radius * sin, centre.1 - radius * cos))
    };
    let place: HashMap<Card, Xy> = cards.iter().enumerate().map(around).collect();
    for &card in &cards {
        position
            .replies(card)
            .filter(|&other| other > card)
            .for_each(|other| canvas.line([place[&card], place[&other]], tint(MUTED, 0.3), 0.8));
    }
    crib.pairs.iter().for_each(|[a, b]| canvas.line([place[a], place[b]], BLUE, 2.6));
    let (wins, unpaired) = (Face(GREEN, INK, 2.0, PAPER), Face(GRID, GRID, 1.0, INK));
    for card in &cards {
        let (x, y) = place[card];
        let face = if winning.contains(card) {
            wins
        } else if crib.partners.contains_key(card) {
            Face(PAPER, BLUE, 1.5, INK)
        } else {
            unpaired
        };
        face.draw(&mut canvas, (x - 12.0, y - 10.0), (24.0, 20.0));
        canvas.text(&card.to_string(), (x, y), Pen::centred(12.0).coloured(face.3).fitting(&card.to_string(), 21.0));
    }
    let paired = (Face(PAPER, BLUE, 1.5, INK), look.word("paired", "paired by a thick line"));
    let bottom = key(
        &mut canvas,
        centre.1 + radius + 24.0,
        &[(wins, look.word("wins", "wins")), paired, (unpaired, look.word("unpaired", "unpaired"))],
    );
    let description = format!("{rules}. {}: {}.", look.word("wins", "wins"), listed_briefly(winning, 50));
    canvas.finish(bottom + 8.0, &title, &description, look)
}

pub fn winners_figure(rules: &Rules, census: &[CensusRow], look: &Look) -> Result<Picture> {
    let (mut canvas, title, top) =
        begin(look.width.map_or(820.0, f64::from), "Who wins, board by board", rules, &[], look);
    let (left, right) = (MARGIN + 60.0, canvas.width - MARGIN - 14.0);
    let bottom = look.height.map_or(top + 320.0, |height| (f64::from(height) - 84.0).max(top + 100.0));
    let x_axis = Axis::linear(census.iter().map(|row| f64::from(row.cards))).padded(0.01);
    let (x, y) = (|cards: f64| x_axis.place(cards, left, right), |share: f64| bottom - share * (bottom - top - 36.0));
    for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
        canvas.line([(left, y(share)), (right, y(share))], GRID, 1.0);
        canvas.text(&format!("{}%", number(100.0 * share)), (left - 6.0, y(share)), Pen::right(12.0).coloured(MUTED));
    }
    for (tick, label) in x_axis.ticks.iter().filter(|(tick, _)| tick.fract() == 0.0) {
        canvas.text(label, (x(*tick), bottom + 14.0), Pen::centred(12.0).coloured(MUTED));
    }
    for run in census.chunk_by(|a, b| a.winner == b.winner) {
        let (from, to) =
            (x(f64::from(run[0].cards) - 0.5).max(left), x(f64::from(run[run.len() - 1].cards) + 0.5).min(right));
        canvas.rectangle((from, top), (to - from, 20.0), Face::of(run[0].winner).0);
    }
    let dot = if census.len() > 200 { 2.0 } else { 5.0 };
    let dots = census.iter().map(|row| {
        [x(row.cards.into()), y(f64::from(row.winning_openings) / f64::from(row.openings.max(1)))]
            .map(|pixel| (2.0 * pixel) as u32)
    });
    for [x, y] in dots.collect::<indexmap::IndexSet<_>>() {
        canvas.rectangle(((f64::from(x) - dot) / 2.0, (f64::from(y) - dot) / 2.0), (dot, dot), INK);
    }
    canvas.text(&look.word("winner", "Winner"), (left - 6.0, top + 10.0), Pen::right(12.0));
    canvas.text(
        &look.word("winning_openings", "Openings that win"),
        (MARGIN + 4.0, y(0.5)),
        Pen::centred(13.0).upright(),
    );
    canvas.text(&look.word("cards", "Cards"), ((left + right) / 2.0, bottom + 34.0), Pen::centred(13.0));
    let boards = |seat| {
        format!("{}: {}", seat_name(seat, look), grouped(census.iter().filter(|row| row.winner == seat).count() as u64))
    };
    let bottom =
        key(&mut canvas, bottom + 52.0, &[Seat::First, Seat::Second].map(|seat| (Face::of(seat), boards(seat))));
    canvas.finish(bottom + 8.0, &title, &listed([Seat::First, Seat::Second].map(boards)), look)
}
