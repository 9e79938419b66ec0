//! An arm as its hinges see it: locked joints weld bones into rigid pieces.

use super::Sheet;
use glam::DVec2;
use ik_solver::{Limit, Problem};

/// The bones from one hinge to the next.
#[derive(Clone, Copy, Default)]
pub struct Piece {
    /// The joint that turns it.
    pub hinge: usize,
    /// From its hinge to its end, when its first bone lies along +x.
    pub span: DVec2,
    /// The sum of its locked angles.
    pub turn: f64,
}

pub struct Pieces {
    /// The bones before the first hinge, which never move.
    pub fixed: Piece,
    pub moving: Vec<Piece>,
    /// How many of `moving` are left to find a position with: an orientation settles the last.
    pub unknowns: usize,
    pub has_locks: bool,
}

impl Pieces {
    pub fn of(problem: &Problem) -> Self {
        let (mut fixed, mut moving) = (Piece::default(), Vec::new());
        for (hinge, &length) in problem.lengths.iter().enumerate() {
            if let Some(Limit { min, .. }) = problem.limit(hinge).filter(|it| it.is_locked()) {
                let piece = moving.last_mut().unwrap_or(&mut fixed);
                piece.turn += min;
                piece.span += length * DVec2::from_angle(piece.turn);
            } else {
                moving.push(Piece { hinge, span: length * DVec2::X, turn: 0.0 });
            }
        }
        let unknowns = moving.len().saturating_sub(usize::from(problem.orientation.is_some()));
        Self { fixed, unknowns, has_locks: moving.len() < problem.lengths.len(), moving }
    }

    /// Works out the point that the unknown pieces have to reach, as seen from their first hinge.
    pub fn write_goal(&self, sheet: &mut Sheet) -> DVec2 {
        let problem = sheet.answer.problem();
        let (target, base) = (problem.target, problem.root + self.fixed.span);
        let goal = target - base;
        sheet.heading("The target");
        let (Some(first), Some(last)) = (self.moving.first(), self.moving.last()) else {
            return goal;
        };
        if first.hinge > 0 {
            sheet.say(
                "Joint $j is the first that can turn, so it acts as the base. It is at ($l, $l).",
                &[first.hinge as f64, base.x, base.y],
            );
        }
        sheet.say("Measured from the base, the target is at", &[]);
        if base == DVec2::ZERO {
            sheet.equation("(x, y) = ($l, $l)", &[goal.x, goal.y]);
        } else {
            sheet.equation(
                "(x, y) = ($l − #l, $l − #l) = ($l, $l)",
                &[target.x, base.x, target.y, base.y, goal.x, goal.y],
            );
        }
        let Some(orientation) = problem.orientation else { return goal };

        let (length, heading) =
            (last.span.length(), orientation - last.turn + last.span.to_angle());
        let wrist = goal - length * DVec2::from_angle(heading);
        sheet.heading("The wrist point");
        sheet.say(
            "The last bone must point along φ = $f. That puts the wrist, joint $j, at $l from the \
             target, back along $f:",
            &[orientation, last.hinge as f64, length, heading],
        );
        sheet.equation("x_w = $l − $l cos #f = $l", &[goal.x, length, heading, wrist.x]);
        sheet.equation("y_w = $l − $l sin #f = $l", &[goal.y, length, heading, wrist.y]);
        sheet.say("The joints before it have to reach this point: it is (x, y) from now on.", &[]);
        wrist
    }
}
