//! The hurtboxes and attacks that a fight is set up with.

use std::sync::Arc;

use super::hurtbox::Hurtbox;
use super::vector::widen;
use super::{Attack, AttackId, Blow, Cancel, Combat, CombatError, Combos, HurtboxId, Part, PartId};
use crate::hit::{self, Shape};
use crate::stored::inventory::fingerprint;

/// The most hitboxes of an attack.
pub(super) const MOST_HITBOXES: usize = 32;

/// Replaces the item at an index, or adds one at the end.
fn put<T>(list: &mut Vec<T>, index: usize, item: T) {
    match list.get_mut(index) {
        Some(old) => *old = item,
        None => list.push(item),
    }
}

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

    /// Sets how the later hits of a combo are weakened. It is part of the setup.
    pub fn set_combos(&mut self, combos: Combos) {
        self.combos = combos;
    }

    /// Adds a hurtbox, given for an actor at the origin. It turns and is mirrored with the actor.
    ///
    /// # Errors
    /// The shape is not valid.
    pub fn add_hurtbox(&mut self, shape: impl Into<S>) -> Result<HurtboxId, CombatError> {
        self.add_hurtbox_parts([Part::new("", shape)])
    }

    /// Adds a hurtbox of several parts. A blow hits the part that it reaches first, and of several at once the first in
    /// this list.
    ///
    /// # Errors
    /// There must be from 1 to 32, each with a valid shape and a share of damage from 0 to 1,000.
    pub fn add_hurtbox_parts(
        &mut self,
        parts: impl IntoIterator<Item = Part<S>>,
    ) -> Result<HurtboxId, CombatError> {
        self.put_hurtbox(None, parts.into_iter().collect(), true)
    }

    /// Puts other parts in the place of a hurtbox's, for the actors that have it too. It is part of the setup.
    ///
    /// # Errors
    /// The hurtbox was not added here, or the parts are refused as by [`add_hurtbox_parts`](Self::add_hurtbox_parts).
    pub fn replace_hurtbox(
        &mut self,
        hurtbox: HurtboxId,
        parts: impl IntoIterator<Item = Part<S>>,
    ) -> Result<(), CombatError> {
        self.put_hurtbox(Some(hurtbox), parts.into_iter().collect(), true).map(drop)
    }

    /// Adds a hurtbox, or replaces an `old` one. Unless it `turns`, it only moves with the actor.
    pub(crate) fn put_hurtbox(
        &mut self,
        old: Option<HurtboxId>,
        parts: Vec<Part<S>>,
        turns: bool,
    ) -> Result<HurtboxId, CombatError> {
        old.map(|old| self.check_hurtbox(old)).transpose()?;
        let mut names = Arc::clone(&self.part_names);
        let mut hurtbox = Hurtbox::new(parts, turns, |name| {
            let known = names.iter().position(|known| *known == name);
            PartId::from_index(known.unwrap_or_else(|| {
                Arc::make_mut(&mut names).push(name);
                names.len() - 1
            }))
        })?;
        self.part_names = names;
        let print = fingerprint(Some(hurtbox.bounds));
        hurtbox.graze = old.map_or(0.0, |old| self.hurtboxes[old.index()].graze);
        let index = old.map_or(self.hurtboxes.len(), HurtboxId::index);
        put(Arc::make_mut(&mut self.hurtboxes), index, hurtbox);
        Arc::make_mut(&mut self.inventory).hurtboxes.put(index, print);
        Ok(HurtboxId::from_index(index))
    }

    /// The id of the parts that have this name, in any hurtbox.
    pub fn part(&self, name: &str) -> Option<PartId> {
        self.part_names.iter().position(|known| known == name).map(PartId::from_index)
    }

    /// The name of a part. It is empty for a hurtbox of one shape, and for an id that is not from here.
    pub fn part_name(&self, part: PartId) -> &str {
        self.part_names.get(part.index()).map_or("", String::as_str)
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
    /// A shape or a number of it is not valid, it has over 32 hitboxes, or a hurtbox of it was not added here.
    pub fn add_attack(&mut self, attack: Attack<S, N>) -> Result<AttackId, CombatError> {
        self.put_attack(self.attacks.len(), attack)
    }

    /// Puts another attack in the place of one, as a designer's tool would while the game runs. Its cancels stay, and a
    /// swing that is under way goes on at its age. It is part of the setup, so no rollback undoes it.
    ///
    /// # Errors
    /// The old one was not added here, or the new one is refused as by [`add_attack`](Self::add_attack).
    pub fn replace_attack(&mut self, attack: AttackId, mut by: Attack<S, N>) -> Result<(), CombatError> {
        self.check_attack(attack)?;
        by.cancels.clone_from(&self.attacks[attack.index()].cancels);
        self.put_attack(attack.index(), by).map(drop)
    }

    fn put_attack(&mut self, index: usize, attack: Attack<S, N>) -> Result<AttackId, CombatError> {
        self.check_frame_data(&attack)?;
        let first = &attack.hitboxes[0];
        let bounds = hit::bounding_box(&first.shape).unwrap_or([[0.0; N]; 2]);
        let motion = (attack.ticks(), first.arc, widen(first.thrust));
        let settings = (bounds.map(widen), motion, first.blow.to_record(), attack.priority, attack.rehit);
        Arc::make_mut(&mut self.inventory).attacks.put(index, fingerprint(settings));
        self.has_root_motion |= !attack.root_motion.is_empty();
        self.has_hurtbox_windows |= !attack.hurtboxes.is_empty();
        put(Arc::make_mut(&mut self.attacks), index, attack);
        Ok(AttackId::from_index(index))
    }

    pub(crate) fn check_frame_data(&self, attack: &Attack<S, N>) -> Result<(), CombatError> {
        CombatError::check_within(
            "the number of hitboxes",
            attack.hitboxes.len() as f32,
            0.0..=MOST_HITBOXES as f32,
        )?;
        for hitbox in &attack.hitboxes {
            hit::bounding_box(&hitbox.shape).ok_or(CombatError::BadShape { name: "a hitbox" })?;
            CombatError::check("an arc", &hitbox.arc)?;
            CombatError::check("a thrust", &hitbox.thrust)?;
            CombatError::check_within("a blade's radius", hitbox.blade.unwrap_or(0.0), 0.0..=1e9)?;
            hitbox.throw.map(|(_, place)| CombatError::check("the place of a throw", &place)).transpose()?;
        }
        attack.hurtboxes.iter().try_for_each(|&(_, hurtbox)| self.check_hurtbox(hurtbox))?;
        attack.root_motion.iter().try_for_each(|(_, offset)| CombatError::check("root motion", offset))?;
        CombatError::check_within(
            "a charge's factor",
            attack.charge.map_or(1.0, |it| it.factor),
            0.0..=1000.0,
        )?;
        CombatError::check("the height of a pitch", attack.pitch_pivot.as_slice())
    }

    /// Takes all cancels off an attack, so that others can be added.
    ///
    /// # Errors
    /// The attack was not added here.
    pub fn clear_cancels(&mut self, attack: AttackId) -> Result<(), CombatError> {
        self.check_attack(attack).map(|()| Arc::make_mut(&mut self.attacks)[attack.index()].cancels.clear())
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

    /// Changes what the first hitbox of an attack does from now on, as a tuning tool or a player's hit stop setting would. It is part of
    /// the setup, so no rollback undoes it.
    ///
    /// # Errors
    /// The attack was not added here.
    pub fn set_attack_blow(&mut self, attack: AttackId, blow: Blow) -> Result<(), CombatError> {
        self.check_attack(attack)?;
        Arc::make_mut(&mut self.attacks)[attack.index()].hitboxes[0].blow = blow;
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
