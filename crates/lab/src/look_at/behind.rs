//! Following a target behind the figure without a snap.
//!
//! The turn counts on past 180°, so the figure keeps its side. Further on it is counted from the
//! other side, and the figure takes a moment to swing round the front to get there.

use glam::DVec2;
use ik_solver::wrap_angle;
use std::f64::consts::{PI, TAU};

/// The figure keeps its side up to this turn.
const HOLD: f64 = 210_f64.to_radians();
/// Radians a second.
const SWING_SPEED: f64 = TAU;
/// Nearer the axis than this, a tiny move could swing the target's bearing right round.
const CORE: f64 = 0.2;

/// The same turn, counted from the other side once it is past holding.
pub(super) fn settled(turn: f64) -> f64 {
    if turn.abs() <= HOLD { turn } else { wrap_angle(turn) }
}

/// The turn after the pointer moves across the dial, on which +x is straight ahead.
pub(super) fn follow(turn: f64, from: DVec2, to: DVec2) -> f64 {
    let most = from.distance(to) / CORE;
    turn + wrap_angle(to.to_angle() - turn).min(most).max(-most)
}

/// What is left of a swing after `seconds` more.
pub(super) fn swung(swing: f64, seconds: f64) -> f64 {
    (swing.abs() - SWING_SPEED * seconds).max(0.0).copysign(swing)
}

pub(super) fn explain(turn: f64, swing: f64) -> &'static str {
    if swing != 0.0 {
        "The figure is changing sides."
    } else if turn.abs() > PI {
        "The target is behind. The figure keeps its side."
    } else {
        ""
    }
}
