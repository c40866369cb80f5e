//! When two moving shapes first hit.

use super::contact::{out_of_overlap, out_of_seam, shared_point};
use super::overlap::{Relation, relation, slack};
use super::seam::{self, Parts, least};
use super::{advance, entry};
use crate::float::min;
use crate::hit::form::{Core, Figure, Form, TurnedBox};
use crate::hit::shape::Shape;
use crate::hit::vector::{Vector, narrow};

/// The first hit of a [`sweep`]. Every number in it is finite.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[doc(alias("time of impact", "TOI"))]
pub struct Impact<const N: usize> {
    /// The share of the step that has passed, from 0 to 1.
    pub time: f32,
    /// The unit vector that points from the second shape to the first.
    pub normal: [f32; N],
    /// A point in both shapes, as they lie at that time.
    pub point: [f32; N],
    /// For shapes that overlap from the start, how far the first must move along `normal` to be merely in
    /// contact. Otherwise 0.
    pub depth: f32,
}

/// The first hit between two shapes that each move in a straight line over one step, however fast.
///
/// - Shapes that overlap at the start hit at time 0 with a [`depth`](Impact::depth), wherever they move.
/// - Shapes in contact hit at time 0 if they press together. They slide or part freely.
/// - Shapes that only brush past do not hit, so a box slides over a floor of tiles without a snag.
/// - A point or a segment that runs into a seam between the parts of a compound hits.
/// - Shapes that press into contact just as the step ends hit at time 1.
/// - An invalid shape, or a motion with a NaN or an infinity, hits nothing.
///
/// Overlap at the start is as [`overlaps`](crate::hit::overlaps) says. The rest is worked out in `f64` and
/// rounded, so a shape moved to `time` may lie a rounding error inside the other. A pass that cuts in by less
/// than 10⁻¹² of the pair's size and motion (with a sector, 10⁻⁹) may count as brushing.
///
/// ```
/// use tegotae::hit::{self, Circle, Rect};
///
/// let bullet = Circle::new([0.0, 0.0], 2.0);
/// let wall = Rect::new([10.0, -5.0], [11.0, 5.0]);
/// let impact = hit::sweep(&bullet, [32.0, 0.0], &wall, [0.0, 0.0]).unwrap();
/// assert_eq!((impact.time, impact.normal, impact.point), (0.25, [-1.0, 0.0], [10.0, 0.0]));
/// ```
#[inline]
#[must_use]
#[doc(alias("shape cast", "time of impact", "TOI", "continuous collision detection", "CCD"))]
pub fn sweep<const N: usize>(
    a: &impl Shape<N>,
    motion_a: [f32; N],
    b: &impl Shape<N>,
    motion_b: [f32; N],
) -> Option<Impact<N>> {
    sweep_figures(a.lower()?, motion_a.into(), b.lower()?, motion_b.into()).map(Hit::narrowed)
}

/// An [`Impact`] before rounding.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hit<const N: usize> {
    pub(super) time: f64,
    pub(super) normal: Vector<N>,
    pub(super) point: Vector<N>,
    pub(super) depth: f64,
}

impl<const N: usize> Hit<N> {
    /// Among the parts of a union the earliest hit wins, and of those at the start, the deepest.
    pub(super) fn rank(&self) -> (f64, f64) {
        (self.time, -self.depth)
    }

