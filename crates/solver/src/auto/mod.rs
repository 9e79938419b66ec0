//! Auto, for arms with joints to spare.

mod bend;
mod shape;
mod triangles;

use crate::{Problem, Solution};
use shape::Shape;

/// Memory that Auto reuses from one solve to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Auto {
    shape: Shape,
}

impl Auto {
    /// Moves the start pose in `solution` to the target, or as near as any pose comes.
    pub fn solve(&mut self, problem: &Problem, solution: &mut Solution) {
        if problem.start.is_some() || problem.trace || straight_arm_reaches(problem) {
            solution.measure(problem);
            if solution.reaches(problem) {
                return;
            }
        }
        let shape = &mut self.shape;
        shape.load(&problem.lengths, &solution.angles);
        let goal = bend::Goal::new(problem);
        loop {
            let is_last = solution.iterations + 1 == problem.max_iterations.min(bend::MAX_PASSES);
            let arrived = bend::pass(shape, &goal, is_last);
            solution.iterations += 1;
            if arrived || problem.trace {
                shape.write_angles(&mut solution.angles);
                solution.measure(problem);
            }
            if arrived {
                break;
            }
        }
        if goal.has_one_pose() {
            solution.listed.push(&solution.angles);
            solution.list_is_complete = true;
        }
    }
}

/// Whether the default start pose is an answer, found without the cost of measuring it.
fn straight_arm_reaches(problem: &Problem) -> bool {
    problem.offset().distance(glam::DVec2::X * problem.ring().outer) <= problem.tolerance
}
