//! Emitters at work.

use serde::Serialize;
use tegotae::hit::sin_cos_degrees;
use tegotae::sim::{Shooter, SimError};
use tegotae::time::ActorId;

use super::minds::{facing, offset, squared};
use super::{Fight, MOST_BULLETS};
use crate::Scene;

/// The share of its owner's height at which a gun is held.
const MUZZLE: f64 = 0.6;

/// One of the scene's emitters, on an actor or in a place of its own. It runs on that one's clock.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Gun {
    pub owner: Option<ActorId>,
    emitter: usize,
    /// Ticks until it can fire.
    wait: u32,
    volleys: u32,
}

impl Gun {
    pub(super) fn new(scene: &Scene, emitter: usize, owner: Option<ActorId>) -> Gun {
        Gun { owner, emitter, wait: scene.emitters[emitter].start, volleys: 0 }
    }
}

impl Fight {
    pub(super) fn fire_guns(&mut self, hero_fires: bool) -> Result<(), SimError> {
        let Fight { sim, setup, state } = self;
        let Some(target) = sim.actor(state.hero).map(|hero| hero.body().feet()) else { return Ok(()) };
        for gun in &mut state.guns {
            let (emitter, clocks) = (&setup.scene.emitters[gun.emitter], sim.combat().clocks());
            let ticks = gun.owner.and_then(|id| clocks.of(id)).unwrap_or(clocks.world()).ticks();
            gun.wait = gun.wait.saturating_sub(ticks);
            if ticks == 0 || gun.wait > 0 || gun.volleys >= emitter.volleys {
                continue;
            }
            let (shooter, muzzle, ahead) = match gun.owner.and_then(|id| Some((id, sim.actor(id)?))) {
                Some((id, actor)) => {
                    let (body, range) = (actor.body(), setup.scene.walkers[actor.kind().index()].range);
                    let in_range = squared(offset(body.feet(), target)) <= range * range;
                    let wants_to = if id == state.hero { hero_fires } else { in_range };
                    if !wants_to || sim.combat().fighter(id).is_some_and(|it| it.is_stunned()) {
                        continue;
                    }
                    let [x, y, z] = body.feet();
                    (Shooter::Actor(id), [x, y + MUZZLE * body.walker().height(), z], actor.facing())
                }
                None => (Shooter::Team(emitter.team), emitter.at.unwrap_or_default(), 0.0),
            };
            if sim.projectiles().len() + emitter.count as usize > MOST_BULLETS as usize {
                continue;
            }
            let aimed = emitter.aimed && gun.owner != Some(state.hero);
            let ahead = if aimed { facing(offset(muzzle, target)) } else { ahead };
            let first = f64::from(ahead) + emitter.first + emitter.turn * f64::from(gun.volleys);
            for i in 0..emitter.count {
                let degrees = first + emitter.step * f64::from(i);
                let (sin, cos) = sin_cos_degrees((degrees - 360.0 * (degrees / 360.0).floor()) as f32);
                let velocity =
                    [-f64::from(sin) * emitter.speed, emitter.rise, -f64::from(cos) * emitter.speed];
                sim.fire(setup.projectiles[emitter.projectile], shooter, muzzle, velocity)?;
            }
            (gun.wait, gun.volleys) = (emitter.every, gun.volleys + 1);
        }
        Ok(())
    }
}
