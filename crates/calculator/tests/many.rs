//! A table of targets, solved as a path.

mod common;

use common::{Page, SIZE};
use glam::DVec2;
use ik_chart::Shape;
use std::collections::HashMap;
use std::f64::consts::TAU;

type Record = HashMap<String, String>;

fn solved(link: &str, file: &str) -> Page {
    let mut page = Page::open(link);
    page.0.widget.open("path.csv", file.as_bytes());
    finish(&mut page);
    page
}

fn finish(page: &mut Page) {
    while page.0.widget.is_working() {
        page.0.widget.work();
    }
}

/// The download, which must have no quoted cells.
fn download(page: &Page) -> Vec<Record> {
    let text = page.0.widget.export("many").unwrap().text;
    let mut lines = text.lines().map(|line| line.split(',').map(String::from));
    let header = lines.next().unwrap();
    lines.map(|cells| header.clone().zip(cells).collect()).collect()
}

fn column(page: &Page, name: &str) -> Vec<String> {
    download(page).iter().map(|record| record[name].clone()).collect()
}

fn angles(record: &Record) -> Vec<f64> {
    let cells = (1..).map_while(|joint| record.get(&format!("theta{joint} (deg)")));
    cells.map(|cell| cell.parse().unwrap()).collect()
}

fn tip(lengths: &[f64], degrees: &[f64]) -> DVec2 {
    let heading = |bone: usize| degrees[..=bone].iter().sum::<f64>().to_radians();
    (0..lengths.len()).map(|bone| lengths[bone] * DVec2::from_angle(heading(bone))).sum()
}

/// It starts off the x axis, where a textbook solver cannot bend a straight arm.
fn circle(rows: usize) -> String {
    let point = |row| 5.0 * DVec2::from_angle(0.5 + TAU * row as f64 / rows as f64);
    (0..rows).map(point).map(|at| format!("{},{}\n", at.x, at.y)).collect()
}

#[test]
fn a_circle_is_followed_without_a_jump() {
    for (link, lengths) in [
        ("elbow=cw", &[4.0, 3.0][..]),
        ("lengths=3,2,2", &[3.0, 2.0, 2.0]),
        ("lengths=2,2,1,1,1&solver=fabrik", &[2.0, 2.0, 1.0, 1.0, 1.0]),
    ] {
        let page = solved(link, &circle(360));
        assert!(page.section("many-status").starts_with("All reached. 360 of 360"), "{link}");
        let records = download(&page);
        for record in &records {
            let target = DVec2::from(["x", "y"].map(|name| record[name].parse().unwrap()));
            assert!(tip(lengths, &angles(record)).distance(target) <= 0.001);
        }
        for pair in records.windows(2) {
            for (a, b) in angles(&pair[0]).iter().zip(angles(&pair[1])) {
                assert!((a - b).to_radians().cos() > 0.99, "{link}");
            }
        }
    }
}

#[test]
fn the_chosen_elbow_holds_from_the_first_reached_row() {
    for (link, sign) in [("elbow=cw", -1.0), ("elbow=ccw", 1.0)] {
        let records = download(&solved(link, "20,0\n6,2\n6,1\n6,-1"));
        assert!(records[1..].iter().all(|record| angles(record)[1] * sign > 0.0));
    }
}

#[test]
fn unreachable_and_bad_rows_are_flagged_and_the_rest_solved() {
    let mut page = solved("", "x,y\n6,2\n20,0\n\n,1\n1e200,0\n6,2");
    assert_eq!(column(&page, "line"), ["2", "3", "5", "6", "7"]);
    assert_eq!(
        column(&page, "status"),
        ["converged", "unreachable", "bad-row", "bad-row", "converged"]
    );
    assert!(page.section("many-status").contains("Line 5: x is missing."));
    page.type_in("flagged-only", "on");
    let table = page.section("many-table");
    assert!(table.contains("too far") && !table.contains("Reached"));
}

#[test]
fn flips_are_flagged() {
    // Through the base, the shoulder has to swing half a turn.
    let page = solved("lengths=3,3", "0.3,0\n0.1,0\n-0.1,0.001\n-0.3,0");
    let flipped: Vec<_> = column(&page, "flip").iter().map(|flip| !flip.is_empty()).collect();
    assert_eq!(flipped, [false, false, true, false]);
    // With the shoulder on its stop, only the other elbow goes on.
    let page = solved("limits=0..180,free&elbow=ccw", "3,4\n3.5,3.6\n4.5,2.2\n4.7,1.7");
    assert_eq!(column(&page, "flip"), ["", "", "elbow", ""]);
}

