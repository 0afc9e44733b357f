//! Whether a measured lead is more than noise.
//!
//! A recipe is judged by how its trainings vary, which one training cannot show.

use super::interval::{Rate, t_bound, t_interval, t_quantile};

/// How often a set of verdicts may tell equals apart.
pub const RISK: f64 = 0.05;
/// One repeat's own interval rests on about this many values.
const BLOCKS: u64 = super::clusters::BLOCKS as u64;

/// One side's score less the other's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead {
    value: f64,
    /// How far its 95% interval reaches towards 0.
    margin: f64,
    /// How often the trainings on either side were repeated. It is 0 between players that learn nothing.
    pub trainings: u64,
    /// The standard error between those repeats.
    error: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    Ahead,
    Behind,
    Noise,
}

impl Lead {
    /// From a lead that was measured as such. `by_repeat` has its value in each repeat, where those are known.
    pub fn paired(rate: Rate, by_repeat: &[f64], trainings: u64) -> Self {
        Self::towards(rate.value < 0.0, rate, by_repeat, trainings)
    }

    /// From two scores, each with its value in each repeat.
    pub fn between(own: (Rate, &[f64]), other: (Rate, &[f64]), trainings: u64) -> Self {
        let is_behind = own.0.value < other.0.value;
        let own = Self::towards(is_behind, own.0, own.1, trainings);
        let other = Self::towards(!is_behind, other.0, other.1, trainings);
        Self {
            value: own.value - other.value,
            margin: own.margin.hypot(other.margin),
            trainings,
            error: own.error.hypot(other.error),
        }
    }

    fn towards(is_upwards: bool, rate: Rate, by_repeat: &[f64], trainings: u64) -> Self {
        let margin = (if is_upwards { rate.high } else { rate.low } - rate.value).abs();
        let between = match by_repeat {
            [] | [_] => margin,
            _ => t_interval(by_repeat, 0).high - t_interval(by_repeat, 0).value,
        };
        let error = if trainings > 1 {
            between / t_quantile(trainings)
        } else {
            0.0
        };
        Self {
            value: rate.value,
            margin,
            trainings,
            error,
        }
    }

    /// The same lead from the other side.
    pub fn reversed(self) -> Self {
        Self {
            value: -self.value,
            ..self
        }
    }

    /// Equals are told apart with a probability of at most `risk`.
    pub fn judge(self, risk: f64) -> Judgement {
        let of_sample = self.margin * t_bound(BLOCKS, risk) / t_quantile(BLOCKS);
        let of_trainings = self.error * t_bound(self.trainings, risk);
        match self.value {
            value if value.abs() <= of_sample.max(of_trainings) => Judgement::Noise,
            value if value > 0.0 => Judgement::Ahead,
            _ => Judgement::Behind,
        }
    }
}

impl Rate {
    /// A difference of two players' shares, with the verdict on it.
    #[doc(hidden)]
    pub fn as_lead(self) -> String {
        let verdict = match Lead::paired(self, &[], 0).judge(RISK) {
            Judgement::Ahead => "better",
            Judgement::Behind => "worse",
            Judgement::Noise => "within noise",
        };
        let [value, low, high] = [self.value, self.low, self.high].map(|share| 100.0 * share);
        format!("{value:+.1} points ({low:+.1} to {high:+.1}): {verdict}")
    }
}
