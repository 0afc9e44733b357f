//! The metrics of results.csv.

use crate::settings::to_json;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Metric {
    Accuracy,
    Chance,
    Conversion,
    ConversionFirst,
    ConversionSecond,
    WinRate,
    WinRateFirst,
    WinRateSecond,
    WinRateCeiling,
    BlunderRate,
    Elo,
    EloLead,
    ValueError,
    PolicyLoss,
    ValueLoss,
    TrainingSeconds,
    SecondsPerMove,
}

/// The kind of work that measures a final model.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Grade,
    Match,
    Tournament,
    /// Only learning curves have it.
    Training,
}

use Metric::*;

impl Metric {
    /// Over both seats, in the first, and in the second.
    pub const WIN_RATES: [Self; 3] = [WinRate, WinRateFirst, WinRateSecond];
    pub const CONVERSIONS: [Self; 3] = [Conversion, ConversionFirst, ConversionSecond];

    pub fn key(self) -> String {
        to_json(&self).as_str().unwrap_or_default().into()
    }

    pub fn source(self) -> Source {
        match self {
            Accuracy | Chance | Conversion | ConversionFirst | ConversionSecond | SecondsPerMove => Source::Grade,
            WinRate | WinRateFirst | WinRateSecond | WinRateCeiling => Source::Match,
            BlunderRate | Elo | EloLead => Source::Tournament,
            ValueError | PolicyLoss | ValueLoss | TrainingSeconds => Source::Training,
        }
    }

    pub fn is_share(self) -> bool {
        !matches!(self, Elo | EloLead | ValueError | PolicyLoss | ValueLoss) && !self.is_timing()
    }

    /// Timings differ from run to run, so they are kept apart from the results.
    pub fn is_timing(self) -> bool {
        matches!(self, TrainingSeconds | SecondsPerMove)
    }

    /// The metric to draw beside this one as a yardstick.
    pub fn reference(self) -> Option<Self> {
        match self {
            Accuracy => Some(Chance),
            WinRate => Some(WinRateCeiling),
            _ => None,
        }
    }

    /// Its name on a chart, and a sentence on how to read it.
    pub fn words(self) -> (&'static str, &'static str) {
        let conversion =
            "Conversion is the share of games that an agent wins against the solver when it is given the winning side.";
        let win_rate = "Win rate is the share of games won, with every start and seat weighing the same.";
        match self {
            Accuracy => {
                ("Accuracy", "Accuracy is the share of decisive positions in which an agent takes a winning card.")
            }
            Chance => ("Chance", "Chance is the accuracy of a random legal card."),
            Conversion => ("Conversion", conversion),
            ConversionFirst => ("Conversion, first seat", conversion),
            ConversionSecond => ("Conversion, second seat", conversion),
            WinRate => ("Win rate", win_rate),
            WinRateFirst => ("Win rate, first seat", win_rate),
            WinRateSecond => ("Win rate, second seat", win_rate),
            WinRateCeiling => ("Best possible", "Nobody can win more than this against the solver."),
            BlunderRate => {
                ("Blunder rate", "A blunder is a losing card taken when a winning one was legal; lower is better.")
            }
            Elo => (
                "Elo rating",
                "A lead of 400 Elo means odds of ten to one, before the luck of the start; the anchor is rated 0.",
            ),
            EloLead => ("Elo lead", "The lead over the next agent is within noise where its interval reaches 0."),
            ValueError => {
                ("Value error", "Value error is the mean distance of a model's value from the true outcome, 0 or 1.")
            }
            PolicyLoss => (
                "Policy loss",
                "Policy loss is the cross-entropy against the search's policy, which shifts as the network learns.",
            ),
            ValueLoss => (
                "Value loss",
                "Value loss is the cross-entropy against the value target, which shifts as the network learns.",
            ),
            TrainingSeconds => ("Training time (s)", "Times depend on the machine and on what else it was doing."),
            SecondsPerMove => ("Seconds per move", "Times depend on the machine and on what else it was doing."),
        }
    }
}
