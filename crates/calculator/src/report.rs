//! The answer in figures.

use crate::answer::Answer;
use crate::digits::{headings, indexed};
use crate::elbow::Elbow;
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
        vec![indexed("θ", joint), digits.bare_angle(angle), digits.bare_angle(heading), position]
    };
    let rows: Vec<_> = headings(&solution.angles).enumerate().map(row).collect();
    let columns = match answer.question.angle_unit {
        AngleUnit::Degrees => ["Joint", "Relative (°)", "Absolute (°)", "Position"],
        AngleUnit::Radians => ["Joint", "Relative (rad)", "Absolute (rad)", "Position"],
    };
    Node::table("Joints", &columns, &rows)
}

/// How many solutions there are, and buttons to choose among them.
pub fn solutions(answer: &Answer) -> Vec<Node> {
    if let Some(pair) = answer.mirrored_pair() {
        return both_elbows(answer, pair);
    }
    if answer.solution.status != Status::Converged {
        return Vec::new();
    }
    if answer.solution.solutions().is_some() {
        return vec![Node::hint("This is the only solution: the arm is at the edge of its reach.")];
    }
    let mut nodes = vec![Node::hint("Infinitely many poses reach this target; this is one.")];
    if let Some(elbow) = answer.elbow().filter(|_| !answer.is_textbook()) {
        nodes.push(Node::button("Bend the other way", &elbow.mirrored().action()));
    }
    nodes
}

fn both_elbows(answer: &Answer, pair: [&[f64]; 2]) -> Vec<Node> {
    let [first, second] = pair.map(|pose| answer.joints_at(pose)[1]);
    let apart = second - first;
    let names = match apart.y.abs() >= 0.2 * apart.x.abs() {
        true if apart.y > 0.0 => ["Elbow down", "Elbow up"],
        true => ["Elbow up", "Elbow down"],
        false if apart.x > 0.0 => ["Elbow left", "Elbow right"],
        false => ["Elbow right", "Elbow left"],
    };
    let choice = |elbow: Elbow| {
        // A textbook solver cannot be told which to find, so choosing hands over to Auto.
        let solver = if answer.is_textbook() { "&solver=auto" } else { "" };
        Node::button(names[elbow as usize], &(elbow.action() + solver))
            .with("aria-pressed", if answer.elbow() == Some(elbow) { "true" } else { "false" })
            .and(" ".into())
            .and(Node::text("span", &answer.digits.angles(pair[elbow as usize])))
    };
    let choices = Node::new("div", Elbow::BOTH.map(choice).into()).with("class", "choices");
    let mut nodes = vec![Node::text("h3", "Two solutions"), choices];
    if answer.is_textbook() {
        nodes.push(Node::hint("These are exact. Choosing one switches the solver to Auto."));
    }
    nodes
}
