//! The metrics of results.csv, each with one description.

use crate::support::settings::word_of;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// What a row of results measures. docs/methods.md has the definitions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Metric {
    /// The share of decisive positions in which the agent takes a winning card.
    Accuracy,
    /// The accuracy of a random legal card.
    Chance,
    /// The share of won games that it goes on to win against the solver.
    Conversion,
    /// Conversion in the first seat.
    ConversionFirst,
    /// Conversion in the second seat.
    ConversionSecond,
    /// The share of games won against the row's opponent.
    WinRate,
    /// The win rate in the first seat.
    WinRateFirst,
    /// The win rate in the second seat.
    WinRateSecond,
    /// The highest win rate that is possible against the solver.
    WinRateCeiling,
    /// The share of its choices in a tournament that threw a win away.
    BlunderRate,
    /// Its rating, with the anchor at 0.
    Elo,
    /// Its lead over the next agent, which is the row's opponent.
    EloLead,
    /// The mean distance of a model's value from the true outcome.
    ValueError,
    /// The training loss of the policy.
    PolicyLoss,
    /// The training loss of the value.
    ValueLoss,
    /// The time that training took.
    TrainingSeconds,
    /// The time that it takes to choose a card.
    SecondsPerMove,
    /// Conversion against a defender that varies its moves.
    ConversionVaried,
    /// The share of openings after which a hunter leads it into a blunder.
    Exploitability,
    /// How often its first card wins.
    OpeningAccuracy,
    /// Its accuracy less that of the row's opponent, on the same positions.
    AccuracyLead,
    /// The win rate when it begins on the side that should win.
    WinRateWonStarts,
    /// The win rate when it begins on the side that should lose.
    WinRateLostStarts,
    /// Its win rate from won starts, over all its opponents in a tournament.
    TournamentWonStarts,
    /// The same from lost starts.
    TournamentLostStarts,
    /// How many of its games in a tournament it forfeited. Over repeats it is their sum.
    Forfeits,
    /// One minus its accuracy.
    ErrorRate,
    /// The entropy of the policy in training positions, in nats.
    PolicyEntropy,
    /// How far PPO's policy has moved from the one that played the round.
    KlDivergence,
    /// The share of moves whose chance has left PPO's clip range.
    ClippedShare,
    /// The moves of a training game, its random start included.
    GameLength,
    /// The different first cards in 100 training games in a row.
    DistinctOpenings,
    /// The different games among 100 training games in a row.
    DistinctGames,
    /// The time that training had taken by a point of its learning curve.
    SecondsSoFar,
}

/// The work that measures a metric.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// A grade, and each point of a learning curve.
    Grade,
    /// A match, and each point of a learning curve, with the solver as the opponent.
    Match,
    /// All the matches of a tournament together.
    Tournament,
    /// Only training.
    Training,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// From 0 to 1, shown in percent.
    Share,
    Number,
    /// Times differ from run to run, so they are kept apart from the results.
    Seconds,
}

/// All that tables, charts and checks know of a metric. Its name is the message of its key.
pub struct Description {
    /// The message that defines it, which related metrics share.
    pub definition: &'static str,
    pub source: Source,
    pub unit: Unit,
    /// Whether each third of the game has a row too.
    pub by_stage: bool,
    /// Whether learning curves have it, if its source allows that.
    pub on_curves: bool,
    /// The metric to draw beside it as a yardstick.
    pub reference: Option<Metric>,
    /// The metric whose complement it is in the opponent's row of the same match, if not itself.
    pub mirror: Option<Metric>,
    /// Whether a chart puts the lowest first.
    pub is_lower_better: bool,
    /// Whether it has a line at 50%.
    pub has_even_odds: bool,
    /// No interval is drawn outside these.
    pub possible: RangeInclusive<f64>,
}

impl Metric {
    /// Its name in files, such as `win_rate`.
    pub fn key(self) -> String {
        word_of(&self)
    }

