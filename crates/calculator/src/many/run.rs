//! Solves a table's rows in order, each from the last answer.

use super::download::Download;
use super::flip::{self, Flip, Reached};
use crate::answer::Answer;
use crate::digits::Digits;
use crate::question::Question;
use glam::DVec2;
use ik_chart::Bounds;
use ik_solver::{Problem, Solver, Status};
use ik_targets::{Cursor, Sheet, Target, Units};

/// The chart grows to show targets up to this many times the arm's reach from its base.
const FARTHEST_SHOWN: f64 = 3.0;

pub struct Row {
    pub line: usize,
    /// The answer, or what is wrong with the row.
    pub outcome: Result<Solved, String>,
}

pub struct Solved {
    pub target: DVec2,
    pub orientation: Option<f64>,
    pub status: Status,
    pub angles: Vec<f64>,
    pub error: f64,
    pub flip: Option<Flip>,
}

/// How many rows came out each way.
#[derive(Default)]
pub struct Counts {
    pub reached: usize,
    pub flips: usize,
    pub unreachable: usize,
    /// Given up on by the solver.
    pub unsolved: usize,
    pub bad: usize,
}

pub struct Run {
    pub question: Question,
    pub digits: Digits,
    pub rows: Vec<Row>,
    /// The indices of the rows that are bad, not reached, or flipped.
    pub flagged: Vec<usize>,
    pub counts: Counts,
    pub bounds: Bounds,
    pub download: Download,
    problem: Problem,
    solver: Solver,
    cursor: Cursor,
    last: Option<Reached>,
}

impl Run {
    pub fn new(answer: &Answer, sheet: &Sheet) -> Self {
        let question = answer.question.clone();
        let mut problem = question.problem.clone();
        problem.trace = false;
        Self {
            digits: Digits::enough_for(&question, &answer.solution),
            rows: Vec::new(),
            flagged: Vec::new(),
            counts: Counts::default(),
            bounds: Bounds::around(problem.root, problem.ring().outer),
            download: Download::new(&question, sheet),
            question,
            problem,
            solver: Solver::new(),
            cursor: sheet.start(),
            last: None,
        }
    }

    pub fn step(&mut self, sheet: &Sheet) {
        let units = Units { length: self.question.length_unit, angle: self.question.angle_unit };
        let Some(read) = sheet.next_row(&mut self.cursor, units) else { return };
        let outcome = match read.target {
            Ok(target) => self.solve(target),
            Err(refusal) => Err(refusal.0),
        };
        let count = match outcome.as_ref().map(|solved| solved.status) {
            Ok(Status::Converged) => &mut self.counts.reached,
            Ok(Status::Unreachable(_)) => &mut self.counts.unreachable,
            Ok(_) => &mut self.counts.unsolved,
            Err(_) => &mut self.counts.bad,
        };
        *count += 1;
        if !matches!(outcome, Ok(Solved { status: Status::Converged, flip: None, .. })) {
            self.flagged.push(self.rows.len());
        }
        let row = Row { line: read.line, outcome };
        self.download.add(&self.question, &row, &read.extras);
        self.rows.push(row);
    }

    fn solve(&mut self, asked: Target) -> Result<Solved, String> {
        let problem = &mut self.problem;
        let target = DVec2::from(asked.position);
        let orientation = asked.orientation.or(self.question.problem.orientation);
        (problem.target, problem.orientation) = (target, orientation);
        // The form's elbow picks the first answer. After that, staying near the last one does.
        let elbow = self.question.elbow.filter(|_| self.last.is_none());
        problem.pole = elbow.map(|elbow| elbow.pole(problem));
        let solution =
            self.solver.solve(problem).map_err(|_| "A number is too large to solve for.")?;

        let mut flip = None;
        if solution.status == Status::Converged {
            let reached = Reached { target, orientation };
            flip = self.last.and_then(|last| flip::between(last, reached, problem, solution));
            self.counts.flips += usize::from(flip.is_some());
            self.last = Some(reached);
            problem.start = Some(solution.angles.clone());
        }
        if target.distance(problem.root) <= FARTHEST_SHOWN * problem.ring().outer {
            self.bounds = self.bounds.including(target);
        }
        let (status, angles, error) = (solution.status, solution.angles.clone(), solution.error);
        Ok(Solved { target, orientation, status, angles, error, flip })
    }
}
