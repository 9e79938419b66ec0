//! The iterations that one solver took, solve after solve.

use ik_solver::{Solution, Status};
use ik_text::{fixed, grouped};
use ik_widget::Node;

#[derive(Default)]
pub struct Tally {
    solves: usize,
    total: f64,
    total_when_reached: f64,
    misses: usize,
    pub most: usize,
}

impl Tally {
    pub fn add(&mut self, solution: &Solution) {
        let iterations = f64::from(solution.iterations);
        self.solves += 1;
        self.total += iterations;
        self.most = self.most.max(solution.iterations as usize);
        if solution.status == Status::Converged {
            self.total_when_reached += iterations;
        } else {
            self.misses += 1;
        }
    }

    pub fn readouts(&self) -> Node {
        let mean =
            |total, count| if count == 0 { "–".into() } else { fixed(total / count as f64, 1) };
        Node::readouts(&[
            ("Mean", &mean(self.total, self.solves)),
            ("Without misses", &mean(self.total_when_reached, self.solves - self.misses)),
            ("Most", &grouped(self.most)),
            ("Misses", &grouped(self.misses)),
        ])
    }
}
