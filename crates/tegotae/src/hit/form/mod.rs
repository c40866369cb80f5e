//! What every shape lowers to: a convex core, grown by a radius.
//!
//! The general convex method needs only the methods of [`Core`] here, so it serves any kind of core. A closed
//! form for a pair is one arm of a `match`.

mod figure;
mod frame;
mod slanted;
mod wedge;

use std::array;

pub(super) use figure::{Figure, Parts};
pub(super) use frame::Frame;
pub(super) use slanted::{Outline, TurnedBox};
pub(super) use wedge::Wedge;

use super::vector::Vector;

/// Slack per unit of size: 2⁻⁴².
pub(super) const SLACK: f64 = 1024.0 * f64::EPSILON;

/// An arc is only approached, step by step, and so is given this many times the slack of a flat side.
const CURVED: f64 = 1024.0;

/// A valid convex shape: all that lies within `radius` of `core`. Every number is finite.
#[derive(Clone, Copy, Debug)]
pub struct Form<'a, const N: usize> {
    pub(super) core: Core<'a, N>,
    pub(super) radius: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) enum Core<'a, const N: usize> {
    Point(Vector<N>),
    /// Both ends, which may be equal.
    Segment(Vector<N>, Vector<N>),
    Box(Bounds<N>),
    Turned(TurnedBox<N>),
    Outline(Outline<'a, N>),
    Wedge(Wedge<N>),
}

/// A box along the axes, with `min <= max`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Bounds<const N: usize> {
    pub(super) min: Vector<N>,
    pub(super) max: Vector<N>,
}

impl<'a, const N: usize> From<Core<'a, N>> for Form<'a, N> {
    #[inline(always)]
    fn from(core: Core<'a, N>) -> Self {
        Self { core, radius: 0.0 }
    }
}

impl<'a, const N: usize> Form<'a, N> {
    #[inline(always)]
    pub(super) fn ball(center: Vector<N>, radius: f32) -> Option<Self> {
        Self::checked(Core::Point(center), center, radius)
    }

    #[inline(always)]
    pub(super) fn capsule(start: Vector<N>, end: Vector<N>, radius: f32) -> Option<Self> {
        Self::checked(Core::Segment(start, end), start + end, radius)
    }

    #[inline(always)]
    pub(super) fn aligned_box(min: Vector<N>, max: Vector<N>) -> Option<Self> {
        Self::checked(Core::Box(Bounds { min, max }), min + max, 0.0)
    }

    /// A box whose `axes` follow the world's becomes an aligned one, for which answers are exact.
    #[inline]
    pub(super) fn turned_box(center: Vector<N>, axes: [Vector<N>; N], half: Vector<N>) -> Option<Self> {
        let turned = TurnedBox { center, axes, half: half.max(-half) };
        let square = axes.iter().all(|axis| axis.0.iter().all(|&part| part == 0.0 || part.abs() == 1.0));
        let core = if square { Core::Box(turned.bounds()) } else { Core::Turned(turned) };
        Self::checked(core, center + half + axes[0], 0.0)
    }

    /// Whether it has no thickness, as a point or a segment has none.
    #[inline]
    pub(super) fn is_thin(&self) -> bool {
        self.radius == 0.0
            && match self.core {
                Core::Point(_) | Core::Segment(..) => true,
                Core::Box(Bounds { min, max }) => (max - min).0.contains(&0.0),
                Core::Turned(turned) => turned.half.0.contains(&0.0),
                Core::Outline(outline) => outline.corners.len() < 3,
                Core::Wedge(wedge) => N == 3 && wedge.half_height == 0.0,
            }
    }

    /// A box that holds it with room for the slack of any rounded answer.
    #[inline]
    pub(super) fn padded_bounds(&self) -> Bounds<N> {
        let bounds = self.core.bounds();
        let rounding = 4.0 * f64::EPSILON;
        let Bounds { min, max } =
            bounds.grown(self.radius + 4.0 * SLACK * (self.core.slanted_size() + self.radius));
        Bounds { min: min - min.max(-min) * rounding, max: max + max.max(-max) * rounding }
    }

