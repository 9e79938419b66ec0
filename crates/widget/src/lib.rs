//! What every element's model has in common: a form of typed text, sections of report, charts.
//!
//! A model implements [`Widget`]. A [`Host`] adds what is the same for all of them (links,
//! dragging, the keyboard), and is all that the browser talks to.

mod form;
mod host;
mod math;
mod node;
mod pointer;

pub use form::{Field, Form, Stored};
pub use host::Host;
pub use math::math;
pub use node::{Node, Tone};

use glam::DVec2;
use ik_chart::Scene;
use ik_solver::Solution;

/// The model behind one element.
pub trait Widget {
    /// The fields.
    fn form(&self) -> &Form;

    /// The fields, for the host to type into. It calls [`Widget::read`] afterwards.
    fn form_mut(&mut self) -> &mut Form;

    /// Reads the form again, after the field `edited` changed, or with `None` after any may have.
    fn read(&mut self, edited: Option<&str>);

    /// The part of the report that goes in the slot called `name`.
    fn section(&self, name: &str) -> Vec<Node>;

    /// The chart called `name`, `size` pixels large.
    fn scene(&self, name: &str, size: DVec2) -> Scene;

    /// The outcome in a sentence, for a screen reader to announce.
    fn summary(&self) -> String;

    /// Moves one of a scene's handles. `decimals` is as many as a pixel can tell apart.
    fn move_handle(&mut self, name: &str, to: DVec2, decimals: i32);

    /// Does what a button asks.
    fn act(&mut self, _action: &str) {}

    /// The solver's answer, for the element's `result`.
    fn solution(&self) -> Option<&Solution> {
        None
    }
}
