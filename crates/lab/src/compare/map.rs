//! Colours each target position by the iterations needed there.

use super::survey::{CELLS, Survey};
use glam::DVec2;
use ik_chart::{Ink, Path, Pen, Scene, Viewport};

/// The most iterations in each band of colour but the darkest. After that one come the misses.
const TOPS: [u32; 5] = [2, 5, 10, 20, 50];
const MISSED: usize = TOPS.len() + 1;
/// Each band's name, over a swatch that compare.css tints as [`draw`] does.
pub const LEGEND: [(&str, &str); MISSED + 1] = [
    ("0–2", ""),
    ("3–5", ""),
    ("6–10", ""),
    ("11–20", ""),
    ("21–50", ""),
    ("51+", ""),
    ("missed", ""),
];

fn band(needed: Option<u32>) -> usize {
    needed.map_or(MISSED, |needed| TOPS.iter().take_while(|&&top| top < needed).count())
}

/// One path for each band, with the cells of a row merged, and one that hatches the misses.
pub fn draw(scene: &mut Scene, view: &Viewport, map: &Survey, side: usize) {
    let half = map.chain.reach * view.scale / CELLS as f64;
    let mut hatching = Path::default();
    for painted in 0..=MISSED {
        let (mut area, mut last) = (Path::default(), DVec2::NAN);
        let mut left = 0.0;
        for (&target, needed) in map.targets.iter().zip(&map.needed) {
            if band(needed[side]) != painted {
                continue;
            }
            // Whole pixels leave no seams.
            let centre = view.pixel(target) + 1e-6;
            let (a, b) = ((centre - half).floor(), (centre + half).floor());
            if last == a.with_y(b.y) {
                // The last rectangle is drawn again, a cell longer.
                area.0.truncate(area.0.len() - 4);
            } else {
                left = a.x;
            }
            area = area.and_through(&[a.with_x(left), a.with_x(b.x), b, b.with_x(left)]);
            last = b;
            if painted == MISSED {
                hatching = hatching.and_through(&[a, b]);
            }
        }
        scene.tint(area, Ink::Target, 0.04 + 0.11 * painted as f64);
    }
    scene.stroke(hatching, Pen::new(Ink::Text, 1.25));
}
