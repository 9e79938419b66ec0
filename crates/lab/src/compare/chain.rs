//! The chain that both solvers are given.

use glam::DVec2;
use ik_solver::{Limit, Problem, Solution, Textbook, forward_kinematics};
use std::f64::consts::{PI, TAU};

/// The two sides, left and right. Every pair in this view is in this order.
pub const SOLVERS: [Textbook; 2] = [Textbook::Ccd, Textbook::Fabrik];
pub const NAMES: [&str; 2] = ["CCD", "FABRIK"];

/// Equal bones from the origin, and when to stop solving. Distances are in metres.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Chain {
    pub bones: usize,
    pub reach: f64,
    pub tolerance: f64,
    pub max_iterations: u32,
    /// How far each joint but the base may bend either way. Half a turn is no limit.
    pub limit: f64,
}

impl Chain {
    fn lengths(&self) -> Vec<f64> {
        vec![self.reach / self.bones as f64; self.bones]
    }

    /// An empty `start` is the straight chain.
    pub fn problem(&self, target: DVec2, start: &[f64]) -> Problem {
        let mut problem = Problem::new(self.lengths(), target);
        (problem.tolerance, problem.max_iterations) = (self.tolerance, self.max_iterations);
        problem.start = (!start.is_empty()).then(|| start.to_vec());
        if self.limit < PI {
            let mut limits = vec![Some(Limit::new(-self.limit, self.limit)); self.bones];
            limits[0] = None;
            problem.limits = Some(limits);
        }
        problem
    }

    pub fn solve(&self, side: usize, target: DVec2, start: &[f64], trace: bool) -> Solution {
        let mut problem = self.problem(target, start);
        problem.trace = trace;
        // The fields' ranges keep every problem valid.
        SOLVERS[side].run(&problem).unwrap_or_default()
    }

    pub fn joints(&self, angles: &[f64]) -> Vec<DVec2> {
        forward_kinematics(DVec2::ZERO, &self.lengths(), angles)
    }

    /// How near the base the tip can come: with every joint on the same stop, the chain is part
    /// of a regular polygon, and this is the chord across it.
    pub fn inner_reach(&self) -> f64 {
        let bones = self.bones as f64;
        if bones * self.limit >= TAU {
            return 0.0;
        }
        self.reach / bones * (bones * self.limit / 2.0).sin() / (self.limit / 2.0).sin()
    }

    /// How far `target` is outside the ring that the chain reaches; below 0 inside it.
    pub fn gap(&self, target: DVec2) -> f64 {
        (target.length() - self.reach).max(self.inner_reach() - target.length())
    }
}
