//! The files of a report: report.html and plots/.

use crate::chart::{Chart, Report};
use crate::support::Result;
use crate::support::files::{Ledger, file_name};
use indexmap::IndexSet;
use rayon::prelude::*;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// It lists the runs of a joint report.
pub const INDEX: &str = "runs.csv";

pub struct Site {
    page: PathBuf,
    plots: PathBuf,
    ledger: Ledger,
}

impl Site {
    pub fn new(root: &Path) -> Self {
        Self {
            page: root.join("report.html"),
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
                warnings.extend(save_unless_edited(
                    &Ledger::of(folder),
                    &path,
                    chart.picture.svg(),
                )?);
            }
            Ok(warnings)
        };
        let warnings: Vec<Vec<String>> =
            report.charts.par_iter().map(save).collect::<Result<_>>()?;
        report
            .warnings
            .extend(IndexSet::<String>::from_iter(warnings.concat()));
        self.ledger.write(&self.page, &report.html)
    }

    fn file(&self, chart: &Chart, kind: &str) -> PathBuf {
        self.plots
            .join(format!("{}.{kind}", file_name(&chart.name)))
    }

    /// Warns of an edited file, and if the PNG would be too large or shows boxes for characters.
    fn save_chart(&self, chart: &Chart) -> Result<Vec<String>> {
        let (Chart { name, picture, .. }, png) = (chart, self.file(chart, "png"));
        let of_svg = save_unless_edited(&self.ledger, &self.file(chart, "svg"), picture.svg())?;
        let of_png = match picture.png() {
            Err(error) if error.is_bad_input() => {
                self.ledger.remove(&png)?;
                Some(format!("The chart {name:?} is saved only as SVG: {error}"))
            }
            bytes => save_unless_edited(&self.ledger, &png, bytes?)?.or(picture.png_warning()),
        };
        Ok(of_svg.into_iter().chain(of_png).collect())
    }

    /// Removes the charts that are no longer asked for, unless they have been edited.
    fn remove_old_charts(&self, report: &Report) -> Result<()> {
        for entry in fs::read_dir(&self.plots).into_iter().flatten().flatten() {
            let svg = entry.path().with_extension("svg");
            if report
                .charts
                .iter()
                .all(|chart| self.file(chart, "svg") != svg)
            {
                self.ledger.remove(&entry.path())?;
            }
        }
        Ok(())
    }
}

/// A chart that someone has touched up is theirs, and costs the run only a warning.
fn save_unless_edited(
    ledger: &Ledger,
    path: &Path,
    bytes: impl AsRef<[u8]>,
) -> Result<Option<String>> {
    match ledger.write(path, bytes) {
        Err(error) if error.is_bad_input() => Ok(Some(format!(
            "{} is not as juniper wrote it, so it was left alone; move it away to get the new chart.",
            path.display()
        ))),
        saved => saved.map(|()| None),
    }
}
