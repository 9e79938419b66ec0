//! Unit vectors that are truly of length 1.
//!
//! Below about 1e-154 a length's square underflows and loses digits, and glam's `normalize` would
//! give a direction that stretches any bone laid along it. Here such a vector counts as zero.

use glam::{DVec2, DVec3};

pub(crate) trait Direction: Sized {
    /// The unit vector along this one, and the length; `None` if it is zero.
    fn try_direction(self) -> Option<(Self, f64)>;

    fn direction_or(self, fallback: Self) -> Self {
        self.try_direction().map_or(fallback, |(direction, _)| direction)
    }
}

impl Direction for DVec2 {
    fn try_direction(self) -> Option<(Self, f64)> {
        root_of(self.length_squared()).map(|length| (self * length.recip(), length))
    }
}

impl Direction for DVec3 {
    fn try_direction(self) -> Option<(Self, f64)> {
        root_of(self.length_squared()).map(|length| (self * length.recip(), length))
    }
}

/// A zero vector is taken to lie along +x.
pub(crate) fn direction_and_length(vector: DVec2) -> (DVec2, f64) {
    vector.try_direction().unwrap_or((DVec2::X, 0.0))
}

fn root_of(square: f64) -> Option<f64> {
    (f64::MIN_POSITIVE..f64::INFINITY).contains(&square).then(|| square.sqrt())
}
