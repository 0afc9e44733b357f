//! A rule in words as a model. Its file is the rule's own text, with its origin in comments such as `# games = 10000`.

use super::archive::Archive;
use super::assistance::Assistance;
use super::kind::Kind;
use super::origin::Origin;
use super::parameters::{Parameters, Scratch};
use crate::game::{Card, Position, Rules};
use crate::heuristic::rule::Rule;
use crate::support::text::folded;
use crate::support::{Result, Stream, check_format, limits};
use serde_json::Value;

/// The version of rule files. One that names none is of format 1.
const FORMAT: u32 = 1;
/// How a file that the lab wrote begins.
pub const HEADING: &str = "# A rule that juniper learned. To edit it, make a copy.\n";

pub fn write(rule: &Rule, origin: &Origin) -> String {
    let (games, total_games, cards) = (origin.games, origin.total_games, origin.rules.cards);
    let assistance = Value::from(origin.assistance);
    let remark = origin
        .assistance
        .remark()
        .map(|remark| format!(" ({remark})"));
    let lines = match rule.lines[..] {
        [] => "most 0 # It has no lines yet, so every card ties.\n".into(),
        _ => rule.to_string(),
    };
    format!(
        "{HEADING}# format = {FORMAT}\n# cards = {cards}\n# games = {games}\n# total_games = {total_games}\n\
         # solver_assisted = {assistance}{}\n\n{lines}",
        remark.unwrap_or_default()
    )
}

pub fn read(text: &str) -> Result<(Rule, Origin)> {
    let noted = |key: &str| {
        let comments = text
            .lines()
            .filter_map(|row| row.trim().strip_prefix('#')?.split_once('='));
        let (_, value) = comments
            .into_iter()
            .find(|(name, _)| folded(name.trim()) == key)?;
        Some(value.split_whitespace().next()?.to_lowercase())
    };
    let count = |key| noted(key).and_then(|value| value.parse::<u64>().ok());
    check_format("rule file", count("format").unwrap_or(1), FORMAT)?;
    let cards = count("cards").filter(|cards| (1..=limits::AGENT_CARDS.into()).contains(cards));
    let origin = Origin {
        method: "rule".into(),
        rules: cards.map_or_else(Rules::default, |cards| Rules::new(cards as Card)),
        games: count("games").unwrap_or(0),
        total_games: count("total_games").unwrap_or(0),
        discount: 1.0,
        assistance: match noted("solver_assisted").as_deref() {
            None | Some("false") => Assistance::None,
            Some("true") => Assistance::Solver,
            Some(_) => Assistance::Unknown,
        },
    };
    Ok((Rule::parse(text)?, origin))
}

impl Parameters for Rule {
    fn kind(&self) -> Kind {
        Kind::Rule
    }

    fn store(&self, archive: &mut Archive) {
        archive.put_list("rule", self.to_string().bytes());
    }

    /// A search that it guides looks first at the cards that it keeps.
    fn predict(&self, position: &Position, scratch: &mut Scratch) -> Option<f32> {
        let dropped_by = self.dropped_by(position, &scratch.cards).into_iter();
        let logit = |line: Option<u32>| line.map_or(0.0, |_| -3.0);
        scratch.logits.extend(dropped_by.map(logit));
        None
    }

    fn values_cards(&self) -> bool {
        false
    }

    fn card_value(&self, _: f32, _: f32) -> f32 {
        0.5
    }

    fn best_card(
        &self,
        position: &Position,
        scratch: &mut Scratch,
        stream: &mut Stream,
    ) -> Option<Card> {
        self.choose(position, &mut scratch.cards, stream)
    }
}
