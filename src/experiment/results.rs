//! From job outcomes to rows, and the files that hold them.

use super::folder::Folder;
use super::job::{Outcome, Player, Task};
use super::metric::Metric;
use super::plan::{Plan, Tournament};
use crate::error::{Error, Result};
use crate::files::{self, Draft, unwritable};
use crate::game::Seat;
use crate::measure::{Blunders, Estimate, GameRecord, Rate, Ratings, STAGES, Tally, combine};
use crate::random::Seed;
use indexmap::IndexMap;
use serde_json::json;
use std::collections::{HashMap, HashSet};
use std::io::{BufRead, BufReader};
use std::path::Path;

const COLUMNS: [&str; 12] =
    ["cards", "repeat", "agent", "opponent", "step", "final", "stage", "metric", "value", "low", "high", "count"];
/// The stage of a row about whole games, and the repeat of a row about all repeats.
pub const ALL: &str = "all";

/// What a row is about.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    pub variant: usize,
    pub cards: u32,
    pub agent: String,
    pub opponent: String,
    pub step: Option<u64>,
    pub is_final: bool,
    pub stage: String,
    pub metric: Metric,
}

impl Key {
    pub fn of(variant: usize, cards: u32, player: &Player, metric: Metric) -> Self {
        let (step, is_final) = player.trained.as_ref().map_or((None, true), |saved| (Some(saved.step), saved.is_final));
        Self {
            variant,
            cards,
            agent: player.name.clone(),
            opponent: String::new(),
            step,
            is_final,
            stage: ALL.into(),
            metric,
        }
    }

    /// A point of a learning curve, as against a result of a final model or a saved snapshot.
    pub fn is_on_curve(&self) -> bool {
        !self.is_final && !self.agent.contains('@')
    }

    fn at_stage(self, stage: Option<usize>) -> Self {
        Self { stage: stage.and_then(|stage| STAGES.get(stage)).unwrap_or(&ALL).to_string(), ..self }
    }
}

/// Results combined over repeats: all that charts and tables are drawn from.
pub type Summary = IndexMap<Key, Rate>;

#[derive(Default)]
struct Rows {
    repeats: IndexMap<Key, Vec<(usize, Estimate)>>,
    /// Ratings are combined from their resamples, and not from their rows.
    ratings: HashMap<Key, Rate>,
}

impl Rows {
    fn add(&mut self, key: Key, repeat: usize, estimate: Estimate) {
        self.repeats.entry(key).or_default().push((repeat + 1, estimate));
    }

    fn add_training_and_grades(&mut self, plan: &Plan, folder: &Folder) -> Result<()> {
        for used in &plan.uses {
            for (repeat, id) in used.jobs.iter().enumerate() {
                let task = &plan.jobs[id];
                let player = if let Task::Train(task) = task {
                    task.players(id).last()
                } else {
                    task.players().first().cloned()
                };
                for (measured, player) in folder.outcome(id)?.measurements.into_iter().zip(player.iter().cycle()) {
                    let mut key =
                        Key::of(used.variant, task.rules().cards, player, measured.metric).at_stage(measured.stage);
                    if measured.step.is_some() {
                        (key.step, key.is_final) = (measured.step, false);
                    }
                    if measured.metric.source() == super::metric::Source::Match {
                        key.opponent = "perfect".into();
                    }
                    self.add(key, repeat, measured.estimate);
                }
            }
        }
        Ok(())
    }

