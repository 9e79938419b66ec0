//! The first stage: what is under a foot. Heights here are relative to the root.
//!
//! A trace jumps at a step's edge, and a foot that followed it would too. So the higher a foot is,
//! the more it goes by the ground around it, which changes smoothly, and less by the trace itself.

use super::{Ground, Leg, Options};
use crate::angle::NO_TURN;
use crate::direction::Direction;
use glam::DVec2;

/// How many times the ground is sampled to each side of a point.
const SAMPLES: i32 = 12;
/// Traces go just outside the sole, or rounding would flicker a foot that ends right on an edge.
const OVERHANG: f64 = 1.0 + 1e-6;
/// The share of `lift_off` below which a foot is planted: no clip holds a sole exactly on its floor.
const DEAD_BAND: f64 = 0.25;
/// The steepest slope that a foot tilts to: 35°.
const STEEPEST: f64 = 0.7;

/// A foot, as if its sole were laid flat, and the ground under it.
pub(super) struct Footing {
    /// The middle of that sole, in the caller's space.
    centre: DVec2,
    /// How high the animation holds it.
    pub height: f64,
    /// From 1 for a planted foot to 0 for a swinging one.
    pub weight: f64,
    /// The slope to tilt to.
    slope: f64,
    /// The height at which the tilted foot rests on the ground.
    pub rest: f64,
    /// The lowest that it may be, if it is to get over the ground nearby.
    pub safe: f64,
    pub hits: [Option<DVec2>; 2],
}

impl Footing {
    /// `None` if there is ground under neither heel nor toe.
    pub fn trace(leg: &Leg, root: f64, ground: Ground, options: &Options) -> Option<Self> {
        // From the middle of the sole to the toe. Laying the sole flat about its lower end keeps
        // the traces still while a planted foot rolls from heel to toe.
        let half = leg.heel.distance(leg.toe) * if options.faces_left { -0.5 } else { 0.5 };
        let along = DVec2::X * half;
        let centre = if leg.heel.y < leg.toe.y { leg.heel + along } else { leg.toe - along };
        let height = centre.y - root;
        let weight = fade(height / options.fade_height);
        let lifted = ((height / options.lift_off - DEAD_BAND) / (1.0 - DEAD_BAND)).clamp(0.0, 1.0);

        let half = half * OVERHANG;
        let can_tilt = options.tilt && half != 0.0;
        let under = if can_tilt { slope_under(centre.x, half, ground) } else { None };
        let under = (1.0 - lifted) * under.unwrap_or(0.0);
        // A tilted sole covers less ground.
        let half = half / (1.0 + under * under).sqrt();
        let heel = Probe::at(centre.x - half, ground, options.look_distance);
        let toe = Probe::at(centre.x + half, ground, options.look_distance);
        let hits = [heel.map(|heel| heel.hit(root)), toe.map(|toe| toe.hit(root))];
        let (heel, toe) = (heel.or(toe)?, toe.or(heel)?);

        let around = if can_tilt { (toe.mean - heel.mean) / (2.0 * half) } else { 0.0 };
        // Near an edge a tilted foot would catch on the corner.
        let evenness = fade((heel.steepness.max(toe.steepness) - 1.0) / 3.0);
        let slope = under + lifted * weight * evenness * tiltable(around);
        let blend = |traced: f64, around: f64| traced + lifted * (around - traced);
        let on = |heel: f64, toe: f64| (heel + slope * half).max(toe - slope * half);
        let rest = on(blend(heel.height, heel.mean), blend(toe.height, toe.mean));
        let safe = on(blend(heel.height, heel.ramp), blend(toe.height, toe.ramp));
        Some(Self { centre, height, weight, slope, rest, safe, hits })
    }

    /// Where a point of the foot goes when the foot is tilted to the slope.
    pub fn tilted(&self, point: DVec2) -> DVec2 {
        self.centre + DVec2::new(1.0, self.slope).direction_or(NO_TURN).rotate(point - self.centre)
    }
}

/// The slope from heel to toe; but 0 across an edge, where the ground between them is far off it.
fn slope_under(x: f64, half: f64, ground: Ground) -> Option<f64> {
    let (heel, toe) = (ground(x - half)?, ground(x + half)?);
    let unevenness = ((ground(x)? - (heel + toe) / 2.0) / half).abs();
    Some(tiltable((toe - heel) / (2.0 * half)) * fade((unevenness - 0.3) / 0.2))
}

/// The ground at and around one point.
#[derive(Clone, Copy)]
struct Probe {
    x: f64,
    /// Straight down.
    height: f64,
    /// The average, with nearer ground counting for more.
    mean: f64,
    /// The height here of 45° ramps that lead up to everything nearby.
    ramp: f64,
    /// The steepest slope nearby, likewise counting for less with distance.
    steepness: f64,
}

impl Probe {
    fn at(x: f64, ground: Ground, radius: f64) -> Option<Self> {
        let height = ground(x)?;
        let spacing = radius / f64::from(SAMPLES);
        let (mut sum, mut total, mut last) = (0.0, 0.0, None);
        let (mut ramp, mut steepness) = (height, 0.0_f64);
        for index in -SAMPLES - 1..=SAMPLES {
            // Samples are fixed to the ground: if they moved with the foot, each would jump.
            let at = ((x / spacing).round() + f64::from(index)) * spacing;
            let distance = (at - x).abs();
            let nearness = (1.0 - distance / radius).max(0.0);
            let sample = ground(at).unwrap_or(height);
            sum += nearness * sample;
            total += nearness;
            // An edge may be anywhere between two samples.
            ramp = ramp.max(sample - (distance - spacing).max(0.0));
            let rise = sample - last.replace(sample).unwrap_or(sample);
            steepness = steepness.max(nearness * rise.abs() / spacing);
        }
        let mean = if total > 0.0 { sum / total } else { height };
        Some(Self { x, height, mean, ramp, steepness })
    }

    fn hit(self, root: f64) -> DVec2 {
        DVec2::new(self.x, root + self.height)
    }
}

fn tiltable(slope: f64) -> f64 {
    slope.clamp(-STEEPEST, STEEPEST)
}

/// Eases from 1 at 0 to 0 at 1.
fn fade(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    1.0 - share * share * (3.0 - 2.0 * share)
}
