//! A teacher's locks.

mod common;

use common::{Page, SIZE};
use glam::DVec2;

#[test]
fn nothing_that_a_user_does_changes_a_locked_field() {
    let mut page = Page::open("lengths=4,3&x=6&y=2&lock=lengths,x");
    page.type_in("lengths", "1,1");
    page.type_in("bones", "4");
    page.type_in("lock", "");
    let target = page.target_pixel();
    page.0.press("arm", target, false);
    page.0.drag_to(target + DVec2::new(-40.0, 40.0));
    page.0.release(false);
    assert_ne!(page.text("y"), "2");
    page.click("presets", "Impossible");
    assert_eq!(page.0.link(), "lengths=4,3&x=6&y=-3&lock=lengths,x");
}

#[test]
fn all_leaves_the_answer_and_the_sliders_free() {
    let mut page = Page::open("solver=ccd&lock=all");
    assert!(page.0.scene("arm", SIZE).handles.is_empty());
    for (field, is_free) in [("answer", true), ("iteration", true), ("tolerance", false)] {
        page.type_in(field, "1");
        assert_eq!(page.text(field) == "1", is_free, "{field}");
    }
}