    pub(crate) fn describe(self) -> Description {
        use Source::{Grade, Match, Tournament, Training};
        let share = |source, definition| Description::new(source, Unit::Share, definition);
        let number = |source, definition| Description::new(source, Unit::Number, definition);
        let seconds = |source| Description::new(source, Unit::Seconds, "time").lower_is_better();
        let wins = |source, definition| share(source, definition).around_even_odds();
        match self {
            Self::Accuracy => share(Grade, "accuracy").by_stage().beside(Self::Chance),
            Self::Chance => share(Grade, "chance"),
            Self::Conversion | Self::ConversionFirst | Self::ConversionSecond => {
                share(Grade, "conversion")
            }
            Self::WinRate => wins(Match, "win_rate").beside(Self::WinRateCeiling),
            Self::WinRateFirst => wins(Match, "win_rate").mirroring(Self::WinRateSecond),
            Self::WinRateSecond => wins(Match, "win_rate").mirroring(Self::WinRateFirst),
            Self::WinRateCeiling => share(Match, "ceiling"),
            Self::BlunderRate => share(Tournament, "blunders").by_stage().lower_is_better(),
            Self::Elo => number(Tournament, "elo").within(f64::MIN..=f64::MAX),
            Self::EloLead => number(Tournament, "elo_lead").within(f64::MIN..=f64::MAX),
            Self::ValueError => number(Training, "value_error").lower_is_better(),
            Self::PolicyLoss => number(Training, "policy_loss").within(f64::MIN..=f64::MAX),
            Self::ValueLoss => number(Training, "value_loss"),
            Self::TrainingSeconds | Self::SecondsSoFar => seconds(Training),
            Self::SecondsPerMove => seconds(Grade),
            Self::ConversionVaried => share(Grade, "varied"),
            Self::Exploitability => share(Grade, "exploitability")
                .off_curves()
                .lower_is_better(),
            Self::OpeningAccuracy => share(Grade, "opening"),
            Self::AccuracyLead => share(Grade, "accuracy_lead")
                .off_curves()
                .within(-1.0..=1.0),
            Self::WinRateWonStarts => wins(Match, "won_starts").mirroring(Self::WinRateLostStarts),
            Self::WinRateLostStarts => wins(Match, "lost_starts").mirroring(Self::WinRateWonStarts),
            Self::TournamentWonStarts => wins(Tournament, "won_starts"),
            Self::TournamentLostStarts => wins(Tournament, "lost_starts"),
            Self::Forfeits => number(Tournament, "forfeits").lower_is_better(),
            Self::ErrorRate => share(Grade, "error_rate").by_stage().lower_is_better(),
            Self::PolicyEntropy => number(Training, "entropy"),
            Self::KlDivergence => number(Training, "divergence"),
            Self::ClippedShare => share(Training, "clipped"),
            Self::GameLength => number(Training, "length"),
            Self::DistinctOpenings | Self::DistinctGames => {
                number(Training, "distinct").within(0.0..=100.0)
            }
        }
    }

    pub(crate) fn source(self) -> Source {
        self.describe().source
    }

    pub(crate) fn mirrored(self) -> Self {
        self.describe().mirror.unwrap_or(self)
    }

    pub(crate) fn is_timing(self) -> bool {
        self.describe().unit == Unit::Seconds
    }
}

impl Description {
    fn new(source: Source, unit: Unit, definition: &'static str) -> Self {
        Self {
            definition,
            source,
            unit,
            by_stage: false,
            on_curves: true,
            reference: None,
            mirror: None,
            is_lower_better: false,
            has_even_odds: false,
            possible: 0.0..=if unit == Unit::Share { 1.0 } else { f64::MAX },
        }
    }

    fn lower_is_better(self) -> Self {
        Self {
            is_lower_better: true,
            ..self
        }
    }

    fn around_even_odds(self) -> Self {
        Self {
            has_even_odds: true,
            ..self
        }
    }

    fn within(self, possible: RangeInclusive<f64>) -> Self {
        Self { possible, ..self }
    }

    fn by_stage(self) -> Self {
        Self {
            by_stage: true,
            ..self
        }
    }

    fn off_curves(self) -> Self {
        Self {
            on_curves: false,
            ..self
        }
    }

    fn beside(self, reference: Metric) -> Self {
        Self {
            reference: Some(reference),
            ..self
        }
    }

    fn mirroring(self, mirror: Metric) -> Self {
        Self {
            mirror: Some(mirror),
            ..self
        }
    }
}
