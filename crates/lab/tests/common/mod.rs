//! Drives a view as the page does.
#![allow(dead_code)]

use glam::DVec2;
use ik_chart::Scene;
use ik_widget::{Host, Node};

pub const SIZE: DVec2 = DVec2::new(600.0, 480.0);

pub struct View(pub Host);

impl View {
    pub fn open(name: &str, link: &str) -> Self {
        let mut host = Host::new(ik_lab::view(name).unwrap());
        host.open_link(link);
        Self(host)
    }

    pub fn error(&self, field: &str) -> &str {
        self.0.widget.form().field(field).unwrap().error.as_deref().unwrap_or("")
    }

    pub fn section(&self, name: &str) -> String {
        Node::plain(&self.0.widget.section(name))
    }

    pub fn scene(&mut self, chart: &str) -> Scene {
        self.0.scene(chart, SIZE)
    }

    /// Drags one of a chart's handles to a point of the model.
    pub fn drag(&mut self, chart: &str, handle: usize, to: DVec2) {
        let handle = self.scene(chart).handles.remove(handle);
        assert!(self.0.press(chart, handle.viewport.pixel(handle.at), false));
        self.0.drag_to(handle.viewport.pixel(to));
        self.0.release(false);
    }
}
