//! From a problem to a verdict.

use crate::auto::Auto;
use crate::{InvalidInput, Method, Obstacle, Problem, Solution, Stall, Status};
use crate::{ccd, closed_form, fabrik, iterate};

/// Solves one problem. For many, a [`Solver`] saves the allocations.
pub fn solve(problem: &Problem) -> Result<Solution, InvalidInput> {
    let mut solver = Solver::new();
    solver.solve(problem)?;
    Ok(solver.solution)
}

/// Memory for solving, kept from one problem to the next. No answer depends on an earlier one.
///
/// ```
/// use ik_solver::{DVec2, Problem, Solver};
///
/// let mut problem = Problem::new([1.0, 0.8, 0.6], DVec2::ZERO);
/// let mut solver = Solver::new();
/// for step in 0..100 {
///     problem.target = DVec2::new(1.5, 0.01 * f64::from(step));
///     let solution = solver.solve(&problem)?;
///     assert!(solution.error <= problem.tolerance);
///     // Starting from the last answer keeps the motion smooth.
///     problem.start.get_or_insert_default().clone_from(&solution.angles);
/// }
/// # Ok::<(), ik_solver::InvalidInput>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Solver {
    solution: Solution,
    auto: Auto,
    previous_angles: Vec<f64>,
}

impl Solver {
    /// A solver that has allocated nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Solves `problem`. The solution is overwritten by the next call.
    pub fn solve(&mut self, problem: &Problem) -> Result<&Solution, InvalidInput> {
        problem.validate()?;
        let Self { solution, auto, previous_angles } = self;
        solution.reset(problem);
        if closed_form::applies(problem) {
            solution.list_is_complete = closed_form::list(problem, &mut solution.listed);
        }

        let target = problem.target;
        let if_missed = match problem.solver {
            Method::Ccd => {
                iterate::run(problem, solution, previous_angles, |arm| ccd::sweep(arm, target))
            }
            Method::Fabrik => {
                iterate::run(problem, solution, previous_angles, |arm| fabrik::pass(arm, target))
            }
            Method::Auto | Method::TwoBone | Method::Jacobian => {
                if let Some(pose) = closed_form::choose(problem, &solution.listed) {
                    solution.angles.copy_from_slice(pose);
                    solution.measure(problem);
                } else {
                    auto.solve(problem, solution);
                }
                // These miss a reachable target only by rounding.
                Status::Stalled(Stall::NoProgress)
            }
        };

        solution.status = if solution.reaches(problem) {
            Status::Converged
        } else if let Some(obstacle) = outside_ring(problem) {
            solution.listed.truncate(0);
            solution.list_is_complete = true;
            Status::Unreachable(obstacle)
        } else {
            if_missed
        };
        Ok(solution)
    }
}

fn outside_ring(problem: &Problem) -> Option<Obstacle> {
    let (ring, distance) = (problem.ring(), problem.offset().length());
    // A gap that rounding could explain proves nothing; one that rounding could hide counts.
    let rounding = problem.rounding();
    let is_outside = ring.gap(distance) > (problem.tolerance - rounding).max(rounding);
    is_outside.then_some(if distance > ring.outer { Obstacle::TooFar } else { Obstacle::TooClose })
}
