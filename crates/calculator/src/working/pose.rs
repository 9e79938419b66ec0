//! From the triangle's angles to the joints' own.

use super::Sheet;
use super::pieces::{Piece, Pieces};
use ik_solver::wrap_angle;
use std::f64::consts::PI;

/// Two poses whose angles differ by less than this, in radians, are the same.
const SAME_POSE: f64 = 1e-6;

/// A pose that is being worked out, hinge by hinge.
pub struct Pose(Vec<f64>);

impl Pose {
    /// Starts from the result, for the sake of its locked joints.
    pub fn new(sheet: &Sheet) -> Self {
        Self(sheet.answer.solution.angles.clone())
    }

    /// Writes the angle of a piece's hinge: `formula`, whose value is `value`, less `offset`.
    pub fn set(
        &mut self,
        sheet: &mut Sheet,
        piece: &Piece,
        formula: &str,
        operands: &[f64],
        value: f64,
        offset: f64,
    ) {
        let (mut notation, mut values) = (String::from("θ_$j = "), vec![piece.hinge as f64]);
        if offset == 0.0 {
            notation.push_str(formula);
            values.extend_from_slice(operands);
        } else {
            notation.push_str(formula.split('=').next().unwrap_or(formula));
            notation.push_str(" − δ = $f − #f");
            values.extend_from_slice(&[value, offset]);
        }
        let angle = value - offset;
        let legal = sheet.answer.problem().legal_angle(piece.hinge, angle);
        // The same direction, whole turns away, as the result would write it.
        let written =
            if wrap_angle(legal - angle).abs() < 1e-9 { legal } else { wrap_angle(angle) };
        if (written - angle).abs() > PI {
            notation.push_str(" = $f ≡ $a");
            values.push(angle);
        } else {
            notation.push_str(" = $a");
        }
        values.push(written);
        sheet.equation(&notation, &values);
        self.0[piece.hinge] = written;
    }

    /// Turns the wrist and tries the limits. Returns whether this is the result's pose.
    pub fn finish(mut self, sheet: &mut Sheet, pieces: &Pieces) -> bool {
        let (problem, result) = (sheet.answer.problem(), &sheet.answer.solution.angles);
        if let (Some(wanted), Some(hand)) = (problem.orientation, pieces.moving.last()) {
            let others = self.0.iter().sum::<f64>() - self.0[hand.hinge];
            self.set(sheet, hand, "φ − others = $f − #f", &[wanted, others], wanted - others, 0.0);
        }
        let mut is_result = true;
        for (joint, (&angle, shown)) in self.0.iter().zip(result).enumerate() {
            is_result &= wrap_angle(angle - shown).abs() < SAME_POSE;
            if let Some(limit) = problem.limit(joint)
                && wrap_angle(limit.nearest(angle) - angle).abs() > 1e-9
            {
                sheet.say(
                    "Ruled out: joint $j turns only from $f to $f.",
                    &[joint as f64, limit.min, limit.max],
                );
            }
        }
        if is_result {
            sheet.say("This is the pose in the result.", &[]);
        }
        is_result
    }
}
