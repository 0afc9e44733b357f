//! How the menus, switches and buttons stand.

use super::cards::those_that_hold;
use crate::game::Seat;
use crate::page::board_form::BoardForm;
use crate::page::game::{Mode, Player};
use crate::page::link::Aid;
use crate::page::setup::HUMAN;
use crate::page::state::State;
use crate::page::turn::is_persons_turn;
use serde::Serialize;

#[derive(Serialize)]
pub struct Controls {
    mode: Mode,
    seat: Seat,
    menus: Vec<Menu>,
    /// How the agents in the game play.
    descriptions: Vec<String>,
    form: BoardForm,
    aids: Vec<Aid>,
    /// The controls that are there, by their `data-if`.
    offered: Vec<&'static str>,
    /// The buttons that would do nothing now, by their actions.
    idle: Vec<&'static str>,
    is_paused: bool,
    start: usize,
    at: usize,
    /// As in `Move 3 of 12`.
    progress: String,
}

/// Who plays in one seat.
#[derive(Serialize)]
struct Menu {
    seat: Seat,
    label: String,
    chosen: String,
    /// The name of each player, and its words.
    entries: Vec<[String; 2]>,
}

impl Controls {
    pub fn of(state: &State) -> Self {
        let (game, mode) = (&state.game, state.game.mode());
        let (at, moves) = (game.at, game.moves().len());
        let gaps = [("number", at.into()), ("moves", moves.into())];
        let has_previous = game.puzzle.is_some_and(|puzzle| puzzle.number != 1);
        Self {
            mode,
            seat: game.own_seat(),
            menus: menus(state),
            descriptions: descriptions(state),
            form: BoardForm::of(game.rules()),
            aids: state.aids.clone(),
            offered: those_that_hold(&[
                ("watchable", !state.setup.opponents.is_empty()),
                ("person", mode != Mode::Watch),
                ("seat", mode == Mode::Play && state.has_agent()),
                ("game", mode != Mode::Puzzles),
                ("puzzle", mode == Mode::Puzzles),
                ("agent", state.has_agent()),
                ("pause", state.can_pause()),
            ]),
            idle: those_that_hold(&[
                ("hint", !is_persons_turn(game)),
                ("undo", state.last_turn().is_none()),
                ("step", !state.can_step()),
                ("previous_puzzle", !has_previous),
                ("next_puzzle", game.is_awaiting_puzzle()),
            ]),
            is_paused: state.is_paused(),
            start: game.start(),
            at,
            progress: state.words.fill("web_progress", gaps),
        }
    }
}

fn menus(state: &State) -> Vec<Menu> {
    let (game, setup, words) = (&state.game, &state.setup, &state.words);
    let menu = |seat: Seat, label: &str| {
        let agents = setup.opponents.iter();
        let mut entries =
            Vec::from_iter(agents.map(|one| [one.name.clone(), one.menu_entry(words)]));
        if game.mode() == Mode::Play {
            entries.push([HUMAN.into(), words.say("web_friend")]);
        }
        Menu {
            seat,
            label: words.say(label),
            chosen: setup.name_of(game.player(seat)).into(),
            entries,
        }
    };
    match game.mode() {
        Mode::Play => vec![menu(game.own_seat().other(), "opponent")],
        Mode::Watch => vec![menu(Seat::First, "first"), menu(Seat::Second, "second")],
        Mode::Puzzles => Vec::new(),
    }
}

fn descriptions(state: &State) -> Vec<String> {
    let describe = |player| match player {
        Player::Agent(index) => Some(state.setup.opponents[index].description(&state.words)),
        Player::Person | Player::Solver => None,
    };
    let mut descriptions = Vec::from_iter(state.game.players.into_iter().filter_map(describe));
    descriptions.dedup();
    descriptions
}
