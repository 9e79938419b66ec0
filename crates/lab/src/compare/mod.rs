//! `<ik-compare>`: CCD and FABRIK on the same chain and target.

mod chain;
mod duel;
mod fields;
mod map;
mod picture;
mod plots;
mod report;
mod survey;
mod tally;
mod tracking;

use duel::Duel;
use fields::*;
use glam::DVec2;
use ik_chart::Scene;

use ik_widget::{Form, Node, Widget};
use survey::{Survey, grid_targets, random_targets};
use tracking::Tracking;

struct Compare {
    form: Form,
    /// `None` while a field is at fault.
    duel: Option<Duel>,
    from_last_answer: bool,
    shows_every_iteration: bool,
    is_stepping: bool,
    step: usize,
    tracking: Option<Tracking>,
    /// What the user last asked of the tracking. Until they ask, it plays unless motion is reduced.
    wants_motion: Option<bool>,
    is_motion_reduced: bool,
    map: Survey,
    trial: Survey,
}

pub(crate) fn view() -> Box<dyn Widget> {
    Box::new(Compare {
        form: new_form(),
        duel: None,
        from_last_answer: false,
        shows_every_iteration: false,
        is_stepping: false,
        step: 0,
        tracking: None,
        wants_motion: None,
        is_motion_reduced: false,
        map: Survey::default(),
        trial: Survey::default(),
    })
}

impl Compare {
    fn is_moving(&self) -> bool {
        self.tracking.is_some() && self.wants_motion.unwrap_or(!self.is_motion_reduced)
    }

    fn solve(&mut self) {
        let form = &mut self.form;
        form.clear_messages();
        let start = form.choice(START, &["straight", "last"]);
        self.from_last_answer = start == Some(1);
        self.is_stepping = form.switch(STEPPING);
        // The steps are those of one solve, so the target holds still for them.
        let is_tracking = form.switch(TRACKING) && !self.is_stepping;
        (self.duel, self.tracking) = (None, None);
        let (Some((chain, target)), Some(_)) = (read(form), start) else { return };

        let duel = self.duel.insert(Duel {
            chain,
            problem: chain.problem(target),
            sides: Default::default(),
        });
        let (wanted, mut steps) = (form.slider(STEP, usize::MAX, 0), 0);
        for (side, pose) in POSES.iter().enumerate() {
            let start = read_pose(form.text(pose), chain.bones).filter(|_| self.from_last_answer);
            if start.is_none() {
                form.reset(pose);
            }
            duel.solve(side, start);
            if self.is_stepping {
                steps = steps.max(duel.step_to(side, wanted));
            }
        }
        self.step = form.slider(STEP, steps, 0);
        self.tracking = is_tracking.then(|| Tracking::from(target));
    }

    /// Reads what changes the pictures but not the answers.
    fn read_look(&mut self) {
        self.shows_every_iteration = self.form.switch(EVERY_ITERATION);
        self.map.is_wanted = self.form.switch(MAP) && self.duel.is_some();
        self.trial.is_wanted = self.form.switch(TRIAL) && self.duel.is_some();
        if let Some(duel) = &self.duel {
            self.map.follow(&duel.chain, grid_targets);
            self.trial.follow(&duel.chain, random_targets);
        }
    }

    fn keep_answers(&mut self) {
        let Some(duel) = self.duel.as_ref().filter(|_| self.from_last_answer) else { return };
        for (side, pose) in duel.sides.iter().zip(POSES) {
            write_pose(&mut self.form, pose, &side.solution.angles);
        }
    }
}

/// A name such as `fabrik-trial`, as a side and what is shown of it.
fn split(name: &str) -> (usize, &str) {
    match name.strip_prefix("fabrik-") {
        Some(part) => (1, part),
        None => (0, name.strip_prefix("ccd-").unwrap_or(name)),
    }
}

impl Widget for Compare {
    fn form(&self) -> &Form {
        &self.form
    }

    fn form_mut(&mut self) -> &mut Form {
        &mut self.form
    }