    /// A sum of widened `f32`s can't overflow, so it is finite just when all of them are.
    #[inline(always)]
    fn checked(core: Core<'a, N>, sum_of_points: Vector<N>, radius: f32) -> Option<Self> {
        let radius = f64::from(radius);
        (radius >= 0.0 && (sum_of_points.sum() + radius).is_finite()).then_some(Self { core, radius })
    }
}

impl<const N: usize> Core<'_, N> {
    /// A point of the core that lies farthest along `direction`.
    #[inline(always)]
    pub(super) fn support(&self, direction: Vector<N>) -> Vector<N> {
        match *self {
            Self::Point(point) => point,
            Self::Segment(start, end) if (end - start).dot(direction) > 0.0 => end,
            Self::Segment(start, _) => start,
            Self::Box(Bounds { min, max }) => {
                Vector::from_fn(|i| if direction[i] > 0.0 { max[i] } else { min[i] })
            }
            Self::Turned(ref turned) => turned.support(direction),
            Self::Outline(ref outline) => outline.support(direction),
            Self::Wedge(ref wedge) => wedge.support(direction),
        }
    }

    /// The directions of its straight edges, leaving out those of the coordinate axes.
    pub(super) fn slanted_edges(&self) -> impl Iterator<Item = Vector<N>> + Clone {
        (0..).map_while(move |index| match self {
            Self::Segment(start, end) => (index == 0).then(|| *end - *start),
            Self::Point(_) | Self::Box(_) => None,
            Self::Turned(turned) => turned.axes.get(index).copied(),
            Self::Outline(outline) => (index < outline.corners.len()).then(|| outline.edge(index)),
            Self::Wedge(wedge) => (index < 2).then(|| wedge.edge(index)),
        })
    }

    /// Visits its corners; those of a wedge at half its height.
    pub(super) fn for_each_corner(&self, mut visit: impl FnMut(Vector<N>)) {
        let signs = (0..1 << N).map(|bits| Vector::from_fn(|i| if bits >> i & 1 == 1 { 1.0 } else { -1.0 }));
        match *self {
            Self::Point(point) => visit(point),
            Self::Segment(start, end) => [start, end].into_iter().for_each(visit),
            Self::Box(_) => signs.for_each(|signs| visit(self.support(signs))),
            Self::Turned(turned) => signs.for_each(|signs| visit(turned.support(turned.outward(signs)))),
            Self::Outline(outline) => (0..outline.corners.len()).for_each(|i| visit(outline.corner(i))),
            Self::Wedge(wedge) => {
                visit(wedge.apex);
                (0..2).for_each(|i| visit(wedge.apex + wedge.edge(i) * wedge.radius));
            }
        }
    }

    /// Visits the corners of a hull that holds it. Only a wedge's hull is larger than the core.
    pub(super) fn for_each_outer_corner(&self, visit: impl FnMut(Vector<N>)) {
        match self {
            Self::Wedge(wedge) => wedge.for_each_outer_corner(visit),
            _ => self.for_each_corner(visit),
        }
    }

    #[inline(always)]
    pub(super) fn bounds(&self) -> Bounds<N> {
        match *self {
            Self::Point(point) => Bounds { min: point, max: point },
            Self::Segment(start, end) => Bounds { min: start.min(end), max: start.max(end) },
            Self::Box(bounds) => bounds,
            Self::Turned(ref turned) => turned.bounds(),
            Self::Outline(_) | Self::Wedge(_) => self.bounds_by_support(),
        }
    }

    fn bounds_by_support(&self) -> Bounds<N> {
        let side = |sign: f64| Vector::from_fn(|i| self.support(Vector::axis(i) * sign)[i]);
        Bounds { min: side(-1.0), max: side(1.0) }
    }

    /// The point that the rest of it is worked out from, for the cores that have one.
    #[inline(always)]
    pub(super) fn anchor(&self) -> Option<Vector<N>> {
        match self {
            Self::Point(_) | Self::Segment(..) | Self::Box(_) => None,
            Self::Turned(turned) => Some(turned.center),
            Self::Outline(outline) => Some(outline.frame.origin),
            Self::Wedge(wedge) => Some(wedge.apex),
        }
    }

    /// The length that rounding errors grow with. Sides along the axes cause none, however long.
    #[inline(always)]
    pub(super) fn slanted_size(&self) -> f64 {
        match *self {
            Self::Segment(start, end) => (end - start).max(start - end).greatest(),
            Self::Point(_) | Self::Box(_) => 0.0,
            Self::Turned(ref turned) => 2.0 * turned.half.greatest(),
            Self::Outline(ref outline) => outline.size,
            Self::Wedge(ref wedge) => CURVED * (wedge.radius + wedge.half_height),
        }
    }

    #[inline(always)]
    pub(super) fn moved(&self, by: Vector<N>) -> Self {
        match *self {
            Self::Point(point) => Self::Point(point + by),
            Self::Segment(start, end) => Self::Segment(start + by, end + by),
            Self::Box(bounds) => Self::Box(bounds.moved(by)),
            Self::Turned(turned) => Self::Turned(TurnedBox { center: turned.center + by, ..turned }),
            Self::Outline(mut outline) => {
                outline.frame.origin = outline.frame.origin + by;
                Self::Outline(outline)
            }
            Self::Wedge(wedge) => Self::Wedge(Wedge { apex: wedge.apex + by, ..wedge }),
        }
    }

    #[inline]
    pub(super) fn placed(&self, frame: &Frame<N>) -> Self {
        let turned = |center, axes: [Vector<N>; N], half| {
            let axes = axes.map(|axis| frame.direction(axis));
            Self::Turned(TurnedBox { center: frame.point(center), axes, half })
        };
        match *self {
            Self::Point(point) => Self::Point(frame.point(point)),
            Self::Segment(start, end) => Self::Segment(frame.point(start), frame.point(end)),
            Self::Box(Bounds { min, max }) if frame.is_square() => {
                Self::Box(Self::Segment(frame.point(min), frame.point(max)).bounds())
            }
            Self::Box(bounds) => {
                turned(bounds.center(), array::from_fn(Vector::axis), (bounds.max - bounds.min) * 0.5)
            }
            Self::Turned(TurnedBox { center, axes, half }) => turned(center, axes, half),
            Self::Outline(outline) => {
                Self::Outline(Outline { frame: frame.after(&outline.frame), ..outline })
            }
            Self::Wedge(wedge) => Self::Wedge(wedge.placed(frame)),
        }
    }

    /// Cuts an aligned box down to the part nearest to `region`, so that its size costs no precision.
    #[inline(always)]
    pub(super) fn cut_to(&self, region: &Bounds<N>) -> Self {
        match self {
            Self::Box(whole) => {
                Self::Box(Bounds { min: whole.clamp(region.min), max: whole.clamp(region.max) })
            }
            core => *core,
        }
    }
}

impl<const N: usize> Bounds<N> {
    #[inline(always)]
    pub(super) fn center(&self) -> Vector<N> {
        (self.min + self.max) * 0.5
    }

    #[inline(always)]
    pub(super) fn moved(&self, by: Vector<N>) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    #[inline(always)]
    pub(super) fn grown(&self, margin: f64) -> Self {
        Self { min: self.min - Vector([margin; N]), max: self.max + Vector([margin; N]) }
    }

    /// The smallest box that holds both.
    #[inline(always)]
    pub(super) fn joined(&self, other: &Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The point of the box nearest to `point`. Nothing is rounded.
    #[inline(always)]
    pub(super) fn clamp(&self, point: Vector<N>) -> Vector<N> {
        point.max(self.min).min(self.max)
    }

    /// The moves of this box that leave it touching `other`.
    #[inline(always)]
    pub(super) fn moves_onto(&self, other: &Self) -> Self {
        Self { min: other.min - self.max, max: other.max - self.min }
    }

    /// The widest gap to `other` along an axis; negative if they overlap. Its sign is exact.
    #[inline(always)]
    pub(super) fn gap(&self, other: &Self) -> f64 {
        (other.min - self.max).max(self.min - other.max).greatest()
    }
}
