//! Arms with no joint to spare: two hinges, or three with an orientation. A formula gives all
//! their solutions, and each is then held against the limits.

use crate::angle::{NO_TURN, reversed};
use crate::direction::direction_and_length;
use crate::hinges::Hinges;
use crate::task::Task;
use crate::{Poses, Solution, two_bone, wrap_angle};
use glam::DVec2;

/// A solution that misses a limit by rounding of the target still counts, moved on to the stop.
/// The move is at most this, in radians,
const MOST_MOVED: f64 = 1e-3;
/// and at most this share of the way to its mirror image, or it would count twice.
const MOST_SHARE: f64 = 0.05;

pub(crate) fn applies(hinges: &Hinges) -> bool {
    hinges.reaching().0.len() <= 2
}

/// Sorts the solutions into `listed` and `ruled_out`, the one with its elbow turned
/// counter-clockwise first. Leaves the pose changed, and not measured.
pub(crate) fn list(task: &Task, hinges: &Hinges, solution: &mut Solution) {
    let (links, goal) = hinges.reaching();
    let (aim, distance) = direction_and_length(goal);

    // With the goal on the first hinge the arm can spin, and the list is a sample of infinitely many.
    let spinner = links.first().filter(|_| distance <= task.rounding);
    solution.list_is_complete = spinner.is_none() && !hinges.has_empty_link(task);
    if hinges.ring().gap(distance) > task.tolerance.max(task.rounding) {
        return;
    }

    let mut poses = match links {
        [a, b] => two_bone::solve(a.length, b.length, goal, task.rounding)
            .map(|limb| [limb.shoulder, limb.elbow]),
        _ => [[aim, NO_TURN]; 2],
    };
    if let Some(hinge) = spinner {
        poses.iter_mut().for_each(|turns| turns[0] = hinge.turn_at(hinge.start));
    }
    if poses[0] == poses[1] {
        return judge(task, hinges, &poses[0][..links.len()], MOST_MOVED, solution);
    }
    let apart = poses[0][1].rotate(reversed(poses[1][1])).distance(NO_TURN);
    let apart = apart.max(poses[0][0].distance(poses[1][0]));
    for turns in poses {
        judge(task, hinges, &turns, MOST_MOVED.min(MOST_SHARE * apart), solution);
    }
}

fn judge(task: &Task, hinges: &Hinges, turns: &[DVec2], most_moved: f64, solution: &mut Solution) {
    let wrist = hinges.wrist_turn(turns.iter().fold(NO_TURN, |sum, &turn| sum.rotate(turn)));
    for (hinge, turn) in hinges.all.iter().zip(turns.iter().copied()).chain(wrist) {
        solution.angles[hinge.joint] = hinge.free_angle(turn);
    }
    if task.limits.is_empty() {
        return solution.listed.push(&solution.angles);
    }

    let already_out = solution.ruled_out.len();
    solution.ruled_out.push(&solution.angles);
    let mut moved = 0.0_f64;
    for hinge in &hinges.all {
        let exact = solution.angles[hinge.joint];
        solution.angles[hinge.joint] = hinge.legal(exact);
        moved = moved.max(wrap_angle(solution.angles[hinge.joint] - exact).abs());
    }
    let still_reaches = |solution: &mut Solution| {
        solution.measure(task);
        solution.reaches(task)
    };
    let is_exact = moved <= 1e-14 && task.meets_orientation(&solution.angles);
    if is_exact || (moved <= most_moved && still_reaches(solution)) {
        solution.listed.push(&solution.angles);
    } else if moved > 1e-12 && solution.list_is_complete {
        return;
    }
    solution.ruled_out.truncate(already_out);
}

/// The pose on the pole's side, or else the one nearest the start.
pub(crate) fn choose<'a>(task: &Task, hinges: &Hinges, poses: &'a Poses) -> Option<&'a [f64]> {
    let side = hinges.pole_side(task);
    if poses.len() == 2 && side != 0.0 {
        // An elbow to the left of the line turns clockwise, and that pose is listed second.
        return poses.get(usize::from(side > 0.0));
    }
    // A tie goes to the first, whichever way rounding falls.
    let is_nearer = |pose, than| task.travel(pose) < task.travel(than) - 1e-12;
    poses.iter().reduce(|best, pose| if is_nearer(pose, best) { pose } else { best })
}
