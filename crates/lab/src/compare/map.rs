//! Colours each target position by the iterations needed there.

use super::survey::{CELLS, Survey};
use glam::DVec2;
use ik_chart::{Ink, Label, Path, Pen, Scene, Viewport};

/// The most iterations in each band of colour but the darkest. After that one come the misses.
const TOPS: [u32; 5] = [2, 5, 10, 20, 50];
const BANDS: [&str; 7] = ["0–2", "3–5", "6–10", "11–20", "21–50", "51+", "missed"];
const MISSED: usize = BANDS.len() - 1;

fn band(needed: Option<u32>) -> usize {
    needed.map_or(MISSED, |needed| TOPS.iter().take_while(|&&top| top < needed).count())
}

/// Paints the cells `size` pixels large that are centred on `centres`, as one path.
fn paint(scene: &mut Scene, band: usize, centres: &[DVec2], size: f64) {
    let (mut area, mut hatching) = (Path::default(), Path::default());
    let half = DVec2::splat(size / 2.0);
    let is_next = |a: &DVec2, b: &DVec2| a.y == b.y && b.x - a.x < 1.5 * size;
    for run in centres.chunk_by(is_next) {
        // Whole pixels leave no seams.
        let (a, b) = ((run[0] - half).floor(), (run[run.len() - 1] + half + 1e-6).floor());
        area = area.and_through(&[a, a.with_x(b.x), b, a.with_y(b.y)]);
    }
    scene.tint(area, Ink::Target, 0.04 + 0.11 * band as f64);
    if band == MISSED {
        for &centre in centres {
            hatching = hatching.and_through(&[centre - half, centre + half]);
        }
        scene.stroke(hatching, Pen::new(Ink::Text, 1.25));
    }
}

pub fn draw(scene: &mut Scene, view: &Viewport, map: &Survey, side: usize) {
    let size = 2.0 * map.chain.reach * view.scale / CELLS as f64;
    for painted in 0..BANDS.len() {
        let mut centres = Vec::new();
        for (&target, needed) in map.targets.iter().zip(&map.needed) {
            if band(needed[side]) == painted {
                centres.push(view.pixel(target));
            }
        }
        paint(scene, painted, &centres, size);
    }
}

pub fn legend(scene: &mut Scene) {
    let spacing = (scene.size.x / BANDS.len() as f64).min(64.0);
    for (band, name) in BANDS.iter().enumerate() {
        let at = DVec2::new((band as f64 + 0.5) * spacing, 10.0);
        paint(scene, band, &[at - DVec2::X * 14.0, at, at + DVec2::X * 14.0], 14.0);
        scene.text(at.with_y(28.0), name, Label::new(Ink::Text, 12.0));
    }
    scene.description =
        "The map's key: stronger colour is more iterations, hatching a miss.".into();
}
