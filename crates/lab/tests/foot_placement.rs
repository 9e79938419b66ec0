//! This prints the measured figures for every speed on the slider:
//! `cargo test --release -p ik-lab --test foot_placement -- --ignored --nocapture`

mod common;

use common::View;
use glam::DVec2;
use ik_lab::foot_placement::level::{LENGTH, ROUGH, ground};
use ik_lab::foot_placement::{Pose, SHIN, THIGH, Walk};
use ik_solver::feet::{Leg, Options};

const SPEEDS: [f64; 5] = [0.8, 1.3, 2.0, 2.8, 4.0];
const PHASES: [f64; 3] = [0.0, 0.7, -0.6];
const MILLIMETRE: f64 = 0.001;

fn options(has_foot_ik: bool) -> Options {
    let mut options = Options::for_leg(THIGH + SHIN);
    options.trace = has_foot_ik;
    options
}

/// Hip, knee, ankle, heel and toe, from the leg's three angles and the bones' true lengths.
fn forward(leg: &Leg) -> [DVec2; 5] {
    let turn = |from: DVec2, to: DVec2| DVec2::from_angle((to - from).to_angle());
    let knee = leg.hip + THIGH * turn(leg.hip, leg.knee);
    let ankle = knee + SHIN * turn(leg.knee, leg.ankle);
    let sole = |x| ankle + turn(leg.heel, leg.toe).rotate(DVec2::new(x, -0.08));
    [leg.hip, knee, ankle, sole(-0.06), sole(0.18)]
}

fn clearance(leg: &Leg) -> f64 {
    let [.., heel, toe] = forward(leg);
    (heel.y - ground(heel.x)).min(toe.y - ground(toe.x))
}

/// A pose for every millimetre.
fn walk([from, to]: [f64; 2], walk: Walk) -> impl Iterator<Item = Pose> {
    let count = ((to - from) / MILLIMETRE) as u32;
    (0..=count).map(move |index| walk.pose(from + f64::from(index) * MILLIMETRE))
}

fn deepest(speed: f64, options: Options) -> f64 {
    let feet = walk(ROUGH, Walk::new(speed, 0.0, options)).flat_map(|pose| pose.placed.feet);
    feet.map(|foot| -clearance(&foot.leg)).fold(0.0, f64::max)
}

fn open(link: &str) -> View {
    View::open("foot-placement", link)
}

fn position(view: &View) -> f64 {
    view.0.widget.form().text("playhead").parse().unwrap()
}

#[test]
fn it_opens_astride_a_step_and_foot_ik_lands_both_feet() {
    for speed in SPEEDS {
        let off = Walk::new(speed, 0.0, options(false)).pose(0.0);
        assert_eq!(off.root.y, ground(0.0));
        assert!((clearance(&off.placed.feet[0].leg) - 0.15).abs() < 1e-9);
        assert!(clearance(&off.placed.feet[1].leg).abs() < 1e-9);
        for (foot, animated) in
            Walk::new(speed, 0.0, options(true)).pose(0.0).placed.feet.iter().zip(off.animated)
        {
            let [hip, _, _, heel, toe] = forward(&foot.leg);
            assert!((animated.hip.y - hip.y - 0.15).abs() < 1e-9);
            assert!((heel.y - ground(heel.x)).abs() < 1e-9 && (toe.y - ground(toe.x)).abs() < 1e-9);
        }
    }
    let figures = |link| open(link).section("readouts");
    assert!(figures("").starts_with("Near foot: 15.0 cm\nFar foot: 0.0 cm\nPelvis drop: 0.0 cm"));
    let landed = "Near foot: 0.0 cm\nFar foot: 0.0 cm\nPelvis drop: 15.0 cm";
    assert!(figures("foot-ik=on").starts_with(landed));
}

#[test]
fn rough_ground_takes_13_cm_without_foot_ik_and_at_most_1_with() {
    check_rough_ground(&SPEEDS);
}

#[test]
fn over_the_whole_level_nothing_pops_slides_sinks_or_bends_backwards() {
    check_whole_level(&SPEEDS);
}

#[test]
#[ignore = "slow unless built with --release"]
fn the_same_holds_at_every_speed_on_the_slider() {
    let speeds: Vec<f64> = (8..=40).map(|tenths| f64::from(tenths) / 10.0).collect();
    check_frames(&speeds);
    check_rough_ground(&speeds);
    check_whole_level(&speeds);
}

