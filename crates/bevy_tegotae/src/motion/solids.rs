//! Keeps a level's moving solids in step with their entities.
//!
//! All solids move in every fixed step. A local clock changes how far one goes in it.

use std::collections::BTreeMap;
use std::time::Duration;

use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;
use bevy_math::{DVec3, Vec3};
use bevy_time::{Fixed, Time};
use bevy_transform::components::Transform;
use tegotae::voxel::SolidId;

use super::{Placed, Refusal, placing};
use crate::LocalTime;

/// A resource that bodies move through. Its solids are placed by their middles.
pub(crate) trait Level: Resource + Component<Mutability = Mutable> {
    type Solid: SolidComponent;

    fn entities(&self) -> &SolidEntities;

    fn entities_mut(&mut self) -> &mut SolidEntities;

    fn has_solids(&self) -> bool;

    fn add_solid(&mut self, center: DVec3, size: DVec3, is_one_way: bool) -> Result<SolidId, Refusal>;

    fn remove_solid(&mut self, solid: SolidId);

    fn order_solid(&mut self, solid: SolidId, size: DVec3, order: Order) -> Result<(), Refusal>;

    /// Its middle, and whether its next tick will move it. `None` if the handle is stale.
    fn solid_state(&self, solid: SolidId) -> Option<(DVec3, bool)>;

    fn tick_solids(&mut self, step: Duration);
}

/// A component that stands for a solid.
pub(crate) trait SolidComponent: Placed {
    fn mover(&mut self) -> &mut Mover;
}

/// Which solid of a level is which entity.
#[derive(Clone, Debug, Default)]
pub(crate) struct SolidEntities {
    solids: BTreeMap<Entity, SolidId>,
    entities: BTreeMap<SolidId, Entity>,
}

impl SolidEntities {
    pub(crate) fn entity(&self, solid: SolidId) -> Option<Entity> {
        self.entities.get(&solid).copied()
    }

    fn insert(&mut self, entity: Entity, solid: SolidId) {
        self.solids.insert(entity, solid);
        self.entities.insert(solid, entity);
    }
}

/// How a solid is to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Order {
    Velocity(DVec3),
    MoveTo { center: DVec3, speed: f64 },
}

impl Order {
    const REST: Order = Order::Velocity(DVec3::ZERO);

