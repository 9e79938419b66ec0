//! `<ik-look-at>`: a turn spread over four joints, beside the same turn left to the head.

mod bars;
mod behind;
mod figure;
mod pose;

use glam::DVec2;
use ik_chart::Scene;
use ik_solver::LookJoint;
use ik_text::{AngleUnit, parse_float, read_angle, read_number};
use ik_widget::{Form, Node, Stored, Widget};
use pose::{Pose, degrees};
use std::f64::consts::PI;

const TURN: &str = "turn";
/// How far out the target is drawn. It changes no angle, so only dragging sets it.
const DISTANCE: &str = "distance";
/// The target stays clear of the figure, and inside the dial, whose radius is 1.
const NEAREST: f64 = 0.5;

/// Each joint's name, and the fields of its share and its limit.
const JOINTS: [[&str; 3]; 4] = [
    ["Spine", "spine-share", "spine-limit"],
    ["Chest", "chest-share", "chest-limit"],
    ["Neck", "neck-share", "neck-limit"],
    ["Head", "head-share", "head-limit"],
];

const FIELDS: [(&str, &str, &str, Stored); 10] = [
    (TURN, "Turn to the target (°)", "100", Stored::Always),
    (DISTANCE, "Distance", "1", Stored::IfChanged),
    (JOINTS[0][1], "Spine share (%)", "15", Stored::IfChanged),
    (JOINTS[0][2], "Spine limit (°)", "15", Stored::IfChanged),
    (JOINTS[1][1], "Chest share (%)", "20", Stored::IfChanged),
    (JOINTS[1][2], "Chest limit (°)", "20", Stored::IfChanged),
    (JOINTS[2][1], "Neck share (%)", "25", Stored::IfChanged),
    (JOINTS[2][2], "Neck limit (°)", "35", Stored::IfChanged),
    (JOINTS[3][1], "Head share (%)", "40", Stored::IfChanged),
    (JOINTS[3][2], "Head limit (°)", "50", Stored::IfChanged),
];

pub(crate) fn view() -> Box<dyn Widget> {
    Box::new(LookAt {
        form: Form::new(&FIELDS),
        turn: 0.0,
        swing: 0.0,
        is_motion_reduced: false,
        distance: 1.0,
        pointer: DVec2::ZERO,
        joints: [LookJoint::new(0.0, 0.0); 4],
    })
}

/// A field at fault keeps the last value that could be read.
struct LookAt {
    form: Form,
    turn: f64,
    /// What is left of a change of sides.
    swing: f64,
    is_motion_reduced: bool,
    distance: f64,
    /// Where on the dial the drag has got to.
    pointer: DVec2,
    joints: [LookJoint; 4],
}

impl LookAt {
    fn angle(&mut self, field: &str) -> Option<f64> {
        self.form.read(field, |text| read_angle(text, AngleUnit::Degrees))
    }

    fn target(&self) -> DVec2 {
        self.distance * DVec2::from_angle(self.turn)
    }

    /// The pose that a chart or section of this name is about.
    fn pose(&self, name: &str) -> Pose {
        let mut joints = self.joints;
        if name.starts_with("head") {
            joints = [LookJoint::new(0.0, 0.0); 4];
            joints[3] = LookJoint::new(1.0, self.joints[3].limit);
        }
        Pose::new(self.turn, self.swing, joints)
    }

    fn status(&self) -> &'static str {
        match self.form.first_fault() {
            Some(_) => "Fix the marked field: its last valid value is shown.",
            None => behind::explain(self.turn, self.swing),
        }
    }
}

impl Widget for LookAt {
    fn form(&self) -> &Form {
        &self.form
    }

    fn form_mut(&mut self) -> &mut Form {
        &mut self.form
    }

    fn read(&mut self, _: Option<&str>) {
        self.form.clear_messages();
        self.turn = self.angle(TURN).map_or(self.turn, behind::settled);
        self.swing = 0.0;
        let distance = parse_float(self.form.text(DISTANCE)).filter(|value| value.is_finite());
        self.distance = distance.unwrap_or(1.0).clamp(NEAREST, 1.0);
        self.pointer = self.target();
        for (index, &[_, share, limit]) in JOINTS.iter().enumerate() {
            match self.form.read(share, |text| read_number(text.strip_suffix('%').unwrap_or(text)))
            {
                Some(value @ 0.0..) => self.joints[index].share = value,
                Some(_) => self.form.refuse(share, "Must be 0 or more.".into()),
                None => {}
            }
            match self.angle(limit) {
                Some(value @ 0.0..=PI) => self.joints[index].limit = value,
                Some(_) => self.form.refuse(limit, "Must be from 0° to 180°.".into()),
                None => {}
            }
        }
    }

    fn section(&self, name: &str) -> Vec<Node> {
        if name == "status" {
            return vec![Node::paragraph(self.status())];
        }
        let pose = self.pose(name);
        vec![Node::readouts(&[
            ("Looks round", &degrees(pose.gaze)),
            ("At most", &degrees(pose.reach)),
            ("Turn the feet", &degrees(pose.remaining)),
        ])]
    }

    fn scene(&self, name: &str, size: DVec2) -> Scene {
        let pose = self.pose(name);
        if name.ends_with("bars") {
            bars::draw(&pose, &self.joints, size)
        } else {
            figure::draw(&pose, self.turn, self.target(), size)
        }
    }

    fn summary(&self) -> String {
        [&self.pose("spread").in_words(), " ", self.status()].concat()
    }

    fn move_handle(&mut self, _: &str, to: DVec2, _: i32) {
        let to = figure::on_dial(to);
        // Rounded as the field has it, so that reading the field settles it no further.
        let turn = ((behind::follow(self.turn, self.pointer, to).to_degrees() * 10.0).round()
            / 10.0)
            .to_radians();
        let swing = self.swing + (turn - behind::settled(turn));
        self.form.set_number(TURN, behind::settled(turn).to_degrees(), 1);
        self.form.set_number(DISTANCE, to.length().clamp(NEAREST, 1.0), 3);
        self.read(None);
        self.pointer = to;
        self.swing = if self.is_motion_reduced { 0.0 } else { swing };
    }

    fn is_playing(&self) -> bool {
        self.swing != 0.0
    }

    fn tick(&mut self, seconds: f64) {
        self.swing = behind::swung(self.swing, seconds);
    }

    fn set_reduced_motion(&mut self, is_reduced: bool) {
        self.is_motion_reduced = is_reduced;
    }

    /// A button names a turn, or asks for the defaults.
    fn act(&mut self, action: &str) {
        match action.strip_prefix("turn=") {
            Some(turn) => self.form.set(TURN, turn),
            None => self.form.load(&[]),
        }
        self.read(None);
    }
}
