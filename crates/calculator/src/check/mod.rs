//! Checking the user's own angles.

use crate::answer::Answer;
use ik_widget::Node;

pub fn section(_: &Answer) -> Vec<Node> {
    Vec::new()
}
