//! The working, with the user's numbers.

mod cosines;
mod forward;
mod iterates;
mod jacobian;
mod pieces;
mod pose;
mod sheet;

pub use sheet::Sheet;

use crate::answer::Answer;
use ik_widget::Node;
use pieces::Pieces;

pub fn section(answer: &Answer) -> Vec<Node> {
    let mut sheet = Sheet::new(answer);
    let pieces = Pieces::of(answer.problem());
    let goal = pieces.write_goal(&mut sheet);
    let has_formula = cosines::write(&mut sheet, &pieces, goal);
    if !has_formula || answer.is_textbook() || answer.solution.iterations > 0 {
        iterates::write(&mut sheet);
    }
    forward::write(&mut sheet);
    jacobian::write(&mut sheet, &pieces);
    sheet.nodes
}
