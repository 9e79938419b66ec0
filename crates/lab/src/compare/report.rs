//! The words and figures.

use super::chain::NAMES;
use super::survey::Survey;
use super::{Compare, Duel, picture};
use ik_solver::{Stall, Status, StepKind};
use ik_text::{fixed, grouped, significant};
use ik_widget::Node;

/// What a side has just done, or how it ended.
fn state(duel: &Duel, side: usize) -> &'static str {
    let (chain, shown) = (&duel.chain, &duel.sides[side]);
    if let Some((step, _)) = &shown.step {
        return match step.kind {
            StepKind::Turn => "The ringed joint turns the tip towards the target.",
            StepKind::WalkIn if step.joint == chain.bones => "The tip jumps to the target.",
            StepKind::WalkIn => "Walking in: the ringed joint follows.",
            StepKind::WalkOut if step.joint == 0 => "The base goes back to its place.",
            StepKind::WalkOut => "Walking out: the ringed joint follows.",
            StepKind::Stretch => "The chain points at the target.",
        };
    }
    match shown.solution.status {
        _ if !shown.is_finished() => "The start pose.",
        Status::Converged => "Reached.",
        _ if chain.gap(duel.target) > chain.tolerance => "Out of reach: no pose gets there.",
        Status::MaxIterations => "Missed: it ran out of iterations.",
        Status::Stalled(Stall::Singular) => "Missed: stuck in line with the target.",
        _ => "Missed: stuck, though a pose exists.",
    }
}

fn readouts(duel: &Duel, side: usize) -> Node {
    let shown = &duel.sides[side];
    let error = shown.joints.last().map_or(0.0, |tip| tip.distance(duel.target));
    // Anything smaller is rounding.
    let error = if error < 1e-14 { 0.0 } else { error };
    let (error, unit) = if error < 1.0 { (1e3 * error, " mm") } else { (error, " m") };
    Node::readouts(&[
        ("Iterations", &grouped(shown.iteration)),
        ("Error", &(significant(error, 3) + unit)),
        ("Total bend", &(fixed(shown.total_bend().to_degrees(), 0) + "°")),
    ])
}

pub fn figures(compare: &Compare, duel: &Duel, side: usize) -> Vec<Node> {
    let mut nodes = vec![readouts(duel, side), Node::paragraph(state(duel, side))];
    let stride = picture::stride(duel, side);
    if compare.shows_every_iteration && stride > 1 {
        nodes.push(Node::hint(&["One iteration in ", &grouped(stride), " is drawn."].concat()));
    }
    nodes
}

pub fn sentence(duel: &Duel, side: usize) -> String {
    let figures = Node::plain(&[readouts(duel, side)]);
    [NAMES[side], ". ", state(duel, side), "\n", &figures].concat()
}

pub fn progress(survey: &Survey) -> String {
    let (done, all) = (grouped(survey.needed.len()), grouped(survey.targets.len()));
    [&done, " of ", &all, " targets solved from the straight chain."].concat()
}
