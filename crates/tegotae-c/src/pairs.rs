//! Questions about two shapes. Each answers yes or no, and on a yes fills `out` unless that is null.

use tegotae::hit::{self, AnyShape2, AnyShape3};

use crate::pointers::{Out, slice, value};
use crate::shapes2::{TgBox2, TgPose2, TgShape2};
use crate::shapes3::{TgBox3, TgPose3, TgShape3};
use crate::status::{Outcome, answer};
use crate::values::{TgBool, TgVec2, TgVec3};

/// A point in both shapes, and the shortest way out for the first: `depth` along `normal`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgContact2 {
    pub point: TgVec2,
    pub normal: TgVec2,
    pub depth: f32,
}

/// A first hit, at a `time` from 0 to 1. It has a `depth` only if the shapes overlap at the start.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgImpact2 {
    pub time: f32,
    pub point: TgVec2,
    pub normal: TgVec2,
    pub depth: f32,
}

/// Where a ray enters a shape.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgRayHit2 {
    pub distance: f32,
    pub point: TgVec2,
    pub normal: TgVec2,
}

impl From<hit::Impact<2>> for TgImpact2 {
    fn from(hit: hit::Impact<2>) -> Self {
        Self { time: hit.time, point: hit.point.into(), normal: hit.normal.into(), depth: hit.depth }
    }
}

pub(crate) unsafe fn shape2(shape: *const TgShape2, name: &str) -> Outcome<AnyShape2> {
    value(shape, name)?.get()
}

/// Whether two shapes cut into each other. Contact alone is not enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_overlaps2(a: *const TgShape2, b: *const TgShape2) -> TgBool {
    answer("tg_overlaps2", || Ok(hit::overlaps(&shape2(a, "a")?, &shape2(b, "b")?)))
}

/// Whether two shapes overlap or are in contact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_touches2(a: *const TgShape2, b: *const TgShape2) -> TgBool {
    answer("tg_touches2", || Ok(hit::touches(&shape2(a, "a")?, &shape2(b, "b")?)))
}

/// Whether two shapes touch, and how to part them. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_contact2(a: *const TgShape2, b: *const TgShape2, out: *mut TgContact2) -> TgBool {
    answer("tg_contact2", || {
        let contact = hit::contact(&shape2(a, "a")?, &shape2(b, "b")?);
        Out::optional(out).found(contact.map(|hit| TgContact2 {
            point: hit.point.into(),
            normal: hit.normal.into(),
            depth: hit.depth,
        }))
    })
}

/// The shortest move that takes a shape out of all the obstacles at once. False if it cuts into none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_way_out2(
    shape: *const TgShape2,
    obstacles: *const TgShape2,
    obstacles_count: usize,
    out: *mut TgVec2,
) -> TgBool {
    answer("tg_way_out2", || {
        let obstacles = slice(obstacles, obstacles_count, "obstacles")?.iter().map(|obstacle| obstacle.get());
        let obstacles = obstacles.collect::<Outcome<Vec<_>>>()?;
        Out::new(out)?.found(hit::way_out(&shape2(shape, "shape")?, &obstacles))
    })
}

/// The width of the gap between two shapes. False if one of them hits nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_distance2(a: *const TgShape2, b: *const TgShape2, out: *mut f32) -> TgBool {
    answer("tg_distance2", || Out::new(out)?.found(hit::distance(&shape2(a, "a")?, &shape2(b, "b")?)))
}

/// The point of a filled shape that is nearest to `point`. False if the shape hits nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_closest_point2(
    point: TgVec2,
    shape: *const TgShape2,
    out: *mut TgVec2,
) -> TgBool {
    answer("tg_closest_point2", || {
        Out::new(out)?.found(hit::closest_point(point.into(), &shape2(shape, "shape")?))
    })
}

/// A box along the axes that holds the shape. False if the shape hits nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_bounding_box2(shape: *const TgShape2, out: *mut TgBox2) -> TgBool {
    answer("tg_bounding_box2", || {
        let corners = hit::bounding_box(&shape2(shape, "shape")?);
        Out::new(out)?.found(corners.map(|[min, max]| TgBox2 { min: min.into(), max: max.into() }))
    })
}

/// Whether a ray enters a shape within `max_distance`. The direction may have any length. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_cast_ray2(
    origin: TgVec2,
    direction: TgVec2,
    max_distance: f32,
    shape: *const TgShape2,
    out: *mut TgRayHit2,
) -> TgBool {
    answer("tg_cast_ray2", || {
        let entry = hit::cast_ray(origin.into(), direction.into(), max_distance, &shape2(shape, "shape")?);
        Out::optional(out).found(entry.map(|hit| TgRayHit2 {
            distance: hit.distance,
            point: hit.point.into(),
            normal: hit.normal.into(),
        }))
    })
}

/// Whether two shapes hit as each moves in a straight line, however fast. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sweep2(
    a: *const TgShape2,
    motion_a: TgVec2,
    b: *const TgShape2,
    motion_b: TgVec2,
    out: *mut TgImpact2,
) -> TgBool {
    answer("tg_sweep2", || {
        Out::optional(out).found(hit::sweep(
            &shape2(a, "a")?,
            motion_a.into(),
            &shape2(b, "b")?,
            motion_b.into(),
        ))
    })
}

