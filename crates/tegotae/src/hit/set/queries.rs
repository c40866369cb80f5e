//! What is in an area, under a point, or along a ray or a sweep.

use std::cmp::Ordering;

use super::index::Path;
use super::{Filter, Handle, HitSet, Member, cover_of};
use crate::hit::form::{Bounds, Figure, Form};
use crate::hit::pair::{cast_ray_among, sweep_among, way_out_of};
use crate::hit::vector::Vector;
use crate::hit::{Impact, RayHit, Shape, overlaps};

impl<S: Member<N>, const N: usize> HitSet<S, N> {
    /// Fills `out` with the shapes on a layer in `mask` that [overlap](overlaps) `area`, sorted by handle.
    /// An invalid area overlaps nothing.
    pub fn overlapping(&self, area: &impl Shape<N>, mask: u32, out: &mut Vec<Handle<N>>) {
        self.select(area, mask, out, |shape| overlaps(area, shape));
    }

    /// Fills `out` with the shapes on a layer in `mask` that contain `point`, sorted by handle.
    ///
    /// A `Rect`, `IRect` or `Cuboid` has its low sides but not its high ones, so tiles share no point. Every
    /// other shape has all its boundary.
    pub fn under_point(&self, point: [f32; N], mask: u32, out: &mut Vec<Handle<N>>)
    where
        [f32; N]: Shape<N>,
    {
        self.select(&point, mask, out, |shape| shape.contains(point));
    }

    /// The first shape on a layer in `mask` that a ray enters, as [`hit::cast_ray`](crate::hit::cast_ray) judges it.
    /// A ray into a seam between shapes hits those on both sides. Of several at one distance, it is the one with the
    /// lowest handle.
    #[doc(alias = "raycast")]
    pub fn cast_ray(
        &self,
        origin: [f32; N],
        direction: [f32; N],
        max_distance: f32,
        mask: u32,
    ) -> Option<(Handle<N>, RayHit<N>)> {
        let path = ray_path(origin, direction, max_distance, mask);
        self.first_along(path, |shape| self.ray_hit(origin, direction, max_distance, mask, shape))
    }

    /// Fills `out` with every hit of the ray of [`cast_ray`](Self::cast_ray), by distance and then by handle.
    pub fn cast_ray_all(
        &self,
        origin: [f32; N],
        direction: [f32; N],
        max_distance: f32,
        mask: u32,
        out: &mut Vec<(Handle<N>, RayHit<N>)>,
    ) {
        let path = ray_path(origin, direction, max_distance, mask);
        self.all_along(path, out, |shape| self.ray_hit(origin, direction, max_distance, mask, shape));
    }

    /// The first shape on a layer in `mask` that `mover` hits as it moves by `motion`, as
    /// [`hit::sweep`](crate::hit::sweep) judges it. A point that runs into a seam between shapes hits those on both
    /// sides. Of several at one time, it is the one with the lowest handle.
    ///
    /// To sweep a shape that is itself in the set, leave its layers out of `mask`.
    #[doc(alias("shape cast", "time of impact", "TOI", "continuous collision detection", "CCD"))]
    pub fn sweep(
        &self,
        mover: &impl Shape<N>,
        motion: [f32; N],
        mask: u32,
    ) -> Option<(Handle<N>, Impact<N>)> {
        self.first_along(sweep_path(mover, motion, mask), |shape| self.impact(mover, motion, mask, shape))
    }

    /// Fills `out` with every hit of a [`sweep`](Self::sweep) that nothing stops, by time and then by handle.
    pub fn sweep_all(
        &self,
        mover: &impl Shape<N>,
        motion: [f32; N],
        mask: u32,
        out: &mut Vec<(Handle<N>, Impact<N>)>,
    ) {
        self.all_along(sweep_path(mover, motion, mask), out, |shape| self.impact(mover, motion, mask, shape));
    }

    /// The shortest move that takes `shape` out of all shapes on a layer in `mask`, as
    /// [`hit::way_out`](crate::hit::way_out) gives it, or `None` if it cuts into none.
    ///
    /// For a shape that is itself in the set, leave its layers out of `mask`.
    #[doc(alias = "depenetrate")]
    pub fn way_out(&self, shape: &impl Shape<N>, mask: u32) -> Option<[f32; N]> {
        let near = |area: &Bounds<N>, visit: &mut dyn FnMut(Figure<'_, N>)| {
            let (min, max) = (area.min.to_f32().map(f32::next_down), area.max.to_f32().map(f32::next_up));
            self.for_each_within(&super::Cover { min, max, filter: Filter::new(0, mask) }, visit);
        };
        way_out_of(&shape.lower()?, &near).map(Vector::to_f32)
    }

