//! Splits shapes by size, so that a giant doesn't set the cell size for everything else.

use super::grid::{Folding, row_count};
use super::kernel::Kernel;
use super::simd::{Job, Simd};
use super::{Ball, check_count};

/// The radii in one tier differ by less than this factor, unless its shapes are sparse.
const TIER_RATIO: f32 = 4.0;

/// How many evenly spaced shapes are looked at to choose where a tier ends.
const SAMPLE: usize = 64;

/// Shapes are sparse if one grid for all sizes gives each at most so many others in the cells around
/// it. Testing those costs less than sorting the shapes again for another tier.
const MAX_NEIGHBORS: usize = 48;

/// Some of the caller's shapes, all of them valid.
#[derive(Clone, Copy)]
pub(super) struct Group<'a, B> {
    pub(super) balls: &'a [B],
    /// The members' indices in `balls`, or `None` for all of them.
    pub(super) ids: Option<&'a [u32]>,
    /// 0 for an empty group.
    pub(super) max_radius: f32,
}

impl<B: Ball> Group<'_, B> {
    pub(super) fn len(&self) -> usize {
        self.ids.map_or(self.balls.len(), <[u32]>::len)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The index in `balls` of the group's `nth` member.
    #[inline(always)]
    pub(super) fn id(&self, nth: usize) -> u32 {
        self.ids.map_or(nth as u32, |ids| ids[nth])
    }
}

/// The buffers of [`Tiers`], kept between searches.
#[derive(Clone, Default)]
pub(super) struct TierSpace {
    largest: Vec<u32>,
    rest: Vec<u32>,
    sampled_buckets: Vec<u32>,
}

/// Hands out the valid shapes of a slice a tier at a time, the largest first.
pub(super) struct Tiers<'a, B> {
    balls: &'a [B],
    space: &'a mut TierSpace,
    /// Whether the rest is still the whole slice. The usual input, valid shapes of similar size,
    /// never needs a list of indices.
    whole: bool,
    /// No shape in the rest is smaller.
    min_radius: f32,
    max_radius: f32,
}

impl<'a, B: Ball> Tiers<'a, B> {
    pub(super) fn new(simd: Simd, balls: &'a [B], space: &'a mut TierSpace) -> Self {
        let count = balls.len();
        check_count(count);
        if let Some([min_radius, max_radius]) = simd.run_widest(RadiusRange(balls)) {
            return Self { balls, space, whole: true, min_radius, max_radius };
        }
        space.rest.resize(count, 0);
        let (mut valid, mut radii) = (0, RadiusBits::NONE);
        for (id, &ball) in (0..).zip(balls) {
            let (center, radius) = ball.to_parts();
            if center.iter().all(|x| x.is_finite()) && (0.0..f32::INFINITY).contains(&radius) {
                space.rest[valid] = id;
                valid += 1;
                radii.include(radius.abs());
            }
        }
        space.rest.truncate(valid);
        let [min_radius, max_radius] = radii.range();
        Self { balls, space, whole: false, min_radius, max_radius }
    }

