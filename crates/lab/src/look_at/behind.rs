//! Following a target behind the figure without a snap.
//!
//! The turn counts on past 180°, so the figure keeps its side. Further on it unwinds to the other
//! side, in step with the target and not with a clock: the pose is continuous along any drag.

use glam::DVec2;
use ik_solver::wrap_angle;
use std::f64::consts::{FRAC_PI_2, PI, TAU};

/// The figure keeps its side up to this turn,
const HOLD: f64 = 210_f64.to_radians();
/// and has changed sides by this one.
const CHANGED: f64 = 290_f64.to_radians();
/// Nearer the axis than this, a tiny move could swing the target's bearing right round.
const CORE: f64 = 0.2;

/// How far the figure has changed sides, from 0 to 1.
fn change(turn: f64) -> f64 {
    let part = ((turn.abs() - HOLD) / (CHANGED - HOLD)).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

/// Where a figure that can look round by `reach` tries to look: at the target, unless unwinding.
pub(super) fn aim(turn: f64, reach: f64) -> f64 {
    let (kept, other) = (turn.abs().min(reach), (TAU - turn.abs()).min(reach));
    let change = change(turn);
    if change > 0.0 { turn.signum() * (kept - change * (kept + other)) } else { turn }
}

/// The same turn, counted from the new side once the change is over.
pub(super) fn settled(turn: f64) -> f64 {
    if turn.abs() < CHANGED { turn } else { wrap_angle(turn) }
}

/// The turn after the pointer moves across the dial, on which +x is straight ahead.
pub(super) fn follow(turn: f64, from: DVec2, to: DVec2) -> f64 {
    let most = from.distance(to) / CORE;
    let step = wrap_angle(to.to_angle() - turn).min(most).max(-most);
    // A click far away is a new target, which should not be met half unwound.
    let is_new = step.abs() > FRAC_PI_2 && change(turn + step) > 0.0;
    if is_new { wrap_angle(turn + step) } else { settled(turn + step) }
}

pub(super) fn explain(turn: f64) -> &'static str {
    if change(turn) > 0.0 {
        "The figure is changing sides as the target moves on."
    } else if turn.abs() > PI {
        "The target is behind. The figure keeps its side."
    } else {
        ""
    }
}
