//! The start pose, kept from one solve to the next: many in a row often share one.

use super::bend::Levers;
use super::shape::Shape;
use crate::angle::turn_by;
use crate::task::Task;

#[derive(Clone, Debug, Default)]
pub(super) struct Start {
    angles: Vec<f64>,
    pub shape: Shape,
    pub levers: Levers,
}

impl Start {
    pub fn load(&mut self, task: &Task, angles: &[f64]) {
        let lengths = self.shape.bones.iter().map(|bone| &bone.length);
        if self.angles == angles && lengths.eq(task.lengths) {
            return;
        }
        angles.clone_into(&mut self.angles);
        let turns = angles.iter().map(|&angle| turn_by(angle));
        self.shape.load(task.lengths.iter().copied().zip(turns));
        self.levers = Levers::of(&self.shape, task.ring);
    }
}
