//! A rigid motion in `f64`.

use crate::hit::trig;
use crate::hit::vector::Vector;

/// Mirrors X, then turns (in 3D about Y), then moves.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Frame<const N: usize> {
    pub(in crate::hit) origin: Vector<N>,
    sin: f64,
    cos: f64,
    /// What X is multiplied by: 1 or −1.
    flip: f64,
}

impl<const N: usize> Frame<N> {
    #[inline]
    pub(in crate::hit) fn new(origin: Vector<N>, degrees: f64, mirrored: bool) -> Self {
        let (sin, cos) = if degrees == 0.0 { (0.0, 1.0) } else { trig::sin_cos(degrees) };
        Self { origin, sin, cos, flip: if mirrored { -1.0 } else { 1.0 } }
    }

    #[inline]
    pub(in crate::hit) fn at(origin: Vector<N>) -> Self {
        Self::new(origin, 0.0, false)
    }

    #[inline]
    pub(in crate::hit) fn direction(&self, mut direction: Vector<N>) -> Vector<N> {
        direction.0[0] *= self.flip;
        direction.turned(self.sin, self.cos)
    }

    /// The inverse of [`Self::direction`].
    #[inline]
    pub(super) fn local_direction(&self, direction: Vector<N>) -> Vector<N> {
        let mut local = direction.turned(-self.sin, self.cos);
        local.0[0] *= self.flip;
        local
    }

    #[inline]
    pub(super) fn point(&self, point: Vector<N>) -> Vector<N> {
        self.direction(point) + self.origin
    }

    /// Whether it takes axes to axes.
    #[inline]
    pub(super) fn is_square(&self) -> bool {
        self.sin == 0.0 || self.cos == 0.0
    }

    /// The motion that is `inner` and then this one.
    #[inline]
    pub(super) fn after(&self, inner: &Self) -> Self {
        let (sin, cos) = (inner.sin * self.flip, inner.cos);
        Self {
            origin: self.point(inner.origin),
            sin: self.sin * cos + self.cos * sin,
            cos: self.cos * cos - self.sin * sin,
            flip: self.flip * inner.flip,
        }
    }
}
