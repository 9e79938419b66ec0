//! An element's model, as JavaScript sees it. Each method is one of [`Host`]'s or [`Widget`]'s.

use crate::pack;
use glam::DVec2;
use ik_calculator::Calculator;
use ik_chart::{Ink, canvas, svg};
use ik_widget::{Host, Widget};
use serde::Serialize;
use serde_wasm_bindgen::{Error, to_value};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

/// What the page lays over a chart once it is painted.
#[derive(Serialize)]
struct Painted<'a> {
    description: &'a str,
    /// Each handle's label, and its x and y in pixels.
    handles: Vec<(&'a str, f64, f64)>,
}

#[wasm_bindgen]
pub struct Model(Host, canvas::Backdrop);

#[wasm_bindgen]
impl Model {
    #[wasm_bindgen(constructor)]
    pub fn new(kind: &str, spare: CanvasRenderingContext2d) -> Result<Self, JsError> {
        let widget: Box<dyn Widget> = match kind {
            "calculator" => Box::new(Calculator::default()),
            _ => ik_lab::view(kind).ok_or_else(|| JsError::new("unknown kind of widget"))?,
        };
        Ok(Self(Host::new(widget), canvas::Backdrop::new(spare)))
    }

    #[wasm_bindgen(js_name = typeIn)]
    pub fn type_in(&mut self, name: &str, text: &str) {
        self.0.type_in(name, text);
    }

    pub fn set(&mut self, name: &str, text: Option<String>) {
        self.0.set(name, text.as_deref());
    }

    pub fn load(&mut self, names: Vec<String>, texts: Vec<String>) {
        self.0.load(&names.into_iter().zip(texts).collect::<Vec<_>>());
    }

    pub fn link(&self) -> String {
        self.0.link()
    }

    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, link: &str) {
        self.0.open_link(link);
    }

    pub fn act(&mut self, action: &str) {
        self.0.act(action);
    }

    #[wasm_bindgen(js_name = isLocked)]
    pub fn is_locked(&self, name: &str) -> bool {
        self.0.widget.form().is_locked(name)
    }

    #[wasm_bindgen(js_name = isHidden)]
    pub fn is_hidden(&self, name: &str) -> bool {
        self.0.widget.form().is_hidden(name)
    }

    /// An event's type and its detail as JSON; empty if there is none.
    #[wasm_bindgen(js_name = takeEvent)]
    pub fn take_event(&mut self) -> Vec<String> {
        self.0.widget.take_event().map_or(Vec::new(), |(kind, detail)| vec![kind.into(), detail])
    }

    /// Changes whenever what is locked or hidden does.
    pub fn restrictions(&self) -> String {
        self.0.widget.form().restrictions()
    }

    #[wasm_bindgen(js_name = isPlaying)]
    pub fn is_playing(&self) -> bool {
        self.0.widget.is_playing()
    }

    pub fn tick(&mut self, seconds: f64) {
        self.0.widget.tick(seconds);
    }

    #[wasm_bindgen(js_name = setReducedMotion)]
    pub fn set_reduced_motion(&mut self, is_reduced: bool) {
        self.0.widget.set_reduced_motion(is_reduced);
    }

    #[wasm_bindgen(js_name = isWorking)]
    pub fn is_working(&self) -> bool {
        self.0.widget.is_working()
    }

    pub fn work(&mut self) {
        self.0.widget.work();
    }

    pub fn open(&mut self, file_name: &str, bytes: &[u8]) {
        self.0.widget.open(file_name, bytes);
    }

    /// The text, file name and media type; or only the reason why there is none.
    pub fn export(&self, name: &str) -> Vec<String> {
        match self.0.widget.export(name) {
            Ok(export) => vec![export.text, export.file_name.into(), export.media_type.into()],
            Err(reason) => vec![reason.into()],
        }
    }

    pub fn svg(&self, chart: &str, palette: Vec<String>, width: f64, height: f64) -> String {
        svg::paint(&self.0.widget.scene(chart, DVec2::new(width, height)), &palette)
    }

    pub fn fields(&self) -> Result<JsValue, Error> {
        to_value(self.0.widget.form().fields())
    }

    pub fn section(&self, name: &str) -> Result<JsValue, Error> {
        to_value(&self.0.widget.section(name))
    }

    pub fn summary(&self) -> String {
        self.0.widget.summary()
    }

    /// The packed solution; empty while there is none.
    pub fn result(&self) -> Vec<f64> {
        let mut packed = Vec::new();
        if let Some(solution) = self.0.widget.solution() {
            pack::solution(solution, false, &mut packed);
        }
        packed
    }

    pub fn paint(
        &mut self,
        chart: &str,
        context: &CanvasRenderingContext2d,
        palette: Vec<String>,
        width: f64,
        height: f64,
        density: f64,
    ) -> Result<JsValue, JsValue> {
        let mut scene = self.0.scene(chart, DVec2::new(width, height));
        canvas::paint(context, &mut self.1, &mut scene, &palette, density)?;
        let handles = scene.handles.iter().map(|handle| {
            let pixel = handle.viewport.pixel(handle.at);
            (handle.label.as_str(), pixel.x, pixel.y)
        });
        Ok(to_value(&Painted { description: &scene.description, handles: handles.collect() })?)
    }

    pub fn press(&mut self, chart: &str, x: f64, y: f64, is_finger: bool) -> bool {
        self.0.press(chart, DVec2::new(x, y), is_finger)
    }

    #[wasm_bindgen(js_name = dragTo)]
    pub fn drag_to(&mut self, x: f64, y: f64) {
        self.0.drag_to(DVec2::new(x, y));
    }

    pub fn release(&mut self, is_cancelled: bool) {
        self.0.release(is_cancelled);
    }

    pub fn step(&mut self, chart: &str, handle: usize, right: f64, up: f64) {
        self.0.step(chart, handle, DVec2::new(right, up));
    }
}

/// The names of the colours that `paint` needs, in order.
#[wasm_bindgen(js_name = inkNames)]
pub fn ink_names() -> Vec<String> {
    Ink::NAMES.map(String::from).into()
}

/// Pasted text with its line breaks and tabs made into separators that an input keeps.
#[wasm_bindgen(js_name = singleLine)]
pub fn single_line(text: &str) -> String {
    ik_text::single_line(text)
}
