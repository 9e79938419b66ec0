//! "Check my answer".

mod common;

use common::Page;
use fastrand::Rng;
use glam::DVec2;
use ik_solver::wrap_angle;
use ik_widget::Node;

const ARM: &str = "lengths=4,3&x=6&y=2";

/// The name of the cause, or else "right" or "wrong".
fn outcome(page: &Page) -> String {
    let nodes = page.0.widget.section("check");
    let Node::Element(_, attributes, _) = &nodes[0] else { panic!("no banner") };
    match attributes.iter().find(|pair| pair.0 == "data-cause") {
        Some((_, cause)) => cause.clone(),
        None => page.section("check").split('.').next().unwrap().to_lowercase(),
    }
}

fn answered(link: &str, angles: &str) -> Page {
    let mut page = Page::open(link);
    page.type_in("answer", angles);
    page
}

fn list(numbers: &[f64], decimals: usize) -> String {
    numbers.iter().map(|number| format!("{number:.decimals$}")).collect::<Vec<_>>().join(", ")
}

fn corrected(page: &Page) -> Option<String> {
    let text = page.section("check");
    Some(text.lines().find_map(|line| line.strip_prefix("Corrected: "))?.to_owned())
}

#[test]
fn any_valid_solution_is_right() {
    for angles in ["40.17, -51.32", "-3.30, 51.32", "356.70, -308.68"] {
        assert_eq!(outcome(&answered(ARM, angles)), "right", "{angles}");
    }
    assert_eq!(outcome(&answered("lengths=1,1,1&x=2&y=1", "90, -90, 0")), "right");
    assert_eq!(outcome(&answered(&format!("{ARM}&limits=300..400,free"), "-3.30, 51.32")), "right");
}

#[test]
fn each_usual_mistake_is_named_and_corrected() {
    let behind = "lengths=4,3&x=-6&y=-2";
    for (link, angles, cause) in [
        (ARM, "40, -51", "rounded"),
        (ARM, "0.70, -0.90", "radians-for-degrees"),
        (&format!("{ARM}&angle-unit=rad"), "40.17, -51.32", "degrees-for-radians"),
        (ARM, "40.17, -11.15", "absolute-angles"),
        (ARM, "40.17, 51.32", "flipped-sign"),
        (ARM, "-40.2, 51.3", "flipped-sign"),
        (ARM, "-3.30, 128.68", "interior-angle"),
        (ARM, "40.17, 128.68", "interior-angle"),
        (behind, "40.17, -51.32", "wrong-quadrant"),
        ("lengths=4,3&x=-6&y=2", "40.17, -51.32", "wrong-quadrant"),
        ("lengths=4,3,2&x=-6&y=0&orientation=90", "40.17, -51.32, 101.15", "wrong-quadrant"),
    ] {
        let page = answered(link, angles);
        assert_eq!(outcome(&page), cause, "{link}: {angles}");
        assert_eq!(outcome(&answered(link, &corrected(&page).unwrap())), "right");
    }
}

#[test]
fn a_broken_limit_is_named_with_its_joint_and_size() {
    for (angles, size) in [("40.17, -51.32", "51.3°"), ("40, -51", "51°")] {
        let page = answered(&format!("{ARM}&limits=free,0..150"), angles);
        assert_eq!(outcome(&page), "limit-broken");
        assert!(page.section("check").contains(&format!("Joint 2 is {size} outside its range")));
    }
}

#[test]
fn the_orientation_allows_for_rounding_and_says_so() {
    let arm = "lengths=1,1,1&x=2&y=1&orientation";
    let rounded = answered(&format!("{arm}=0.02"), "90, -90, 0");
    assert_eq!(outcome(&rounded), "right");
    assert!(rounded.section("check").contains("0.02° off, which passes as rounding"));
    assert_eq!(outcome(&answered(&format!("{arm}=25"), "90, -90, 0")), "wrong-orientation");
}

#[test]
fn it_serves_as_a_forward_kinematics_calculator() {
    let text = answered("lengths=4,3&x=20&y=0&root=1, 1", "90, -90").section("check");
    for phrase in ["effector: (4.000, 5.000)", "direction: 0.00°", "(1.000, 5.000)", "unreachable"]
    {
        assert!(text.contains(phrase), "{text}");
    }
}

