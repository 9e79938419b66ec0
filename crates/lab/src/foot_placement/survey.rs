//! The deepest that a heel or toe goes into the rough stretch, measured a little at a time.

use super::Walk;
use super::level::ROUGH;
use ik_solver::feet::Options;

/// How far the character moves between two measurements.
const SPACING: f64 = 0.004;

pub(super) struct Survey {
    pub walk: Walk,
    position: f64,
    deepest: f64,
}

impl Survey {
    pub fn new(speed: f64, phase: f64, options: Options) -> Self {
        Self { walk: Walk::new(speed, phase, options), position: ROUGH[0], deepest: 0.0 }
    }

    /// Starts again, unless this is what it already measures.
    pub fn follow(&mut self, speed: f64, phase: f64, options: Options) {
        if speed != self.walk.speed || phase != self.walk.phase || options != self.walk.options {
            *self = Self::new(speed, phase, options);
        }
    }

    /// `None` until the whole stretch has been walked.
    pub fn deepest(&self) -> Option<f64> {
        (self.position > ROUGH[1]).then_some(self.deepest)
    }

    pub fn advance(&mut self) {
        if self.deepest().is_none() {
            let [near, far] = self.walk.pose(self.position).clearances();
            self.deepest = self.deepest.max(-near.min(far));
            self.position += SPACING;
        }
    }
}
