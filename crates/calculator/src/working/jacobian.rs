//! The Jacobian at the answer, and how near that is to a singularity.

use super::Sheet;
use super::forward::repeated;
use super::pieces::Pieces;
use glam::DVec2;
use ik_widget::{Node, Tone};

/// Pieces within this angle of parallel are near a singularity, whatever their size.
const NEAR: f64 = 10_f64.to_radians();
/// Within this, in radians, they are on one.
const ON: f64 = 1e-7;

pub fn write(sheet: &mut Sheet, pieces: &Pieces) {
    let answer = sheet.answer;
    let (tip, has_orientation) = (answer.solution.position, answer.problem().orientation.is_some());
    let mut points = Vec::new();
    for piece in &pieces.moving {
        points.push(answer.solution.joints[piece.hinge]);
    }
    if points.is_empty() {
        return;
    }
    sheet.heading("The Jacobian");
    write_matrix(sheet, &points, has_orientation);
    if pieces.has_locks {
        sheet.say("A locked joint cannot help, so it has no column.", &[]);
    }
    if pieces.unknowns < 2 {
        return sheet.say("J has fewer columns than rows: some motions are never possible.", &[]);
    }

    if !has_orientation {
        points.push(tip);
    }
    let volume = volume(&points, has_orientation);
    let noise = answer.problem().rounding() * answer.problem().ring().outer;
    sheet.equation(
        if pieces.unknowns == 2 { "det J = $n" } else { "manipulability = √{det(J J^T)} = $n" },
        &[if volume.abs() <= noise { 0.0 } else { volume }],
    );
    write_warning(sheet, spread(&points, answer.problem().rounding()), has_orientation);
}

fn write_matrix(sheet: &mut Sheet, hinges: &[DVec2], has_orientation: bool) {
    let (tip, more) = (sheet.answer.solution.position, hinges.len() - 1);
    sheet.say("Column i is how the end effector moves, per radian of joint i:", &[]);
    let mut values = Vec::new();
    for axis in [DVec2::X, DVec2::Y] {
        for &hinge in hinges {
            let column = (tip - hinge).perp();
            let entry = column.dot(axis);
            // What a solver leaves of a zero would only widen the matrix.
            values.push(if entry.abs() < ON * column.length() { 0.0 } else { entry });
        }
    }
    let start = if has_orientation {
        "J = [y_i − y_e; x_e − x_i; 1] = [$l"
    } else {
        "J = [y_i − y_e; x_e − x_i] = [$l"
    };
    let mut notation = repeated(&repeated(start, "& $l", more, "; $l"), "& $l", more, "");
    if has_orientation {
        notation = repeated(&(notation + "; 1"), "& 1", more, "");
    }
    sheet.equation(&(notation + "]"), &values);
    // A wide matrix scrolls, and the keyboard has to be able to do that.
    if let Some(matrix) = sheet.nodes.pop() {
        sheet.push(
            matrix.with("role", "group").with("aria-label", "Jacobian").with("tabindex", "0"),
        );
    }
}

/// det J if J is square, else √det(J Jᵀ): the root of the sum of its squared minors. Each minor
/// is twice the area of a triangle, of three hinges with an orientation, else of two and the tip.
fn volume(points: &[DVec2], has_orientation: bool) -> f64 {
    let mut total = 0.0_f64;
    let first_apex = if has_orientation { 2 } else { points.len() - 1 };
    for (k, &apex) in points.iter().enumerate().skip(first_apex) {
        for j in 1..k {
            for i in 0..j {
                let minor = (points[i] - apex).perp_dot(points[j] - apex);
                total = if points.len() == 3 { minor } else { DVec2::new(total, minor).length() };
            }
        }
    }
    total
}

/// The widest angle between the lines of two pieces. J loses rank exactly when it is 0.
fn spread(points: &[DVec2], rounding: f64) -> f64 {
    let mut widest = 0.0_f64;
    for one in points.windows(2) {
        for other in points.windows(2) {
            let (u, v) = (one[1] - one[0], other[1] - other[0]);
            if u.length().min(v.length()) > rounding {
                widest = widest.max(u.perp_dot(v).abs().atan2(u.dot(v).abs()));
            }
        }
    }
    widest
}

fn write_warning(sheet: &mut Sheet, spread: f64, has_orientation: bool) {
    if spread >= NEAR {
        return sheet.say("This pose is clear of a singularity.", &[]);
    }
    let mut sentence =
        String::from(if has_orientation { "Up to the wrist, the arm" } else { "The arm" });
    let (status, why) = if spread < ON {
        ("Singular", " lies on one line, so no joint speeds can move its end along that line.")
    } else {
        (
            "Near a singularity",
            " is within $g of lying on one line. A small move along it takes large turns of the \
             joints, so the angles are sensitive to rounding.",
        )
    };
    sentence.push_str(&sheet.sentence(why, &[spread]));
    sheet.push(Node::verdict(Tone::Warning, status, &sentence));
}
