//! From the form's text to a problem.

use crate::bone_count::{self, BONE_RANGE};
use crate::elbow::Elbow;
use crate::fields::*;
use glam::DVec2;
use ik_solver::{Fault, Field, InvalidInput, MAX_SIZE, Method, Problem};
use ik_text::{AngleUnit, LengthUnit, Refusal, length_items, significant};
use ik_text::{read_count, read_distance, read_lengths, read_positive_distance};
use ik_widget::Form;

/// A tolerance above this share of the reach gets a warning.
const LARGE_TOLERANCE: f64 = 0.01;

/// Each solver, with the word that selects it and its name in a sentence.
const SOLVERS: [(Method, &str, &str); 4] = [
    (Method::Auto, "auto", "Auto"),
    (Method::TwoBone, "two-bone", "The two-bone solver"),
    (Method::Ccd, "ccd", "CCD"),
    (Method::Fabrik, "fabrik", "FABRIK"),
];

/// Everything that the form asks.
#[derive(Clone)]
pub struct Question {
    pub problem: Problem,
    pub length_unit: Option<LengthUnit>,
    pub angle_unit: AngleUnit,
    pub elbow: Option<Elbow>,
    /// The angles typed into "check my answer", in radians.
    pub attempt: Option<Vec<f64>>,
}

impl Question {
    /// Reads every field, so that each one at fault gets its message. `None` if any is.
    pub fn read(form: &mut Form) -> Option<Self> {
        form.clear_messages();
        bone_count::read(form);
        let lengths = form.read(LENGTHS, |text| read_lengths(text, BONE_RANGE));
        let length_unit = lengths.as_ref().and_then(|lengths| lengths.unit);
        // Until the lengths can be read their unit is unknown, and no other field's unit is wrong.
        let unit = if lengths.is_some() { length_unit } else { Some(LengthUnit::Metres) };
        let x = read_coordinate(form, X, unit);
        let y = read_coordinate(form, Y, unit);
        let tolerance = form.read(TOLERANCE, |text| read_positive_distance(text, unit));
        if lengths.is_none() {
            [X, Y, TOLERANCE].iter().for_each(|name| form.clear_note(name));
        }
        let passes =
            form.read(MAX_ITERATIONS, |text| read_count(text, 1..=ik_solver::MAX_ITERATIONS));
        let solver = form.choice(SOLVER, &SOLVERS.map(|solver| solver.1));
        let angle_unit = form.choice(ANGLE_UNIT, &["deg", "rad"]);
        let elbow = Elbow::read(form);

        let mut problem = Problem::new(lengths?.values, DVec2::new(x?, y?));
        problem.solver = SOLVERS[solver?].0;
        problem.max_iterations = passes?;
        problem.tolerance = tolerance?;
        problem.trace = true;
        if let Err(invalid) = problem.validate() {
            refuse(form, &problem, invalid);
        }
        warn_of_large_tolerance(form, &problem);

        let angle_unit = [AngleUnit::Degrees, AngleUnit::Radians][angle_unit?];
        form.first_fault().is_none().then_some(Self {
            problem,
            length_unit,
            angle_unit,
            elbow,
            attempt: None,
        })
    }

    pub fn solver_name(&self) -> &'static str {
        SOLVERS.iter().find(|solver| solver.0 == self.problem.solver).map_or("", |solver| solver.2)
    }

    /// A distance in a sentence: `digits` significant digits, and the unit if there is one.
    pub fn distance(&self, value: f64, digits: usize) -> String {
        self.with_unit(significant(value, digits))
    }

    pub fn with_unit(&self, number: String) -> String {
        match self.length_unit {
            Some(unit) => format!("{number} {}", unit.symbol()),
            None => number,
        }
    }
}

fn read_coordinate(form: &mut Form, name: &str, unit: Option<LengthUnit>) -> Option<f64> {
    let value = form.read(name, |text| {
        read_distance(text, unit).map_err(|refusal| match length_items(text).as_deref() {
            Some([x, y]) if read_distance(x, unit).and(read_distance(y, unit)).is_ok() => Refusal(
                format!("This is more than one number. For a point, put {x} in Target X and {y} in Target Y."),
            ),
            _ => refusal,
        })
    })?;
    if value.abs() > MAX_SIZE {
        form.refuse(name, format!("This {}.", Fault::TooLarge));
        return None;
    }
    Some(value)
}

/// Shows the solver's own objection at the field it concerns.
fn refuse(form: &mut Form, problem: &Problem, invalid: InvalidInput) {
    let (item, fault) = (invalid.index.unwrap_or(0) + 1, invalid.fault);
    if invalid.field == Field::Solver {
        let bones = problem.lengths.len();
        form.refuse(SOLVER, format!("Two-bone needs 2 bones, and there are {bones}. Choose Auto."));
    } else {
        form.refuse(LENGTHS, format!("Bone {item} {fault}."));
    }
}

fn warn_of_large_tolerance(form: &mut Form, problem: &Problem) {
    let reach = problem.ring().outer;
    if problem.tolerance > LARGE_TOLERANCE * reach {
        let reach = significant(reach, 4);
        let warning = format!("Large beside the arm’s reach of {reach}: a clear miss can pass.");
        form.warn(TOLERANCE, &warning);
    }
}
