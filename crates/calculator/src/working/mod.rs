//! The working, with the user's numbers.

use crate::answer::Answer;
use ik_widget::Node;

pub fn section(_: &Answer) -> Vec<Node> {
    Vec::new()
}
