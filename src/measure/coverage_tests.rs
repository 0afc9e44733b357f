//! On real games, each 95% interval holds the truth at least 93% of the time. The truth comes from far more games.

use super::accuracy::{Detail, accuracy};
use super::contest::Contest;
use super::contest::Starts::{self, Empty, Openings};
use super::interval::Rate;
use super::rating::{RatedMatch, Ratings};
use super::stage::Stage;
use super::standing::{Appearance, blunder_rate};
use super::tally::Tally;
use crate::agent::{Agent, agent};
use crate::game::{Board, Rules};
use crate::support::{Meter, Seed};
use rayon::prelude::*;

const SEEDS: u64 = 400;

fn seeds() -> impl IndexedParallelIterator<Item = Seed> {
    let seed = |index: u32| Seed::new(1).nth(index.into());
    (0..SEEDS as u32).into_par_iter().map(seed)
}

#[track_caller]
fn assert_covers(what: &str, rates: &[Rate], truth: f64) {
    let holds = |rate: &&Rate| (rate.low..=rate.high).contains(&truth);
    let coverage = rates.iter().filter(holds).count() as f64 / rates.len() as f64;
    // Holding the truth is easy for an interval that says nothing.
    let mean = |of: &dyn Fn(&Rate) -> f64| rates.iter().map(of).sum::<f64>() / rates.len() as f64;
    let error = mean(&|rate| (rate.value - truth).powi(2)).sqrt();
    let width = mean(&|rate| rate.high - rate.low) / (2.0 * 1.96 * error);
    assert!(
        coverage >= 0.93 && width < 2.5,
        "{what}: it covers {coverage}, and is {width} times as wide as the errors need"
    );
}

/// The share over all seeds together.
fn pooled(rates: &[Rate]) -> f64 {
    let successes = |rate: &Rate| rate.value * rate.count as f64;
    let total: f64 = rates.iter().map(successes).sum();
    total / rates.iter().map(|rate| rate.count as f64).sum::<f64>()
}

fn setting(cards: u32, specs: &str) -> (Board, Vec<Box<dyn Agent>>) {
    let rules = Rules::new(cards);
    let agents = specs.split(' ').map(|spec| agent(spec, &rules).unwrap());
    (Board::new(&rules).unwrap(), agents.collect())
}

struct Played {
    sides: [usize; 2],
    tally: Tally,
    shares_sample: bool,
}

fn round_robin(
    agents: &[Box<dyn Agent>],
    board: &Board,
    starts: Starts,
    games: u64,
    seed: Seed,
) -> Vec<Played> {
    let pairings = (0..agents.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
    let play = |(index, sides): (u64, [usize; 2])| {
        let players = sides.map(|side| &*agents[side]);
        let mut contest = Contest::new(players, board, starts, seed.nth(index)).unwrap();
        contest.share_openings(games, seed.named("shared"));
        Played {
            sides,
            tally: contest.play(games, |_| Ok(())).unwrap(),
            shares_sample: contest.samples_openings(games),
        }
    };
    (0..).zip(pairings).map(play).collect()
}

#[test]
fn blunder_rates() {
    let four = "fewest-replies largest prime-trap perfect";
    for (cards, specs, starts, games) in [
        (40, "fewest-replies avoid-one", Empty, 20),
        (100, "prime-trap fewest-replies", Openings, 100),
        (100, "alphabeta:depth=3 fewest-replies", Openings, 20),
        (100, four, Openings, 20),
        (100, "perfect:mistakes=0.05 perfect", Openings, 20),
        (400, "avoid-one avoid-one", Empty, 20),
        (400, "alphabeta:depth=3 avoid-one", Openings, 20),
        (1000, "fewest-replies avoid-one", Openings, 20),
        (1000, "prime-trap prime-trap", Openings, 20),
    ] {
        let (board, agents) = setting(cards, specs);
        let rate = |seed| {
            let played = round_robin(&agents, &board, starts, games, seed);
            let own = played.iter().filter(|one| one.sides[0] == 0);
            let matches: Vec<_> = own
                .map(|one| Appearance {
                    side: 0,
                    blunders: one.tally.blunders[0],
                    blocks: &one.tally.blocks,
                    shares_sample: one.shares_sample,
                })
                .collect();
            blunder_rate(&matches, Stage::All).unwrap().rate
        };
        let rates: Vec<Rate> = seeds().map(rate).collect();
        assert_covers(&format!("{specs} at {cards}"), &rates, pooled(&rates));
    }
}

#[test]
fn accuracies_and_leads() {
    for (cards, specs, positions) in [
        (100, "fewest-replies prime-trap", 100),
        (100, "alphabeta:depth=2 alphabeta:depth=3", 60),
        (500, "fewest-replies score:replies=-1,size=1", 100),
    ] {
        let (board, agents) = setting(cards, specs);
        let measure = |seed| {
            let grade = |side: usize| {
                let (agent, meter) = (&*agents[side], Meter::new());
                accuracy(agent, &board, positions, seed, Detail::Counts, &meter)
            };
            let [own, other] = [0, 1].map(|side| grade(side).unwrap());
            let lead = own.scorecard.lead_over(&other.scorecard);
            (own.overall.unwrap().rate, lead.unwrap())
        };
        let (accuracies, leads): (Vec<Rate>, Vec<Rate>) = seeds().map(measure).unzip();
        for (what, rates) in [("accuracy", accuracies), ("lead", leads)] {
            assert_covers(&format!("{what} at {cards}"), &rates, pooled(&rates));
        }
    }
}

#[test]
fn ratings_from_20_games() {
    let four = "fewest-replies prime-trap alphabeta:depth=2 perfect:mistakes=0.2";
    for (cards, specs, starts) in [
        (40, "prime-trap fewest-replies", Openings),
        (40, "random prime-trap", Empty),
        (40, "random fewest-replies", Openings),
        (100, "avoid-one fewest-replies", Empty),
        (100, "prime-trap perfect:mistakes=0.1", Openings),
        (100, four, Openings),
    ] {
        let (board, agents) = setting(cards, specs);
        let leads = |games, seed| -> Vec<Rate> {
            let rated = |one: Played| {
                let shared = one.tally.blocks.iter().filter(|_| one.shares_sample);
                RatedMatch {
                    sides: one.sides,
                    pairing: one.tally.pairing(),
                    by_opening: shared.map(|block| block.pairs).collect(),
                }
            };
            let played = round_robin(&agents, &board, starts, games, seed);
            let matches: Vec<RatedMatch> = played.into_iter().map(rated).collect();
            let ratings = [Ratings::fit(agents.len(), &matches, seed)];
            let lead = |player| Ratings::difference(&ratings, player, 0, games);
            (1..agents.len()).map(lead).collect()
        };
        let found: Vec<Vec<Rate>> = seeds().map(|seed| leads(20, seed)).collect();
        for (player, truth) in leads(10_000, Seed::new(0)).iter().enumerate() {
            let rates: Vec<Rate> = found.iter().map(|leads| leads[player]).collect();
            assert_covers(&format!("{specs}, player {player}"), &rates, truth.value);
        }
    }
}
