//! All the jobs of an experiment, and which variants use them.

use super::job::{Curve, GradeTask, Job, Phase, Task, TrainTask};
use super::job_id::JobId;
use super::jobs::{JobList, Jobs, Namer, Names};
use super::player::Player;
use super::roster::{Roster, model_file};
use super::tournament::{Field, Meeting, Tournament};
use crate::agent::Spec;
use crate::experiment::config::{Manifest, Setup, Variant};
use crate::learn::WarmStart;
use crate::measure::HuntSize;
use crate::support::limits::{self, check_count};
use crate::support::text::{folded, listed_briefly};
use crate::support::{Result, refuse};
use indexmap::{IndexMap, IndexSet};
use std::collections::{BTreeMap, HashMap};

pub struct Plan {
    pub manifest: Manifest,
    pub jobs: Jobs,
    pub names: Names,
    pub agent_jobs: Vec<AgentJobs>,
    pub tournaments: Vec<Tournament>,
}

/// The training or the grading of one agent in one variant.
pub struct AgentJobs {
    pub variant: usize,
    /// One for each repeat.
    pub jobs: Vec<JobId>,
}

/// Where a training stands among those that go on from each other.
#[derive(Clone, Copy)]
pub struct Chain {
    pub first: JobId,
    pub depth: usize,
}

impl Plan {
    pub fn new(manifest: Manifest) -> Result<Self> {
        Self::named_by(manifest, &|place| Ok(place.job.name()))
    }

    /// For a stored plan, whose jobs have their names already.
    pub fn named_by(manifest: Manifest, namer: Namer<'_>) -> Result<Self> {
        let agents = |variant: &Variant| variant.setup.names().count() as u64;
        let expected =
            manifest.variants.iter().map(agents).sum::<u64>() * u64::from(manifest.config.repeats);
        check_count("jobs (variants x repeats x agents)", expected, limits::JOBS)?;

        let mut list = JobList {
            jobs: Jobs::new(),
            names: Names::new(),
            namer,
        };
        let (mut agent_jobs, mut tournaments) = (Vec::new(), Vec::new());
        // Variants meet in one tournament if they differ only in the keys of `across`.
        let mut groups: IndexMap<Vec<String>, Vec<Field>> = IndexMap::new();
        for (index, variant) in manifest.variants.iter().enumerate() {
            let field = add_variant(&manifest, index, &mut list, &mut agent_jobs)
                .map_err(|error| error.at(variant.place()))?;
            if let Some(tournament) = &variant.setup.tournament {
                let apart = variant.values_besides(&tournament.across);
                let apart = apart.into_values().collect();
                groups.entry(apart).or_default().push(field);
            }
        }
        for fields in groups.into_values() {
            let tournament = Tournament::new(&manifest, &fields, &mut list);
            tournaments.push(tournament.map_err(|error| error.at("tournament"))?);
        }
        let JobList { jobs, names, .. } = list;
        if jobs.is_empty() {
            refuse!("there is nothing to train, grade or play; list some agents under [grade]");
        }
        Ok(Self {
            manifest,
            jobs,
            names,
            agent_jobs,
            tournaments,
        })
    }

    pub fn jobs_of(&self, phase: Phase) -> impl Iterator<Item = (&JobId, &Job)> {
        self.jobs
            .iter()
            .filter(move |(_, job)| job.phase() == phase)
    }

    /// Every meeting of every tournament.
    pub fn meetings(&self) -> impl Iterator<Item = (&Tournament, &Meeting)> {
        let tournaments = self.tournaments.iter();
        tournaments.flat_map(|one| one.meetings.iter().map(move |meeting| (one, meeting)))
    }

    /// The agent that this one's accuracy is compared with, if the file names one.
    pub fn baseline(&self, work: &AgentJobs) -> Option<&String> {
        let grading = self.manifest.variants[work.variant].setup.grade.as_ref();
        grading?.baseline.as_ref()
    }