/// An arm, a pose in degrees, and the question that the pose answers.
struct Case {
    lengths: Vec<f64>,
    pose: Vec<f64>,
    has_orientation: bool,
}

impl Case {
    fn new(rng: &mut Rng) -> Self {
        let bones = rng.usize(2..=5);
        Self {
            lengths: (0..bones).map(|_| rng.u32(1..6).into()).collect(),
            pose: (0..bones)
                .map(|_| (15.0 + rng.f64() * 150.0).copysign(rng.f64() - 0.5))
                .collect(),
            has_orientation: bones > 2 && rng.bool(),
        }
    }

    fn end(&self, pose: &[f64]) -> (DVec2, f64) {
        let (mut tip, mut heading) = (DVec2::ZERO, 0.0_f64);
        for (length, angle) in self.lengths.iter().zip(pose) {
            heading += angle;
            tip += *length * DVec2::from_angle(heading.to_radians());
        }
        (tip, heading)
    }

    fn link(&self) -> String {
        let (DVec2 { x, y }, heading) = self.end(&self.pose);
        let orientation = if self.has_orientation { heading.to_string() } else { String::new() };
        format!("lengths={}&x={x}&y={y}&orientation={orientation}", list(&self.lengths, 0))
    }

    fn assert_solved_by(&self, angles: &str) {
        let read = |angle: &str| angle.trim_end_matches('°').parse().unwrap();
        let pose: Vec<f64> = angles.split(", ").map(read).collect();
        let ((tip, heading), (target, wanted)) = (self.end(&pose), self.end(&self.pose));
        assert!(tip.distance(target) <= 0.001, "{}: {angles}", self.link());
        assert!(!self.has_orientation || wrap_angle((heading - wanted).to_radians()).abs() < 1e-3);
    }
}

#[test]
fn the_angles_that_the_page_prints_are_right() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..300 {
        let link = Case::new(&mut rng).link();
        let figures = Page::open(&link).section("figures");
        let rows = figures.lines().filter(|line| line.starts_with('θ'));
        let angles: Vec<&str> = rows.map(|row| row.split('\t').nth(1).unwrap()).collect();
        assert_eq!(outcome(&answered(&link, &angles.join(", "))), "right", "{link}");
    }
}

#[test]
fn seeded_mistakes_are_always_explained_and_nearly_always_by_name() {
    let (mut rng, mut named) = (Rng::with_seed(6), 0);
    for round in 0..1200 {
        let case = Case::new(&mut rng);
        let (mut typed, elbow) = (case.pose.clone(), rng.usize(1..case.pose.len()));
        let mut decimals = rng.usize(1..4);
        let cause = match round % 6 {
            0 => {
                typed.iter_mut().for_each(|angle| *angle = angle.to_radians());
                decimals += 1;
                "radians-for-degrees"
            }
            1 => {
                (1..typed.len()).for_each(|joint| typed[joint] += typed[joint - 1]);
                "absolute-angles"
            }
            2 => {
                typed[elbow] *= -1.0;
                "flipped-sign"
            }
            3 => {
                typed[elbow] = 180.0 - typed[elbow];
                "interior-angle"
            }
            4 => {
                typed[0] += 180.0;
                "wrong-quadrant"
            }
            _ => {
                decimals = 0;
                "rounded"
            }
        };
        let page = answered(&case.link(), &list(&typed, decimals));
        if outcome(&page) != "right" {
            case.assert_solved_by(&corrected(&page).unwrap_or_else(|| panic!("{}", case.link())));
        }
        named += usize::from(outcome(&page) == cause);
    }
    println!("{named} of 1200 mistakes were given their own name");
    // A few answers fit two mistakes equally well.
    assert!(named >= 1140, "{named}");
}

#[test]
fn random_answers_are_seldom_given_a_cause() {
    let (mut rng, mut explained) = (Rng::with_seed(7), 0);
    for round in 0..2000 {
        let case = Case::new(&mut rng);
        let typed: Vec<f64> = case.pose.iter().map(|_| rng.f64() * 360.0 - 180.0).collect();
        let page = answered(&case.link(), &list(&typed, round % 3));
        explained += usize::from(outcome(&page) != "wrong");
        corrected(&page).inspect(|angles| case.assert_solved_by(angles));
    }
    println!("{explained} of 2000 random answers were given a cause");
    assert!(explained <= 40, "{explained}");
}
