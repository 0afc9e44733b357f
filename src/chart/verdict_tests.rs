//! Simulated experiments, whose truth is known, put through the report's own verdicts.

use super::rows::readings;
use super::verdicts::Judge;
use crate::game::Rules;
use crate::measure::table::{AgentOutline, Key, Moment, Outline, Results, VariantOutline};
use crate::measure::{Estimate, Judgement, Metric, Rate, Scorecard, Stage, combine, combine_leads};
use crate::support::Stream;

const POSITIONS: u64 = 640;
const EXPERIMENTS: u32 = 400;

/// One model, whose accuracy is the recipe's give or take `spread`, on positions of shared difficulty.
fn graded(
    recipe: f64,
    spread: f64,
    difficulties: &[f64],
    stream: &mut Stream,
) -> (Estimate, Scorecard) {
    let accuracy = recipe + spread * stream.normal();
    let (mut card, mut right) = (Scorecard::new(), 0.0);
    for (game, &difficulty) in (0..).zip(difficulties) {
        let is_shared = stream.chance(0.5);
        let is_right = if is_shared { difficulty } else { stream.unit() } < accuracy;
        card.record(game, is_right);
        right += f64::from(is_right);
    }
    (Estimate::of(right, POSITIONS).unwrap(), card)
}

fn key(agent: usize, metric: Metric, opponent: Option<usize>) -> Key {
    Key {
        variant: 0,
        cards: 60,
        agent: agent.to_string(),
        opponent: opponent.map(|other| other.to_string()),
        step: Some(1),
        moment: Moment::Final,
        stage: Stage::All,
        metric,
    }
}

/// With leads over the first recipe, or else over the next one down, as an experiment has them.
fn experiment(
    recipes: &[f64],
    spread: f64,
    repeats: u32,
    has_baseline: bool,
    stream: &mut Stream,
) -> Results {
    let trained = AgentOutline {
        is_trained: true,
        has_model: true,
        ..AgentOutline::default()
    };
    let variant = VariantOutline {
        values: Default::default(),
        rules: Rules::new(60),
        curve_rules: Default::default(),
        repeats,
        labels: Default::default(),
        hunt: None,
    };
    let agents = (0..recipes.len()).map(|agent| (agent.to_string(), trained.clone()));
    let mut results = Results::new(Outline {
        variants: vec![variant],
        agents: agents.collect(),
        ..Outline::default()
    });
    let mut repeat = || {
        let difficulties = Vec::from_iter((0..POSITIONS).map(|_| stream.unit()));
        let grade = |&recipe| graded(recipe, spread, &difficulties, stream);
        Vec::from_iter(recipes.iter().map(grade))
    };
    let grades = Vec::from_iter((0..repeats).map(|_| repeat()));
    let mut ranking = Vec::new();
    for agent in 0..recipes.len() {
        let own = Vec::from_iter(grades.iter().map(|all| all[agent].0));
        ranking.push((agent, combine(&own).value));
        let repeats = (1..).zip(own.iter().map(|one| one.rate));
        results.insert(key(agent, Metric::Accuracy, None), combine(&own), repeats);
    }
    ranking.sort_by(|a, b| b.1.total_cmp(&a.1));
    for rank in 1..recipes.len() {
        let (own, other) = if has_baseline {
            (rank, 0)
        } else {
            (ranking[rank - 1].0, ranking[rank].0)
        };
        let leads = grades.iter().map(|all| all[own].1.lead_over(&all[other].1));
        let leads: Vec<Rate> = leads.map(Option::unwrap).collect();
        let key = key(own, Metric::AccuracyLead, Some(other));
        results.insert(key, combine_leads(&leads, false), (1..).zip(leads));
    }
    results
}

/// The shares of experiments in which some verdict tells recipes apart, and in which one tells models apart.
fn told_apart(recipes: &[f64], spread: f64, repeats: u32, has_baseline: bool) -> [f64; 2] {
    let (mut stream, mut counts) = (Stream::new(repeats.into()), [0u32; 2]);
    for _ in 0..EXPERIMENTS {
        let results = experiment(recipes, spread, repeats, has_baseline, &mut stream);
        let judge = Judge::new(&results);
        let rows = |metric| readings(&results, &|key| key.metric == metric);
        let mut ranking = rows(Metric::Accuracy);
        ranking.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
        let leads = rows(Metric::AccuracyLead).into_iter();
        let mut verdicts = Vec::from_iter(leads.map(|lead| judge.of_lead(lead, false)));
        verdicts.extend(has_baseline.then(|| judge.between(ranking[0], ranking[1])));
        verdicts.retain(|verdict| verdict.judgement != Judgement::Noise);
        for (count, is_of_models) in counts.iter_mut().zip([false, true]) {
            *count += u32::from(verdicts.iter().any(|one| one.is_of_models == is_of_models));
        }
    }
    counts.map(|count| f64::from(count) / f64::from(EXPERIMENTS))
}

#[test]
fn identical_recipes_are_told_apart_at_most_one_time_in_twenty() {
    for repeats in [1, 2, 5] {
        for (recipes, spread, has_baseline) in [
            (2, 0.05, false),
            (4, 0.05, true),
            (4, 0.0, true),
            (8, 0.03, false),
        ] {
            let [false_verdicts, _] =
                told_apart(&vec![0.75; recipes], spread, repeats, has_baseline);
            let most = if repeats == 1 { 0.0 } else { 0.05 };
            assert!(
                false_verdicts <= most,
                "{recipes} recipes, {repeats} repeats: {false_verdicts}"
            );
        }
    }
}

#[test]
fn a_real_gap_is_found() {
    // One training tells only the models apart. Two need a gap that is many times their scatter.
    assert_eq!(told_apart(&[0.9, 0.75], 0.01, 1, false), [0.0, 1.0]);
    for (repeats, worse, least) in [(2, 0.47, 0.75), (5, 0.8, 0.95)] {
        let [found, _] = told_apart(&[0.9, worse], 0.01, repeats, false);
        assert!(found >= least, "{repeats} repeats: {found}");
    }
}
