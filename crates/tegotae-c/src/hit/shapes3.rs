//! Shapes in 3D.

use tegotae::hit::{self, AnyShape3, Compound3};

use crate::prelude::*;

/// Which member of a `TgShape3` holds the shape.
pub type TgShape3Kind = i32;
/// `data.sphere`.
pub const TG_SHAPE3_SPHERE: TgShape3Kind = 1;
/// `data.aligned_box`.
pub const TG_SHAPE3_BOX: TgShape3Kind = 2;
/// `data.capsule`.
pub const TG_SHAPE3_CAPSULE: TgShape3Kind = 3;
/// `data.rotated_box`.
pub const TG_SHAPE3_ROTATED_BOX: TgShape3Kind = 4;
/// `data.sector`.
pub const TG_SHAPE3_SECTOR: TgShape3Kind = 5;
/// `data.figure`.
pub const TG_SHAPE3_FIGURE: TgShape3Kind = 6;

/// A filled sphere, or with radius 0 a point.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgSphere {
    pub center: TgVec3,
    pub radius: f32,
}

/// The space between two opposite corners, which may come in any order.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgBox3 {
    pub min: TgVec3,
    pub max: TgVec3,
}

/// All within `radius` of a segment.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgCapsule3 {
    pub start: TgVec3,
    pub end: TgVec3,
    pub radius: f32,
}

/// A box in any rotation.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgRotatedBox3 {
    pub center: TgVec3,
    pub half_size: TgVec3,
    pub rotation: TgQuat,
}

/// A slice of an upright cylinder, `spread` degrees wide around `facing`: 0 is -Z, and positive turns left.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgSector3 {
    pub center: TgVec3,
    pub radius: f32,
    pub half_height: f32,
    pub facing: f32,
    pub spread: f32,
}

/// Mirrors a shape in X, turns it left about Y by `turn` degrees, and then moves it.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgPose3 {
    pub position: TgVec3,
    pub turn: f32,
    pub mirrored: TgBool,
}

handle! {
    /// A union of 3D shapes.
    TgFigure3 => Compound3
}

/// A figure in a pose.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgPlaced3 {
    pub figure: TgFigure3,
    pub pose: TgPose3,
    pub unused: Padding,
}

/// The numbers of a `TgShape3`.
#[repr(C)]
#[derive(Clone, Copy)]
pub union TgShape3Data {
    pub sphere: TgSphere,
    pub aligned_box: TgBox3,
    pub capsule: TgCapsule3,
    pub rotated_box: TgRotatedBox3,
    pub sector: TgSector3,
    pub figure: TgPlaced3,
    /// Room for later kinds.
    pub reserved: [u64; 7],
}

/// Any 3D shape, as a plain value. One with a NaN, an infinity or a negative radius hits nothing.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TgShape3 {
    pub kind: TgShape3Kind,
    /// Yours to use: the library never reads it.
    pub tag: u32,
    pub data: TgShape3Data,
}

alike!(TgSphere => hit::Sphere);

impl From<TgSphere> for hit::Sphere {
    #[inline]
    fn from(sphere: TgSphere) -> Self {
        Self::new(sphere.center.into(), sphere.radius)
    }
}

impl From<TgBox3> for hit::Cuboid {
    #[inline]
    fn from(corners: TgBox3) -> Self {
        Self::new(corners.min.into(), corners.max.into())
    }
}

impl From<TgCapsule3> for hit::Capsule3 {
    #[inline]
    fn from(capsule: TgCapsule3) -> Self {
        Self::new(capsule.start.into(), capsule.end.into(), capsule.radius)
    }
}

impl TgShape3 {
    fn new(kind: TgShape3Kind, fill: impl FnOnce(&mut TgShape3Data)) -> Self {
        let mut data = TgShape3Data { reserved: [0; 7] };
        fill(&mut data);
        Self { kind, tag: 0, data }
    }
}

/// What a setting holds until it is given a shape.
impl Default for TgShape3 {
    fn default() -> Self {
        Self::new(0, |_| ())
    }
}

