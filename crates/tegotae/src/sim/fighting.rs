//! What a game tells a simulation of a fight: defences, aim, throws, blasts and hitscan shots.

use super::actors::relative;
use super::{SimError, Simulation};
use crate::combat::anchor::Anchor;
use crate::combat::{Blast, Blow, Defense, HurtboxId};
use crate::time::ActorId;
use crate::voxel::fixed;

impl Simulation {
    /// See [`Combat::set_defense`](crate::combat::Combat::set_defense).
    pub fn set_defense(&mut self, actor: ActorId, defense: Option<Defense>) -> Result<(), SimError> {
        Ok(self.combat.set_defense(actor, defense)?)
    }

    /// Gives an actor a hurtbox that was [added](Self::add_hurtbox_parts), as for a crouch, or with `None` its kind's.
    pub fn set_hurtbox(&mut self, actor: ActorId, hurtbox: Option<HurtboxId>) -> Result<(), SimError> {
        self.check_actor(actor)?;
        Ok(self.combat.set_hurtbox(actor, hurtbox.unwrap_or(self.actors.hurtbox_of(actor)))?)
    }

    /// See [`Combat::set_charging`](crate::combat::Combat::set_charging).
    pub fn set_charging(&mut self, actor: ActorId, is_charging: bool) -> Result<(), SimError> {
        Ok(self.combat.set_charging(actor, is_charging)?)
    }

    /// See [`Combat::set_pitch`](crate::combat::Combat::set_pitch).
    pub fn set_pitch(&mut self, actor: ActorId, degrees: f32) -> Result<(), SimError> {
        Ok(self.combat.set_pitch(actor, degrees)?)
    }

    /// See [`Combat::abort_attack`](crate::combat::Combat::abort_attack).
    pub fn abort_attack(&mut self, actor: ActorId) -> Result<(), SimError> {
        Ok(self.combat.abort_attack(actor)?)
    }

    /// See [`Combat::place_blade`](crate::combat::Combat::place_blade).
    pub fn place_blade(
        &mut self,
        actor: ActorId,
        hitbox: usize,
        ends: [[f32; 3]; 2],
    ) -> Result<(), SimError> {
        Ok(self.combat.place_blade(actor, hitbox, ends)?)
    }

    /// See [`Combat::break_throw`](crate::combat::Combat::break_throw).
    pub fn break_throw(&mut self, victim: ActorId) -> Result<bool, SimError> {
        Ok(self.combat.break_throw(victim)?)
    }

    /// See [`Combat::set_lag`](crate::combat::Combat::set_lag).
    pub fn set_lag(&mut self, actor: ActorId, ticks: u32) -> Result<(), SimError> {
        Ok(self.combat.set_lag(actor, ticks)?)
    }

    /// See [`Combat::blast`](crate::combat::Combat::blast). The centre is a place in the world.
    pub fn blast(
        &mut self,
        by: Option<ActorId>,
        blast: Blast,
        center: [f64; 3],
        number: u64,
    ) -> Result<(), SimError> {
        let center = self.seen_by_combat("a blast's centre", center)?;
        let anchor = Anchor::at(center);
        Ok(self.combat.blast_from(anchor, by, blast, anchor.sees(center), number)?)
    }

    /// See [`Combat::hitscan`](crate::combat::Combat::hitscan). The line is between two places in the world.
    pub fn hitscan(
        &mut self,
        by: ActorId,
        blow: Blow,
        [from, to]: [[f64; 3]; 2],
        number: u64,
    ) -> Result<(), SimError> {
        let line = [
            self.seen_by_combat("the start of a shot", from)?,
            self.seen_by_combat("the end of a shot", to)?,
        ];
        let anchor = Anchor::at(line[0]);
        Ok(self.combat.shoot_from(anchor, by, blow, line.map(|end| anchor.sees(end)), number)?)
    }

    fn seen_by_combat(&self, name: &'static str, place: [f64; 3]) -> Result<[f64; 3], SimError> {
        Ok(relative(fixed::position(name, place)?, self.origin()))
    }
}
