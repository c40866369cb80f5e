//! Questions about two shapes in ND.

use tegotae::hit::{self, Contact, Impact, Pose, RayHit};

use super::prelude::*;

/// A point in both shapes, and the shortest way out for the first: `depth` along `normal`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgContactN {
    pub point: TgVecN,
    pub normal: TgVecN,
    pub depth: f32,
}

/// A first hit, at a `time` from 0 to 1. It has a `depth` only if the shapes overlap at the start.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgImpactN {
    pub time: f32,
    pub point: TgVecN,
    pub normal: TgVecN,
    pub depth: f32,
}

/// Where a ray enters a shape.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgRayHitN {
    pub distance: f32,
    pub point: TgVecN,
    pub normal: TgVecN,
}

impl ToC<TgContactN> for Contact<N> {
    fn to_c(self) -> TgContactN {
        TgContactN { point: self.point.to_c(), normal: self.normal.to_c(), depth: self.depth }
    }
}

impl ToC<TgImpactN> for Impact<N> {
    fn to_c(self) -> TgImpactN {
        TgImpactN { time: self.time, point: self.point.to_c(), normal: self.normal.to_c(), depth: self.depth }
    }
}

impl ToC<TgRayHitN> for RayHit<N> {
    fn to_c(self) -> TgRayHitN {
        TgRayHitN { distance: self.distance, point: self.point.to_c(), normal: self.normal.to_c() }
    }
}

impl FromC<TgPoseN> for Pose<N> {
    #[inline]
    fn from_c(pose: TgPoseN, _: &str) -> Outcome<Self> {
        Ok(Pose::at(pose.position.into())
            .with_turn(pose.turn)
            .with_mirrored(pose.mirrored.checked("mirrored")?))
    }
}

impl ToC<TgPoseN> for Pose<N> {
    fn to_c(self) -> TgPoseN {
        TgPoseN { position: self.position.to_c(), turn: self.turn, mirrored: self.mirrored.into() }
    }
}

/// Whether two shapes cut into each other. Contact alone is not enough.
pub fn tg_overlapsN(a: &AnyShapeN, b: &AnyShapeN) -> Answer {
    Ok(hit::overlaps(a, b))
}

/// `tg_overlapsN` of two balls, in a few nanoseconds. A null pointer is a no.
#[inline(always)]
pub fn tg_overlaps_ball_ball(a: &TgBall, b: &TgBall) -> bool {
    hit::overlaps(&Ball::from(*a), &Ball::from(*b))
}

/// `tg_overlapsN` of a ball and a box, in a few nanoseconds. A null pointer is a no.
#[inline(always)]
pub fn tg_overlaps_ball_box(a: &TgBall, b: &TgBoxN) -> bool {
    hit::overlaps(&Ball::from(*a), &AlignedBox::from(*b))
}

/// `tg_overlapsN` of two boxes, in a few nanoseconds. A null pointer is a no.
#[inline(always)]
pub fn tg_overlaps_box_boxN(a: &TgBoxN, b: &TgBoxN) -> bool {
    hit::overlaps(&AlignedBox::from(*a), &AlignedBox::from(*b))
}

/// Whether two shapes overlap or are in contact.
pub fn tg_touchesN(a: &AnyShapeN, b: &AnyShapeN) -> Answer {
    Ok(hit::touches(a, b))
}

/// Whether two shapes touch, and how to part them.
pub fn tg_contactN(a: &AnyShapeN, b: &AnyShapeN) -> Found<Ignorable<Contact<N>>> {
    Ok(hit::contact(a, b))
}

/// The shortest move that takes a shape out of all the obstacles at once. False if it cuts into none.
pub fn tg_way_outN(shape: &AnyShapeN, obstacles: &[TgShapeN]) -> Found<[f32; N]> {
    Ok(hit::way_out(shape, &convert::<_, AnyShapeN>(obstacles, "obstacles")?))
}

/// The width of the gap between two shapes. False if one of them hits nothing.
pub fn tg_distanceN(a: &AnyShapeN, b: &AnyShapeN) -> Found<f32> {
    Ok(hit::distance(a, b))
}

/// The point of a filled shape that is nearest to `point`. False if the shape hits nothing.
pub fn tg_closest_pointN(point: [f32; N], shape: &AnyShapeN) -> Found<[f32; N]> {
    Ok(hit::closest_point(point, shape))
}

/// A box along the axes that holds the shape. False if the shape hits nothing.
pub fn tg_bounding_boxN(shape: &AnyShapeN) -> Found<TgBoxN> {
    Ok(hit::bounding_box(shape).map(|[min, max]| TgBoxN { min: min.to_c(), max: max.to_c() }))
}

/// Whether a ray enters a shape within `max_distance`. The direction may have any length.
pub fn tg_cast_rayN(
    origin: [f32; N],
    direction: [f32; N],
    max_distance: f32,
    shape: &AnyShapeN,
) -> Found<Ignorable<RayHit<N>>> {
    Ok(hit::cast_ray(origin, direction, max_distance, shape))
}

/// Whether two shapes hit as each moves in a straight line, however fast.
pub fn tg_sweepN(
    a: &AnyShapeN,
    motion_a: [f32; N],
    b: &AnyShapeN,
    motion_b: [f32; N],
) -> Found<Ignorable<Impact<N>>> {
    Ok(hit::sweep(a, motion_a, b, motion_b))
}

/// Whether a shape hits a target as it moves and turns between two poses.
pub fn tg_swingN(
    shape: &AnyShapeN,
    from: Pose<N>,
    to: Pose<N>,
    target: &AnyShapeN,
) -> Found<Ignorable<Impact<N>>> {
    Ok(hit::swing(shape, from, to, target))
}
