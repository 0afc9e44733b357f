//! The files of a report: report.html and plots/.

use crate::error::Result;
use crate::files::{self, file_name};
use crate::report::{Chart, Report};
use indexmap::IndexSet;
use rayon::prelude::*;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// It lists the runs of a joint report, and marks its folder as one.
pub const INDEX: &str = "runs.csv";

pub struct Site {
    page: PathBuf,
    plots: PathBuf,
}

impl Site {
    pub fn new(root: &Path) -> Self {
        Self {
            page: root.join("report.html"),
            plots: root.join("plots"),
        }
    }

    /// When the page was written, if it was.
    pub fn written(&self) -> Option<SystemTime> {
        fs::metadata(&self.page).ok()?.modified().ok()
    }

    /// `copies` is a folder that also gets the SVG charts, and the name to put before theirs.
    pub fn save(&self, report: &mut Report, copies: Option<(&Path, &str)>) -> Result<()> {
        self.remove_old_charts(report)?;
        let save = |chart: &Chart| {
            if let Some((folder, name)) = copies {
                let prefix = file_name(name).replace('.', "%2E");
                chart
                    .picture
                    .save(folder.join(format!("{prefix}-{}.svg", file_name(&chart.name))))?;
            }
            self.save_chart(chart)
        };
        let warnings: Vec<Option<String>> =
            report.charts.par_iter().map(save).collect::<Result<_>>()?;
        report.warnings.extend(IndexSet::<String>::from_iter(
            warnings.into_iter().flatten(),
        ));
        files::write(&self.page, &report.html)
    }

    fn file(&self, chart: &Chart, kind: &str) -> PathBuf {
        self.plots
            .join(format!("{}.{kind}", file_name(&chart.name)))
    }

    /// Returns a warning if the PNG would be too large, or shows boxes for characters.
    fn save_chart(&self, chart: &Chart) -> Result<Option<String>> {
        let (Chart { name, picture, .. }, png) = (chart, self.file(chart, "png"));
        picture.save(self.file(chart, "svg"))?;
        match picture.save(&png) {
            Err(error) if error.is_bad_input() => {
                files::remove(&png)?;
                Ok(Some(format!(
                    "The chart {name:?} is saved only as SVG: {error}"
                )))
            }
            saved => saved.map(|()| picture.png_warning()),
        }
    }

    /// Removes the charts that the old page shows and the new one lacks. Any other file in plots/ is the user's.
    fn remove_old_charts(&self, report: &Report) -> Result<()> {
        let old_page = fs::read_to_string(&self.page).unwrap_or_default();
        let is_on_old_page = |svg: String| !svg.is_empty() && old_page.contains(&svg);
        for entry in fs::read_dir(&self.plots).into_iter().flatten().flatten() {
            let path = entry.path();
            if path.extension().is_some_and(|kind| kind == "svg")
                && report
                    .charts
                    .iter()
                    .all(|chart| self.file(chart, "svg") != path)
                && fs::read_to_string(&path).is_ok_and(is_on_old_page)
            {
                files::remove(&path.with_extension("png"))?;
                files::remove(&path)?;
            }
        }
        Ok(())
    }
}
