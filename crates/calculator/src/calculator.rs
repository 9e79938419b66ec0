//! The calculator's state, and how each event changes it.

use crate::answer::Answer;
use crate::bone_count::{self, BoneCount};
use crate::exercise::Exercise;
use crate::fields::*;
use crate::many::Many;
use crate::picture::{self, Look, Regions};
use crate::question::{Question, keep_angles};
use crate::verdict::Verdict;
use crate::{check, export, iterations, presets, report, servo, solutions, working};
use glam::DVec2;
use ik_chart::{Bounds, Scene};
use ik_solver::Solution;
use ik_text::{AngleUnit, decode_link};
use ik_widget::{Export, Form, Node, Widget};

/// The model behind `<ik-calculator>`.
pub struct Calculator {
    form: Form,
    bone_count: BoneCount,
    /// `None` while a field is at fault, and in an exercise, so that nothing can show it.
    answer: Option<Answer>,
    exercise: Option<Exercise>,
    look: Look,
    /// What the chart shows. Typing refits it; dragging does not.
    bounds: Bounds,
    regions: Regions,
    many: Many,
}

impl Default for Calculator {
    fn default() -> Self {
        Self {
            form: new_form(),
            bone_count: BoneCount::default(),
            answer: None,
            exercise: None,
            look: Look::default(),
            bounds: Bounds::around(DVec2::ZERO, 1.0),
            regions: Regions::default(),
            many: Many::default(),
        }
    }
}

impl Calculator {
    fn solve(&mut self) {
        self.exercise = Exercise::read(&mut self.form);
        self.answer = match self.exercise {
            Some(_) => None,
            None => Question::read(&mut self.form).and_then(Answer::to),
        };
        let posed = self.exercise.as_ref().and_then(Exercise::problem);
        if let Some(problem) = posed.or(self.answer.as_ref().map(Answer::problem)) {
            self.regions.follow(problem);
        }
        self.form.reset(FAMILY);
        self.read_family_slider();
        self.form.reset(ITERATION);
        self.read_look();
        self.many.follow(self.answer.as_ref(), &mut self.form);
    }

    fn read_family_slider(&mut self) -> usize {
        let family = self.answer.as_ref().and_then(|answer| Some(&answer.spare.as_ref()?.family));
        let (last, found) = family.map_or((0, 0), |family| (family.poses.len() - 1, family.start));
        self.form.slider(FAMILY, last, found)
    }

    fn slide(&mut self) {
        let index = self.read_family_slider();
        if let Some(answer) = &mut self.answer {
            answer.slide_to(index);
        }
        self.read_look();
    }

    fn read_look(&mut self) {
        let passes = self.answer.as_ref().map_or(0, |answer| answer.solution.iterations as usize);
        self.look = Look {
            iteration: self.form.slider(ITERATION, passes, passes),
            every_iteration: self.form.switch(EVERY_ITERATION),
        };
    }
}

impl Widget for Calculator {
    fn form(&self) -> &Form {
        &self.form
    }

    fn form_mut(&mut self) -> &mut Form {
        &mut self.form
    }

    fn read(&mut self, edited: Option<&str>) {
        if let (Some(ANGLES), Some(exercise)) = (edited, &mut self.exercise) {
            return exercise.withdraw_attempt(&mut self.form);
        }
        match edited {
            Some(ITERATION | EVERY_ITERATION) => return self.read_look(),
            Some(ROW | FLAGGED_ONLY) => return self.many.look_at(&mut self.form),
            Some(FAMILY) => return self.slide(),
            Some(BONES) => self.bone_count.follow_count(&mut self.form),
            Some(LENGTHS) => self.bone_count.follow_lengths(&mut self.form),
            Some(_) => {}
            None => {
                self.bone_count = BoneCount::default();
                self.bone_count.follow_lengths(&mut self.form);
            }
        }
        self.solve();
        self.bounds = self.answer.as_ref().map_or(self.bounds, picture::bounds);
    }

    fn before_typing(&mut self, name: &str) {
        if name == ANGLE_UNIT {
            let is_radians = self.form.text(ANGLE_UNIT) == "rad";
            keep_angles(
                &mut self.form,
                if is_radians { AngleUnit::Radians } else { AngleUnit::Degrees },
            );
        }
    }

