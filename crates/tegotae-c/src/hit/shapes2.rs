//! Shapes in 2D.

use tegotae::hit::{self, AnyShape2};

use super::rects::TgRect;
use crate::prelude::*;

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

handle! {
    /// A polygon, or a union of 2D shapes.
    TgFigure2 => Figure2
}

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

pub enum Figure2 {
    Polygon(hit::Polygon),
    Compound(hit::Compound2),
}

alike!(TgCircle => hit::Circle);

impl From<TgCircle> for hit::Circle {
    #[inline]
    fn from(circle: TgCircle) -> Self {
        Self::new(circle.center.into(), circle.radius)
    }
}

impl From<TgBox2> for hit::Rect {
    #[inline]
    fn from(corners: TgBox2) -> Self {
        Self::new(corners.min.into(), corners.max.into())
    }
}

impl From<TgCapsule2> for hit::Capsule2 {
    #[inline]
    fn from(capsule: TgCapsule2) -> Self {
        Self::new(capsule.start.into(), capsule.end.into(), capsule.radius)
    }
}

impl TgShape2 {
    fn new(kind: TgShape2Kind, fill: impl FnOnce(&mut TgShape2Data)) -> Self {
        let mut data = TgShape2Data { reserved: [0; 7] };
        fill(&mut data);
        Self { kind, tag: 0, data }
    }
}

/// What a setting holds until it is given a shape.
impl Default for TgShape2 {
    fn default() -> Self {
        Self::new(0, |_| ())
    }
}

impl FromC<TgShape2> for AnyShape2 {
    #[inline]
    #[allow(unsafe_code)]
    fn from_c(TgShape2 { kind, data, .. }: TgShape2, _: &str) -> Outcome<Self> {
        // SAFETY: the caller has set the member that `kind` names, and any bytes are a value of it.
        Ok(unsafe {
            match kind {
                TG_SHAPE2_CIRCLE => hit::Circle::from(data.circle).into(),
                TG_SHAPE2_BOX => hit::Rect::from(data.aligned_box).into(),
                TG_SHAPE2_RECT => hit::IRect::from(data.rect).into(),
                TG_SHAPE2_CAPSULE => hit::Capsule2::from(data.capsule).into(),
                TG_SHAPE2_ROTATED_BOX => {
                    let TgRotatedBox2 { center, half_size, turn } = data.rotated_box;
                    hit::RotatedRect::new(center.into(), half_size.into(), turn).into()
                }
                TG_SHAPE2_SECTOR => {
                    let TgSector2 { center, radius, facing, spread } = data.sector;
                    hit::Sector2::new(center.into(), radius, facing, spread).into()
                }
                TG_SHAPE2_FIGURE => placed(data.figure)?,
                other => return Err(bad_enum("TgShape2Kind", other)),
            }
        })
    }
}

fn placed(TgPlaced2 { figure, pose }: TgPlaced2) -> Outcome<AnyShape2> {
    let pose: hit::Pose<2> = pose.checked("pose")?;
    Ok(match &*figure.read()? {
        Figure2::Polygon(polygon) => pose.place(polygon.clone()).into(),
        Figure2::Compound(compound) => pose.place(compound.clone()).into(),
    })
}

/// A figure has no plain value, so it goes out as the box around it.
impl ToC<TgShape2> for &AnyShape2 {
    fn to_c(self) -> TgShape2 {
        match self {
            AnyShape2::Point(point) => tg_circle((*point).to_c(), 0.0),
            AnyShape2::Circle(circle) => tg_circle(circle.center.to_c(), circle.radius),
            AnyShape2::Rect(rect) => tg_box2(rect.min().to_c(), rect.max().to_c()),
            AnyShape2::IRect(rect) => tg_rect_shape((*rect).to_c()),
            AnyShape2::Capsule(it) => tg_capsule2(it.start.to_c(), it.end.to_c(), it.radius),
            AnyShape2::RotatedRect(it) => tg_rotated_box2(it.center.to_c(), it.half_size.to_c(), it.turn),
            AnyShape2::Sector(it) => tg_sector2(it.center.to_c(), it.radius, it.facing, it.spread),
            figure => {
                let [min, max] = hit::bounding_box(figure).unwrap_or_default();
                tg_box2(min.to_c(), max.to_c())
            }
        }
    }
}

/// A circle, or with radius 0 a point.
pub fn tg_circle(center: TgVec2, radius: f32) -> TgShape2 {
    TgShape2::new(TG_SHAPE2_CIRCLE, |data| data.circle = TgCircle { center, radius })
}

/// A box along the axes, between any two opposite corners.
pub fn tg_box2(min: TgVec2, max: TgVec2) -> TgShape2 {
    TgShape2::new(TG_SHAPE2_BOX, |data| data.aligned_box = TgBox2 { min, max })
}

/// A whole-number rectangle as a shape.
pub fn tg_rect_shape(rect: TgRect) -> TgShape2 {
    TgShape2::new(TG_SHAPE2_RECT, |data| data.rect = rect)
}

/// A capsule, or with radius 0 a segment.
pub fn tg_capsule2(start: TgVec2, end: TgVec2, radius: f32) -> TgShape2 {
    TgShape2::new(TG_SHAPE2_CAPSULE, |data| data.capsule = TgCapsule2 { start, end, radius })
}

/// A box that is turned by `turn` degrees.
pub fn tg_rotated_box2(center: TgVec2, half_size: TgVec2, turn: f32) -> TgShape2 {
    TgShape2::new(TG_SHAPE2_ROTATED_BOX, |data| data.rotated_box = TgRotatedBox2 { center, half_size, turn })
}

/// A slice of a circle, `spread` degrees wide around `facing`.
pub fn tg_sector2(center: TgVec2, radius: f32, facing: f32, spread: f32) -> TgShape2 {
    TgShape2::new(TG_SHAPE2_SECTOR, |data| data.sector = TgSector2 { center, radius, facing, spread })
}

/// A figure in a pose. The shape can be used for as long as the figure lives.
pub fn tg_placed2(figure: TgFigure2, pose: TgPose2) -> TgShape2 {
    TgShape2::new(TG_SHAPE2_FIGURE, |data| data.figure = TgPlaced2 { figure, pose })
}

/// Creates the smallest convex polygon around the points.
pub fn tg_figure2_create_polygon(points: &[[f32; 2]]) -> Outcome<Figure2> {
    Ok(Figure2::Polygon(hit::Polygon::hull(points)?))
}

/// Creates the union of the shapes, and keeps copies of them. Figures nest up to 8 deep.
pub fn tg_figure2_create(parts: &[TgShape2]) -> Outcome<Figure2> {
    Ok(Figure2::Compound(hit::Compound2::new(convert::<_, AnyShape2>(parts, "parts")?)?))
}
