//! Round numbers along an axis.

use ik_text::{significant, trimmed};

/// The smallest of 1, 2 or 5 times a power of ten that is at least `least`.
pub fn round_step(least: f64) -> f64 {
    let power = 10_f64.powi(least.log10().floor() as i32);
    let steps = [power, 2.0 * power, 5.0 * power];
    steps.into_iter().find(|&step| step >= least).unwrap_or(10.0 * power)
}

/// The multiples of `step` from `low` to `high`, each with its label.
pub(crate) fn ticks(low: f64, high: f64, step: f64) -> Vec<(f64, String)> {
    const MOST: usize = 200;
    let first = (low / step).ceil();
    let values = (0..MOST).map(|index| (first + index as f64) * step);
    values.take_while(|&value| value <= high).map(|value| (value, label(value, step))).collect()
}

fn label(value: f64, step: f64) -> String {
    if (1e-4..1e8).contains(&step) { trimmed(value, 4) } else { significant(value, 14) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(low: f64, high: f64, least: f64) -> Vec<String> {
        ticks(low, high, round_step(least)).into_iter().map(|tick| tick.1).collect()
    }

    #[test]
    fn ticks_are_round_at_any_scale() {
        assert_eq!(labels(-0.15, 0.35, 0.07), ["-0.1", "0", "0.1", "0.2", "0.3"]);
        assert_eq!(labels(-600.0, 1100.0, 201.0), ["-500", "0", "500", "1000"]);
        assert_eq!(labels(-3e-9, 7e-9, 1.5e-9), ["-2e-9", "0", "2e-9", "4e-9", "6e-9"]);
    }
}
