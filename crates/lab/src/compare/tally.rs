//! The iterations that one solver took, solve after solve.

use ik_solver::{Solution, Status};
use ik_text::{fixed, grouped};
use ik_widget::Node;

#[derive(Default)]
pub struct Tally {
    solves: usize,
    total: usize,

    misses: usize,
    pub most: usize,
}

impl Tally {
    pub fn add(&mut self, solution: &Solution) {
        self.solves += 1;
        self.total += solution.iterations as usize;
        self.most = self.most.max(solution.iterations as usize);
        self.misses += usize::from(solution.status != Status::Converged);
    }

    /// The mean counts a miss as the iterations that it used.
    pub fn readouts(&self) -> Node {
        Node::readouts(&[
            ("Mean", &fixed(self.total as f64 / self.solves.max(1) as f64, 1)),
            ("Most", &grouped(self.most)),
            ("Misses", &grouped(self.misses)),
        ])
    }
}
