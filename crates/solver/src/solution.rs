//! What a solver answers.

use crate::chain::Chain;
use crate::{Poses, Problem};
use glam::DVec2;

/// A pose, and the verdict on it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// Whether the pose reaches the target, and if not, why.
    pub status: Status,
    /// One angle for each bone: inside its limit, or for a free joint in (-π, π].
    pub angles: Vec<f64>,
    /// The root, each later joint, and the end effector.
    pub joints: Vec<DVec2>,
    /// The end effector, measured from `angles`.
    pub position: DVec2,
    /// The distance from `position` to the target.
    pub error: f64,
    /// The passes made; 0 for a closed form.
    pub iterations: u32,
    /// The way there, if the problem asked for it; otherwise empty.
    pub trace: Trace,
    pub(crate) listed: Poses,
    pub(crate) list_is_complete: bool,
}

/// The pose before the first pass and after each one. The last is always the answer, so a closed
/// form has that alone.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Trace {
    /// `iterations + 1` poses.
    pub poses: Poses,
    /// Each pose's distance from the target.
    pub errors: Vec<f64>,
}

/// The verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// The pose is within tolerance of the target.
    Converged,
    /// No pose is.
    Unreachable(Obstacle),
    /// This solver used all its passes without finding such a pose.
    #[default]
    MaxIterations,
    /// This solver stopped early, since more passes would not help.
    Stalled(Stall),
}

/// Why no pose reaches the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// The target is beyond the sum of the bones.
    TooFar,
    /// The target is nearer the root than the arm can fold.
    TooClose,
    /// Free joints would reach the target, but the limits keep the arm from it.
    JointLimits,
    /// The arm reaches the target, but not with its last bone in the direction asked for.
    Orientation,
}

/// Why a solver stopped early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stall {
    /// The arm lies along one line, and the solver has no side to bend it to.
    Singular,
    /// A pass changed nothing, or the error is down to rounding and the tolerance is finer still.
    NoProgress,
}

impl Solution {
    /// Every solution, where they are known to be finitely many: none for an unreachable target.
    pub fn solutions(&self) -> Option<&Poses> {
        self.list_is_complete.then_some(&self.listed)
    }

    /// Goes back to the start pose, not yet measured, keeping the memory.
    pub(crate) fn reset(&mut self, problem: &Problem) {
        let bones = problem.lengths.len();
        self.angles.clear();
        self.angles.extend((0..bones).map(|joint| problem.start_angle(joint)));
        self.joints.resize(bones + 1, DVec2::ZERO);
        self.joints[0] = problem.root;
        self.iterations = 0;
        self.trace.poses.truncate(0);
        self.trace.errors.clear();
        self.listed.truncate(0);
        self.list_is_complete = false;
    }

    pub(crate) fn chain<'a>(&'a mut self, problem: &'a Problem) -> Chain<'a> {
        Chain { lengths: &problem.lengths, angles: &mut self.angles, joints: &mut self.joints }
    }

    /// Measures `angles` by forward kinematics, and traces them as the current iteration's pose.
    pub(crate) fn measure(&mut self, problem: &Problem) {
        self.position = self.chain(problem).place_joints();
        self.error = self.position.distance(problem.target);
        if problem.trace {
            self.trace.poses.truncate(self.iterations as usize);
            self.trace.errors.truncate(self.iterations as usize);
            self.trace.poses.push(&self.angles);
            self.trace.errors.push(self.error);
        }
    }

    /// Whether the pose last measured answers the problem.
    pub(crate) fn reaches(&self, problem: &Problem) -> bool {
        self.error <= problem.tolerance
    }
}
