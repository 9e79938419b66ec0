//! The usual mistakes. One fits if undoing it leaves a solution, give or take rounding.

use super::cause::Cause;
use super::nearby::Guess;
use crate::elbow::base_to_wrist;
use crate::question::Question;
use ik_solver::{Problem, wrap_angle};
use ik_text::AngleUnit;
use std::f64::consts::{FRAC_PI_2, PI, TAU};
use std::ops::Range;

/// With more slack than this, one of so many mistakes would often fit by chance.
const MOST_SLACK: f64 = 1_f64.to_radians();

/// The first mistake that fits, and the solution that it hid.
pub fn find(question: &Question, typed: &Guess) -> Option<(Cause, Vec<f64>)> {
    let mut search = Search { problem: &question.problem, typed: typed.clone(), found: None };
    for slack in &mut search.typed.slack {
        *slack = slack.min(MOST_SLACK);
    }
    let joints = typed.angles.len();

    search.try_other_unit(question.angle_unit);
    search.try_absolute();
    search.try_change(Cause::FlippedSign(None), 0..joints, 0.0, -1.0);
    for joint in 0..joints {
        search.try_change(Cause::FlippedSign(Some(joint)), joint..joint + 1, 0.0, -1.0);
    }
    for joint in 1..joints {
        search.try_change(Cause::InteriorAngle(Some(joint)), joint..joint + 1, PI, -1.0);
    }
    search.try_change(Cause::InteriorAngle(None), 1..joints, PI, -1.0);
    for (joint, &angle) in typed.angles.iter().enumerate() {
        // The interior angle of a clockwise elbow is half a turn off too, and atan is never obtuse.
        let cause = if joint > 0 && wrap_angle(angle) > FRAC_PI_2 {
            Cause::InteriorAngle(Some(joint))
        } else {
            Cause::WrongQuadrant(joint)
        };
        search.try_change(cause, joint..joint + 1, PI, 1.0);
    }
    // Dropping the sign of y or of x mirrors the direction of the target in an axis.
    let twice = 2.0 * base_to_wrist(&question.problem).to_angle();
    search.try_change(Cause::WrongQuadrant(0), 0..1, twice, 1.0);
    search.try_change(Cause::WrongQuadrant(0), 0..1, twice - PI, 1.0);
    search.try_change(Cause::WrongQuadrant(0), 0..1, PI, -1.0);
    search.found
}

struct Search<'a> {
    problem: &'a Problem,
    typed: Guess,
    found: Option<(Cause, Vec<f64>)>,
}

impl Search<'_> {
    fn try_guess(&mut self, cause: Cause, guess: &Guess) {
        if self.found.is_none() {
            self.found = guess.solution_nearby(self.problem).map(|solution| (cause, solution));
        }
    }

    fn try_other_unit(&mut self, unit: AngleUnit) {
        let (cause, meant) = match unit {
            AngleUnit::Degrees => (Cause::RadiansForDegrees, AngleUnit::Radians),
            AngleUnit::Radians => (Cause::DegreesForRadians, AngleUnit::Degrees),
        };
        let mut angles = self.typed.angles.clone();
        for angle in &mut angles {
            *angle = meant.to_radians(unit.in_unit(*angle));
        }
        // Nobody means radians by 45.
        if angles.iter().all(|angle| angle.abs() <= TAU) {
            self.try_guess(cause, &Guess::typed(&angles, meant));
        }
    }

    fn try_absolute(&mut self) {
        let mut guess = self.typed.clone();
        for joint in 1..guess.angles.len() {
            guess.angles[joint] -= self.typed.angles[joint - 1];
            guess.slack[joint] += self.typed.slack[joint - 1];
        }
        self.try_guess(Cause::AbsoluteAngles, &guess);
    }

    /// Tries `shift + sign × angle` in place of the angle of each of `joints`.
    fn try_change(&mut self, cause: Cause, joints: Range<usize>, shift: f64, sign: f64) {
        let mut guess = self.typed.clone();
        let (last, mut carried) = (guess.angles.len() - 1, 0.0);
        let spares_last = joints.end <= last;
        for joint in joints {
            guess.angles[joint] = shift + sign * guess.angles[joint];
            carried += guess.angles[joint] - self.typed.angles[joint];
        }
        self.try_guess(cause, &guess);
        // The last angle is usually found from the orientation and the others, mistake and all.
        if spares_last && self.problem.orientation.is_some() {
            guess.angles[last] -= carried;
            guess.slack[last] = 2.0 * guess.slack.iter().sum::<f64>();
            self.try_guess(cause, &guess);
        }
    }
}
