//! From a run folder's saved results to tables, charts and report.html.

use super::chart_data::View;
use super::chart_spec::chart_specs;
use super::folder::Folder;
use super::job::Task;
use super::metric::Metric;
use super::names::Names;
use super::plan::Plan;
use super::results::{self, ALL, Key, Summary};
use crate::error::{Error, Result, refuse};
use crate::explain;
use crate::files::{self, file_name};
use crate::game::{Board, Seat};
use crate::measure::Rate;
use crate::model::{Brain, Kind, Model};
use crate::report::{Look, Page, PageChart, PageGame, Table};
use crate::settings::to_json;
use crate::text::{counted, listed_briefly};
use askama::Template;
use indexmap::{IndexMap, IndexSet};
use rayon::prelude::*;
use std::path::Path;

const EXAMPLE_GAMES: usize = 3;
const EXAMPLE_CARDS: u32 = 1000;

impl Plan {
    pub fn check_charts(&self) -> Result<()> {
        let (charts, mut names) = (&self.manifest.config.chart, IndexSet::new());
        crate::limits::check_count("charts", charts.len().max(1) as u64, 100u64)?;
        for spec in charts {
            if !names.insert(spec.name()) {
                refuse!("two charts are named {:?}; give each its own name", spec.name());
            }
            View::new(self, spec).check().map_err(|error| error.at(format!("chart {:?}", spec.name())))?;
        }
        Ok(())
    }
}

/// Merges the jobs, draws the charts and writes the report. A folder that keeps only its summary is only redrawn.
pub fn publish(plan: &Plan, folder: &Folder, plots: Option<&Path>) -> Result<Vec<Table>> {
    let (root, config) = (folder.root(), &plan.manifest.config);
    let has_jobs = root.join("jobs").exists() || !root.join("summary.csv").exists();
    if has_jobs {
        let missing: Vec<String> =
            plan.jobs.iter().filter(|(id, _)| !folder.is_done(id)).map(|(_, task)| task.describe()).collect();
        if !missing.is_empty() {
            let (count, names) = (counted(missing.len() as u64, "job"), listed_briefly(&missing, 10));
            return Err(Error::failed(format!(
                "{} is missing {count}: {names}. Run the experiment again to finish",
                root.display()
            )));
        }
        results::merge(plan, folder)?;
    }
    let summary = results::read_summary(plan, root)?;
    let title = if config.title.is_empty() { &plan.manifest.name } else { &config.title };
    let look = Look { labels: config.labels.clone(), ..Look::default() };
    let draw = |spec: &super::chart_spec::ChartSpec| {
        let look = Look {
            title: Some(spec.title.clone().unwrap_or(title.clone())),
            width: spec.width,
            height: spec.height,
            ..look.clone()
        };
        let Some(chart) = View::new(plan, spec).chart(&summary, &look) else { return Ok(None) };
        let (picture, name) = (chart.draw(&look)?, file_name(&spec.name()));
        ["svg", "png"]
            .iter()
            .try_for_each(|format| picture.save(&root.join(format!("plots/{name}.{format}")), spec.scale))?;
        plots.iter().try_for_each(|plots| {
            picture.save(&plots.join(format!("{}-{name}.svg", file_name(&plan.manifest.name))), 1.0)
        })?;
        let sentences: IndexSet<&str> = spec.y.iter().map(|metric| metric.words().1).collect();
        Ok(Some(PageChart { svg: picture.svg, how_to_read: sentences.into_iter().collect::<Vec<_>>().join(" ") }))
    };
    let charts: Vec<Option<PageChart>> = chart_specs(plan).par_iter().map(draw).collect::<Result<_>>()?;
    let mut tables = tables(plan, &summary, &Names::new(plan, &look));
    let mut games = Vec::new();
    if has_jobs {
        tables.extend(learned_rules(plan, folder)?);
        games = example_games(plan, folder, &Names::new(plan, &look))?;
    }
    let (command, version) = (&plan.manifest.command, &plan.manifest.version);
    let page = Page {
        title,
        tables: &tables,
        charts: charts.into_iter().flatten().collect(),
        games,
        command,
        version,
        config: format!("{:#}", to_json(config)),
    };
    files::write(&root.join("report.html"), page.render().map_err(|cause| Error::failed(cause.to_string()))?)?;
    Ok(tables)
}

