//! The `f64` vector that lets 2D and 3D share their code.
//!
//! Every `f32` and `i32` is an `f64`, and a product of up to six of them neither overflows nor underflows.

use std::array;
use std::ops::{Add, Index, Mul, Neg, Sub};

use crate::float::{max, min};

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Vector<const N: usize>(pub(super) [f64; N]);

impl<const N: usize> Vector<N> {
    pub(super) const ZERO: Self = Self([0.0; N]);

    #[inline(always)]
    pub(super) fn from_fn(coordinate: impl FnMut(usize) -> f64) -> Self {
        Self(array::from_fn(coordinate))
    }

    /// The unit vector along a coordinate axis.
    #[inline(always)]
    pub(super) fn axis(axis: usize) -> Self {
        Self::from_fn(|i| if i == axis { 1.0 } else { 0.0 })
    }

    #[inline(always)]
    pub(super) fn sum(self) -> f64 {
        (1..N).fold(self[0], |sum, i| sum + self[i])
    }

    #[inline(always)]
    pub(super) fn dot(self, other: Self) -> f64 {
        Self::from_fn(|i| self[i] * other[i]).sum()
    }

    #[inline(always)]
    pub(super) fn length_squared(self) -> f64 {
        self.dot(self)
    }

    #[inline(always)]
    pub(super) fn length(self) -> f64 {
        self.length_squared().sqrt()
    }

    /// The unit vector in this direction, if there is one. It is exact along an axis.
    #[inline(always)]
    pub(super) fn normalized(self) -> Option<Self> {
        let length = self.length();
        (length > 0.0).then(|| Self::from_fn(|i| self[i] / length))
    }

    #[inline(always)]
    pub(super) fn min(self, other: Self) -> Self {
        Self::from_fn(|i| min(self[i], other[i]))
    }

    #[inline(always)]
    pub(super) fn max(self, other: Self) -> Self {
        Self::from_fn(|i| max(self[i], other[i]))
    }

    #[inline(always)]
    pub(super) fn greatest(self) -> f64 {
        (1..N).fold(self[0], |most, i| max(most, self[i]))
    }

    /// Turned from +X toward +Y in 2D, and left about Y in 3D.
    #[inline(always)]
    pub(super) fn turned(mut self, sin: f64, cos: f64) -> Self {
        let (from, to) = if N == 2 { (0, 1) } else { (N - 1, 0) };
        (self.0[from], self.0[to]) = (self[from] * cos - self[to] * sin, self[from] * sin + self[to] * cos);
        self
    }

    /// The part in the plane that [`Self::turned`] turns.
    #[inline(always)]
    pub(super) fn level(self) -> Self {
        Self::from_fn(|i| if N == 3 && i == 1 { 0.0 } else { self[i] })
    }

    /// For 3D.
    #[inline(always)]
    pub(super) fn cross(self, other: Self) -> Self {
        Self::from_fn(|i| {
            let (j, k) = ((i + 1) % N, (i + 2) % N);
            self[j] * other[k] - self[k] * other[j]
        })
    }

    /// The same vector in 3D. One in 2D gets a Z of 0.
    #[inline(always)]
    pub(super) fn widened(self) -> Vector<3> {
        Vector::from_fn(|i| if i < N { self[i] } else { 0.0 })
    }

    /// Rounds to finite `f32`s, with no negative zero.
    #[inline(always)]
    pub(super) fn to_f32(self) -> [f32; N] {
        array::from_fn(|i| narrow(self[i]))
    }
}

/// Rounds to a finite `f32` that is not negative zero.
#[inline(always)]
pub(super) fn narrow(value: f64) -> f32 {
    (value as f32).clamp(f32::MIN, f32::MAX) + 0.0
}

impl<const N: usize, T: Into<f64> + Copy> From<[T; N]> for Vector<N> {
    #[inline(always)]
    fn from(coordinates: [T; N]) -> Self {
        Self::from_fn(|i| coordinates[i].into())
    }
}

impl<const N: usize> Index<usize> for Vector<N> {
    type Output = f64;

    #[inline(always)]
    fn index(&self, axis: usize) -> &f64 {
        &self.0[axis]
    }
}

impl<const N: usize> Add for Vector<N> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::from_fn(|i| self[i] + other[i])
    }
}

impl<const N: usize> Sub for Vector<N> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::from_fn(|i| self[i] - other[i])
    }
}

impl<const N: usize> Mul<f64> for Vector<N> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: f64) -> Self {
        Self::from_fn(|i| self[i] * factor)
    }
}

impl<const N: usize> Neg for Vector<N> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self::from_fn(|i| -self[i])
    }
}
