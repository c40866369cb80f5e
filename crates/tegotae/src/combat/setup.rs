//! The hurtboxes and attacks that a fight is set up with.

use std::sync::Arc;

use super::hurtbox::Hurtbox;
use super::vector::widen;
use super::{Attack, AttackId, Blow, Cancel, Combat, CombatError, HurtboxId};
use crate::hit::{self, Shape};
use crate::stored::inventory::fingerprint;

impl<S> Combat<S, 2> {
    /// Sets whether Y grows down the screen, so that a knock-back's `up` is along −Y. By default it doesn't. Shapes, poses
    /// and arcs are in the game's own coordinates either way. It is part of the setup, so no file holds it.
    pub fn set_y_down(&mut self, is_y_down: bool) {
        self.is_y_down = is_y_down;
    }

    /// Whether a knock-back's `up` is along −Y.
    pub fn is_y_down(&self) -> bool {
        self.is_y_down
    }
}

impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    /// Sets for how many of an actor's ticks an attack that can't start yet is kept in mind; 6 by default.
    pub fn set_attack_buffer(&mut self, ticks: u32) {
        self.buffer = ticks;
    }

    /// For how many of an actor's ticks an attack that can't start yet is kept in mind.
    pub fn attack_buffer(&self) -> u32 {
        self.buffer
    }

    /// Adds a hurtbox, given for an actor at the origin. It turns and is mirrored with the actor.
    ///
    /// # Errors
    /// The shape is not valid.
    pub fn add_hurtbox(&mut self, shape: impl Into<S>) -> Result<HurtboxId, CombatError> {
        self.add_hurtbox_that(shape.into(), true)
    }

    /// Adds a hurtbox that moves with the actor, but neither turns nor is mirrored.
    pub(crate) fn add_unturning_hurtbox(&mut self, shape: S) -> Result<HurtboxId, CombatError> {
        self.add_hurtbox_that(shape, false)
    }

    fn add_hurtbox_that(&mut self, shape: S, turns: bool) -> Result<HurtboxId, CombatError> {
        let bounds = hit::bounding_box(&shape).map(|corners| corners.map(widen));
        let hurtbox = Hurtbox::new(shape, turns).ok_or(CombatError::BadShape { name: "a hurtbox" })?;
        Arc::make_mut(&mut self.hurtboxes).push(hurtbox);
        Arc::make_mut(&mut self.inventory).hurtboxes.push(fingerprint(bounds));
        Ok(HurtboxId(self.hurtboxes.len() as u32 - 1))
    }

    /// Makes a [projectile](crate::projectile) that comes within `distance` of a hurtbox graze it. With 0, the default,
    /// none does. It is part of the setup.
    ///
    /// # Errors
    /// The hurtbox was not added here, or the distance is NaN or beyond ±10⁹.
    pub fn set_graze(&mut self, hurtbox: HurtboxId, distance: f32) -> Result<(), CombatError> {
        self.check_hurtbox(hurtbox).and(CombatError::check("a graze distance", &[distance]))?;
        Arc::make_mut(&mut self.hurtboxes)[hurtbox.index()].graze = crate::float::max(distance, 0.0);
        Ok(())
    }

    pub(super) fn check_hurtbox(&self, hurtbox: HurtboxId) -> Result<(), CombatError> {
        self.hurtboxes.get(hurtbox.index()).map(drop).ok_or(CombatError::UnknownHurtbox(hurtbox))
    }

    /// Adds an attack that any actor can use.
    ///
    /// # Errors
    /// Its hitbox, arc or thrust is not valid.
    pub fn add_attack(&mut self, attack: Attack<S, N>) -> Result<AttackId, CombatError> {
        let bounds = hit::bounding_box(&attack.hitbox).ok_or(CombatError::BadShape { name: "a hitbox" })?;
        CombatError::check("an arc", &attack.arc)?;
        CombatError::check("a thrust", &attack.thrust)?;
        let motion = (attack.ticks(), attack.arc, widen(attack.thrust));
        let settings = (bounds.map(widen), motion, attack.blow.to_record(), attack.priority, attack.rehit);
        Arc::make_mut(&mut self.inventory).attacks.push(fingerprint(settings));
        Arc::make_mut(&mut self.attacks).push(attack);
        Ok(AttackId(self.attacks.len() as u32 - 1))
    }

    /// Lets `attack` be broken off for another.
    ///
    /// # Errors
    /// One of the two was not added here.
    pub fn add_cancel(&mut self, attack: AttackId, cancel: Cancel) -> Result<(), CombatError> {
        self.check_attack(attack).and(self.check_attack(cancel.into))?;
        Arc::make_mut(&mut self.attacks)[attack.index()].cancels.push(cancel);
        Ok(())
    }

    /// Changes what an attack does from now on, as a tuning tool or a player's hit stop setting would. It is part of
    /// the setup, so no rollback undoes it.
    ///
    /// # Errors
    /// The attack was not added here.
    pub fn set_attack_blow(&mut self, attack: AttackId, blow: Blow) -> Result<(), CombatError> {
        self.check_attack(attack)?;
        Arc::make_mut(&mut self.attacks)[attack.index()].blow = blow;
        Ok(())
    }

    /// An attack as it stands, if it was added here.
    pub fn attack_of(&self, attack: AttackId) -> Option<&Attack<S, N>> {
        self.attacks.get(attack.index())
    }

    pub(super) fn check_attack(&self, attack: AttackId) -> Result<(), CombatError> {
        self.attack_of(attack).map(drop).ok_or(CombatError::UnknownAttack(attack))
    }
}
