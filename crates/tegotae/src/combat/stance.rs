//! What a game tells combat of an actor besides its place: its defence, its aim, and what it does with its attack.

use super::extras::Extras;
use super::setup::MOST_HITBOXES;
use super::state::Blade;
use super::vector::widen;
use super::{Combat, CombatError, Defense};
use crate::hit::Shape;
use crate::time::ActorId;

/// Each of these holds until it is set anew. Each is refused if the handle is stale.
impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    pub(super) fn extras_mut(&mut self, actor: ActorId) -> Result<&mut Extras, CombatError> {
        self.fighter_mut(actor)?;
        Ok(self.state.extras.of_mut(actor))
    }

    /// Sets the defence that an actor holds. None works while it is stunned by a hit. A guard or a parry also needs it
    /// not to be in an attack, and goes on working through guard stun.
    pub fn set_defense(&mut self, actor: ActorId, defense: Option<Defense>) -> Result<(), CombatError> {
        // A game sets the guard from the stick in every tick. That must not renew the armour of an attack.
        let swing = self.fighter_mut(actor)?.swing;
        let keeps_count = swing.is_some_and(|swing| self.attacks[swing.attack.index()].has_armor());
        let extras = self.state.extras.of_mut(actor);
        if extras.defense != defense && !keeps_count {
            extras.absorbed = 0;
        }
        extras.defense = defense;
        Ok(())
    }

    /// The defence that an actor holds.
    pub fn defense(&self, actor: ActorId) -> Option<Defense> {
        self.fighter(actor).and(self.state.extras.of(actor).defense)
    }

    /// Whether an actor's stun is from a blow that it guarded.
    pub fn is_guard_stunned(&self, actor: ActorId) -> bool {
        self.fighter(actor).is_some() && self.state.extras.of(actor).is_guard_stunned
    }

    /// Sets whether an actor holds the button that [charges](super::Attack::with_charge) its attack.
    pub fn set_charging(&mut self, actor: ActorId, is_charging: bool) -> Result<(), CombatError> {
        self.extras_mut(actor).map(|extras| extras.is_charging = is_charging)
    }

    /// For how many ticks an actor has charged its attack under way.
    pub fn charge(&self, actor: ActorId) -> u32 {
        self.fighter(actor)
            .and_then(|fighter| fighter.swing)
            .map_or(0, |_| self.state.extras.of(actor).charged)
    }

    /// Sets whether an actor is in the air, where hits on it cost [juggle points](super::Combos::with_juggle_limit).
    /// On the ground it gets them back.
    pub fn set_airborne(&mut self, actor: ActorId, is_airborne: bool) -> Result<(), CombatError> {
        let extras = self.extras_mut(actor)?;
        (extras.is_airborne, extras.juggle) = (is_airborne, if is_airborne { extras.juggle } else { 0 });
        Ok(())
    }

    /// Ends an actor's attack at once, as for a jump cancel or a landing, and forgets one that waits to start. One whom
    /// it holds escapes.
    pub fn abort_attack(&mut self, actor: ActorId) -> Result<(), CombatError> {
        self.unstun_the_held(actor);
        self.fighter_mut(actor).map(|fighter| (fighter.swing, fighter.buffered) = (None, None))
    }

    /// Puts the two ends of a [blade](super::Hitbox::blade) of an actor's attack, given as a hitbox is: for an actor at
    /// the origin. `hitbox` is its index in the attack. It is swept from where it was in the last tick, turning about
    /// its first end. Its place is forgotten when the attack is over.
    ///
    /// # Errors
    /// The handle is stale, a number is NaN or beyond ±10⁹, or the index is over 31.
    pub fn place_blade(
        &mut self,
        actor: ActorId,
        hitbox: usize,
        ends: [[f32; N]; 2],
    ) -> Result<(), CombatError> {
        self.fighter_mut(actor)?;
        CombatError::check("the end of a blade", ends.as_flattened())?;
        CombatError::check_within("a hitbox's index", hitbox as f32, 0.0..=(MOST_HITBOXES - 1) as f32)?;
        let (hitbox, now, blades) = (hitbox as u8, ends.map(widen), &mut self.state.blades);
        match blades.binary_search_by_key(&(actor, hitbox), |blade| (blade.actor, blade.hitbox)) {
            Ok(place) => (blades[place].now, blades[place].is_fresh) = (now, true),
            Err(place) => blades.insert(place, Blade { actor, hitbox, before: now, now, is_fresh: true }),
        }
        Ok(())
    }
}

impl<S: Shape<3> + Clone> Combat<S, 3> {
    /// Sets how far an actor looks up, for the attacks that [follow that](super::Attack::with_pitch_pivot).
    ///
    /// # Errors
    /// The handle is stale, or the angle is not from −90 to 90.
    pub fn set_pitch(&mut self, actor: ActorId, degrees: f32) -> Result<(), CombatError> {
        let pitch = CombatError::check_within("a pitch", degrees, -90.0..=90.0)?;
        self.extras_mut(actor).map(|extras| extras.pitch = pitch + 0.0)
    }
}
