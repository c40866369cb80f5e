//! Rays, sweeps and single steps through blocks.

use tegotae::voxel::{self, BlockHit, Landing, Step};

use crate::block_kinds::{TgDirection, direction_of};
use crate::handles::Handle;
use crate::pointers::Out;
use crate::profile::TgProfile;
use crate::sized::{Settings, SizedOut};
use crate::status::{TgStatus, guard};
use crate::values::{TgBool, TgCell, TgDVec3};
use crate::world::{TgBlock, TgWorld, id_of};

/// How a walker gets to the next cell: a `TG_STEP_` value.
pub type TgStep = i32;
/// It can't.
pub const TG_STEP_BLOCKED: TgStep = 0;
/// There is room for it, with or without ground.
pub const TG_STEP_WALK: TgStep = 1;
/// It jumps onto a ledge.
pub const TG_STEP_JUMP: TgStep = 2;
/// The answer depends on a cell that is not loaded.
pub const TG_STEP_NOT_LOADED: TgStep = 3;

/// How a fall ends: a `TG_FALL_` value.
pub type TgFall = i32;
/// There is no room where it would start.
pub const TG_FALL_BLOCKED: TgFall = 0;
/// On the ground.
pub const TG_FALL_GROUND: TgFall = 1;
/// Out of the world.
pub const TG_FALL_VOID: TgFall = 2;
/// In a cell that is not loaded.
pub const TG_FALL_NOT_LOADED: TgFall = 3;

/// Where a walker ends up if it is let fall.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgLanding {
    pub fall: TgFall,
    /// Where it stands, with `TG_FALL_GROUND`.
    pub cell: TgCell,
}

/// The first block in the way.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgBlockHit {
    /// If this is 0, so is all else.
    pub hit: TgBool,
    pub cell: TgCell,
    /// Zero if it starts inside the block.
    pub normal: TgDVec3,
    pub distance: f64,
    /// `TG_NOT_LOADED` if it met such a cell.
    pub block: TgBlock,
    /// Keeps the struct free of padding.
    pub unused: u32,
}

impl From<Option<BlockHit>> for TgBlockHit {
    fn from(hit: Option<BlockHit>) -> Self {
        hit.map_or_else(Self::default, |hit| Self {
            hit: 1,
            cell: hit.cell.into(),
            normal: hit.normal.into(),
            distance: hit.distance,
            block: id_of(hit.block),
            unused: 0,
        })
    }
}

/// Gives the first block along a ray. The direction may have any length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_cast_ray(
    world: TgWorld,
    origin: TgDVec3,
    direction: TgDVec3,
    max_distance: f64,
    out: *mut TgBlockHit,
    out_size: usize,
) -> TgStatus {
    guard("tg_world_cast_ray", || {
        SizedOut::new(out, out_size)?.put(voxel::cast_ray(
            &*world.read()?,
            origin.into(),
            direction.into(),
            max_distance,
        ))
    })
}

/// Gives the first block that an upright box meets. One that starts in contact slides along the face.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_cast_box(
    world: TgWorld,
    center: TgDVec3,
    half_size: TgDVec3,
    direction: TgDVec3,
    max_distance: f64,
    out: *mut TgBlockHit,
    out_size: usize,
) -> TgStatus {
    guard("tg_world_cast_box", || {
        SizedOut::new(out, out_size)?.put(voxel::cast_box(
            &*world.read()?,
            center.into(),
            half_size.into(),
            direction.into(),
            max_distance,
        ))
    })
}

/// Gives the first block that a sphere meets.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_cast_sphere(
    world: TgWorld,
    center: TgDVec3,
    radius: f64,
    direction: TgDVec3,
    max_distance: f64,
    out: *mut TgBlockHit,
    out_size: usize,
) -> TgStatus {
    guard("tg_world_cast_sphere", || {
        SizedOut::new(out, out_size)?.put(voxel::cast_sphere(
            &*world.read()?,
            center.into(),
            radius,
            direction.into(),
            max_distance,
        ))
    })
}

/// Gives whether nothing solid, and nothing that is not loaded, lies between two points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_line_of_sight(
    world: TgWorld,
    from: TgDVec3,
    to: TgDVec3,
    out: *mut TgBool,
) -> TgStatus {
    guard("tg_world_line_of_sight", || {
        Out::new(out)?.put(voxel::line_of_sight(&*world.read()?, from.into(), to.into()))
    })
}

/// Gives how a walker gets from a cell to the next. `profile` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_step(
    world: TgWorld,
    profile: *const TgProfile,
    cell: TgCell,
    direction: TgDirection,
    out: *mut TgStep,
) -> TgStatus {
    guard("tg_world_step", || {
        let (out, walker) = (Out::new(out)?, TgProfile::read_or_defaults(profile, "profile")?.walker()?);
        out.put(match walker.step(&*world.read()?, cell.into(), direction_of(direction)?) {
            Step::Walk => TG_STEP_WALK,
            Step::Jump => TG_STEP_JUMP,
            Step::NotLoaded => TG_STEP_NOT_LOADED,
            _ => TG_STEP_BLOCKED,
        })
    })
}

/// Gives where a walker ends up if it is let fall from a cell, however far. `profile` may be null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tg_world_landing(
    world: TgWorld,
    profile: *const TgProfile,
    cell: TgCell,
    out: *mut TgLanding,
    out_size: usize,
) -> TgStatus {
    guard("tg_world_landing", || {
        let (out, walker) =
            (SizedOut::new(out, out_size)?, TgProfile::read_or_defaults(profile, "profile")?.walker()?);
        let (fall, cell) = match walker.landing(&*world.read()?, cell.into()) {
            Landing::Ground(cell) => (TG_FALL_GROUND, cell),
            Landing::Void => (TG_FALL_VOID, [0; 3]),
            Landing::NotLoaded => (TG_FALL_NOT_LOADED, [0; 3]),
            _ => (TG_FALL_BLOCKED, [0; 3]),
        };
        out.put(TgLanding { fall, cell: cell.into() })
    })
}
