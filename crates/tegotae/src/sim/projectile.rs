//! Bullets, swept against actors and blocks.

use std::hash::{Hash, Hasher};

use super::actor::{relative, sphere_around};
use super::crowd::Crowd;
use super::simulation::{Blow, TICKS_PER_SECOND};
use crate::hit::{self, Sphere};
use crate::voxel::fixed::{self, Fixed};
use crate::voxel::{self, Error, World};

/// A ball that flies straight until it hits an actor of another team or a block, or its time is up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projectile {
    position: [Fixed; 3],
    /// How far it flies in a tick.
    stride: [Fixed; 3],
    radius: f32,
    damage: u32,
    ticks_left: u32,
    team: u8,
}

impl Projectile {
    /// A projectile of radius 0.1 that does 1 damage and lasts for 180 ticks. The velocity is in blocks a second.
    ///
    /// # Errors
    /// The position is beyond [`LIMIT`](voxel::LIMIT), or a part of the velocity beyond ±10,000.
    pub fn new(position: [f64; 3], velocity: [f64; 3], team: u8) -> Result<Projectile, Error> {
        for part in velocity {
            Error::check("a projectile's velocity", part, -10_000.0..=10_000.0)?;
        }
        let position = fixed::position("a projectile's position", position)?;
        let stride = velocity.map(|v| fixed::from_blocks(v / f64::from(TICKS_PER_SECOND)));
        Ok(Projectile { position, stride, radius: 0.1, damage: 1, ticks_left: 180, team })
    }

    /// Where its centre is.
    pub fn position(&self) -> [f64; 3] {
        self.position.map(fixed::to_blocks)
    }

    /// Its team.
    pub fn team(&self) -> u8 {
        self.team
    }

    fn path(&self, origin: [Fixed; 3]) -> (Sphere, [f32; 3]) {
        (Sphere::new(relative(self.position, origin), self.radius), relative(self.stride, [0; 3]))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Projectiles {
    pub flying: Vec<Projectile>,
    bounds: Vec<Sphere>,
    /// For each, the time of its first hit on an actor in this tick, and on whom.
    first_hits: Vec<(f32, u32)>,
}

impl Projectiles {
    pub(super) fn advance(&mut self, world: &World, crowd: &mut Crowd, blows: &mut Vec<Blow>) {
        self.bounds.clear();
        self.bounds.extend(self.flying.iter().map(|shot| {
            let (ball, motion) = shot.path(crowd.origin);
            sphere_around(ball.center, [0, 1, 2].map(|i| ball.center[i] + motion[i]), ball.radius)
        }));
        crowd.search.between(&crowd.bounds, &self.bounds, &mut crowd.pairs);
        self.first_hits.clear();
        self.first_hits.resize(self.flying.len(), (f32::INFINITY, 0));
        for &[actor, shot] in &crowd.pairs {
            let (first, shot) = (&mut self.first_hits[shot as usize], &self.flying[shot as usize]);
            if crowd.teams[actor as usize] != shot.team {
                let (ball, motion) = shot.path(crowd.origin);
                let impact = hit::sweep(&ball, motion, &crowd.hurtboxes[actor as usize], [0.0; 3]);
                if let Some(hit) = impact.map(|impact| (impact.time, actor)).filter(|hit| hit < first) {
                    *first = hit;
                }
            }
        }
        let mut first_hits = self.first_hits.iter();
        self.flying.retain_mut(|shot| {
            let hit = first_hits.next().filter(|hit| hit.0.is_finite());
            let stride = shot.stride.map(fixed::to_blocks);
            let reach =
                stride.iter().map(|c| c * c).sum::<f64>().sqrt() * hit.map_or(1.0, |hit| hit.0.into());
            if voxel::cast_ray(world, shot.position(), stride, reach).is_some() {
                return false;
            }
            if let Some(&(_, actor)) = hit {
                let victim = crowd.ids[actor as usize];
                blows.push(Blow { attacker: None, victim, damage: shot.damage, push: None, stop: None });
                return false;
            }
            shot.position = [0, 1, 2].map(|i| shot.position[i] + shot.stride[i]);
            shot.ticks_left -= 1;
            shot.ticks_left > 0
        });
    }

    pub(super) fn hash_state(&self, hasher: &mut impl Hasher) {
        for shot in &self.flying {
            (shot.position, shot.stride, shot.ticks_left, shot.team).hash(hasher);
        }
    }
}