/// Whether a shape hits a target as it moves and turns between two poses. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_swing2(
    shape: *const TgShape2,
    from: TgPose2,
    to: TgPose2,
    target: *const TgShape2,
    out: *mut TgImpact2,
) -> TgBool {
    answer("tg_swing2", || {
        Out::optional(out).found(hit::swing(
            &shape2(shape, "shape")?,
            from.get()?,
            to.get()?,
            &shape2(target, "target")?,
        ))
    })
}

/// A point in both shapes, and the shortest way out for the first: `depth` along `normal`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgContact3 {
    pub point: TgVec3,
    pub normal: TgVec3,
    pub depth: f32,
}

/// A first hit, at a `time` from 0 to 1. It has a `depth` only if the shapes overlap at the start.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgImpact3 {
    pub time: f32,
    pub point: TgVec3,
    pub normal: TgVec3,
    pub depth: f32,
}

/// Where a ray enters a shape.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgRayHit3 {
    pub distance: f32,
    pub point: TgVec3,
    pub normal: TgVec3,
}

impl From<hit::Impact<3>> for TgImpact3 {
    fn from(hit: hit::Impact<3>) -> Self {
        Self { time: hit.time, point: hit.point.into(), normal: hit.normal.into(), depth: hit.depth }
    }
}

pub(crate) unsafe fn shape3(shape: *const TgShape3, name: &str) -> Outcome<AnyShape3> {
    value(shape, name)?.get()
}

/// Whether two shapes cut into each other. Contact alone is not enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_overlaps3(a: *const TgShape3, b: *const TgShape3) -> TgBool {
    answer("tg_overlaps3", || Ok(hit::overlaps(&shape3(a, "a")?, &shape3(b, "b")?)))
}

/// Whether two shapes overlap or are in contact.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_touches3(a: *const TgShape3, b: *const TgShape3) -> TgBool {
    answer("tg_touches3", || Ok(hit::touches(&shape3(a, "a")?, &shape3(b, "b")?)))
}

/// Whether two shapes touch, and how to part them. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_contact3(a: *const TgShape3, b: *const TgShape3, out: *mut TgContact3) -> TgBool {
    answer("tg_contact3", || {
        let contact = hit::contact(&shape3(a, "a")?, &shape3(b, "b")?);
        Out::optional(out).found(contact.map(|hit| TgContact3 {
            point: hit.point.into(),
            normal: hit.normal.into(),
            depth: hit.depth,
        }))
    })
}

/// The shortest move that takes a shape out of all the obstacles at once. False if it cuts into none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_way_out3(
    shape: *const TgShape3,
    obstacles: *const TgShape3,
    obstacles_count: usize,
    out: *mut TgVec3,
) -> TgBool {
    answer("tg_way_out3", || {
        let obstacles = slice(obstacles, obstacles_count, "obstacles")?.iter().map(|obstacle| obstacle.get());
        let obstacles = obstacles.collect::<Outcome<Vec<_>>>()?;
        Out::new(out)?.found(hit::way_out(&shape3(shape, "shape")?, &obstacles))
    })
}

/// The width of the gap between two shapes. False if one of them hits nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_distance3(a: *const TgShape3, b: *const TgShape3, out: *mut f32) -> TgBool {
    answer("tg_distance3", || Out::new(out)?.found(hit::distance(&shape3(a, "a")?, &shape3(b, "b")?)))
}

/// The point of a filled shape that is nearest to `point`. False if the shape hits nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_closest_point3(
    point: TgVec3,
    shape: *const TgShape3,
    out: *mut TgVec3,
) -> TgBool {
    answer("tg_closest_point3", || {
        Out::new(out)?.found(hit::closest_point(point.into(), &shape3(shape, "shape")?))
    })
}

/// A box along the axes that holds the shape. False if the shape hits nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_bounding_box3(shape: *const TgShape3, out: *mut TgBox3) -> TgBool {
    answer("tg_bounding_box3", || {
        let corners = hit::bounding_box(&shape3(shape, "shape")?);
        Out::new(out)?.found(corners.map(|[min, max]| TgBox3 { min: min.into(), max: max.into() }))
    })
}

/// Whether a ray enters a shape within `max_distance`. The direction may have any length. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_cast_ray3(
    origin: TgVec3,
    direction: TgVec3,
    max_distance: f32,
    shape: *const TgShape3,
    out: *mut TgRayHit3,
) -> TgBool {
    answer("tg_cast_ray3", || {
        let entry = hit::cast_ray(origin.into(), direction.into(), max_distance, &shape3(shape, "shape")?);
        Out::optional(out).found(entry.map(|hit| TgRayHit3 {
            distance: hit.distance,
            point: hit.point.into(),
            normal: hit.normal.into(),
        }))
    })
}

/// Whether two shapes hit as each moves in a straight line, however fast. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_sweep3(
    a: *const TgShape3,
    motion_a: TgVec3,
    b: *const TgShape3,
    motion_b: TgVec3,
    out: *mut TgImpact3,
) -> TgBool {
    answer("tg_sweep3", || {
        Out::optional(out).found(hit::sweep(
            &shape3(a, "a")?,
            motion_a.into(),
            &shape3(b, "b")?,
            motion_b.into(),
        ))
    })
}

/// Whether a shape hits a target as it moves and turns between two poses. `out` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_swing3(
    shape: *const TgShape3,
    from: TgPose3,
    to: TgPose3,
    target: *const TgShape3,
    out: *mut TgImpact3,
) -> TgBool {
    answer("tg_swing3", || {
        Out::optional(out).found(hit::swing(
            &shape3(shape, "shape")?,
            from.get()?,
            to.get()?,
            &shape3(target, "target")?,
        ))
    })
}
