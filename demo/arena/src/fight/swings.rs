//! Attacks under way, and what follows them.

use std::time::Duration;

use tegotae::body::{Body, Controls};
use tegotae::combat::Cause;
use tegotae::sim::SimError;
use tegotae::time::ActorId;
use tegotae::voxel::Landing;

use super::Fight;
use super::bearing::ahead;
use crate::Scene;
use crate::scene::Role;

/// A lunge takes the last of its startup and the first of its active ticks, this many of each.
const LUNGE: u32 = 2;
/// The most ticks for which the skid after a lunge is looked at.
const SKID: u32 = 120;

#[derive(Clone, Copy)]
pub(super) struct Swing {
    /// By the scene's index.
    pub attack: usize,
    /// Its hitbox can hit in this tick or the next.
    pub is_out: bool,
    lunges: bool,
}

/// Where a button leads from within `current`: to the first cancel that is that button's own attack or no button's.
pub(super) fn follow_up(scene: &Scene, role: &Role, current: usize, own: usize) -> Option<usize> {
    let mut targets = scene.attacks[current].attack.cancels().iter().map(|cancel| cancel.attack().index());
    targets.clone().find(|&into| into == own).or_else(|| targets.find(|into| !role.attacks.contains(into)))
}

impl Fight {
    pub(super) fn swing(&self, actor: ActorId) -> Option<Swing> {
        let (attack, age) = self.sim.combat().fighter(actor)?.attack()?;
        let [startup, active, _] = self.setup.scene.attacks[attack.index()].attack.ticks();
        Some(Swing {
            attack: attack.index(),
            is_out: (startup..=startup + active).contains(&age),
            lunges: (startup.saturating_sub(LUNGE)..startup + LUNGE).contains(&age),
        })
    }

    /// What a mind strikes with: its first attack, and then that one's combo.
    pub(super) fn next_attack(&self, actor: ActorId, role: &Role) -> Option<usize> {
        let first = *role.attacks.first()?;
        self.swing(actor).map_or(Some(first), |now| follow_up(&self.setup.scene, role, now.attack, first))
    }

    /// Carries an actor forward into its blow. The hero is not carried into the void.
    pub(super) fn lunge(&mut self, id: ActorId) -> Result<(), SimError> {
        let speed = self.swing(id).filter(|it| it.lunges).map(|it| self.setup.scene.attacks[it.attack].lunge);
        let (Some(speed), Some(actor)) = (speed.filter(|&speed| speed > 0.0), self.sim.actor(id)) else {
            return Ok(());
        };
        let [x, z] = ahead(actor.facing());
        let velocity = [x * speed, actor.body().velocity()[1], z * speed];
        if id == self.state.hero && self.skids_into_void(actor.body().clone(), velocity) {
            return Ok(());
        }
        self.sim.set_velocity(id, velocity)
    }

    /// Throws up an attacker whose blow has landed, if the blow is made for that.
    pub(super) fn pogo(&mut self, attacker: Option<ActorId>, cause: Cause) -> Result<(), SimError> {
        let (Some(id), Cause::Attack(attack)) = (attacker, cause) else { return Ok(()) };
        match (self.setup.scene.attacks[attack.index()].pogo, self.sim.actor(id)) {
            (speed, Some(actor)) if speed > 0.0 => {
                let [x, _, z] = actor.body().velocity();
                self.sim.set_velocity(id, [x, speed, z])
            }
            _ => Ok(()),
        }
    }

    /// Plays a copy of the body on with no controls, so that ice and drops on the way count.
    fn skids_into_void(&self, mut body: Body, velocity: [f64; 3]) -> bool {
        let (obstacles, tick) = (self.obstacles(), Duration::from_secs(1) / self.sim.tick_rate().get());
        if body.set_velocity(velocity).is_err() {
            return false;
        }
        for _ in 0..SKID {
            body.tick(&obstacles, Controls::default(), tick);
            if body.on_ground() && body.velocity() == [0.0; 3] {
                return false;
            }
        }
        body.walker().landing(&obstacles, body.cell()) == Landing::Void
    }
}
