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
/// So many kinds of walker keep what they have learnt of the ground, for a hero who roams so many blocks.
const MOST_SURVEYORS: usize = 8;
const ROAMING: f64 = 12.0;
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

    /// Gives a new actor its guns, and seen from the side, a side to face.
    pub(super) fn arm(&mut self, actor: ActorId, walker: usize) {
        let scene = &self.setup.scene;
        if scene.is_side_view() {
            // It fails only for an actor that is gone.
            _ = self.sim.face(actor, if actor == self.state.hero { -90.0 } else { 90.0 });
        }
        self.state
            .guns
            .extend(scene.walkers[walker].emitters.iter().map(|&it| Gun::new(scene, it, Some(actor))));
    }

    /// Starts a wave that is due, and makes up the numbers of actors and bullets.
    pub(super) fn reinforce(&mut self) -> Result<(), SimError> {
        let setup = self.setup.clone();
        if self.state.in_yard {
            self.tend_yard()?;
        } else if self.state.phase != Phase::Fighting {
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
            let place = self.state.random.pick(&setup.crowd_ground);
            self.spawn_enemy(setup.scene.crowd, place, false)?;
        }
        setup.turrets.top_up(&mut self.sim, &mut self.state.fired, &mut self.state.random)
    }

    fn start_wave(&mut self, wave: &Wave) -> Result<(), SimError> {
        let (setup, hero) = (self.setup.clone(), self.state.hero);
        let mut in_turn = wave.at.iter().cycle();
        for &(walker, count) in &wave.enemies {
            let mut near = || wave.within.map(|within| self.ground_near(walker, within)).unwrap_or_default();
            let chosen = if wave.at.is_empty() { near() } else { wave.at.clone() };
            let places = if chosen.is_empty() { setup.far_ground(self.sim.world(), walker) } else { chosen };
            for _ in 0..count {
                // Chance runs on alike whether or not the scene names places.
                let by_chance = self.state.random.pick(&places);
                self.spawn_enemy(walker, *in_turn.next().unwrap_or(&by_chance), true)?;
            }
        }
        if let Some(health @ 1..) = self.sim.combat().fighter(hero).map(|hero| hero.health()) {
            let full = setup.scene.walkers[setup.scene.hero].look.health;
            self.sim.set_health(hero, health.saturating_add(wave.heal).min(full))?;
        }
        (self.state.waves, self.state.lull) = (self.state.waves + 1, 0);
        Ok(())
    }

    /// Has the surveyors learn the ground around the start, so that a wave comes in without a hitch.
    pub(super) fn warm_surveyors(&mut self) {
        let mut farthest = BTreeMap::new();
        for wave in &self.setup.scene.waves {
            let Some([_, most]) = wave.within.filter(|_| wave.at.is_empty()) else { continue };
            for &(walker, _) in &wave.enemies {
                let known = farthest.entry(walker).or_insert(most);
                *known = most.clamp(*known, f64::MAX);
            }
        }
        for (walker, most) in farthest.into_iter().take(MOST_SURVEYORS) {
            self.ground_near(walker, [0.0, most + ROAMING]);
        }
    }

    /// Where a walker can stand, between two distances from the hero, and get to it from.
    fn ground_near(&mut self, walker: usize, [least, most]: [f64; 2]) -> Vec<[f64; 3]> {
        let Fight { sim, setup, state, surveyors, .. } = self;
        let Some(hero) = sim.actor(state.hero).map(|hero| hero.body()) else { return Vec::new() };
        let mut planner = surveyors
            .remove(&walker)
            .unwrap_or_else(|| ground::surveyor(setup.scene.walkers[walker].profile, &setup.scene.links));
        let (_, mut places) = ground::survey(sim.world(), &mut planner, hero, (most * COST_A_BLOCK) as u32);
        surveyors.extend((surveyors.len() < MOST_SURVEYORS).then_some((walker, planner)));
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

    pub(super) fn spawn_enemy(
        &mut self,
        walker: usize,
        place: [f64; 3],
        of_wave: bool,
    ) -> Result<(), SimError> {
        let id = self.sim.spawn(self.setup.walkers[walker], ENEMY_TEAM, place)?;
        self.state.enemies.push(Enemy { id, of_wave, sent: false });
        self.arm(id, walker);
        Ok(())
    }
}
