//! The statement of an exercise: all that is needed to solve it on paper.

use crate::answer::Answer;
use crate::digits::indexed;
use crate::verdict::round_angle;
use glam::DVec2;
use ik_text::{AngleUnit, significant};
use ik_widget::Node;

/// As many digits as survive a change of unit.
const DIGITS: usize = 15;

pub fn section(answer: &Answer) -> Vec<Node> {
    let (question, problem) = (&answer.question, answer.problem());
    let point = |at: DVec2| {
        let (x, y) = (significant(at.x, DIGITS), significant(at.y, DIGITS));
        question.with_unit(["(", &x, ", ", &y, ")"].concat())
    };
    let orientation = problem.orientation.map_or("any".into(), |angle| round_angle(answer, angle));
    let givens = Node::readouts(&[
        ("Target", &point(problem.target)),
        ("End orientation", &orientation),
        ("Base", &point(problem.root)),
        ("Tolerance", &question.distance(problem.tolerance, DIGITS)),
        (
            "Angles in",
            if question.angle_unit == AngleUnit::Degrees { "degrees" } else { "radians" },
        ),
    ]);

    let mut rows = Vec::new();
    for (joint, &length) in problem.lengths.iter().enumerate() {
        let range = problem.limit(joint).map_or("free".into(), |limit| {
            let before = if limit.is_locked() {
                "locked at ".into()
            } else {
                round_angle(answer, limit.min) + " to "
            };
            before + &round_angle(answer, limit.max)
        });
        rows.push(vec![indexed("θ", joint), question.distance(length, DIGITS), range]);
    }
    vec![givens, Node::table("The arm", &["Joint", "Bone length", "Range"], &rows)]
}