fn tables(plan: &Plan, summary: &Summary, names: &Names<'_>) -> Vec<Table> {
    let swept = || plan.manifest.config.sweep.keys();
    // A row for each variant and agent that has the first metric. Only a lead's opponent is of interest.
    let mut cells: IndexMap<(usize, &str, Metric), (&Key, Rate)> = IndexMap::new();
    for (key, rate) in summary.iter().filter(|(key, _)| !key.is_on_curve() && key.stage == ALL) {
        cells.insert((key.variant, &key.agent, key.metric), (key, *rate));
    }
    let show = |metric: Metric, (key, rate): (&Key, Rate)| match metric {
        Metric::Elo => format!("{:.0} ({:.0} to {:.0})", rate.value, rate.low, rate.high),
        Metric::EloLead => format!(
            "{:.0} over {}: {}",
            rate.value,
            key.opponent,
            if rate.low > 0.0 { "clear" } else { "within noise" }
        ),
        Metric::Chance => format!("{:.1}%", 100.0 * rate.value),
        _ => rate.to_string(),
    };
    let table = |title: &str, leading: &[Metric], metrics: &[Metric], notes: Vec<String>| {
        let agents: IndexSet<(usize, &str)> =
            cells.keys().filter(|cell| leading.contains(&cell.2)).map(|cell| (cell.0, cell.1)).collect();
        let row = |&(variant, agent): &(usize, &str)| {
            let values = metrics
                .iter()
                .map(|&metric| cells.get(&(variant, agent, metric)).map_or("none".into(), |&cell| show(metric, cell)));
            plan.manifest.variants[variant]
                .values
                .values()
                .cloned()
                .chain([names.value("agent", agent)])
                .chain(values)
                .collect()
        };
        let header = swept()
            .cloned()
            .chain([names.dimension("agent")])
            .chain(metrics.iter().map(|&metric| names.metric(metric)))
            .collect();
        Table { title: title.into(), header, rows: agents.iter().map(row).collect(), notes }
    };
    let graded = [Metric::Accuracy, Metric::Chance, Metric::Conversion];
    let mut grades = table("Against the solver", &[Metric::SecondsPerMove], &graded, Vec::new());
    if grades.rows.iter().flatten().any(|cell| cell == "none") {
        grades.notes.push("none: the board has no decisive position, or no opening.".into());
    }
    let anchor = plan
        .tournaments
        .first()
        .map(|tournament| format!("{} is rated 0.", tournament.entrants[tournament.anchor].label));
    let ratings = table(
        "Tournament",
        &[Metric::Elo],
        &[Metric::Elo, Metric::EloLead, Metric::BlunderRate],
        anchor.into_iter().collect(),
    );
    [grades, ratings].into_iter().filter(|table| !table.rows.is_empty()).collect()
}

/// The first model of each rule of thumb, in words and as a spec.
fn learned_rules(plan: &Plan, folder: &Folder) -> Result<Vec<Table>> {
    let mut tables = Vec::new();
    for (name, id) in &plan.manifest.first_models {
        let Some(Task::Train(task)) = plan.jobs.get(id) else { continue };
        let Some(saved) = task
            .players(id)
            .last()
            .and_then(|player| player.trained)
            .filter(|_| task.training.method.kind() == Kind::Rule)
        else {
            continue;
        };
        if let Brain::Rule(weights) =
            Model::load(&folder.root().join(Folder::model_path(&plan.manifest, &saved)))?.brain
        {
            let (header, rows) = (
                vec!["Take the card with the highest sum of".into()],
                weights.in_words().into_iter().map(|line| vec![line]).collect(),
            );
            tables.push(Table {
                title: format!("The rule that {name} learned"),
                header,
                rows,
                notes: vec![format!("As a spec: {weights}")],
            });
        }
    }
    Ok(tables)
}

/// The games that were played flawlessly for longest before a blunder.
fn example_games(plan: &Plan, folder: &Folder, names: &Names<'_>) -> Result<Vec<PageGame>> {
    let mut found = IndexMap::new();
    for (tournament, (sides, jobs)) in
        plan.tournaments.iter().flat_map(|tournament| tournament.matches.iter().map(move |one| (tournament, one)))
    {
        let rules = plan.jobs[&jobs[0]].rules();
        if let Some(game) = folder.outcome(&jobs[0])?.example.filter(|_| rules.cards <= EXAMPLE_CARDS) {
            let players = [Seat::First, Seat::Second]
                .map(|seat| names.value("agent", &tournament.entrants[sides[usize::from(seat != game.seat)]].label));
            found.insert(&jobs[0], (game, players, rules));
        }
    }
    found.sort_by_cached_key(|_, (game, ..)| std::cmp::Reverse(game.first_blunder));
    let page_game = |(game, players, rules): (crate::measure::GameRecord, [String; 2], &crate::game::Rules)| {
        let winning =
            explain::review(&Board::new(rules)?, &game.moves)?.into_iter().map(|step| step.winning_moves).collect();
        let (title, first_blunder) =
            (format!("{} against {} ({rules})", players[0], players[1]), game.first_blunder.unwrap_or(1));
        Ok(PageGame {
            title,
            cards: rules.cards,
            without: rules.without.clone(),
            players,
            moves: game.moves,
            winning,
            first_blunder,
        })
    };
    found.into_values().take(EXAMPLE_GAMES).map(page_game).collect()
}