impl FromC<TgShape3> for AnyShape3 {
    #[inline]
    #[allow(unsafe_code)]
    fn from_c(TgShape3 { kind, data, .. }: TgShape3, _: &str) -> Outcome<Self> {
        // SAFETY: the caller has set the member that `kind` names, and any bytes are a value of it.
        Ok(unsafe {
            match kind {
                TG_SHAPE3_SPHERE => hit::Sphere::from(data.sphere).into(),
                TG_SHAPE3_BOX => hit::Cuboid::from(data.aligned_box).into(),
                TG_SHAPE3_CAPSULE => hit::Capsule3::from(data.capsule).into(),
                TG_SHAPE3_ROTATED_BOX => {
                    let TgRotatedBox3 { center, half_size, rotation } = data.rotated_box;
                    hit::RotatedCuboid::new(center.into(), half_size.into(), rotation.into()).into()
                }
                TG_SHAPE3_SECTOR => {
                    let TgSector3 { center, radius, half_height, facing, spread } = data.sector;
                    hit::Sector3::new(center.into(), radius, half_height, facing, spread).into()
                }
                TG_SHAPE3_FIGURE => placed(data.figure)?,
                other => return Err(bad_enum("TgShape3Kind", other)),
            }
        })
    }
}

fn placed(TgPlaced3 { figure, pose, .. }: TgPlaced3) -> Outcome<AnyShape3> {
    Ok(pose.checked::<hit::Pose<3>>("pose")?.place(figure.read()?.clone()).into())
}

/// A figure has no plain value, so it goes out as the box around it.
impl ToC<TgShape3> for &AnyShape3 {
    fn to_c(self) -> TgShape3 {
        match self {
            AnyShape3::Point(point) => tg_sphere((*point).to_c(), 0.0),
            AnyShape3::Sphere(sphere) => tg_sphere(sphere.center.to_c(), sphere.radius),
            AnyShape3::Cuboid(cuboid) => tg_box3(cuboid.min().to_c(), cuboid.max().to_c()),
            AnyShape3::Capsule(it) => tg_capsule3(it.start.to_c(), it.end.to_c(), it.radius),
            AnyShape3::RotatedCuboid(it) => {
                tg_rotated_box3(it.center.to_c(), it.half_size.to_c(), it.rotation.to_c())
            }
            AnyShape3::Sector(it) => {
                tg_sector3(it.center.to_c(), it.radius, it.half_height, it.facing, it.spread)
            }
            figure => {
                let [min, max] = hit::bounding_box(figure).unwrap_or_default();
                tg_box3(min.to_c(), max.to_c())
            }
        }
    }
}

/// A sphere, or with radius 0 a point.
pub fn tg_sphere(center: TgVec3, radius: f32) -> TgShape3 {
    TgShape3::new(TG_SHAPE3_SPHERE, |data| data.sphere = TgSphere { center, radius })
}

/// A box along the axes, between any two opposite corners.
pub fn tg_box3(min: TgVec3, max: TgVec3) -> TgShape3 {
    TgShape3::new(TG_SHAPE3_BOX, |data| data.aligned_box = TgBox3 { min, max })
}

/// A capsule, or with radius 0 a segment.
pub fn tg_capsule3(start: TgVec3, end: TgVec3, radius: f32) -> TgShape3 {
    TgShape3::new(TG_SHAPE3_CAPSULE, |data| data.capsule = TgCapsule3 { start, end, radius })
}

/// A box in any rotation.
pub fn tg_rotated_box3(center: TgVec3, half_size: TgVec3, rotation: TgQuat) -> TgShape3 {
    TgShape3::new(TG_SHAPE3_ROTATED_BOX, |data| {
        data.rotated_box = TgRotatedBox3 { center, half_size, rotation }
    })
}

/// An upright box that is turned left about Y by `turn` degrees.
pub fn tg_upright_box3(center: TgVec3, half_size: TgVec3, turn: f32) -> TgShape3 {
    let rotation = hit::RotatedCuboid::upright(center.into(), half_size.into(), turn).rotation;
    tg_rotated_box3(center, half_size, rotation.to_c())
}

/// A slice of an upright cylinder, `spread` degrees wide around `facing`.
pub fn tg_sector3(center: TgVec3, radius: f32, half_height: f32, facing: f32, spread: f32) -> TgShape3 {
    TgShape3::new(TG_SHAPE3_SECTOR, |data| {
        data.sector = TgSector3 { center, radius, half_height, facing, spread }
    })
}

/// A figure in a pose. The shape can be used for as long as the figure lives.
pub fn tg_placed3(figure: TgFigure3, pose: TgPose3) -> TgShape3 {
    TgShape3::new(TG_SHAPE3_FIGURE, |data| data.figure = TgPlaced3 { figure, pose, unused: 0 })
}

/// Creates the union of the shapes, and keeps copies of them. Figures nest up to 8 deep.
pub fn tg_figure3_create(parts: &[TgShape3]) -> Outcome<Compound3> {
    Ok(Compound3::new(convert::<_, AnyShape3>(parts, "parts")?)?)
}
