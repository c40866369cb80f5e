//! A capsule and a box that both hold a shape. Between them they fit a long shape at any angle, and a flat one that
//! follows the axes.

use crate::float::{max, min};
use crate::hit::form::{Bounds, Core, Figure, Form};
use crate::hit::pair::segments_are_apart;
use crate::hit::vector::Vector;

/// A shape is thin if it is this many times as long as it is thick.
const THIN: f64 = 4.0;

/// What a fitted capsule grows by, for each unit of its size. It outweighs rounding and the slack of the exact tests.
const ROOM: f64 = 1e-8;

/// In 2D, Z is 0 but for the room that the box has to spare.
#[derive(Clone, Copy)]
pub(super) struct CapsuleCover {
    pub(super) ends: [Vector<3>; 2],
    pub(super) radius: f64,
    pub(super) bounds: Bounds<3>,
}

/// Calls its argument with the centre and radius of each of some balls.
type Balls<'a> = dyn Fn(&mut dyn FnMut(Vector<3>, f64)) + 'a;

impl CapsuleCover {
    #[inline]
    pub(super) fn new<const N: usize>(figure: &Figure<'_, N>) -> Self {
        let Bounds { min, max } = figure.cover().padded_bounds();
        let bounds = Bounds { min: min.widened(), max: max.widened() };
        let (ends, radius) = match *figure {
            Figure::Convex(Form { core: Core::Point(center), radius }) => ([center; 2], radius),
            Figure::Convex(Form { core: Core::Segment(start, end), radius }) => ([start, end], radius),
            Figure::Convex(Form { core: Core::Box(aligned), radius }) => {
                let (along, across) = split_longest((aligned.max - aligned.min) * 0.5);
                ([aligned.center() - along, aligned.center() + along], radius + across)
            }
            Figure::Convex(Form { core: Core::Turned(turned), radius }) => {
                let (along, across) = split_longest(turned.half);
                let along = turned.outward(along);
                ([turned.center - along, turned.center + along], radius + across)
            }
            Figure::Convex(Form { core: Core::Wedge(wedge), radius }) if wedge.cos > 0.0 => {
                let across = Vector([wedge.radius * wedge.sin, wedge.half_height]).length();
                ([wedge.apex, wedge.apex + wedge.facing * wedge.radius], radius + across)
            }
            _ => return Self::around_corners(&|visit| for_each_corner(figure, visit), bounds),
        };
        Self::with_room(ends.map(Vector::widened), radius, bounds)
    }

    fn with_room(ends: [Vector<3>; 2], radius: f64, bounds: Bounds<3>) -> Self {
        let [length, place] = [ends[1] - ends[0], ends[0]].map(|vector| vector.max(-vector).sum());
        Self { ends, radius: radius + ROOM * (radius + length) + 16.0 * f64::EPSILON * place, bounds }
    }

    /// The capsule lies along two corners that are far apart.
    fn around_corners(corners: &Balls<'_>, bounds: Bounds<3>) -> Self {
        let farthest_from = |from: Vector<3>| {
            let mut best = (0.0, from);
            corners(&mut |corner, _| {
                let distance = (corner - from).length_squared();
                best = if distance > best.0 { (distance, corner) } else { best };
            });
            best.1
        };
        let start = farthest_from(bounds.center());
        let axis = (farthest_from(start) - start).normalized().unwrap_or(Vector::axis(0));
        let mut fit = Fit::new(start, axis);
        corners(&mut |corner, radius| fit.include(corner, radius));
        fit.cover(bounds)
    }

    /// The length of its box along an axis.
    pub(super) fn side(&self, axis: usize) -> f64 {
        self.bounds.max[axis] - self.bounds.min[axis]
    }

    /// Whether a ball around it would be mostly empty.
    pub(super) fn is_thin(&self, axes: usize) -> bool {
        let sides = (0..axes).map(|axis| self.side(axis));
        sides.clone().fold(0.0, max) > THIN * sides.fold(2.0 * self.radius, min)
    }

    /// Holds all that it covers while its offset goes straight from one vector to another.
    pub(super) fn swept(&self, from: Vector<3>, to: Vector<3>) -> Self {
        let ([start, end], middle, half) = (self.ends, (from + to) * 0.5, (to - from) * 0.5);
        // Motion along the capsule makes it longer, and only the rest makes it thicker.
        let axis = (end - start).normalized().unwrap_or(Vector::axis(0));
        let along = axis * half.dot(axis).abs();
        Self {
            ends: [start + middle - along, end + middle + along],
            radius: self.radius + (half - axis * half.dot(axis)).length(),
            bounds: self.bounds.moved(from).joined(&self.bounds.moved(to)),
        }
    }

    pub(super) fn grown(&self, margin: f64) -> Self {
        Self { radius: self.radius + margin, bounds: self.bounds.grown(margin), ..*self }
    }

    pub(super) fn scaled(&self, factor: f64) -> Self {
        Self {
            ends: self.ends.map(|end| end * factor),
            radius: self.radius * factor,
            bounds: Bounds { min: self.bounds.min * factor, max: self.bounds.max * factor },
        }
    }

    #[inline]
    pub(super) fn is_clear_of(&self, other: &Self) -> bool {
        self.bounds.gap(&other.bounds) > 0.0
            || segments_are_apart(self.ends, other.ends, self.radius + other.radius)
    }
}

/// Fits a capsule on a given line around some balls, and so around their convex hull.
pub(super) struct Fit {
    origin: Vector<3>,
    /// A unit vector.
    pub(super) axis: Vector<3>,
    /// The least and the greatest place along the axis.
    span: [f64; 2],
    radius: f64,
}

impl Fit {
    pub(super) fn new(origin: Vector<3>, axis: Vector<3>) -> Self {
        Self { origin, axis, span: [0.0; 2], radius: 0.0 }
    }

    /// How far along the line a point lies, and its offset from the line.
    #[inline]
    pub(super) fn locate(&self, point: Vector<3>) -> (f64, Vector<3>) {
        let along = (point - self.origin).dot(self.axis);
        (along, point - self.origin - self.axis * along)
    }

    #[inline]
    pub(super) fn include(&mut self, center: Vector<3>, radius: f64) {
        let (along, offset) = self.locate(center);
        self.span = [min(self.span[0], along), max(self.span[1], along)];
        self.radius = max(self.radius, offset.length() + radius);
    }

    pub(super) fn cover(&self, bounds: Bounds<3>) -> CapsuleCover {
        CapsuleCover::with_room(self.span.map(|along| self.origin + self.axis * along), self.radius, bounds)
    }
}

/// A vector's greatest coordinate as a vector, and the length of the rest.
fn split_longest<const N: usize>(half: Vector<N>) -> (Vector<N>, f64) {
    let longest = (1..N).fold(0, |longest, axis| if half[axis] > half[longest] { axis } else { longest });
    let along = Vector::axis(longest) * half[longest];
    (along, (half - along).length())
}

/// Visits balls whose convex hull holds the figure.
fn for_each_corner<const N: usize>(figure: &Figure<'_, N>, visit: &mut dyn FnMut(Vector<3>, f64)) {
    figure.for_each_form(Vector::ZERO, &mut |form| {
        form.core.for_each_outer_corner(|corner| visit(corner.widened(), form.radius));
    });
}
