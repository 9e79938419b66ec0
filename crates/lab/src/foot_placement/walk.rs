//! One pass over the level, with the pelvis eased down before a low footfall and up after it.

use super::level::LENGTH;
use super::{Pose, ease};
use ik_solver::feet::Options;

/// How far apart the drops are noted.
const SPACING: f64 = 0.025;
/// A drop is eased over this distance, and the travel of this many seconds, to each side.
const EASE_DISTANCE: f64 = 0.15;
const EASE_SECONDS: f64 = 0.27;

/// Every pose of one pass. A game would ease over time; easing over position lets a link restore it.
pub struct Walk {
    pub(super) speed: f64,
    pub(super) phase: f64,
    pub(super) options: Options,
    /// The drop that the feet need, all along the level.
    drops: Vec<f64>,
}

impl Walk {
    /// At `speed` in m/s, with the stride `phase` steps ahead.
    pub fn new(speed: f64, phase: f64, options: Options) -> Self {
        let mut drops = Vec::new();
        for index in 0..=(LENGTH / SPACING) as i32 {
            let pose = Pose::at(f64::from(index) * SPACING, speed, phase, &options);
            drops.push(pose.placed.pelvis_drop);
        }
        Self { speed, phase, options, drops }
    }

    /// The pose `position` along the level.
    pub fn pose(&self, position: f64) -> Pose {
        let reach = EASE_DISTANCE + EASE_SECONDS * self.speed;
        let mut options = self.options;
        for index in
            ((position - reach) / SPACING) as usize..=((position + reach) / SPACING) as usize
        {
            let Some(drop) = self.drops.get(index) else { break };
            let eased = drop * ease(reach, 0.0, (index as f64 * SPACING - position).abs());
            options.least_drop = options.least_drop.max(eased);
        }
        Pose::at(position, self.speed, self.phase, &options)
    }
}
