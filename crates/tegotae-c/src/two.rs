//! What only a game in 2D has.

use std::any::Any;

use tegotae::combat::{Attack2, Combat2};
use tegotae::data::{DataError, Definitions2, Reader, Value};
use tegotae::hit::{AnyShape2, Circle, HitSet2, Rect};
use tegotae::projectile::{Projectiles2, Walls};
use tegotae::tiles::{Profile2, TileMap};

use crate::hit::shapes2::{TgBox2, TgCircle, TgPose2, TgShape2};
use crate::prelude::*;
use crate::tiles::map::TgTileMap;

#[path = "either/mod.rs"]
pub(crate) mod either;

// What the names in `either` stand for here.
pub(crate) const N: usize = 2;
pub(crate) type Coordinate = f32;
pub(crate) type TgVecN = TgVec2;
pub(crate) type TgPlace = TgVec2;
pub(crate) type TgGridCell = TgPoint;
pub(crate) type TgPoseN = TgPose2;
pub(crate) type TgShapeN = TgShape2;
pub(crate) type TgBall = TgCircle;
pub(crate) type TgBoxN = TgBox2;
pub(crate) type TgTerrain = TgTileMap;
pub(crate) type PaddingIn2D = [Padding; 1];
pub(crate) type PaddingIn3D = [Padding; 0];
pub(crate) type AnyShapeN = AnyShape2;
pub(crate) type Ball = Circle;
pub(crate) type AlignedBox = Rect;
pub(crate) type HitSetN = HitSet2;
pub(crate) type AttackN = Attack2;
pub(crate) type CombatN = Combat2;
pub(crate) type ProjectilesN = Projectiles2;
pub(crate) type DefinitionsN = Definitions2;
pub(crate) type BodyProfile = Profile2;

pub(crate) fn of_dimension<Two, Three>(two: Two, _: Three) -> Two {
    two
}

/// No object lends a fight in 2D.
pub(crate) fn combat_of(_: &dyn Any) -> Option<&Combat2> {
    None
}

pub(crate) fn pool_of(_: &dyn Any) -> Option<&Projectiles2> {
    None
}

pub(crate) fn among_terrain(map: &TileMap, work: impl FnOnce(Walls<2>) -> Outcome) -> Outcome {
    work(Walls::tiles(map))
}

pub(crate) fn read_definitions(reader: &Reader, value: &Value) -> Result<Definitions2, DataError> {
    reader.read_2d(value)
}

/// Sets whether Y grows down the screen, so that a knock-back's "up" is along -Y. By default it doesn't,
/// but on a tile map it does.
pub fn tg_combat2_set_y_down(combat: &mut Combat2, y_down: bool) -> Outcome {
    combat.set_y_down(y_down);
    Ok(())
}

/// Gives an actor a box that no other's may overlap. It is given for an actor at the origin, and is mirrored with it.
pub fn tg_combat2_set_pushbox(combat: &mut Combat2, actor: ActorId, pushbox: &TgBox2) -> Outcome {
    Ok(combat.set_pushbox(actor, Some((*pushbox).into()))?)
}

/// Takes an actor's pushbox away.
pub fn tg_combat2_clear_pushbox(combat: &mut Combat2, actor: ActorId) -> Outcome {
    Ok(combat.set_pushbox(actor, None)?)
}

/// Moves the actors along X until no two pushboxes overlap, and all are between the edges of the stage. Call it after you
/// have placed them, and take their new poses over.
pub fn tg_combat2_push_apart(combat: &mut Combat2, left: f32, right: f32) -> Outcome {
    Ok(combat.push_apart([left, right])?)
}

/// Sets whether Y grows down the screen, so that gravity pulls along +Y. By default it doesn't, but on a tile
/// map it does.
pub fn tg_projectiles2_set_y_down(pool: &mut Projectiles2, y_down: bool) -> Outcome {
    pool.set_y_down(y_down);
    Ok(())
}
