//! The news of a run, on standard error.

use super::output::note;
use super::progress_bar::ProgressBar;
use crate::experiment::{Event, Phase};
use crate::support::text::{counted, grouped, percent};

#[derive(Default)]
pub struct News {
    bar: Option<ProgressBar>,
    /// Those of this phase.
    jobs: usize,
    latest_accuracy: String,
}

impl News {
    pub fn show(&mut self, event: Event) {
        match event {
            Event::ProgramChanged(file) => note(format!(
                "{file} has changed, so results from its earlier version are not used."
            )),
            Event::ReusingOutsideResults => {
                note("Reusing saved results of an outside program, in which no change was seen.");
            }
            Event::RedoingOutsideResults => note(
                "An outside program may have changed, so its jobs are done again. \
                 To keep them, list all that it depends on under files.",
            ),
            Event::ResumingTraining => note("Resuming training from its last checkpoint."),
            Event::PhaseStarted { phase, jobs } => {
                let doing = match phase {
                    Phase::Train => "Training",
                    Phase::Play => "Playing",
                };
                let bar = ProgressBar::new(format!("{doing} ({})", counted(jobs as u64, "job")));
                (self.bar, self.jobs) = (Some(bar), jobs);
                self.latest_accuracy.clear();
            }
            Event::Measured {
                agent,
                games,
                accuracy,
            } => {
                let (accuracy, games) = (percent(accuracy), grouped(games));
                self.latest_accuracy = format!("; {agent}: accuracy {accuracy} at {games} games");
            }
            Event::Progress { done } => {
                if let Some(bar) = &mut self.bar {
                    bar.show(done / self.jobs as f64, &self.latest_accuracy);
                }
            }
            Event::JobsFinished { ran, planned } => {
                self.bar = None;
                note(format!("Ran {ran} of {}.", counted(planned as u64, "job")));
            }
            _ => {}
        }
    }
}
