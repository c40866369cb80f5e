//! Emitters at work.

use tegotae::body::Body;
use tegotae::sim::{Shooter, SimError};
use tegotae::time::ActorId;

use super::bearing::{self, ahead, level, offset, squared};
use super::{Fight, MOST_BULLETS, Phase};
use crate::Scene;
use crate::scene::Emitter;

/// The share of its owner's height at which a gun is held.
const MUZZLE: f64 = 0.6;
/// The cosine of the angle within which the hero's shots find their mark.
const AIM_CONE: f64 = 0.92;
/// The speed that a simulation takes.
const FASTEST: f64 = 10_000.0;

/// One of the scene's emitters, on an actor or in a place of its own. It runs on that one's clock.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gun {
    pub owner: Option<ActorId>,
    pub emitter: usize,
    /// Ticks until it can fire.
    pub wait: u32,
    pub volleys: u32,
}

impl Gun {
    pub(super) fn new(scene: &Scene, emitter: usize, owner: Option<ActorId>) -> Gun {
        Gun { owner, emitter, wait: scene.emitters[emitter].start, volleys: 0 }
    }

    /// Those that have a place of their own.
    pub(super) fn placed(scene: &Scene) -> Vec<Gun> {
        let placed = (0..scene.emitters.len()).filter(|&emitter| scene.emitters[emitter].at.is_some());
        placed.map(|emitter| Gun::new(scene, emitter, None)).collect()
    }

    fn reload(&mut self, emitter: &Emitter) {
        self.volleys += 1;
        self.wait =
            emitter.every + if self.volleys.is_multiple_of(emitter.burst) { emitter.pause } else { 0 };
    }
}

impl Fight {
    pub(super) fn fire_guns(&mut self, hero_fires: bool) -> Result<(), SimError> {
        let quarry = if hero_fires { self.quarry() } else { None };
        let Fight { sim, setup, state, .. } = self;
        let Some(hero) = sim.actor(state.hero).map(|hero| middle(hero.body())) else { return Ok(()) };
        for gun in &mut state.guns {
            let (emitter, clocks) = (&setup.scene.emitters[gun.emitter], sim.combat().clocks());
            let ticks = gun.owner.and_then(|id| clocks.of(id)).unwrap_or(clocks.world()).ticks();
            gun.wait = gun.wait.saturating_sub(ticks);
            if ticks == 0 || gun.wait > 0 || gun.volleys >= emitter.volleys || state.phase == Phase::Lost {
                continue;
            }
            let (shooter, muzzle, facing, holds_fire) =
                match gun.owner.and_then(|id| Some((id, sim.actor(id)?))) {
                    Some((id, actor)) => {
                        let (body, range) = (actor.body(), setup.scene.walkers[actor.kind().index()].range);
                        let in_range = squared(offset(middle(body), hero)) <= range * range;
                        let wants_to = if id == state.hero { hero_fires } else { in_range };
                        let is_stunned = sim.combat().fighter(id).is_some_and(|it| it.is_stunned());
                        let ([x, y, z], height) = (body.feet(), MUZZLE * body.walker().height());
                        let muzzle = [x, y + emitter.height.unwrap_or(height), z];
                        (Shooter::Actor(id), muzzle, actor.facing(), !wants_to || is_stunned)
                    }
                    None => (Shooter::Team(emitter.team), emitter.at.unwrap_or_default(), 0.0, false),
                };
            if holds_fire || sim.projectile_pool().len() + emitter.count as usize > MOST_BULLETS as usize {
                // Patterns that take turns keep their beat.
                if emitter.pause > 0 {
                    gun.reload(emitter);
                }
                continue;
            }
            let target = if gun.owner == Some(state.hero) { quarry } else { Some(hero) };
            let (facing, climb) = match target.filter(|_| emitter.aimed).map(|at| offset(muzzle, at)) {
                Some(to) => (bearing::facing(to), (to[1] / (level(to) + 0.5)).clamp(-1.0, 1.0)),
                None => (facing, 0.0),
            };
            let first = f64::from(facing) + emitter.first + emitter.turn * f64::from(gun.volleys);
            let rise = (emitter.rise + climb * emitter.speed).clamp(-FASTEST, FASTEST);
            for i in 0..emitter.count {
                let degrees = first + emitter.step * f64::from(i);
                let [x, z] = ahead((degrees - 360.0 * (degrees / 360.0).floor()) as f32);
                let velocity = [x * emitter.speed, rise, z * emitter.speed];
                sim.fire(setup.projectiles[emitter.projectile], shooter, muzzle, velocity)?;
            }
            gun.reload(emitter);
        }
        Ok(())
    }

    /// The nearest enemy that the hero more or less faces, within its range.
    fn quarry(&self) -> Option<[f64; 3]> {
        let (hero, scene) = (self.sim.actor(self.state.hero)?, &self.setup.scene);
        let (role, [x, z]) = (&scene.walkers[scene.hero], ahead(hero.facing()));
        role.emitters.iter().find(|&&emitter| scene.emitters[emitter].aimed)?;
        let enemies = self.state.enemies.iter().filter_map(|enemy| self.sim.actor(enemy.id));
        let ways =
            enemies.map(|enemy| (middle(enemy.body()), offset(hero.body().feet(), enemy.body().feet())));
        ways.filter(|&(_, to)| level(to) <= role.range && to[0] * x + to[2] * z >= AIM_CONE * level(to))
            .min_by(|a, b| squared(a.1).total_cmp(&squared(b.1)))
            .map(|(at, _)| at)
    }
}

fn middle(body: &Body) -> [f64; 3] {
    let [x, y, z] = body.feet();
    [x, y + body.walker().height() / 2.0, z]
}
