//! Noticing that an outside program has changed, when it does not list its files.
//!
//! Each run first asks it the same few questions. If the answers are not the stored ones, its jobs are done again.

use super::factory::Factory;
use super::store::Store;
use crate::agent::{ask, stream_in};
use crate::experiment::plan::{Job, JobId, Plan, Player};
use crate::game::{Board, Position};
use crate::support::settings::to_json;
use crate::support::{Error, Result, Seed, files};
use indexmap::{IndexMap, IndexSet};
use serde_json::json;
use std::collections::HashSet;
use std::path::PathBuf;

const QUESTIONS: usize = 50;
/// Each may cost a timeout, so the questions end after this many.
const FAULTS: usize = 2;
/// Random games in which to look for them.
const GAMES: u64 = 1000;
/// The version of the questions, and of the file of answers.
const FORMAT: u32 = 1;

/// Where the answers of a player are kept, if it is such a program.
fn answers_file(player: &Player, job: &Job, store: &Store) -> Option<PathBuf> {
    let needs = player.spec.needs();
    let exec = needs.program.filter(|_| needs.is_unpinned())?;
    Some(store.answers(&json!([FORMAT, exec.command, player.program_files, job.rules]).to_string()))
}

/// Stores the answers of a job's programs, if it is the first to use them.
pub fn note_answers(job: &Job, board: &Board, store: &Store, factory: &Factory<'_>) -> Result<()> {
    for player in job.players() {
        if let Some(path) = answers_file(player, job, store).filter(|path| !path.exists()) {
            files::write(&path, quiz(player, board, factory)?.0)?;
        }
    }
    Ok(())
}

/// Forgets the jobs of each such program that plays in `ids` and has changed. Returns the names of those that had any.
pub fn recheck(
    plan: &Plan,
    ids: &[JobId],
    store: &Store,
    factory: &Factory<'_>,
) -> Result<IndexSet<String>> {
    let mut programs = IndexMap::<PathBuf, (&Player, Vec<JobId>)>::new();
    for (&id, job) in &plan.jobs {
        for player in job.players() {
            if let Some(path) = answers_file(player, job, store) {
                let (_, jobs) = programs.entry(path).or_insert((player, Vec::new()));
                jobs.push(id);
            }
        }
    }
    let (mut changed, part) = (IndexSet::new(), HashSet::<_>::from_iter(ids));
    for (path, (player, jobs)) in programs {
        let stored = std::fs::read_to_string(&path).ok();
        let Some(stored) = stored.filter(|_| jobs.iter().any(|id| part.contains(id))) else {
            continue;
        };
        let board = Board::new(&plan.jobs[&jobs[0]].rules)?;
        let (text, silence) = quiz(player, &board, factory)?;
        let has_work = jobs.iter().any(|&id| store.has_begun(id));
        let has_answered_before = stored.contains(char::is_numeric);
        if stored == text {
            continue;
        } else if let Some(fault) = silence.filter(|_| has_work && has_answered_before) {
            // It may only be missing here, which is no reason to lose its results.
            return Err(fault);
        }
        // Parts of a run would keep undoing each other's work on a program that does not repeat itself.
        if ids.len() == plan.jobs.len() || quiz(player, &board, factory)?.0 == text {
            forget(plan, jobs, store)?;
            store.forget_agents(std::slice::from_ref(&player.name))?;
            changed.extend(has_work.then(|| player.name.clone()));
        }
        files::write(&path, text)?;
    }
    Ok(changed)
}

/// Its answers as text, with null for a fault. If it gave no card at all, its last fault comes with them.
fn quiz(player: &Player, board: &Board, factory: &Factory<'_>) -> Result<(String, Option<Error>)> {
    let seed = Seed::new(0).named("questions");
    let position = |game| {
        let (mut position, mut stream) = (Position::new(board), seed.nth(game).stream());
        position.wander(usize::MAX, &mut stream);
        position.rewind(stream.below(position.moves().len()));
        Some(position).filter(|position| position.legal().len() > 1)
    };
    let agent = factory.agent(player, None, None)?;
    let (mut cards, mut last_fault) = (Vec::new(), None);
    for position in (0..GAMES).filter_map(position).take(QUESTIONS) {
        let card = ask(&*agent, &position, &mut stream_in(&position, seed));
        factory.stop.check()?;
        cards.push(card.map_err(|fault| last_fault = Some(fault)).ok());
        if cards.iter().filter(|card| card.is_none()).count() == FAULTS {
            break;
        }
    }
    let silence = last_fault.filter(|_| cards.iter().all(Option::is_none));
    Ok((to_json(&cards).to_string(), silence))
}

/// Forgets these jobs, and those that use their models.
fn forget(plan: &Plan, jobs: Vec<JobId>, store: &Store) -> Result<()> {
    let mut gone = HashSet::<_>::from_iter(jobs);
    for (&id, job) in &plan.jobs {
        if gone.contains(&id) || job.sources().any(|saved| gone.contains(&saved.job)) {
            gone.insert(id);
            store.forget(id)?;
        }
    }
    Ok(())
}
