//! Whether blocks stand between a blow and its victim.
//!
//! A blow lands if any point that the hitbox shares with the hurtbox can be seen from where the blow comes. One point
//! of contact can't tell: it may be the only one that a ledge hides.
//!
//! So the box around the hurtbox is halved again and again. A half is dropped if the hitbox misses it, if the hurtbox
//! does, or if all of it is hidden. The blow lands if a half is left that is too small to halve.
//! The halves don't depend on the hitbox, and a larger hitbox drops no more of them. So it never hits less.

use std::array;

use crate::float::{max, min};
use crate::hit::{self, AlignedBox, Shape};
use crate::voxel::Viewpoint;
use crate::voxel::view::View;

/// Blocks, and the cell from which the fight is measured.
pub(super) type Blocks<'a> = (View<'a>, [i32; 3]);

/// The smallest halves, in blocks. A blow that comes this near to a part in view may land.
const FINEST: f32 = 1.0 / 128.0;
/// It takes this many halves only if the hitbox runs close along the edge of a shadow. The blow then lands.
const MOST_HALVES: u32 = 512;
/// A hurtbox is searched within this many blocks of the eye, which bounds the length of the rays.
const FARTHEST: f64 = 256.0;

/// A fight's place among blocks. One in 2D lies in the middle of the layer of cells at its origin.
pub(crate) fn among_blocks<const N: usize>(point: [f32; N]) -> [f64; 3] {
    array::from_fn(|i| point.get(i).map_or(0.5, |&c| c.into()))
}

/// Whether a hitbox that meets `hurtbox` at `point` meets a part of it that is in view. `meet` gives a point where the
/// hitbox meets a box.
pub(crate) fn is_exposed<const N: usize>(
    viewpoint: &Viewpoint,
    hurtbox: &impl Shape<N>,
    point: [f32; N],
    meet: impl Fn(&AlignedBox<N>) -> Option<[f32; N]>,
) -> bool {
    let Some([low, high]) = hit::bounding_box(hurtbox) else { return false };
    let eye = viewpoint.eye();
    let whole = AlignedBox {
        min: array::from_fn(|i| max(low[i], (eye[i] - FARTHEST) as f32)),
        max: array::from_fn(|i| min(high[i], (eye[i] + FARTHEST) as f32)),
    };
    let mut search = Search { viewpoint, hurtbox, meet, halves_left: MOST_HALVES };
    (0..N).all(|i| whole.min[i] <= whole.max[i]) && search.is_exposed_in(&whole, point)
}

struct Search<'a, S, M, const N: usize> {
    viewpoint: &'a Viewpoint<'a>,
    hurtbox: &'a S,
    meet: M,
    halves_left: u32,
}

impl<S: Shape<N>, M: Fn(&AlignedBox<N>) -> Option<[f32; N]>, const N: usize> Search<'_, S, M, N> {
    /// Whether a box holds some of the hurtbox, and some of it is in view.
    fn may_show(&self, part: &AlignedBox<N>) -> bool {
        hit::touches(self.hurtbox, part) && self.viewpoint.sees_into([part.min, part.max].map(among_blocks))
    }

    /// For a box that the hitbox meets at `point`.
    fn is_exposed_in(&mut self, part: &AlignedBox<N>, point: [f32; N]) -> bool {
        if !self.may_show(part) {
            return false;
        }
        // Most searches would end in the smallest half at that point, so it is tried first.
        let smallest = smallest_half(part, point);
        if self.may_show(&smallest) && (self.meet)(&smallest).is_some() {
            return true;
        }
        let Some((axis, at)) = cut_through(part).filter(|_| self.halves_left > 0) else { return true };
        self.halves_left -= 2;
        let slice = |from: f32, to: f32| {
            let mut slice = *part;
            (slice.min[axis], slice.max[axis]) = (from, to);
            slice
        };
        let mut is_met = false;
        for half in [slice(at, part.max[axis]), slice(part.min[axis], at)] {
            let point = (self.meet)(&half);
            is_met |= point.is_some();
            if point.is_some_and(|point| self.is_exposed_in(&half, point)) {
                return true;
            }
        }
        // A hitbox of no thickness that lies in the cut only brushes both halves.
        let around_cut =
            slice(max(at - FINEST / 2.0, part.min[axis]), min(at + FINEST / 2.0, part.max[axis]));
        !is_met && (self.meet)(&around_cut).is_some_and(|point| self.is_exposed_in(&around_cut, point))
    }
}

/// The cell of a grid as fine as the smallest halves that holds a point of a box, as far as it lies in the box.
fn smallest_half<const N: usize>(part: &AlignedBox<N>, point: [f32; N]) -> AlignedBox<N> {
    let low: [f32; N] = array::from_fn(|i| {
        let low = (point[i] / FINEST).floor() * FINEST;
        if low < part.max[i] { low } else { low - FINEST }
    });
    let within = |at: f32, i: usize| min(max(at, part.min[i]), part.max[i]);
    AlignedBox {
        min: array::from_fn(|i| within(low[i], i)),
        max: array::from_fn(|i| within(low[i] + FINEST, i)),
    }
}

/// The axis and the place at which to halve a box, unless it is small enough.
///
/// The place is the roundest number near the middle. Faces of blocks lie at round numbers, so a hitbox that is flush
/// with the top of a wall is soon parted from what shows above it.
fn cut_through<const N: usize>(part: &AlignedBox<N>) -> Option<(usize, f32)> {
    let size = |axis: usize| part.max[axis] - part.min[axis];
    let cut = |axis: usize| {
        let (low, high) = (part.min[axis], part.max[axis]);
        let steps =
            std::iter::successors(Some(1.0), |step| Some(step / 2.0)).take_while(|&step| step >= FINEST);
        let mut places = steps.map(|step| (low.midpoint(high) / step + 0.5).floor() * step);
        places.find(|&at| low < at && at < high && size(axis) > FINEST).map(|at| (axis, at))
    };
    (0..N).filter_map(cut).max_by(|a, b| size(a.0).total_cmp(&size(b.0)))
}
