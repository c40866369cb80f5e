//! Shapes in 3D.

use tegotae::hit::{self, AnyShape3};

use crate::handles::{Handle, handle};
use crate::pointers::{Out, slice};
use crate::status::{Outcome, TgStatus, bad_enum, guard};
use crate::values::{TgBool, TgQuat, TgVec3, truth};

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

/// A union of 3D shapes.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgFigure3 {
    pub id: u64,
}
handle!(TgFigure3, hit::Compound3);

/// A figure in a pose.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgPlaced3 {
    pub figure: TgFigure3,
    pub pose: TgPose3,
    /// Keeps the struct free of padding.
    pub unused: u32,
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

impl TgPose3 {
    pub(crate) fn get(self) -> Outcome<hit::Pose<3>> {
        Ok(hit::Pose::at(self.position.into())
            .with_turn(self.turn)
            .with_mirrored(truth(self.mirrored, "mirrored")?))
    }
}

impl TgShape3 {
    /// What a setting holds until it is given a shape.
    pub(crate) fn none() -> Self {
        Self::new(0, |_| ())
    }

    fn new(kind: TgShape3Kind, fill: impl FnOnce(&mut TgShape3Data)) -> Self {
        let mut data = TgShape3Data { reserved: [0; 7] };
        fill(&mut data);
        Self { kind, tag: 0, data }
    }

    /// The member that `kind` names must have been set.
    pub(crate) unsafe fn get(&self) -> Outcome<AnyShape3> {
        let data = &self.data;
        Ok(match self.kind {
            TG_SHAPE3_SPHERE => hit::Sphere::new(data.sphere.center.into(), data.sphere.radius).into(),
            TG_SHAPE3_BOX => {
                hit::Cuboid::new(data.aligned_box.min.into(), data.aligned_box.max.into()).into()
            }
            TG_SHAPE3_CAPSULE => {
                let TgCapsule3 { start, end, radius } = data.capsule;
                hit::Capsule3::new(start.into(), end.into(), radius).into()
            }
            TG_SHAPE3_ROTATED_BOX => {
                let TgRotatedBox3 { center, half_size, rotation } = data.rotated_box;
                hit::RotatedCuboid::new(center.into(), half_size.into(), rotation.into()).into()
            }
            TG_SHAPE3_SECTOR => {
                let TgSector3 { center, radius, half_height, facing, spread } = data.sector;
                hit::Sector3::new(center.into(), radius, half_height, facing, spread).into()
            }
            TG_SHAPE3_FIGURE => data.figure.pose.get()?.place(data.figure.figure.read()?.clone()).into(),
            other => return Err(bad_enum("TgShape3Kind", other)),
        })
    }
}

/// A sphere, or with radius 0 a point.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sphere(center: TgVec3, radius: f32) -> TgShape3 {
    TgShape3::new(TG_SHAPE3_SPHERE, |data| data.sphere = TgSphere { center, radius })
}

/// A box along the axes, between any two opposite corners.
#[unsafe(no_mangle)]
pub extern "C" fn tg_box3(min: TgVec3, max: TgVec3) -> TgShape3 {
    TgShape3::new(TG_SHAPE3_BOX, |data| data.aligned_box = TgBox3 { min, max })
}

/// A capsule, or with radius 0 a segment.
#[unsafe(no_mangle)]
pub extern "C" fn tg_capsule3(start: TgVec3, end: TgVec3, radius: f32) -> TgShape3 {
    TgShape3::new(TG_SHAPE3_CAPSULE, |data| data.capsule = TgCapsule3 { start, end, radius })
}

/// A box in any rotation.
#[unsafe(no_mangle)]
pub extern "C" fn tg_rotated_box3(center: TgVec3, half_size: TgVec3, rotation: TgQuat) -> TgShape3 {
    TgShape3::new(TG_SHAPE3_ROTATED_BOX, |data| {
        data.rotated_box = TgRotatedBox3 { center, half_size, rotation }
    })
}

/// A slice of an upright cylinder, `spread` degrees wide around `facing`.
#[unsafe(no_mangle)]
pub extern "C" fn tg_sector3(
    center: TgVec3,
    radius: f32,
    half_height: f32,
    facing: f32,
    spread: f32,
) -> TgShape3 {
    TgShape3::new(TG_SHAPE3_SECTOR, |data| {
        data.sector = TgSector3 { center, radius, half_height, facing, spread }
    })
}

/// A figure in a pose. The shape can be used for as long as the figure lives.
#[unsafe(no_mangle)]
pub extern "C" fn tg_placed3(figure: TgFigure3, pose: TgPose3) -> TgShape3 {
    TgShape3::new(TG_SHAPE3_FIGURE, |data| data.figure = TgPlaced3 { figure, pose, unused: 0 })
}

/// Creates the union of the shapes, and keeps copies of them. Figures nest up to 8 deep.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_figure3_create(
    parts: *const TgShape3,
    parts_count: usize,
    out: *mut TgFigure3,
) -> TgStatus {
    guard("tg_figure3_create", || {
        let parts: Outcome<Vec<_>> =
            slice(parts, parts_count, "parts")?.iter().map(|part| part.get()).collect();
        Out::new(out)?.put(TgFigure3::create(hit::Compound3::new(parts?)?))
    })
}

/// Destroys it. A zero handle is allowed, and does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn tg_figure3_destroy(figure: TgFigure3) -> TgStatus {
    guard("tg_figure3_destroy", || figure.destroy())
}
