//! The problem and its result as JSON, in the library's own terms: `solve` takes the one and
//! returns the other.

use super::{status_words, unit_names};
use crate::answer::Answer;
use crate::check::{Judgement, miss};
use crate::fields::SOLVER;
use ik_solver::Problem;
use ik_text::{push_json_string, shortest};
use ik_widget::Form;

pub fn write(answer: &Answer, form: &Form) -> String {
    let (problem, solution) = (answer.problem(), &answer.solution);
    let mut json = Json(String::new());
    json.raw("{\n  \"units\": {");
    json.word("length", unit_names(&answer.question)[0]);
    json.word("angle", "rad");

    json.close("\n  },\n  \"problem\": {");
    json.list("lengths", Some(&problem.lengths));
    json.list("target", Some(&problem.target.to_array()));
    json.list("root", Some(&problem.root.to_array()));
    json.list("start", problem.start.as_deref());
    json.list("pole", problem.pole.map(|pole| pole.to_array()).as_ref().map(|pole| &pole[..]));
    if let Some(limits) = &problem.limits {
        json.key("limits", "[");
        for limit in limits {
            match limit {
                Some(limit) => json.numbers(&[limit.min, limit.max]),
                None => json.raw("null,"),
            }
        }
        json.close("],");
    }
    json.number("orientation", problem.orientation);
    json.word("solver", form.text(SOLVER));
    json.number("damping", problem.damping);
    json.number("maxIterations", Some(problem.max_iterations.into()));
    json.number("tolerance", Some(problem.tolerance));

    json.close("\n  },\n  \"result\": {");
    let [status, reason] = status_words(solution.status);
    json.word("status", status);
    json.word("reason", reason);
    json.list("angles", Some(&solution.angles));
    json.key("joints", "[");
    solution.joints.iter().for_each(|joint| json.numbers(&joint.to_array()));
    json.close("],");
    json.list("position", Some(&solution.position.to_array()));
    json.number("error", Some(solution.error));
    json.number("iterations", Some(solution.iterations.into()));
    if let Some(poses) = solution.solutions() {
        json.key("solutions", "[");
        poses.iter().for_each(|pose| json.numbers(pose));
        json.close("],");
    }
    json.close("\n  }\n}\n");
    json.0
}

/// The `detail` of an `ik-attempt` event.
pub fn attempt(
    problem: &Problem,
    angles: &[f64],
    judgement: &Judgement,
    seed: &str,
    count: u32,
) -> String {
    let mut json = Json(String::new());
    json.raw("{");
    json.key("correct", if judgement.is_right { "true," } else { "false," });
    match judgement.cause {
        Some(cause) => json.word("cause", cause.name()),
        None => json.key("cause", "null,"),
    }
    json.list("angles", Some(angles));
    json.number("error", Some(miss(problem, angles)));
    json.list("target", Some(&problem.target.to_array()));
    match problem.orientation {
        None => json.key("orientation", "null,"),
        orientation => json.number("orientation", orientation),
    }
    json.text("seed", seed);
    json.number("attempt", Some(count.into()));
    json.close("}");
    json.0
}

/// Writes a comma after every value, and takes the last one back. What is not set is left out.
struct Json(String);

impl Json {
    /// `word` is one of the product's own, so it needs no escaping.
    fn word(&mut self, key: &str, word: &str) {
        if !word.is_empty() {
            self.key(key, "\"");
            self.raw(word);
            self.raw("\",");
        }
    }

    /// Any text, such as a user's.
    fn text(&mut self, key: &str, text: &str) {
        self.key(key, "");
        push_json_string(&mut self.0, text);
        self.raw(",");
    }

    fn number(&mut self, key: &str, value: Option<f64>) {
        if let Some(value) = value {
            self.key(key, &shortest(value));
            self.raw(",");
        }
    }

    fn list(&mut self, key: &str, values: Option<&[f64]>) {
        if let Some(values) = values {
            self.key(key, "");
            self.numbers(values);
        }
    }

    fn numbers(&mut self, values: &[f64]) {
        self.raw("[");
        for &value in values {
            self.raw(&shortest(value));
            self.raw(",");
        }
        self.close("],");
    }

    fn key(&mut self, key: &str, then: &str) {
        for piece in ["\n    \"", key, "\": ", then] {
            self.raw(piece);
        }
    }

    fn close(&mut self, closing: &str) {
        if self.0.ends_with(',') {
            self.0.pop();
        }
        self.raw(closing);
    }

    #[inline(never)]
    fn raw(&mut self, text: &str) {
        self.0.push_str(text);
    }
}
