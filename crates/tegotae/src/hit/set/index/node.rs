//! A node of the index: up to 16 boxes, stored by coordinate so that one query tests them all at once.

use std::{array, iter};

use fearless_simd::{Simd, f32x16, prelude::*, u32x16};

use crate::float;
use crate::hit::set::Filter;
use crate::prefetch::prefetch;

pub(super) const LANES: usize = 16;

/// Set in the id of a circle or a sphere, whose box says nearly all about it.
pub(super) const BALL: u32 = 1 << 31;

/// The box around a shape or a subtree, and every layer and mask bit in it. No corner is NaN.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::hit::set) struct Cover<const N: usize> {
    pub(in crate::hit::set) min: [f32; N],
    pub(in crate::hit::set) max: [f32; N],
    pub(in crate::hit::set) filter: Filter,
}

impl<const N: usize> Cover<N> {
    /// Adds nothing to a union, and is on no layer, so no query finds it.
    pub(super) const EMPTY: Self =
        Self { min: [f32::INFINITY; N], max: [f32::NEG_INFINITY; N], filter: Filter::new(0, 0) };

    #[inline]
    pub(super) fn union(&self, other: &Self) -> Self {
        Self {
            min: array::from_fn(|i| float::min(self.min[i], other.min[i])),
            max: array::from_fn(|i| float::max(self.max[i], other.max[i])),
            filter: Filter::new(
                self.filter.layers | other.filter.layers,
                self.filter.mask | other.filter.mask,
            ),
        }
    }

    #[inline]
    pub(super) fn holds_box(&self, other: &Self) -> bool {
        (0..N).fold(true, |all, i| all & (self.min[i] <= other.min[i]) & (other.max[i] <= self.max[i]))
    }

    #[inline]
    pub(super) fn holds(&self, other: &Self) -> bool {
        let (own, theirs) = (self.filter, other.filter);
        self.holds_box(other) & ((theirs.layers & !own.layers) | (theirs.mask & !own.mask) == 0)
    }

    #[inline]
    pub(super) fn sides(&self) -> [f32; N] {
        array::from_fn(|i| self.max[i] - self.min[i])
    }

    /// NaN for a box without ends. That only costs the index some quality.
    #[inline]
    pub(super) fn center(&self, axis: usize) -> f32 {
        self.min[axis] * 0.5 + self.max[axis] * 0.5
    }

    /// Its class of size. The longest sides in one tier differ by less than a factor of 16.
    #[inline]
    pub(super) fn tier(&self) -> u8 {
        // The factor keeps round sizes, which rounding nudges both ways, off the borders between tiers.
        ((self.sides().into_iter().fold(0.0, float::max) * 0.7).to_bits() >> 25) as u8
    }

    /// With a margin in which the shapes of a leaf can move without changing the tree.
    pub(super) fn loosened(&self) -> Self {
        let margin = self.sides().into_iter().fold(f32::MAX, float::min) / 12.0;
        Self { min: self.min.map(|x| x - margin), max: self.max.map(|x| x + margin), ..*self }
    }
}

/// What a lane holds: a shape's slot in a leaf, a child node otherwise.
#[derive(Clone, Copy)]
pub(super) struct Entry<const N: usize> {
    pub(super) cover: Cover<N>,
    pub(super) id: u32,
}

/// One lane of one node.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Place(u32);

impl Place {
    pub(super) const NOWHERE: Self = Self(u32::MAX);

    #[inline]
    pub(super) fn new(node: usize, lane: usize) -> Self {
        Self((node * LANES + lane) as u32)
    }

    #[inline]
    pub(super) fn node(self) -> usize {
        self.0 as usize / LANES
    }

    #[inline]
    pub(super) fn lane(self) -> usize {
        self.0 as usize % LANES
    }
}

/// The lanes from `len` on hold [`Cover::EMPTY`].
#[derive(Clone)]
#[repr(C, align(128))]
pub(super) struct Node<const N: usize> {
    pub(super) min: [[f32; LANES]; N],
    pub(super) max: [[f32; LANES]; N],
    pub(super) layers: [u32; LANES],
    pub(super) masks: [u32; LANES],
    pub(super) ids: [u32; LANES],
    /// Holds every lane. The parent has a copy.
    pub(super) cover: Cover<N>,
    /// Nowhere for a root.
    pub(super) parent: Place,
    pub(super) len: u8,
    /// 0 for a leaf.
    pub(super) height: u8,
    pub(super) tier: u8,
    /// Whether a shape has moved in this leaf. Only then is its cover given a margin.
    pub(super) restless: bool,
}

impl<const N: usize> Node<N> {
    pub(super) fn new(tier: u8, height: u8) -> Self {
        Self {
            min: [[f32::INFINITY; LANES]; N],
            max: [[f32::NEG_INFINITY; LANES]; N],
            layers: [0; LANES],
            masks: [0; LANES],
            ids: [0; LANES],
            cover: Cover::EMPTY,
            parent: Place::NOWHERE,
            len: 0,
            height,
            tier,
            restless: false,
        }
    }

    #[inline(always)]
    pub(super) fn entry(&self, lane: usize) -> Entry<N> {
        let cover = Cover {
            min: array::from_fn(|i| self.min[i][lane]),
            max: array::from_fn(|i| self.max[i][lane]),
            filter: Filter::new(self.layers[lane], self.masks[lane]),
        };
        Entry { cover, id: self.ids[lane] }
    }

    #[inline]
    pub(super) fn set_box(&mut self, lane: usize, cover: &Cover<N>) {
        for i in 0..N {
            (self.min[i][lane], self.max[i][lane]) = (cover.min[i], cover.max[i]);
        }
    }

