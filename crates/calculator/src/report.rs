//! The answer in figures.

use crate::answer::Answer;
use crate::digits::{headings, indexed};
use ik_solver::Status;
use ik_text::{AngleUnit, grouped};
use ik_widget::Node;

pub fn figures(answer: &Answer) -> Vec<Node> {
    let solution = &answer.solution;
    let readouts = Node::readouts(&[
        ("End effector", &answer.question.with_unit(answer.digits.point(solution.position))),
        ("Remaining error", &answer.error_text(solution.error)),
        ("Iterations", &grouped(solution.iterations as usize)),
    ]);
    let mut nodes = vec![Node::text("h2", "Result"), readouts, joint_table(answer)];
    let stops = answer.stops_text(&solution.angles);
    nodes.extend((!stops.is_empty()).then(|| Node::hint(stops.trim_start())));
    nodes.extend(match solution.status {
        Status::Converged => None,
        Status::Unreachable(_) if !answer.is_textbook() => {
            Some(Node::hint("These angles give the nearest pose. They do not reach the target."))
        }
        _ => Some(Node::hint("These angles are where the solver stopped, short of the target.")),
    });
    nodes
}

fn joint_table(answer: &Answer) -> Node {
    let (digits, solution) = (&answer.digits, &answer.solution);
    let row = |(joint, heading): (usize, f64)| {
        let angle = solution.angles[joint];
        let position = digits.point(solution.joints[joint]);
        vec![
            indexed("θ", joint),
            digits.bare_joint_angle(joint, angle),
            digits.bare_angle(heading),
            position,
        ]
    };
    let rows: Vec<_> = headings(&solution.angles).enumerate().map(row).collect();
    let columns = match answer.question.angle_unit {
        AngleUnit::Degrees => ["Joint", "Relative (°)", "Absolute (°)", "Position"],
        AngleUnit::Radians => ["Joint", "Relative (rad)", "Absolute (rad)", "Position"],
    };
    Node::table("Joints", &columns, &rows)
}
