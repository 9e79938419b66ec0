//! A target that moves a little each frame, as in a game.

use super::duel::Duel;
use super::tally::Tally;
use glam::DVec2;

/// In metres.
const EACH_FRAME: f64 = 0.006;
/// How many of the latest frames are plotted.
pub const PLOTTED: usize = 300;

/// The path is a circle from the target that passes behind the base, half as far from it.
#[derive(Default)]
pub struct Tracking {
    pub centre: DVec2,
    pub radius: f64,
    frames: usize,
    pub latest: [Vec<f64>; 2],
    pub tallies: [Tally; 2],
}

impl Tracking {
    pub fn from(target: DVec2) -> Self {
        Self { centre: target / 4.0, radius: 0.75 * target.length(), ..Self::default() }
    }

    /// Moves the target on by a frame, and has both solvers follow.
    pub fn advance(&mut self, duel: &mut Duel, from_last_answer: bool) {
        let sine = (EACH_FRAME / 2.0 / self.radius).min(1.0);
        let turn = 2.0 * sine.atan2((1.0 - sine * sine).sqrt());
        duel.problem.target = self.centre + (duel.problem.target - self.centre).rotate_angle(turn);
        self.frames += 1;
        for side in 0..2 {
            duel.solve(side, from_last_answer.then(|| duel.sides[side].solution.angles.clone()));
            let solution = &duel.sides[side].solution;
            self.tallies[side].add(solution);
            self.latest[side].push(f64::from(solution.iterations));
            if self.frames > PLOTTED {
                self.latest[side].remove(0);
            }
        }
    }
}