    /// For each training, the first of those that it goes on from, and how many of them there are.
    pub fn chains(&self) -> HashMap<JobId, Chain> {
        let mut chains = HashMap::<JobId, Chain>::new();
        for (&id, job) in self.jobs_of(Phase::Train) {
            let mut own = Chain {
                first: id,
                depth: 0,
            };
            for before in Vec::from_iter(job.sources().map(|saved| chains[&saved.job])) {
                // A teacher and a start may come from two chains, which then become one.
                if own.depth > 0 {
                    let joined = chains.values_mut().filter(|one| one.first == own.first);
                    joined.for_each(|one| one.first = before.first);
                }
                (own.first, own.depth) = (before.first, own.depth.max(before.depth + 1));
            }
            chains.insert(id, own);
        }
        chains
    }

    /// For each trained agent, its job in the first variant's first repeat.
    pub fn first_trainings(&self) -> BTreeMap<String, JobId> {
        let mut first = BTreeMap::new();
        for (&id, job) in &self.jobs {
            if let Some(name) = job.trains() {
                first.entry(name.clone()).or_insert(id);
            }
        }
        first
    }
}

/// Plans a variant's training and grading.
fn add_variant(
    manifest: &Manifest,
    variant: usize,
    list: &mut JobList<'_>,
    agent_jobs: &mut Vec<AgentJobs>,
) -> Result<Field> {
    let setup = &manifest.variants[variant].setup;
    let (mut rosters, mut by_repeat) = (Vec::new(), Vec::new());
    for repeat in 1..=manifest.config.repeats {
        let (mut roster, mut ids) = (Roster::default(), Vec::new());
        for name in training_order(setup)? {
            let job = training(manifest, setup, name, &roster, repeat)
                .map_err(|error| error.at(format!("train.{name}")))?;
            let id = list.add(&[variant], job)?;
            for player in list.jobs[&id].trained_players(id) {
                roster.add(player);
            }
            ids.push(id);
        }
        for (name, spec) in &setup.agents {
            let player = roster.resolve(name, spec, manifest);
            roster.add(player.map_err(|error| error.at(format!("agents.{name}")))?);
        }
        for job in grades(setup, &roster, repeat)? {
            ids.push(list.add(&[variant], job)?);
        }
        rosters.push(roster);
        by_repeat.push(ids);
    }
    for index in 0..by_repeat[0].len() {
        let jobs = by_repeat.iter().map(|ids| ids[index]).collect();
        agent_jobs.push(AgentJobs { variant, jobs });
    }
    Ok(Field { variant, rosters })
}

fn training(
    manifest: &Manifest,
    setup: &Setup,
    name: &str,
    roster: &Roster,
    repeat: u32,
) -> Result<Job> {
    let training = setup.train[name].clone();
    let (start, source) = match &training.from {
        Some(WarmStart::File(path)) => (Some(model_file(manifest, path)?), None),
        Some(WarmStart::Trained { train }) => {
            let source = roster.trained(train).map_err(|error| error.at("from"))?;
            (source.model.clone(), source.trained.clone())
        }
        None => (None, None),
    };
    training.check(&setup.rules)?;
    let (sizes, rules) = training.boards(&setup.rules)?;
    if let Some(file) = &start {
        training.check_start(&rules, file.kind, &file.rules)?;
    }
    let fitting = |key: &str, written: &str| {
        let player = named(manifest, setup, roster, written).and_then(|player| {
            if key == "opponent" && player.trained.is_some() {
                refuse!(
                    "it cannot be an agent trained in this file; train that first, and give model:path=FILE"
                );
            }
            player.check_fits(&rules.resized(sizes.low))?;
            player.check_fits(&rules).map(|()| player)
        });
        player.map_err(|error| error.at(key))
    };
    let opponent = Some(&training.opponent).filter(|written| folded(written) != "self");
    let opponent = opponent.map(|written| fitting("opponent", written));
    let teacher = training
        .teacher()
        .map(|written| fitting("teacher", &written));
    let players = opponent.into_iter().chain(teacher).collect::<Result<_>>()?;
    let grading = setup.grade.clone().unwrap_or_default();
    let curve = (grading.curve_positions > 0).then(|| Curve {
        positions: grading.curve_positions,
        games: grading.curve_games,
        seed: grading.seed.unwrap_or(setup.seed),
    });
    let task = TrainTask {
        name: name.into(),
        training,
        players,
        start,
        source,
        curve,
    };
    Ok(Job {
        task: Task::Train(Box::new(task)),
        rules,
        seed: setup.seed,
        repeat,
    })
}