#[test]
fn at_any_phase_the_pelvis_eases_and_the_feet_stay_out_of_the_ground() {
    check_frames(&[1.4, 3.6, 4.0]);
}

/// Follows the level in quarters of a 60 Hz frame.
fn check_frames(speeds: &[f64]) {
    for &speed in speeds {
        let [mut change, mut depth, mut arch] = [0.0_f64; 3];
        for phase in PHASES {
            let (walk, frame) = (Walk::new(speed, phase, options(true)), speed / 60.0);
            let poses: Vec<_> = (0..(4.0 * LENGTH / frame) as u32)
                .map(|index| walk.pose(f64::from(index) * frame / 4.0).placed)
                .collect();
            for (then, now) in poses.iter().zip(&poses[4..]) {
                change = change.max((now.pelvis_drop - then.pelvis_drop).abs());
                for foot in &now.feet {
                    depth = depth.max(-clearance(&foot.leg));
                    let [.., heel, toe] = forward(&foot.leg);
                    let sole = (1..24).map(|index| heel.lerp(toe, f64::from(index) / 24.0));
                    arch = sole.map(|point| ground(point.x) - point.y).fold(arch, f64::max);
                }
            }
        }
        let figures = [change, depth, arch].map(|metres| 100.0 * metres);
        println!("{speed} m/s, in cm: drop in a frame, depth, arch {figures:.2?}");
        assert!(change < 0.015 && depth <= 0.01, "{figures:?} at {speed}");
    }
}

#[test]
fn a_change_of_speed_keeps_the_stride_and_the_link_restores_it() {
    let ankles = |view: &View| {
        let number = |name| view.0.widget.form().text(name).parse().unwrap();
        let pose = Walk::new(number("speed"), number("phase"), options(true)).pose(20.0);
        pose.animated.map(|leg| leg.ankle)
    };
    let mut view = open("foot-ik=on&position=20");
    for speed in ["1.4", "1.5", "1.4", "1.3", "1.2"] {
        let before = ankles(&view);
        view.0.type_in("speed", speed);
        assert!(ankles(&view).iter().zip(before).all(|(now, then)| now.distance(then) < 0.03));
        assert_eq!(open(&view.0.link()).scene("level").shapes, view.scene("level").shapes);
    }
    let unshifted = |link| open(&format!("foot-ik=on&speed=1.2&{link}")).scene("level").shapes;
    assert!(view.scene("level").shapes != unshifted("position=20"));
    view.0.widget.act("Start");
    assert_eq!(view.scene("level").shapes, unshifted("position=0"));
}

fn check_rough_ground(speeds: &[f64]) {
    let mut classic = options(true);
    classic.look_ahead = false;
    for &speed in speeds {
        let [without, classic, with] =
            [options(false), classic, options(true)].map(|options| 100.0 * deepest(speed, options));
        println!("{speed} m/s: {without:.1} cm without, {classic:.1} classic, {with:.2} with");
        assert!(without >= 13.0 && classic > 1.0 && with <= 1.0);
    }
}

fn check_whole_level(speeds: &[f64]) {
    let mut worst = [0.0_f64; 5];
    for &speed in speeds {
        let [mut pelvis, mut joint, mut slide, mut hover, mut depth] = [0.0_f64; 5];
        let mut before = Walk::new(speed, 0.0, options(true)).pose(0.0);
        for pose in walk([0.0, LENGTH], Walk::new(speed, 0.0, options(true))) {
            assert!(pose.placed.pelvis_drop >= 0.0);
            for side in 0..2 {
                let leg = &pose.placed.feet[side].leg;
                let (now, then) = (forward(leg), forward(&before.placed.feet[side].leg));
                assert!((now[1] - now[0]).perp_dot(now[2] - now[1]) < 0.0, "knee at {}", pose.root);
                let moves = [0, 1, 2, 3, 4].map(|joint| now[joint].distance(then[joint]));
                pelvis = pelvis.max((now[0].y - then[0].y).abs());
                joint = moves.into_iter().fold(joint, f64::max);
                depth = depth.max(-clearance(leg));

                let down = |pose: &Pose, end: usize| {
                    forward(&pose.animated[side])[end].y < pose.root.y + 1e-12
                };
                for end in [3, 4].into_iter().filter(|&end| down(&pose, end) && down(&before, end))
                {
                    slide = slide.max(moves[end]);
                }
                if down(&pose, 3) && down(&pose, 4) {
                    hover = hover.max(clearance(leg));
                }
            }
            before = pose;
        }
        let figures = [pelvis, joint, slide, hover, depth].map(|metres| metres / MILLIMETRE);
        println!("{speed} m/s, in mm: pelvis, joint, slide, hover, depth {figures:.2?}");
        worst = [0, 1, 2, 3, 4].map(|index| worst[index].max(figures[index]));
    }
    // A swinging foot goes several mm for each of the root's; a pop at an edge would be 150.
    let [pelvis, joint, slide, hover, depth] = worst;
    assert!(
        pelvis < 3.5 && joint < 8.0 && slide < 1e-3 && hover < 1.0 && depth < 10.0,
        "{worst:?}"
    );
}

