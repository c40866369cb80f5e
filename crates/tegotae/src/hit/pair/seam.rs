//! Seams: where two parts meet with no gap, and a shape of no thickness only brushes both.
//!
//! Such a shape is shifted by a hair to each side of its course. On the outside of a union, one of those copies stays
//! free, so the shape still slides over a floor of tiles. It has hit once all of them are inside at the same time.

use super::contact::shared_point;
use super::overlap::{Relation, relation};
use super::sweep::{Hit, sweep_figures, sweep_forms};
use crate::float::min;
use crate::hit::form::{Core, Figure, Form, SLACK};
use crate::hit::vector::Vector;

/// Visits the convex parts of a union.
pub(in crate::hit) type Parts<'a, const N: usize> = &'a dyn Fn(&mut dyn FnMut(&Form<'_, N>));

/// A shape that starts in a corner has left it after this many hairs, unless the corner is sharper than a degree.
const HEAD_START: f64 = 1024.0;
/// Each round passes a part that only some of the copies are in.
const MOST_ROUNDS: usize = 256;
/// A side that is turned less than this toward a shape does not face it.
const GLANCING: f64 = 1e-3;
/// A direction that no seam is likely to follow.
const ASKEW: [f64; 3] = [0.535_233, 0.622_877, 0.570_571];

/// The first hit of a mover on a compound that is at rest, in a seam between its parts.
pub(super) fn into_compound<const N: usize>(
    mover: &Figure<'_, N>,
    motion: Vector<N>,
    compound: &Figure<'_, N>,
) -> Option<Hit<N>> {
    let Figure::Compound(..) = compound else { return None };
    earliest_of_thin(mover, motion, |course| course.first_hit(0.0, &|visit| course.parts_of(compound, visit)))
}

/// The first hit of a mover on `shape`, or in a seam between that and its `neighbours`, of which it is one.
pub(super) fn sweep_beside<const N: usize>(
    mover: Figure<'_, N>,
    motion: Vector<N>,
    shape: Figure<'_, N>,
    neighbours: Parts<N>,
) -> Option<Hit<N>> {
    let in_seam = earliest_of_thin(&mover, motion, |course| {
        let mut from = None;
        course.parts_of(&shape, &mut |part| from = least(from, course.brushes(part), |&time| time));
        let hit = course.first_hit(from?, neighbours)?;
        // The seam may be between two of the neighbours, after the mover has left this shape behind.
        let (core, mut point) = (course.core.moved(motion * hit.time), None);
        course.parts_of(&shape, &mut |part| {
            if relation(&Form { core, radius: 8.0 * course.hair(part) }, part) != Relation::Apart {
                point = Some(core.bounds().clamp(shared_point(&core.into(), part)));
            }
        });
        point.map(|point| Hit { point, ..hit })
    });
    least(sweep_figures(mover, motion, shape, Vector::ZERO), in_seam, Hit::rank)
}

/// Whether one figure is a point with parts of the other all around it.
pub(super) fn is_buried<const N: usize>(point: &Figure<'_, N>, compound: &Figure<'_, N>) -> bool {
    let (&Figure::Convex(Form { core: Core::Point(at), radius: 0.0 }), Figure::Compound(..)) =
        (point, compound)
    else {
        return false;
    };
    let course = Course { core: Core::Point(at), motion: Vector::ZERO, sides: &[] };
    (0..1 << N).all(|signs| {
        let side = Vector::from_fn(|i| if signs >> i & 1 == 1 { ASKEW[i] } else { -ASKEW[i] });
        let mut is_inside = false;
        course.parts_of(compound, &mut |part| {
            is_inside |=
                relation(&Core::Point(at + side * course.hair(part)).into(), part) == Relation::Overlapping;
        });
        is_inside
    })
}

/// The one with the lower rank, or of equals the first.
pub(super) fn least<T, R: PartialOrd>(a: Option<T>, b: Option<T>, rank: impl Fn(&T) -> R) -> Option<T> {
    match (a, b) {
        (Some(a), Some(b)) => Some(if rank(&b) < rank(&a) { b } else { a }),
        (a, b) => a.or(b),
    }
}

/// The earliest answer for those parts of a mover that can slip down a seam.
fn earliest_of_thin<const N: usize>(
    mover: &Figure<'_, N>,
    motion: Vector<N>,
    ask: impl Fn(&Course<'_, N>) -> Option<Hit<N>>,
) -> Option<Hit<N>> {
    let mut first = None;
    mover.for_each_form(Vector::ZERO, &mut |form| {
        if form.is_thin()
            && let Some((sides, count)) = flat_sides(&form.core, motion)
        {
            first = least(first, ask(&Course { core: form.core, motion, sides: &sides[..count] }), Hit::rank);
        }
    });
    first
}

/// Directions in which the space that a core sweeps has no width, and how many they are: two for a line in 2D or a
/// plane in 3D, and four for a line in 3D.
fn flat_sides<const N: usize>(core: &Core<'_, N>, motion: Vector<N>) -> Option<([Vector<N>; 4], usize)> {
    let forward = motion.normalized().filter(|forward| forward.sum().is_finite())?;
    let (base, bounds) = (core.support(forward), core.bounds());
    let rounding = SLACK * (bounds.max - bounds.min).length();
    // The direction in which it is widest, of those that are square to two others.
    let widest = |a: Vector<N>, b: Vector<N>| {
        let mut widest = Vector::ZERO;
        core.for_each_corner(|corner| {
            let offset = corner - base;
            let across = offset - a * offset.dot(a) - b * offset.dot(b);
            if across.length() > widest.length() {
                widest = across;
            }
        });
        widest.normalized().filter(|_| widest.length() > rounding)
    };
    let (side, count) = match widest(forward, Vector::ZERO) {
        None if N == 2 => (forward.turned(1.0, 0.0), 2),
        None => {
            let askew = Vector::from_fn(|i| ASKEW[i]);
            (forward.cross(askew).normalized().unwrap_or(Vector::axis(0)), 4)
        }
        Some(across) if N == 3 && widest(forward, across).is_none() => (forward.cross(across), 2),
        Some(_) => return None,
    };
    Some(([side, -side, forward.cross(side), -forward.cross(side)], count))
}

/// A core of no thickness on its way.
struct Course<'a, const N: usize> {
    core: Core<'a, N>,
    motion: Vector<N>,
    sides: &'a [Vector<N>],
}

impl<const N: usize> Course<'_, N> {
    fn parts_of(&self, figure: &Figure<'_, N>, visit: &mut dyn FnMut(&Form<'_, N>)) {
        figure.for_each_form(self.core.bounds().center(), visit);
    }

    /// A shift that is well above what a sweep against `part` counts as brushing, and far below what `f32` can tell.
    fn hair(&self, part: &Form<'_, N>) -> f64 {
        let here = self.core.bounds().center();
        let places = here.length() + part.core.bounds().clamp(here).length();
        let size = places + self.core.slanted_size() + part.core.slanted_size() + part.radius;
        // The motion counts only so far, or a ray without end would be stopped by any two walls.
        64.0 * SLACK * (size + min(self.motion.length(), 1024.0 * size))
            + f64::from(f32::from_bits(1)) / 1024.0
    }

    /// When it comes within a few hairs of a part that it never enters, nor merely starts beside.
    fn brushes(&self, part: &Form<'_, N>) -> Option<f64> {
        let hair = self.hair(part);
        let head_start = self.motion * (HEAD_START * hair / self.motion.length());
        let near = sweep(&Form { core: self.core, radius: 4.0 * hair }, self.motion, part)?;
        sweep(&Form { core: self.core.moved(head_start), radius: 4.0 * hair }, self.motion, part)?;
        sweep(&self.core.into(), self.motion * 2.0, part).is_none().then_some(near.time)
    }

    /// The first time, from `time` on, at which every copy is in a part that the core itself only brushes.
    fn first_hit(&self, mut time: f64, parts: Parts<N>) -> Option<Hit<N>> {
        let backward = -self.motion.normalized()?;
        let mut normal = backward;
        for _ in 0..MOST_ROUNDS {
            // Where each copy next enters a part, and the hair that it was shifted by.
            let mut entries: [Option<(Hit<N>, f64)>; 4] = [None; 4];
            parts(&mut |part| {
                let Some(hair) = self.brushes(part).map(|_| self.hair(part)) else { return };
                // Starting a hair back closes the corner where one part ends and one on the other side begins.
                let back = hair / self.motion.length();
                for (entry, &side) in entries.iter_mut().zip(self.sides) {
                    let copy = self.core.moved(self.motion * (time - back) + side * hair);
                    let found = sweep(&copy.into(), self.motion * 2.0, part)
                        .map(|hit| (Hit { time: 2.0 * hit.time - back, ..hit }, hair));
                    *entry = least(*entry, found, |(hit, _)| (hit.time, hit.normal, hit.point));
                }
            });
            let mut last = entries[0]?;
            for &entry in &entries[1..self.sides.len()] {
                last = least(Some(last), Some(entry?), |(hit, _)| -hit.time)?;
            }
            let (hit, hair) = last;
            if hit.time * self.motion.length() <= hair / 8.0 {
                // The point is on a copy, and the hair would show in a coordinate of 0.
                let point = self.core.moved(self.motion * time).bounds().clamp(hit.point);
                return Some(Hit { time, normal, point, depth: 0.0 });
            }
            if (time + hit.time - 1.0) * self.motion.length() > hair / 8.0 {
                return None;
            }
            time = min(time + hit.time, 1.0);
            // Between round parts, a copy meets one that is all but parallel to the course.
            normal = if hit.normal.dot(backward) > GLANCING { hit.normal } else { backward };
        }
        None
    }
}

/// One copy of the sweeps serves all the cases here.
#[inline(never)]
fn sweep<const N: usize>(mover: &Form<'_, N>, motion: Vector<N>, part: &Form<'_, N>) -> Option<Hit<N>> {
    sweep_forms(mover, motion, part, Vector::ZERO)
}
