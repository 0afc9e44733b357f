//! What an agent makes of each card, beside the truth.

use crate::game::{Card, Seat};
use crate::page::job::{Thought, Weighed};
use crate::page::link::Aid;
use crate::page::state::State;
use crate::support::words::Words;
use serde::Serialize;
use std::collections::HashMap;

#[derive(Serialize)]
pub struct ThoughtView {
    sentences: Vec<String>,
    header: Vec<String>,
    rows: Vec<ThoughtRow>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct ThoughtRow {
    cells: Vec<String>,
    weight: f64,
    is_chosen: bool,
}

/// What an agent may have for a card, the most telling first.
#[derive(Clone, Copy, PartialEq)]
enum Column {
    Visits,
    Prior,
    Value,
    Score,
}

impl Column {
    fn all_of(thought: &Thought) -> Vec<Self> {
        let mut columns = vec![Self::Visits, Self::Prior, Self::Value, Self::Score];
        columns.retain(|column| thought.cards.iter().any(|card| column.of(card).is_some()));
        columns
    }

    fn of(self, card: &Weighed) -> Option<f64> {
        match self {
            Self::Visits => card.visits.map(f64::from),
            Self::Prior => card.prior,
            Self::Value => card.value,
            Self::Score => card.score,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Visits => "visits",
            Self::Prior => "prior",
            Self::Value => "value",
            Self::Score => "score",
        }
    }

    fn cell(self, card: &Weighed, words: &Words) -> String {
        match (self, self.of(card)) {
            (_, None) => "–".into(),
            (Self::Prior | Self::Value, Some(share)) => words.percent(share, 0),
            (_, Some(whole)) if whole.fract() == 0.0 => words.fixed(whole, 0).replace('-', "−"),
            (Self::Visits | Self::Score, Some(number)) => words.number(number),
        }
    }
}

/// The length of each card's bar, from 0 to 1.
pub fn weights(thought: &Thought) -> HashMap<Card, f64> {
    let Some(&column) = Column::all_of(thought).first() else {
        return HashMap::new();
    };
    let numbers = thought
        .cards
        .iter()
        .filter_map(|card| Some((card.card, column.of(card)?)));
    let extreme =
        |pick: fn(f64, f64) -> f64| numbers.clone().map(|(_, number)| number).reduce(pick);
    let (low, high) = match column {
        Column::Value => (0.0, 1.0),
        Column::Score => (
            extreme(f64::min).unwrap_or(0.0),
            extreme(f64::max).unwrap_or(0.0),
        ),
        Column::Visits | Column::Prior => (0.0, extreme(f64::max).unwrap_or(0.0)),
    };
    let scaled = |number: f64| {
        if high > low {
            (number - low) / (high - low)
        } else {
            0.0
        }
    };
    numbers
        .clone()
        .map(|(card, number)| (card, scaled(number)))
        .collect()
}

impl ThoughtView {
    pub fn of(state: &State) -> Option<Self> {
        let words = &state.words;
        let waiting = |id| Self {
            sentences: vec![words.say(id)],
            header: Vec::new(),
            rows: Vec::new(),
            notes: Vec::new(),
        };
        let Some(moves) = state.subject() else {
            return state
                .shows(Aid::Thoughts)
                .then(|| waiting("web_no_thought"));
        };
        let Some(thought) = state.thought(moves) else {
            return Some(waiting("web_thinking"));
        };
        let columns = Column::all_of(thought);
        let ids = columns
            .iter()
            .map(|column| format!("web_{}", column.name()));
        let ids = ["review_card".into()]
            .into_iter()
            .chain(ids)
            .chain(["web_truth_column".into()]);
        let note = |column: &Column| words.say(&format!("web_define_{}", column.name()));
        Some(Self {
            sentences: sentences(state, moves, thought),
            header: ids.map(|id| words.say(&id)).collect(),
            rows: rows(thought, &columns, words),
            notes: columns
                .iter()
                .map(note)
                .chain([words.say("web_define_fill")])
                .collect(),
        })
    }
}

fn sentences(state: &State, moves: usize, thought: &Thought) -> Vec<String> {
    let gaps = [
        ("number", (moves + 1).into()),
        ("agent", state.title_of(Seat::after(moves)).into()),
        ("card", thought.choice.to_string().into()),
    ];
    let choice = match state.game.moves().get(moves) {
        Some(&played) if played != thought.choice => "web_choice_instead",
        _ => "web_choice",
    };
    let mut winning = thought.cards.iter().filter(|card| card.wins).peekable();
    let verdict = if winning.peek().is_none() {
        "web_choice_lost"
    } else if winning.any(|card| card.card == thought.choice) {
        "web_choice_wins"
    } else {
        "web_choice_blunders"
    };
    vec![state.words.fill(choice, gaps), state.words.say(verdict)]
}

/// The card chosen comes first, and then the others by their bars.
fn rows(thought: &Thought, columns: &[Column], words: &Words) -> Vec<ThoughtRow> {
    let weights = weights(thought);
    let verdicts = [("✗", "loses"), ("✓", "wins")];
    let verdicts = verdicts.map(|(sign, id)| format!("{sign}\u{a0}{}", words.say(id)));
    let row = |card: &Weighed| {
        let mut cells = vec![card.card.to_string()];
        cells.extend(columns.iter().map(|column| column.cell(card, words)));
        cells.push(verdicts[usize::from(card.wins)].clone());
        ThoughtRow {
            cells,
            weight: weights.get(&card.card).copied().unwrap_or(0.0),
            is_chosen: card.card == thought.choice,
        }
    };
    let mut rows = Vec::from_iter(thought.cards.iter().map(row));
    rows.sort_by(|a, b| {
        b.is_chosen
            .cmp(&a.is_chosen)
            .then(b.weight.total_cmp(&a.weight))
    });
    rows
}
