//! What the enemies do each tick.

use tegotae::body::Controls;
use tegotae::nav::Progress;
use tegotae::sim::{Actor, SimError};
use tegotae::time::ActorId;
use tegotae::voxel::{BlockStorage, Landing, line_of_sight};

use super::bearing::{facing, offset, squared};
use super::{Fight, Phase};
use crate::scene::Mind;

/// One who takes turns may begin an attack for so many ticks, once in so many turns.
const TURN: u64 = 4;
const ROUND: u64 = 8;

pub(super) fn is_on_its_way(actor: &Actor) -> bool {
    actor.progress() == Progress::Moving
}

impl Fight {
    /// The blocks and the solids.
    pub(super) fn obstacles(&self) -> impl BlockStorage {
        self.sim.solids().among(self.sim.world())
    }

    /// Sends an actor to the ground at or below `cell`. One that has gone or fallen is left alone.
    pub(super) fn send(&mut self, id: ActorId, cell: [i32; 3]) -> Result<(), SimError> {
        let enemy = self.state.enemies.iter_mut().find(|enemy| enemy.id == id).map(|enemy| &mut enemy.sent);
        let sent = enemy.or((id == self.state.hero).then_some(&mut self.state.hands.sent));
        let (Some(sent), Some(actor)) = (sent, self.sim.actor(id)) else { return Ok(()) };
        *sent = true;
        match actor.body().walker().landing(self.sim.world(), cell) {
            Landing::Ground(ground) => self.sim.go_to(id, ground),
            _ => self.sim.go_to(id, cell),
        }
    }

    pub(super) fn drive_enemies(&mut self) -> Result<(), SimError> {
        let (hero, setup) = (self.state.hero, self.setup.clone());
        let Some(target) = self.sim.actor(hero).map(|hero| hero.body().feet()) else { return Ok(()) };
        let chest = |[x, y, z]: [f64; 3]| [x, y + 1.0, z];
        let mut attackers = self.state.enemies.iter().filter(|enemy| self.swing(enemy.id).is_some()).count();
        for i in 0..self.state.enemies.len() {
            let super::Enemy { id, sent, .. } = &mut self.state.enemies[i];
            let (id, Some(enemy)) = (*id, self.sim.actor(*id)) else { continue };
            *sent &= is_on_its_way(enemy);
            if *sent {
                continue;
            }
            if self.state.phase == Phase::Lost {
                self.sim.control(id, Controls::default())?;
                continue;
            }
            let (feet, role) = (enemy.body().feet(), &setup.scene.walkers[enemy.kind().index()]);
            let (to_hero, swing) = (offset(feet, target), self.swing(id));
            let within = |blocks: f64| squared(to_hero) < blocks * blocks;
            let stands = match role.mind {
                Mind::Chase | Mind::Swoop => false,
                Mind::Shoot => {
                    within(role.range) && line_of_sight(&self.obstacles(), chest(feet), chest(target))
                }
                Mind::Stand => true,
            };
            let swoop = if role.mind == Mind::Swoop { self.swoop(enemy, role) } else { None };
            if stands || swing.is_some_and(|swing| setup.scene.attacks[swing.attack].walk < 1.0) {
                self.sim.control(id, Controls::default())?;
            } else if let Some(swoop) = swoop {
                self.sim.control(id, swoop.controls)?;
            } else {
                self.sim.chase(id, hero)?;
            }
            if swing.is_some() {
                self.lunge(id)?;
            } else if stands || within(role.reach) || setup.scene.is_side_view() {
                self.sim.face(id, facing(to_hero))?;
            }
            if within(role.reach)
                && swoop.is_none_or(|swoop| swoop.is_ready)
                && (swing.is_some() || role.at_once.is_none_or(|most| attackers < most && self.has_turn(i)))
                && let Some(attack) = self.next_attack(id, role)
            {
                self.sim.attack(id, setup.attacks[attack])?;
                attackers += usize::from(swing.is_none());
            }
        }
        Ok(())
    }

    /// The turn goes round the enemies, so that the same ones don't take every chance.
    fn has_turn(&self, index: usize) -> bool {
        let is_free = self.sim.combat().fighter(self.state.enemies[index].id).is_some_and(|it| it.is_free());
        is_free && (self.sim.ticks() / TURN + index as u64).is_multiple_of(ROUND)
    }
}
