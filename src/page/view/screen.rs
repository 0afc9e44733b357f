//! The whole view, and what the scripts are to do next.

use super::cards::{CardView, cards};
use super::controls::Controls;
use super::status::Status;
use super::thought::ThoughtView;
use super::truth::{ReviewView, Truth};
use crate::game::{Card, Opening, Seat};
use crate::page::board_form::BoardForm;
use crate::page::game::{Game, Mode};
use crate::page::link::Aid;
use crate::page::state::State;
use crate::support::Result;
use crate::support::settings::word_of;
use crate::support::text::listed;
use crate::support::words::Language;
use serde::Serialize;

/// Milliseconds for a reader to see a card taken, to follow a game, and to glance at a thought.
const REPLY_WAIT: u32 = 450;
const WATCH_WAIT: u32 = 900;
const THOUGHT_WAIT: u32 = 2_200;

#[derive(Serialize)]
pub struct View {
    language: Language,
    rules: String,
    status: Status,
    players: [PlayerView; 2],
    cards: Vec<CardView>,
    moves: Vec<Card>,
    controls: Controls,
    truth: Option<Vec<String>>,
    thought: Option<ThoughtView>,
    review: Option<ReviewView>,
    alert: Option<String>,
    board_alert: Option<String>,
    link: String,
    parked: Vec<String>,
    notation: String,
    /// For the thinker.
    job: Option<String>,
    /// Milliseconds until the next move.
    wait: Option<u32>,
}

#[derive(Serialize)]
struct PlayerView {
    title: String,
    is_to_move: bool,
}

impl View {
    pub fn of(state: &State) -> Result<Self> {
        let (game, words, position) = (&state.game, &state.words, &state.game.shown());
        let is_asked = state.shows(Aid::Truth) || state.answer.has_truth;
        let has_truth = is_asked && !game.is_awaiting_puzzle() && !position.is_over();
        let truth = has_truth.then(|| Truth::of(position)).transpose()?;
        let player = |seat| PlayerView {
            title: state.title_of(seat),
            is_to_move: position.to_move() == seat && !position.is_over(),
        };
        let failure = state.failure();
        let failure = failure.map(|cause| words.fill("web_failed", [("cause", cause.into())]));
        Ok(Self {
            language: words.language,
            rules: words.pair(words.say("heading_rules"), words.rules(game.rules())),
            status: Status::of(state, position),
            players: [Seat::First, Seat::Second].map(player),
            cards: cards(state, position, truth.as_ref()),
            moves: game.moves().into(),
            controls: Controls::of(state),
            truth: truth.map(|truth| truth.in_words(state, position)),
            thought: ThoughtView::of(state),
            review: ReviewView::of(state),
            alert: state.answer.alert.clone().or(failure),
            board_alert: state.answer.board_alert.clone(),
            link: state.link_to(game),
            parked: Vec::from_iter(state.parked.iter().map(|game| state.link_to(game))),
            notation: notation(game),
            job: state.next_job(),
            wait: wait(state),
        })
    }
}

fn wait(state: &State) -> Option<u32> {
    let is_watched = state.game.mode() == Mode::Watch;
    if state.is_paused() || !state.can_step() || !(is_watched || state.game.shows_end()) {
        None
    } else if state.shows(Aid::Thoughts) {
        Some(THOUGHT_WAIT)
    } else {
        Some(if is_watched { WATCH_WAIT } else { REPLY_WAIT })
    }
}

/// As `juniper review --file` reads it.
fn notation(game: &Game) -> String {
    let form = BoardForm::of(game.rules());
    let opening = Some(form.opening).filter(|&opening| opening != Opening::default());
    let rules = [
        ("cards", form.cards),
        ("opening", listed(opening.as_ref().map(word_of))),
        ("opening_below", form.below),
        ("without", form.without),
    ];
    let rules = rules.iter().filter(|(_, value)| !value.is_empty());
    let lines = rules.map(|(key, value)| format!("# {key}: {value}\n"));
    String::from_iter(lines) + &listed(game.moves())
}