    fn ray_hit(
        &self,
        origin: [f32; N],
        direction: [f32; N],
        reach: f32,
        mask: u32,
        shape: &S,
    ) -> Option<RayHit<N>> {
        cast_ray_among(origin, direction, reach, shape, &|visit| {
            self.for_each_part_beside(shape, mask, visit)
        })
    }

    fn impact(&self, mover: &impl Shape<N>, motion: [f32; N], mask: u32, shape: &S) -> Option<Impact<N>> {
        sweep_among(mover, motion, shape, &|visit| self.for_each_part_beside(shape, mask, visit))
    }

    /// Visits the convex parts of a member, and of all that may share a seam with it.
    fn for_each_part_beside(&self, shape: &S, mask: u32, visit: &mut dyn FnMut(&Form<'_, N>)) {
        let Some(probe) = cover_of(shape, Filter::new(0, mask)) else { return };
        self.for_each_within(&probe, &mut |figure| figure.for_each_form(Vector::ZERO, visit));
    }

    fn for_each_within(&self, probe: &super::Cover<N>, visit: &mut dyn FnMut(Figure<'_, N>)) {
        self.index.within(probe, |slot| {
            self.slots.shape(slot).and_then(S::lower).into_iter().for_each(&mut *visit)
        });
    }

    fn select(&self, area: &impl Shape<N>, mask: u32, out: &mut Vec<Handle<N>>, test: impl Fn(&S) -> bool) {
        out.clear();
        let Some(probe) = cover_of(area, Filter::new(0, mask)) else { return };
        self.index.within(&probe, |slot| {
            if self.slots.shape(slot).is_some_and(&test) {
                out.push(self.slots.handle(slot));
            }
        });
        out.sort_unstable_by_key(|handle| handle.slot);
    }

    fn first_along<H: Hit>(&self, route: Route<N>, test: impl Fn(&S) -> Option<H>) -> Option<(Handle<N>, H)> {
        let ((path, end), mut first) = (route?, None);
        self.index.along(&path, end, |slot, end| {
            let Some(hit) = self.slots.shape(slot).and_then(&test) else { return };
            let found = (self.slots.handle(slot), hit);
            if first.as_ref().is_none_or(|first| nearest_first(&found, first).is_lt()) {
                *end = found.1.time();
                first = Some(found);
            }
        });
        first
    }

    fn all_along<H: Hit>(
        &self,
        route: Route<N>,
        out: &mut Vec<(Handle<N>, H)>,
        test: impl Fn(&S) -> Option<H>,
    ) {
        out.clear();
        let Some((path, end)) = route else { return };
        self.index.along(&path, end, |slot, _| {
            out.extend(self.slots.shape(slot).and_then(&test).map(|hit| (self.slots.handle(slot), hit)));
        });
        out.sort_unstable_by(nearest_first);
    }
}

/// A path and the time at which it ends, or `None` for input that hits nothing.
type Route<const N: usize> = Option<(Path<N>, f32)>;

/// A ray moves at speed 1, so that its times are distances.
fn ray_path<const N: usize>(origin: [f32; N], direction: [f32; N], max_distance: f32, mask: u32) -> Route<N> {
    let step = Vector::from(direction).normalized()?;
    let start = super::Cover { min: origin, max: origin, filter: Filter::new(0, mask) };
    let valid = (Vector::from(origin) + step).sum().is_finite() && max_distance >= 0.0;
    valid.then_some((Path { start, step }, max_distance))
}

fn sweep_path<const N: usize>(mover: &impl Shape<N>, motion: [f32; N], mask: u32) -> Route<N> {
    let (start, step) = (cover_of(mover, Filter::new(0, mask))?, Vector::from(motion));
    step.sum().is_finite().then_some((Path { start, step }, 1.0))
}

trait Hit {
    /// When it happens on its [`Path`].
    fn time(&self) -> f32;
}

impl<const N: usize> Hit for RayHit<N> {
    fn time(&self) -> f32 {
        self.distance
    }
}

impl<const N: usize> Hit for Impact<N> {
    fn time(&self) -> f32 {
        self.time
    }
}

fn nearest_first<H: Hit, const N: usize>(a: &(Handle<N>, H), b: &(Handle<N>, H)) -> Ordering {
    a.1.time().total_cmp(&b.1.time()).then(a.0.cmp(&b.0))
}
