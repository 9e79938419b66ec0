//! Examples to start from.

use ik_widget::Node;

/// Each example's name, and its problem as a link.
const PRESETS: [(&str, &str); 6] = [
    ("Easy", "lengths=4, 3&x=6&y=2"),
    ("Slow", "lengths=1, 1, 1, 1, 1&x=3&y=3.5&solver=ccd&every-iteration=on"),
    ("Stuck", "lengths=40, 40, 40&x=100&y=0&solver=fabrik"),
    ("Impossible", "lengths=1, 0.8, 0.6, 0.4&x=3&y=-3"),
    ("Limited", "lengths=6, 8&x=-4&y=10&limits=0..180°, -135..0°"),
    (
        "Servo arm",
        "lengths=77, 145, 70 mm&x=150&y=150&orientation=0\
         &servo-offsets=0, 180, 90&servo-ranges=0..180",
    ),
];

/// The start of an action that replaces the whole form, where others change a few fields.
pub const OPEN: &str = "open:";

pub fn buttons() -> Vec<Node> {
    PRESETS.iter().map(|(name, link)| Node::button(name, &format!("{OPEN}{link}"))).collect()
}
