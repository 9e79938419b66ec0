//! The status, as a sentence that gives its cause.

use crate::answer::Answer;
use crate::digits::{counted, indexed};
use crate::fields::SOLVER;
use crate::remedy::{Remedy, Widening};
use ik_solver::{Method, ORIENTATION_TOLERANCE, Obstacle, Poses, Stall, Status};
use ik_text::{trimmed, write_angle};
use ik_widget::{Node, Tone};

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
    let listed = solution.solutions().map_or(0, Poses::len) + solution.ruled_out().len();
    match solution.iterations {
        0 if answer.is_slid => format!("This pose too reaches the target {how_near}."),
        0 if answer.is_start_pose() && (answer.is_textbook() || listed == 0) => {
            format!("The start pose already reaches the target {how_near}.")
        }
        0 if listed < 2 || !is_rounding(answer) => {
            format!("The arm reaches the target {how_near}.")
        }
        0 => format!("The arm reaches the target {how_near}, by the law of cosines."),
        _ => format!("{} reaches the target {how_near} in {passes}.", question.solver_name()),
    }
}

fn out_of_reach(answer: &Answer, obstacle: Obstacle) -> String {
    let problem = answer.problem();
    let mut sentence = match obstacle {
        Obstacle::TooFar | Obstacle::TooClose => outside_ring(answer, obstacle),
        Obstacle::JointLimits => "The joint limits keep the arm from the target.".to_owned(),
        _ => "The arm reaches this point, but not at this end orientation.".to_owned(),
    };
    let gap = problem.ring().gap(problem.target.distance(problem.root));
    // Where the ring is all that is in the way, the sentence has already said how far it is.
    let is_news = |remedy: &&Remedy| {
        remedy.nearest_heading.is_some() || remedy.shortfall > gap + 16.0 * problem.rounding()
    };
    if let Some(remedy) = answer.remedy.as_ref().filter(is_news) {
        sentence += &advice(answer, remedy);
    }
    sentence
}

fn advice(answer: &Answer, remedy: &Remedy) -> String {
    let mut text = match remedy.nearest_heading {
        Some(heading) => format!(
            " The last bone can point no nearer to the orientation than {}",
            round_angle(answer, heading)
        ),
        None => format!(
            " Move the target by {}, to {}",
            answer.error_text(remedy.shortfall),
            answer.digits.point(remedy.nearest)
        ),
    };
    let mut joiner = if remedy.nearest_heading.is_some() { ": " } else { ", or " };
    if let Some(angle) = remedy.orientation {
        text += &format!("{joiner}set the orientation to {}", round_angle(answer, angle));
        joiner = ", or ";
    }
    if let Some(Widening { joint, is_max, to }) = remedy.widening {
        let is_servo = answer.question.is_servo_stop(joint, is_max);
        text += &format!(
            "{joiner}widen the {} of {} {} to {}",
            if is_servo { "servo range" } else { "limit" },
            indexed("θ", joint),
            match (is_servo, is_max) {
                (true, _) => "so that the joint can turn",
                (false, true) => "up",
                (false, false) => "down",
            },
            round_angle(answer, to) + &answer.question.as_sent(joint, to),
        );
    } else if answer.solution.status == Status::Unreachable(Obstacle::JointLimits) {
        text += "; widening any one limit is not enough";
    }
    text + "."
}

/// An angle without the zeros at its end.
pub fn round_angle(answer: &Answer, radians: f64) -> String {
    let unit = answer.question.angle_unit;
    trimmed(unit.in_unit(radians), 6) + unit.symbol()
}

fn outside_ring(answer: &Answer, obstacle: Obstacle) -> String {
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
    answer.solution.error <= 16.0 * answer.problem().rounding() && off_orientation(answer).is_none()
}

fn off_orientation(answer: &Answer) -> Option<f64> {
    let off = answer.problem().orientation_error(&answer.solution.angles).abs();
    (off > ORIENTATION_TOLERANCE).then_some(off)
}

/// How far a solver that gave up is from an answer.
fn left_to_go(answer: &Answer) -> String {
    let distance = answer.error_text(answer.solution.error);
    let Some(off) = off_orientation(answer) else { return distance };
    distance + " and " + &write_angle(off, answer.question.angle_unit, 3)
}

fn has_joint_on_stop(answer: &Answer) -> bool {
    answer.solution.angles.iter().enumerate().any(|(joint, &angle)| answer.is_on_stop(joint, angle))
}

fn stalled(answer: &Answer, stall: Stall) -> String {
    let (solver, left) = (answer.question.solver_name(), left_to_go(answer));
    if is_rounding(answer) {
        return format!(
            "The error is down to {left}, which is rounding. The tolerance is finer than 16-digit \
             arithmetic can meet at this size: raise it."
        );
    }
    let problem = answer.problem();
    let is_newton = problem.solver == Method::Jacobian && problem.damping == Some(0.0);
    let why = if stall == Stall::Singular && is_newton {
        "the Jacobian is singular at this pose, so Newton’s method has no step. Give a bent start \
         pose, or some damping"
    } else if stall == Stall::Singular {
        "the bones and the target lie on one line, so it has no side to bend to"
    } else if has_joint_on_stop(answer) {
        "a joint is on its stop, and no small move gets closer"
    } else {
        "another pass would not move any joint"
    };
    format!("{solver} is stuck {left} from the target: {why}. The target can be reached.")
}

fn ran_out(answer: &Answer) -> String {
    let problem = answer.problem();
    let (ring, distance) = (problem.ring(), problem.target.distance(problem.root));
    let why = if has_joint_on_stop(answer) {
        "A joint on its stop is holding it back."
    } else if ring.outer - distance < NEAR_EDGE * ring.outer {
        "Near full stretch each pass gains very little."
    } else if distance - ring.inner < NEAR_EDGE * ring.outer {
        "With the arm almost fully folded each pass gains very little."
    } else {
        "Each pass removes only part of the error, and this tolerance needs more of them."
    };
    format!(
        "{} is still {} away after {}, although the target can be reached. {why}",
        answer.question.solver_name(),
        left_to_go(answer),
        counted(answer.solution.iterations as usize, "iteration"),
    )
}
