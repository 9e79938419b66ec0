//! Paints a scene on an HTML canvas.

use crate::{Align, Ink, Label, Path, Scene, Segment, Shape};
use js_sys::Array;
use web_sys::CanvasRenderingContext2d as Context;
use web_sys::wasm_bindgen::JsValue;

/// A scene's backdrop, painted once on a canvas of its own.
pub struct Backdrop {
    context: Context,
    /// What is on it, in which colours, and how large.
    shapes: Vec<Shape>,
    colours: String,
    pixels: (u32, u32),
}

impl Backdrop {
    /// Keeps backdrops on the canvas of `context`, which is not in the page.
    pub fn new(context: Context) -> Self {
        Self { context, shapes: Vec::new(), colours: String::new(), pixels: (0, 0) }
    }
}

/// Replaces what is on the canvas with `scene`, at `density` device pixels to a CSS pixel.
/// `palette` holds a CSS colour for each of [`Ink::NAMES`]. The shapes are used up.
pub fn paint(
    context: &Context,
    backdrop: &mut Backdrop,
    scene: &mut Scene,
    palette: &[String],
    density: f64,
) -> Result<(), JsValue> {
    let front = scene.shapes.split_off(scene.backdrop.min(scene.shapes.len()));
    let (back, size) = (std::mem::take(&mut scene.shapes), scene.size);
    clear(context, scene, palette, density)?;
    if let (Some(kept), false) = (backdrop.context.canvas(), back.is_empty()) {
        let (colours, pixels) = (palette.concat(), (size * density).round());
        let pixels = (pixels.x as u32, pixels.y as u32);
        if backdrop.shapes != back || backdrop.colours != colours || backdrop.pixels != pixels {
            kept.set_width(pixels.0);
            kept.set_height(pixels.1);
            clear(&backdrop.context, scene, palette, density)?;
            draw(&backdrop.context, &back, palette)?;
            (backdrop.shapes, backdrop.colours, backdrop.pixels) = (back, colours, pixels);
        }
        context
            .draw_image_with_html_canvas_element_and_dw_and_dh(&kept, 0.0, 0.0, size.x, size.y)?;
    }
    draw(context, &front, palette)
}

fn colour_of(ink: Ink, palette: &[String]) -> &str {
    palette.get(ink as usize).map_or("gray", String::as_str)
}

fn clear(
    context: &Context,
    scene: &Scene,
    palette: &[String],
    density: f64,
) -> Result<(), JsValue> {
    context.set_transform(density, 0.0, 0.0, density, 0.0, 0.0)?;
    context.set_line_cap("round");
    context.set_line_join("round");
    context.set_text_baseline("middle");
    context.set_global_alpha(1.0);
    context.clear_rect(0.0, 0.0, scene.size.x + 1.0, scene.size.y + 1.0);
    context.set_fill_style_str(colour_of(Ink::Paper, palette));
    context.fill_rect(0.0, 0.0, scene.size.x + 1.0, scene.size.y + 1.0);
    Ok(())
}

fn draw(context: &Context, shapes: &[Shape], palette: &[String]) -> Result<(), JsValue> {
    let colour = |ink| colour_of(ink, palette);
    let mut last_label = None;
    for shape in shapes {
        match shape {
            Shape::Fill(path, ink, opacity) => {
                context.set_global_alpha(*opacity);
                context.set_fill_style_str(colour(*ink));
                trace(context, path)?;
                context.fill();
            }
            Shape::Stroke(path, pen) => {
                context.set_global_alpha(pen.opacity);
                context.set_stroke_style_str(colour(pen.ink));
                context.set_line_width(pen.width);
                trace(context, path)?;
                if let Some([dash, gap]) = pen.dash {
                    context.set_line_dash(&Array::of2(&dash.into(), &gap.into()))?;
                    context.stroke();
                    context.set_line_dash(&Array::new())?;
                } else {
                    context.stroke();
                }
            }
            Shape::Text(at, text, label) => {
                // Setting these is slow, and most labels are like the one before.
                if last_label.replace(label) != Some(label) {
                    prepare_text(context, label, colour(label.ink), colour(Ink::Paper));
                }
                context.stroke_text(text, at.x, at.y)?;
                context.fill_text(text, at.x, at.y)?;
                continue;
            }
        }
        last_label = None;
    }
    Ok(())
}

fn prepare_text(context: &Context, label: &Label, colour: &str, halo: &str) {
    context.set_global_alpha(1.0);
    context.set_font(&format!("500 {}px system-ui, sans-serif", label.size as u32));
    context.set_text_align(match label.align {
        Align::Start => "left",
        Align::Middle => "center",
        Align::End => "right",
    });
    context.set_fill_style_str(colour);
    context.set_stroke_style_str(halo);
    context.set_line_width(3.0);
}

fn trace(context: &Context, path: &Path) -> Result<(), JsValue> {
    context.begin_path();
    for segment in &path.0 {
        match *segment {
            Segment::Move(to) => context.move_to(to.x, to.y),
            Segment::Line(to) => context.line_to(to.x, to.y),
            // The canvas measures angles clockwise.
            Segment::Arc { centre, radius, from, sweep } => context.arc_with_anticlockwise(
                centre.x,
                centre.y,
                radius.max(0.0),
                -from,
                -from - sweep,
                sweep > 0.0,
            )?,
            Segment::Close => context.close_path(),
        }
    }
    Ok(())
}
