//! Boxes around crowded buckets, so that a shape beside a heap passes it by in one test.

use super::Ball;
use super::grid::Sorted;

/// A bucket with more shapes than this is a heap.
pub(super) const HEAP: usize = 96;

/// In the order of their buckets.
#[derive(Clone, Default)]
pub(super) struct Heaps(Vec<Heap>);

#[derive(Clone)]
struct Heap {
    bucket: u32,
    /// The box around the centres.
    low: [f32; 3],
    high: [f32; 3],
    max_radius: f32,
}

impl Heaps {
    #[inline(always)]
    pub(super) fn find<B: Ball>(&mut self, sorted: &Sorted<'_, B>) {
        self.0.clear();
        if sorted.sizes().fold(0, u32::max) as usize <= HEAP {
            return;
        }
        for (bucket, _) in (0..).zip(sorted.sizes()).filter(|&(_, size)| size as usize > HEAP) {
            let mut heap = Heap { bucket, low: [f32::MAX; 3], high: [f32::MIN; 3], max_radius: 0.0 };
            for slot in sorted.run(bucket, 1) {
                let (center, radius) = sorted.columns.ball(slot).to_parts();
                for ((x, low), high) in center.into_iter().zip(&mut heap.low).zip(&mut heap.high) {
                    *low = if x < *low { x } else { *low };
                    *high = if x > *high { x } else { *high };
                }
                heap.max_radius = if radius > heap.max_radius { radius } else { heap.max_radius };
            }
            self.0.push(heap);
        }
    }

    /// Whether `bucket` is a heap of which `ball` can overlap nothing.
    #[inline(never)]
    pub(super) fn is_clear_of<B: Ball>(&self, ball: B, bucket: u32) -> bool {
        self.0.binary_search_by_key(&bucket, |heap| heap.bucket).is_ok_and(|nth| {
            let (Heap { low, high, max_radius, .. }, (center, _)) = (&self.0[nth], ball.to_parts());
            let nearest = std::array::from_fn(|axis| center[axis].clamp(low[axis], high[axis]));
            !ball.overlaps_exactly(B::from_parts(nearest, *max_radius))
        })
    }
}
