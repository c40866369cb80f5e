//! The tick rate, kinds and attacks of a simulation. A snapshot holds none of them.

use std::num::NonZeroU32;
use std::time::Duration;

use super::{ActorKind, ActorKindId, ProjectileKind, ProjectileKindId, SimError, Simulation};
use crate::combat::{Attack3, AttackId, Blow, Cancel, Combos, HurtboxId, Part};
use crate::hit::{AnyShape3, Cuboid};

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
        let hurtbox = self.put_hurtbox_of(&kind, None)?;
        self.navigator.add_kind(kind.profile, kind.chase_range, kind.tactics);
        Ok(self.actors.add_kind(kind, hurtbox))
    }

    /// Puts another kind in the place of one, as a designer's tool would while the game runs. Its actors take up the new
    /// settings as they do in a [restore](Self::restore), and keep their health. No rollback undoes it.
    ///
    /// # Errors
    /// The old one was not added here, the hurtbox is not valid, or there are actors of it and the new one has another size.
    pub fn replace_actor_kind(&mut self, kind: ActorKindId, by: ActorKind) -> Result<(), SimError> {
        let hurtbox = self.actors.check_replacement(kind, &by, self.combat.clocks())?;
        self.put_hurtbox_of(&by, Some(hurtbox))?;
        self.navigator.replace_kind(kind.index(), by.profile, by.chase_range, by.tactics);
        self.actors.replace_kind(kind, by, self.combat.clocks());
        self.shown_fields.forget();
        Ok(())
    }

    /// Whether the actors of a kind allow [its replacement](Self::replace_actor_kind).
    pub(crate) fn check_actor_kind_replacement(
        &self,
        kind: ActorKindId,
        by: &ActorKind,
    ) -> Result<(), SimError> {
        self.actors.check_replacement(kind, by, self.combat.clocks()).map(drop)
    }

    fn put_hurtbox_of(&mut self, kind: &ActorKind, old: Option<HurtboxId>) -> Result<HurtboxId, SimError> {
        let walker = kind.profile.walker();
        let (half, height) = (walker.width() as f32 / 2.0, walker.height() as f32);
        // A body's box stays upright and square to the axes, wherever it faces.
        let body = || vec![Part::new("", Cuboid::new([-half, 0.0, -half], [half, height, half]))];
        let turns = !kind.parts.is_empty();
        let hurtbox = self.combat.put_hurtbox(old, if turns { kind.parts.clone() } else { body() }, turns)?;
        self.combat.set_graze(hurtbox, kind.graze)?;
        Ok(hurtbox)
    }

    /// Adds a hurtbox, given from the feet, that an [attack](crate::combat::Attack::with_hurtbox) or
    /// [the game](Self::set_hurtbox) can give to an actor.
    pub fn add_hurtbox_parts(
        &mut self,
        parts: impl IntoIterator<Item = Part<AnyShape3>>,
    ) -> Result<HurtboxId, SimError> {
        Ok(self.combat.add_hurtbox_parts(parts)?)
    }

    /// See [`Combat::replace_hurtbox`](crate::combat::Combat::replace_hurtbox).
    pub fn replace_hurtbox(
        &mut self,
        hurtbox: HurtboxId,
        parts: impl IntoIterator<Item = Part<AnyShape3>>,
    ) -> Result<(), SimError> {
        Ok(self.combat.replace_hurtbox(hurtbox, parts)?)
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

    /// See [`Combat::replace_attack`](crate::combat::Combat::replace_attack).
    pub fn replace_attack(&mut self, attack: AttackId, by: Attack3) -> Result<(), SimError> {
        Ok(self.combat.replace_attack(attack, by)?)
    }

    /// See [`Projectiles::replace_kind`](crate::projectile::Projectiles::replace_kind).
    pub fn replace_projectile_kind(
        &mut self,
        kind: ProjectileKindId,
        by: ProjectileKind,
    ) -> Result<(), SimError> {
        self.projectiles.pool_mut().replace_kind(kind, by)
    }

    /// Takes all cancels off an attack, so that others can be added.
    pub fn clear_cancels(&mut self, attack: AttackId) -> Result<(), SimError> {
        Ok(self.combat.clear_cancels(attack)?)
    }

    /// Sets how the later hits of a combo are weakened. For juggles, an actor is in the air when its body is not on the ground.
    pub fn set_combos(&mut self, combos: Combos) {
        self.combat.set_combos(combos);
    }

    /// See [`Combat::set_max_lag`](crate::combat::Combat::set_max_lag).
    pub fn set_max_lag(&mut self, ticks: u32) -> Result<(), SimError> {
        Ok(self.combat.set_max_lag(ticks)?)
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
