//! Jobs as users see them.

use super::job_id::JobId;
use super::planner::Plan;
use crate::support::text::listed_briefly;
use indexmap::IndexSet;
use serde::Serialize;
use std::collections::{BTreeMap, HashMap};
use std::fmt;

/// One job of an experiment. It displays as its work, with its swept values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct JobStatus {
    /// The name of its files.
    pub id: JobId,
    /// What it does, in words.
    pub job: String,
    /// Whether the folder holds its outcome.
    pub done: bool,
    /// The value of each swept key that it depends on. A match may have one for each side.
    pub sweep: BTreeMap<String, String>,
}

impl fmt::Display for JobStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.job)?;
        for (key, value) in &self.sweep {
            write!(f, ", {key} = {value}")?;
        }
        Ok(())
    }
}

/// Every job of a plan, as not yet done.
pub fn statuses(plan: &Plan) -> HashMap<JobId, JobStatus> {
    // The variants that share each job, for each of its sides.
    let mut users: HashMap<JobId, [Vec<usize>; 2]> = HashMap::new();
    for work in &plan.agent_jobs {
        for &id in &work.jobs {
            users.entry(id).or_default()[0].push(work.variant);
        }
    }
    for (tournament, meeting) in plan.meetings() {
        for &id in &meeting.jobs {
            for (variants, side) in users.entry(id).or_default().iter_mut().zip(meeting.sides) {
                variants.extend(&tournament.entrants[side].variants);
            }
        }
    }
    let sweep = &plan.manifest.config.sweep;
    let status = |(id, sides): (JobId, [Vec<usize>; 2])| {
        let swept = |key: &String| Some((key.clone(), values_of(plan, key, &sides)?));
        let status = JobStatus {
            id,
            job: plan.jobs[&id].describe(),
            done: false,
            sweep: sweep.keys().filter_map(swept).collect(),
        };
        (id, status)
    };
    users.into_iter().map(status).collect()
}

/// `None` if all the values of the key share the job.
fn values_of(plan: &Plan, key: &str, sides: &[Vec<usize>; 2]) -> Option<String> {
    let all = plan.manifest.config.sweep[key].as_array()?.len();
    let mut values = IndexSet::new();
    for variants in sides {
        let value = |&variant: &usize| &plan.manifest.variants[variant].values[key];
        let own: IndexSet<&String> = variants.iter().map(value).collect();
        if own.len() < all || all == 1 {
            values.extend(own);
        }
    }
    (!values.is_empty()).then(|| listed_briefly(&Vec::from_iter(values), 5))
}
