//! A short rule in words, found by iterated local search (after Rivest, "Learning decision lists", 1987).
//!
//! The rule plays, and a teacher says which cards it approves of (DAgger; Ross, Gordon and Bagnell, 2011). Each such
//! position is a lesson. After every round of games, each line is taken out and the best of all candidates is put in
//! its best place, by
//!
//! ```text
//! score = the share of lessons in which the rule takes an approved card - a small price for each word
//! ```
//!
//! No one line may mend a rule that began badly. So each round also rebuilds it from a few of its lines, and keeps the better.

use super::candidates::Candidate;
use super::edits::Draft;
use super::features::Features;
use super::lesson::Lesson;
use crate::game::Position;
use crate::heuristic::rule::{Line, Rule, Word};
use crate::learn::model::Kind;
use crate::learn::parts::{Description, Labels, Round, Run, Settings};
use crate::support::{Result, Stream, limits};
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::cmp::max_by_key;

/// A game's first position is always a lesson. Its later ones are mostly forced lines, and are so by this chance.
const LATER_LESSONS: f64 = 0.03;
/// The chance that a line is among those that a rule is rebuilt from.
const KEPT_LINES: f64 = 0.4;
/// Only so many of the latest are kept.
const MOST_LESSONS: usize = 20_000;

pub fn train(settings: &RuleSearch, run: &mut Run<'_>) -> Result<()> {
    let teacher = run.self_play.labels.expect("its description names one");
    let features = Features::new(&settings.words, settings.nesting);
    let candidates = Candidate::all(&features);
    let start = run.start::<Rule>().unwrap_or_default();
    let (mut rule, mut lessons) = (start.clone(), Vec::new());
    while let Some(round) = run.next_round(settings.round_games, &mut rule, &mut [&mut lessons])? {
        let stop = &round.self_play.stop;
        let player = rule.heeding(stop);
        let games = round.games.clone().into_par_iter();
        let fresh = games.map(|number| play(&player, &round, number, teacher));
        lessons.extend(fresh.collect::<Result<Vec<_>>>()?.into_iter().flatten());
        lessons.drain(..lessons.len().saturating_sub(MOST_LESSONS));

        let blank = lessons.par_iter_mut().filter(|one| one.values.is_empty());
        blank.try_for_each(|lesson| {
            lesson.values = features.tabulate(&position(lesson, &round)?, &lesson.cards, stop);
            stop.check()
        })?;
        let current = draft(&rule, &lessons, &candidates, &round)?;
        // The lines of a rule that was handed in need be no candidates, and an early round may drop one by bad luck.
        let spare = draft(&start, &lessons, &candidates, &round)?;
        let extend = |draft| Draft::with_best_line(draft, &candidates, &spare, stop);
        let mut stream = round.stream.clone();
        let lines = improve(current, settings.lines as usize, &extend, &mut stream)?.lines;
        rule = Rule::new(lines.into_iter().map(|(line, _)| line).collect());
    }
    Ok(())
}

/// The rule plays one game, which begins after some random moves.
fn play(rule: &Rule, round: &Round<'_>, number: u64, teacher: Labels<'_>) -> Result<Vec<Lesson>> {
    let (mut game, mut lessons) = (round.game(number)?, Vec::new());
    while let Some(card) = rule.choose(&game.position, &mut Vec::new(), &mut game.stream) {
        let is_lesson = game.cards().is_empty() || game.stream.chance(LATER_LESSONS);
        if is_lesson && game.position.legal().len() > 1 {
            let approved = teacher(&game.position, &mut game.stream)?;
            lessons.extend(Lesson::new(
                number,
                &game.position,
                &approved,
                &mut game.stream,
            ));
        }
        game.take(card)?;
    }
    Ok(lessons)
}

/// Adds the best line to a rule, if any pays.
type Extend<'e, 'a> = &'e dyn Fn(Draft<'a>) -> Result<Draft<'a>>;

