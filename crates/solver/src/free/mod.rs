//! Reaching as if every joint turned freely, for arms with joints to spare.


mod bend;
mod shape;
mod triangles;

use crate::angle::{NO_TURN, angle_of, turn_by};
use crate::hinges::{Hinge, Hinges};
use crate::task::Task;
use crate::Solution;

use bend::Goal;
use glam::DVec2;
use shape::Shape;

/// Memory that is reused from one solve to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct Free {
    shape: Shape,
    /// The last start pose, as angles and as turns. Many solves in a row often share one.
    start: Vec<(f64, DVec2)>,
}

impl Free {
    /// Moves an unconstrained arm to the target, or as near as any pose comes.
    pub fn solve(&mut self, task: &Task, solution: &mut Solution) {
        self.start.resize(task.bones(), (0.0, NO_TURN));
        let turns = self.start.iter_mut().zip(&solution.angles).map(|(known, &angle)| {
            if known.0 != angle {
                *known = (angle, turn_by(angle));
            }
            known.1
        });
        self.shape.load(task.lengths.iter().copied().zip(turns));
        // The start pose is measured only if it may be the answer, or is to be traced.
        let margin = task.tolerance + 1e3 * task.rounding;
        if task.trace || self.shape.tip.distance_squared(task.offset()) <= margin * margin {
            solution.measure(task);
            if solution.reaches(task) {
                return;
            }
        }
        let side = task.pole.map_or(0.0, |pole| task.offset().perp_dot(pole - task.root));
        let goal = Goal::new(task.ring, task.offset(), task.rounding, side);
        self.bend(task, &goal, solution, |shape, angles| {
            angles.iter_mut().zip(shape.turns()).for_each(|(angle, turn)| *angle = angle_of(turn));
        });
        self.measure(task, solution);
        if goal.has_one_pose() {
            solution.list_alone();
        }
    }

    /// The shape that gave the angles has placed the joints already, with no sines or cosines.
    /// Where rounding could decide the verdict, the angles do.
    fn measure(&mut self, task: &Task, solution: &mut Solution) {
        for (joint, bone) in solution.joints.iter_mut().zip(&self.shape.bones) {
            *joint = task.root + bone.joint;
        }
        solution.joints[task.bones()] = task.root + self.shape.tip;
        solution.record(task);
        if (solution.error - task.tolerance).abs() < 1e3 * task.rounding {
            solution.measure(task);
        }
    }

    /// Does the same with the hinges of any arm, and returns whether their limits allow the
    /// outcome. If they do, no legal pose is nearer. If not, the pose is of no use.
    pub fn try_within_limits(
        &mut self,
        task: &Task,
        hinges: &Hinges,
        solution: &mut Solution,
    ) -> bool {
        let (links, point) = hinges.reaching();
        self.shape.load(links.iter().map(|link| (link.length, link.turn_at(link.start))));
        let goal = Goal::new(hinges.ring(), point, task.rounding, hinges.pole_side(task));

        let mut is_legal = false;
        self.bend(task, &goal, solution, |shape, angles| {
            is_legal = true;
            for (hinge, turn) in turns_of(hinges, shape) {
                let angle = hinge.angle_from_start(turn);
                angles[hinge.joint] = hinge.legal(angle);
                is_legal &= (angles[hinge.joint] - angle).abs() <= 1e-14;
            }
        });
        if is_legal {
            solution.measure(task);
            if goal.has_one_pose() && !hinges.has_empty_link(task) {
                solution.list_alone();
            }
        }
        is_legal
    }

    /// Makes passes until the shape arrives. `write` turns a shape into joint angles.
    fn bend(
        &mut self,
        task: &Task,
        goal: &Goal,
        solution: &mut Solution,
        mut write: impl FnMut(&Shape, &mut [f64]),
    ) {
        let passes = task.max_iterations.min(bend::MAX_PASSES);
        loop {
            solution.iterations += 1;
            if bend::pass(&mut self.shape, goal, solution.iterations == passes) {
                return write(&self.shape, &mut solution.angles);
            }
            if task.trace {
                write(&self.shape, &mut solution.angles);
                solution.measure(task);
            }
        }
    }
}

/// Each hinge with its turn: those in the shape, then the wrist if there is an orientation.
fn turns_of<'a>(hinges: &'a Hinges, shape: &'a Shape) -> impl Iterator<Item = (&'a Hinge, DVec2)> {
    let wrist = hinges.wrist_turn(shape.bones.last().map_or(NO_TURN, |bone| bone.heading));
    hinges.all.iter().zip(shape.turns()).chain(wrist)
}
