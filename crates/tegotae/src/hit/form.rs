//! What every shape lowers to: a convex core, grown by a radius.
//!
//! The general convex method needs only the methods of [`Core`] here, so it serves any kind of core. A closed
//! form for a pair is one arm of a `match`.

use super::vector::Vector;

/// A valid shape: all that lies within `radius` of `core`. Every number is finite.
#[derive(Clone, Copy, Debug)]
pub struct Form<const N: usize> {
    pub(super) core: Core<N>,
    pub(super) radius: f64,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Core<const N: usize> {
    Point(Vector<N>),
    /// Both ends, which may be equal.
    Segment(Vector<N>, Vector<N>),
    Box(Bounds<N>),
}

/// A box along the axes, with `min <= max`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds<const N: usize> {
    pub(super) min: Vector<N>,
    pub(super) max: Vector<N>,
}

impl<const N: usize> Form<N> {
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

    /// A sum of widened `f32`s can't overflow, so it is finite just when all of them are.
    #[inline(always)]
    fn checked(core: Core<N>, sum_of_points: Vector<N>, radius: f32) -> Option<Self> {
        let radius = f64::from(radius);
        (radius >= 0.0 && (sum_of_points.sum() + radius).is_finite()).then_some(Self { core, radius })
    }
}

impl<const N: usize> Core<N> {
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
        }
    }

    /// The directions of its edges, leaving out those of the coordinate axes.
    pub(super) fn slanted_edges(&self) -> impl Iterator<Item = Vector<N>> + Clone + use<N> {
        match *self {
            Self::Segment(start, end) => Some(end - start),
            Self::Point(_) | Self::Box(_) => None,
        }
        .into_iter()
    }

    #[inline(always)]
    pub(super) fn bounds(&self) -> Bounds<N> {
        match *self {
            Self::Point(point) => Bounds { min: point, max: point },
            Self::Segment(start, end) => Bounds { min: start.min(end), max: start.max(end) },
            Self::Box(bounds) => bounds,
        }
    }

    /// The length that rounding errors grow with. Sides along the axes cause none, however long.
    #[inline(always)]
    pub(super) fn slanted_size(&self) -> f64 {
        match *self {
            Self::Segment(start, end) => (end - start).max(start - end).greatest(),
            Self::Point(_) | Self::Box(_) => 0.0,
        }
    }

    #[inline(always)]
    pub(super) fn moved(&self, by: Vector<N>) -> Self {
        match *self {
            Self::Point(point) => Self::Point(point + by),
            Self::Segment(start, end) => Self::Segment(start + by, end + by),
            Self::Box(Bounds { min, max }) => Self::Box(Bounds { min: min + by, max: max + by }),
        }
    }
}

impl<const N: usize> Bounds<N> {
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
