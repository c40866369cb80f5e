//! One shape of any kind, rounded to `f32` once so that it can be held against eight balls at a time.
//!
//! A ball overlaps the shape if its centre is nearer to the shape's core than the sum of their radii. That distance is
//! only known to within an error, so it is compared twice: with a sum that is too great by more than the error, which
//! gives the sure misses, and with one that is too small, which gives the sure hits. The few balls that are left go to
//! the exact test. So the answers are the same on every processor, though the rounding is not.

use std::array;

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, mask32x8, u32x8};

use super::Ball;
use super::capsule_cover::CapsuleCover;
use super::distance::{Distance, Points, ToBox, ToPoint, ToSegment, ToTurnedBox, ToWedge};
use super::kernel::LANES;
use super::simd::{self, VectorJob};
use crate::float;
use crate::hit::form::{Bounds, Core, Figure, Form, Wedge};
use crate::hit::vector::Vector;

/// The error that is allowed for, per unit of length: twice what `distance` can make.
const ERROR: f64 = 16.0 * f32::EPSILON as f64;

/// The least error that is allowed for. It covers squares that underflow.
const LEAST_ERROR: f64 = 1e-18;

/// Within a larger slanted core, a square could overflow. It is searched by its box.
const MAX_SIZE: f64 = 1e12;

/// How many groups are tested before their hits are listed.
pub(super) const STRETCH: usize = 128;

/// Says whether the shape overlaps the ball with this index.
pub(super) type Exact<'a> = dyn Fn(u32) -> bool + 'a;

#[derive(Clone, Copy)]
pub(super) struct Query {
    core: RoundedCore,
    radii: Radii,
    /// The box around the shape, for balls that are tested one at a time.
    bounds: ToBox,
}

#[derive(Clone, Copy)]
enum RoundedCore {
    Point(ToPoint),
    Segment(ToSegment),
    Box(ToBox),
    Turned(ToTurnedBox),
    Wedge(ToWedge),
}

/// The shape's radius, less the error and plus the error.
#[derive(Clone, Copy)]
struct Radii {
    inner: f32,
    outer: f32,
}

impl Query {
    pub(super) fn new<const N: usize>(figure: &Figure<'_, N>) -> Self {
        let closed_form = match figure {
            Figure::Convex(form) => Self::of_form(form),
            Figure::Wide(wedge) => Self::of_form(&Core::Wedge(*wedge).into()),
            Figure::Compound(..) => None,
        };
        closed_form.unwrap_or_else(|| Self::of_cover(&CapsuleCover::new(figure), N))
    }

    /// Rules balls out, and leaves every hit to the exact test.
    pub(super) fn of_cover(cover: &CapsuleCover, axes: usize) -> Self {
        let capsule = Form { core: Core::Segment(cover.ends[0], cover.ends[1]), radius: cover.radius };
        let is_tighter = (0..axes).filter(|&axis| cover.side(axis) > 4.0 * cover.radius).count() > 1;
        let by_capsule = is_tighter.then(|| Self::of_form(&capsule)).flatten();
        let bounds = rounded_outward(&cover.bounds);
        let by_box = || (RoundedCore::Box(bounds), LEAST_ERROR as f32);
        let (core, outer) = by_capsule.map_or_else(by_box, |query| (query.core, query.radii.outer));
        Self { core, radii: Radii { inner: f32::NEG_INFINITY, outer }, bounds }
    }

    fn of_form<const N: usize>(form: &Form<'_, N>) -> Option<Self> {
        // Each arm also gives how far rounding has moved the core, and how far the core reaches from its origin.
        let (core, shift, size) = match form.core {
            Core::Point(point) => (RoundedCore::Point(ToPoint(rounded(point))), rounding(point), 0.0),
            Core::Segment(start, end) => {
                let (direction, length) = ((end - start).normalized(), (end - start).length());
                let direction = rounded(direction.unwrap_or(Vector::axis(0)));
                let segment = ToSegment { start: rounded(start), direction, length: length as f32 };
                (RoundedCore::Segment(segment), rounding(start), length)
            }
            Core::Box(Bounds { min, max }) => {
                let aligned = ToBox { min: rounded(min), max: rounded(max) };
                (RoundedCore::Box(aligned), rounding(min) + rounding(max), 0.0)
            }
            Core::Turned(turned) => {
                let axes = array::from_fn(|i| turned.axes.get(i).map_or([0.0; 3], |&axis| rounded(axis)));
                let rounded =
                    ToTurnedBox { center: rounded(turned.center), axes, half: rounded(turned.half) };
                (RoundedCore::Turned(rounded), rounding(turned.center), turned.half.length())
            }
            Core::Wedge(Wedge { apex, facing, sin, cos, radius, half_height }) => {
                let wedge = ToWedge {
                    apex: rounded(apex),
                    facing: rounded(facing),
                    across: rounded(facing.turned(1.0, 0.0)),
                    sin: sin as f32,
                    cos: cos as f32,
                    radius: radius as f32,
                    half_height: half_height as f32,
                };
                (RoundedCore::Wedge(wedge), rounding(apex), radius + half_height)
            }
            Core::Outline(_) => return None,
        };
        let error = 2.0 * shift + ERROR * (size + form.radius) + LEAST_ERROR;
        let radii = Radii { inner: (form.radius - error) as f32, outer: (form.radius + error) as f32 };
        (size <= MAX_SIZE).then(|| Self { core, radii, bounds: rounded_outward(&form.padded_bounds()) })
    }

