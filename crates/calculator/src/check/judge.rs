//! Whether some angles answer a question, and if not, why.

use super::cause::Cause;
use super::mistakes;
use super::nearby::Guess;
use crate::question::Question;
use ik_solver::{Problem, forward_kinematics, wrap_angle};

/// Five angles, each rounded to 0.01°, can add up to half of this.
pub const ORIENTATION_ALLOWANCE: f64 = 0.05_f64.to_radians();
/// An angle on a stop, rounded to 0.01°, can pass it by this much.
const LIMIT_ALLOWANCE: f64 = 0.005_000_1_f64.to_radians();

pub struct Judgement {
    pub is_right: bool,
    pub cause: Option<Cause>,
    /// The solution that undoing the cause leads to.
    pub corrected: Option<Vec<f64>>,
}

/// Judges `angles`, in radians and one for each bone. Any valid solution is right.
pub fn judge(question: &Question, angles: &[f64]) -> Judgement {
    let problem = &question.problem;
    let wrong = |cause, corrected| Judgement { is_right: false, cause, corrected };
    let is_legal =
        (0..angles.len()).all(|joint| overshoot(problem, joint, angles[joint]).is_none());
    let is_on_target = miss(problem, angles) <= problem.tolerance;
    if is_on_target && problem.orientation_error(angles).abs() <= ORIENTATION_ALLOWANCE {
        let cause = (!is_legal).then_some(Cause::LimitBroken);
        return Judgement { is_right: is_legal, cause, corrected: None };
    }

    let typed = Guess::typed(angles, question.angle_unit);
    if let Some(solution) = typed.solution_nearby(problem) {
        return wrong(Some(Cause::Rounded), Some(solution));
    }
    let mut relaxed = problem.clone();
    relaxed.limits = None;
    if !is_legal && typed.solution_nearby(&relaxed).is_some() {
        return wrong(Some(Cause::LimitBroken), None);
    }
    if let Some((cause, solution)) = mistakes::find(question, &typed) {
        return wrong(Some(cause), Some(solution));
    }
    relaxed.orientation = None;
    let is_misdirected = problem.orientation_error(angles).abs() > ORIENTATION_ALLOWANCE
        && (is_on_target || typed.solution_nearby(&relaxed).is_some());
    wrong(is_misdirected.then_some(Cause::WrongOrientation), None)
}

/// The distance from the end effector to the target.
pub fn miss(problem: &Problem, angles: &[f64]) -> f64 {
    forward_kinematics(problem.root, &problem.lengths, angles)[angles.len()]
        .distance(problem.target)
}

/// How far outside its limit a joint is, whole turns aside, if by more than rounding.
pub fn overshoot(problem: &Problem, joint: usize, angle: f64) -> Option<f64> {
    let gap = wrap_angle(angle - problem.legal_angle(joint, angle)).abs();
    (gap > LIMIT_ALLOWANCE).then_some(gap)
}
