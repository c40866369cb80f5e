//! Where the actors stand in this tick, as hit shapes, and keeping them apart.

use super::ActorId;
use super::actor::{Actors, relative, sphere_around};
use crate::hit::{Cuboid, Search, Sphere};
use crate::voxel::fixed::{self, Fixed};
use crate::voxel::view::View;

/// The share of an overlap that each of two actors gives way in a tick.
const GIVE: f32 = 0.15;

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
    pushes: Vec<[f32; 2]>,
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

    /// Nudges actors out of each other, as far as the blocks allow.
    pub(super) fn push_apart(&mut self, actors: &mut Actors, view: &View) {
        self.origin = actors.iter().next().map_or([0; 3], |(_, actor)| actor.body.feet);
        self.bounds.clear();
        let ball = |body: &crate::body::Body| {
            Sphere::new(relative(body.feet, self.origin), body.walker.width() as f32 * 0.6)
        };
        self.bounds.extend(actors.iter().map(|(_, actor)| ball(&actor.body)));
        self.pushes.clear();
        self.pushes.resize(self.bounds.len(), [0.0; 2]);
        self.search.pairs(&self.bounds, &mut self.pairs);
        for pair in &self.pairs {
            let [a, b] = pair.map(|i| self.bounds[i as usize]);
            let apart = [0, 2].map(|i| a.center[i] - b.center[i]);
            let distance = (apart[0] * apart[0] + apart[1] * apart[1]).sqrt();
            let away = if distance > 0.0 { apart.map(|c| c / distance) } else { [1.0, 0.0] };
            for (i, c) in away.into_iter().enumerate() {
                let push = c * (a.radius + b.radius - distance) * GIVE;
                self.pushes[pair[0] as usize][i] += push;
                self.pushes[pair[1] as usize][i] -= push;
            }
        }
        for ((_, actor), &push) in actors.iter_mut().zip(&self.pushes).filter(|(_, push)| **push != [0.0; 2])
        {
            let most = actor.body.walker.half_width / 2;
            let [x, z] = push.map(|c| fixed::from_blocks(c.into()).clamp(-most, most));
            actor.body.shove(view, [x, z]);
        }
    }
}
