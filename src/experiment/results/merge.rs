//! The results of a whole folder.

use super::csv_files::{self, SUMMARY};
use super::details::{example_games, learned_rules, solved_boards};
use super::game_log::write_games;
use super::gather::gather;
use super::outcomes::Outcomes;
use crate::measure::table::{Details, Results};
use crate::support::Result;

/// Those of the jobs that are done, or those of a folder that has kept only its summary.
pub fn results(outcomes: &Outcomes<'_>) -> Result<Results> {
    let Outcomes { plan, folder, .. } = outcomes;
    let boards = solved_boards(plan)?;
    if !folder.jobs.exists() && folder.root().join(SUMMARY).exists() {
        let mut results = csv_files::read_summary(plan, folder.root())?;
        results.details.boards = boards;
        results
            .details
            .versions
            .insert(plan.manifest.version.clone());
        return Ok(results);
    }
    let mut results = gather(outcomes)?;
    results.details = Details {
        boards,
        rules: learned_rules(outcomes)?,
        games: example_games(outcomes)?,
        missing: outcomes.missing()?,
        ..results.details
    };
    Ok(results)
}

/// A CSV file cannot say that it lacks rows, so none is written before every job is done.
pub fn write_files(outcomes: &Outcomes<'_>, results: &Results) -> Result<()> {
    let Outcomes { plan, folder, .. } = outcomes;
    if outcomes.is_complete() {
        write_games(plan, folder)?;
        csv_files::write_results(results, folder.root())?;
        csv_files::write_models(plan, folder)?;
    }
    Ok(())
}
