//! The calculator's fields. These names are attributes and link parameters, and never change.

use ik_widget::{Form, Stored};

pub const BONES: &str = "bones";
pub const LENGTHS: &str = "lengths";
pub const X: &str = "x";
pub const Y: &str = "y";
pub const MAX_ITERATIONS: &str = "max-iterations";
pub const TOLERANCE: &str = "tolerance";
pub const SOLVER: &str = "solver";
pub const ANGLE_UNIT: &str = "angle-unit";
pub const ELBOW: &str = "elbow";
pub const EVERY_ITERATION: &str = "every-iteration";
pub const ITERATION: &str = "iteration";

pub fn new_form() -> Form {
    Form::new(&[
        (BONES, "2", Stored::Never),
        (LENGTHS, "4, 3", Stored::Always),
        (X, "6", Stored::Always),
        (Y, "2", Stored::Always),
        (SOLVER, "auto", Stored::IfChanged),
        (MAX_ITERATIONS, "100", Stored::IfChanged),
        (TOLERANCE, "0.001", Stored::IfChanged),
        (ANGLE_UNIT, "deg", Stored::IfChanged),
        (ELBOW, "nearest", Stored::IfChanged),
        (EVERY_ITERATION, "off", Stored::IfChanged),
        (ITERATION, "", Stored::Never),
    ])
}
