//! From each action to the next view.

use super::board_form::BoardForm;
use super::game::Mode;
use super::job::Outcome;
use super::link::{Aid, Link};
use super::setup::{Setup, from_json};
use super::state::{Answer, State};
use super::view::View;
use super::{choices, turn};
use crate::game::Seat;
use crate::support::Result;
use crate::support::settings::to_json;
use crate::support::words::{Language, Words};
use serde::Deserialize;

/// What the scripts tell a session. web/types.d.ts has the same list.
#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum Action {
    // An empty link is the page's first game. `parked` has the games of the other modes.
    Open { link: String, parked: Vec<String> },
    // A card, as it was pressed or typed.
    Take { card: String },
    Hint,
    Undo,
    Restart,
    // Shows the position after this many moves.
    Look { at: usize },
    // The same, with the truth.
    Examine { at: usize },
    // One move, and then a pause.
    Step,
    Pause { on: bool },
    NextPuzzle,
    PreviousPuzzle,
    Mode { mode: Mode },
    Player { seat: Seat, name: String },
    Seat { seat: Seat },
    Board { form: BoardForm },
    Show { aid: Aid, on: bool },
    Language { language: Language },
    // The wait that a view asked for is over.
    Waited,
    Done { job: String, outcome: String },
    Failed { job: String, cause: String },
}

/// One reader's visit to a page.
pub struct Session(State);

impl Session {
    /// Takes the setup as the file holds it.
    pub fn new(setup: &str) -> Result<Self> {
        let setup: Setup = from_json(setup)?;
        let link = Link::new(setup.first_game()?, &setup);
        Ok(Self(State::new(setup, link)))
    }

    /// The view after an action, both as JSON.
    pub fn respond(&mut self, action: &str) -> Result<String> {
        let (action, state) = (from_json(action)?, &mut self.0);
        // What the page said stays until the reader does something else.
        match action {
            Action::Waited | Action::Done { .. } | Action::Failed { .. } => {}
            _ => state.answer = Answer::default(),
        }
        act(state, action)?;
        turn::set_puzzle(state)?;
        Ok(to_json(&View::of(state)?).to_string())
    }

    /// A message without gaps, in the reader's language.
    pub fn say(&self, id: &str) -> String {
        self.0.words.say(id)
    }
}

fn act(state: &mut State, action: Action) -> Result<()> {
    match action {
        Action::Open { link, parked } => open(state, &link, &parked)?,
        Action::Take { card } => turn::take(state, &card)?,
        Action::Hint => turn::hint(state)?,
        Action::Undo => match state.last_turn() {
            Some(moves) => state.game.return_to(moves),
            None => state.answer.remark = Some(state.words.say("play_nothing_to_undo")),
        },
        Action::Restart => choices::restart(state),
        Action::Look { at } => look(state, at),
        Action::Examine { at } => {
            look(state, at);
            state.answer.has_truth = true;
        }
        Action::Step => {
            state.game.is_paused = true;
            turn::step(state);
        }
        Action::Pause { on } => state.game.is_paused = on,
        Action::NextPuzzle => choices::change_puzzle(state, 1),
        Action::PreviousPuzzle => choices::change_puzzle(state, -1),
        Action::Mode { mode } => state.answer.alert = choices::change_mode(state, mode).err(),
        Action::Player { seat, name } => {
            state.answer.alert = choices::change_player(state, seat, &name).err();
        }
        Action::Seat { seat } => choices::change_seat(state, seat),
        Action::Board { form } => {
            state.answer.board_alert = choices::change_board(state, &form).err();
        }
        Action::Show { aid, on } => state.show(aid, on),
        Action::Language { language } => state.words = Words::new(language),
        Action::Waited => {
            turn::step(state);
            // It was about the position before.
            (state.answer.remark, state.answer.refused) = (None, None);
        }
        Action::Done { job, outcome } => state.record(job, from_json(&outcome)?),
        Action::Failed { job, cause } => state.record(job, Outcome::Failed(cause)),
    }
    Ok(())
}

fn look(state: &mut State, at: usize) {
    let game = &mut state.game;
    game.at = at.clamp(game.start(), game.moves().len());
    game.is_paused |= game.mode() == Mode::Watch;
}

fn open(state: &mut State, link: &str, parked: &[String]) -> Result<()> {
    let first = state.setup.first_game()?;
    let words = Words::new(Link::language_in(link).unwrap_or(state.words.language));
    let read = |text: &str| Link::read(text, &state.setup, &first, &words);
    // The browser may have kept those of an earlier page at the same address.
    let parked = parked.iter().filter_map(|text| read(text).ok());
    state.parked = parked.map(|link| link.game).collect();
    match read(link) {
        Ok(link) => {
            (state.game, state.aids) = (link.game, link.aids);
            state.words = Words::new(link.language);
        }
        Err(cause) => {
            let alert = words.fill("web_bad_link", [("cause", cause.into())]);
            state.answer.alert = Some(alert).filter(|_| !link.is_empty());
            (state.game, state.words) = (first, words);
        }
    }
    Ok(())
}
