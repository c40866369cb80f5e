//! Where the actors stand in this tick, as hit shapes.

use super::ActorId;
use super::actor::{Actors, sphere_around};
use crate::hit::{Cuboid, Search, Sphere};
use crate::voxel::fixed::Fixed;

/// Scratch space, filled anew each tick. The lists run in step, over the actors that have health.
#[derive(Clone, Debug, Default)]
pub(super) struct Crowd {
    /// Hit shapes are relative to this place in the fight, so that a fight far away plays the same.
    pub origin: [Fixed; 3],
    pub ids: Vec<ActorId>,
    pub teams: Vec<u8>,
    pub hurtboxes: Vec<Cuboid>,
    pub bounds: Vec<Sphere>,
    pub search: Search,
    pub pairs: Vec<[u32; 2]>,
}

impl Crowd {
    pub(super) fn survey(&mut self, actors: &Actors) {
        self.origin = actors.iter().next().map_or([0; 3], |(_, actor)| actor.body.feet);
        self.ids.clear();
        self.teams.clear();
        self.hurtboxes.clear();
        self.bounds.clear();
        for (id, actor) in actors.iter().filter(|(_, actor)| actor.health > 0) {
            let hurtbox = actor.hurtbox(self.origin);
            self.ids.push(id);
            self.teams.push(actor.team);
            self.hurtboxes.push(hurtbox);
            self.bounds.push(sphere_around(hurtbox.min(), hurtbox.max(), 0.0));
        }
    }
}
