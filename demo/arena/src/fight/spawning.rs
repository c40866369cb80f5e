//! How actors come in: the waves and the crowd.

use std::collections::BTreeMap;

use tegotae::nav::Progress;
use tegotae::sim::SimError;
use tegotae::time::ActorId;

use super::bearing::{offset, squared};
use super::guns::Gun;
use super::{Fight, Phase, ground};
use crate::scene::Wave;

const ENEMY_TEAM: u8 = 1;
/// The cost of a path with room for detours, for each block as the crow flies.
const COST_A_BLOCK: f64 = 15.0;
/// Ticks from one look for strays to the next.
const ROLL_CALL: u64 = 600;

#[derive(Clone, Copy, Debug)]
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
        let wave = self.state.waves.checked_sub(1).map(|index| &setup.scene.waves[index]);
        if let Some(within) =
            wave.and_then(|wave| wave.within).filter(|_| self.sim.ticks().is_multiple_of(ROLL_CALL))
        {
            self.recall_strays(within)?;
        }
        for _ in 1 + self.state.enemies.len()..setup.options.actors as usize {
            self.spawn_enemy(setup.scene.crowd, &setup.crowd_ground, false)?;
        }
        setup.turrets.top_up(&mut self.sim, &mut self.state.fired, &mut self.state.random)
    }

    fn start_wave(&mut self, wave: &Wave) -> Result<(), SimError> {
        let (setup, hero) = (self.setup.clone(), self.state.hero);
        for &(walker, count) in &wave.enemies {
            let near = || wave.within.map(|within| self.ground_near(walker, within)).unwrap_or_default();
            let chosen = wave.at.map_or_else(near, |at| vec![at]);
            let places = if chosen.is_empty() { setup.far_ground(self.sim.world(), walker) } else { chosen };
            (0..count).try_for_each(|_| self.spawn_enemy(walker, &places, true))?;
        }
        if let Some(health @ 1..) = self.sim.combat().fighter(hero).map(|hero| hero.health()) {
            let full = setup.scene.walkers[setup.scene.hero].look.health;
            self.sim.set_health(hero, health.saturating_add(wave.heal).min(full))?;
        }
        (self.state.waves, self.state.lull) = (self.state.waves + 1, 0);
        Ok(())
    }

    /// Where a walker can stand, between two distances from the hero, and get to it from.
    fn ground_near(&self, walker: usize, [least, most]: [f64; 2]) -> Vec<[f64; 3]> {
        let Some(hero) = self.sim.actor(self.state.hero).map(|hero| hero.body()) else { return Vec::new() };
        let (profile, cost) = (self.setup.scene.walkers[walker].profile, (most * COST_A_BLOCK) as u32);
        let (_, mut places) = ground::survey(self.sim.world(), &self.scene().links, profile, hero, cost);
        places.retain(|&place| (least..=most).contains(&squared(offset(hero.feet(), place)).sqrt()));
        places
    }

    /// Brings back those of the wave that have no way to the hero, so that it can end.
    fn recall_strays(&mut self, within: [f64; 2]) -> Result<(), SimError> {
        let mut grounds = BTreeMap::new();
        for i in 0..self.state.enemies.len() {
            let Enemy { id, of_wave, .. } = self.state.enemies[i];
            let Some(enemy) = self.sim.actor(id).filter(|it| of_wave && it.progress() == Progress::NoPath)
            else {
                continue;
            };
            let walker = enemy.kind().index();
            let places = grounds.entry(walker).or_insert_with(|| self.ground_near(walker, within));
            if !places.is_empty() {
                self.sim.teleport(id, self.state.random.pick(places))?;
            }
        }
        Ok(())
    }

    fn spawn_enemy(&mut self, walker: usize, places: &[[f64; 3]], of_wave: bool) -> Result<(), SimError> {
        let id = self.sim.spawn(self.setup.walkers[walker], ENEMY_TEAM, self.state.random.pick(places))?;
        self.state.enemies.push(Enemy { id, of_wave, sent: false });
        self.arm(id, walker);
        Ok(())
    }
}