    /// The shapes not yet taken.
    pub(super) fn rest(&self) -> Group<'_, B> {
        let ids = (!self.whole).then_some(&self.space.rest[..]);
        Group { balls: self.balls, ids, max_radius: self.max_radius }
    }

    /// The next tier is the shapes with a radius above this, which is below the largest.
    ///
    /// One boss three times the size of a crowd would make every cell hold 27 times as much. So if a
    /// sample shows that nearly all of the tier is much smaller than its largest, it ends above them.
    fn floor(&self) -> f32 {
        let lowest = self.max_radius / TIER_RATIO;
        let rest = self.rest();
        if rest.len() < 4 * SAMPLE || self.min_radius * 1.5 >= self.max_radius {
            return lowest;
        }
        let (mut sample, mut len) = ([0.0; SAMPLE], 0);
        for nth in 0..SAMPLE {
            let radius = self.balls[rest.id(nth * (rest.len() / SAMPLE)) as usize].to_parts().1;
            sample[len] = radius;
            len += usize::from(radius > lowest);
        }
        if len < SAMPLE / 16 {
            return lowest;
        }
        let usual = *sample[..len].select_nth_unstable_by(len - 1 - len / 16, f32::total_cmp).1;
        if usual * 1.5 < self.max_radius { usual * 1.25 } else { lowest }
    }

    /// Whether the rest is sparse, judging by how many pairs of a sample share a bucket.
    fn is_sparse(&mut self) -> bool {
        let count = self.rest().len();
        if count < 4 * SAMPLE {
            return false;
        }
        let folding = Folding::new::<B>(count, 2.0 * f64::from(self.max_radius));
        let mut buckets = std::mem::take(&mut self.space.sampled_buckets);
        let (rest, mut state) = (self.rest(), 0_u64);
        buckets.clear();
        // Even steps would never pick two neighbours from a list that is in order of place.
        buckets.extend((0..2 * count.isqrt()).map(|_| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            let nth = ((state >> 32) * count as u64) >> 32;
            folding.bucket(rest.balls[rest.id(nth as usize) as usize])
        }));
        buckets.sort_unstable();
        let shared: u64 = buckets.chunk_by(u32::eq).map(|same| same.len() as u64).map(|n| n * (n - 1)).sum();
        self.space.sampled_buckets = buckets;
        // Among 2√count picks, 4 ordered pairs share a bucket for each shape in a shape's cell.
        shared * 3 * row_count::<B>() as u64 <= 4 * MAX_NEIGHBORS as u64
    }

    /// Like [`Self::take_largest`], for a tier that will meet itself: takes all the rest if it is sparse.
    pub(super) fn take_largest_or_all(&mut self) -> [Group<'_, B>; 2] {
        let floor = self.floor();
        let all = self.min_radius > floor || self.is_sparse();
        self.take_above(if all { f32::NEG_INFINITY } else { floor })
    }

    /// Takes the largest tier out of the rest, and returns it and the new rest.
    pub(super) fn take_largest(&mut self) -> [Group<'_, B>; 2] {
        self.take_above(self.floor())
    }

    fn take_above(&mut self, floor: f32) -> [Group<'_, B>; 2] {
        let max_radius = std::mem::take(&mut self.max_radius);
        let whole = std::mem::take(&mut self.whole);
        let TierSpace { largest, rest, .. } = &mut *self.space;
        if self.min_radius > floor {
            if !whole {
                largest.clone_from(rest);
            }
            rest.clear();
            let ids = (!whole).then_some(&self.space.largest[..]);
            return [Group { balls: self.balls, ids, max_radius }, self.rest()];
        }
        if whole {
            rest.clear();
            rest.extend(0..self.balls.len() as u32);
        }

        largest.resize(rest.len(), 0);
        let (largest, ids) = (&mut largest[..], &mut rest[..]);
        let (mut taken, mut left, mut largest_left) = (0, 0, 0);
        for first in (0..ids.len()).step_by(64) {
            let chunk = first..ids.len().min(first + 64);
            // Sizes are read first, so that no write has to wait for one to learn its place.
            let mut large = 0;
            for (nth, &id) in ids[chunk.clone()].iter().enumerate() {
                let radius = self.balls[id as usize].to_parts().1.abs().to_bits();
                let take = radius > floor.to_bits();
                large |= u64::from(take) << nth;
                largest_left = largest_left.max(std::hint::select_unpredictable(take, 0, radius));
            }
            // Each index is written to both lists and kept in one: a branch would be a coin toss.
            for nth in chunk {
                (largest[taken], ids[left]) = (ids[nth], ids[nth]);
                taken += (large & 1) as usize;
                left += (!large & 1) as usize;
                large >>= 1;
            }
        }
        rest.truncate(left);
        self.max_radius = f32::from_bits(largest_left);
        [Group { balls: self.balls, ids: Some(&self.space.largest[..taken]), max_radius }, self.rest()]
    }
}

/// The least and the greatest radius, or `None` if some shape may be invalid.
struct RadiusRange<'a, B>(&'a [B]);

impl<B: Ball> Job for RadiusRange<'_, B> {
    type Output = Option<[f32; 2]>;

    #[inline(always)]
    fn run(self, _: impl Kernel) -> Self::Output {
        let (mut radii, mut farthest) = (RadiusBits::NONE, 0);
        for ball in self.0 {
            let (center, radius) = ball.to_parts();
            radii.include(radius);
            for x in &center[..B::AXES] {
                farthest = farthest.max(x.abs().to_bits());
            }
        }
        (radii.greatest.max(farthest) < f32::INFINITY.to_bits()).then(|| radii.range())
    }
}

/// A range of radii as bits, which the compiler can compare in vectors. They order as non-negative
/// floats do, with infinity, NaN and everything negative above.
struct RadiusBits {
    least: u32,
    greatest: u32,
}

impl RadiusBits {
    const NONE: Self = Self { least: f32::INFINITY.to_bits(), greatest: 0 };

    #[inline(always)]
    fn include(&mut self, radius: f32) {
        self.least = self.least.min(radius.to_bits());
        self.greatest = self.greatest.max(radius.to_bits());
    }

    fn range(&self) -> [f32; 2] {
        [self.least, self.greatest].map(f32::from_bits)
    }
}
