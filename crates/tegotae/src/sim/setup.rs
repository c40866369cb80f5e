//! The tick rate, kinds and attacks of a simulation. A snapshot holds none of them.

use std::num::NonZeroU32;
use std::time::Duration;

use super::{ActorKind, ActorKindId, ProjectileKind, ProjectileKindId, SimError, Simulation};
use crate::combat::{Attack3, AttackId, Blow, Cancel};
use crate::hit::Cuboid;

impl Simulation {
    /// Sets the ticks in a second, from 20 to 1,000, as part of the setup.
    pub fn with_tick_rate(mut self, per_second: u32) -> Result<Simulation, SimError> {
        let pool = self.projectiles.pool_mut();
        *pool = std::mem::take(pool).with_tick_rate(per_second)?;
        Ok(Simulation { tick_length: Duration::from_secs(1) / per_second, ..self })
    }

    /// The ticks in a second.
    pub fn tick_rate(&self) -> NonZeroU32 {
        NonZeroU32::new(1_000_000_000 / self.tick_length.subsec_nanos()).unwrap_or(NonZeroU32::MIN)
    }

    /// Sets the most [work](crate::nav::Navigator#work) that searches and flow fields get in a tick. It changes when
    /// paths are ready, so peers must have the same. It is part of the setup.
    pub fn set_work_budget(&mut self, work: u32) {
        self.navigator.set_work_budget(work);
    }

    /// The most work that searches and flow fields get in a tick.
    pub fn work_budget(&self) -> u32 {
        self.navigator.work_budget()
    }

    /// Adds a kind of actor.
    pub fn add_actor_kind(&mut self, kind: ActorKind) -> Result<ActorKindId, SimError> {
        let walker = kind.profile.walker();
        let (half, height) = (walker.width() as f32 / 2.0, walker.height() as f32);
        let hurtbox = match &kind.hurtbox {
            Some(shape) => self.combat.add_hurtbox(shape.clone())?,
            // A body's box stays upright and square to the axes, wherever it faces.
            None => self
                .combat
                .add_unturning_hurtbox(Cuboid::new([-half, 0.0, -half], [half, height, half]).into())?,
        };
        self.combat.set_graze(hurtbox, kind.graze)?;
        self.navigator.add_kind(kind.profile, kind.chase_range, kind.tactics);
        Ok(self.actors.add_kind(kind, hurtbox))
    }

    /// The kind of actor that an id names, if it was added here.
    pub fn actor_kind(&self, kind: ActorKindId) -> Option<&ActorKind> {
        self.actors.kind(kind)
    }

    /// Adds a kind of projectile.
    pub fn add_projectile_kind(&mut self, kind: ProjectileKind) -> ProjectileKindId {
        self.projectiles.pool_mut().add_kind(kind)
    }

    /// Adds an attack, whose hitbox is given from the feet of an actor that faces −Z.
    pub fn add_attack(&mut self, attack: Attack3) -> Result<AttackId, SimError> {
        Ok(self.combat.add_attack(attack)?)
    }

    /// Lets `attack` be broken off for another.
    pub fn add_cancel(&mut self, attack: AttackId, cancel: Cancel) -> Result<(), SimError> {
        Ok(self.combat.add_cancel(attack, cancel)?)
    }

    /// See [`Combat::set_attack_blow`](crate::combat::Combat::set_attack_blow).
    pub fn set_attack_blow(&mut self, attack: AttackId, blow: Blow) -> Result<(), SimError> {
        Ok(self.combat.set_attack_blow(attack, blow)?)
    }

    /// Changes what a kind of projectile does, for those in flight too. It is part of the setup.
    pub fn set_projectile_blow(&mut self, kind: ProjectileKindId, blow: Blow) -> Result<(), SimError> {
        self.projectiles.pool_mut().set_blow(kind, blow)
    }

    /// The kind of projectile that an id names, if it was added here.
    pub fn projectile_kind(&self, kind: ProjectileKindId) -> Option<&ProjectileKind> {
        self.projectiles.pool().kind(kind)
    }

    /// See [`Combat::set_attack_buffer`](crate::combat::Combat::set_attack_buffer). It is part of the setup.
    pub fn set_attack_buffer(&mut self, ticks: u32) {
        self.combat.set_attack_buffer(ticks);
    }
}
