//! Where a finished game was thrown away.

use crate::game::Seat;
use crate::page::state::State;
use serde::Serialize;

#[derive(Serialize)]
pub struct ReviewView {
    verdict: String,
    /// The last comes first, since it decided the game.
    blunders: Vec<Blunder>,
    header: Vec<String>,
    rows: Vec<Vec<String>>,
}

#[derive(Serialize)]
struct Blunder {
    /// The moves before it.
    at: usize,
    heading: String,
    remark: String,
}

impl ReviewView {
    pub fn of(state: &State) -> Option<Self> {
        let (review, words) = (state.review()?, &state.words);
        let blunder = |(at, remark): (usize, &String)| {
            let gaps = [
                ("number", (at + 1).into()),
                ("player", state.title_of(Seat::after(at)).into()),
                ("card", state.game.moves()[at].to_string().into()),
            ];
            Blunder {
                at,
                heading: words.fill("web_blunder", gaps),
                remark: format!("{remark}."),
            }
        };
        let remarks = review.remarks.iter().enumerate().rev();
        let blunders = remarks.filter(|(_, remark)| !remark.is_empty());
        let blunders = Vec::from_iter(blunders.map(blunder));
        Some(Self {
            verdict: match blunders.first() {
                Some(last) => words.fill("web_thrown_away", [("number", (last.at + 1).into())]),
                None => words.say("web_no_blunder"),
            },
            blunders,
            header: review.header.clone(),
            rows: review.rows.clone(),
        })
    }
}