    fn scaled(self, pace: f64) -> Order {
        match self {
            _ if pace == 0.0 => Order::REST,
            Order::Velocity(velocity) => Order::Velocity(velocity * pace),
            Order::MoveTo { center, speed } => Order::MoveTo { center, speed: speed * pace },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Placement {
    /// It has been spawned or teleported, and the level has yet to hear of that.
    New,
    Added,
    Refused,
}

/// What an entity knows of its solid.
#[derive(Clone, Debug)]
pub(crate) struct Mover {
    pub size: DVec3,
    pub is_one_way: bool,
    pub order: Order,
    pub shown: Option<Vec3>,
    pub center: DVec3,
    /// Its middle before the last fixed step.
    behind: DVec3,
    /// The order as its clock has scaled it for this step.
    applied: Order,
    placement: Placement,
}

impl Mover {
    pub(crate) fn new(size: Vec3) -> Mover {
        Mover {
            size: size.as_dvec3(),
            is_one_way: false,
            order: Order::REST,
            shown: None,
            center: DVec3::ZERO,
            behind: DVec3::ZERO,
            applied: Order::REST,
            placement: Placement::New,
        }
    }

    pub(crate) fn is_moving(&self) -> bool {
        match self.order {
            Order::Velocity(velocity) => velocity != DVec3::ZERO,
            Order::MoveTo { center, .. } => center != self.center,
        }
    }

    pub(crate) fn place(&mut self, center: Vec3) -> Result<(), Refusal> {
        if !center.is_finite() {
            return Err(format!("{center} is no place").into());
        }
        self.center = center.as_dvec3();
        self.behind = self.center;
        self.placement = Placement::New;
        Ok(())
    }
}

fn remove<L: Level>(level: &mut L, entity: Entity) {
    if let Some(solid) = level.entities_mut().solids.remove(&entity) {
        level.entities_mut().entities.remove(&solid);
        level.remove_solid(solid);
    }
}

/// Adds and removes solids, and tells each how to move in this step.
pub(super) fn give_orders<L: Level>(
    fixed: Res<Time<Fixed>>,
    time: LocalTime,
    mut level: ResMut<L>,
    mut solids: Query<(Entity, &mut L::Solid)>,
) {
    // A game that meshes its level anew after each change is not to hear of solids.
    let level = level.bypass_change_detection();
    // A game may have put another map in, where the handles of the last would soon name other solids.
    let is_gone = |(entity, solid): &(&Entity, &SolidId)| {
        !solids.contains(**entity) || level.solid_state(**solid).is_none()
    };
    let gone: Vec<Entity> = level.entities().solids.iter().filter(is_gone).map(|entry| *entry.0).collect();
    for entity in gone {
        remove(level, entity);
    }
    for (entity, mut solid) in &mut solids {
        let mover = solid.mover();
        let Some(id) = add_if_missing(level, entity, mover) else { continue };
        // Any order makes the level sort its solids anew.
        if mover.order == Order::REST && mover.applied == Order::REST {
            continue;
        }
        if let Err(error) = level.order_solid(id, mover.size, mover.order) {
            log::warn!("the {} of {entity} is stopped: {error}", L::Solid::NAME);
            mover.order = Order::REST;
        }
        let pace = time.delta(entity).div_duration_f64(fixed.timestep());
        // Its clock may take a good speed out of range. It then rests if that is too slow, and else keeps its own.
        let fallback = if pace < 1.0 { Order::REST } else { mover.order };
        let mut orders = [mover.order.scaled(pace), fallback].into_iter();
        let taken = orders.find(|&order| level.order_solid(id, mover.size, order).is_ok());
        mover.applied = taken.unwrap_or(Order::REST);
    }
}

fn add_if_missing<L: Level>(level: &mut L, entity: Entity, mover: &mut Mover) -> Option<SolidId> {
    match (mover.placement, level.entities().solids.get(&entity)) {
        (Placement::Added, Some(&solid)) => return Some(solid),
        (Placement::Refused, _) => return None,
        _ => remove(level, entity),
    }
    match level.add_solid(mover.center, mover.size, mover.is_one_way) {
        Ok(solid) => {
            level.entities_mut().insert(entity, solid);
            mover.placement = Placement::Added;
            Some(solid)
        }
        Err(error) => {
            log::warn!("the {} of {entity} is ignored: {error}", L::Solid::NAME);
            mover.placement = Placement::Refused;
            None
        }
    }
}

pub(super) fn tick<L: Level>(
    fixed: Res<Time<Fixed>>,
    mut level: ResMut<L>,
    mut solids: Query<(Entity, &mut L::Solid)>,
) {
    let level = level.bypass_change_detection();
    level.tick_solids(fixed.delta());
    for (entity, mut solid) in &mut solids {
        let mover = solid.mover();
        mover.behind = mover.center;
        let state = level.entities().solids.get(&entity).and_then(|&solid| level.solid_state(solid));
        match (state, mover.applied) {
            // The level rounds places, and the game is to find its own again.
            (Some((_, false)), Order::MoveTo { center, .. }) => {
                mover.center = center;
                mover.order = Order::REST;
            }
            (Some((center, true)), _) => mover.center = center,
            _ => {}
        }
    }
}

pub(super) fn interpolate<L: Level>(
    fixed: Res<Time<Fixed>>,
    mut solids: Query<(&mut L::Solid, &mut Transform)>,
) {
    for (mut solid, mut transform) in &mut solids {
        let solid = solid.bypass_change_detection();
        let Mover { behind, center, .. } = *solid.mover();
        let at = behind + (center - behind) * fixed.overstep_fraction_f64();
        placing::show(solid, &mut transform, at.as_vec3());
    }
}
