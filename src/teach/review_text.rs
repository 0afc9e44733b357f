//! Reviews in words.

use super::review::{Review, ReviewedMove};
use super::reviewed_game::ReviewedGame;
use crate::support::text::listed;
use crate::support::words::Words;

/// Cells for a front to lay out, with the lines that go above and below them.
#[derive(Default)]
pub struct TextTable {
    /// Lines to show first.
    pub above: Vec<String>,
    /// The name of each column.
    pub header: Vec<String>,
    /// The cells of each row.
    pub rows: Vec<Vec<String>>,
    /// Lines to show last.
    pub below: Vec<String>,
}

impl Review {
    /// A row for each move, and how the game stands.
    #[doc(hidden)]
    pub fn in_words(&self, words: &Words) -> TextTable {
        let row = |(index, reviewed): (usize, &ReviewedMove)| {
            vec![
                (index + 1).to_string(),
                words.seat(reviewed.player),
                reviewed.card.to_string(),
                if index == 0 {
                    words.say("review_opening")
                } else {
                    reviewed.reason.clone()
                },
                words.seat(reviewed.winner),
                remark(reviewed, words),
            ]
        };
        let columns = [
            "review_move",
            "review_player",
            "review_card",
            "review_reason",
            "review_should_win",
        ];
        let result = if self.winner.is_some() {
            "review_over"
        } else {
            "review_not_over"
        };
        TextTable {
            above: Vec::new(),
            header: columns
                .iter()
                .map(|id| words.say(id))
                .chain([String::new()])
                .collect(),
            rows: self.moves.iter().enumerate().map(row).collect(),
            below: vec![words.of_seat(result, self.to_move)],
        }
    }
}

fn remark(reviewed: &ReviewedMove, words: &Words) -> String {
    if !reviewed.blunder {
        return String::new();
    }
    let cards = ("cards", words.list(&reviewed.winning_moves, 8).into());
    let blunder = words.fill(
        "review_blunder",
        [cards, ("count", reviewed.winning_moves.len().into())],
    );
    match &reviewed.winning_line {
        Some(line) => words.fill(
            "review_example",
            [("blunder", blunder.into()), ("line", listed(line).into())],
        ),
        None => blunder,
    }
}

impl ReviewedGame {
    /// Its label, its players and its line.
    #[doc(hidden)]
    pub fn title(&self, words: &Words) -> String {
        let line = words.fill("review_line", [("line", self.line.to_string().into())]);
        let label = self.label.clone();
        // Players who were read from the label are in it already.
        let players = self.players.clone().filter(|names| {
            !label
                .as_ref()
                .is_some_and(|label| names.iter().all(|name| label.contains(name)))
        });
        let players = players.map(|[first, second]| {
            words.fill(
                "against",
                [("first", first.into()), ("second", second.into())],
            )
        });
        match listed(label.into_iter().chain(players)).as_str() {
            "" => line,
            name => format!("{} ({line})", name.replace(char::is_control, " ")),
        }
    }

    /// Its rules, its legal moves, and how it ended.
    #[doc(hidden)]
    pub fn in_words(&self, words: &Words) -> TextTable {
        let table = match (&self.review, &self.slip) {
            (Ok(review), _) => review.in_words(words),
            (Err(_), Some(slip)) => {
                let args = [
                    ("seat", slip.player.to_string().into()),
                    ("number", (slip.before.moves.len() + 1).into()),
                    (
                        "objection",
                        words
                            .objection(slip.card, slip.objection, &self.rules)
                            .into(),
                    ),
                ];
                TextTable {
                    below: vec![words.fill("review_slip", args)],
                    ..slip.before.in_words(words)
                }
            }
            (Err(error), None) => TextTable {
                below: vec![words.pair(words.say("review_unread"), error.to_string())],
                ..TextTable::default()
            },
        };
        TextTable {
            above: vec![words.pair(words.say("heading_rules"), words.rules(&self.rules))],
            ..table
        }
    }
}
