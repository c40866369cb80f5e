//! The cores with flat sides at any angle.

use super::{Bounds, Frame};
use crate::hit::vector::Vector;

/// A box along its own `axes`, which are unit vectors square to each other.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(in crate::hit) struct TurnedBox<const N: usize> {
    pub(in crate::hit) center: Vector<N>,
    pub(in crate::hit) axes: [Vector<N>; N],
    pub(in crate::hit) half: Vector<N>,
}

impl<const N: usize> TurnedBox<N> {
    /// A point as the box sees it, in which view the box is [`Self::local_bounds`].
    #[inline]
    pub(in crate::hit) fn local(&self, point: Vector<N>) -> Vector<N> {
        Vector::from_fn(|i| (point - self.center).dot(self.axes[i]))
    }

    #[inline]
    pub(in crate::hit) fn local_bounds(&self) -> Bounds<N> {
        Bounds { min: -self.half, max: self.half }
    }

    /// A vector of the box's own view, in the world.
    #[inline(always)]
    pub(in crate::hit) fn outward(&self, local: Vector<N>) -> Vector<N> {
        (1..N).fold(self.axes[0] * local[0], |sum, i| sum + self.axes[i] * local[i])
    }

    pub(super) fn support(&self, direction: Vector<N>) -> Vector<N> {
        self.center + self.outward(Vector::from_fn(|i| self.half[i].copysign(direction.dot(self.axes[i]))))
    }

    #[inline]
    pub(super) fn bounds(&self) -> Bounds<N> {
        let reach = Vector::from_fn(|i| Vector::from_fn(|j| self.axes[j][i].abs()).dot(self.half));
        Bounds { min: self.center - reach, max: self.center + reach }
    }
}

/// A convex polygon. Its corners are taken relative to the first, which lies at the frame's origin, so
/// that it is as precise far from the world's origin as near it.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(in crate::hit) struct Outline<'a, const N: usize> {
    pub(in crate::hit) corners: &'a [[f32; 2]],
    pub(in crate::hit) frame: Frame<N>,
    /// The longer side of its box before any turn.
    pub(in crate::hit) size: f64,
}

impl<const N: usize> Outline<'_, N> {
    #[inline]
    fn local(&self, index: usize) -> Vector<N> {
        Vector::from_fn(|i| f64::from(self.corners[index][i]) - f64::from(self.corners[0][i]))
    }

    pub(super) fn corner(&self, index: usize) -> Vector<N> {
        self.frame.point(self.local(index))
    }

    pub(super) fn edge(&self, index: usize) -> Vector<N> {
        self.frame.direction(self.local((index + 1) % self.corners.len()) - self.local(index))
    }

    pub(super) fn support(&self, direction: Vector<N>) -> Vector<N> {
        let direction = self.frame.local_direction(direction);
        let reaches = (1..self.corners.len()).map(|index| (self.local(index).dot(direction), index));
        self.corner(reaches.fold((0.0, 0), |best, next| if next.0 > best.0 { next } else { best }).1)
    }
}
