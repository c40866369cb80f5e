//! Positions in fixed point, so that a body moves alike everywhere and rests exactly on faces.

use super::{LIMIT, VoxelError};

/// A length in units of 2⁻²⁰ block. Every place within [`LIMIT`] is exact as an `f64`.
pub(crate) type Fixed = i64;

const FRACTION_BITS: u32 = 20;

/// One block.
pub(crate) const ONE: Fixed = 1 << FRACTION_BITS;

/// The nearest length. Halves round away from zero, so mirror images stay mirror images.
#[inline]
pub(crate) const fn from_blocks(blocks: f64) -> Fixed {
    (blocks * ONE as f64 + 0.5f64.copysign(blocks)) as Fixed
}

#[inline]
pub(crate) const fn to_blocks(length: Fixed) -> f64 {
    length as f64 / ONE as f64
}

/// The low face of a cell.
#[inline]
pub(crate) const fn from_cell(cell: i32) -> Fixed {
    (cell as Fixed) << FRACTION_BITS
}

/// The cell that holds a coordinate.
#[inline]
pub(crate) const fn to_cell(at: Fixed) -> i32 {
    (at >> FRACTION_BITS) as i32
}

#[inline]
pub(crate) fn in_range(at: [Fixed; 3]) -> bool {
    at.iter().all(|c| c.unsigned_abs() <= from_cell(LIMIT) as u64)
}

/// A user's position, if it lies within [`LIMIT`].
pub(crate) fn position(name: &'static str, at: [f64; 3]) -> Result<[Fixed; 3], VoxelError> {
    for coordinate in at {
        VoxelError::check(name, coordinate, -f64::from(LIMIT)..=f64::from(LIMIT))?;
    }
    Ok(at.map(from_blocks))
}

/// Three of something. Unlike `map` on an array, it is always inlined.
#[inline(always)]
pub(crate) fn each<T>(axis: impl Fn(usize) -> T) -> [T; 3] {
    [axis(0), axis(1), axis(2)]
}

/// An axis-aligned box. Two that only share a face do not overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Aabb {
    pub min: [Fixed; 3],
    pub max: [Fixed; 3],
}

impl Aabb {
    pub(crate) const UNIT: Aabb = Aabb { min: [0; 3], max: [ONE; 3] };

    /// A box given from the low corner of `cell`, in its place.
    #[inline]
    pub(crate) fn in_cell(&self, cell: [i32; 3]) -> Aabb {
        let shift = |corner: [Fixed; 3]| each(|i| corner[i] + from_cell(cell[i]));
        Aabb { min: shift(self.min), max: shift(self.max) }
    }

    #[inline]
    pub(crate) fn overlaps(&self, other: &Aabb) -> bool {
        (0..3).fold(true, |all, i| all & (self.min[i] < other.max[i]) & (other.min[i] < self.max[i]))
    }

    /// On how many axes the boxes don't overlap: 0 if they cut into each other, and 1 if they are face to face.
    #[inline]
    pub(crate) fn axes_apart(&self, other: &Aabb) -> usize {
        (0..3).filter(|&i| self.min[i] >= other.max[i] || other.min[i] >= self.max[i]).count()
    }

    /// Whether it is one unit high, as the layer under a box is. No body is that flat.
    #[inline]
    pub(crate) fn is_layer(&self) -> bool {
        self.max[1] - self.min[1] == 1
    }

    #[inline]
    pub(crate) fn union(&self, other: &Aabb) -> Aabb {
        Aabb { min: each(|i| self.min[i].min(other.min[i])), max: each(|i| self.max[i].max(other.max[i])) }
    }

    #[inline]
    pub(crate) fn grown(&self, by: Fixed) -> Aabb {
        Aabb { min: each(|i| self.min[i] - by), max: each(|i| self.max[i] + by) }
    }

    #[inline]
    pub(crate) fn moved(mut self, axis: usize, by: Fixed) -> Aabb {
        self.min[axis] += by;
        self.max[axis] += by;
        self
    }

    /// The space that the box newly passes through on a move along `axis`.
    #[inline]
    pub(crate) fn ahead(mut self, axis: usize, by: Fixed) -> Aabb {
        let face = if by > 0 { self.max[axis] } else { self.min[axis] };
        (self.min[axis], self.max[axis]) = (face + by.min(0), face + by.max(0));
        self
    }

    /// From the box's leading face to the facing side of `other`, looking along `axis` in the direction of `by`.
    #[inline]
    pub(crate) fn gap_to(&self, other: &Aabb, axis: usize, by: Fixed) -> Fixed {
        if by > 0 { other.min[axis] - self.max[axis] } else { self.min[axis] - other.max[axis] }
    }

    /// The first and last cell that the box cuts into.
    #[inline]
    pub(crate) fn cells(&self) -> [[i32; 3]; 2] {
        [each(|i| to_cell(self.min[i])), each(|i| to_cell(self.max[i] - 1))]
    }
}
