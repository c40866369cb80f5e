//! Few against many: marks the cells that the few can reach, and drops the many that lie elsewhere.
//! That costs much less than sorting them.

use super::Ball;
use super::grid::{Folding, STRIDE};
use super::kernel::Kernel;
use super::simd::Job;
use super::tiers::Group;

/// A sieve pays when the many outnumber the few by this factor.
const MIN_RATIO: usize = 32;

/// The size of the table for each of the few, which mark about 16 cells each.
const MARKS_EACH: usize = 256;

/// How many evenly spaced shapes are tried, to see whether the sieve stops most of them.
const SAMPLE: usize = 32;

/// The storage, kept between searches.
#[derive(Clone, Default)]
pub(super) struct Sieve {
    marks: Vec<bool>,
    kept: Vec<u32>,
}

/// Gives those of `many` that may overlap one of `few`, in their order.
pub(super) struct Sift<'a, B> {
    pub(super) sieve: &'a mut Sieve,
    pub(super) few: Group<'a, B>,
    pub(super) many: Group<'a, B>,
}

impl<'a, B: Ball> Job for Sift<'a, B> {
    type Output = Group<'a, B>;

    #[inline(always)]
    fn run(self, _: impl Kernel) -> Group<'a, B> {
        let Self { sieve: Sieve { marks, kept }, few, many } = self;
        if many.len() / MIN_RATIO < few.len() {
            return many;
        }
        let reach = f64::from(few.max_radius) + f64::from(many.max_radius);
        let cell = if B::AXES == 2 { reach / 2.0 } else { reach };
        let folding = Folding::new::<B>((few.len().clamp(16, 1 << 14)) * MARKS_EACH, cell);
        marks.clear();
        marks.resize(folding.table_len(), false);
        let marks = &mut marks[..];
        for nth in 0..few.len() {
            let ball = few.balls[few.id(nth) as usize];
            folding.each_bucket_near(ball, many.max_radius, |bucket| marks[bucket as usize] = true);
        }
        let sample = (0..SAMPLE).map(|nth| many.balls[many.id(nth * (many.len() / SAMPLE)) as usize]);
        if sample.filter(|&ball| marks[folding.bucket(ball) as usize]).count() > SAMPLE * 2 / 3 {
            return many;
        }

        kept.resize(many.len(), 0);
        let (kept, mut len, mut buckets) = (&mut kept[..], 0, [0; STRIDE]);
        for first in (0..many.len()).step_by(STRIDE) {
            let buckets = &mut buckets[..STRIDE.min(many.len() - first)];
            folding.buckets_of(many, first, buckets);
            for (base, buckets) in (first..).step_by(64).zip(buckets.chunks(64)) {
                let mut passed =
                    buckets.iter().rev().fold(0_u64, |bits, &at| 2 * bits + u64::from(marks[at as usize]));
                while passed != 0 {
                    kept[len] = many.id(base + passed.trailing_zeros() as usize);
                    len += 1;
                    passed &= passed - 1;
                }
            }
        }
        Group { ids: Some(&kept[..len]), ..many }
    }
}
