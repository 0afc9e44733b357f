//! Starting another game: another mode, player, seat or board.

use super::board_form::BoardForm;
use super::game::{Game, Mode, Player, seated};
use super::setup::{Checked, no_such_agent};
use super::state::State;
use crate::game::{Board, Position, Seat};

/// On the page's own board, a game begins with the page's own moves.
fn new_game(state: &State, board: &Board, players: [Player; 2]) -> Game {
    let is_own = *board.rules() == state.setup.rules;
    let mut position = Position::new(board);
    for &card in state.setup.moves.iter().filter(|_| is_own) {
        position.play_unchecked(card);
    }
    Game::new(position, players, state.game.seed.wrapping_add(1))
}

pub fn restart(state: &mut State) {
    match state.game.puzzle {
        Some(_) => state.game.return_to(state.game.start()),
        None => state.game = new_game(state, state.game.board(), state.game.players),
    }
}

pub fn change_puzzle(state: &mut State, by: isize) {
    let game = &state.game;
    if let Some(puzzle) = game.puzzle {
        let number = puzzle.number.saturating_add_signed(by).max(1);
        state.game = Game::awaiting_puzzle(game.board(), number, game.seed);
    }
}

/// In the middle of a game, the players change sides.
pub fn change_seat(state: &mut State, seat: Seat) {
    let game = &state.game;
    if game.mode() == Mode::Play {
        let players = seated(seat, game.player(game.own_seat().other()));
        if state.last_turn().is_some() && !game.end.is_over() {
            state.game.players = players;
        } else {
            state.game = new_game(state, game.board(), players);
        }
    }
}

/// The newcomer takes over the position, unless the game is over.
pub fn change_player(state: &mut State, seat: Seat, name: &str) -> Checked<()> {
    let player = state.setup.player_named(name, &state.words)?;
    state.check_fit(&[player], state.game.board())?;
    if state.game.puzzle.is_none() {
        state.game.players[seat as usize] = player;
        if state.game.end.is_over() {
            restart(state);
        }
    }
    Ok(())
}

pub fn change_board(state: &mut State, form: &BoardForm) -> Checked<()> {
    let (board, game) = (form.board(&state.words)?, &state.game);
    state.check_fit(&game.players, &board)?;
    state.game = match game.puzzle {
        Some(_) => Game::awaiting_puzzle(&board, 1, game.seed),
        None => new_game(state, &board, game.players),
    };
    Ok(())
}

/// A mode's game waits for the reader to come back, as long as the board stays the same.
pub fn change_mode(state: &mut State, mode: Mode) -> Checked<()> {
    if mode == state.game.mode() {
        return Ok(());
    }
    let mut parked = state.parked.iter();
    let game = match parked.find(|game| game.mode() == mode && game.rules() == state.game.rules()) {
        Some(game) => game.clone(),
        None => first_of_mode(state, mode)?,
    };
    let left = std::mem::replace(&mut state.game, game);
    let stale = [mode, left.mode()];
    state.parked.retain(|game| !stale.contains(&game.mode()));
    state.parked.push(left);
    Ok(())
}

fn first_of_mode(state: &State, mode: Mode) -> Checked<Game> {
    let (setup, board) = (&state.setup, state.game.board());
    let fits = |players: &[Player]| state.check_fit(players, board).is_ok();
    let earlier = state.parked.iter().filter(|game| game.mode() == mode);
    let mut wishes = Vec::from_iter(earlier.map(|game| game.players));
    match mode {
        Mode::Puzzles => return Ok(Game::awaiting_puzzle(board, 1, setup.seed)),
        Mode::Play => wishes.extend([setup.players, [Player::Person; 2]]),
        Mode::Watch => {
            let agents = (0..setup.opponents.len()).map(Player::Agent);
            let agents = Vec::from_iter(agents.filter(|&agent| fits(&[agent])));
            // The middle of a ladder has the most to show.
            let middle = agents.len().saturating_sub(1) / 2;
            let second = agents.get(middle + 1).or(agents.last());
            wishes.extend(second.map(|&second| [agents[middle], second]));
        }
    }
    if let Some(players) = wishes.into_iter().find(|players| fits(players)) {
        return Ok(new_game(state, board, players));
    }
    for opponent in &setup.opponents {
        opponent.check_fits(board.rules(), &state.words)?;
    }
    Err(no_such_agent("", &state.words))
}
