//! Balls that cover shapes of any kind over a span of the step, and the choice of those spans.
//!
//! The ball around a fast shape's whole path is mostly empty, and meets many that the shape doesn't. So
//! the step is halved, and halved again, for as long as a sample of pairs shows that this pays.

use std::any::Any;
use std::array;

use super::capsule_cover::CapsuleCover;
use super::shape::sealed::Round;
use super::{Ball, Moving};
use crate::hit::form::Bounds;
use crate::hit::vector::Vector;
use crate::hit::{Circle, Shape, Sphere, bounding_box};

/// Covers are drawn at this scale, so that a path that leaves the range of `f32` still has one.
const SCALE: f32 = 1.0 / 64.0;

/// What a cover grows by, for each unit of the numbers behind it. It outweighs their roundings.
const MARGIN: f32 = 8.0 * f32::EPSILON;

/// No shorter span could be told apart by a time in `f32`.
const MIN_SPAN: f32 = 1.0 / (1 << 22) as f32;

/// One pair is sampled for so many shapes.
const SHAPES_PER_SAMPLE: usize = 32;

/// A part of the step, seen by someone who moves by `drift` in the whole step.
#[derive(Clone, Copy)]
pub(super) struct Span<const N: usize> {
    start: f32,
    end: f32,
    drift: [f32; N],
}

impl<const N: usize> Span<N> {
    /// The whole step. Its drift is the motion that a sample of shapes all share, so that a fast convoy
    /// costs no more than one at rest.
    pub(super) fn whole<A, B>(a: Moving<'_, A, N>, b: Moving<'_, B, N>) -> Self {
        let motions =
            (0..8).flat_map(|nth| [a.motion(a.shapes.len() / 8 * nth), b.motion(b.shapes.len() / 8 * nth)]);
        let slower = |x: f32, y: f32| match (x * y > 0.0 && (x + y).is_finite(), x.abs() < y.abs()) {
            (true, true) => x,
            (true, false) => y,
            (false, _) => 0.0,
        };
        let drift = motions.reduce(|x, y| array::from_fn(|axis| slower(x[axis], y[axis])));
        Self { start: 0.0, end: 1.0, drift: drift.unwrap_or([0.0; N]) }
    }

    /// Each time from 0 to 1 belongs to one span, so a pair that is found in several is kept once.
    pub(super) fn holds(&self, time: f32) -> bool {
        self.start <= time && (time < self.end || self.end == 1.0)
    }

    fn middle(&self) -> f32 {
        (self.start + self.end) * 0.5
    }

    pub(super) fn halves(self) -> [Self; 2] {
        [Self { end: self.middle(), ..self }, Self { start: self.middle(), ..self }]
    }

    /// A ball that holds the shape throughout the span, with room to spare. Invalid if the shape or its
    /// motion is.
    #[inline(always)]
    pub(super) fn cover<C: Ball, S: Shape<N> + Any>(&self, moving: Moving<'_, S, N>, id: usize) -> C {
        let (mut center, radius) = ball_around(&moving.shapes[id]);
        let (mut travel, mut size) = ([0.0; N], 0.0);
        for (axis, motion) in moving.motion(id).into_iter().enumerate() {
            travel[axis] = motion * SCALE - self.drift[axis] * SCALE;
            size += center[axis].abs() + travel[axis].abs();
            center[axis] += travel[axis] * self.middle();
        }
        let reach = radius + length(travel) * ((self.end - self.start) * 0.5);
        C::from_parts(center, reach + (reach + size) * MARGIN + f32::MIN_POSITIVE)
    }

    /// The capsule that holds a shape throughout the span, given the one that holds it at the start of the step. It
    /// has the scale and the room to spare of [`Self::cover`].
    pub(super) fn capsule_cover(&self, at_start: &CapsuleCover, motion: [f32; N]) -> Option<CapsuleCover> {
        let travel = (Vector::from(motion) - Vector::from(self.drift)).widened();
        let [from, to] = [self.start, self.end].map(|time| travel * f64::from(time));
        let swept = at_start.swept(from, to);
        let Bounds { min, max } = at_start.bounds;
        let size = min.max(-min).sum() + max.max(-max).sum() + travel.max(-travel).sum();
        let room = size * f64::from(MARGIN) + f64::from(f32::MIN_POSITIVE / SCALE);
        travel.sum().is_finite().then(|| swept.grown(room).scaled(SCALE.into()))
    }

