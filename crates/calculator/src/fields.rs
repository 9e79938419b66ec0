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
pub const FAMILY: &str = "family";
pub const ROW: &str = "row";
pub const DAMPING: &str = "damping";
pub const LIMITS: &str = "limits";
pub const ORIENTATION: &str = "orientation";
pub const START: &str = "start";
pub const ROOT: &str = "root";
pub const SERVO_OFFSETS: &str = "servo-offsets";
pub const SERVO_DIRECTIONS: &str = "servo-directions";
pub const SERVO_RANGES: &str = "servo-ranges";
pub const ANSWER: &str = "answer";
pub const FLAGGED_ONLY: &str = "flagged-only";
pub const EXERCISE: &str = "exercise";
pub const SEED: &str = "seed";
pub const STUDENT: &str = "student";
pub const ANGLES: &str = "angles";

pub fn new_form() -> Form {
    Form::new(&[
        (BONES, "Number of bones", "2", Stored::Never),
        (LENGTHS, "Bone lengths", "4, 3", Stored::Always),
        (X, "Target X", "6", Stored::Always),
        (Y, "Target Y", "2", Stored::Always),
        (SOLVER, "Solver", "auto", Stored::IfChanged),
        (MAX_ITERATIONS, "Max iterations", "100", Stored::IfChanged),
        (TOLERANCE, "Tolerance", "0.001", Stored::IfChanged),
        (ANGLE_UNIT, "Angles in", "deg", Stored::IfChanged),
        (ELBOW, "Elbow", "nearest", Stored::IfChanged),
        (EVERY_ITERATION, "Show every iteration", "off", Stored::IfChanged),
        (ITERATION, "Step", "", Stored::Never),
        (FAMILY, "Slide through them", "", Stored::Never),
        (ROW, "Row", "", Stored::Never),
        (FLAGGED_ONLY, "Only flagged rows", "off", Stored::Never),
        (DAMPING, "Damping", "", Stored::IfChanged),
        (LIMITS, "Joint limits", "", Stored::IfChanged),
        (ORIENTATION, "End orientation", "", Stored::IfChanged),
        (START, "Start pose", "", Stored::IfChanged),
        (ROOT, "Base position", "", Stored::IfChanged),
        (SERVO_OFFSETS, "Servo offsets", "", Stored::IfChanged),
        (SERVO_DIRECTIONS, "Servo directions", "", Stored::IfChanged),
        (SERVO_RANGES, "Servo ranges", "", Stored::IfChanged),
        (EXERCISE, "Exercise", "off", Stored::IfChanged),
        (SEED, "Seed", "", Stored::IfChanged),
        // The student's own: no lock takes them away, and no link passes them on.
        (STUDENT, "Student number", "", Stored::Never),
        (ANGLES, "Your joint angles", "", Stored::Never),
        // Last, so that a fault which does stop the solving is always the first.
        (ANSWER, "Your angles", "", Stored::IfChanged),
    ])
}