fn improve<'a>(
    mut draft: Draft<'a>,
    most: usize,
    extend: Extend<'_, 'a>,
    stream: &mut Stream,
) -> Result<Draft<'a>> {
    // A rule that was handed in may be too long.
    while draft.lines.len() > most {
        let shorter = (0..draft.lines.len()).map(|place| draft.without(place));
        draft = shorter.max_by_key(Draft::score).expect("it has a line");
    }
    let revised = fill(revise(draft, extend)?, most, extend)?;
    let mut few = revised.clone();
    few.lines.retain(|_| stream.chance(KEPT_LINES));
    let rebuilt = revise(fill(few, most, extend)?, extend)?;
    Ok(max_by_key(rebuilt, revised, Draft::score))
}

/// Replaces each line that can be bettered.
fn revise<'a>(mut draft: Draft<'a>, extend: Extend<'_, 'a>) -> Result<Draft<'a>> {
    for (line, _) in draft.lines.clone() {
        let place = draft.lines.iter().position(|(own, _)| *own == line);
        let edited = extend(draft.without(place.expect("only its own turn removes it")))?;
        draft = max_by_key(edited, draft, Draft::score);
    }
    Ok(draft)
}

/// Adds lines while there is room, and they pay.
fn fill<'a>(mut draft: Draft<'a>, most: usize, extend: Extend<'_, 'a>) -> Result<Draft<'a>> {
    for length in draft.lines.len()..most {
        if draft.lines.len() == length {
            draft = extend(draft)?;
        }
    }
    Ok(draft)
}

fn draft<'a>(
    rule: &Rule,
    lessons: &'a [Lesson],
    candidates: &[Candidate],
    round: &Round<'_>,
) -> Result<Draft<'a>> {
    let with_merits = |line: &Line| {
        let known = candidates.iter().find(|candidate| candidate.line == *line);
        let merits = lessons.par_iter().map(|lesson| match known {
            Some(candidate) => Ok(candidate.merits(lesson)),
            None => Ok(lesson.merits(&position(lesson, round)?, line, &round.self_play.stop)),
        });
        Ok((line.clone(), merits.collect::<Result<Vec<_>>>()?.into()))
    };
    let lines = rule.lines.iter().map(with_merits).collect::<Result<_>>()?;
    Ok(Draft { lessons, lines })
}

fn position(lesson: &Lesson, round: &Round<'_>) -> Result<Position> {
    Position::after(round.game(lesson.game)?.position.board(), &lesson.moves)
}

// Settings. docs/rules.md gives what they reach.

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct RuleSearch {
    /// The most lines that the rule may have.
    #[schemars(range(min = 1, max = 20))]
    pub lines: u32,
    /// How deep any, all, count, min and max may stand inside each other.
    #[schemars(range(max = limits::RULE_NESTING))]
    pub nesting: u32,
    /// Who says which cards are good: the name of an agent, or a spec.
    pub teacher: String,
    /// The words that the rule may use.
    pub words: Vec<Word>,
    /// Games between two revisions of the rule.
    #[schemars(range(min = 1, max = 10_000))]
    pub round_games: u32,
}

impl Default for RuleSearch {
    fn default() -> Self {
        let words = Word::ALL.iter().copied();
        Self {
            lines: 5,
            nesting: 2,
            teacher: "alphabeta:depth=6".into(),
            words: words.filter(|&word| word != Word::Partner).collect(),
            round_games: 1000,
        }
    }
}

impl Settings for RuleSearch {
    fn describe(&self) -> Description {
        Description {
            teacher: Some(self.teacher.clone()),
            ..Description::new(Kind::Rule)
        }
    }

    fn defaults(&self, games: u64) -> Value {
        // Every revision goes through all the lessons, so ten of them are as many as pay.
        json!({ "round_games": games.div_ceil(10).min(10_000) })
    }
}
