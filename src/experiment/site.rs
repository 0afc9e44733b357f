//! The files of a report: report.html and plots/.

use super::layout::{PAGE, files_in};
use crate::chart::{Chart, Report};
use crate::support::Result;
use crate::support::files::{Ledger, file_name};
use indexmap::IndexSet;
use rayon::prelude::*;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub struct Site {
    page: PathBuf,
    plots: PathBuf,
    ledger: Ledger,
}

impl Site {
    pub fn new(root: &Path) -> Self {
        Self {
            page: root.join(PAGE),
            plots: root.join("plots"),
            ledger: Ledger::of(root),
        }
    }

    /// When the page was written, if it was.
    pub fn written(&self) -> Option<SystemTime> {
        fs::metadata(&self.page).ok()?.modified().ok()
    }

    /// `copies` is a folder that also gets the SVG charts, and the name to put before theirs.
    pub fn save(&self, report: &mut Report, copies: Option<(&Path, &str)>) -> Result<()> {
        self.ledger.check(&self.page)?;
        self.remove_old_charts(report)?;
        let save = |chart: &Chart| {
            let mut warnings = self.save_chart(chart)?;
            if let Some((folder, name)) = copies {
                let prefix = file_name(name).replace('.', "%2E");
                let path = folder.join(format!("{prefix}-{}.svg", file_name(&chart.name)));
                let (ledger, svg) = (Ledger::of(folder), chart.picture.svg());
                warnings.extend(save_unless_edited(&ledger, &path, svg.as_ref())?);
            }
            Ok(warnings)
        };
        let warnings: Vec<Vec<String>> =
            report.charts.par_iter().map(save).collect::<Result<_>>()?;
        let distinct: IndexSet<String> = warnings.into_iter().flatten().collect();
        report.warnings.extend(distinct);
        self.ledger.write(&self.page, &report.html)
    }

    fn file(&self, chart: &Chart, kind: &str) -> PathBuf {
        self.plots
            .join(format!("{}.{kind}", file_name(&chart.name)))
    }

    /// Warns of an edited file, and if the PNG would be too large or shows boxes for characters.
    fn save_chart(&self, chart: &Chart) -> Result<Vec<String>> {
        let (Chart { name, picture, .. }, png) = (chart, self.file(chart, "png"));
        let svg = self.file(chart, "svg");
        let of_svg = save_unless_edited(&self.ledger, &svg, picture.svg().as_ref())?;
        let of_png = match picture.png() {
            Err(error) if error.is_bad_input() => {
                self.ledger.remove(&png)?;
                Some(format!("The chart {name:?} is saved only as SVG: {error}"))
            }
            bytes => save_unless_edited(&self.ledger, &png, &bytes?)?.or(picture.png_warning()),
        };
        Ok(of_svg.into_iter().chain(of_png).collect())
    }

    /// Removes the charts that are no longer asked for, unless they have been edited.
    fn remove_old_charts(&self, report: &Report) -> Result<()> {
        let wanted = Vec::from_iter(report.charts.iter().map(|chart| self.file(chart, "svg")));
        for (_, path) in files_in(&self.plots) {
            if !wanted.contains(&path.with_extension("svg")) {
                self.ledger.remove(&path)?;
            }
        }
        Ok(())
    }
}

/// A chart that someone has touched up is theirs, and costs the run only a warning.
fn save_unless_edited(ledger: &Ledger, path: &Path, bytes: &[u8]) -> Result<Option<String>> {
    match ledger.write(path, bytes) {
        Err(error) if error.is_bad_input() => Ok(Some(format!(
            "{} is not as juniper wrote it, so it was left alone; move it away to get the new chart.",
            path.display()
        ))),
        saved => saved.map(|()| None),
    }
}
