//! Tells a step along a path from a flip to another pose.

use glam::DVec2;
use ik_solver::{Problem, Solution, wrap_angle};

/// A joint may always turn this far between two rows: 20°.
const FREE_TURN: f64 = 0.35;

/// An elbow whose angle has a smaller sine than this is straight, and on neither side.
const STRAIGHT: f64 = 0.02;

#[derive(Clone, Copy)]
pub enum Flip {
    /// The elbow changed side.
    Elbow,
    /// A joint turned far more than the target's move explains.
    Jump,
}

/// A target that was reached.
#[derive(Clone, Copy)]
pub struct Reached {
    pub target: DVec2,
    pub orientation: Option<f64>,
}

/// Compares `solution` with the pose before it, which is the problem's start.
pub fn between(from: Reached, to: Reached, problem: &Problem, solution: &Solution) -> Option<Flip> {
    let turn = from.orientation.zip(to.orientation).map_or(0.0, |(a, b)| wrap_angle(b - a).abs());
    let wrist_move = from.target.distance(to.target) + turn * problem.lengths.last()?;
    let shortest = problem.lengths.iter().copied().fold(f64::MAX, f64::min);
    // Near full stretch a joint's angle goes as the square root of the move.
    let explained = FREE_TURN + turn + 3.0 * (wrist_move / shortest).sqrt();
    // With a bone to spare, a joint can pass through straight in the course of a smooth move.
    let has_elbow = solution.solutions().is_some();

    let mut flip = None;
    for (joint, (&before, &after)) in
        problem.start.as_ref()?.iter().zip(&solution.angles).enumerate()
    {
        let limit = problem.limit(joint);
        let is_wrist = to.orientation.is_some() && joint + 1 == solution.angles.len();
        let is_elbow = has_elbow && joint > 0 && !is_wrist;
        let sides = [before.sin(), after.sin()];
        if is_elbow && sides[0].min(sides[1]) < -STRAIGHT && sides[0].max(sides[1]) > STRAIGHT {
            return Some(Flip::Elbow);
        }
        // A joint with stops has to go round the long way.
        let turned = if limit.is_some() { after - before } else { wrap_angle(after - before) };
        if turned.abs() > explained {
            flip = Some(Flip::Jump);
        }
    }
    flip
}