/// The spec of the agent with this name, or else the text read as one.
fn spec_of(setup: &Setup, written: &str) -> Result<Spec> {
    let defined = setup.agents.get(written).cloned();
    defined.map_or_else(|| Spec::parse(written), Ok)
}

/// A spec comes before a training's name, since a training may be named after its opponent.
fn named(manifest: &Manifest, setup: &Setup, roster: &Roster, written: &str) -> Result<Player> {
    match spec_of(setup, written) {
        Err(_) if setup.training_of(written).is_some() => roster.trained(written).cloned(),
        spec => roster.resolve(written, &spec?, manifest),
    }
}

/// The trainings whose models this one goes on from, or asks.
fn sources<'a>(setup: &'a Setup, name: &str) -> Vec<&'a String> {
    let training = &setup.train[name];
    let from = match &training.from {
        Some(WarmStart::Trained { train }) => Some(train.clone()),
        Some(WarmStart::File(_)) | None => None,
    };
    let model_of = |written: String| match spec_of(setup, &written) {
        Ok(spec) => spec.needs().model?.train.clone(),
        Err(_) => Some(written),
    };
    let players = [Some(training.opponent.clone()), training.teacher()]
        .into_iter()
        .flatten();
    let names = from.into_iter().chain(
        players
            .filter(|one| folded(one) != "self")
            .filter_map(model_of),
    );
    names.filter_map(|name| setup.training_of(&name)).collect()
}

/// The order of the file, except that each training comes after its sources.
fn training_order(setup: &Setup) -> Result<IndexSet<&String>> {
    let mut order = IndexSet::new();
    for name in setup.train.keys() {
        let mut chain = IndexSet::from([name]);
        while let Some(&last) = chain.last() {
            match sources(setup, last)
                .into_iter()
                .find(|source| !order.contains(source))
            {
                Some(source) if chain.contains(source) => refuse!(
                    "train.{name}: its from, teacher or opponent goes round in a circle ({}); let one of these do without the others",
                    listed_briefly(&Vec::from_iter(chain), 10)
                ),
                Some(source) => chain.extend([source]),
                None => order.extend(chain.pop()),
            }
        }
    }
    Ok(order)
}

fn grades(setup: &Setup, roster: &Roster, repeat: u32) -> Result<Vec<Job>> {
    let Some(grading) = &setup.grade else {
        return Ok(Vec::new());
    };
    let players = roster.choose(grading.agents.as_deref());
    let mut players = players.map_err(|error| error.at("grade.agents"))?;
    let baseline = roster.choose(Some(grading.baseline.as_slice()));
    for baseline in baseline.map_err(|error| error.at("grade.baseline"))? {
        if !players.contains(&baseline) {
            players.push(baseline);
        }
    }
    let job = |player: Player| {
        player.check_fits(&setup.rules)?;
        let task = GradeTask {
            allows_forfeits: setup.allows_forfeits() && player.is_foreign(),
            player,
            positions: grading.positions,
            games: grading.games,
            hunt: HuntSize::new(grading.hunt, grading.hunt_openings),
        };
        Ok(Job {
            task: Task::Grade(Box::new(task)),
            rules: setup.rules.clone(),
            seed: grading.seed.unwrap_or(setup.seed),
            repeat,
        })
    };
    players.into_iter().map(job).collect()
}
