//! What would bring an unreachable target within reach. Each remedy is tried before it is offered.

use crate::question::Question;
use glam::DVec2;
use ik_solver::{
    Limit, Method, ORIENTATION_TOLERANCE, Obstacle, Problem, Solver, Status, wrap_angle,
};
use ik_text::AngleUnit;
use std::f64::consts::TAU;

pub struct Remedy {
    /// The nearest point that the arm reaches, and its distance from the target.
    pub nearest: DVec2,
    pub shortfall: f64,
    /// The direction nearest the orientation, if the limits allow no pose at all to have it.
    pub nearest_heading: Option<f64>,
    /// The smallest change to one limit that is enough.
    pub widening: Option<Widening>,
    /// An orientation near the one asked for, with which the arm reaches the target.
    pub orientation: Option<f64>,
}

#[derive(Clone, Copy)]
pub struct Widening {
    pub joint: usize,
    pub is_max: bool,
    pub to: f64,
}

impl Remedy {
    pub fn find(question: &Question, status: Status) -> Option<Self> {
        let Status::Unreachable(obstacle) = status else { return None };
        let step =
            if question.angle_unit == AngleUnit::Degrees { 1_f64.to_radians() } else { 0.01 };
        let mut trial = Trial { problem: question.problem.clone(), solver: Solver::new(), step };
        let problem = &mut trial.problem;
        // One iteration leads straight to the exact search, which is all that a verdict needs.
        (problem.solver, problem.trace, problem.max_iterations) = (Method::Auto, false, 1);

        let nearest = trial.solver.solve(problem).ok()?;
        let is_aimed = problem.orientation_error(&nearest.angles).abs() <= ORIENTATION_TOLERANCE;
        let is_in_ring = matches!(obstacle, Obstacle::JointLimits | Obstacle::Orientation);
        Some(Self {
            nearest: nearest.position,
            shortfall: nearest.error,
            nearest_heading: (!is_aimed).then(|| wrap_angle(nearest.angles.iter().sum())),
            widening: if is_in_ring { trial.least_widening() } else { None },
            orientation: if obstacle == Obstacle::Orientation {
                trial.other_orientation()
            } else {
                None
            },
        })
    }
}

/// Tries changes to a problem. Angles are tried in whole `step`s, so that they are round to type.
struct Trial {
    problem: Problem,
    solver: Solver,
    step: f64,
}

impl Trial {
    fn reaches(&mut self) -> bool {
        self.solver.solve(&self.problem).is_ok_and(|solution| solution.status == Status::Converged)
    }

    /// Halves the way from `failing` to `wanted`, both in steps, for the round angle nearest the
    /// first with which the arm reaches. `None` if it does not with `wanted` itself.
    fn bisect(
        &mut self,
        failing: f64,
        wanted: f64,
        set: &dyn Fn(&mut Problem, f64),
    ) -> Option<f64> {
        let step = self.step;
        let mut reaches_with = |steps: f64| {
            set(&mut self.problem, steps * step);
            self.reaches()
        };
        let (mut bad, mut good) = (failing, wanted.round());
        reaches_with(good).then_some(())?;
        bad = if good > bad { bad.floor() } else { bad.ceil() };
        while (good - bad).abs() > 1.0 {
            let middle = ((good + bad) / 2.0).floor();
            *(if reaches_with(middle) { &mut good } else { &mut bad }) = middle;
        }
        Some(good * self.step)
    }

    fn least_widening(&mut self) -> Option<Widening> {
        let (mut best, mut least) = (None, TAU);
        for joint in 0..self.problem.lengths.len() {
            let Some(limit) = self.problem.limit(joint) else { continue };
            let set = |problem: &mut Problem, stop: f64| {
                if let Some(limits) = &mut problem.limits {
                    limits[joint] = Some(Limit::new(limit.min.min(stop), limit.max.max(stop)));
                }
            };
            for (is_max, stop, outwards) in [(true, limit.max, 1.0), (false, limit.min, -1.0)] {
                let furthest = stop + outwards * least;
                if let Some(to) = self.bisect(stop / self.step, furthest / self.step, &set)
                    && (to - stop).abs() < least
                {
                    (best, least) = (Some(Widening { joint, is_max, to }), (to - stop).abs());
                }
            }
            set(&mut self.problem, limit.min);
        }
        best
    }

    /// Works back from the orientation of a pose that reaches the target.
    fn other_orientation(&mut self) -> Option<f64> {
        let wanted = self.problem.orientation.take()?;
        let had: f64 = self.solver.solve(&self.problem).ok()?.angles.iter().sum();
        let had = wanted + wrap_angle(had - wanted);
        let set = |problem: &mut Problem, angle| problem.orientation = Some(angle);
        let round = self.bisect(wanted / self.step, had / self.step, &set);
        Some(wrap_angle(round.unwrap_or(had)))
    }
}
