//! Outlines made of lines and circular arcs.

use glam::DVec2;
use std::f64::consts::TAU;

/// An outline in pixels, y down. Where it overlaps itself, the nonzero rule fills it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path(pub Vec<Segment>);

/// One step of a path.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    /// Starts a new piece.
    Move(DVec2),
    /// A straight line.
    Line(DVec2),
    /// An arc. Its angles are counter-clockwise as seen, like all the project's.
    #[allow(missing_docs)]
    Arc { centre: DVec2, radius: f64, from: f64, sweep: f64 },
    /// Back to where the piece started.
    Close,
}

/// The point `radius` pixels from `centre`, at `angle` counter-clockwise as seen.
pub(crate) fn around(centre: DVec2, radius: f64, angle: f64) -> DVec2 {
    centre + radius * DVec2::from_angle(-angle)
}

impl Path {
    /// A line through `points`.
    pub fn through(points: &[DVec2]) -> Self {
        Self::default().and_through(points)
    }

    /// A closed shape with these corners.
    pub fn polygon(corners: &[DVec2]) -> Self {
        Self::through(corners).closed()
    }

    /// An upright rectangle between two opposite corners.
    pub fn rectangle(a: DVec2, b: DVec2) -> Self {
        Self::polygon(&[a, a.with_x(b.x), b, a.with_y(b.y)])
    }

    /// A whole circle.
    pub fn circle(centre: DVec2, radius: f64) -> Self {
        Self::arc(centre, radius, 0.0, TAU)
    }

    /// Part of a circle.
    pub fn arc(centre: DVec2, radius: f64, from: f64, sweep: f64) -> Self {
        Self::default().and_arc(centre, radius, from, sweep)
    }

    /// A slice of a disc.
    pub fn wedge(centre: DVec2, radius: f64, from: f64, sweep: f64) -> Self {
        let mut path = Self::arc(centre, radius, from, sweep);
        path.0.push(Segment::Line(centre));
        path.closed()
    }

    /// The area between two circles.
    pub fn ring(centre: DVec2, inner: f64, outer: f64) -> Self {
        let disc = Self::circle(centre, outer);
        if inner > 0.0 { disc.and_arc(centre, inner, 0.0, -TAU) } else { disc }
    }

    /// Adds a separate line through `points`.
    pub fn and_through(mut self, points: &[DVec2]) -> Self {
        for (index, &point) in points.iter().enumerate() {
            self.0.push(if index == 0 { Segment::Move(point) } else { Segment::Line(point) });
        }
        self
    }

    /// Adds a separate arc.
    pub fn and_arc(mut self, centre: DVec2, radius: f64, from: f64, sweep: f64) -> Self {
        self.0.push(Segment::Move(around(centre, radius, from)));
        self.0.push(Segment::Arc { centre, radius, from, sweep });
        self
    }

    /// Closes the last piece.
    fn closed(mut self) -> Self {
        self.0.push(Segment::Close);
        self
    }
}
