//! The direction of a vector, several times as fast as `atan2` and within rounding of it. Otherwise
//! reading off the angles would cost Auto more than finding the pose.

use crate::bounded::Bounded;
use glam::DVec2;
use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI, SQRT_2};

/// A Chebyshev fit of (atan(t) / t − 1) / t² in powers of t², for t up to tan(π/8).
const TERMS: [f64; 11] = [
    -0.3333333333333333,
    0.1999999999999548,
    -0.14285714284657894,
    0.11111111014561013,
    -0.09090904549884611,
    0.07692182535116648,
    -0.06664502215671447,
    0.058580687568615106,
    -0.05085030492810941,
    0.03921955253255129,
    -0.019162068915902577,
];

/// The direction of `vector`, in (-π, π]; 0 if it is zero.
pub(crate) fn angle_of(vector: DVec2) -> f64 {
    // By symmetry, work in the first eighth of the circle, and from whichever end of it is nearer.
    let size = vector.abs();
    let is_steep = size.y > size.x;
    let (low, high) = if is_steep { (size.x, size.y) } else { (size.y, size.x) };
    // As a slope and not a branch, since the processor cannot guess which end it will be.
    let slope = if low > (SQRT_2 - 1.0) * high { 1.0 } else { 0.0 };
    let (rise, run, from) = (low - slope * high, high + slope * low, slope * FRAC_PI_4);

    // Even and odd terms make two short sums, which the processor works on side by side.
    let t = rise / run.at_least(f64::MIN_POSITIVE);
    let (t2, t4) = (t * t, t * t * (t * t));
    let [c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10] = TERMS;
    let even = c0 + t4 * (c2 + t4 * (c4 + t4 * (c6 + t4 * (c8 + t4 * c10))));
    let odd = c1 + t4 * (c3 + t4 * (c5 + t4 * (c7 + t4 * c9)));
    let eighth = from + (t + t * t2 * (even + t2 * odd));

    let quarter = if is_steep { FRAC_PI_2 - eighth } else { eighth };
    let half = if vector.x < 0.0 { PI - quarter } else { quarter };
    if vector.y < 0.0 && half < PI { 0.0 - half } else { half }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_atan2_all_the_way_round() {
        for step in -99_999..=100_000 {
            let turn = DVec2::from_angle(PI * f64::from(step) / 100_000.0);
            assert!((angle_of(turn) - turn.y.atan2(turn.x)).abs() <= 2.0 * f64::EPSILON);
        }
        assert_eq!(angle_of(DVec2::new(-1.0, -1e-20)), PI);
        assert_eq!(angle_of(DVec2::ZERO), 0.0);
    }
}
