//! A pose kept as turns, so that changing it needs no trigonometry.

use crate::Ring;
use crate::angle::{NO_TURN, angle_of};
use glam::DVec2;

/// An arm with its root at the origin.
#[derive(Clone, Debug, Default)]
pub(super) struct Shape {
    pub bones: Vec<Bone>,
    pub tip: DVec2,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Bone {
    pub length: f64,
    /// From the bone before to this one.
    pub turn: DVec2,
    /// Where this bone starts.
    pub joint: DVec2,
    /// What the bones after this one can span. Only the triangle construction fills it in.
    pub rest: Ring,
}

impl Shape {
    pub fn load(&mut self, lengths: &[f64], angles: &[f64]) {
        self.bones.clear();
        self.bones.extend(lengths.iter().zip(angles).map(|(&length, &angle)| Bone {
            length,
            turn: if angle == 0.0 { NO_TURN } else { DVec2::from_angle(angle) },
            joint: DVec2::ZERO,
            rest: Ring::default(),
        }));
        self.place_joints();
    }

    /// Puts the joints and the tip where the turns say.
    pub fn place_joints(&mut self) {
        let (mut heading, mut end) = (NO_TURN, DVec2::ZERO);
        for bone in &mut self.bones {
            bone.joint = end;
            heading = heading.rotate(bone.turn);
            end += bone.length * heading;
        }
        self.tip = end;
    }

    /// Adds `turn` to one joint. The joints are out of date until they are placed again.
    pub fn turn_joint(&mut self, joint: usize, turn: DVec2) {
        self.bones[joint].turn = self.bones[joint].turn.rotate(turn);
    }

    pub fn write_angles(&self, angles: &mut [f64]) {
        for (angle, bone) in angles.iter_mut().zip(&self.bones) {
            *angle = angle_of(bone.turn);
        }
    }
}