    #[inline(always)]
    pub(super) fn narrowed(self) -> Impact<N> {
        let Self { time, normal, point, depth } = self;
        Impact { time: narrow(time), normal: normal.to_f32(), point: point.to_f32(), depth: narrow(depth) }
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn sweep_figures<const N: usize>(
    a: Figure<'_, N>,
    motion_a: Vector<N>,
    b: Figure<'_, N>,
    motion_b: Vector<N>,
) -> Option<Hit<N>> {
    match (a, b) {
        (Figure::Convex(a), Figure::Convex(b)) => sweep_forms(&a, motion_a, &b, motion_b),
        (a, b) => sweep_unions(&a, motion_a, &b, motion_b),
    }
}

fn sweep_unions<const N: usize>(
    a: &Figure<'_, N>,
    motion_a: Vector<N>,
    b: &Figure<'_, N>,
    motion_b: Vector<N>,
) -> Option<Hit<N>> {
    let motion = motion_a - motion_b;
    let on_part = a.best_of_pairs(b, |a, b| sweep_forms(a, motion_a, b, motion_b), Hit::rank);
    let in_b =
        seam::into_compound(a, motion, b).map(|hit| Hit { point: hit.point + motion_b * hit.time, ..hit });
    let in_a = seam::into_compound(b, -motion, a).map(|hit| Hit {
        normal: -hit.normal,
        point: hit.point + motion_a * hit.time,
        ..hit
    });
    let first = least(least(on_part, in_b, Hit::rank), in_a, Hit::rank);
    // A point that starts deep in a seam presses into something as soon as it moves.
    let may_start_in_seam = first.map_or(motion == Vector::ZERO, |hit| hit.time == 0.0 && hit.depth == 0.0);
    if may_start_in_seam && let Some((normal, depth)) = out_of_seam(a, b) {
        let point = if let Figure::Convex(point) = a { point.core } else { b.cover().core }.bounds().min;
        return Some(Hit { time: 0.0, normal, point, depth });
    }
    first
}

/// [`sweep`] against a shape at rest, which also stops a mover in a seam between it and its `neighbours`.
pub(in crate::hit) fn sweep_among<const N: usize>(
    mover: &impl Shape<N>,
    motion: [f32; N],
    shape: &impl Shape<N>,
    neighbours: Parts<N>,
) -> Option<Impact<N>> {
    seam::sweep_beside(mover.lower()?, motion.into(), shape.lower()?, neighbours).map(Hit::narrowed)
}

#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn sweep_forms<const N: usize>(
    a: &Form<'_, N>,
    motion_a: Vector<N>,
    b: &Form<'_, N>,
    motion_b: Vector<N>,
) -> Option<Hit<N>> {
    let (a, b, motion) = (*a, *b, motion_a - motion_b);
    match (a.core, b.core) {
        (Core::Point(center), Core::Turned(turned)) if a.radius > 0.0 => {
            if let Some(hit) = ball_at_turned_box(center, a.radius, motion, &turned) {
                return hit.map(|hit| Hit { point: hit.point + motion_b * hit.time, ..hit });
            }
        }
        (Core::Turned(turned), Core::Point(center)) if b.radius > 0.0 => {
            if let Some(hit) = ball_at_turned_box(center, b.radius, -motion, &turned) {
                return hit.map(|hit| Hit {
                    normal: -hit.normal,
                    point: hit.point + motion_a * hit.time,
                    ..hit
                });
            }
        }
        _ => {}
    }
    if out_of_reach(&a, motion, &b) || !motion.sum().is_finite() {
        return None;
    }
    let (Entry { time, normal }, depth) = match relation(&a, &b) {
        Relation::Overlapping => {
            let (normal, depth) = out_of_overlap(&a, &b);
            (Entry { time: 0.0, normal }, depth)
        }
        start => (first_entry(&a, motion, &b, start)?, 0.0),
    };
    let point = shared_point(&Form { core: a.core.moved(motion * time), ..a }, &b) + motion_b * time;
    Some(Hit { time, normal, point, depth })
}

/// The closed form for aligned boxes, in the view of a turned one at rest. Turning rounds, so this gives no answer
/// for a ball that starts near contact or meets the box at a glance.
#[inline(always)]
fn ball_at_turned_box<const N: usize>(
    center: Vector<N>,
    radius: f64,
    motion: Vector<N>,
    turned: &TurnedBox<N>,
) -> Option<Option<Hit<N>>> {
    const CLEAR: f64 = 1e-4;
    let start = turned.local(center);
    let onto = Core::Point(start).bounds().moves_onto(&turned.local_bounds());
    let (travel, size) = (Vector::from_fn(|i| motion.dot(turned.axes[i])), turned.half.greatest());
    let clearance = radius + CLEAR * (radius + size);
    if passes_by(start, travel, turned.half + Vector([clearance; N])) {
        return Some(None);
    }
    if onto.clamp(Vector::ZERO).length_squared() <= clearance * clearance
        || radius < CLEAR * size
        || !motion.sum().is_finite()
    {
        return None;
    }
    let Some(Entry { time, normal }) =
        entry::into_rounded_box(&onto, travel, radius).filter(|entry| entry.time < 1.0 + CLEAR)
    else {
        return Some(None);
    };
    let closing = normal.dot(travel);
    let point = turned.center + turned.outward(turned.local_bounds().clamp(start + travel * time));
    (time < 1.0 - CLEAR && closing * closing > CLEAR * CLEAR * travel.length_squared())
        .then(|| Some(Hit { time, normal: turned.outward(normal), point, depth: 0.0 }))
}

/// Whether an axis separates a segment from a box around the origin. It takes no division and no branch.
#[inline(always)]
fn passes_by<const N: usize>(start: Vector<N>, travel: Vector<N>, half: Vector<N>) -> bool {
    let (middle, reach) = (start + travel * 0.5, travel.max(-travel));
    let mut apart = false;
    for i in 0..N {
        apart |= middle[i].abs() > half[i] + reach[i] * (0.5 + entry::ROUNDING);
        for j in 0..i {
            let (a, b) = (start[i] * travel[j], start[j] * travel[i]);
            apart |= (a - b).abs() > half[i] * reach[j] + half[j] * reach[i] + entry::ROUNDING * a.abs();
        }
    }
    apart
}

/// When the first shape, moving against a second at rest, begins to cut into it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry<const N: usize> {
    pub(super) time: f64,
    pub(super) normal: Vector<N>,
}

/// The cheap test that ends most sweeps: the box around the whole move misses the box around `b`.
#[inline(always)]
fn out_of_reach<const N: usize>(a: &Form<'_, N>, motion: Vector<N>, b: &Form<'_, N>) -> bool {
    let onto = a.core.bounds().moves_onto(&b.core.bounds());
    let gaps = (onto.min - motion.max(Vector::ZERO)).max(motion.min(Vector::ZERO) - onto.max);
    // The bounds of a core with an anchor are rounded.
    let rounded = a.core.anchor().or(b.core.anchor()).is_some();
    gaps.greatest() > a.radius + b.radius + if rounded { slack(a, b) } else { 0.0 }
}

/// For forms that do not overlap at the start. For concrete shapes the `match` folds away.
#[inline(always)]
fn first_entry<const N: usize>(
    a: &Form<'_, N>,
    motion: Vector<N>,
    b: &Form<'_, N>,
    start: Relation,
) -> Option<Entry<N>> {
    let reach = a.radius + b.radius;
    let entry = match (a.core, b.core) {
        (Core::Point(p), Core::Point(q)) => entry::into_ball(p - q, motion, reach),
        (Core::Point(_) | Core::Box(_), Core::Point(_) | Core::Box(_)) => {
            entry::into_rounded_box(&a.core.bounds().moves_onto(&b.core.bounds()), motion, reach)
        }
        _ => advance::first_entry(a, motion, b),
    }?;
    let time = if start == Relation::Contact { 0.0 } else { entry.time };
    (time <= 1.0 + entry::ROUNDING).then_some(Entry { time: min(time, 1.0), ..entry })
}
