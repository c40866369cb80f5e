//! Circles and spheres as one kind of shape, so that 2D and 3D share the search.

use std::any::Any;

use crate::hit::{Circle, Sphere, overlaps};

/// A shape for the fastest calls of a [`Search`](super::Search): [`Circle`] or [`Sphere`]. Sealed.
pub trait Ball: sealed::Round {}

impl Ball for Circle {}
impl Ball for Sphere {}

/// The same slice, if its shapes are of the kind `B`.
pub(super) fn as_balls<B: Ball, S: Any>(shapes: &[S]) -> Option<&[B]> {
    // `Any` can't hold a borrowed slice, but it can hold a function that hands one back.
    let identity: fn(&[B]) -> &[B] = |balls| balls;
    (&identity as &dyn Any).downcast_ref::<fn(&[S]) -> &[B]>().map(|identity| identity(shapes))
}

pub(super) mod sealed {
    pub trait Round: Copy + Send + Sync + 'static {
        /// 2 or 3.
        #[doc(hidden)]
        const AXES: usize;

        /// The centre, with 0 on an axis that the shape lacks, and the radius.
        #[doc(hidden)]
        fn to_parts(self) -> ([f32; 3], f32);

        #[doc(hidden)]
        fn from_parts(center: [f32; 3], radius: f32) -> Self;

        #[doc(hidden)]
        fn overlaps_exactly(self, other: Self) -> bool;
    }
}

impl sealed::Round for Circle {
    const AXES: usize = 2;

    #[inline(always)]
    fn to_parts(self) -> ([f32; 3], f32) {
        ([self.center[0], self.center[1], 0.0], self.radius)
    }

    #[inline(always)]
    fn from_parts([x, y, _]: [f32; 3], radius: f32) -> Self {
        Self { center: [x, y], radius }
    }

    #[inline]
    fn overlaps_exactly(self, other: Self) -> bool {
        overlaps(&self, &other)
    }
}

impl sealed::Round for Sphere {
    const AXES: usize = 3;

    #[inline(always)]
    fn to_parts(self) -> ([f32; 3], f32) {
        (self.center, self.radius)
    }

    #[inline(always)]
    fn from_parts(center: [f32; 3], radius: f32) -> Self {
        Self { center, radius }
    }

    #[inline]
    fn overlaps_exactly(self, other: Self) -> bool {
        overlaps(&self, &other)
    }
}
