//! `ik-solver`: one `Solver` and one `Problem`, with the target changed for each solve.

use crate::race::{Answer, Entry};
use ik_bench::Arm;
use ik_solver::{Problem, Solver};
use std::hint::black_box;

pub struct Ours {
    solver: Solver,
    problem: Problem,
    targets: Vec<[f64; 2]>,
    poses: Vec<Vec<f64>>,
    /// Added to the start pose and taken off again by turns, so that each solve has a new one.
    tremble: f64,
}

impl Ours {
    pub fn new(arm: &Arm, tremble: f64) -> Self {
        Self {
            solver: Solver::new(),
            problem: arm.problems().swap_remove(0),
            targets: arm.targets.clone(),
            poses: vec![arm.start.clone(); arm.targets.len()],
            tremble,
        }
    }
}

impl Entry for Ours {
    fn run(&mut self) {
        for (&target, pose) in self.targets.iter().zip(&mut self.poses) {
            self.problem.target = target.into();
            if let Some(start) = self.problem.start.as_mut().filter(|_| self.tremble != 0.0) {
                start[0] += self.tremble;
                self.tremble = -self.tremble;
            }
            let solution = self.solver.solve(black_box(&self.problem)).expect("a valid problem");
            pose.copy_from_slice(&black_box(solution).angles);
        }
    }

    fn answers(&self) -> Vec<Answer> {
        self.poses.iter().cloned().map(Answer::Angles).collect()
    }
}
