//! A question, solved.

use crate::digits::Digits;
use crate::elbow::Elbow;
use crate::question::Question;
use glam::DVec2;
use ik_solver::{Method, Problem, Solution, Status, forward_kinematics, solve, wrap_angle};

pub struct Answer {
    pub question: Question,
    pub solution: Solution,
    pub digits: Digits,
}

impl Answer {
    pub fn to(mut question: Question) -> Option<Self> {
        let problem = &mut question.problem;
        problem.pole = question.elbow.map(|elbow| {
            let left = (problem.target - problem.root).perp().normalize_or_zero();
            let side = if elbow == Elbow::Clockwise { left } else { -left };
            problem.root + side * problem.lengths[0]
        });
        let solution = solve(problem).ok()?;
        let digits = Digits::enough_for(&question, &solution);
        Some(Self { question, solution, digits })
    }

    pub fn problem(&self) -> &Problem {
        &self.question.problem
    }

    pub fn joints_at(&self, angles: &[f64]) -> Vec<DVec2> {
        forward_kinematics(self.problem().root, &self.problem().lengths, angles)
    }

    /// Whether the solver finds its own way to a pose, and so takes no choice of elbow.
    pub fn is_textbook(&self) -> bool {
        !matches!(self.problem().solver, Method::Auto | Method::TwoBone)
    }

    /// The two mirrored solutions, where there are two.
    pub fn mirrored_pair(&self) -> Option<[&[f64]; 2]> {
        let solutions = self.solution.solutions()?;
        Some([solutions.get(0)?, solutions.get(1)?])
    }

    /// The way that the answer bends, if it reaches the target and could bend the other way.
    pub fn elbow(&self) -> Option<Elbow> {
        if self.solution.status != Status::Converged {
            return None;
        }
        let angles = &self.solution.angles;
        let is_clockwise = if let Some([first, second]) = self.mirrored_pair() {
            let apart = |pose: &[f64]| -> f64 {
                pose.iter().zip(angles).map(|(a, b)| wrap_angle(a - b).abs()).sum()
            };
            apart(second) < apart(first)
        } else if self.solution.solutions().is_none() && self.solution.iterations > 0 {
            angles[1..].iter().sum::<f64>() < 0.0
        } else {
            return None;
        };
        Some(Elbow::BOTH[usize::from(is_clockwise)])
    }

    /// The remaining error in a sentence, with the digits to tell it from the tolerance.
    pub fn error_text(&self, error: f64) -> String {
        let (question, problem) = (&self.question, self.problem());
        if error <= problem.rounding() && error <= problem.tolerance {
            return question.distance(0.0, 3);
        }
        let differs = |&digits: &usize| {
            question.distance(error, digits) != question.distance(problem.tolerance, digits)
        };
        question.distance(error, (3..17).find(differs).unwrap_or(3))
    }
}