    fn section(&self, name: &str) -> Vec<Node> {
        if let Some(exercise) = &self.exercise {
            return exercise.section(name);
        }
        match (name, &self.answer) {
            ("presets", _) => presets::buttons(),
            ("verdict", Some(answer)) => vec![Verdict::on(answer).banner()],
            ("verdict", None) => vec![self.form.fault_banner()],
            ("figures", Some(answer)) => report::figures(answer),
            ("solutions", Some(answer)) => solutions::section(answer),
            ("servo", Some(answer)) => servo::section(answer),
            ("check", Some(answer)) => check::section(answer),
            ("working", Some(answer)) => working::section(answer),
            ("iteration", Some(answer)) => {
                iterations::caption(answer, self.look.iteration, self.look.every_iteration)
            }
            ("lab-link", _) => bone_count::lab_link(&self.form),
            ("inputs", _) => export::inputs(&self.form),
            _ => self.many.section(name),
        }
    }

    fn scene(&self, name: &str, size: DVec2) -> Scene {
        if let ("arm", Some(exercise)) = (name, &self.exercise) {
            return exercise.scene(&self.regions, self.bounds, size);
        }
        match (name, &self.answer) {
            ("path", _) => self.many.scene(size),
            ("arm", Some(answer)) => {
                picture::draw(answer, &self.regions, self.look, self.bounds, size)
            }
            ("arm", None) => picture::blank(self.bounds, size),
            (_, Some(answer)) => iterations::error_plot(answer, self.look.iteration, size),
            (_, None) => Scene::new(size),
        }
    }

    fn summary(&self) -> String {
        let Some(answer) = &self.answer else { return Node::plain(&self.section("verdict")) };
        let (verdict, angles) =
            (Verdict::on(answer), answer.digits.angles(&answer.solution.angles));
        [verdict.status, ". ", &verdict.sentence, " Angles: ", &angles, ".", &self.many.summary()]
            .concat()
    }

    fn move_handle(&mut self, _: &str, to: DVec2, decimals: i32) {
        let Some(answer) = &self.answer else { return };
        // Left to choose, the solver would flip the arm each time the target crosses the x axis.
        if let Some(elbow) = answer.elbow().filter(|_| !answer.is_textbook()) {
            self.form.set(ELBOW, elbow.word());
        }
        // A coordinate that has not moved keeps its text, which may be an expression.
        let from = answer.problem().target;
        for (name, from, to) in [(X, from.x, to.x), (Y, from.y, to.y)] {
            if from != to {
                let had_unit = self.form.text(name).ends_with(char::is_alphabetic);
                self.form.set_number(name, to, decimals);
                if had_unit {
                    self.form.set(name, &answer.question.with_unit(self.form.text(name).into()));
                }
            }
        }
        self.solve();
    }

    fn act(&mut self, action: &str) {
        if let Some(exercise) = &mut self.exercise {
            return exercise.act(action, &mut self.form);
        }
        if self.many.act(action, &mut self.form) {
            return;
        }
        if let Some(link) = action.strip_prefix(presets::OPEN) {
            let mut values = decode_link(link);
            values.push((ANGLE_UNIT.to_owned(), self.form.text(ANGLE_UNIT).to_owned()));
            self.form.load(&values);
            return self.read(None);
        }
        for (name, text) in decode_link(action) {
            self.form.set(&name, &text);
        }
        self.solve();
    }

    fn is_playing(&self) -> bool {
        self.many.is_playing()
    }

    fn tick(&mut self, seconds: f64) {
        self.many.tick(seconds, &mut self.form);
    }

    fn is_working(&self) -> bool {
        self.many.is_working()
    }

    fn work(&mut self) {
        self.many.work();
    }

    fn open(&mut self, file_name: &str, bytes: &[u8]) {
        self.many.open(file_name, bytes);
        self.many.follow(self.answer.as_ref(), &mut self.form);
    }

    fn export(&self, name: &str) -> Result<Export, &'static str> {
        if self.exercise.is_some() {
            return Err("An exercise keeps its solution to itself.");
        }
        let answer =
            self.answer.as_ref().ok_or("There is no result until the marked field is fixed.")?;
        match name {
            "many" => self.many.export(),
            _ => Ok(export::result(name, answer, &self.form, &Verdict::on(answer))),
        }
    }

    fn take_event(&mut self) -> Option<(&'static str, String)> {
        Some(("ik-attempt", self.exercise.as_mut()?.unreported.take()?))
    }

    fn solution(&self) -> Option<&Solution> {
        self.answer.as_ref().map(|answer| &answer.solution)
    }
}
