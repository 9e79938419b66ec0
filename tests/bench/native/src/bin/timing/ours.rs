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
}

impl Ours {
    pub fn new(arm: &Arm) -> Self {
        Self {
            solver: Solver::new(),
            problem: arm.problems().swap_remove(0),
            targets: arm.targets.clone(),
            poses: vec![arm.start.clone(); arm.targets.len()],
        }
    }
}

impl Entry for Ours {
    fn run(&mut self) {
        for (&target, pose) in self.targets.iter().zip(&mut self.poses) {
            self.problem.target = target.into();
            let solution = self.solver.solve(black_box(&self.problem)).expect("a valid problem");
            pose.copy_from_slice(&black_box(solution).angles);
        }
    }

    fn answers(&self) -> Vec<Answer> {
        self.poses.iter().cloned().map(Answer::Angles).collect()
    }
}
