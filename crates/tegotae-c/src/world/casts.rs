//! Rays, sweeps and single steps through blocks.

use tegotae::voxel::{self, BlockHit, Direction, Landing, Step};

use super::profile::TgProfile;
use super::{Terrain, TgBlock};
use crate::prelude::*;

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

choices!(TgStep => Step,
    TG_STEP_BLOCKED = Step::Blocked,
    TG_STEP_WALK = Step::Walk,
    TG_STEP_JUMP = Step::Jump,
    TG_STEP_NOT_LOADED = Step::NotLoaded,
);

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

/// The first block or moving solid in the way.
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
    pub unused: Padding,
    /// The moving solid that it met, or zero.
    pub solid: TgSolidId,
}
grows!(TgLanding, TgBlockHit);

impl ToC<TgBlockHit> for Option<BlockHit> {
    fn to_c(self) -> TgBlockHit {
        self.map_or_else(TgBlockHit::default, |hit| TgBlockHit {
            hit: 1,
            cell: hit.cell.to_c(),
            normal: hit.normal.to_c(),
            distance: hit.distance,
            block: hit.block.to_c(),
            unused: 0,
            solid: hit.solid.to_c(),
        })
    }
}

/// Gives the first block along a ray. The direction may have any length.
pub fn tg_world_cast_ray(
    world: &Terrain,
    origin: [f64; 3],
    direction: [f64; 3],
    max_distance: f64,
) -> Outcome<Option<BlockHit>> {
    Ok(voxel::cast_ray(&with_solids!(world), origin, direction, max_distance))
}

/// Gives the first block that an upright box meets. One that starts in contact slides along the face.
pub fn tg_world_cast_box(
    world: &Terrain,
    center: [f64; 3],
    half_size: [f64; 3],
    direction: [f64; 3],
    max_distance: f64,
) -> Outcome<Option<BlockHit>> {
    Ok(voxel::cast_box(&with_solids!(world), center, half_size, direction, max_distance))
}

/// Gives the first block that a sphere meets.
pub fn tg_world_cast_sphere(
    world: &Terrain,
    center: [f64; 3],
    radius: f64,
    direction: [f64; 3],
    max_distance: f64,
) -> Outcome<Option<BlockHit>> {
    Ok(voxel::cast_sphere(&with_solids!(world), center, radius, direction, max_distance))
}

/// Gives whether nothing solid, and nothing that is not loaded, lies between two points.
pub fn tg_world_line_of_sight(world: &Terrain, from: [f64; 3], to: [f64; 3]) -> Outcome<bool> {
    Ok(voxel::line_of_sight(&with_solids!(world), from, to))
}

/// Gives how a walker gets from a cell to the next.
pub fn tg_world_step(
    world: &Terrain,
    profile: OrDefault<TgProfile>,
    cell: [i32; 3],
    direction: Direction,
) -> Outcome<Step> {
    Ok(profile.walker()?.step(&world.blocks(), cell, direction))
}

/// Gives where a walker ends up if it is let fall from a cell, however far.
pub fn tg_world_landing(
    world: &Terrain,
    profile: OrDefault<TgProfile>,
    cell: [i32; 3],
) -> Outcome<TgLanding> {
    let (fall, cell) = match profile.walker()?.landing(&world.blocks(), cell) {
        Landing::Ground(cell) => (TG_FALL_GROUND, cell),
        Landing::Void => (TG_FALL_VOID, [0; 3]),
        Landing::NotLoaded => (TG_FALL_NOT_LOADED, [0; 3]),
        _ => (TG_FALL_BLOCKED, [0; 3]),
    };
    Ok(TgLanding { fall, cell: cell.to_c() })
}