    /// Whether the pairs that meet only because their covers are long cost more than a second search.
    pub(super) fn is_too_long<A: Shape<N> + Any, B: Shape<N> + Any>(
        &self,
        a: Moving<'_, A, N>,
        b: Moving<'_, B, N>,
    ) -> bool {
        let counts = [a.shapes.len(), b.shapes.len()].map(|count| count as u64);
        let shapes = counts[0] + counts[1];
        let samples = shapes / SHAPES_PER_SAMPLE as u64;
        let instant = Self { start: self.middle(), end: self.middle(), ..*self };
        let (mut in_span, mut at_once) = (0, 0);
        for [i, j] in sample_pairs(counts, samples) {
            let meet = |span: &Self| span.cover::<Sphere, A>(a, i).overlaps_exactly(span.cover(b, j));
            if meet(self) {
                in_span += 1;
                at_once += u64::from(meet(&instant));
            }
        }
        let needless = u64::saturating_sub(in_span, 3 * at_once + 1);
        self.end - self.start > MIN_SPAN && needless * (counts[0] * counts[1] / samples.max(1)) > shapes
    }
}

/// Whether a ball overlaps the cover of a shape at rest, roughly.
pub(super) fn meets_cover<const N: usize, B: Ball, S: Shape<N> + Any>(ball: B, shape: &S) -> bool {
    let ((center, radius), cover) = (ball.to_parts(), ball_around(shape));
    B::from_parts(center.map(|x| x * SCALE), radius * SCALE).overlaps_exactly(B::from_parts(cover.0, cover.1))
}

/// Whether more than `limit` pairs meet, of all the pairs from two lists of these lengths, judging by a sample.
pub(super) fn many_meet(counts: [usize; 2], limit: usize, meet: impl Fn([usize; 2]) -> bool) -> bool {
    let counts = counts.map(|count| count as u64);
    let pairs = counts[0] * counts[1];
    if pairs <= limit as u64 {
        return false;
    }
    let samples = ((counts[0] + counts[1]) / SHAPES_PER_SAMPLE as u64 + 32).min(pairs);
    // One pair that meets may be chance.
    let allowed = (limit as u64 / (pairs / samples)).max(1);
    sample_pairs(counts, samples).filter(|&pair| meet(pair)).nth(allowed as usize).is_some()
}

/// Multiples of the plastic number's powers, which spread evenly over a square.
fn sample_pairs(counts: [u64; 2], samples: u64) -> impl Iterator<Item = [usize; 2]> {
    (0..samples as u32).map(move |nth| {
        let pick = |step: u32, count| ((u64::from(nth.wrapping_mul(step)) * count) >> 32) as usize;
        [pick(0xC13F_A9A9, counts[0]), pick(0x91E1_0DA5, counts[1])]
    })
}

/// The centre and radius of a ball around a shape, scaled. The radius is NaN for an invalid shape.
#[inline(always)]
fn ball_around<const N: usize, S: Shape<N> + Any>(shape: &S) -> ([f32; 3], f32) {
    // The types are known when this is compiled, so only one way remains.
    let any: &dyn Any = shape;
    let circle = any.downcast_ref::<Circle>().map(|circle| circle.to_parts());
    if let Some(([x, y, z], radius)) = circle.or(any.downcast_ref::<Sphere>().map(|ball| ball.to_parts())) {
        return ([x * SCALE, y * SCALE, z * SCALE], if radius >= 0.0 { radius * SCALE } else { f32::NAN });
    }
    let Some([low, high]) = bounding_box(shape) else { return ([0.0; 3], f32::NAN) };
    let (mut center, mut half) = ([0.0; 3], [0.0; N]);
    for axis in 0..N {
        let (low, high) = (low[axis] * (SCALE / 2.0), high[axis] * (SCALE / 2.0));
        (center[axis], half[axis]) = (low + high, high - low);
    }
    let radius = length(half);
    if radius.is_finite() { (center, radius) } else { ([0.0; 3], f32::MAX / 4.0) }
}

#[inline(always)]
fn length<const N: usize>(vector: [f32; N]) -> f32 {
    vector.iter().map(|&x| f64::from(x) * f64::from(x)).sum::<f64>().sqrt() as f32
}
