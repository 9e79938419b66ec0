//! Angles, and turns: a turn is an angle kept as the unit vector (cos, sin), so that
//! `a.rotate(b)` adds two of them with no trigonometry.

pub(crate) use crate::arctangent::angle_of;
use crate::direction::Direction;
use glam::DVec2;
use std::f64::consts::{PI, TAU};

/// The turn by no angle.
pub(crate) const NO_TURN: DVec2 = DVec2::X;

/// The same direction as `angle`, in (-π, π].
pub fn wrap_angle(angle: f64) -> f64 {
    if -PI < angle && angle <= PI {
        // Adding zero turns -0.0 into 0.0.
        return angle + 0.0;
    }
    without_whole_turns(angle)
}

#[cold]
fn without_whole_turns(angle: f64) -> f64 {
    let near = angle - TAU * (angle / TAU).round();
    // Rounding can leave it just outside, where it is a half turn.
    if near <= -PI || near > PI { PI } else { near + 0.0 }
}

/// The turn by `angle`. Most are 0, which needs no trigonometry.
pub(crate) fn turn_by(angle: f64) -> DVec2 {
    if angle == 0.0 { NO_TURN } else { DVec2::from_angle(angle) }
}

/// The turn by the opposite angle.
pub(crate) fn reversed(turn: DVec2) -> DVec2 {
    DVec2::new(turn.x, -turn.y)
}

/// The turn that points `from` along `to`; no turn if either is zero.
pub(crate) fn turn_between(from: DVec2, to: DVec2) -> DVec2 {
    to.rotate(reversed(from)).direction_or(NO_TURN)
}

/// The angle that points `from` along `to`; 0 if either is zero.
///
/// glam's `angle_to` goes through `acos`, which loses half its digits near 0 and π.
pub(crate) fn angle_between(from: DVec2, to: DVec2) -> f64 {
    angle_of(to.rotate(reversed(from)))
}
