//! "Show the working".

mod common;

use common::Page;
use fastrand::Rng;
use glam::DVec2;
use ik_solver::{Status, wrap_angle};

/// The working, with each equation on one line.
fn working(page: &Page) -> String {
    page.section("working").replace("\n=", "=").replace("\n≡", "≡").replace('−', "-")
}

fn assert_says(link: &str, phrases: &[&str]) {
    let text = working(&Page::open(link));
    for phrase in phrases {
        assert!(text.contains(phrase), "{link}: no {phrase:?} in\n{text}");
    }
}

/// The value that an equation ends in.
fn outcome(line: &str) -> f64 {
    line.rsplit(['=', '≡']).next().unwrap().trim_end_matches('°').parse().unwrap()
}

fn line<'a>(text: &'a str, start: &str) -> &'a str {
    text.lines().find(|line| line.starts_with(start)).unwrap_or_else(|| panic!("{start}\n{text}"))
}

#[test]
fn the_law_of_cosines_leads_to_both_elbows() {
    assert_says(
        "lengths=4,3&x=6&y=2",
        &["=40\n", "=0.625\n", "acos(0.625)=51.3178°", "=-51.32°", "=51.32°", "clear of a sing"],
    );
}

#[test]
fn a_cosine_beyond_one_shows_why_there_is_no_triangle() {
    assert_says("lengths=4,3&x=8&y=0", &["=1.625\n", "above 1", "1 too far", "Singular"]);
    assert_says("lengths=4,3&x=0.5&y=0", &["=-1.03125\n", "below -1", "outside the tolerance"]);
}

#[test]
fn the_base_and_the_wrist_are_taken_off_the_target() {
    assert_says(
        "lengths=4,3,2&x=7&y=5&root=1,1&orientation=90",
        &["=(6,4)", "cos90°=6\n", "sin90°=2\n", "=0.625\n", "direction 90.00°, as required"],
    );
}

#[test]
fn it_names_the_joint_that_rules_a_solution_out() {
    let text = working(&Page::open("lengths=4,3&x=6&y=2&limits=free,-150..0"));
    let (first, second) = text.split_once("Elbow bent clockwise").unwrap();
    assert!(first.contains("Ruled out: joint 2 turns only from -150° to 0°"), "{text}");
    assert!(second.contains("This is the pose in the result") && !second.contains("Ruled out"));
}

/// Two hinges among locked joints, or three with an orientation.
fn arm_with_a_formula(rng: &mut Rng) -> String {
    let bones = rng.usize(2..=5);
    let has_orientation = bones > 2 && rng.bool();
    let mut is_free: Vec<bool> = (0..bones).map(|i| i < 2 + usize::from(has_orientation)).collect();
    rng.shuffle(&mut is_free);
    let (mut lengths, mut limits) = (Vec::new(), Vec::new());
    let root = DVec2::new(rng.i32(-3..3).into(), rng.i32(-3..3).into());
    let (mut tip, mut heading) = (root, 0.0_f64);
    for is_free in is_free {
        let length = f64::from(rng.u32(5..50)) / 10.0;
        let angle = if is_free { rng.f64() * 360.0 } else { rng.i32(-170..170).into() };
        heading += angle;
        tip += length * DVec2::from_angle(heading.to_radians());
        lengths.push(length.to_string());
        limits.push(match (is_free, rng.bool()) {
            (false, _) => format!("{angle}..{angle}"),
            (true, true) => format!("{:.0}..{:.0}", angle - 40.0, angle + 90.0),
            (true, false) => "free".into(),
        });
    }
    let orientation = if has_orientation { heading.to_string() } else { String::new() };
    format!(
        "lengths={}&limits={}&x={}&y={}&root={}, {}&orientation={orientation}",
        lengths.join(", "),
        limits.join(", "),
        tip.x,
        tip.y,
        root.x,
        root.y
    )
}

#[test]
fn the_working_ends_in_the_angles_of_the_result() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..1000 {
        let link = arm_with_a_formula(&mut rng);
        let page = Page::open(&link);
        assert_eq!(page.solution().status, Status::Converged, "{link}");
        let text = working(&page);
        let (before, _) =
            text.split_once("This is the pose").unwrap_or_else(|| panic!("{link}\n{text}"));
        let branch = before.rsplit("Elbow bent").next().unwrap();
        let hinges: Vec<&str> = branch.lines().filter(|line| line.starts_with('θ')).collect();
        assert!(hinges.len() >= 2, "{link}");
        for hinge in hinges {
            let joint = hinge.chars().nth(1).unwrap().to_digit(10).unwrap() as usize - 1;
            let apart = outcome(hinge) - page.solution().angles[joint].to_degrees();
            assert!(apart.abs() <= 0.005_001, "{link}: {hinge}");
        }
    }
}

