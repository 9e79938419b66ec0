//! Both solvers' answers for one target, and what each shows when stepped through.

use super::chain::{Chain, SOLVERS};
use glam::DVec2;
use ik_solver::{Solution, Step};

#[derive(Default)]
pub struct Duel {
    pub chain: Chain,
    pub target: DVec2,
    pub sides: [Side; 2],
}

#[derive(Default)]
pub struct Side {
    pub solution: Solution,
    /// The iteration on show, and the chain as drawn: the answer, unless it is being stepped to.
    pub iteration: usize,
    pub joints: Vec<DVec2>,
    /// The step that led there, and where the joints were before it.
    pub step: Option<(Step, Vec<DVec2>)>,
}

impl Side {
    pub fn is_finished(&self) -> bool {
        self.step.is_none() && self.iteration == self.solution.iterations as usize
    }

    /// The sum of the turns between bones, in radians.
    pub fn total_bend(&self) -> f64 {
        let mut total = 0.0;
        for joints in self.joints.windows(3) {
            let (before, after) = (joints[1] - joints[0], joints[2] - joints[1]);
            total += before.perp_dot(after).atan2(before.dot(after)).abs();
        }
        total
    }
}

impl Duel {
    /// Solves one side again, and shows its answer.
    pub fn solve(&mut self, side: usize, start: &[f64]) {
        let solution = self.chain.solve(side, self.target, start, true);
        let (iteration, joints) = (solution.iterations as usize, solution.joints.clone());
        self.sides[side] = Side { solution, iteration, joints, step: None };
    }

    pub fn pose(&self, side: usize, iteration: usize) -> &[f64] {
        self.sides[side].solution.trace.poses.get(iteration).unwrap_or_default()
    }

    fn steps(&self, side: usize, iteration: usize) -> Vec<Step> {
        let problem = self.chain.problem(self.target, self.pose(side, iteration));
        SOLVERS[side].steps(&problem).unwrap_or_default()
    }

    /// Shows one side after `count` steps, and returns how many it takes in all.
    pub fn step_to(&mut self, side: usize, count: usize) -> usize {
        let each = self.steps(side, 0).len().max(1);
        let total = each * self.sides[side].solution.iterations as usize;
        if count < total {
            let (done, within) = (count.saturating_sub(1) / each, count.saturating_sub(1) % each);
            let mut joints = self.chain.joints(self.pose(side, done));
            let mut steps = self.steps(side, done);
            steps.truncate(count.min(within + 1));
            let step = steps.pop().map(|step| {
                let start = std::mem::replace(&mut joints, step.joints.clone());
                (step, steps.pop().map_or(start, |before| before.joints))
            });
            let shown = &mut self.sides[side];
            (shown.iteration, shown.joints, shown.step) = (count.div_ceil(each), joints, step);
        }
        total
    }
}
