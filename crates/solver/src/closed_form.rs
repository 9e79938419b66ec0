//! Arms with finitely many solutions: lists them, and chooses one.

use crate::angle::angle_of;
use crate::{Poses, Problem, two_bone, wrap_angle};

/// Whether the arm has no joint to spare, so that a formula gives all its solutions.
pub(crate) fn applies(problem: &Problem) -> bool {
    problem.lengths.len() <= 2
}

/// Adds the distinct poses nearest the target. Returns `false` if those are only a sample of
/// infinitely many, as when the target is on the root and the whole arm can spin.
pub(crate) fn list(problem: &Problem, poses: &mut Poses) -> bool {
    let (target, rounding) = (problem.offset(), problem.rounding());
    let can_spin = target.length() <= rounding;
    let shoulder = |turn| if can_spin { problem.start_angle(0) } else { angle_of(turn) };

    if let [a, b] = problem.lengths[..] {
        let limbs = two_bone::solve(a, b, target, rounding);
        for limb in &limbs[..if limbs[0] == limbs[1] { 1 } else { 2 }] {
            poses.push(&[shoulder(limb.shoulder), angle_of(limb.elbow)]);
        }
    } else {
        poses.push(&[shoulder(target)]);
    }
    !can_spin
}

/// The pose on the pole's side, or else the one nearest the start.
pub(crate) fn choose<'a>(problem: &Problem, poses: &'a Poses) -> Option<&'a [f64]> {
    let side = problem.pole_side();
    if poses.len() == 2 && side != 0.0 {
        // An elbow to the left of the line turns clockwise, and that pose is listed second.
        return poses.get(usize::from(side > 0.0));
    }
    let travel = |pose: &[f64]| -> f64 {
        let turn = |joint| wrap_angle(pose[joint] - problem.start_angle(joint));
        (0..pose.len()).map(|joint| turn(joint).powi(2)).sum()
    };
    // A tie goes to the first, whichever way rounding falls.
    poses.iter().reduce(|best, pose| if travel(pose) < travel(best) - 1e-12 { pose } else { best })
}
