//! Many targets, solved a few at a time from the straight chain: at random, or on a grid.

use super::chain::{Chain, SOLVERS};
use super::tally::Tally;
use fastrand::Rng;
use glam::DVec2;
use ik_solver::{Solution, Status};
use std::f64::consts::TAU;

const RANDOM_TARGETS: usize = 500;
const SEED: u64 = 1;
/// Random targets go this far from the inner edge of the reach to the outer.
const SHARE_OF_REACH: f64 = 0.99;
/// The map is this many cells across.
pub const CELLS: usize = 40;

#[derive(Default)]
pub struct Survey {
    /// Whether it is on show. If not, it waits, and keeps what it has.
    pub is_wanted: bool,
    pub chain: Chain,
    pub targets: Vec<DVec2>,
    /// For each target so far and each solver, the iterations needed, or `None` for a miss.
    pub needed: Vec<[Option<u32>; 2]>,
    pub tallies: [Tally; 2],
}

impl Survey {
    /// Starts again if the chain is another.
    pub fn follow(&mut self, chain: &Chain, targets: fn(&Chain) -> Vec<DVec2>) {
        if self.is_wanted && self.chain != *chain {
            (self.chain, self.targets) = (*chain, targets(chain));
            self.needed.clear();
            self.tallies = Default::default();
        }
    }

    pub fn is_working(&self) -> bool {
        self.is_wanted && self.needed.len() < self.targets.len()
    }

    /// Solves the next target.
    pub fn work(&mut self) {
        let Some(&target) = self.targets.get(self.needed.len()) else { return };
        let (problem, mut solution) = (self.chain.problem(target), Solution::default());
        let mut needed = [None; 2];
        for (side, needed) in needed.iter_mut().enumerate() {
            SOLVERS[side].run(&problem, &mut solution).ok();
            self.tallies[side].add(&solution);
            *needed = (solution.status == Status::Converged).then_some(solution.iterations);
        }
        self.needed.push(needed);
    }
}

/// Uniform by area over the disc that the chain reaches, or the ring if a limit leaves a hole.
pub fn random_targets(chain: &Chain) -> Vec<DVec2> {
    let inner = chain.inner_reach();
    let outer = inner + SHARE_OF_REACH * (chain.reach - inner);
    let (mut rng, mut targets) = (Rng::with_seed(SEED), Vec::new());
    for _ in 0..RANDOM_TARGETS {
        let radius = (inner * inner + rng.f64() * (outer * outer - inner * inner)).sqrt();
        targets.push(radius * DVec2::from_angle(TAU * rng.f64()));
    }
    targets
}

/// The centre of each cell in reach, row by row from the top left.
pub fn grid_targets(chain: &Chain) -> Vec<DVec2> {
    let along = |cell| ((2 * cell + 1) as f64 / CELLS as f64 - 1.0) * chain.reach;
    let mut targets = Vec::new();
    for cell in 0..CELLS * CELLS {
        let centre = DVec2::new(along(cell % CELLS), -along(cell / CELLS));
        if chain.gap(centre) < 0.0 {
            targets.push(centre);
        }
    }
    targets
}