    fn add_tournament(&mut self, plan: &Plan, tournament: &Tournament, folder: &Folder) -> Result<()> {
        let entrants = &tournament.entrants;
        let setup = &plan.manifest.variants[entrants[0].variants[0]].setup;
        let keys = |entrant: usize, opponent: Option<usize>, metric| {
            let opponent = opponent.map_or(String::new(), |opponent| entrants[opponent].label.clone());
            let key = Key { opponent, ..Key::of(0, setup.rules.cards, &entrants[entrant].players[0], metric) };
            entrants[entrant].variants.iter().map(move |&variant| Key { variant, ..key.clone() })
        };
        let mut ratings = Vec::new();
        for repeat in 0..plan.manifest.config.repeats as usize {
            let (mut pairings, mut blunders) = (Vec::new(), vec![Blunders::default(); entrants.len()]);
            for &([a, b], ref jobs) in &tournament.matches {
                let Outcome { measurements, contest, .. } = folder.outcome(&jobs[repeat])?;
                for measured in measurements {
                    let mirrored = match measured.metric {
                        Metric::WinRateFirst => Metric::WinRateSecond,
                        Metric::WinRateSecond => Metric::WinRateFirst,
                        same => same,
                    };
                    for (own, other, metric, estimate) in
                        [(a, b, measured.metric, measured.estimate), (b, a, mirrored, measured.estimate.complement())]
                    {
                        if metric != Metric::WinRateCeiling || entrants[other].players[0].is_flawless() {
                            keys(own, Some(other), metric).for_each(|key| self.add(key, repeat, estimate));
                        }
                    }
                }
                let Some((pairing, made)) = contest else { continue };
                pairings.push(([a, b], pairing));
                for (side, made) in [a, b].into_iter().zip(made) {
                    blunders[side]
                        .as_flattened_mut()
                        .iter_mut()
                        .zip(made.as_flattened())
                        .for_each(|(total, count)| *total += count);
                }
            }
            for (entrant, stage) in
                (0..entrants.len()).flat_map(|entrant| [None, Some(0), Some(1), Some(2)].map(|stage| (entrant, stage)))
            {
                let own = pairings.iter().filter(|(sides, _)| sides.contains(&entrant));
                let replay = own
                    .map(|(_, pairing)| pairing.replay)
                    .try_fold(0u64, |hash, replay| Some(hash.wrapping_add(replay?)));
                if let Some(estimate) = Tally::blunder_rate(&blunders[entrant], stage) {
                    keys(entrant, None, Metric::BlunderRate)
                        .for_each(|key| self.add(key.at_stage(stage), repeat, Estimate { replay, ..estimate }));
                }
            }
            ratings.push(Ratings::fit(
                entrants.len(),
                &pairings,
                Seed::new(setup.seed).named("ratings").nth(repeat as u64),
            ));
        }

        let games_each = setup.tournament.as_ref().map_or(0, |spec| spec.games);
        let lead = |repeats: &[Ratings], a: usize, b: usize| {
            let matches = tournament.matches.iter().filter(|(sides, _)| sides.contains(&a)).count();
            Ratings::difference(repeats, a, b, games_each * (matches * repeats.len()) as u64)
        };
        let mut ranking: Vec<(usize, f64)> =
            (0..entrants.len()).map(|entrant| (entrant, lead(&ratings, entrant, 0).value)).collect();
        ranking.sort_by(|a, b| b.1.total_cmp(&a.1));
        for (rank, &(entrant, _)) in ranking.iter().enumerate() {
            let next = ranking.get(rank + 1).map(|&(next, _)| (Metric::EloLead, Some(next)));
            for (metric, opponent) in [(Metric::Elo, None)].into_iter().chain(next) {
                let other = opponent.unwrap_or(tournament.anchor);
                for key in keys(entrant, opponent, metric) {
                    for (repeat, one) in ratings.chunks(1).enumerate() {
                        self.add(
                            key.clone(),
                            repeat,
                            Estimate { rate: lead(one, entrant, other), trials: 0.0, replay: None },
                        );
                    }
                    self.ratings.insert(key, lead(&ratings, entrant, other));
                }
            }
        }
        Ok(())
    }
}

/// Writes results.csv, summary.csv, timings.csv, models.csv and games.jsonl from the job files.
pub fn merge(plan: &Plan, folder: &Folder) -> Result<()> {
    let mut rows = Rows::default();
    rows.add_training_and_grades(plan, folder)?;
    plan.tournaments.iter().try_for_each(|tournament| rows.add_tournament(plan, tournament, folder))?;
    write_games(plan, folder)?;
    let record = |key: &Key, repeat: String, rate: Rate| {
        let Key { variant, cards, agent, opponent, step, is_final, stage, metric } = key.clone();
        let step = step.map_or(String::new(), |step| step.to_string());
        let about = [cards.to_string(), repeat, agent, opponent, step, is_final.to_string(), stage, metric.key()];
        let digits = if metric.is_timing() { 1e9 } else { 1e6 };
        // Adding zero turns a negative zero into a plain one.
        let numbers = [rate.value, rate.low, rate.high, rate.count as f64]
            .map(|number| ((number * digits).round() / digits + 0.0).to_string());
        (variant, [&about[..], &numbers].concat())
    };
    let of_kind = |timing: bool| rows.repeats.iter().filter(move |(key, _)| key.metric.is_timing() == timing);
    let each = of_kind(false).flat_map(|(key, repeats)| {
        repeats.iter().map(|(repeat, estimate)| record(key, repeat.to_string(), estimate.rate))
    });
    write_csv(plan, &folder.root().join("results.csv"), &COLUMNS, each)?;
    for (name, timing) in [("summary.csv", false), ("timings.csv", true)] {
        let combined = of_kind(timing).map(|(key, repeats)| {
            let estimates: Vec<Estimate> = repeats.iter().map(|&(_, estimate)| estimate).collect();
            record(key, ALL.into(), rows.ratings.get(key).copied().unwrap_or_else(|| combine(&estimates)))
        });
        write_csv(plan, &folder.root().join(name), &COLUMNS, combined)?;
    }
    write_models(plan, folder)
}

