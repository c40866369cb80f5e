//! Whoever walks and fights, and the handles that name them.

use std::hash::Hasher;

use super::melee::{Swing, Swinging};
use crate::body::{Body, Controls};
use crate::hit::{Cuboid, Sphere};
use crate::voxel::fixed::{self, Fixed};

/// Names an actor. It goes stale when the actor is despawned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ActorId {
    index: u32,
    generation: u32,
}

/// A body with a team and health.
#[derive(Clone, Debug)]
pub struct Actor {
    pub(super) body: Body,
    pub(super) team: u8,
    pub(super) health: u32,
    pub(super) controls: Controls,
    pub(super) swing: Option<Swinging>,
}

impl Actor {
    /// Actors of one team don't hit each other.
    pub fn new(body: Body, team: u8, health: u32) -> Actor {
        Actor { body, team, health, controls: Controls::default(), swing: None }
    }

    /// Its body.
    pub fn body(&self) -> &Body {
        &self.body
    }

    /// Its team.
    pub fn team(&self) -> u8 {
        self.team
    }

    /// What is left of its health. At 0 it takes no more hits.
    pub fn health(&self) -> u32 {
        self.health
    }

    /// Sets the controls, which hold until they are set again.
    pub fn control(&mut self, controls: Controls) {
        self.controls = controls;
    }

    /// Starts a swing toward `facing`, in degrees from forward, turning left. Returns `false`, and does
    /// nothing, during another swing or if `facing` is not finite.
    pub fn swing(&mut self, swing: Swing, facing: f32) -> bool {
        let starts = self.swing.is_none() && facing.is_finite();
        if starts {
            self.swing = Some(Swinging::new(swing, facing));
        }
        starts
    }

    /// The hilt and tip of its blade, while that can hit.
    pub fn blade(&self) -> Option<[[f64; 3]; 2]> {
        let ends = self.swing.as_ref()?.blade(&self.body)?;
        Some(ends.map(|end| [0, 1, 2].map(|i| self.body.feet()[i] + f64::from(end[i]))))
    }

    pub(super) fn hurtbox(&self, origin: [Fixed; 3]) -> Cuboid {
        let place = self.body.aabb();
        Cuboid::new(relative(place.min, origin), relative(place.max, origin))
    }

    fn hash_state(&self, hasher: &mut impl Hasher) {
        self.body.hash_state(hasher);
        hasher.write_u64(u64::from(self.team) << 32 | u64::from(self.health));
        if let Some(swing) = &self.swing {
            swing.hash_state(hasher);
        }
    }
}

/// A position as hit shapes see it.
pub(super) fn relative(at: [Fixed; 3], origin: [Fixed; 3]) -> [f32; 3] {
    [0, 1, 2].map(|i| fixed::to_blocks(at[i] - origin[i]) as f32)
}

/// A sphere that holds a box, with room for rounding.
pub(super) fn sphere_around(corner: [f32; 3], opposite: [f32; 3], margin: f32) -> Sphere {
    let center = [0, 1, 2].map(|i| (corner[i] + opposite[i]) / 2.0);
    let radius = (0..3).map(|i| (opposite[i] - center[i]) * (opposite[i] - center[i])).sum::<f32>().sqrt();
    Sphere::new(
        center,
        (radius + margin) * 1.001 + center.iter().map(|c| c.abs()).sum::<f32>() * f32::EPSILON,
    )
}

/// The actors, in slots that are used again.
#[derive(Clone, Debug, Default)]
pub(super) struct Actors {
    slots: Vec<(u32, Option<Actor>)>,
    free: Vec<u32>,
}

impl Actors {
    pub(super) fn insert(&mut self, actor: Actor) -> ActorId {
        let index = self.free.pop().unwrap_or_else(|| {
            self.slots.push((0, None));
            self.slots.len() as u32 - 1
        });
        let slot = &mut self.slots[index as usize];
        slot.1 = Some(actor);
        ActorId { index, generation: slot.0 }
    }

    pub(super) fn remove(&mut self, id: ActorId) -> Option<Actor> {
        self.get(id)?;
        let slot = &mut self.slots[id.index as usize];
        slot.0 = slot.0.wrapping_add(1);
        self.free.push(id.index);
        slot.1.take()
    }

    pub(super) fn get(&self, id: ActorId) -> Option<&Actor> {
        self.slots.get(id.index as usize).filter(|slot| slot.0 == id.generation)?.1.as_ref()
    }

    pub(super) fn get_mut(&mut self, id: ActorId) -> Option<&mut Actor> {
        self.slots.get_mut(id.index as usize).filter(|slot| slot.0 == id.generation)?.1.as_mut()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (ActorId, &Actor)> {
        (0..)
            .zip(&self.slots)
            .filter_map(|(index, slot)| Some((ActorId { index, generation: slot.0 }, slot.1.as_ref()?)))
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = (ActorId, &mut Actor)> {
        (0..)
            .zip(&mut self.slots)
            .filter_map(|(index, slot)| Some((ActorId { index, generation: slot.0 }, slot.1.as_mut()?)))
    }

    pub(super) fn hash_state(&self, hasher: &mut impl Hasher) {
        for (generation, actor) in &self.slots {
            hasher.write_u32(*generation);
            actor.iter().for_each(|actor| actor.hash_state(hasher));
        }
        self.free.iter().for_each(|&index| hasher.write_u32(index));
    }
}
