//! The status, as a sentence that gives its cause.

use crate::answer::Answer;
use crate::digits::counted;
use crate::fields::SOLVER;
use ik_solver::{Obstacle, Stall, Status};
use ik_widget::{Field, Form, Node, Tone};

/// A target this near an edge of the ring, as a share of the reach, explains a slow solve.
const NEAR_EDGE: f64 = 0.05;

pub struct Verdict {
    tone: Tone,
    pub status: &'static str,
    pub sentence: String,
    offers_auto: bool,
}

impl Verdict {
    pub fn on(answer: &Answer) -> Self {
        let (tone, status, sentence) = match answer.solution.status {
            Status::Converged => (Tone::Good, "Converged", reached(answer)),
            Status::Unreachable(why) => (Tone::Bad, "Unreachable", out_of_reach(answer, why)),
            Status::Stalled(why) => (Tone::Warning, "Stalled", stalled(answer, why)),
            _ => (Tone::Warning, "Max iterations", ran_out(answer)),
        };
        let offers_auto = tone == Tone::Warning && answer.is_textbook() && !is_rounding(answer);
        Self { tone, status, sentence, offers_auto }
    }

    /// What stands in for a verdict while a field is at fault.
    pub fn waiting(form: &Form) -> Self {
        let cause = |field: &Field| Some(format!("{}: {}", field.label, field.error.as_ref()?));
        let sentence = form.first_fault().and_then(cause).unwrap_or_default();
        Self { tone: Tone::Neutral, status: "Check the marked field", sentence, offers_auto: false }
    }

    pub fn banner(&self) -> Node {
        let banner = Node::verdict(self.tone, self.status, &self.sentence);
        if self.offers_auto {
            return banner.and(Node::button("Solve with Auto", &format!("{SOLVER}=auto")));
        }
        banner
    }
}

fn reached(answer: &Answer) -> String {
    let (question, solution) = (&answer.question, &answer.solution);
    let how_near = if solution.error <= answer.problem().rounding() {
        "exactly".to_owned()
    } else {
        format!("to within {}", answer.error_text(solution.error))
    };
    let passes = counted(solution.iterations as usize, "iteration");
    match solution.iterations {
        0 if answer.is_textbook() || solution.angles.len() > 2 => {
            format!("The start pose already reaches the target {how_near}.")
        }
        0 => format!("The arm reaches the target {how_near}, by the law of cosines."),
        _ => format!("{} reaches the target {how_near} in {passes}.", question.solver_name()),
    }
}

fn out_of_reach(answer: &Answer, obstacle: Obstacle) -> String {
    let (question, problem) = (&answer.question, answer.problem());
    let ring = problem.ring();
    let gap = answer.error_text(ring.gap(problem.target.distance(problem.root)));
    if obstacle == Obstacle::TooFar {
        return format!(
            "Out of reach by {gap}: the bones add up to {}.",
            question.distance(ring.outer, 7)
        );
    }
    let longest = problem.lengths.iter().copied().fold(0.0, f64::max);
    format!(
        "Too close by {gap}: the longest bone is {} and the rest add up to {}, so the arm cannot \
         fold nearer the base than {}.",
        question.distance(longest, 7),
        question.distance(ring.outer - longest, 7),
        question.distance(ring.inner, 7),
    )
}

/// Whether the error is as small as arithmetic allows, so that no solver would do better.
fn is_rounding(answer: &Answer) -> bool {
    answer.solution.error <= 16.0 * answer.problem().rounding()
}

fn stalled(answer: &Answer, stall: Stall) -> String {
    let (solver, left) = (answer.question.solver_name(), answer.error_text(answer.solution.error));
    if is_rounding(answer) {
        return format!(
            "The error is down to {left}, which is rounding. The tolerance is finer than 16-digit \
             arithmetic can meet at this size: raise it."
        );
    }
    let why = if stall == Stall::Singular {
        "the bones and the target lie on one line, so it has no side to bend to"
    } else {
        "another pass would not move any joint"
    };
    format!("{solver} is stuck {left} from the target: {why}. The target can be reached.")
}

fn ran_out(answer: &Answer) -> String {
    let problem = answer.problem();
    let (ring, distance) = (problem.ring(), problem.target.distance(problem.root));
    let why = if ring.outer - distance < NEAR_EDGE * ring.outer {
        "Near full stretch each pass gains very little."
    } else if distance - ring.inner < NEAR_EDGE * ring.outer {
        "With the arm almost fully folded each pass gains very little."
    } else {
        "Each pass removes only part of the error, and this tolerance needs more of them."
    };
    format!(
        "{} is still {} away after {}, although the target can be reached. {why}",
        answer.question.solver_name(),
        answer.error_text(answer.solution.error),
        counted(answer.solution.iterations as usize, "iteration"),
    )
}