#[test]
fn each_printed_step_has_the_digits_to_give_the_next() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..500 {
        let (a, b) = (f64::from(rng.u32(1..500)), f64::from(rng.u32(1..500)));
        // Many of these are nearly straight, where acos magnifies rounding.
        let target = DVec2::new(a, 0.0) + b * DVec2::from_angle(0.001 + 3.1 * rng.f64().powi(3));
        let text = working(&Page::open(&format!("lengths={a}, {b}&x={}&y={}", target.x, target.y)));
        let cosine = (outcome(line(&text, "d2=")) - a * a - b * b) / (2.0 * a * b);
        for cosine in [cosine, outcome(line(&text, "cosβ="))] {
            let apart = cosine.acos() - outcome(line(&text, "β=")).to_radians();
            assert!(wrap_angle(apart).to_degrees().abs() < 0.005, "{text}");
        }
    }
}

#[test]
fn iterates_are_listed_and_a_long_list_is_thinned() {
    let rows = |page: &Page| working(page).lines().filter(|line| line.contains("°\t(")).count();
    let short = Page::open("lengths=4,3&x=6&y=2&solver=jacobian&damping=0&start=0,45");
    assert!(working(&short).contains("Newton"));
    assert_eq!(rows(&short), short.solution().iterations as usize + 1);

    let long = Page::open("lengths=4,3,2&x=0&y=8.999&solver=ccd&max-iterations=100&tolerance=1e-9");
    assert!(rows(&long) <= 25 && working(&long).contains("\n100\t"));
    assert!(working(&long).contains("first 12 iterates, then one in 9"));
}

#[test]
fn the_determinant_and_manipulability_are_those_of_the_matrix() {
    let page = Page::open("lengths=4,3&x=6&y=2");
    let expected = 12.0 * page.solution().angles[1].sin();
    assert!((outcome(line(&working(&page), "detJ")) - expected).abs() < 1e-4);

    for orientation in ["", "30"] {
        let page = Page::open(&format!("lengths=4,3,2,2,1&x=6&y=2&orientation={orientation}"));
        let (joints, tip) = (&page.solution().joints[..5], page.solution().position);
        let columns = joints.iter().map(|&joint| (tip - joint).perp().extend(1.0));
        let outer = |c: glam::DVec3| glam::DMat3::from_cols(c * c.x, c * c.y, c * c.z);
        let product: glam::DMat3 = columns.map(outer).sum();
        let square = match orientation {
            "" => glam::DMat2::from_mat3(product).determinant(),
            _ => product.determinant(),
        };
        let shown = outcome(line(&working(&page), "manipulability"));
        assert!((shown / square.sqrt() - 1.0).abs() < 1e-5);
    }
}

#[test]
fn the_singularity_warning_does_not_depend_on_the_scale() {
    for e in ["e-6", "", "e6"] {
        let arm = format!("lengths=4{e}, 3{e}&tolerance=0.001{e}&y=0");
        assert_says(&format!("{arm}&x=6.99{e}"), &["Near a singularity"]);
        assert_says(&format!("{arm}&x=5{e}"), &["clear of a singularity"]);
    }
}

#[test]
fn degenerate_arms_give_words_and_numbers() {
    for link in [
        "lengths=3,3&x=0&y=0",
        "lengths=4,3&x=0&y=0",
        "lengths=4,3&limits=10..10,20..20",
        "lengths=4,3&limits=free,20..20",
        "lengths=4,3&limits=free,20..20&orientation=0",
        "lengths=4,3&orientation=45",
        "lengths=3,3,2&limits=free,180..180,free&x=2&y=0",
        "lengths=1e-9,1e9&x=1e9&y=0",
    ] {
        let text = working(&Page::open(link));
        assert!(text.contains("forward kinematics"), "{link}");
        assert!(!["NaN", "inf", "$", "#"].iter().any(|bad| text.contains(bad)), "{link}\n{text}");
    }
}
