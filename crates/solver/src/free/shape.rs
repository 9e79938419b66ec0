//! A pose kept as turns, so that changing it needs no trigonometry.

use crate::Ring;
use crate::angle::NO_TURN;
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
    /// Takes each bone's length and its turn from the one before.
    pub fn load(&mut self, bones: impl Iterator<Item = (f64, DVec2)>) {
        let bone =
            |(length, turn)| Bone { length, turn, joint: DVec2::ZERO, rest: Ring::default() };
        self.bones.clear();
        self.bones.extend(bones.map(bone));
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
}
