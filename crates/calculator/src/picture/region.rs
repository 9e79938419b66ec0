//! Shades where the end effector can be.

use glam::DVec2;
use ik_chart::{Align, Ink, Label, Path, Pen, Scene, Segment, Viewport};
use ik_solver::{Problem, Region};

const KEY: Label = Label::new(Ink::Muted, 11.0).aligned(Align::Start);

pub fn draw(scene: &mut Scene, problem: &Problem, view: &Viewport) {
    let (root, ring) = (view.pixel(problem.root), problem.ring());
    let free = Path::ring(root, ring.inner * view.scale, ring.outer * view.scale);
    let mut at_any_orientation = problem.clone();
    at_any_orientation.orientation = None;
    if problem.limits.is_some() {
        scene.stroke(free, Pen::new(Ink::Edge, 1.0).dashed().faded(0.6));
        let region = outline(&at_any_orientation, view);
        // The patches overlap. Filling them over their own edges leaves only the outer one.
        scene.stroke(region.clone(), Pen::new(Ink::Edge, 2.5));
        scene.fill(region, Ink::Region);
        scene.backdrop = scene.shapes.len();
    } else {
        scene.fill(free.clone(), Ink::Region);
        scene.stroke(free, Pen::new(Ink::Edge, 1.25));
    }

    if problem.orientation.is_some() {
        let region = outline(problem, view);
        if problem.lengths.len() == 2 {
            scene.stroke(region.clone(), Pen::new(Ink::Edge, 2.0));
        }
        scene.tint(region, Ink::Edge, 0.25);
        scene.backdrop = scene.shapes.len();
        let corner = DVec2::new(scene.size.x - 132.0, 8.0);
        let swatch = Path::rectangle(corner, corner + 10.0);
        scene.fill(swatch.clone(), Ink::Region);
        scene.tint(swatch.clone(), Ink::Edge, 0.25);
        scene.stroke(swatch, Pen::new(Ink::Edge, 1.0));
        scene.text(corner + DVec2::new(17.0, 5.5), "at this orientation", KEY);
    }
}

fn outline(problem: &Problem, view: &Viewport) -> Path {
    let mut path = Path::default();
    for patch in Region::of(problem).ok().flatten().unwrap_or_default().patches {
        for (index, arc) in patch.iter().enumerate() {
            let (centre, radius) = (view.pixel(arc.centre), arc.radius * view.scale);
            if index == 0 {
                path = path.and_arc(centre, radius, arc.from, arc.sweep);
            } else {
                path.0.push(Segment::Arc { centre, radius, from: arc.from, sweep: arc.sweep });
            }
        }
    }
    path
}
