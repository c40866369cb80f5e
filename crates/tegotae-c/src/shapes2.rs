//! Shapes in 2D.

use tegotae::hit::{self, AnyShape2};

use crate::handles::{Handle, handle};
use crate::pointers::{Out, slice};
use crate::rects::TgRect;
use crate::status::{Outcome, TgStatus, bad_enum, guard};
use crate::values::{TgBool, TgVec2, truth};

/// Which member of a `TgShape2` holds the shape.
pub type TgShape2Kind = i32;
/// `data.circle`.
pub const TG_SHAPE2_CIRCLE: TgShape2Kind = 1;
/// `data.aligned_box`.
pub const TG_SHAPE2_BOX: TgShape2Kind = 2;
/// `data.rect`.
pub const TG_SHAPE2_RECT: TgShape2Kind = 3;
/// `data.capsule`.
pub const TG_SHAPE2_CAPSULE: TgShape2Kind = 4;
/// `data.rotated_box`.
pub const TG_SHAPE2_ROTATED_BOX: TgShape2Kind = 5;
/// `data.sector`.
pub const TG_SHAPE2_SECTOR: TgShape2Kind = 6;
/// `data.figure`.
pub const TG_SHAPE2_FIGURE: TgShape2Kind = 7;

/// A filled circle, or with radius 0 a point.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgCircle {
    pub center: TgVec2,
    pub radius: f32,
}

/// The space between two opposite corners, which may come in any order.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgBox2 {
    pub min: TgVec2,
    pub max: TgVec2,
}

/// All within `radius` of a segment.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgCapsule2 {
    pub start: TgVec2,
    pub end: TgVec2,
    pub radius: f32,
}

/// A box that is turned by `turn` degrees, from +X toward +Y.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgRotatedBox2 {
    pub center: TgVec2,
    pub half_size: TgVec2,
    pub turn: f32,
}

/// A slice of a circle, `spread` degrees wide around `facing`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgSector2 {
    pub center: TgVec2,
    pub radius: f32,
    pub facing: f32,
    pub spread: f32,
}

/// Mirrors a shape in X, turns it by `turn` degrees about its origin, and then moves it.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgPose2 {
    pub position: TgVec2,
    pub turn: f32,
    pub mirrored: TgBool,
}

/// A polygon, or a union of 2D shapes.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgFigure2 {
    pub id: u64,
}
handle!(TgFigure2, Figure2);

/// A figure in a pose.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgPlaced2 {
    pub figure: TgFigure2,
    pub pose: TgPose2,
}

/// The numbers of a `TgShape2`.
#[repr(C)]
#[derive(Clone, Copy)]
pub union TgShape2Data {
    pub circle: TgCircle,
    pub aligned_box: TgBox2,
    pub rect: TgRect,
    pub capsule: TgCapsule2,
    pub rotated_box: TgRotatedBox2,
    pub sector: TgSector2,
    pub figure: TgPlaced2,
    /// Room for later kinds.
    pub reserved: [u64; 7],
}

/// Any 2D shape, as a plain value. One with a NaN, an infinity or a negative radius hits nothing.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TgShape2 {
    pub kind: TgShape2Kind,
    /// Yours to use: the library never reads it.
    pub tag: u32,
    pub data: TgShape2Data,
}

pub(crate) enum Figure2 {
    Polygon(hit::Polygon),
    Compound(hit::Compound2),
}

impl TgPose2 {
    pub(crate) fn get(self) -> Outcome<hit::Pose<2>> {
        Ok(hit::Pose::at(self.position.into())
            .with_turn(self.turn)
            .with_mirrored(truth(self.mirrored, "mirrored")?))
    }
}

impl TgShape2 {
    fn new(kind: TgShape2Kind, fill: impl FnOnce(&mut TgShape2Data)) -> Self {
        let mut data = TgShape2Data { reserved: [0; 7] };
        fill(&mut data);
        Self { kind, tag: 0, data }
    }

