//! How actors come in: the waves and the crowd.

use serde::Serialize;
use tegotae::sim::SimError;
use tegotae::time::ActorId;

use super::bearing::{offset, squared};
use super::guns::Gun;
use super::{Fight, Phase};
use crate::scene::Wave;

const ENEMY_TEAM: u8 = 1;

#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Enemy {
    pub id: ActorId,
    pub of_wave: bool,
    /// A command has sent it somewhere.
    pub sent: bool,
}

impl Fight {
    pub(super) fn has_wave(&self) -> bool {
        self.state.waves > 0 && self.state.enemies.iter().any(|enemy| enemy.of_wave)
    }

    pub(super) fn arm(&mut self, actor: ActorId, walker: usize) {
        let scene = &self.setup.scene;
        self.state
            .guns
            .extend(scene.walkers[walker].emitters.iter().map(|&it| Gun::new(scene, it, Some(actor))));
    }

    /// Starts a wave that is due, and makes up the numbers of actors and bullets.
    pub(super) fn reinforce(&mut self) -> Result<(), SimError> {
        let setup = self.setup.clone();
        if self.state.phase != Phase::Fighting {
            self.state.lull = self.state.lull.saturating_add(1);
        } else if let Some(wave) = setup.scene.waves.get(self.state.waves).filter(|_| !self.has_wave()) {
            if self.state.lull < wave.delay {
                self.state.lull += self.sim.combat().clocks().world().ticks();
            } else {
                self.start_wave(wave)?;
            }
        }
        for _ in 1 + self.state.enemies.len()..setup.options.actors as usize {
            self.spawn_enemy(setup.scene.crowd, far_ground(&setup.grounds[setup.scene.crowd]), false)?;
        }
        setup.turrets.top_up(&mut self.sim, &mut self.state.fired, &mut self.state.random)
    }

    fn start_wave(&mut self, wave: &Wave) -> Result<(), SimError> {
        let (setup, hero) = (self.setup.clone(), self.state.hero);
        let feet = self.sim.actor(hero).map_or(setup.start, |hero| hero.body().feet());
        for &(walker, count) in &wave.enemies {
            let is_within = |place: &[f64; 3]| {
                let distance = squared(offset(feet, *place)).sqrt();
                wave.within.is_some_and(|[least, most]| (least..=most).contains(&distance))
            };
            let near = || setup.grounds[walker].iter().copied().filter(is_within).collect();
            let chosen: Vec<_> = wave.at.map_or_else(near, |at| vec![at]);
            let places = if chosen.is_empty() { far_ground(&setup.grounds[walker]) } else { &chosen };
            (0..count).try_for_each(|_| self.spawn_enemy(walker, places, true))?;
        }
        if let Some(health @ 1..) = self.sim.combat().fighter(hero).map(|hero| hero.health()) {
            let full = setup.scene.walkers[setup.scene.hero].look.health;
            self.sim.set_health(hero, health.saturating_add(wave.heal).min(full))?;
        }
        (self.state.waves, self.state.lull) = (self.state.waves + 1, 0);
        Ok(())
    }

    fn spawn_enemy(&mut self, walker: usize, places: &[[f64; 3]], of_wave: bool) -> Result<(), SimError> {
        let id = self.sim.spawn(self.setup.walkers[walker], ENEMY_TEAM, self.state.random.pick(places))?;
        self.state.enemies.push(Enemy { id, of_wave, sent: false });
        self.arm(id, walker);
        Ok(())
    }
}

/// All of a walker's ground but what is nearest the hero's start.
fn far_ground(ground: &[[f64; 3]]) -> &[[f64; 3]] {
    &ground[ground.len() / 8..]
}
