//! Switching between degrees and radians must not change the arm.

use crate::fields::{ANSWER, LIMITS, ORIENTATION, START};
use ik_text::{AngleUnit, read_angle, read_angles, read_ranges, write_angles};
use ik_widget::Form;

/// All the digits that survive a conversion to radians and back.
const DIGITS: usize = 15;

/// Writes the unit `from` into each field whose plain numbers would otherwise change meaning.
pub fn keep_angles(form: &mut Form, from: AngleUnit) {
    let other = if from == AngleUnit::Degrees { AngleUnit::Radians } else { AngleUnit::Degrees };
    for name in [LIMITS, ORIENTATION, START, ANSWER] {
        let meaning = |unit| {
            let text = form.text(name);
            Some(match name {
                LIMITS => read_ranges(text, unit).ok()?.value.write(from, DIGITS),
                ORIENTATION => write_angles(&[read_angle(text, unit).ok()?.value], from, DIGITS),
                _ => write_angles(&read_angles(text, unit).ok()?.value, from, DIGITS),
            })
        };
        if let Some(marked) = meaning(from)
            && meaning(other).as_ref() != Some(&marked)
        {
            form.set(name, &marked);
        }
    }
}
