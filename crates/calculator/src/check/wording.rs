//! A judgement in words.

use super::cause::Cause;
use super::judge::{Judgement, ORIENTATION_ALLOWANCE, miss, overshoot};
use crate::answer::Answer;
use crate::digits::Digits;
use crate::working::Sheet;
use ik_solver::{ORIENTATION_TOLERANCE, Solution};
use ik_widget::{Node, Tone};

/// How much of the solution the words may give away.
#[derive(Clone, Copy, PartialEq)]
pub enum Reveal {
    /// What went wrong, but no angles.
    Cause,
    /// Also the corrected angles.
    Correction,
}

pub fn banner(answer: &Answer, angles: &[f64], judgement: &Judgement, reveal: Reveal) -> Node {
    let sheet = Sheet::new(answer);
    let (tone, status) = match judgement.cause {
        _ if judgement.is_right => (Tone::Good, "Right"),
        Some(Cause::Rounded) => (Tone::Warning, "Nearly"),
        _ => (Tone::Bad, "Wrong"),
    };
    let (template, joint) = judgement.cause.map_or(("", 0), explanation);
    let mut text = sheet.sentence(template, &[joint as f64]);
    text.push_str(&facts(&sheet, angles));
    let mut banner = Node::verdict(tone, status, &text);
    if let Some(cause) = judgement.cause {
        banner = banner.with("data-cause", cause.name());
    }
    if let (Some(corrected), Reveal::Correction) = (&judgement.corrected, reveal) {
        // These are not the result's angles, and may need more digits than those.
        let mut solution = Solution::default();
        solution.angles.clone_from(corrected);
        let angles = Digits::enough_for(&answer.question, &solution).angles(corrected);
        banner = banner.and(Node::paragraph("Corrected: ").and(angles.as_str().into()));
    }
    banner
}

/// What the angles do, whatever the cause.
fn facts(sheet: &Sheet, angles: &[f64]) -> String {
    let problem = sheet.answer.problem();
    let error = miss(problem, angles);
    let position = if error <= problem.tolerance {
        "Your angles end $e from the target, within the tolerance of $n."
    } else {
        "Your angles end $e from the target, outside the tolerance of $n."
    };
    let mut text = sheet.sentence(position, &[error, problem.tolerance]);
    if problem.orientation.is_some() {
        let off = problem.orientation_error(angles).abs();
        let direction = match off {
            ..=ORIENTATION_TOLERANCE => " The last bone points the right way.",
            ..=ORIENTATION_ALLOWANCE => " The last bone is $g off, which passes as rounding.",
            _ => " The last bone is $g off the orientation; rounding may account for $g.",
        };
        text.push_str(&sheet.sentence(direction, &[off, ORIENTATION_ALLOWANCE]));
    }
    for (joint, &angle) in angles.iter().enumerate() {
        if let (Some(gap), Some(limit)) = (overshoot(problem, joint, angle), problem.limit(joint)) {
            let values = [joint as f64, gap, limit.min, limit.max];
            text.push_str(&sheet.sentence(" Joint $j is $g outside its range, $f to $f.", &values));
        }
    }
    text
}

/// A sentence, and the joint that it names.
fn explanation(cause: Cause) -> (&'static str, usize) {
    let sentence = match cause {
        Cause::Rounded => "Rounded too much: a solution is very close, so keep more digits. ",
        Cause::RadiansForDegrees => "These numbers work as radians, but were read as degrees. ",
        Cause::DegreesForRadians => "These numbers work as degrees, but were read as radians. ",
        Cause::AbsoluteAngles => {
            "These work as absolute angles, from +x. Measure each from the bone before it. "
        }
        Cause::FlippedSign(None) => "Every sign is flipped: counter-clockwise is positive. ",
        Cause::FlippedSign(_) => "The sign of joint $j is flipped. ",
        Cause::InteriorAngle(None) => {
            "These are the interior angles between the bones. A joint’s angle is its turn away \
             from straight. "
        }
        Cause::InteriorAngle(_) => {
            "Joint $j has the interior angle between its bones. Its own angle is the turn away \
             from straight. "
        }
        Cause::WrongQuadrant(0) => {
            "Joint $j is in the wrong quadrant. Use atan2(y, x): atan(y/x) loses the signs. "
        }
        Cause::WrongQuadrant(_) => {
            "Joint $j is half a turn off: the wrong quadrant from atan, or the interior angle \
             between its bones. "
        }
        Cause::LimitBroken => "A limit is broken. ",
        Cause::WrongOrientation => "The position is right or nearly so, but not the orientation. ",
    };
    match cause {
        Cause::FlippedSign(Some(joint))
        | Cause::InteriorAngle(Some(joint))
        | Cause::WrongQuadrant(joint) => (sentence, joint),
        _ => (sentence, 0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{check::judge, fields::new_form, question::Question};

    #[test]
    fn the_corrected_angles_can_be_left_out() {
        let answer = Question::read(&mut new_form()).and_then(Answer::to).unwrap();
        let flipped: Vec<f64> = answer.solution.angles.iter().map(|angle| -angle).collect();
        let judgement = judge(&answer.question, &flipped);
        let words = |reveal| Node::plain(&[banner(&answer, &flipped, &judgement, reveal)]);
        assert!(words(Reveal::Correction).contains('°'));
        assert!(words(Reveal::Cause).contains("flipped") && !words(Reveal::Cause).contains('°'));
    }
}
