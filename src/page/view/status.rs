//! The two lines above the board, which a screen reader also speaks.

use crate::game::{Position, Rules, Seat};
use crate::page::game::{Mode, Player};
use crate::page::state::State;
use crate::support::settings::word_of;
use crate::support::words::Words;
use serde::Serialize;

#[derive(Serialize)]
pub struct Status {
    headline: String,
    detail: String,
    /// Whether the detail answers something that the reader did.
    is_remark: bool,
}

impl Status {
    pub fn of(state: &State, position: &Position) -> Self {
        let (headline, detail) = if state.game.is_awaiting_puzzle() {
            let has_none = state.puzzles().is_some();
            let detail = if has_none {
                "web_no_puzzles"
            } else {
                "web_finding_puzzles"
            };
            (state.words.say("web_puzzles"), state.words.say(detail))
        } else if let (Some(winner), Some(card)) = (position.winner(), position.last()) {
            let ending = state
                .words
                .fill("web_no_card", [("card", card.to_string().into())]);
            (result(state, winner), ending)
        } else {
            let sentences = [last_move(state, position), task(state, position)];
            let sentences = Vec::from_iter(sentences.into_iter().flatten());
            (turn(state, position), sentences.join(" "))
        };
        Self {
            headline,
            is_remark: state.answer.remark.is_some(),
            detail: state.answer.remark.clone().unwrap_or(detail),
        }
    }
}

fn result(state: &State, winner: Seat) -> String {
    let (words, game) = (&state.words, &state.game);
    match (game.player(winner), game.player(winner.other())) {
        (_, Player::Solver) => words.say("web_solved"),
        (one, other) if one == other => words.of_seat("play_player_wins", winner),
        (Player::Person, _) => words.say("play_you_win"),
        _ => words.fill(
            "play_agent_wins",
            [("agent", state.title_of(winner).into())],
        ),
    }
}

fn turn(state: &State, position: &Position) -> String {
    let (words, game, seat) = (&state.words, &state.game, position.to_move());
    if let Some(puzzle) = game.puzzle
        && let Some(task) = puzzle.task
    {
        let gaps = [
            ("number", puzzle.number.into()),
            ("count", task.depth.into()),
        ];
        words.fill("web_puzzle", gaps)
    } else if game.player(seat) == Player::Person && state.has_agent() {
        words.say("web_your_turn")
    } else {
        words.fill("web_turn_of", [("player", state.title_of(seat).into())])
    }
}

/// A person knows their own move, and needs only be told of an agent's.
fn last_move(state: &State, position: &Position) -> Option<String> {
    let (game, seat) = (&state.game, position.to_move().other());
    let card = position.last().filter(|_| game.at > state.given())?;
    let gaps = [
        ("agent", state.title_of(seat).into()),
        ("card", card.to_string().into()),
    ];
    match game.player(seat) {
        Player::Person => game.puzzle.map(|_| state.words.say("web_puzzle_right")),
        _ => Some(state.words.fill("play_takes", gaps)),
    }
}

fn task(state: &State, position: &Position) -> Option<String> {
    let (words, game) = (&state.words, &state.game);
    let is_persons = game.mover(game.at) == Player::Person;
    Some(if !game.shows_end() && game.mode() != Mode::Watch {
        words.say(if is_persons {
            "web_try_again"
        } else {
            "web_looking_back"
        })
    } else if !is_persons && state.is_paused() {
        words.say("web_paused")
    } else if !is_persons {
        // A watched game would say so before every move.
        return (game.mode() == Mode::Play).then(|| words.say("web_thinking"));
    } else if let Some(card) = position.last() {
        let is_posed = game.puzzle.is_some() && game.at == game.start();
        let id = if is_posed {
            "web_puzzle_task"
        } else {
            "web_task"
        };
        words.fill(id, [("card", card.to_string().into())])
    } else {
        first_task(game.rules(), words)
    })
}

fn first_task(rules: &Rules, words: &Words) -> String {
    let kind = words.say(&format!("web_task_{}", word_of(&rules.opening)));
    match rules.opening_below {
        Some(bound) => {
            let below = words.fill("web_task_below", [("bound", bound.to_string().into())]);
            format!("{kind} {below}")
        }
        None => kind,
    }
}
