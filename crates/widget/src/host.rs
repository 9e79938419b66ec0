//! Turns what the browser reports into changes to a widget.

use crate::pointer::{self, Grab};
use crate::{Form, Widget};
use glam::DVec2;
use ik_chart::{Handle, Scene};
use ik_text::{decode_link, encode_link};

/// A widget, with its link and its dragging.
pub struct Host {
    /// The model.
    pub widget: Box<dyn Widget>,
    /// Each chart's handles as last drawn, which is where the user sees them.
    handles: Vec<(String, Vec<Handle>)>,
    /// The drag under way, and the form from before it.
    drag: Option<(Grab, Form)>,
}

impl Host {
    /// Hosts `widget`, and has it read its defaults.
    pub fn new(mut widget: Box<dyn Widget>) -> Self {
        widget.read(None);
        Self { widget, handles: Vec::new(), drag: None }
    }

    /// Takes what the user typed into a field.
    pub fn type_in(&mut self, name: &str, text: &str) {
        if !self.widget.form().is_locked(name) {
            // This only rewrites what fields say, and keeps what they mean, so locks do not apply.
            self.widget.before_typing(name);
            self.as_user(&|host| host.set(name, Some(text)));
        }
    }

    /// Does what a button asks.
    pub fn act(&mut self, action: &str) {
        self.as_user(&|host| host.widget.act(action));
    }

    fn as_user(&mut self, change: &dyn Fn(&mut Self)) {
        self.widget.form_mut().guards_locks = true;
        change(self);
        self.widget.form_mut().guards_locks = false;
    }

    fn move_handle(&mut self, name: &str, to: DVec2, decimals: i32) {
        self.as_user(&|host| host.widget.move_handle(name, to, decimals));
    }

    /// Sets a field, or with `None` puts it back to its default.
    pub fn set(&mut self, name: &str, text: Option<&str>) {
        let form = self.widget.form_mut();
        match text {
            _ if form.field(name).is_none() => return,
            Some(text) => form.set(name, text),
            None => form.reset(name),
        }
        self.widget.read(Some(name));
    }

    /// Starts again from the defaults and these values.
    pub fn load(&mut self, values: &[(String, String)]) {
        self.drag = None;
        self.widget.form_mut().load(values);
        self.widget.read(None);
    }

    /// The whole state, as the part of a link after `#`.
    pub fn link(&self) -> String {
        encode_link(&self.widget.form().stored())
    }

    /// Restores the state in a link. Parameters that are not fields are ignored.
    pub fn open_link(&mut self, link: &str) {
        self.load(&decode_link(link));
    }

    /// A chart to draw now.
    pub fn scene(&mut self, chart: &str, size: DVec2) -> Scene {
        let (mut scene, form) = (self.widget.scene(chart, size), self.widget.form());
        scene.handles.retain(|handle| match handle.name {
            "pole" => !(form.is_locked("pole-x") && form.is_locked("pole-y")),
            Handle::BACKGROUND => !(form.is_locked("position") || form.is_locked("yaw")),
            _ => !(form.is_locked("turn") || (form.is_locked("x") && form.is_locked("y"))),
        });
        self.handles.retain(|(name, _)| name != chart);
        self.handles.push((chart.to_owned(), scene.handles.clone()));
        scene
    }

    /// Starts a drag, and returns whether there was anything to drag.
    pub fn press(&mut self, chart: &str, pixel: DVec2, is_finger: bool) -> bool {
        let Some(grab) = Grab::new(self.handles_of(chart), pixel, is_finger) else { return false };
        let is_hit = grab.is_hit;
        self.drag = Some((grab, self.widget.form().clone()));
        if !is_hit {
            self.drag_to(pixel);
        }
        true
    }

    /// Moves the handle being dragged.
    pub fn drag_to(&mut self, pixel: DVec2) {
        if let Some((grab, _)) = &self.drag {
            let (handle, to) = grab.follow(pixel);
            self.move_handle(handle.name, to, pointer::decimals(handle));
        }
    }

    /// Ends a drag. One that was cancelled leaves the form as it was before.
    pub fn release(&mut self, is_cancelled: bool) {
        if let Some((_, before)) = self.drag.take().filter(|_| is_cancelled) {
            *self.widget.form_mut() = before;
            self.widget.read(None);
        }
    }

    /// Moves a handle by arrow keys. `steps` is y up, and may be fractions for fine moves.
    pub fn step(&mut self, chart: &str, handle: usize, steps: DVec2) {
        if let Some(handle) = self.handles_of(chart).get(handle).cloned() {
            let to = pointer::stepped(&handle, steps);
            self.move_handle(handle.name, to, pointer::decimals(&handle) + 1);
        }
    }

    fn handles_of(&self, chart: &str) -> &[Handle] {
        self.handles.iter().find(|(name, _)| name == chart).map_or(&[], |(_, handles)| handles)
    }
}
