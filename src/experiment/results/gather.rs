//! From the outcomes of jobs to the results table.

use super::grades::{Graded, add_leads, depth_profile, weakness};
use super::outcomes::Outcomes;
use super::outline::outline;
use super::rows::Rows;
use super::standings::add_tournament;
use super::yields::{Piece, yields};
use crate::experiment::plan::{AgentJobs, Job, JobId, Plan, Task};
use crate::experiment::run::Outcome;
use crate::measure::Metric;
use crate::measure::table::{Details, Fault, Key, Results};
use crate::support::Result;
use indexmap::IndexMap;

/// The rows, and the details that come from grades.
pub fn gather(outcomes: &Outcomes<'_>) -> Result<Results> {
    let (plan, mut faults, mut details) = (outcomes.plan, IndexMap::new(), Details::default());
    let mut read = |id: JobId| {
        let outcome = outcomes.get(id)?;
        if let Some(outcome) = &outcome {
            details
                .versions
                .extend(outcomes.is_done(id).then(|| outcome.version.clone()));
            details.caveats.extend(outcome.caveats.iter().cloned());
            for fault in faults_of(&plan.jobs[&id], outcome) {
                faults
                    .entry((fault.agent.clone(), fault.is_of_grade))
                    .or_insert(fault);
            }
        }
        Ok(outcome)
    };
    let (mut rows, mut depths, mut weaknesses) = (Rows::default(), Vec::new(), IndexMap::new());
    for of_variant in plan.agent_jobs.chunk_by(|a, b| a.variant == b.variant) {
        let mut grades = Vec::new();
        for work in of_variant {
            // A job that is missing has measured nothing.
            let outcomes = work
                .jobs
                .iter()
                .map(|&id| Ok(read(id)?.unwrap_or_default()));
            let outcomes = outcomes.collect::<Result<Vec<_>>>()?;
            add_measurements(&mut rows, plan, work, &outcomes);
            if let Task::Grade(task) = &plan.jobs[&work.jobs[0]].task {
                let agent = &task.player.name;
                grades.push(Graded {
                    work,
                    agent,
                    outcomes,
                });
            }
        }
        depths.extend(grades.iter().filter_map(depth_profile));
        for found in grades.iter().filter_map(weakness) {
            weaknesses.entry(found.agent.clone()).or_insert(found);
        }
        add_leads(&mut rows, plan, grades);
    }
    for tournament in &plan.tournaments {
        add_tournament(&mut rows, plan, tournament, &mut read)?;
    }
    let mut results = rows.into_results(outline(plan));
    results.details = Details {
        depths,
        weaknesses: weaknesses.into_values().collect(),
        faults: faults.into_values().collect(),
        ..details
    };
    Ok(results)
}

fn faults_of(job: &Job, outcome: &Outcome) -> impl Iterator<Item = Fault> {
    let sides = job.players().iter().zip(&outcome.forfeits);
    sides.filter_map(|(player, forfeits)| {
        Some(Fault {
            agent: player.name.clone(),
            run: None,
            is_of_grade: matches!(job.task, Task::Grade(_)),
            message: forfeits.first_fault.clone()?,
        })
    })
}

fn add_measurements(rows: &mut Rows, plan: &Plan, work: &AgentJobs, outcomes: &[Outcome]) {
    for (repeat, outcome) in (1..).zip(outcomes) {
        for measured in &outcome.measurements {
            let mut add = |metric, estimate| {
                for key in yields(plan, Piece::Own(work), metric) {
                    let (stage, step) = (measured.stage(), measured.step.or(key.step));
                    rows.add(
                        Key { stage, step, ..key },
                        repeat,
                        estimate,
                        outcome.has_fixed_players,
                    );
                }
            };
            add(measured.metric, measured.estimate);
            if measured.metric == Metric::Accuracy {
                add(Metric::ErrorRate, measured.estimate.complement());
            }
        }
    }
}