    /// The member that `kind` names must have been set.
    pub(crate) unsafe fn get(&self) -> Outcome<AnyShape2> {
        let data = &self.data;
        Ok(match self.kind {
            TG_SHAPE2_CIRCLE => hit::Circle::new(data.circle.center.into(), data.circle.radius).into(),
            TG_SHAPE2_BOX => hit::Rect::new(data.aligned_box.min.into(), data.aligned_box.max.into()).into(),
            TG_SHAPE2_RECT => hit::IRect::from(data.rect).into(),
            TG_SHAPE2_CAPSULE => {
                let TgCapsule2 { start, end, radius } = data.capsule;
                hit::Capsule2::new(start.into(), end.into(), radius).into()
            }
            TG_SHAPE2_ROTATED_BOX => {
                let TgRotatedBox2 { center, half_size, turn } = data.rotated_box;
                hit::RotatedRect::new(center.into(), half_size.into(), turn).into()
            }
            TG_SHAPE2_SECTOR => {
                let TgSector2 { center, radius, facing, spread } = data.sector;
                hit::Sector2::new(center.into(), radius, facing, spread).into()
            }
            TG_SHAPE2_FIGURE => match &*data.figure.figure.read()? {
                Figure2::Polygon(polygon) => data.figure.pose.get()?.place(polygon.clone()).into(),
                Figure2::Compound(compound) => data.figure.pose.get()?.place(compound.clone()).into(),
            },
            other => return Err(bad_enum("TgShape2Kind", other)),
        })
    }
}

/// A circle, or with radius 0 a point.
#[unsafe(no_mangle)]
pub extern "C" fn tg_circle(center: TgVec2, radius: f32) -> TgShape2 {
    TgShape2::new(TG_SHAPE2_CIRCLE, |data| data.circle = TgCircle { center, radius })
}

/// A box along the axes, between any two opposite corners.
#[unsafe(no_mangle)]
pub extern "C" fn tg_box2(min: TgVec2, max: TgVec2) -> TgShape2 {
    TgShape2::new(TG_SHAPE2_BOX, |data| data.aligned_box = TgBox2 { min, max })
}

/// A whole-number rectangle as a shape.
#[unsafe(no_mangle)]
pub extern "C" fn tg_rect_shape(rect: TgRect) -> TgShape2 {
    TgShape2::new(TG_SHAPE2_RECT, |data| data.rect = rect)
}

/// A capsule, or with radius 0 a segment.
#[unsafe(no_mangle)]
pub extern "C" fn tg_capsule2(start: TgVec2, end: TgVec2, radius: f32) -> TgShape2 {
    TgShape2::new(TG_SHAPE2_CAPSULE, |data| data.capsule = TgCapsule2 { start, end, radius })
}

/// A box that is turned by `turn` degrees.
#[unsafe(no_mangle)]
pub extern "C" fn tg_rotated_box2(center: TgVec2, half_size: TgVec2, turn: f32) -> TgShape2 {
    TgShape2::new(TG_SHAPE2_ROTATED_BOX, |data| data.rotated_box = TgRotatedBox2 { center, half_size, turn })
}

/// A slice of a circle, `spread` degrees wide around `facing`.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sector2(center: TgVec2, radius: f32, facing: f32, spread: f32) -> TgShape2 {
    TgShape2::new(TG_SHAPE2_SECTOR, |data| data.sector = TgSector2 { center, radius, facing, spread })
}

/// A figure in a pose. The shape can be used for as long as the figure lives.
#[unsafe(no_mangle)]
pub extern "C" fn tg_placed2(figure: TgFigure2, pose: TgPose2) -> TgShape2 {
    TgShape2::new(TG_SHAPE2_FIGURE, |data| data.figure = TgPlaced2 { figure, pose })
}

/// Creates the smallest convex polygon around the points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_figure2_create_polygon(
    points: *const TgVec2,
    points_count: usize,
    out: *mut TgFigure2,
) -> TgStatus {
    guard("tg_figure2_create_polygon", || {
        let polygon = hit::Polygon::hull(slice(points.cast(), points_count, "points")?)?;
        Out::new(out)?.put(TgFigure2::create(Figure2::Polygon(polygon)))
    })
}

/// Creates the union of the shapes, and keeps copies of them. Figures nest up to 8 deep.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_figure2_create(
    parts: *const TgShape2,
    parts_count: usize,
    out: *mut TgFigure2,
) -> TgStatus {
    guard("tg_figure2_create", || {
        let parts: Outcome<Vec<_>> =
            slice(parts, parts_count, "parts")?.iter().map(|part| part.get()).collect();
        Out::new(out)?.put(TgFigure2::create(Figure2::Compound(hit::Compound2::new(parts?)?)))
    })
}

/// Destroys it. A zero handle is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn tg_figure2_destroy(figure: TgFigure2) -> TgStatus {
    guard("tg_figure2_destroy", || figure.destroy())
}
