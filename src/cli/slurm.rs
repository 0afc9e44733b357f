//! `slurm`.

use super::output::{say, warn};
use super::run::ExperimentOptions;
use crate::support::text::parse_count;
use crate::support::{Error, Result};
use clap::Args;
use std::path::Path;

#[derive(Args)]
pub struct Slurm {
    #[command(flatten)]
    experiment: ExperimentOptions,
    /// The most tasks in each job array
    #[arg(long, value_name = "N", value_parser = parse_count::<u32>)]
    shards: u32,
    /// The most tasks that run at once
    #[arg(long, value_name = "N", value_parser = parse_count::<u32>)]
    throttle: Option<u32>,
    /// The time limit of each task
    #[arg(long)]
    time: Option<String>,
    /// The partition to submit to
    #[arg(long)]
    partition: Option<String>,
    /// Any other options for sbatch
    #[arg(last = true)]
    sbatch: Vec<String>,
}

impl Slurm {
    pub fn run(self, program: Option<&Path>) -> Result<()> {
        let program = match program {
            Some(program) => program.into(),
            None => std::env::current_exe().map_err(|cause| Error::failed(cause.to_string()))?,
        };
        let mut slurm = crate::experiment::Slurm::new(program, self.shards);
        slurm
            .sbatch
            .extend(self.time.map(|time| format!("--time={time}")));
        slurm.sbatch.extend(
            self.partition
                .map(|partition| format!("--partition={partition}")),
        );
        slurm.sbatch.extend(self.sbatch);
        slurm.throttle = self.throttle;
        warn(slurm.warnings());
        let script = self
            .experiment
            .load(None)?
            .slurm_script(&slurm, &self.experiment.run_options())?;
        say(script.trim_end())
    }
}
