//! The input and the output of a swept search.

use std::slice;

use super::Search;
use crate::hit::Impact;

/// A slice of shapes, and how far each moves in this step. See [`Search::sweep_between`].
#[derive(Debug)]
pub struct Moving<'a, S, const N: usize> {
    pub(super) shapes: &'a [S],
    /// One for each shape, or none if all rest.
    motions: &'a [[f32; N]],
}

impl<S, const N: usize> Clone for Moving<'_, S, N> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S, const N: usize> Copy for Moving<'_, S, N> {}

impl<'a, S, const N: usize> Moving<'a, S, N> {
    /// Shapes as they lie at the start of the step, and a motion for each.
    ///
    /// # Errors
    ///
    /// If the slices differ in length, or are longer than [`Search::MAX_SHAPES`].
    pub fn new(shapes: &'a [S], motions: &'a [[f32; N]]) -> Result<Self, MovingError> {
        if shapes.len() != motions.len() {
            Err(MovingError::Lengths { shapes: shapes.len(), motions: motions.len() })
        } else if shapes.len() > Search::MAX_SHAPES {
            Err(MovingError::TooMany { shapes: shapes.len() })
        } else {
            Ok(Self { shapes, motions })
        }
    }

    /// Shapes that stay where they are.
    pub fn still(shapes: &'a [S]) -> Self {
        Self { shapes, motions: &[] }
    }

    /// A single shape, whose index is 0.
    pub fn one(shape: &'a S, motion: &'a [f32; N]) -> Self {
        Self { shapes: slice::from_ref(shape), motions: slice::from_ref(motion) }
    }

    #[inline(always)]
    pub(super) fn motion(&self, id: usize) -> [f32; N] {
        self.motions.get(id).copied().unwrap_or([0.0; N])
    }
}

/// Why [`Moving::new`] refused its slices.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum MovingError {
    /// There is not one motion for each shape.
    #[error("each shape needs one motion, but there are {shapes} shapes and {motions} motions")]
    #[non_exhaustive]
    Lengths {
        /// How many shapes there are.
        shapes: usize,
        /// How many motions there are.
        motions: usize,
    },
    /// There are more than [`Search::MAX_SHAPES`] shapes.
    #[error("a search takes at most {} shapes in a slice, but got {shapes}", Search::MAX_SHAPES)]
    #[non_exhaustive]
    TooMany {
        /// How many shapes there are.
        shapes: usize,
    },
}

/// Two shapes that hit during a step.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SweptPair<const N: usize> {
    /// The indices of the first shape and the second.
    pub pair: [u32; 2],
    /// What [`sweep`](crate::hit::sweep) gives for them, in that order.
    pub impact: Impact<N>,
}
