//! What is sent to the motors.

use crate::answer::Answer;
use ik_widget::Node;

pub fn section(_: &Answer) -> Vec<Node> {
    Vec::new()
}
