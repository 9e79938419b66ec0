//! Reaching with free joints: bend the arm until it spans the target's distance, then aim it.
//!
//! Only that one distance has to be right, since the root can turn any shape to face the target.

use super::shape::Shape;
use super::triangles;
use crate::Ring;
use crate::angle::{reversed, turn_between};
use crate::bounded::Bounded;

use glam::DVec2;

/// A shape that has not arrived after this many passes is finished by construction.
pub(super) const MAX_PASSES: u32 = 12;
/// An arm whose joints are all this near its chord, as a share of the ring's width, is in line.
const IN_LINE: f64 = 1e-5;
/// The total bend, in radians, that gives such an arm a side to move to.
const NUDGE: f64 = 0.01;
/// The most that one hinge turns to close the gap, in radians, times the number of joints.
/// More would show as a kink.
const MAX_KINK: f64 = 0.6;
/// A pass turns the joints by at most this times √(gap / the ring's width) in all: what a straight
/// arm needs. Newton's method asks for far more near a folded pose, and the arm would flip.
const MAX_STEP: f64 = 6.0;

/// A target seen from the root, and the nearest distance to it that the arm can span.
pub(super) struct Goal {
    ring: Ring,
    target: DVec2,
    span: f64,
    rounding: f64,
    /// Positive if the pole is left of the line to the target, negative if right, else 0.
    pole_side: f64,
}

impl Goal {
    pub fn new(ring: Ring, target: DVec2, rounding: f64, pole_side: f64) -> Self {
        Self { ring, target, span: ring.clamp(target.length()), rounding, pole_side }
    }

    fn needs_full_stretch(&self) -> bool {
        self.span >= self.ring.outer - self.rounding
    }

    /// On an edge of the ring, every bone has to lie on the line to the target.
    pub fn has_one_pose(&self) -> bool {
        let Ring { inner, .. } = self.ring;
        self.needs_full_stretch() || (inner > self.rounding && self.span <= inner + self.rounding)
    }
}

/// One pass. Returns whether the shape has arrived, which after the last pass it always has.
pub(super) fn pass(shape: &mut Shape, goal: &Goal, is_last: bool) -> bool {
    if goal.has_one_pose() {
        lay_in_line(shape, goal);
        return true;
    }
    spread_bend(shape, goal);
    if close_with_hinge(shape, goal) {
        return true;
    }
    let aim = turn_between(shape.tip, goal.target);
    shape.repoint(|_, bone| bone.heading.rotate(aim));
    if is_last {
        triangles::construct(shape, goal.target);
    }
    is_last
}

/// Full stretch, or full fold: the longest bone points at the target and the others point back.
fn lay_in_line(shape: &mut Shape, goal: &Goal) {
    let aim = goal.target.normalize_or(shape.bones[0].heading);
    shape.repoint(|_, bone| {
        let outwards = goal.needs_full_stretch() || 2.0 * bone.length > goal.ring.outer;
        if outwards { aim } else { -aim }
    });
}

/// One step of Newton's method on the span, shared among all the joints.
///
/// Turning a joint shortens the span at a rate equal to its distance from the chord, root to tip:
/// its lever. Turning each in proportion to its lever is the smallest change that does the job.
fn spread_bend(shape: &mut Shape, goal: &Goal) {
    let width = goal.ring.outer - goal.ring.inner;
    let mut levers = Levers::of(shape);
    if levers.squares <= (IN_LINE * width).powi(2) {
        nudge(shape, goal);
        levers = Levers::of(shape);
    }
    if levers.squares == 0.0 {
        return;
    }

    // The root of the slack grows almost in step with the bend, which the span itself does not.
    let root_slack = |span: f64| (goal.ring.outer - span).at_least(0.0).sqrt();
    let (now, wanted) = (root_slack(levers.span), root_slack(goal.span));
    let most = MAX_STEP * ((levers.span - goal.span).abs() / width).sqrt() / levers.total;
    let rate = (2.0 * now * (wanted - now) / levers.squares).at_most(most).at_least(-most);

    shape.bend(|bone| turn_of_about(rate * bone.joint.perp_dot(levers.chord)));
}

struct Levers {
    chord: DVec2,
    span: f64,
    total: f64,
    squares: f64,
}

impl Levers {
    fn of(shape: &Shape) -> Self {
        let (chord, span) = shape.tip.normalize_and_length();
        let levers = shape.bones[1..].iter().map(|bone| bone.joint.perp_dot(chord));
        let (total, squares) =
            levers.fold((0.0, 0.0), |sums, lever| (sums.0 + lever.abs(), sums.1 + lever * lever));
        Self { chord, span, total, squares }
    }
}

/// Curves an arm that lies in line: out towards the pole, or else so that the root has less to turn.
fn nudge(shape: &mut Shape, goal: &Goal) {
    let lean =
        if goal.pole_side == 0.0 { shape.tip.perp_dot(goal.target) } else { -goal.pole_side };
    let side = if lean < 0.0 { -1.0 } else { 1.0 };
    let turn = turn_of_about(side * NUDGE / shape.bones.len() as f64);
    shape.bend(|_| turn);
}

/// Puts the tip on the target exactly, if a small turn of the joint with the longest lever can.
/// The arm on either side of that joint is rigid, so this is a two-bone problem.
fn close_with_hinge(shape: &mut Shape, goal: &Goal) -> bool {
    let (mut hinge, mut lever) = (0, 0.0_f64);
    for (joint, bone) in shape.bones.iter().enumerate().skip(1) {
        let candidate = bone.joint.perp_dot(shape.tip);
        if candidate.abs() > lever.abs() {
            (hinge, lever) = (joint, candidate);
        }
    }
    let before = shape.bones[hinge].joint;
    let Some([inner, outer]) = turns_to_reach(before, shape.tip - before, goal.target) else {
        return false;
    };
    let kink = outer.rotate(reversed(inner));
    let closes = kink.x > 0.0 && kink.y.abs() * shape.bones.len() as f64 <= MAX_KINK;
    if closes {
        shape.repoint(|index, bone| bone.heading.rotate(if index < hinge { inner } else { outer }));
    }
    closes
}

/// The turns that make two vectors add up to `target`, each staying on its side of their sum.
fn turns_to_reach(first: DVec2, second: DVec2, target: DVec2) -> Option<[DVec2; 2]> {
    // The shorter is placed first: it would lose its digits as the difference of two long ones.
    let is_swapped = second.length_squared() < first.length_squared();
    let (short, long) = if is_swapped { (second, first) } else { (first, second) };
    let [a2, b2, d2] = [short, long, target].map(DVec2::length_squared);

    // The law of cosines gives its part along the target, and Pythagoras its part across.
    let along = 0.5 * (a2 - b2 + d2);
    let across_squared = a2 * d2 - along * along;
    if across_squared <= 0.0 {
        return None;
    }
    let across = across_squared.sqrt().copysign(long.perp_dot(short));
    let placed = (target * d2.recip()).rotate(DVec2::new(along, across));

    let of_short = placed.rotate(reversed(short) * a2.recip());
    let of_long = (target - placed).rotate(reversed(long) * b2.recip());
    Some(if is_swapped { [of_long, of_short] } else { [of_short, of_long] })
}

/// An exact unit turn by nearly `angle`, from the first terms of tan(angle / 2).
fn turn_of_about(angle: f64) -> DVec2 {
    let tan = angle * (0.5 + angle * angle * (1.0 / 24.0));
    DVec2::new(1.0 - tan * tan, 2.0 * tan) * (1.0 + tan * tan).recip()
}