#[test]
fn the_figures_on_screen_follow_the_speed_and_the_stages() {
    let mut view = open("speed=3");
    let mut stages = options(true);
    for look_ahead in [true, false] {
        view.0.type_in("look-ahead", if look_ahead { "on" } else { "off" });
        assert!(view.section("depths").contains('…'));
        while view.0.widget.is_working() {
            view.0.widget.work();
        }
        stages.look_ahead = look_ahead;
        let text = view.section("depths");
        let shown: Vec<f64> = text.split(' ').filter_map(|word| word.parse().ok()).collect();
        assert!((shown[0] - 100.0 * deepest(3.0, options(false))).abs() < 0.15, "{text}");
        assert!((shown[1] - 100.0 * deepest(3.0, stages)).abs() < 0.15, "{text}");
    }
    view.0.type_in("playhead", "5");
    assert!(!view.0.widget.is_working());
}

#[test]
fn each_stage_has_its_own_effect() {
    let picture =
        |switch: &str| open(&format!("foot-ik=on&position=15&{switch}")).scene("clearance").shapes;
    for stage in ["trace", "plant", "pelvis", "look-ahead", "legs", "tilt"] {
        assert!(picture(&format!("{stage}=off")) != picture(""), "{stage}");
    }
}

#[test]
fn the_link_is_steady_while_it_plays_and_restores_a_pause() {
    let mut view = open("foot-ik=on&speed=2");
    let link = view.0.link();
    view.0.widget.act("play");
    (0..30).for_each(|_| view.0.widget.tick(0.0777));
    assert_eq!((view.0.link(), position(&view)), (link, 4.66));
    view.0.widget.act("play");
    assert_eq!(open(&view.0.link()).scene("level").shapes, view.scene("level").shapes);
}

#[test]
fn asking_for_reduced_motion_pauses_it_but_play_still_works() {
    let mut view = open("");
    assert!(!view.0.widget.is_playing());
    for plays_on in [false, true] {
        view.0.widget.act("play");
        view.0.widget.set_reduced_motion(true);
        assert_eq!(view.0.widget.is_playing(), plays_on);
    }
}

#[test]
fn the_ground_follows_a_drag_from_anywhere_and_the_keys() {
    let mut view = open("position=5");
    let scale = view.scene("level").handles[0].viewport.scale;
    assert!(view.0.press("level", DVec2::new(590.0, 20.0), false));
    assert_eq!(position(&view), 5.0);
    view.0.drag_to(DVec2::new(590.0 - 2.5 * scale, 90.0));
    assert_eq!(position(&view), 7.5);
    view.0.release(true);
    assert_eq!(position(&view), 5.0);
    view.0.step("level", 0, DVec2::NEG_X);
    assert!(position(&view) > 5.0);
}

#[test]
fn a_bad_number_is_named_and_the_picture_stays() {
    let mut view = open("speed=fast&position=1e9");
    assert_eq!(view.error("speed"), "Must be a number from 0.8 to 4.");
    assert_eq!(view.error("playhead"), "Must be a number from 0 to 24.");
    assert_eq!(open("phase=late").error("speed"), "The stride’s phase must be a number.");
    assert_eq!(view.scene("level").shapes, open("").scene("level").shapes);
}
