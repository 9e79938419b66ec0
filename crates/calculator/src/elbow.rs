//! Which of two mirrored poses the user wants.

use crate::fields::ELBOW;
use glam::DVec2;
use ik_solver::Problem;
use ik_widget::Form;

/// The way that the elbow turns. Unlike "up" and "down", this holds as the target moves round.
#[derive(Clone, Copy, PartialEq)]
pub enum Elbow {
    CounterClockwise,
    Clockwise,
}

impl Elbow {
    /// In the order in which the solver lists their solutions.
    pub const BOTH: [Self; 2] = [Self::CounterClockwise, Self::Clockwise];

    /// `None` leaves the choice to the solver. The field has no box to show an error at, so any
    /// other word does too.
    pub fn read(form: &Form) -> Option<Self> {
        Self::BOTH.into_iter().find(|elbow| form.text(ELBOW).eq_ignore_ascii_case(elbow.word()))
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::CounterClockwise => "ccw",
            Self::Clockwise => "cw",
        }
    }

    pub fn mirrored(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// A pole that makes the solver bend this way.
    pub fn pole(self, problem: &Problem) -> DVec2 {
        let left = (problem.target - problem.root).perp().normalize_or_zero();
        let side = if self == Self::Clockwise { left } else { -left };
        problem.root + side * problem.lengths[0]
    }

    /// The action of the button that chooses it.
    pub fn action(self) -> String {
        format!("{ELBOW}={}", self.word())
    }
}