    /// Adds to `out` the index of each of `balls` that the shape overlaps, in their order.
    pub(super) fn find<G: Groups>(&self, simd: simd::Simd, balls: G, exact: &Exact<'_>, out: &mut Vec<u32>) {
        if simd == simd::Simd::SCALAR {
            return balls.for_each_ball(|id, ball| out.extend(self.overlaps(ball, id, exact).then_some(id)));
        }
        let radii = self.radii;
        match self.core {
            RoundedCore::Point(core) => simd.run_vectors(Find { core, radii, balls, exact, out }),
            RoundedCore::Segment(core) => simd.run_vectors(Find { core, radii, balls, exact, out }),
            RoundedCore::Box(core) => simd.run_vectors(Find { core, radii, balls, exact, out }),
            RoundedCore::Turned(core) => simd.run_vectors(Find { core, radii, balls, exact, out }),
            RoundedCore::Wedge(core) => simd.run_vectors(Find { core, radii, balls, exact, out }),
        }
    }

    /// The plain test of one ball. Rounding keeps order, so the test of the boxes misses nothing.
    #[inline]
    pub(super) fn overlaps<B: Ball>(&self, ball: B, id: u32, exact: &Exact<'_>) -> bool {
        let ((center, radius), ToBox { min, max }) = (ball.to_parts(), self.bounds);
        let gap = |axis: usize| float::max(min[axis] - center[axis], center[axis] - max[axis]);
        (1..B::AXES).map(gap).fold(gap(0), float::max) <= radius && exact(id)
    }
}

fn rounded<const N: usize>(vector: Vector<N>) -> [f32; 3] {
    array::from_fn(|axis| vector.0.get(axis).map_or(0.0, |&x| x as f32))
}

/// How far a point moves when it is rounded, at most.
fn rounding<const N: usize>(point: Vector<N>) -> f64 {
    point.0.iter().map(|&x| (f64::from(x as f32) - x).abs()).sum()
}

fn rounded_outward<const N: usize>(bounds: &Bounds<N>) -> ToBox {
    ToBox { min: rounded(bounds.min).map(f32::next_down), max: rounded(bounds.max).map(f32::next_up) }
}

/// Balls that come in groups of [`LANES`]. A ball's index is that of its group times `LANES`, plus its lane.
pub(super) trait Groups: Copy {
    type Ball: Ball;

    /// The centres and the radii of a group.
    fn load<S: Simd>(self, simd: S, group: usize) -> (Points<S>, f32x8<S>);

    /// Takes each group that may hold a hit through `test`, in order.
    fn scan<S: Simd, D: Distance>(self, test: &mut Test<'_, S, D>);

    fn for_each_ball(self, visit: impl FnMut(u32, Self::Ball));
}

struct Find<'a, D, G> {
    core: D,
    radii: Radii,
    balls: G,
    exact: &'a Exact<'a>,
    out: &'a mut Vec<u32>,
}

impl<D: Distance, G: Groups> VectorJob for Find<'_, D, G> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        let Self { core, radii, balls, exact, out } = self;
        balls.scan(&mut Test { simd, core, radii, exact, ids: &mut None, out });
    }
}

type Ids = [u32; (STRETCH + 1) * LANES];

/// In so many groups, a branch on each hit costs less than to clear [`Ids`].
const FEW_GROUPS: usize = 6;

/// The kernel for one kind of core.
pub(super) struct Test<'a, S, D> {
    pub(super) simd: S,
    core: D,
    radii: Radii,
    exact: &'a Exact<'a>,
    /// The hits of one stretch. To clear it takes as long as to test 200 balls, so that waits until it is needed.
    ids: &'a mut Option<Ids>,
    out: &'a mut Vec<u32>,
}

