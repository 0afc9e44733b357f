//! Which rows each piece of work yields. Both the table and the check of charts before a run ask here.

use crate::experiment::config::OnFault;
use crate::experiment::plan::{AgentJobs, Meeting, Plan, Player, Saved, Task, Tournament};
use crate::game::Card;
use crate::measure::table::{ExpectedRow, Key, Moment};
use crate::measure::{Metric, Source, Stage};
use crate::support::Seed;

/// A piece of work over all repeats, as one agent sees it.
#[derive(Clone, Copy)]
pub enum Piece<'a> {
    /// Its training or its grade.
    Own(&'a AgentJobs),
    /// One of its matches.
    Side {
        tournament: &'a Tournament,
        meeting: &'a Meeting,
        side: usize,
    },
    /// All its matches together.
    Entrant {
        tournament: &'a Tournament,
        entrant: usize,
    },
}

/// The rows that a piece of work can yield for a metric: one for each variant that shares it, or none.
///
/// Each is about whole games. A measurement then gives its own stage, and its own step on a curve.
pub fn yields(plan: &Plan, piece: Piece<'_>, metric: Metric) -> Vec<Key> {
    let of_entrant = |tournament: &Tournament, entrant: usize, opponent: Option<&String>| {
        let (entrant, cards) = (
            &tournament.entrants[entrant],
            plan.manifest.variants[tournament.variant].setup.rules.cards,
        );
        let row = |&variant: &usize| Key {
            opponent: opponent.cloned(),
            ..key(variant, cards, entrant.player(), metric)
        };
        entrant.variants.iter().map(row).collect()
    };
    match (piece, metric.source()) {
        (Piece::Own(work), _) => own_key(plan, work, metric).into_iter().collect(),
        (
            Piece::Side {
                tournament,
                meeting,
                side,
            },
            Source::Match,
        ) => {
            let opponent = &tournament.entrants[meeting.sides[1 - side]].label;
            of_entrant(tournament, meeting.sides[side], Some(opponent))
        }
        (
            Piece::Entrant {
                tournament,
                entrant,
            },
            Source::Tournament,
        ) if metric != Metric::Forfeits || tournament.spec.on_fault == OnFault::Forfeit => {
            of_entrant(tournament, entrant, None)
        }
        (Piece::Side { .. } | Piece::Entrant { .. }, _) => Vec::new(),
    }
}

fn own_key(plan: &Plan, work: &AgentJobs, metric: Metric) -> Option<Key> {
    let (id, source) = (work.jobs[0], metric.source());
    let job = &plan.jobs[&id];
    let key = |player: &Player| key(work.variant, job.rules.cards, player, metric);
    match &job.task {
        Task::Grade(task) if metric == Metric::AccuracyLead => {
            // Without a baseline, only the results tell whom it leads.
            let opponent = plan.baseline(work).cloned();
            let is_baseline = opponent.as_ref() == Some(&task.player.name);
            (!is_baseline).then(|| Key {
                opponent,
                ..key(&task.player)
            })
        }
        Task::Grade(task) if metric == Metric::Exploitability => {
            task.hunt.map(|_| key(&task.player))
        }
        Task::Grade(task) => (source == Source::Grade).then(|| key(&task.player)),
        Task::Train(task) => {
            let key = key(job.trained_players(id).last()?);
            if metric.is_timing() && metric != Metric::SecondsSoFar {
                return (source == Source::Training).then_some(key);
            }
            let is_on_curve =
                task.curve.is_some() && source != Source::Tournament && metric.describe().on_curves;
            let opponent = (source == Source::Match).then(|| "perfect".into());
            is_on_curve.then_some(Key {
                opponent,
                step: None,
                moment: Moment::Curve,
                ..key
            })
        }
        Task::Match(_) => None,
    }
}

fn key(variant: usize, cards: Card, player: &Player, metric: Metric) -> Key {
    Key {
        variant,
        cards,
        agent: player.name.clone(),
        opponent: None,
        step: player.trained.as_ref().map(Saved::games),
        moment: if player.is_snapshot {
            Moment::Snapshot
        } else {
            Moment::Final
        },
        stage: Stage::All,
        metric,
    }
}

/// Every row that the plan can yield for a metric.
pub fn expected_rows(plan: &Plan, metric: Metric) -> Vec<ExpectedRow> {
    let stages: &[Stage] = if metric.describe().by_stage {
        &Stage::EVERY
    } else {
        &[Stage::All]
    };
    let mut rows = Vec::new();
    let mut add = |piece: Piece<'_>, work: Seed| {
        for key in yields(plan, piece, metric) {
            rows.extend(stages.iter().map(|&stage| ExpectedRow {
                key: Key {
                    stage,
                    ..key.clone()
                },
                work: work.nth(stage as u64).bits(),
            }));
        }
    };
    for of_variant in plan.agent_jobs.chunk_by(|a, b| a.variant == b.variant) {
        let first_jobs = of_variant.iter().map(|work| work.jobs[0]);
        let grades = first_jobs.filter(|id| matches!(plan.jobs[id].task, Task::Grade(_)));
        let all_grades = grades
            .clone()
            .fold(Seed::new(0), |all, id| all.nth(id.bits()));
        let has_rivals = grades.count() > 1;
        for work in of_variant {
            let id = work.jobs[0].bits();
            match metric {
                // A lead depends on the other agents too.
                Metric::AccuracyLead if has_rivals => add(Piece::Own(work), all_grades.nth(id)),
                Metric::AccuracyLead => {}
                _ => add(Piece::Own(work), Seed::new(id)),
            }
        }
    }
    for tournament in &plan.tournaments {
        let mut all_matches = Seed::new(0);
        for meeting in &tournament.meetings {
            let id = meeting.jobs[0].bits();
            all_matches = all_matches.nth(id);
            for side in [0, 1] {
                add(
                    Piece::Side {
                        tournament,
                        meeting,
                        side,
                    },
                    Seed::new(id).nth(side as u64),
                );
            }
        }
        for entrant in 0..tournament.entrants.len() {
            add(
                Piece::Entrant {
                    tournament,
                    entrant,
                },
                all_matches.nth(entrant as u64),
            );
        }
    }
    rows
}