fn write_csv(
    plan: &Plan,
    path: &Path,
    columns: &[&str],
    rows: impl Iterator<Item = (usize, Vec<String>)>,
) -> Result<()> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let header = plan.manifest.config.sweep.keys().map(String::as_str).chain(columns.iter().copied());
    writer.write_record(header).map_err(|cause| unwritable(path, cause))?;
    for (variant, cells) in rows {
        writer
            .write_record(plan.manifest.variants[variant].values.values().chain(&cells))
            .map_err(|cause| unwritable(path, cause))?;
    }
    files::write(path, writer.into_inner().map_err(|cause| unwritable(path, cause))?)
}

fn write_models(plan: &Plan, folder: &Folder) -> Result<()> {
    let mut rows = Vec::new();
    for (variant, id) in plan.uses.iter().flat_map(|used| used.jobs.iter().map(|id| (used.variant, id))) {
        let Task::Train(task) = &plan.jobs[id] else { continue };
        for player in task.players(id) {
            rows.extend(player.trained.as_ref().map(|saved| {
                let cells = [
                    &player.name as &dyn ToString,
                    &task.repeat,
                    &saved.step,
                    &saved.is_final,
                    &player.uses_solver(),
                    &Folder::model_path(&plan.manifest, saved),
                ];
                (variant, cells.map(ToString::to_string).to_vec())
            }));
        }
    }
    write_csv(
        plan,
        &folder.root().join("models.csv"),
        &["agent", "repeat", "step", "final", "solver_assisted", "path"],
        rows.into_iter(),
    )
}

/// A match that several variants share is written once, under the first of them.
fn write_games(plan: &Plan, folder: &Folder) -> Result<()> {
    let (mut log, mut written) = (Draft::new(&folder.root().join("games.jsonl"))?, HashSet::new());
    for tournament in &plan.tournaments {
        let variant = &plan.manifest.variants[tournament.entrants[0].variants[0]];
        let spec = variant.setup.tournament.clone().unwrap_or_default();
        let sweep: IndexMap<_, _> = variant.values.iter().filter(|(key, _)| !spec.across.contains(key)).collect();
        for (sides, repeat, id) in tournament
            .matches
            .iter()
            .flat_map(|(sides, jobs)| (1..).zip(jobs).map(move |(repeat, id)| (sides, repeat, id)))
        {
            if !written.insert(id) {
                continue;
            }
            let (path, mut games) = (folder.games(id), 0);
            let damaged = || folder.damaged(id, &path);
            for line in BufReader::new(std::fs::File::open(&path).map_err(|_| damaged())?).lines() {
                let game: GameRecord =
                    line.ok().and_then(|line| serde_json::from_str(&line).ok()).ok_or_else(damaged)?;
                let [first, second] = [Seat::First, Seat::Second]
                    .map(|seat| &tournament.entrants[sides[usize::from(seat != game.seat)]].label);
                let line = json!({
                    "sweep": sweep, "cards": variant.setup.rules.cards, "repeat": repeat, "game": game.game, "first": first, "second": second,
                    "winner": game.winner(), "moves": game.moves, "imposed_moves": game.imposed_moves, "first_blunder": game.first_blunder,
                });
                log.append(format!("{line}\n"))?;
                games += 1;
            }
            if games != spec.games {
                return Err(damaged());
            }
        }
    }
    log.finish()
}

/// Reads summary.csv and timings.csv.
pub fn read_summary(plan: &Plan, root: &Path) -> Result<Summary> {
    type Record = (Vec<String>, Fixed);
    type Fixed = (u32, String, String, String, Option<u64>, bool, String, Metric, f64, f64, f64, u64);
    let variants: HashMap<Vec<String>, usize> =
        plan.manifest.variants.iter().map(|variant| variant.values.values().cloned().collect()).zip(0..).collect();
    let swept = plan.manifest.config.sweep.len();
    let split = |record: csv::StringRecord| -> csv::Result<Record> {
        Ok((
            record.iter().take(swept).map(String::from).collect(),
            record.iter().skip(swept).collect::<csv::StringRecord>().deserialize(None)?,
        ))
    };
    let mut summary = Summary::new();
    for path in ["summary.csv", "timings.csv"].map(|name| root.join(name)) {
        let damaged = |cause: String| {
            Error::input(format!("{} cannot be read ({cause}); run the experiment again", path.display()))
        };
        for record in csv::Reader::from_path(&path).map_err(|cause| damaged(cause.to_string()))?.into_records() {
            let (values, fixed) = record.and_then(split).map_err(|cause| damaged(cause.to_string()))?;
            let (cards, _, agent, opponent, step, is_final, stage, metric, value, low, high, count) = fixed;
            let variant = *variants.get(&values).ok_or_else(|| damaged("a row is of another sweep".into()))?;
            summary.insert(
                Key { variant, cards, agent, opponent, step, is_final, stage, metric },
                Rate { value, low, high, count },
            );
        }
    }
    Ok(summary)
}
