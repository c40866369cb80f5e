//! What comes of a tick: defeats, score, victory, and starting again.

use tegotae::sim::{EventKind, SimError};
use tegotae::time::{ActorId, Scope};

use super::guns::Gun;
use super::{Fight, HERO_TEAM};

/// How a fight stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// It goes on.
    Fighting,
    /// The last wave has fallen, and there is no crowd.
    Won,
    /// The hero has fallen, and does not come back.
    Lost,
}

/// One of the defeated, who has not vanished yet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fallen {
    /// Of its own.
    pub ticks: u32,
    pub linger: u32,
}

impl Fight {
    /// How far a defeated actor is toward vanishing, from 0 to 1.
    pub fn fallen(&self, actor: ActorId) -> Option<f32> {
        let fallen = self.state.fallen.get(&actor)?;
        Some(fallen.ticks as f32 / fallen.linger as f32)
    }

    pub(super) fn settle(&mut self) -> Result<(), SimError> {
        let (defeats, had_wave) = (self.state.totals.defeats, self.has_wave());
        for i in 0..self.sim.events().len() {
            let event = self.sim.events()[i];
            match (event.kind, event.actor) {
                (EventKind::Hit { attacker, cause, .. }, _) => {
                    self.state.totals.hits += 1;
                    self.pogo(attacker, cause)?;
                }
                (EventKind::Stop { .. }, _) => self.state.totals.hit_stops += 1,
                (EventKind::Jumped { .. }, _) => self.state.totals.jumps += 1,
                (EventKind::OpenedDoor { cell, .. }, _) => self.note_door(cell),
                (EventKind::KnockedBack { .. }, Some(id)) => self.weigh(id)?,
                (EventKind::Harmed { .. }, Some(id)) => self.harm(id)?,
                (EventKind::Defeated { .. }, Some(id)) => self.defeat(id),
                (EventKind::FellOut { .. }, Some(id)) => self.fall_out(id)?,
                (EventKind::Crushed { .. }, Some(id)) if self.sim.actor(id).is_some() => {
                    self.sim.set_health(id, 0)?;
                }
                (EventKind::AtLink { link, .. }, Some(id)) => {
                    self.sim.link(link).map_or(Ok(()), |link| self.take_link(id, link))?;
                }
                _ => {}
            }
        }
        let Fight { sim, state, .. } = self;
        state.fallen.retain(|&id, fallen| {
            fallen.ticks += sim.combat().clocks().of(id).map_or(0, |pace| pace.ticks());
            fallen.ticks < fallen.linger || !sim.despawn(id)
        });
        if state.totals.defeats > defeats {
            let lives = |id| sim.combat().fighter(id).is_some_and(|fighter| fighter.health() > 0);
            state.enemies.retain(|enemy| lives(enemy.id));
            state.guns.retain(|gun| gun.owner.is_none_or(lives));
            if had_wave && !self.has_wave() {
                self.end_wave();
            }
        }
        if self.sim.actor(self.state.hero).is_none() {
            self.spawn_hero()?;
        }
        Ok(())
    }

    fn end_wave(&mut self) {
        let Fight { sim, setup, own_blows, state, .. } = self;
        sim.start_stop(Some(state.hero), Scope::WORLD, own_blows.last_kill);
        if state.waves == setup.scene.waves.len()
            && setup.options.actors == 1
            && state.phase == Phase::Fighting
        {
            (state.phase, state.lull) = (Phase::Won, 0);
        }
    }

    /// The heavy are not thrown as far.
    fn weigh(&mut self, id: ActorId) -> Result<(), SimError> {
        let Some(actor) = self.sim.actor(id) else { return Ok(()) };
        let weight = self.setup.scene.walkers[actor.kind().index()].weight;
        if weight == 1.0 || self.fallen(id).is_some() {
            return Ok(());
        }
        self.sim.set_velocity(id, actor.body().velocity().map(|speed| speed / weight))
    }

    fn harm(&mut self, id: ActorId) -> Result<(), SimError> {
        match (self.own_blows.harm, self.sim.actor(id)) {
            (Some(harm), Some(_)) => self.sim.strike(None, id, harm, [0.0; 3], 0),
            _ => Ok(()),
        }
    }

    fn fall_out(&mut self, id: ActorId) -> Result<(), SimError> {
        if self.sim.actor(id).is_none() {
            return Ok(());
        }
        self.sim.set_health(id, 0)?;
        if id == self.state.hero {
            // It lies where the camera can show it.
            self.sim.teleport(id, self.setup.start)?;
        }
        Ok(())
    }

    fn defeat(&mut self, id: ActorId) {
        let Fight { sim, setup, state, .. } = self;
        let Some(role) = sim.actor(id).map(|actor| &setup.scene.walkers[actor.kind().index()]) else {
            return;
        };
        state.totals.defeats += 1;
        if id != state.hero {
            state.score += if state.in_yard { 0 } else { role.score.into() };
        } else if !setup.scene.comes_back && !state.in_yard {
            if state.phase == Phase::Fighting {
                (state.phase, state.lull) = (Phase::Lost, 0);
            }
            return;
        }
        if role.linger == 0 {
            sim.despawn(id);
        } else {
            state.fallen.insert(id, Fallen { ticks: 0, linger: role.linger });
        }
    }

    fn spawn_hero(&mut self) -> Result<(), SimError> {
        let Fight { sim, setup, state, .. } = self;
        state.hero = sim.spawn(setup.walkers[setup.scene.hero], HERO_TEAM, setup.start)?;
        state.hands.sent = false;
        self.arm(self.state.hero, self.setup.scene.hero);
        Ok(())
    }

    /// Back to the first wave, or to the start of the yard. Ticks, totals, the feel and chance run on.
    pub(super) fn restart(&mut self) -> Result<(), SimError> {
        let Fight { sim, setup, state, .. } = self;
        let actors: Vec<_> = sim.actors().map(|(id, _)| id).collect();
        actors.into_iter().for_each(|id| _ = sim.despawn(id));
        sim.clear_projectiles(&super::EVERYWHERE, setup.start, None)?;
        state.enemies.clear();
        state.fallen.clear();
        state.guns = Gun::placed(&setup.scene);
        (state.waves, state.lull, state.score, state.phase) = (0, 0, 0, Phase::Fighting);
        self.mend_world()?;
        self.reset_solids()?;
        self.spawn_hero()
    }
}