    fn before_typing(&mut self, name: &str) {
        if name == TRACKING && self.form.text(TRACKING) == "off" {
            self.form.set(START, "last");
            self.form.reset(STEPPING);
            self.wants_motion = Some(true);
        } else if name == STEPPING {
            self.form.reset(TRACKING);
        }
    }

    fn read(&mut self, edited: Option<&str>) {
        match edited {
            Some(EVERY_ITERATION | MAP | TRIAL) => return self.read_look(),
            Some(X | Y) => self.keep_answers(),

            Some(_) => {}
            None => self.wants_motion = None,
        }
        self.solve();
        self.read_look();
    }

    fn section(&self, name: &str) -> Vec<Node> {
        let (side, part) = split(name);
        let node = match (part, &self.duel, &self.tracking) {
            ("fault", None, _) => self.form.fault_banner(),
            ("figures", Some(duel), _) => report::readouts(duel, side),
            ("state", Some(duel), _) => Node::paragraph(report::state(duel, side)),
            ("legend", ..) => Node::readouts(&map::LEGEND),
            ("play", _, Some(_)) => {
                Node::button(if self.is_moving() { "Pause" } else { "Play" }, "play")
            }
            ("frames", _, Some(tracking)) => tracking.tallies[side].readouts(),
            ("map", ..) if self.map.is_wanted => report::progress(&self.map),
            ("progress", ..) if self.trial.is_wanted => report::progress(&self.trial),
            ("trial", ..) if self.trial.is_wanted => self.trial.tallies[side].readouts(),
            _ => return Vec::new(),
        };
        vec![node]
    }

    fn scene(&self, name: &str, size: DVec2) -> Scene {
        let (mut scene, (side, part)) = (Scene::new(size), split(name));
        match (part, &self.duel, &self.tracking) {
            ("chain", Some(duel), _) => picture::draw(&mut scene, self, duel, side),
            ("convergence", Some(duel), _) => plots::convergence(&mut scene, duel),
            ("frames", _, Some(tracking)) => plots::frames(&mut scene, tracking),
            ("histogram", Some(_), _) => plots::histogram(&mut scene, &self.trial, side),

            _ => scene.description = "Nothing to show.".into(),
        }
        scene
    }

    fn summary(&self) -> String {
        let Some(duel) = &self.duel else { return Node::plain(&[self.form.fault_banner()]) };
        if self.is_moving() {
            return "Both solvers are following the target.".into();
        }
        let is_done = self.trial.is_wanted && !self.trial.is_working();
        let trial = if is_done { "The random targets have been tried." } else { "" };
        [&report::sentence(duel, 0), &report::sentence(duel, 1), trial].concat()
    }

    fn move_handle(&mut self, _: &str, to: DVec2, decimals: i32) {
        self.form.set_number(X, to.x, decimals);
        self.form.set_number(Y, to.y, decimals);
        self.read(Some(X));
    }

    fn act(&mut self, action: &str) {
        let step = match action {
            "play" => return self.wants_motion = Some(!self.is_moving()),
            TRIAL => {
                self.trial.chain = Default::default();
                self.form.set(TRIAL, "on");
                return self.read_look();
            }
            "next" => self.step + 1,
            "back" => self.step.saturating_sub(1),
            _ => return,
        };
        self.form.reset(TRACKING);
        self.form.set(STEPPING, "on");
        self.form.set(STEP, &step.to_string());
        self.solve();
    }

    fn is_playing(&self) -> bool {
        self.is_moving()
    }

    fn tick(&mut self, _: f64) {
        if let (Some(tracking), Some(duel)) = (&mut self.tracking, &mut self.duel) {
            tracking.advance(duel, self.from_last_answer);
        }
    }

    fn set_reduced_motion(&mut self, is_reduced: bool) {
        self.is_motion_reduced = is_reduced;
    }

    fn is_working(&self) -> bool {
        self.trial.is_working() || self.map.is_working()
    }

    fn work(&mut self) {
        if self.trial.is_working() { self.trial.work() } else { self.map.work() }
    }
}
