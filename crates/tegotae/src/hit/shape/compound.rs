//! Several shapes as one.

use std::sync::Arc;

use super::{AnyShape2, AnyShape3, Lower, Shape, ShapeError};
use crate::hit::form::{Bounds, Figure, Frame, Parts};
use crate::hit::vector::Vector;

/// Questions recurse into nested compounds, so this bounds the stack.
const MOST_LEVELS: u8 = 8;

/// The union of several 2D shapes, to be placed, turned and mirrored as one. Clones share their parts.
///
/// Where two parts meet there is no gap: a point in that seam is inside, and a ray along it hits.
///
/// ```
/// use tegotae::hit::{self, Capsule2, Circle, Compound2, Pose};
///
/// let handle = Capsule2::new([0.0, 0.0], [3.0, 0.0], 0.1);
/// let mace = Compound2::new([handle.into(), Circle::new([3.0, 0.0], 0.5).into()])?;
/// assert!(hit::overlaps(&Pose::at([10.0, 0.0]).with_turn(90.0).place(&mace), &[10.25, 3.0]));
/// # Ok::<(), tegotae::hit::ShapeError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Compound2(Arc<Group<AnyShape2, 2>>);

/// The union of several 3D shapes, as [`Compound2`] is of 2D ones.
///
/// ```
/// use tegotae::hit::{Compound3, Sphere};
///
/// let snowman = Compound3::new([Sphere::new([0.0; 3], 1.0).into(), Sphere::new([0.0, 1.3, 0.0], 0.5).into()])?;
/// assert!(snowman.contains([0.0, 1.7, 0.0]));
/// # Ok::<(), tegotae::hit::ShapeError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Compound3(Arc<Group<AnyShape3, 3>>);

#[derive(Debug, PartialEq)]
struct Group<S, const N: usize> {
    parts: Vec<S>,
    bounds: Bounds<N>,
    levels: u8,
}

impl<S: Shape<N>, const N: usize> Group<S, N> {
    fn new(parts: Vec<S>, levels_in: impl Fn(&S) -> u8) -> Result<Self, ShapeError> {
        let (mut bounds, mut levels) = (None::<Bounds<N>>, 0);
        for (index, part) in parts.iter().enumerate() {
            let around = part.lower().ok_or(ShapeError::InvalidPart { index })?.cover().padded_bounds();
            bounds = Some(bounds.map_or(around, |bounds| bounds.joined(&around)));
            levels = levels.max(levels_in(part) + 1);
            if levels > MOST_LEVELS {
                return Err(ShapeError::TooDeep { index });
            }
        }
        Ok(Self { parts, bounds: bounds.ok_or(ShapeError::Empty)?, levels })
    }
}

impl<S: Shape<N> + std::fmt::Debug, const N: usize> Parts<N> for Group<S, N> {
    fn for_each(&self, visit: &mut dyn FnMut(Figure<'_, N>)) {
        self.parts.iter().filter_map(S::lower).for_each(visit);
    }

    fn bounds(&self) -> Bounds<N> {
        self.bounds
    }
}

macro_rules! compound {
    ($name:ident, $part:ident, $n:literal) => {
        impl $name {
            /// The union of `parts`.
            ///
            /// # Errors
            ///
            /// If there is no part, if one hits nothing, or if compounds would nest more than 8 deep.
            pub fn new(parts: impl IntoIterator<Item = $part>) -> Result<Self, ShapeError> {
                let levels_in = |part: &$part| match part {
                    $part::Compound(inner) => inner.0.levels,
                    $part::PlacedCompound(inner) => inner.shape.0.levels,
                    _ => 0,
                };
                Ok(Self(Arc::new(Group::new(parts.into_iter().collect(), levels_in)?)))
            }

            /// The parts, in the order given.
            pub fn parts(&self) -> &[$part] {
                &self.0.parts
            }
        }

        closed_contains!($name, $n);

        impl Lower<$n> for $name {
            #[inline]
            fn lower(&self) -> Option<Figure<'_, $n>> {
                Some(Figure::Compound(&*self.0, Frame::at(Vector::ZERO)))
            }
        }
    };
}

compound!(Compound2, AnyShape2, 2);
compound!(Compound3, AnyShape3, 3);