#[test]
fn a_rows_orientation_overrides_the_forms() {
    let page = solved("lengths=3,2,1&orientation=10", "x,y,phi\n4,1,45\n4,1");
    for (record, wanted) in download(&page).iter().zip([45.0, 10.0]) {
        assert!((angles(record).iter().sum::<f64>() - wanted).abs() < 1e-6);
    }
}

#[test]
fn it_starts_again_when_the_arm_changes_and_only_then() {
    let mut page = solved("", "8,0");
    page.type_in("x", "1");
    assert!(!page.0.widget.is_working());
    page.type_in("lengths", "oops");
    assert!(page.section("many-status").starts_with("Waiting"));
    page.type_in("lengths", "5, 4");
    finish(&mut page);
    assert_eq!(column(&page, "status"), ["converged"]);
}

#[test]
fn a_cancelled_run_keeps_its_rows_and_can_resume() {
    let mut page = Page::open("");
    page.0.widget.open("", circle(50).as_bytes());
    (0..20).for_each(|_| page.0.widget.work());
    assert!(page.0.widget.export("many").is_err());
    page.click("many-status", "Cancel");
    assert_eq!(download(&page).len(), 20);
    page.click("many-status", "Resume");
    finish(&mut page);
    assert_eq!(download(&page), download(&solved("", &circle(50))));
}

#[test]
fn it_plays_to_the_end_and_stops() {
    let mut page = solved("", &circle(25));
    assert!(!page.0.widget.is_playing());
    page.click("many-play", "Play");
    (0..100).for_each(|_| page.0.widget.tick(0.1));
    assert_eq!((page.text("row"), page.0.widget.is_playing()), ("25", false));
    page.click("many-table", "Previous");
    assert!(page.section("many-table").contains("11 to 20 of 25 rows"));
}

#[test]
fn a_long_path_is_thinned_and_its_table_windowed() {
    let mut page = solved("lengths=2,2", &circle(10_000));
    assert!(page.section("many-table").lines().count() < 20);
    let segments =
        |shape: &Shape| if let Shape::Stroke(path, _) = shape { path.0.len() } else { 0 };
    assert!(page.0.scene("path", SIZE).shapes.iter().map(segments).sum::<usize>() < 3_000);
}

#[test]
fn labels_cannot_run_as_formulas_and_numbers_stay_numbers() {
    let page =
        solved("", "x,y,=name\n-6,2,=1+1\n6,2,+A1\n6,2,-A1\n6,2,@A1\n6,2,-2.5\n6,2,\"\t=A1\"");
    assert_eq!(column(&page, "'=name"), ["'=1+1", "'+A1", "'-A1", "'@A1", "-2.5", "'=A1"]);
    assert_eq!(column(&page, "x")[0], "-6");
    let text = solved("", "x,y,name\n6,2,\"a;=\"\"b\"\"\"").0.widget.export("many").unwrap().text;
    assert!(text.ends_with(",\"a;'=\"\"b\"\"\"\r\n"), "{text}");
}

#[test]
fn the_download_has_servo_values_and_opens_again() {
    let link = "lengths=4cm,3cm&servo-offsets=90,0";
    let page = solved(link, "x (mm),y (mm)\n60,20");
    let record = &download(&page)[0];
    assert_eq!(record["x (cm)"], "6");
    assert!(
        (record["servo1 (deg)"].parse::<f64>().unwrap() - 90.0 - angles(record)[0]).abs() < 1e-9
    );
    let again = solved(link, &page.0.widget.export("many").unwrap().text);
    assert_eq!(angles(&download(&again)[0]), angles(record));
}

#[test]
fn a_column_that_may_have_been_misread_is_pointed_out() {
    let unknown = solved("lengths=4,3,1", "x,y,wrist angle\n5,2,30\n");
    assert!(unknown.section("many-status").contains("Not used in solving: “wrist angle”"));
    let numbered = solved("lengths=4,3", "1,6,2\n2,5,3\n3,4,4\n");
    assert!(numbered.section("many-status").contains("If column 1 only numbers the rows"));
    assert_eq!(column(&numbered, "orientation (deg)"), ["2", "3", "4"]);
}
