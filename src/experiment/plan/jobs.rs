//! The set of planned jobs, and the name that each place in the plan has.

use super::job::Job;
use super::job_id::JobId;
use crate::support::Result;
use crate::support::limits::{self, check_count};
use indexmap::IndexMap;
use std::fmt;

/// In the order in which they were first planned.
pub type Jobs = IndexMap<JobId, Job>;

/// The name of the job in each [`Place`]. A run folder stores these, so that no later version need work them out.
pub type Names = IndexMap<String, JobId>;

pub type Namer<'a> = &'a dyn Fn(&Place<'_>) -> Result<JobId>;

/// Where a job is wanted. Several places may share one.
pub struct Place<'a> {
    /// The variant, or for a match the first variant of each side.
    pub variants: &'a [usize],
    pub job: &'a Job,
}

/// `VARIANTS/REPEAT/WORK/AGENTS`, as in `1/3/train/zero`. This is part of the run folder's format.
impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (work, agents) = self.job.work();
        let variants = Vec::from_iter(self.variants.iter().map(|index| (index + 1).to_string()));
        write!(f, "{}/{}/{work}", variants.join("+"), self.job.repeat)?;
        for agent in agents {
            write!(f, "/{}", agent.replace('%', "%25").replace('/', "%2F"))?;
        }
        Ok(())
    }
}

/// The jobs so far.
pub struct JobList<'a> {
    pub jobs: Jobs,
    pub names: Names,
    pub namer: Namer<'a>,
}

impl JobList<'_> {
    /// Adds a job, unless one of its name is there already.
    pub fn add(&mut self, variants: &[usize], job: Job) -> Result<JobId> {
        let place = Place {
            variants,
            job: &job,
        };
        let id = (self.namer)(&place)?;
        self.names.insert(place.to_string(), id);
        self.jobs.entry(id).or_insert(job);
        check_count("jobs", self.jobs.len() as u64, limits::JOBS)?;
        Ok(id)
    }
}
