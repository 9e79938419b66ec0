//! The loop around a textbook solver: when to stop, and what to call it.

use crate::chain::Chain;
use crate::{Problem, Solution, Stall, Status, wrap_angle};

/// What a solver says of the pass it was asked for.
#[derive(PartialEq)]
pub(crate) enum Pass {
    /// Made; another may get closer.
    Made,
    /// Made, and another would give the same pose.
    Last,
}

/// A joint that turns less than this, in radians, has not moved.
const STILL: f64 = 1e-14;
/// Points this close to a line, as a share of the reach, are on it.
const IN_LINE: f64 = 1e-12;

/// Repeats `pass` until the target is reached or there is a reason to give up.
pub(crate) fn run(
    problem: &Problem,
    solution: &mut Solution,
    before: &mut Vec<f64>,
    mut pass: impl FnMut(&mut Chain) -> Pass,
) -> Status {
    let rounding = problem.rounding();
    solution.measure(problem);
    while !solution.reaches(problem) {
        if solution.iterations == problem.max_iterations {
            return Status::MaxIterations;
        }
        before.clone_from(&solution.angles);
        let error_before = solution.error;

        let outcome = pass(&mut solution.chain(problem));
        solution.iterations += 1;
        solution.measure(problem);

        if solution.reaches(problem) {
            break;
        }
        if solution.error > error_before - rounding {
            if solution.error <= rounding {
                return Status::Stalled(Stall::NoProgress);
            }
            if is_in_line(problem, solution) {
                return Status::Stalled(Stall::Singular);
            }
        }
        let still = |(now, before): (&f64, &f64)| wrap_angle(now - before).abs() < STILL;
        if outcome == Pass::Last || solution.angles.iter().zip(before.iter()).all(still) {
            return Status::Stalled(Stall::NoProgress);
        }
    }
    Status::Converged
}

/// Whether every joint and the target lie on one line, which CCD and FABRIK can never leave.
fn is_in_line(problem: &Problem, solution: &Solution) -> bool {
    let along = glam::DVec2::from_angle(solution.angles[0]);
    let margin = IN_LINE * problem.ring().outer;
    let mut points = solution.joints.iter().chain([&problem.target]);
    points.all(|&point| along.perp_dot(point - problem.root).abs() <= margin)
}