impl<S: Simd, D: Distance> Test<'_, S, D> {
    /// The balls that are sure to miss. A sum of radii whose square overflows gives none.
    #[inline(always)]
    pub(super) fn misses<B: Ball>(&self, (centers, radii): (Points<S>, f32x8<S>)) -> mask32x8<S> {
        self.misses_at(self.core.squared::<B, S>(centers), radii)
    }

    #[inline(always)]
    fn misses_at(&self, distance_squared: f32x8<S>, radii: f32x8<S>) -> mask32x8<S> {
        let outer = radii.mul_add(1.0 + ERROR as f32, self.radii.outer);
        distance_squared.simd_gt(outer * outer)
    }

    /// Lists the hits in at most [`STRETCH`] groups; in many, with no branch on a hit. Returns how many there are.
    #[inline(always)]
    pub(super) fn list_hits<G: Groups>(&mut self, balls: G, groups: &[u32]) -> usize {
        let (mut hits, mut doubts) = ([0; STRETCH], [0; STRETCH]);
        for ((&group, hits), doubts) in groups.iter().zip(&mut hits).zip(&mut doubts) {
            let (centers, radii) = balls.load(self.simd, group as usize);
            let distance_squared = self.core.squared::<G::Ball, S>(centers);
            // An infinite radius gives NaN here, and so no sure hit.
            let inner = radii.mul_add(-ERROR as f32, radii + self.radii.inner);
            let (sure, valid) = (distance_squared.simd_lt(inner * inner.abs()), radii.simd_ge(0.0));
            *hits = (valid & sure).to_bitmask() as u8;
            *doubts = (valid & !(sure | self.misses_at(distance_squared, radii))).to_bitmask() as u8;
        }
        if doubts.iter().fold(0, |all, doubts| all | doubts) != 0 {
            settle(groups, &doubts, &mut hits, self.exact);
        }

        if groups.len() <= FEW_GROUPS && self.ids.is_none() {
            let before = self.out.len();
            for (&group, mut hits) in groups.iter().zip(hits) {
                while hits != 0 {
                    self.out.push(group * LANES as u32 + hits.trailing_zeros());
                    hits &= hits - 1;
                }
            }
            return self.out.len() - before;
        }

        let ids = self.ids.get_or_insert_with(|| [0; _]);
        // A read may have to wait until the places of all writes before it are known, so four masks are read at once.
        let ((fours, rest), mut len) = (groups.as_chunks::<4>(), 0);
        for (groups, &hits) in fours.iter().zip(hits.as_chunks::<4>().0) {
            let word = u32::from_le_bytes(hits);
            for (nth, &group) in groups.iter().enumerate() {
                len += Self::write(self.simd, ids, len, group, (word >> (8 * nth)) as u8);
            }
        }
        for (&group, &hits) in rest.iter().zip(&hits[4 * fours.len()..]) {
            len += Self::write(self.simd, ids, len, group, hits);
        }
        self.out.extend_from_slice(&ids[..len]);
        len
    }

    /// Writes the hits of a group from a place on, and returns how many there are. All eight lanes are written, and
    /// the next group overwrites those too many.
    #[inline(always)]
    fn write(simd: S, all: &mut Ids, place: usize, group: u32, hits: u8) -> usize {
        let ids = u32x8::load_array(simd, SET_BITS[usize::from(hits)]) + group * LANES as u32;
        ids.store_slice(&mut all[place % (STRETCH * LANES)..][..LANES]);
        hits.count_ones() as usize
    }
}

/// Adds to `hits` those of the `doubts` that pass the exact test. Both have a bit for each lane of each group.
#[cold]
#[inline(never)]
fn settle(groups: &[u32], doubts: &[u8], hits: &mut [u8], exact: &Exact<'_>) {
    for (nth, &doubts) in doubts.iter().enumerate().filter(|&(_, &doubts)| doubts != 0) {
        for lane in &SET_BITS[usize::from(doubts)][..doubts.count_ones() as usize] {
            hits[nth] |= u8::from(exact(groups[nth] * LANES as u32 + lane)) << lane;
        }
    }
}

/// For each byte, the places of its set bits, rising.
static SET_BITS: [[u32; LANES]; 256] = {
    let (mut table, mut byte) = ([[0; LANES]; 256], 0_usize);
    while byte < 256 {
        let (mut bits, mut len) = (byte, 0);
        while bits != 0 {
            table[byte][len] = bits.trailing_zeros();
            (bits, len) = (bits & (bits - 1), len + 1);
        }
        byte += 1;
    }
    table
};
