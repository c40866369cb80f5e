//! The nearest points of two cores.

use super::convex::Difference;
use crate::float::{max, min};
use crate::hit::form::{Bounds, Core, TurnedBox};
use crate::hit::vector::Vector;

/// Where two cores come nearest. If they meet, a point in both.
#[derive(Clone, Copy, Debug)]
pub(super) struct Nearest<const N: usize> {
    pub(super) on_second: Vector<N>,
    /// From there to the first core. It is worked out from differences, so it is as precise far from the
    /// origin as near it.
    pub(super) offset: Vector<N>,
}

#[inline(always)]
pub(super) fn nearest<const N: usize>(a: &Core<'_, N>, b: &Core<'_, N>) -> Nearest<N> {
    match (*a, *b) {
        (Core::Point(_) | Core::Box(_), Core::Point(_) | Core::Box(_)) => boxes(&a.bounds(), &b.bounds()),
        (Core::Point(point), Core::Segment(start, end)) => point_and_segment(point, start, end),
        (Core::Segment(start, end), Core::Point(point)) => {
            Nearest { on_second: point, offset: -point_and_segment(point, start, end).offset }
        }
        (Core::Segment(start_a, end_a), Core::Segment(start_b, end_b)) => {
            segments(start_a, end_a, start_b, end_b)
        }
        (Core::Segment(start, end), Core::Box(bounds)) => segment_and_box(start, end, &bounds),
        (Core::Box(bounds), Core::Segment(start, end)) => segment_and_box(start, end, &bounds).swapped(),
        _ if b.anchor().is_some() && (a.anchor().is_none() || a <= b) => anchored(a, b),
        _ => anchored(b, a).swapped(),
    }
}

impl<const N: usize> Nearest<N> {
    #[inline(always)]
    fn swapped(self) -> Self {
        Self { on_second: self.on_second + self.offset, offset: -self.offset }
    }
}

/// For a second core that has an anchor.
fn anchored<const N: usize>(a: &Core<'_, N>, b: &Core<'_, N>) -> Nearest<N> {
    let in_view_of = |turned: &TurnedBox<N>, local: Nearest<N>| Nearest {
        on_second: turned.center + turned.outward(local.on_second),
        offset: turned.outward(local.offset),
    };
    match (*a, b) {
        (Core::Point(point), Core::Turned(turned)) => {
            in_view_of(turned, boxes(&Core::Point(turned.local(point)).bounds(), &turned.local_bounds()))
        }
        (Core::Segment(start, end), Core::Turned(turned)) => in_view_of(
            turned,
            segment_and_box(turned.local(start), turned.local(end), &turned.local_bounds()),
        ),
        (Core::Point(point), Core::Wedge(wedge)) => {
            let on_wedge = wedge.clamp(point - wedge.apex);
            Nearest { on_second: wedge.apex + on_wedge, offset: (point - wedge.apex) - on_wedge }
        }
        _ => Difference::new(a, b).nearest(),
    }
}

/// Where sides face each other, this picks the middle of the part that they share.
#[inline(always)]
fn boxes<const N: usize>(a: &Bounds<N>, b: &Bounds<N>) -> Nearest<N> {
    let middle = (a.min.max(b.min) + a.max.min(b.max)) * 0.5;
    let on_second = b.clamp(middle);
    Nearest { on_second, offset: a.clamp(middle) - on_second }
}

#[inline(always)]
fn point_and_segment<const N: usize>(point: Vector<N>, start: Vector<N>, end: Vector<N>) -> Nearest<N> {
    let (from_start, along) = (point - start, end - start);
    let step = along * fraction(from_start.dot(along) / along.length_squared());
    Nearest { on_second: start + step, offset: from_start - step }
}

#[inline(always)]
fn segments<const N: usize>(
    start_a: Vector<N>,
    end_a: Vector<N>,
    start_b: Vector<N>,
    end_b: Vector<N>,
) -> Nearest<N> {
    let (along_a, along_b, between) = (end_a - start_a, end_b - start_b, start_b - start_a);
    let (per_a, per_b) = (1.0 / along_a.length_squared(), 1.0 / along_b.length_squared());
    // Seen along the second segment, that one is a point. Unlike the usual determinant, this view keeps
    // its precision when the two are nearly parallel.
    let seen = |v: Vector<N>| v - along_b * (v.dot(along_b) * per_b);
    let (seen_a, seen_b) = (seen(along_a), seen(between));
    let guess = along_a * fraction(seen_b.dot(seen_a) / seen_a.length_squared());
    let step_b = along_b * fraction((guess - between).dot(along_b) * per_b);
    let to_b = between + step_b;
    let step_a = along_a * fraction(to_b.dot(along_a) * per_a);
    Nearest { on_second: start_b + step_b, offset: step_a - to_b }
}

/// Along the segment, the slope of the squared distance rises in straight pieces, with a bend wherever the
/// segment crosses a side's plane. This finds the two bends around its zero.
#[inline(always)]
fn segment_and_box<const N: usize>(start: Vector<N>, end: Vector<N>, bounds: &Bounds<N>) -> Nearest<N> {
    let along = end - start;
    let local = Bounds { min: bounds.min - start, max: bounds.max - start };
    let per = Vector::<N>::from_fn(|i| if along[i] == 0.0 { 0.0 } else { 1.0 / along[i] });
    let [at_min, at_max] = [local.min, local.max].map(|side| Vector::from_fn(|i| side[i] * per[i]));
    let between = Bounds { min: at_min.min(at_max), max: at_min.max(at_max) };
    let weights = Vector::from_fn(|i| along[i] * along[i]);
    let slope = |place: f64| weights.dot(Vector([place; N]) - between.clamp(Vector([place; N])));

    let (mut low, mut high) = (0.0, 1.0);
    for bends in [between.min, between.max] {
        for bend in bends.0.map(fraction) {
            let falling = slope(bend) < 0.0;
            low = max(low, if falling { bend } else { 0.0 });
            high = min(high, if falling { 1.0 } else { bend });
        }
    }
    let step = along * (low + (high - low) * fraction(slope(low) / (slope(low) - slope(high))));
    let on_box = local.clamp(step);
    Nearest { on_second: start + on_box, offset: step - on_box }
}

/// Clamps to 0..=1. The NaN of a zero-length or parallel segment becomes 0: any place on it will do.
#[inline(always)]
pub(super) fn fraction(ratio: f64) -> f64 {
    min(max(ratio, 0.0), 1.0)
}
