//! The moving platforms of a tile map. In each tick move the bodies, tick the platforms, and carry each body.

use tegotae::tiles::{Body2, Platform, Report2, TileMap};

use crate::prelude::*;

/// A moving platform.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct TgPlatform {
    pub id: TgSolidId,
    /// Its corner with the least X and Y.
    pub position: TgVec2,
    pub size: TgVec2,
    pub velocity: TgVec2,
    /// Its next tick will move it.
    pub moving: TgBool,
    pub one_way: TgBool,
}
grows!(TgPlatform);

fn flatten((id, platform): (SolidId, Platform)) -> TgPlatform {
    TgPlatform {
        id: id.to_c(),
        position: platform.position.to_c(),
        size: platform.size.to_c(),
        velocity: platform.velocity.to_c(),
        moving: platform.is_moving.into(),
        one_way: platform.is_one_way.into(),
    }
}

/// Adds a box that the game moves: a lift, a crate or a crusher. `position` is its corner with the least X and Y.
pub fn tg_tile_map_add_platform(
    map: &mut TileMap,
    position: [f32; 2],
    size: [f32; 2],
    one_way: bool,
) -> Outcome<SolidId> {
    Ok(if one_way { map.add_one_way_platform(position, size)? } else { map.add_platform(position, size)? })
}

/// Removes a platform, and its riders fall.
pub fn tg_tile_map_remove_platform(map: &mut TileMap, platform: SolidId) -> Outcome {
    removed(map.remove_platform(platform), "TgSolidId")
}

/// Gives a platform.
pub fn tg_tile_map_platform(map: &TileMap, platform: SolidId) -> Outcome<TgPlatform> {
    map.platform(platform).map(|found| flatten((platform, found))).ok_or_else(|| stale("TgSolidId"))
}

/// Lists the platforms.
pub fn tg_tile_map_platforms(map: &TileMap, out: List<TgPlatform>) -> Outcome {
    out.put(map.platforms().map(flatten))
}

/// Sends a platform in a straight line to a position. It stops exactly there.
pub fn tg_tile_map_move_platform_to(
    map: &mut TileMap,
    platform: SolidId,
    position: [f32; 2],
    speed: f32,
) -> Outcome {
    Ok(map.move_platform_to(platform, position, speed)?)
}

/// Moves a platform at a steady velocity from its next tick on.
pub fn tg_tile_map_set_platform_velocity(
    map: &mut TileMap,
    platform: SolidId,
    velocity: [f32; 2],
) -> Outcome {
    Ok(map.set_platform_velocity(platform, velocity)?)
}

/// Puts a platform somewhere else, at rest. It carries and pushes nobody on the way.
pub fn tg_tile_map_teleport_platform(map: &mut TileMap, platform: SolidId, position: [f32; 2]) -> Outcome {
    Ok(map.teleport_platform(platform, position)?)
}

/// Moves each platform on by some game time.
pub fn tg_tile_map_tick_platforms(map: &mut TileMap, seconds: Duration) -> Outcome {
    map.tick_platforms(seconds);
    Ok(())
}

/// Lets the platforms' last move carry and push a body. Call it once for each body, even one that a hit stop has frozen.
pub fn tg_tile_map_carry(map: &TileMap, body: &mut Body2) -> Outcome<Ignorable<Report2>> {
    Ok(map.carry(body))
}