    #[inline]
    pub(super) fn set_cover(&mut self, lane: usize, cover: &Cover<N>) {
        self.set_box(lane, cover);
        (self.layers[lane], self.masks[lane]) = (cover.filter.layers, cover.filter.mask);
    }

    /// Asks for each cache line that a query needs.
    #[inline(always)]
    pub(super) fn prefetch(&self, filtered: bool) {
        self.min.iter().chain(&self.max).for_each(|lanes| prefetch(&lanes[0]));
        prefetch(&self.ids[0]);
        if filtered {
            prefetch(&self.layers[0]);
            prefetch(&self.masks[0]);
        }
    }

    /// The least cover of all lanes.
    pub(super) fn tight_cover(&self) -> Cover<N> {
        // Folding by halves is what the compiler vectorises.
        #[inline(always)]
        fn fold(lanes: &[f32; LANES], pick: impl Fn(f32, f32) -> f32) -> f32 {
            let eight: [f32; 8] = array::from_fn(|i| pick(lanes[i], lanes[i + 8]));
            let four: [f32; 4] = array::from_fn(|i| pick(eight[i], eight[i + 4]));
            pick(pick(four[0], four[2]), pick(four[1], four[3]))
        }
        let bits = |lanes: &[u32; LANES]| lanes.iter().fold(0, |all, bits| all | bits);
        Cover {
            min: array::from_fn(|i| fold(&self.min[i], float::min)),
            max: array::from_fn(|i| fold(&self.max[i], float::max)),
            filter: Filter::new(bits(&self.layers), bits(&self.masks)),
        }
    }

    /// The lane whose box must grow least to hold `cover`, and of those the smallest.
    pub(super) fn best_lane(&self, cover: &Cover<N>) -> usize {
        let (mut growth, mut size) = ([0.0; LANES], [0.0; LANES]);
        for i in 0..N {
            for lane in 0..LANES {
                let (min, max) = (self.min[i][lane], self.max[i][lane]);
                growth[lane] += float::max(min - cover.min[i], 0.0) + float::max(cover.max[i] - max, 0.0);
                size[lane] += max - min;
            }
        }
        // Floats that are not negative order as their bits do.
        let key = |lane: usize| {
            u64::from(growth[lane].to_bits()) << 32 | u64::from(size[lane].to_bits() & !0xf) | lane as u64
        };
        (0..usize::from(self.len)).map(key).min().map_or(0, |key| key as usize % LANES)
    }

    /// A bit for each lane that touches the box of `probe`. Only an endless probe touches a vacant lane.
    #[inline(always)]
    fn touching<S: Simd>(&self, simd: S, probe: &Cover<N>) -> u32 {
        let mut missed = 0;
        for i in 0..N {
            let above = f32x16::from_slice(simd, &self.min[i]).simd_gt(probe.max[i]);
            missed |= (above | f32x16::from_slice(simd, &self.max[i]).simd_lt(probe.min[i])).to_bitmask();
        }
        u32::from(!(missed as u16))
    }

    /// The lanes that touch the box of `probe` and are on a layer in its mask.
    #[inline(always)]
    pub(super) fn seen_by<S: Simd>(&self, simd: S, probe: &Cover<N>) -> u32 {
        self.touching(simd, probe) & sharing(simd, &self.layers, probe.filter.mask)
    }

    /// The lanes that touch the box of `probe` and, if `filtered`, whose filters pair with its filter.
    #[inline(always)]
    pub(super) fn paired_with<S: Simd>(&self, simd: S, probe: &Cover<N>, filtered: bool) -> u32 {
        if !filtered {
            return self.touching(simd, probe);
        }
        self.seen_by(simd, probe) & sharing(simd, &self.masks, probe.filter.layers)
    }

    /// Of the lanes that touch the box of `probe`, those that are sure to overlap its shape and those that
    /// are sure not to. Only between balls can the boxes tell.
    #[inline(always)]
    pub(super) fn verdicts<S: Simd>(&self, simd: S, probe: &Entry<N>) -> [u32; 2] {
        if probe.id & BALL == 0 {
            return [0; 2];
        }
        // All lengths are doubled.
        let Cover { min, max, .. } = probe.cover;
        let (mut apart_squared, mut magnitude) = (f32x16::splat(simd, 0.0), 0.0);
        for i in 0..N {
            let centers = f32x16::from_slice(simd, &self.min[i]) + f32x16::from_slice(simd, &self.max[i]);
            let apart = centers - (min[i] + max[i]);
            apart_squared += apart * apart;
            magnitude += min[i].abs() + max[i].abs();
        }
        let widths = f32x16::from_slice(simd, &self.max[0]) - f32x16::from_slice(simd, &self.min[0]);
        let reach = widths + (max[0] - min[0]);
        // Each corner is off by under 2 epsilons of itself. The constant covers squares that underflow, and
        // a sum that overflows gives no verdict.
        let slack = (reach + magnitude) * (32.0 * f32::EPSILON) + 1e-15;
        let (inner, outer) = (reach - slack, reach + slack);
        let hits = apart_squared.simd_lt(inner * inner) & inner.simd_gt(0.0);
        let balls = sharing(simd, &self.ids, BALL);
        [hits.to_bitmask() as u32 & balls, apart_squared.simd_gt(outer * outer).to_bitmask() as u32 & balls]
    }
}

/// The lanes that have any of `bits`.
#[inline(always)]
fn sharing<S: Simd>(simd: S, lanes: &[u32; LANES], bits: u32) -> u32 {
    !((u32x16::from_slice(simd, lanes) & bits).simd_eq(0).to_bitmask() as u32)
}

/// The lanes whose bits are set.
#[inline(always)]
pub(super) fn lanes(mut bits: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize % LANES)?;
        bits &= bits - 1;
        Some(lane)
    })
}
