//! games.jsonl: every game of every tournament.

use crate::agent::{Exec, Spec};
use crate::experiment::layout::GAMES;
use crate::experiment::plan::{Plan, Player};
use crate::experiment::run::{Folder, altered};
use crate::game::Seat;
use crate::measure::{Forfeit, GameRecord};
use crate::support::Result;
use crate::support::files::Draft;
use serde_json::json;
use std::collections::HashSet;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

/// A match that several variants share is written once, under the first of them.
pub fn write_games(plan: &Plan, folder: &Folder) -> Result<()> {
    let mut log = Draft::new(&folder.root.join(GAMES))?;
    let mut written = HashSet::new();
    for (tournament, meeting) in plan.meetings() {
        let variant = &plan.manifest.variants[tournament.variant];
        let sweep = variant.values_besides(&tournament.spec.across);
        let repeats = (1..).zip(&meeting.jobs);
        for (repeat, &id) in repeats.filter(|&(_, &id)| written.insert(id)) {
            let players = plan.jobs[&id].players();
            let specs = Vec::from_iter(players.iter().map(|player| spec_of(player, folder)));
            each_game(&folder.jobs.games(id), tournament.spec.games, |game| {
                let [first, second] = tournament.seated(meeting, &game);
                let mut line = json!({
                    "sweep": sweep, "cards": tournament.cards, "repeat": repeat,
                    "game": game.game, "first": first, "second": second,
                    "winner": game.winner(), "moves": game.moves,
                    "imposed_moves": game.imposed_moves, "first_blunder": game.first_blunder,
                });
                if let Some(seed) = game.seed {
                    let seats = [game.seat == Seat::Second, game.seat == Seat::First];
                    line["seed"] = json!(seed);
                    line["specs"] = json!(seats.map(|side| &specs[usize::from(side)]));
                }
                if let Some(Forfeit { fault, .. }) = &game.forfeit {
                    line["forfeit"] = json!(Seat::after(game.moves.len()));
                    line["fault"] = json!(fault);
                }
                log.append(format!("{line}\n"))
            })?;
        }
    }
    folder.ledger.finish(log)
}

/// The spec with which `analyse` plays as it did. A model that was trained here has its path from the run folder.
fn spec_of(player: &Player, folder: &Folder) -> String {
    let mut spec = player.spec.clone();
    match (&mut spec, &player.trained) {
        (Spec::Model(keys), Some(saved)) => {
            (keys.path, keys.train) = (Some(folder.model_name(saved)), None)
        }
        (Spec::Exec(exec), _) => {
            *exec = Exec {
                command: exec.command.clone(),
                ..Exec::default()
            }
        }
        _ => {}
    }
    spec.written()
}

/// Goes through the games of a match, of which there must be `count`.
fn each_game(path: &Path, count: u64, mut see: impl FnMut(GameRecord) -> Result<()>) -> Result<()> {
    let damaged = || altered(path);
    let mut games = 0;
    for line in BufReader::new(File::open(path).map_err(|_| damaged())?).lines() {
        let line = line.map_err(|_| damaged())?;
        see(serde_json::from_str(&line).map_err(|_| damaged())?)?;
        games += 1;
    }
    (games == count).then_some(()).ok_or_else(damaged)
}
