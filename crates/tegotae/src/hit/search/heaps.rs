//! Boxes around crowded buckets, so that a shape beside a heap passes it by in one test.
//!
//! A heap's slots are halved again and again, with a box for each part. So a straggler spoils only
//! the boxes that hold it.

use std::ops::Range;

use super::Ball;
use super::grid::Sorted;
use crate::float;

/// A bucket with more shapes than this is a heap.
pub(super) const HEAP: usize = 96;

/// A part with more shapes than this is halved.
const MAX_LEAF: usize = 256;

/// In the order of their slots, each part before its halves.
#[derive(Clone, Default)]
pub(super) struct Heaps(Vec<Part>);

#[derive(Clone)]
struct Part {
    slots: Range<usize>,
    /// How many parts lie inside this one.
    inner: usize,
    bounds: Bounds,
}

#[derive(Clone, Copy)]
struct Bounds {
    /// The box around the centres.
    low: [f32; 3],
    high: [f32; 3],
    max_radius: f32,
}

impl Bounds {
    const NONE: Self = Self { low: [f32::MAX; 3], high: [f32::MIN; 3], max_radius: 0.0 };

    fn of(ball: impl Ball) -> Self {
        let (center, max_radius) = ball.to_parts();
        Self { low: center, high: center, max_radius }
    }

    fn union(self, other: Self) -> Self {
        Self {
            low: std::array::from_fn(|axis| float::min(self.low[axis], other.low[axis])),
            high: std::array::from_fn(|axis| float::max(self.high[axis], other.high[axis])),
            max_radius: float::max(self.max_radius, other.max_radius),
        }
    }

    fn is_clear_of<B: Ball>(&self, ball: B) -> bool {
        let (center, _) = ball.to_parts();
        let nearest = std::array::from_fn(|axis| center[axis].clamp(self.low[axis], self.high[axis]));
        !ball.overlaps_exactly(B::from_parts(nearest, self.max_radius))
    }
}

impl Heaps {
    #[inline(always)]
    pub(super) fn find<B: Ball>(&mut self, sorted: &Sorted<'_, B>) {
        self.0.clear();
        if sorted.sizes().fold(0, u32::max) as usize <= HEAP {
            return;
        }
        for (bucket, _) in (0..).zip(sorted.sizes()).filter(|&(_, size)| size as usize > HEAP) {
            self.add(sorted, sorted.run(bucket, 1));
        }
    }

    fn add<B: Ball>(&mut self, sorted: &Sorted<'_, B>, slots: Range<usize>) -> Bounds {
        let nth = self.0.len();
        self.0.push(Part { slots: slots.clone(), inner: 0, bounds: Bounds::NONE });
        let bounds = if slots.len() > MAX_LEAF {
            let middle = slots.start.midpoint(slots.end);
            self.add(sorted, slots.start..middle).union(self.add(sorted, middle..slots.end))
        } else {
            slots.map(|slot| Bounds::of(sorted.columns.ball(slot))).fold(Bounds::NONE, Bounds::union)
        };
        (self.0[nth].inner, self.0[nth].bounds) = (self.0.len() - nth - 1, bounds);
        bounds
    }

    /// Takes the first stretch that `ball` may overlap off `slots`, which are what is left of one bucket.
    #[inline(never)]
    pub(super) fn take_near<B: Ball>(&self, ball: B, slots: &mut Range<usize>) -> Range<usize> {
        let mut nth = self.0.partition_point(|part| part.slots.start < slots.start);
        let mut near = slots.start..slots.end;
        while let Some(part) = self.0.get(nth).filter(|part| part.slots.start < slots.end) {
            if part.bounds.is_clear_of(ball) {
                near.start = part.slots.end;
                nth += part.inner;
            } else if part.inner == 0 {
                near.end = part.slots.end;
                break;
            }
            nth += 1;
        }
        slots.start = near.end;
        near
    }
}
