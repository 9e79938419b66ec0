//! One step of Newton's method on the span, root to tip, shared among all the joints.
//!
//! Turning a joint shortens the span at a rate equal to its distance from the chord: its lever.
//! Turning each in proportion to its lever is the smallest change that does the job.

use super::goal::Goal;
use super::shape::Shape;
use crate::bounded::Bounded;
use glam::DVec2;

/// An arm whose joints are all this near its chord, as a share of the ring's width, is in line.
const IN_LINE: f64 = 1e-5;
/// The total bend, in radians, that gives such an arm a side to move to.
const NUDGE: f64 = 0.01;
/// A pass turns the joints by at most this times √(gap / the ring's width) in all: what a straight
/// arm needs. Newton's method asks for far more near a folded pose, and the arm would flip.
const MAX_STEP: f64 = 6.0;
/// Three equal bones need a fifth more bend to reach the root than √slack predicts.
const DEEP_CURL: f64 = 0.2;

pub(super) fn towards_span(shape: &mut Shape, goal: &Goal) {
    let width = goal.ring.outer - goal.ring.inner;
    let mut levers = Levers::of(shape);
    if levers.squares <= (IN_LINE * width).powi(2) {
        nudge(shape, goal);
        levers = Levers::of(shape);
        if levers.squares == 0.0 {
            return;
        }
    }

    // The span hardly changes as an arm starts to bend, so a step judged by it would overshoot.
    // The curl grows almost in step with the bend.
    let per_width = width.recip();
    let slack = |span: f64| ((goal.ring.outer - span) * per_width).at_least(0.0);
    let (now, wanted) = (slack(levers.span), slack(goal.span));
    let rate = (curl(wanted) - curl(now)) * (slack_per_curl(now) * width / levers.squares);

    let most = (wanted - now).abs().sqrt() * (MAX_STEP / levers.total);
    let rate = rate.at_most(most).at_least(-most);
    shape.bend(|bone| turn_of_about(rate * bone.joint.perp_dot(levers.chord)));
}

/// `slack` is what the span lacks of full stretch, as a share of the ring's width.
fn curl(slack: f64) -> f64 {
    slack.sqrt() * (1.0 + DEEP_CURL * slack)
}

/// One over the derivative of [`curl`].
fn slack_per_curl(slack: f64) -> f64 {
    2.0 * slack.sqrt() / (1.0 + 3.0 * DEEP_CURL * slack)
}

struct Levers {
    chord: DVec2,
    span: f64,
    total: f64,
    squares: f64,
}

impl Levers {
    fn of(shape: &Shape) -> Self {
        let span = shape.tip.length();
        let chord = if span > 0.0 { shape.tip / span } else { DVec2::X };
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

/// An exact unit turn by nearly `angle`, from the first terms of tan(angle / 2).
fn turn_of_about(angle: f64) -> DVec2 {
    let tan = angle * (0.5 + angle * angle * (1.0 / 24.0));
    let scale = 2.0 / (1.0 + tan * tan);
    DVec2::new(scale - 1.0, scale * tan)
}
