//! How many digits to print.

use crate::question::Question;
use glam::DVec2;
use ik_solver::{Solution, forward_kinematics, wrap_angle};
use ik_text::{AngleUnit, fixed, significant};
use std::f64::consts::PI;

/// More decimals than this add nothing to an `f64` angle.
const MOST_DECIMALS: usize = 18;

pub struct Digits {
    angle_unit: AngleUnit,
    angle_decimals: usize,
    /// Below zero for an arm so long that even whole units are beyond what matters.
    length_decimals: i32,
}

impl Digits {
    /// The fewest digits with which the printed angles still give an answer within tolerance.
    pub fn enough_for(question: &Question, solution: &Solution) -> Self {
        let problem = &question.problem;
        let place = |value: f64| -value.log10().floor() as i32;
        let of_reach = place(problem.ring().outer);
        let mut digits = Self {
            angle_unit: question.angle_unit,
            angle_decimals: if question.angle_unit == AngleUnit::Degrees { 2 } else { 4 },
            length_decimals: place(problem.tolerance).clamp(of_reach + 3, of_reach + 14),
        };

        let tip = |angles: &[f64]| {
            forward_kinematics(problem.root, &problem.lengths, angles)[angles.len()]
        };
        let survives_printing = |digits: &Self, pose: &[f64]| {
            let reaches = tip(pose).distance(problem.target) <= problem.tolerance;
            // A pose that misses has only to stay where it is.
            let goal = if reaches { problem.target } else { tip(pose) };
            let printed: Vec<f64> = pose.iter().map(|&angle| digits.read_back(angle)).collect();
            let mut before = 0.0;
            let from_absolute: Vec<f64> = headings(pose)
                .map(|heading| digits.read_back(heading))
                .map(|heading| heading - std::mem::replace(&mut before, heading))
                .collect();
            [printed, from_absolute]
                .iter()
                .all(|pose| tip(pose).distance(goal) <= problem.tolerance)
        };
        let listed = solution.solutions().into_iter().flat_map(|poses| poses.iter());
        let poses: Vec<&[f64]> = listed.chain([&solution.angles[..]]).collect();
        while digits.angle_decimals < MOST_DECIMALS
            && !poses.iter().all(|pose| survives_printing(&digits, pose))
        {
            digits.angle_decimals += 1;
        }
        digits
    }

    /// An angle in the chosen unit, without its symbol.
    pub fn bare_angle(&self, radians: f64) -> String {
        let print = |radians| fixed(self.angle_unit.in_unit(radians), self.angle_decimals);
        // Rounding must not carry an angle just above -180° out of (-180°, 180°].
        print(if radians > -PI && print(radians) == print(-PI) { PI } else { radians })
    }

    pub fn angle(&self, radians: f64) -> String {
        self.bare_angle(radians) + self.angle_unit.symbol()
    }

    pub fn angles(&self, pose: &[f64]) -> String {
        pose.iter().map(|&angle| self.angle(angle)).collect::<Vec<_>>().join(", ")
    }

    pub fn length(&self, value: f64) -> String {
        if (-6..=14).contains(&self.length_decimals) {
            return fixed(value, self.length_decimals.max(0) as usize);
        }
        let scale = 10_f64.powi(self.length_decimals);
        significant((value * scale).round() / scale, 15)
    }

    pub fn point(&self, point: DVec2) -> String {
        format!("({}, {})", self.length(point.x), self.length(point.y))
    }

    /// The angle that someone gets by copying the printed one.
    fn read_back(&self, radians: f64) -> f64 {
        self.bare_angle(radians).parse().map_or(radians, |shown| self.angle_unit.to_radians(shown))
    }
}

/// Each bone's absolute angle.
pub fn headings(pose: &[f64]) -> impl Iterator<Item = f64> {
    pose.iter().scan(0.0, |heading, angle| {
        *heading = wrap_angle(*heading + angle);
        Some(*heading)
    })
}

/// A symbol with a number below it: θ₁ for the first joint.
pub fn indexed(symbol: &str, joint: usize) -> String {
    let subscript = char::from_u32('₁' as u32 + joint as u32).unwrap_or('ₙ');
    format!("{symbol}{subscript}")
}

/// "1 iteration", "2,000 iterations".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", ik_text::grouped(count), if count == 1 { "" } else { "s" })
}
