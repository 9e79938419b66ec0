//! `<ik-two-bone>`.

mod common;

use common::View;
use glam::DVec2;

fn open(link: &str) -> View {
    View::open("two-bone", link)
}

#[test]
fn the_working_has_the_angles_of_a_3_4_5_triangle() {
    let working = open("lengths=4,3&x=3&y=4").section("working");
    assert!(working.contains("A, at the root: 36.9°\nE, at the elbow: 90.0°"), "{working}");
}

#[test]
fn dragging_the_pole_across_the_line_flips_the_elbow_and_the_link_keeps_it() {
    let mut view = open("lengths=4,3&x=5&y=0");
    assert!(view.scene("limb").description.contains("elbow at 3.2, 2.4 "));
    view.drag("limb", 1, DVec2::new(1.0, -2.0));
    assert!(open(&view.0.link()).scene("limb").description.contains("elbow at 3.2, -2.4 "));
}

#[test]
fn out_of_reach_the_limb_is_straight_and_points_at_the_target() {
    let mut view = open("lengths=2,3&x=6&y=8");
    assert!(view.section("verdict").starts_with("Out of reach. 5 too far"));
    assert!(view.scene("limb").description.ends_with("elbow at 1.2, 1.6 and the end at 3, 4."));
}

#[test]
fn in_3d_the_pole_picks_the_plane_and_orbiting_moves_only_the_view() {
    let mut view = open("mode=3d&lengths=4,3&x=5&y=0&pole-y=0&pole-z=-1");
    let before = view.scene("limb");
    assert!(before.description.contains("elbow at 3.2, 0, -2.4 "));
    view.0.step("limb", 0, DVec2::X);
    let after = view.scene("limb");
    assert!(after.shapes != before.shapes && after.description == before.description);
}

#[test]
fn no_degenerate_or_wrong_input_shows_nan() {
    for link in [
        "x=0&y=0",
        "lengths=1,1&x=0&y=0&pole-x=0&pole-y=0",
        "pole-x=10&pole-y=2",
        "x=7&y=0",
        "x=1e50",
        "lengths=1e-50,1e50",
    ] {
        for mode in ["2d", "3d"] {
            let mut view = open(&format!("{link}&mode={mode}"));
            let shown = format!(
                "{:?}{}{}",
                view.scene("limb"),
                view.section("working"),
                view.section("verdict")
            );
            assert!(!shown.contains("NaN") && shown.contains("Bend"), "{link}: {shown}");
        }
    }
    for (field, text) in [
        ("lengths", "1,2,3"),
        ("lengths", "1e60,1"),
        ("x", "1e60"),
        ("pole-y", "up"),
        ("mode", "4d"),
    ] {
        let mut view = open(&format!("{field}={text}"));
        assert!(!view.error(field).is_empty() && view.scene("limb").handles.is_empty());
    }
}
