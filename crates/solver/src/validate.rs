//! Checks a problem, so that no solver meets NaN, overflow or a list of the wrong length.

use crate::{Fault, Field, InvalidInput, Limit, Method, Problem};
use glam::DVec2;

/// The most bones in an arm.
pub const MAX_BONES: usize = 1_000;
/// The highest `max_iterations`.
pub const MAX_ITERATIONS: u32 = 100_000;
/// The most angles in a trace: bones times `max_iterations`.
pub const MAX_TRACE: usize = 6_400_000;
/// The shortest bone. Triangles multiply four lengths, which must not underflow.
pub const MIN_LENGTH: f64 = 1e-50;
/// The longest bone and the largest coordinate, so that those products do not overflow.
pub const MAX_SIZE: f64 = 1e50;
/// The largest angle. Far beyond it, too few digits are left to say where in a turn it points.
pub const MAX_ANGLE: f64 = 1e4;

pub(crate) type Checked = Result<(), Fault>;

impl Problem {
    /// Finds the first invalid setting. Solving does this too.
    pub fn validate(&self) -> Result<(), InvalidInput> {
        let bones = self.lengths.len();
        check(Field::Lengths, require((1..=MAX_BONES).contains(&bones), Fault::BoneCount))?;
        check_each(Field::Lengths, &self.lengths, length)?;
        check(Field::Target, point(self.target))?;
        check(Field::Root, point(self.root))?;
        check(Field::Pole, self.pole.map_or(Ok(()), point))?;
        check(Field::Tolerance, positive(self.tolerance))?;

        let iterations_fit = (1..=MAX_ITERATIONS).contains(&self.max_iterations);
        check(Field::MaxIterations, require(iterations_fit, Fault::IterationCount))?;
        let trace_fits = !self.trace || bones * self.max_iterations as usize <= MAX_TRACE;
        check(Field::Trace, require(trace_fits, Fault::TraceTooLong))?;
        let solver_fits = self.solver != Method::TwoBone || bones == 2;
        check(Field::Solver, require(solver_fits, Fault::NotTwoBones))?;

        if let Some(start) = &self.start {
            check(Field::Start, require(start.len() == bones, Fault::NotOnePerBone))?;
            check_each(Field::Start, start, angle)?;
        }
        if let Some(limits) = &self.limits {
            check(Field::Limits, require(limits.len() == bones, Fault::NotOnePerBone))?;
            check_each(Field::Limits, limits, |limit| limit.map_or(Ok(()), range))?;
        }
        check(Field::Orientation, self.orientation.map_or(Ok(()), angle))?;
        check(Field::Damping, self.damping.map_or(Ok(()), damping))
    }
}

pub(crate) fn check(field: Field, checked: Checked) -> Result<(), InvalidInput> {
    checked.map_err(|fault| field.has(fault))
}

pub(crate) fn check_each<T: Copy>(
    field: Field,
    items: &[T],
    rule: impl Fn(T) -> Checked,
) -> Result<(), InvalidInput> {
    items.iter().enumerate().try_for_each(|(index, &item)| {
        rule(item).map_err(|fault| InvalidInput { field, index: Some(index), fault })
    })
}

pub(crate) fn require(holds: bool, otherwise: Fault) -> Checked {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// One comparison passes a good number, since NaN and infinity fail it too.
fn no_larger(value: f64, most: f64, otherwise: Fault) -> Checked {
    if value.abs() <= most {
        return Ok(());
    }
    Err(if value.is_finite() { otherwise } else { Fault::NotFinite })
}

fn positive(value: f64) -> Checked {
    no_larger(value, f64::MAX, Fault::NotFinite)?;
    require(value > 0.0, Fault::NotPositive)
}

pub(crate) fn length(value: f64) -> Checked {
    if (MIN_LENGTH..=MAX_SIZE).contains(&value) {
        return Ok(());
    }
    positive(value)?;
    Err(if value < MIN_LENGTH { Fault::TooSmall } else { Fault::TooLarge })
}

pub(crate) fn coordinate(value: f64) -> Checked {
    no_larger(value, MAX_SIZE, Fault::TooLarge)
}

pub(crate) fn point(value: DVec2) -> Checked {
    coordinate(value.x)?;
    coordinate(value.y)
}

pub(crate) fn angle(value: f64) -> Checked {
    no_larger(value, MAX_ANGLE, Fault::AngleTooLarge)
}

fn range(limit: Limit) -> Checked {
    angle(limit.min).and(angle(limit.max))?;
    require(limit.min <= limit.max, Fault::Reversed)
}

fn damping(value: f64) -> Checked {
    coordinate(value)?;
    require(value >= 0.0, Fault::Negative)
}
