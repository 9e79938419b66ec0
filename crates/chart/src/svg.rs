//! Paints a scene as an SVG file that needs no style sheet.

use crate::path::around;
use crate::{Align, Ink, Label, Path, Scene, Segment, Shape};
use glam::DVec2;
use ik_text::trimmed;

/// The whole document. `palette` holds a colour for each of [`Ink::NAMES`].
pub fn paint(scene: &Scene, palette: &[String]) -> String {
    let mut svg = Svg { out: String::new(), palette };
    svg.raw(r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" stroke-linecap="round" stroke-linejoin="round" font-family="system-ui, sans-serif" font-weight="500""#);
    svg.number("width", scene.size.x);
    svg.number("height", scene.size.y);
    svg.point(" viewBox=\"0 0 ", scene.size);
    svg.raw("\">\n<title>");
    svg.escaped(&scene.description);
    svg.raw("</title>\n");
    svg.shape(&Shape::Fill(Path::rectangle(DVec2::ZERO, scene.size), Ink::Paper, 1.0));
    for shape in &scene.shapes {
        svg.shape(shape);
    }
    svg.raw("</svg>\n");
    svg.out
}

struct Svg<'a> {
    out: String,
    palette: &'a [String],
}

impl Svg<'_> {
    fn shape(&mut self, shape: &Shape) {
        match shape {
            Shape::Fill(path, ink, opacity) => {
                self.raw("<path");
                self.ink("fill", *ink);
                self.finish_path(path, *opacity);
            }
            Shape::Stroke(path, pen) => {
                self.raw("<path fill=\"none\"");
                self.ink("stroke", pen.ink);
                self.number("stroke-width", pen.width);
                if let Some(dash) = pen.dash {
                    self.point(" stroke-dasharray=\"", dash.into());
                    self.raw("\"");
                }
                self.finish_path(path, pen.opacity);
            }
            // The halo is a copy behind the text, since many programs ignore `paint-order`.
            Shape::Text(at, text, label) => {
                self.raw("<text aria-hidden=\"true\" stroke-width=\"3\"");
                self.ink("stroke", Ink::Paper);
                self.finish_text(*at, text, *label);
                self.raw("<text");
                self.finish_text(*at, text, *label);
            }
        }
    }

    fn finish_path(&mut self, path: &Path, opacity: f64) {
        if opacity < 1.0 {
            self.number("opacity", opacity);
        }
        self.raw(" d=\"");
        for (index, segment) in path.0.iter().enumerate() {
            match *segment {
                Segment::Move(to) => self.point("M", to),
                Segment::Line(to) => self.point("L", to),
                Segment::Close => self.raw("Z"),
                Segment::Arc { centre, radius, from, sweep } => {
                    self.point(if index == 0 { "M" } else { "L" }, around(centre, radius, from));
                    // One SVG arc cannot be a whole circle, and a half is sensitive to rounding.
                    for third in 1..=3 {
                        let to = around(centre, radius, from + sweep * f64::from(third) / 3.0);
                        self.point("A", DVec2::splat(radius));
                        self.point(if sweep > 0.0 { " 0 0 0 " } else { " 0 0 1 " }, to);
                    }
                }
            }
        }
        self.raw("\"/>\n");
    }

    fn finish_text(&mut self, at: DVec2, text: &str, label: Label) {
        self.ink("fill", label.ink);
        self.number("x", at.x);
        // From the middle of the letters down to their baseline.
        self.number("y", at.y + 0.32 * label.size);
        self.number("font-size", label.size);
        self.raw(match label.align {
            Align::Start => ">",
            Align::Middle => " text-anchor=\"middle\">",
            Align::End => " text-anchor=\"end\">",
        });
        self.escaped(text);
        self.raw("</text>\n");
    }

    fn ink(&mut self, name: &str, ink: Ink) {
        self.attribute(name, ink.colour(self.palette));
    }

    fn number(&mut self, name: &str, value: f64) {
        self.attribute(name, &trimmed(value, 2));
    }

    fn attribute(&mut self, name: &str, value: &str) {
        self.raw(" ");
        self.raw(name);
        self.raw("=\"");
        self.escaped(value);
        self.raw("\"");
    }

    fn point(&mut self, before: &str, point: DVec2) {
        self.raw(before);
        self.raw(&trimmed(point.x, 2));
        self.raw(" ");
        self.raw(&trimmed(point.y, 2));
    }

    fn escaped(&mut self, text: &str) {
        for character in text.chars() {
            match character {
                '&' => self.raw("&amp;"),
                '<' => self.raw("&lt;"),
                '>' => self.raw("&gt;"),
                '"' => self.raw("&quot;"),
                // XML has no way to write most of these.
                ..' ' | '\u{fffe}' | '\u{ffff}' => self.raw(" "),
                _ => self.out.push(character),
            }
        }
    }

    #[inline(never)]
    fn raw(&mut self, markup: &str) {
        self.out.push_str(markup);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_and_a_circle_closes() {
        let mut scene = Scene::new(DVec2::splat(100.0));
        scene.text(DVec2::splat(50.0), "<b>&\0", Label::new(Ink::Text, 10.0));
        scene.fill(Path::circle(DVec2::splat(50.0), 10.0), Ink::Paper);
        let svg = paint(&scene, &["#fff".into(), "\"red".into()]);
        assert!(svg.contains(">&lt;b&gt;&amp; </text>") && svg.contains("fill=\"&quot;red\""));
        assert!(svg.contains("A10 10 0 0 0 45 41.34A10 10 0 0 0 45 58.66A10 10 0 0 0 60 50\""));
    }
}
