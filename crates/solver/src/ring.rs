//! The region that an arm with free joints reaches.

/// The distances from the root that a chain of freely turning bones can span.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Ring {
    /// The longest bone less all the others, or 0 if they can fold back to the root.
    pub inner: f64,
    /// The sum of the bones.
    pub outer: f64,
}

impl Ring {
    /// The ring of these bones. That of no bones is a point.
    pub fn of(lengths: &[f64]) -> Self {
        let longer = |longest: f64, &length: &f64| if length > longest { length } else { longest };
        let (outer, longest) =
            (lengths.iter().sum::<f64>() + 0.0, lengths.iter().fold(0.0, longer));
        Self { inner: (2.0 * longest - outer).max(0.0), outer }
    }

    /// The ring once one more bone is added, at either end.
    pub(crate) fn with_bone(self, length: f64) -> Self {
        let inner = (self.inner - length).max(length - self.outer).max(0.0);
        Self { inner, outer: self.outer + length }
    }

    /// The distance in the ring that is nearest to `distance`.
    pub fn clamp(self, distance: f64) -> f64 {
        distance.max(self.inner).min(self.outer)
    }

    /// How far outside the ring `distance` is; 0 inside it.
    pub fn gap(self, distance: f64) -> f64 {
        (distance - self.clamp(distance)).abs()
    }
}
