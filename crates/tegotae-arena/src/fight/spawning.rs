//! How actors come in: the hero, the waves and the crowd.

use serde::Serialize;
use tegotae::sim::SimError;
use tegotae::time::ActorId;

use super::guns::Gun;
use super::{Fight, HERO_TEAM};

const ENEMY_TEAM: u8 = 1;

#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Enemy {
    pub id: ActorId,
    of_wave: bool,
}

impl Fight {
    /// Forgets the fallen, and brings the hero back if it is among them.
    pub(super) fn bury(&mut self) -> Result<(), SimError> {
        let Fight { sim, setup, state } = self;
        state.enemies.retain(|enemy| sim.actor(enemy.id).is_some());
        state.guns.retain(|gun| gun.owner.is_none_or(|owner| sim.actor(owner).is_some()));
        if sim.actor(state.hero).is_none() {
            state.hero = sim.spawn(setup.walkers[setup.scene.hero], HERO_TEAM, setup.start)?;
            self.arm(self.state.hero, self.setup.scene.hero);
        }
        Ok(())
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
        if let Some(wave) = setup.scene.waves.get(self.state.waves)
            && !self.state.enemies.iter().any(|enemy| enemy.of_wave)
        {
            if self.state.lull < wave.delay {
                self.state.lull += 1;
            } else {
                for &(walker, count) in &wave.enemies {
                    (0..count).try_for_each(|_| self.spawn_enemy(walker, wave.at, true))?;
                }
                (self.state.waves, self.state.lull) = (self.state.waves + 1, 0);
            }
        }
        for _ in 1 + self.state.enemies.len()..setup.options.actors as usize {
            self.spawn_enemy(setup.scene.crowd, None, false)?;
        }
        setup.turrets.top_up(&mut self.sim, &mut self.state.fired, &mut self.state.random)
    }

    fn spawn_enemy(&mut self, walker: usize, at: Option<[f64; 3]>, of_wave: bool) -> Result<(), SimError> {
        let ground = &self.setup.grounds[walker];
        let feet = at.unwrap_or_else(|| self.state.random.pick(&ground[ground.len() / 8..]));
        let id = self.sim.spawn(self.setup.walkers[walker], ENEMY_TEAM, feet)?;
        self.state.enemies.push(Enemy { id, of_wave });
        self.arm(id, walker);
        Ok(())
    }
}
