//! Splits shapes by size, so that a giant doesn't set the cell size for everything else.

use super::kernel::Kernel;
use super::simd::{Job, Simd};
use super::{Ball, Search};

/// The radii in one tier differ by less than this factor.
const TIER_RATIO: f32 = 4.0;

/// Some of the caller's shapes, all of them valid, in the caller's order.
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
        let (count, limit) = (balls.len(), Search::MAX_SHAPES);
        assert!(count <= limit, "a search takes at most {limit} shapes in a slice, but got {count}");
        if let Some([min_radius, max_radius]) = simd.run(RadiusRange(balls)) {
            return Self { balls, space, whole: true, min_radius, max_radius };
        }
        let mut max_radius = 0.0;
        space.rest.clear();
        for (id, ball) in (0..).zip(balls) {
            let (center, radius) = ball.to_parts();
            if center.iter().all(|x| x.is_finite()) && radius.is_finite() && radius >= 0.0 {
                space.rest.push(id);
                max_radius = if radius > max_radius { radius } else { max_radius };
            }
        }
        Self { balls, space, whole: false, min_radius: 0.0, max_radius }
    }

    /// The shapes not yet taken.
    pub(super) fn rest(&self) -> Group<'_, B> {
        let ids = (!self.whole).then_some(&self.space.rest[..]);
        Group { balls: self.balls, ids, max_radius: self.max_radius }
    }

    /// Takes the largest tier out of the rest, and returns it and the new rest.
    pub(super) fn take_largest(&mut self) -> [Group<'_, B>; 2] {
        let max_radius = std::mem::take(&mut self.max_radius);
        let floor = max_radius / TIER_RATIO;
        let whole = std::mem::take(&mut self.whole);
        let TierSpace { largest, rest } = &mut *self.space;
        if whole {
            rest.clear();
            if self.min_radius > floor {
                return [Group { balls: self.balls, ids: None, max_radius }, self.rest()];
            }
            rest.extend(0..self.balls.len() as u32);
        }

        // Each index is written to both lists and kept in one: a branch on size would be a coin toss.
        largest.resize(rest.len(), 0);
        let (mut taken, mut left, mut largest_left) = (0, 0, 0);
        for nth in 0..rest.len() {
            let id = rest[nth];
            let radius = self.balls[id as usize].to_parts().1.abs();
            let take = radius > floor;
            (largest[taken], rest[left]) = (id, id);
            taken += usize::from(take);
            left += usize::from(!take);
            largest_left = largest_left.max(radius.to_bits() * u32::from(!take));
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

    /// Compares bits, which the compiler can vectorise. They order as non-negative floats do, with
    /// infinity, NaN and everything negative above.
    #[inline(always)]
    fn run(self, _: impl Kernel) -> Self::Output {
        let infinity = f32::INFINITY.to_bits();
        let (mut least, mut greatest, mut farthest) = (infinity, 0, 0);
        for ball in self.0 {
            let (center, radius) = ball.to_parts();
            least = least.min(radius.to_bits());
            greatest = greatest.max(radius.to_bits());
            for x in &center[..B::AXES] {
                farthest = farthest.max(x.abs().to_bits());
            }
        }
        (greatest.max(farthest) < infinity).then(|| [least, greatest].map(f32::from_bits))
    }
}
