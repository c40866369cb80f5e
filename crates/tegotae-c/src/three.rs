//! What only a game in 3D has.

use std::any::Any;

use tegotae::combat::{Attack3, Combat3};
use tegotae::data::{DataError, Definitions3, Ids, Reader, Value};
use tegotae::hit::{AnyShape3, Cuboid, HitSet3, Sphere};
use tegotae::projectile::{Projectiles3, Walls};

use crate::hit::shapes3::{TgBox3, TgPose3, TgShape3, TgSphere};
use crate::prelude::*;
use crate::world::{Terrain, TgWorld};

#[allow(clippy::duplicate_mod, reason = "it is compiled for each dimension")]
#[path = "either/mod.rs"]
pub(crate) mod either;

// What the names in `either` stand for here.
pub(crate) const N: usize = 3;
pub(crate) type Coordinate = f64;
pub(crate) type TgVecN = TgVec3;
pub(crate) type TgPlace = TgDVec3;
pub(crate) type TgGridCell = TgCell;
pub(crate) type TgPoseN = TgPose3;
pub(crate) type TgShapeN = TgShape3;
pub(crate) type TgBall = TgSphere;
pub(crate) type TgBoxN = TgBox3;
pub(crate) type TgTerrain = TgWorld;
pub(crate) type PaddingIn2D = [Padding; 0];
pub(crate) type PaddingIn3D = [Padding; 1];
pub(crate) type AnyShapeN = AnyShape3;
pub(crate) type Ball = Sphere;
pub(crate) type AlignedBox = Cuboid;
pub(crate) type HitSetN = HitSet3;
pub(crate) type AttackN = Attack3;
pub(crate) type CombatN = Combat3;
pub(crate) type ProjectilesN = Projectiles3;
pub(crate) type DefinitionsN = Definitions3;
pub(crate) type BodyProfile = Profile;

pub(crate) fn of_dimension<Two, Three>(_: Two, three: Three) -> Three {
    three
}

pub(crate) fn combat_of(owner: &dyn Any) -> Option<&Combat3> {
    owner.downcast_ref().map(Simulation::combat)
}

pub(crate) fn pool_of(owner: &dyn Any) -> Option<&Projectiles3> {
    owner.downcast_ref().map(Simulation::projectile_pool)
}

pub(crate) fn among_terrain(world: &Terrain, work: impl FnOnce(Walls<3>) -> Outcome) -> Outcome {
    work(Walls::blocks(&with_solids!(world)))
}

pub(crate) fn read_definitions(reader: &Reader, value: &Value) -> Result<Definitions3, DataError> {
    reader.read_3d(value)
}

/// Makes it go up and down with the attacker's pitch, about the point that is so high above the attacker's place.
pub fn tg_attack3_set_pitch_pivot(attack: &mut Attack3, height: f32) -> Outcome {
    *attack = attack.clone().with_pitch_pivot(height);
    Ok(())
}

/// Sets how far an actor looks up, for the attacks that follow that.
pub fn tg_combat3_set_pitch(combat: &mut Combat3, actor: ActorId, degrees: f32) -> Outcome {
    Ok(combat.set_pitch(actor, degrees)?)
}

/// Sets the cell from whose low corner targets, and walls other than blocks, are measured. A fight far out needs one near it.
pub fn tg_projectiles3_set_origin(pool: &mut Projectiles3, cell: [i32; 3]) -> Outcome {
    pool.set_origin(cell);
    Ok(())
}

/// `install` in a simulation, with the kinds of actor and of projectile.
pub fn tg_definitions3_install_in_sim(
    definitions: &Definitions3,
    sim: &mut Simulation,
    ids: &mut Ids,
) -> Outcome {
    Ok(definitions.install_in_simulation(sim, ids)?)
}
