//! What the games of a list add up to: totals for each pupil, and the commonest mistakes.

use super::review::ReviewedGame;
use super::review_text::TextTable;
use crate::game::{Card, Rules, Seat};
use crate::support::words::{Language, Spreadsheet, Words};
use indexmap::{IndexMap, IndexSet};
use std::cmp::Reverse;

/// The mistakes that a review shows. Its CSV file has them all.
const COMMONEST: usize = 5;

/// The totals of the games that it has been shown.
#[derive(Clone, Debug, Default)]
pub struct ClassTotals {
    pupils: IndexMap<(Option<String>, Option<Seat>), PupilTotals>,
    boards: IndexSet<Rules>,
    /// By board, last card, card taken, and whether that was a slip.
    mistakes: IndexMap<(usize, Option<Card>, Card, bool), CommonMistake>,
}

/// One row of [`ClassTotals`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PupilTotals {
    /// The player's name, or else the label of the games.
    pub name: Option<String>,
    /// Where the list does not name both players, each seat is counted apart.
    pub seat: Option<Seat>,
    /// The games reviewed, finished or not.
    pub games: u64,
    /// Those that ended with the opponent left without a card.
    pub won: u64,
    /// The moves in which some card would have won.
    pub chances: u64,
    /// Those in which a losing card was taken.
    pub blunders: u64,
    /// Illegal moves.
    pub slips: u64,
}

/// Mistakes that answer the same card with the same card, on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CommonMistake {
    /// The board.
    pub rules: Rules,
    /// The card before it, unless it was the opening.
    pub after: Option<Card>,
    /// The card taken.
    pub card: Card,
    /// Whether that was illegal, and not just a blunder.
    pub is_slip: bool,
    /// How often it was made.
    pub times: u64,
    /// The line of the first game in which it was.
    pub line: usize,
    /// For a blunder, the cards that would have won in that game.
    pub winning_moves: Vec<Card>,
}

impl ClassTotals {
    /// Counts a game, unless it could not be read.
    pub fn add(&mut self, game: &ReviewedGame) {
        let Some(moves) = game.legal_moves() else {
            return;
        };
        let winner = game.review.as_ref().ok().and_then(|review| review.winner);
        for seat in [Seat::First, Seat::Second] {
            let pupil = self.pupil(game, seat);
            pupil.games += 1;
            pupil.won += u64::from(winner == Some(seat));
        }
        for (index, reviewed) in moves.iter().enumerate().skip(game.imposed_moves) {
            let pupil = self.pupil(game, reviewed.player);
            pupil.chances += u64::from(!reviewed.winning_moves.is_empty());
            if reviewed.blunder {
                pupil.blunders += 1;
                let after = moves[..index].last().map(|before| before.card);
                self.note(game, after, reviewed.card, &reviewed.winning_moves);
            }
        }
        if let Some(slip) = &game.slip {
            self.pupil(game, slip.player).slips += 1;
            self.note(game, moves.last().map(|last| last.card), slip.card, &[]);
        }
    }

    fn pupil(&mut self, game: &ReviewedGame, seat: Seat) -> &mut PupilTotals {
        let (name, seat) = match &game.players {
            Some(names) => (Some(names[seat as usize].clone()), None),
            None => (game.label.clone(), Some(seat)),
        };
        let key = (name.as_ref().map(|name| name.to_lowercase()), seat);
        self.pupils.entry(key).or_insert_with(|| PupilTotals {
            name,
            seat,
            ..PupilTotals::default()
        })
    }

    /// Without winning cards, it is a slip.
    fn note(&mut self, game: &ReviewedGame, after: Option<Card>, card: Card, winning: &[Card]) {
        let (board, _) = self.boards.insert_full(game.rules.clone());
        let is_slip = winning.is_empty();
        let first = || CommonMistake {
            rules: game.rules.clone(),
            after,
            card,
            is_slip,
            times: 0,
            line: game.line,
            winning_moves: winning.into(),
        };
        let key = (board, after, card, is_slip);
        self.mistakes.entry(key).or_insert_with(first).times += 1;
    }

    /// In the order of the list. Names that differ only in letter case are one.
    pub fn pupils(&self) -> impl Iterator<Item = &PupilTotals> {
        self.pupils.values()
    }

    /// The commonest first.
    pub fn mistakes(&self) -> Vec<&CommonMistake> {
        let mut mistakes = Vec::from_iter(self.mistakes.values());
        mistakes.sort_by_key(|mistake| Reverse(mistake.times));
        mistakes
    }

    /// The pupils as the text of a CSV file for a spreadsheet.
    pub fn pupils_csv(&self, language: Language) -> String {
        let words = &Words::new(language);
        csv(self.pupil_table(words), words)
    }

    /// The same for all the mistakes.
    pub fn mistakes_csv(&self, language: Language) -> String {
        let words = &Words::new(language);
        csv(self.mistake_table(words, usize::MAX), words)
    }

    /// The tables that end a review.
    #[doc(hidden)]
    pub fn in_words(&self, words: &Words) -> Vec<TextTable> {
        let (pupils, mistakes) = (
            self.pupil_table(words),
            self.mistake_table(words, COMMONEST),
        );
        let tables = [pupils, mistakes].into_iter();
        tables.filter(|table| !table.rows.is_empty()).collect()
    }

    fn pupil_table(&self, words: &Words) -> TextTable {
        let row = |pupil: &PupilTotals| {
            let seat = pupil.seat.map(|seat| words.say(&seat.to_string()));
            let name = match (&pupil.name, seat) {
                (Some(name), Some(seat)) => format!("{name} ({seat})"),
                (name, seat) => name.clone().or(seat).unwrap_or_default(),
            };
            vec![
                name.replace(char::is_control, " "),
                pupil.games.to_string(),
                pupil.won.to_string(),
                pupil.chances.to_string(),
                pupil.blunders.to_string(),
                pupil.slips.to_string(),
            ]
        };
        let columns = ["pupil", "games", "won", "chances", "blunders", "slips"];
        TextTable {
            above: vec![words.say("class_totals")],
            header: columns.map(|id| words.say(&format!("class_{id}"))).into(),
            rows: self.pupils().map(row).collect(),
            below: vec![words.say("class_note")],
        }
    }

    fn mistake_table(&self, words: &Words, most: usize) -> TextTable {
        let row = |mistake: &CommonMistake| {
            let (kind, winning) = if mistake.is_slip {
                ("class_slip", String::new())
            } else {
                ("class_blunder", words.list(&mistake.winning_moves, 8))
            };
            let after = mistake.after.map(|card| card.to_string());
            vec![
                mistake.times.to_string(),
                after.unwrap_or_else(|| words.say("review_opening")),
                mistake.card.to_string(),
                words.say(kind),
                mistake.line.to_string(),
                winning,
                words.rules(&mistake.rules),
            ]
        };
        let columns = [
            "class_times",
            "class_after",
            "review_card",
            "class_kind",
            "class_first_line",
            "class_would_win",
            "heading_rules",
        ];
        TextTable {
            above: vec![words.say("class_mistakes")],
            header: columns.map(|id| words.say(id)).into(),
            rows: self.mistakes().into_iter().take(most).map(row).collect(),
            below: Vec::new(),
        }
    }
}

fn csv(table: TextTable, words: &Words) -> String {
    let mut sheet = Spreadsheet::new(words);
    sheet.add(table.header);
    table.rows.into_iter().for_each(|row| sheet.add(row));
    sheet.finish()
}
