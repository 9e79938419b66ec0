//! The functions that an expression can call.

use std::f64::consts::{FRAC_1_SQRT_2, PI};

use crate::quantity::{Measure, Quantity};
use crate::reading::{Refusal, refuse};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Function {
    Sqrt,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
}

impl Function {
    /// The function that a lower-case `name` stands for.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "sqrt" => Self::Sqrt,
            "sin" => Self::Sin,
            "cos" => Self::Cos,
            "tan" => Self::Tan,
            "asin" | "arcsin" => Self::Asin,
            "acos" | "arccos" => Self::Acos,
            "atan" | "arctan" => Self::Atan,
            _ => return None,
        })
    }

    /// What sin⁻¹, cos⁻¹ and tan⁻¹ stand for.
    pub fn inverse(self) -> Option<Self> {
        match self {
            Self::Sin => Some(Self::Asin),
            Self::Cos => Some(Self::Acos),
            Self::Tan => Some(Self::Atan),
            _ => None,
        }
    }

    pub fn apply(self, argument: Quantity) -> Result<Quantity, Refusal> {
        let plain = |value| Quantity::new(value, Measure::Plain);
        let arc = |value| Quantity::new(value, Measure::Arc);
        let value = argument.value;
        match self {
            Self::Sin => plain(sine_and_cosine(argument)?.0),
            Self::Cos => plain(sine_and_cosine(argument)?.1),
            Self::Tan => match sine_and_cosine(argument)? {
                (_, 0.0) => refuse("The tangent of a right angle is not a finite number."),
                (sine, cosine) => plain(sine / cosine),
            },
            _ if argument.has_unit() => {
                refuse("A root or an inverse function takes a number without a unit.")
            }
            Self::Sqrt if value < 0.0 => {
                refuse("The square root of a negative number is not a real number.")
            }
            Self::Asin | Self::Acos if value.abs() > 1.0 => {
                refuse("asin and acos take a number from -1 to 1.")
            }
            Self::Sqrt => plain(value.sqrt()),
            Self::Asin => arc(value.asin()),
            Self::Acos => arc(value.acos()),
            Self::Atan => arc(value.atan()),
        }
    }
}

/// Exact at the schoolbook angles, so that cos(90°) is 0 and not a bone of length 6e-17.
fn sine_and_cosine(angle: Quantity) -> Result<(f64, f64), Refusal> {
    let Some(radians) = angle.radians() else {
        return refuse("Is the angle in degrees or radians? Add ° (or deg) or rad: cos(30°).");
    };
    let steps = radians / (PI / 12.0);
    let is_on_step =
        steps.abs() < 1e6 && (steps - steps.round()).abs() <= 4.0 * f64::EPSILON * steps.abs();
    let exact = |shift: i32| schoolbook_sine(steps.round() as i32 + shift);
    Ok(is_on_step.then(|| exact(0).zip(exact(6))).flatten().unwrap_or_else(|| radians.sin_cos()))
}

/// The sine of `steps` times 15°, where that is a multiple of 30° or 45°.
fn schoolbook_sine(steps: i32) -> Option<f64> {
    let size = match steps.rem_euclid(12) {
        0 => 0.0,
        2 | 10 => 0.5,
        3 | 9 => FRAC_1_SQRT_2,
        4 | 8 => 0.75_f64.sqrt(),
        6 => 1.0,
        _ => return None,
    };
    Some(if steps.rem_euclid(24) < 12 { size } else { -size })
}
