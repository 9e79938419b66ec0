//! The fields, and reading them.

use super::chain::Chain;
use glam::DVec2;
use ik_text::{AngleUnit, LengthUnit, read_angle, read_count, read_distance};
use ik_text::{parse_float, trimmed};
use ik_widget::{Form, Stored};
use std::f64::consts::PI;

pub const BONES: &str = "bones";
pub const REACH: &str = "reach";
pub const X: &str = "x";
pub const Y: &str = "y";
pub const TOLERANCE: &str = "tolerance";
pub const MAX_ITERATIONS: &str = "max-iterations";
pub const LIMIT: &str = "limit";
pub const START: &str = "start";
pub const EVERY_ITERATION: &str = "every-iteration";
pub const STEPPING: &str = "stepping";
pub const STEP: &str = "step";
pub const TRACKING: &str = "tracking";
pub const MAP: &str = "map";
pub const TRIAL: &str = "trial";
/// Each solver's last answer, in radians. No control shows them; they let a link restore it.
pub const POSES: [&str; 2] = ["ccd-start", "fabrik-start"];

/// More would make dragging a chain of 64 bones jerky.
const MOST_ITERATIONS: u32 = 500;

pub fn new_form() -> Form {
    Form::new(&[
        (BONES, "Number of bones", "6", Stored::Always),
        (REACH, "Chain length (m)", "1.5", Stored::IfChanged),
        (X, "Target X (m)", "0.3", Stored::Always),
        (Y, "Target Y (m)", "1.1", Stored::Always),
        (TOLERANCE, "Tolerance (m)", "0.001", Stored::IfChanged),
        (MAX_ITERATIONS, "Max iterations", "100", Stored::IfChanged),
        (LIMIT, "Joint limit (±°)", "", Stored::IfChanged),
        (START, "Start from", "straight", Stored::IfChanged),
        (EVERY_ITERATION, "Show every iteration", "off", Stored::IfChanged),
        (STEPPING, "Step one joint at a time", "off", Stored::IfChanged),
        (STEP, "Step", "0", Stored::IfChanged),
        (TRACKING, "Track a moving target", "off", Stored::IfChanged),
        (MAP, "Map the iterations needed", "off", Stored::IfChanged),
        (TRIAL, "Random targets", "off", Stored::IfChanged),
        (POSES[0], "", "", Stored::IfChanged),
        (POSES[1], "", "", Stored::IfChanged),
    ])
}

/// The chain and its target, or `None` with every field at fault marked.
pub fn read(form: &mut Form) -> Option<(Chain, DVec2)> {
    const COORDINATE: &str = "Must be from -10,000 to 10,000 m.";
    let bones = count(form, BONES, 2, 64);
    let reach = metres(form, REACH, 0.01, 1e3, "Must be from 0.01 to 1,000 m.");
    let (x, y) = (metres(form, X, -1e4, 1e4, COORDINATE), metres(form, Y, -1e4, 1e4, COORDINATE));
    let tolerance = metres(form, TOLERANCE, 1e-12, 1.0, "Must be from 1e-12 to 1 m.");
    let max_iterations = count(form, MAX_ITERATIONS, 1, MOST_ITERATIONS);
    let limit = limit(form)?;
    let chain = Chain {
        bones: bones? as usize,
        reach: reach?,
        tolerance: tolerance?,
        max_iterations: max_iterations?,
        limit,
    };
    Some((chain, DVec2::new(x?, y?)))
}

fn count(form: &mut Form, name: &str, least: u32, most: u32) -> Option<u32> {
    form.read(name, |text| read_count(text, least..=most))
}

fn metres(form: &mut Form, name: &str, least: f64, most: f64, rule: &str) -> Option<f64> {
    let value = form.read(name, |text| read_distance(text, Some(LengthUnit::Metres)))?;
    checked(form, name, (least..=most).contains(&value), rule).then_some(value)
}

fn limit(form: &mut Form) -> Option<f64> {
    if form.text(LIMIT).trim().is_empty() {
        return Some(PI);
    }
    let angle = form.read(LIMIT, |text| read_angle(text, AngleUnit::Degrees))?;
    let rule = "Must be from 1° to 180°, or empty for no limit.";
    checked(form, LIMIT, (1_f64.to_radians()..=PI).contains(&angle), rule).then_some(angle)
}

fn checked(form: &mut Form, name: &str, is_valid: bool, rule: &str) -> bool {
    if !is_valid {
        form.refuse(name, rule.into());
    }
    is_valid
}

pub fn write_pose(form: &mut Form, name: &str, angles: &[f64]) {
    let mut text = String::new();
    for &angle in angles {
        text += if text.is_empty() { "" } else { "," };
        text += &trimmed(angle, 6);
    }
    form.set(name, &text);
}

/// The angles in a pose field. Unless they fit the chain, it starts straight.
pub fn read_pose(text: &str, bones: usize) -> Option<Vec<f64>> {
    let mut angles = Vec::new();
    for angle in text.split(',') {
        angles.push(parse_float(angle).filter(|angle| angle.abs() < 2.0 * PI)?);
    }
    (angles.len() == bones).then_some(angles)
}
