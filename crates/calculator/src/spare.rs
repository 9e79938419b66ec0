//! The curve of solutions that the slider moves along, for an arm with joints to spare.

use ik_solver::{Family, Limit, Method, Problem, Status, solve};
use std::f64::consts::PI;

/// How many other start poses are tried, when the answer itself has no room to move.
const OTHER_STARTS: u32 = 16;

pub struct Spare {
    pub family: Family,
    /// Whether the answer is wedged in a corner of its limits, and the curve lies elsewhere.
    pub is_elsewhere: bool,
}

impl Spare {
    /// `None` if no solution with room to move is found.
    pub fn find(problem: &Problem, answer: &[f64]) -> Option<Self> {
        let mut problem = problem.clone();
        (problem.solver, problem.trace, problem.start) =
            (Method::Auto, false, Some(answer.to_vec()));
        for attempt in 0..=OTHER_STARTS {
            if attempt > 0 {
                problem.start = Some(scattered(&problem, attempt));
                let other =
                    solve(&problem).ok().filter(|other| other.status == Status::Converged)?;
                problem.start = Some(other.angles);
            }
            let family = Family::through_start(&problem).ok()?;
            if family.poses.len() > 1 {
                return Some(Self { family, is_elsewhere: attempt > 0 });
            }
        }
        None
    }
}

/// Steps of an irrational share of each range cover the poses evenly.
fn scattered(problem: &Problem, attempt: u32) -> Vec<f64> {
    let angle = |(joint, prime): (usize, f64)| {
        let Limit { min, max, .. } = problem.limit(joint).unwrap_or(Limit::new(-PI, PI));
        min + (max - min) * (f64::from(attempt) * prime.sqrt()).fract()
    };
    (0..problem.lengths.len())
        .zip([2.0, 3.0, 5.0, 7.0, 11.0].into_iter().cycle())
        .map(angle)
        .collect()
}
