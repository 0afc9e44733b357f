//! Ranges in a sweep: `10..60`, `10..60 step 10` and `0.001..0.1 times 10`.

use crate::support::limits::{self, check_count};
use crate::support::text::{parse_number, parse_range, quoted};
use crate::support::{Error, Result, refuse};
use serde_json::Value;

pub const EXAMPLES: &str = r#""10..60", "0..1 step 0.25" or "1..1000 times 10""#;

/// The values from the first end up to the second.
pub fn range(text: &str) -> Result<Vec<Value>> {
    let lower = text.to_lowercase();
    if let Some((ends, step)) = lower.split_once("step") {
        let ([low, high], step) = (real_ends(ends)?, number(step)?);
        if step <= 0.0 {
            refuse!("{}: the step must be above 0", quoted(text));
        }
        // A range through zero must hold zero itself, and not a rounding error.
        let value = |index: f64| match low + index * step {
            value if value.abs() < 1e-9 * step => 0.0,
            value => value,
        };
        return values((high - low) / step, value);
    }
    if let Some((ends, factor)) = lower.split_once("times") {
        let ([low, high], factor) = (real_ends(ends)?, number(factor)?);
        if low <= 0.0 || factor <= 1.0 {
            refuse!("{}: start above 0, and use a factor above 1", quoted(text));
        }
        let steps = (high / low).ln() / factor.ln();
        return values(steps, |index| low * factor.powf(index));
    }
    let with_examples = |cause| Error::input(cause).and(format!("A sweep takes {EXAMPLES}"));
    let (low, high) = parse_range(text).map_err(with_examples)?;
    check_count("values", u64::from(high - low) + 1, limits::VARIANTS)?;
    Ok((low..=high).map(Value::from).collect())
}

fn number(text: &str) -> Result<f64> {
    parse_number(text).map_err(Error::input)
}

fn real_ends(text: &str) -> Result<[f64; 2]> {
    let (text, shown) = (text.trim(), quoted(text.trim()));
    let ends = text.split_once("..=").or(text.split_once(".."));
    let Some((low, high)) = ends.filter(|(_, high)| !high.starts_with('.')) else {
        refuse!("{shown} is not a range; write two dots, as in {EXAMPLES}");
    };
    let (low, high) = (number(low)?, number(high)?);
    if low > high {
        refuse!("{shown} is empty; put the smaller end first");
    }
    Ok([low, high])
}

/// `steps` may fall short of a whole number by a rounding error.
fn values(steps: f64, value: impl Fn(f64) -> f64) -> Result<Vec<Value>> {
    let count = (steps + 1.0 + 1e-9) as u64;
    check_count("values", count, limits::VARIANTS)?;
    let tidy = |index: u64| {
        // Twelve digits give 0.3 where the sum gave 0.30000000000000004.
        let digits = format!("{:.11e}", value(index as f64));
        let number: f64 = digits.parse().unwrap_or_default();
        if number.fract() == 0.0 && number.abs() < 1e15 {
            Value::from(number as i64)
        } else {
            Value::from(number)
        }
    };
    Ok((0..count).map(tidy).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_give_the_numbers_that_one_would_type() {
        for (text, expected) in [
            ("2..4", "[2,3,4]"),
            ("10..35 step 10", "[10,20,30]"),
            ("-0.3..0.3 STEP 0.1", "[-0.3,-0.2,-0.1,0,0.1,0.2,0.3]"),
            ("1..8 step 3", "[1,4,7]"),
            ("1e-3..1 times 10", "[0.001,0.01,0.1,1]"),
            ("2..100 times 4", "[2,8,32]"),
        ] {
            assert_eq!(Value::from(range(text).unwrap()).to_string(), expected);
        }
        for text in [
            "0.1..0.5",
            "1..9 step 0",
            "0..9 times 2",
            "1..9 times 1",
            "9..1 step 1",
            "0..1 step 1e-300",
            "1...9 step 1",
        ] {
            assert!(range(text).is_err(), "{text}");
        }
    }
}
