//! The exact solution of an arm with no joint to spare.

use super::Sheet;
use super::pieces::{Piece, Pieces};
use super::pose::Pose;
use glam::DVec2;
use ik_solver::Status;
use std::f64::consts::PI;

/// Writes nothing, and returns `false`, if no formula applies.
pub fn write(sheet: &mut Sheet, pieces: &Pieces, goal: DVec2) -> bool {
    let answer = sheet.answer;
    let is_long = |piece: &Piece| piece.span.length() > answer.problem().rounding();
    let found_result = match pieces.moving.split_at(pieces.unknowns).0 {
        [] => {
            sheet.say("No joint is left free to move the end effector to the target.", &[]);
            return true;
        }
        [only] if is_long(only) => one_piece(sheet, pieces, only, goal),
        [upper, lower] if is_long(upper) && is_long(lower) => {
            two_pieces(sheet, pieces, [upper, lower], goal)
        }
        _ => return false,
    };
    if !found_result && !answer.is_textbook() {
        let why = if answer.solution.status == Status::Converged {
            "The result is instead another legal pose, which is within the tolerance."
        } else {
            "The result is instead the legal pose that comes nearest."
        };
        sheet.say(why, &[]);
    }
    true
}

fn one_piece(sheet: &mut Sheet, pieces: &Pieces, piece: &Piece, goal: DVec2) -> bool {
    let (length, distance) = (piece.span.length(), goal.length());
    sheet.heading("One joint to turn");
    sheet.say(
        "Joint $j swings its end round a circle of radius $l. The point is $e off that circle:",
        &[piece.hinge as f64, length, (distance - length).abs()],
    );
    sheet.equation("d = √{#l^2 + #l^2} = $l", &[goal.x, goal.y, distance]);
    let bearing = write_bearing(sheet, pieces, goal);
    let mut pose = Pose::new(sheet);
    pose.set(sheet, piece, "γ", &[], bearing, pieces.fixed.turn + piece.span.to_angle());
    pose.finish(sheet, pieces)
}

fn two_pieces(
    sheet: &mut Sheet,
    pieces: &Pieces,
    [upper, lower]: [&Piece; 2],
    goal: DVec2,
) -> bool {
    let (a, b, d) = (upper.span.length(), lower.span.length(), goal.length());
    let bend = write_bend(sheet, pieces, a, b, goal);
    let corner = (b * bend.sin()).atan2(a + b * bend.cos());
    // Equal pieces folded onto the base leave no triangle, and so no corner.
    let corner = if d <= sheet.answer.problem().rounding() && bend == PI { 0.0 } else { corner };
    let bearing = write_bearing(sheet, pieces, goal);
    let is_flat = bend == 0.0 || bend == PI;
    if is_flat {
        sheet.equation("α = $f", &[corner]);
    } else {
        sheet.equation(
            "α = atan2(b sin β, a + b cos β) = atan2($l, ~ $l) = $f",
            &[b * bend.sin(), a + b * bend.cos(), corner],
        );
    }
    sheet.say("Here γ is the direction of the point, and α the angle from there to side a.", &[]);

    let shoulder_offset = pieces.fixed.turn + upper.span.to_angle();
    let elbow_offset = upper.turn - upper.span.to_angle() + lower.span.to_angle();
    let mut found_result = false;
    for &(title, sign, shoulder, elbow) in if is_flat { &FLAT[..] } else { &ELBOWS[..] } {
        sheet.heading(title);
        let mut pose = Pose::new(sheet);
        let direction = bearing - sign * corner;
        pose.set(sheet, upper, shoulder, &[bearing, corner], direction, shoulder_offset);
        pose.set(sheet, lower, elbow, &[], sign * bend, elbow_offset);
        found_result |= pose.finish(sheet, pieces);
    }
    found_result
}

/// A title, the sign of the bend, and the formulas for the two hinges.
type Branch = (&'static str, f64, &'static str, &'static str);
const ELBOWS: [Branch; 2] = [
    ("Elbow bent counter-clockwise", 1.0, "γ − α = $f − #f", "β"),
    ("Elbow bent clockwise", -1.0, "γ + α = $f + #f", "{−β}"),
];
const FLAT: [Branch; 1] = [("Both elbows are the same", 1.0, "γ − α = $f − #f", "β")];

/// The size of the elbow's turn, from 0 at full stretch to π at full fold.
fn write_bend(sheet: &mut Sheet, pieces: &Pieces, a: f64, b: f64, goal: DVec2) -> f64 {
    let (d, rounding) = (goal.length(), sheet.answer.problem().rounding());
    let (outer, inner) = (a + b, (a - b).abs());
    let cosine = (d * d - a * a - b * b) / (2.0 * a * b);
    let cosine = if cosine.abs() < 1e-14 { 0.0 } else { cosine };
    // The half-angle form keeps the digits that acos loses near ±1.
    let bend = match d {
        _ if d >= outer - rounding => 0.0,
        _ if d <= inner + rounding => PI,
        _ => 2.0 * ((outer - d) * (outer + d) / ((d - inner) * (d + inner))).sqrt().atan(),
    };
    let is_outside = d > outer + rounding || d < inner - rounding;
    let sensitivity = if is_outside { cosine.abs() - 1.0 } else { bend.sin() };
    if is_outside || (bend != 0.0 && bend != PI) {
        sheet.allow_for(outer * outer / (a * b * sensitivity));
    }

    sheet.heading("The law of cosines");
    if pieces.has_locks {
        sheet.say(
            "Bones joined by a locked joint turn as one rigid piece, measured straight from end \
             to end. A hinge’s angle differs from its piece’s by a fixed offset δ.",
            &[],
        );
    }
    sheet.say(
        "Sides a = $l and b = $l make a triangle with the distance d to the point. The elbow \
         turns by β, which is half a turn less the interior angle.",
        &[a, b],
    );
    sheet.equation("d^2 = x^2 + y^2 = #l^2 + #l^2 = $n", &[goal.x, goal.y, d * d]);
    sheet.equation(
        "cos β = {d^2 − a^2 − b^2}/{2 a b} = {$n − #l^2 − #l^2}/{2 × $l × $l} = $n",
        &[d * d, a, b, a, b, cosine],
    );
    if is_outside {
        sheet.say(
            if d > outer {
                "No angle has a cosine above 1: the point is $e too far. Full stretch is nearest."
            } else {
                "No angle has a cosine below −1: the point is $e too close. Full fold is nearest."
            },
            &[(d - outer).max(inner - d)],
        );
        sheet.equation("β = $f", &[bend]);
    } else {
        sheet.equation("β = acos($n) = $f", &[cosine, bend]);
    }
    bend
}

fn write_bearing(sheet: &mut Sheet, pieces: &Pieces, goal: DVec2) -> f64 {
    let answer = sheet.answer;
    if goal.length() > answer.problem().rounding() {
        let bearing = goal.to_angle();
        sheet.equation("γ = atan2(y, x) = atan2($l, $l) = $f", &[goal.y, goal.x, bearing]);
        return bearing;
    }
    let (first, angles) = (pieces.moving[0], &answer.solution.angles);
    let bearing = pieces.fixed.turn + angles[first.hinge] + first.span.to_angle();
    sheet.say("The point is on the base, so any direction will do. Take γ = $f.", &[bearing]);
    bearing
}
