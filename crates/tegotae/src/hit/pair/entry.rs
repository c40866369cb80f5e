//! Sweeps in closed form. Each pair comes down to a moving point that enters a ball, a box or a rounded box.
//!
//! The point never starts inside. An entry may come after the end of the step; the caller drops those.

use super::sweep::Entry;
use crate::float::{max, min};
use crate::hit::form::Bounds;
use crate::hit::vector::Vector;

/// A share of a result that covers the few roundings behind it.
pub(super) const ROUNDING: f64 = 16.0 * f64::EPSILON;

/// A point that starts at `offset` from the centre of a ball.
#[inline(always)]
pub(super) fn into_ball<const N: usize>(
    offset: Vector<N>,
    motion: Vector<N>,
    radius: f64,
) -> Option<Entry<N>> {
    let closing = -offset.dot(motion);
    // Through the cross product, a small ball far away loses nothing to cancellation.
    let mut cross_squared = 0.0;
    for i in 0..N {
        for j in 0..i {
            let cross = offset[i] * motion[j] - offset[j] * motion[i];
            cross_squared += cross * cross;
        }
    }
    let head_on = radius * radius * motion.length_squared();
    let discriminant = head_on - cross_squared;
    if closing <= 0.0 || discriminant <= ROUNDING * head_on {
        return None;
    }
    let time = max(offset.length_squared() - radius * radius, 0.0) / (closing + discriminant.sqrt());
    // On a ball too small to resolve, rounding can put the point past the centre.
    let outward = offset + motion * time;
    let normal = if outward.dot(motion) < 0.0 { outward } else { -motion };
    Some(Entry { time, normal: normal.normalized()? })
}

/// When a point that starts at the origin is between two sides of a box, for each axis.
struct Crossings<const N: usize> {
    enter: Vector<N>,
    leave: Vector<N>,
}

impl<const N: usize> Crossings<N> {
    /// On an axis with no motion, the point is between the sides always or never. On a side is never.
    #[inline(always)]
    fn new(bounds: &Bounds<N>, motion: Vector<N>) -> Self {
        let (mut enter, mut leave) = (Vector([f64::INFINITY; N]), Vector([f64::INFINITY; N]));
        for i in 0..N {
            if motion[i] != 0.0 {
                let (at_min, at_max) = (bounds.min[i] / motion[i], bounds.max[i] / motion[i]);
                (enter.0[i], leave.0[i]) = (min(at_min, at_max), max(at_min, at_max));
            } else if bounds.min[i] < 0.0 && 0.0 < bounds.max[i] {
                enter.0[i] = f64::NEG_INFINITY;
            }
        }
        Self { enter, leave }
    }
}

/// A point that starts at the origin.
#[inline(always)]
fn into_box<const N: usize>(bounds: &Bounds<N>, motion: Vector<N>) -> Option<Entry<N>> {
    let Crossings { enter, leave } = Crossings::new(bounds, motion);
    // A tie goes to Y, so that a box pressed onto a floor does not snag on the next tile's edge.
    let axis = (0..N).fold(1, |last, i| if enter[i] > enter[last] { i } else { last });
    let time = enter[axis];
    // Leaving on another axis at that very time is brushing an edge. On the same axis it is crossing a
    // wall of no thickness, which is a hit.
    let cuts = (0..N).all(|i| leave[i] > if i == axis { 0.0 } else { max(time, 0.0) });
    let entry = Entry { time: max(time, 0.0), normal: Vector::axis(axis) * -motion[axis].signum() };
    (cuts && time.is_finite()).then_some(entry)
}

/// A point that starts at the origin, and all that lies within `radius` of a box.
#[inline(always)]
pub(super) fn into_rounded_box<const N: usize>(
    core: &Bounds<N>,
    motion: Vector<N>,
    radius: f64,
) -> Option<Entry<N>> {
    let margin = Vector([radius; N]);
    let outer = into_box(&Bounds { min: core.min - margin, max: core.max + margin }, motion)?;
    let arrival = motion * outer.time;
    let on_flat_side =
        (0..N).all(|i| outer.normal[i] != 0.0 || (core.min[i]..=core.max[i]).contains(&arrival[i]));
    if radius == 0.0 || on_flat_side {
        return Some(outer);
    }
    around_edges(core, motion, radius, outer.time)
}

/// Follows the point from `time` on, past one corner, edge or side after another. Each of those is a ball
/// in the axes on which the point is outside the core.
fn around_edges<const N: usize>(
    core: &Bounds<N>,
    motion: Vector<N>,
    radius: f64,
    mut time: f64,
) -> Option<Entry<N>> {
    let Crossings { enter, leave } = Crossings::new(core, motion);
    // Each round passes one of the 2N crossings.
    while time <= 1.0 + ROUNDING {
        let (mut offset, mut across, mut until) = (Vector::<N>::ZERO, Vector::ZERO, f64::INFINITY);
        for i in 0..N {
            if motion[i] == 0.0 {
                offset.0[i] = -core.clamp(Vector::ZERO)[i];
            } else if time < enter[i] || time >= leave[i] {
                let before = time < enter[i];
                offset.0[i] = -if before == (motion[i] > 0.0) { core.min[i] } else { core.max[i] };
                across.0[i] = motion[i];
                until = if before { min(until, enter[i]) } else { until };
            } else {
                until = min(until, leave[i]);
            }
        }
        if offset == Vector::ZERO && across == Vector::ZERO {
            // The point has reached the core: the radius was too small to resolve.
            return into_box(core, motion);
        }
        // Once it stops closing in on a convex shape, it never does again.
        if -offset.dot(across) <= time * (1.0 - ROUNDING) * across.length_squared() {
            return None;
        }
        match into_ball(offset, across, radius) {
            Some(entry) if entry.time <= until * (1.0 + ROUNDING) => return Some(entry),
            _ => time = until,
        }
    }
    None
}
