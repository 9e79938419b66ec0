//! Numbers from bytes.

use ik_solver::{DVec2, DVec3};
use std::f64::consts::{FRAC_PI_4, PI};

const EXTREMES: [f64; 10] =
    [0.0, 1e-50, 1e50, 1e-300, 1e300, 5e-324, f64::MAX, 1e4, f64::INFINITY, f64::NAN];

/// Bytes to draw from. After the last come zeros.
pub struct Draw<'a>(pub &'a [u8]);

impl Draw<'_> {
    pub fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    pub fn flag(&mut self) -> bool {
        self.byte() % 2 == 1
    }

    pub fn maybe<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.flag().then(|| draw(self))
    }

    /// Mostly round, since that is where bones line up and targets lie on edges.
    pub fn size(&mut self) -> f64 {
        let (kind, byte) = (self.byte(), self.byte());
        let whole = f64::from(1 + byte % 4);
        match kind {
            0..128 => whole,
            128..224 => f64::from(byte) / 64.0 + f64::from(kind) / 1e4,
            224..240 => whole + (f64::from(kind) - 231.5) * 0.1_f64.powi(i32::from(byte / 16) + 1),
            240..250 => 10_f64.powi(i32::from(byte % 101) - 50),
            250..254 => EXTREMES[usize::from(byte) % EXTREMES.len()],
            _ => f64::from_le_bytes([0; 8].map(|_| self.byte())),
        }
    }

    pub fn number(&mut self) -> f64 {
        [0.0, 1.0, -1.0, 1.0][usize::from(self.byte() % 4)] * self.size()
    }

    pub fn angle(&mut self) -> f64 {
        self.number() * if self.flag() { FRAC_PI_4 } else { PI / 3.0 }
    }

    pub fn point(&mut self) -> DVec2 {
        DVec2::new(self.number(), self.number())
    }

    pub fn point_3d(&mut self) -> DVec3 {
        self.point().extend(self.number())
    }
}
