//! A fight, and all that a game tells it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::event::tag;
use super::fighter::{KNOCK_BACK_UNIT, Place, narrow, widen};
use super::gather::{Hurtbox, Scratch};
use super::{
    Attack, AttackId, Blow, Cancel, Cause, CombatError, Event, EventKey, EventKind, Fighter, HurtboxId,
};
use crate::hit::{self, AnyShape2, AnyShape3, Placed, Pose, Shape};
use crate::time::{ActorId, Cap, Clocks, HitStop, HitStopId, Scope};

/// A fight in 2D.
pub type Combat2 = Combat<AnyShape2, 2>;
/// A fight in 3D.
pub type Combat3 = Combat<AnyShape3, 3>;

/// A blow that has been found and is yet to be applied.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Strike {
    pub attacker: Option<ActorId>,
    pub cause: Cause,
    pub victim: ActorId,
    pub blow: Blow,
    pub point: [f32; 3],
    pub direction: [f32; 3],
}

/// A victim that a swing has hit, and must not hit again yet. These sort by attacker and victim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Struck {
    pub attacker: ActorId,
    pub victim: ActorId,
    pub swing: u32,
    /// In the victim's ticks; `None` is for the whole swing.
    pub wait: Option<u32>,
}

/// All that changes from tick to tick.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct State {
    /// How many ticks have been resolved.
    pub ticks: u64,
    pub clocks: Clocks,
    /// By the actors' index.
    pub fighters: Vec<Fighter>,
    pub strikes: Vec<Strike>,
    pub(super) struck: Vec<Struck>,
    pub(super) asked_stops: Vec<(Option<ActorId>, Scope, HitStop)>,
}

/// Actors with hurtboxes, their attacks, and their clocks.
///
/// A clone is a snapshot for rollback: it shares the attacks and hurtboxes, and copies the rest.
#[derive(Debug)]
pub struct Combat<S, const N: usize> {
    pub(super) attacks: Arc<Vec<Attack<S, N>>>,
    pub(super) hurtboxes: Arc<Vec<Hurtbox<S>>>,
    pub(super) buffer: u32,
    pub(crate) state: State,
    pub(super) events: Vec<Event<N>>,
    pub(super) scratch: Scratch,
}

impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    /// An empty fight.
    pub fn new() -> Self {
        let (attacks, hurtboxes, state, events, scratch) = Default::default();
        Combat { attacks, hurtboxes, buffer: 6, state, events, scratch }
    }

    /// Sets for how many of an actor's ticks an attack that can't start yet is kept in mind; 6 by default.
    pub fn set_attack_buffer(&mut self, ticks: u32) {
        self.buffer = ticks;
    }

    /// Adds a hurtbox, given for an actor at the origin. It turns and is mirrored with the actor.
    ///
    /// # Errors
    /// The shape is not valid.
    pub fn add_hurtbox(&mut self, shape: impl Into<S>) -> Result<HurtboxId, CombatError> {
        self.add_hurtbox_that(shape.into(), true)
    }

    pub(crate) fn add_hurtbox_that(&mut self, shape: S, turns: bool) -> Result<HurtboxId, CombatError> {
        let hurtbox = Hurtbox::new(shape, turns).ok_or(CombatError::BadShape("a hurtbox"))?;
        Arc::make_mut(&mut self.hurtboxes).push(hurtbox);
        Ok(HurtboxId(self.hurtboxes.len() as u32 - 1))
    }

    /// Adds an attack that any actor can use.
    ///
    /// # Errors
    /// Its hitbox, arc or thrust is not valid.
    pub fn add_attack(&mut self, attack: Attack<S, N>) -> Result<AttackId, CombatError> {
        hit::bounding_box(&attack.hitbox).ok_or(CombatError::BadShape("a hitbox"))?;
        CombatError::check("an arc", &attack.arc)?;
        CombatError::check("a thrust", &attack.thrust)?;
        Arc::make_mut(&mut self.attacks).push(attack);
        Ok(AttackId(self.attacks.len() as u32 - 1))
    }

    /// Lets `attack` be broken off for another.
    ///
    /// # Errors
    /// One of the two was not added here.
    pub fn add_cancel(&mut self, attack: AttackId, cancel: Cancel) -> Result<(), CombatError> {
        self.attack_of(attack).and(self.attack_of(cancel.into))?;
        Arc::make_mut(&mut self.attacks)[attack.index()].cancels.push(cancel);
        Ok(())
    }

    /// Changes what an attack does from now on, as a tuning tool or a player's hit stop setting would. It is part of
    /// the setup, so no rollback undoes it.
    ///
    /// # Errors
    /// The attack was not added here.
    pub fn set_attack_blow(&mut self, attack: AttackId, blow: Blow) -> Result<(), CombatError> {
        self.attack_of(attack)?;
        Arc::make_mut(&mut self.attacks)[attack.index()].blow = blow;
        Ok(())
    }

    /// An attack as it stands.
    ///
    /// # Errors
    /// It was not added here.
    pub fn attack_of(&self, attack: AttackId) -> Result<&Attack<S, N>, CombatError> {
        self.attacks.get(attack.index()).ok_or(CombatError::UnknownAttack(attack))
    }

    /// Adds an actor.
    ///
    /// # Errors
    /// The hurtbox was not added here, or the pose is not valid.
    pub fn spawn(
        &mut self,
        hurtbox: HurtboxId,
        team: u8,
        health: u32,
        pose: Pose<N>,
    ) -> Result<ActorId, CombatError> {
        self.hurtboxes.get(hurtbox.0 as usize).ok_or(CombatError::UnknownHurtbox(hurtbox))?;
        let fighter = Fighter::new(hurtbox, team, health, Place::of(pose)?);
        let actor = self.state.clocks.add(1u32.checked_shl(team.into()).unwrap_or(0));
        self.state.fighters.resize(self.state.fighters.len().max(actor.index() + 1), fighter);
        self.state.fighters[actor.index()] = fighter;
        Ok(actor)
    }

    /// Removes an actor. Returns `false` if the handle is stale.
    pub fn despawn(&mut self, actor: ActorId) -> bool {
        self.state.clocks.remove(actor)
    }

    /// An actor's state, unless the handle is stale.
    #[inline]
    pub fn fighter(&self, actor: ActorId) -> Option<&Fighter> {
        self.state.clocks.of(actor).map(|_| &self.state.fighters[actor.index()])
    }

    pub(crate) fn fighter_mut(&mut self, actor: ActorId) -> Result<&mut Fighter, CombatError> {
        self.state.clocks.of(actor).ok_or(CombatError::StaleActor(actor))?;
        Ok(&mut self.state.fighters[actor.index()])
    }

    /// Moves an actor. Its hitbox and hurtbox are swept from where it was in the last tick.
    ///
    /// # Errors
    /// The handle is stale, or the pose is not valid.
    pub fn place(&mut self, actor: ActorId, pose: Pose<N>) -> Result<(), CombatError> {
        self.fighter_mut(actor)?.place = Place::of(pose)?;
        Ok(())
    }

    /// Moves an actor with no sweep on the way.
    ///
    /// # Errors
    /// The handle is stale, or the pose is not valid.
    pub fn teleport(&mut self, actor: ActorId, pose: Pose<N>) -> Result<(), CombatError> {
        let (place, fighter) = (Place::of(pose)?, self.fighter_mut(actor)?);
        (fighter.place, fighter.before) = (place, place);
        Ok(())
    }

    /// Starts an attack in the actor's next own tick, or failing that as soon as it can within the attack buffer.
    ///
    /// # Errors
    /// The handle is stale, or the attack was not added here.
    pub fn attack(&mut self, actor: ActorId, attack: AttackId) -> Result<(), CombatError> {
        let wish = self.attack_of(attack).map(|_| (attack, self.buffer))?;
        self.fighter_mut(actor)?.wish = Some(wish);
        Ok(())
    }

    /// Sets an actor's health. At 0 its attack is broken off.
    ///
    /// # Errors
    /// The handle is stale.
    pub fn set_health(&mut self, actor: ActorId, health: u32) -> Result<(), CombatError> {
        let fighter = self.fighter_mut(actor)?;
        (fighter.health, fighter.swing) = (health, fighter.swing.filter(|_| health > 0));
        Ok(())
    }

    /// Lets blows pass through an actor for so many of its own ticks, as in a dodge.
    ///
    /// # Errors
    /// The handle is stale.
    pub fn set_invulnerable(&mut self, actor: ActorId, ticks: u32) -> Result<(), CombatError> {
        self.fighter_mut(actor).map(|fighter| fighter.invulnerable = ticks)
    }

    /// Deals a blow of the game's own, such as a bullet's or a trap's, in the next [`resolve`](Self::resolve).
    /// `number` goes into its [`Cause`], and `direction` is what "away" means for its knock-back.
    ///
    /// # Errors
    /// The handle is stale, or the direction is not valid.
    pub fn strike(
        &mut self,
        victim: ActorId,
        blow: Blow,
        direction: [f32; N],
        number: u64,
    ) -> Result<(), CombatError> {
        CombatError::check("a direction", &direction)?;
        let point = self
            .fighter_mut(victim)
            .map(|fighter| *fighter)
            .map(|fighter| self.hurt_ball(&fighter).center)?;
        self.state.strikes.push(Strike {
            attacker: None,
            cause: Cause::Other(number),
            victim,
            blow,
            point,
            direction: widen(direction),
        });
        Ok(())
    }

    /// Starts a stop in the next [`resolve`](Self::resolve), with an event that names `by` and gives its handle.
    pub fn start_stop(&mut self, by: Option<ActorId>, scope: Scope, stop: HitStop) {
        self.state.asked_stops.push((by, scope, stop));
    }

    /// Ends a stop at once. Returns whether it was running.
    pub fn cancel_stop(&mut self, stop: HitStopId) -> bool {
        self.state.clocks.cancel(stop)
    }

    /// Sets or lifts the cap on how long stops hold anyone.
    pub fn set_cap(&mut self, cap: Option<Cap>) {
        self.state.clocks.set_cap(cap);
    }

    /// The clocks, which also list the actors.
    pub fn clocks(&self) -> &Clocks {
        &self.state.clocks
    }

    /// An actor's hitbox as it lies at the end of the last tick, if it was active in that.
    pub fn hitbox(&self, actor: ActorId) -> Option<Placed<&S, N>> {
        let fighter = self.fighter(actor)?;
        let swing = fighter.swing?;
        let attack = &self.attacks[swing.attack.index()];
        attack
            .is_active(swing.age, swing.age)
            .then(|| attack.place_at(swing.age, &fighter.place).pose().place(&attack.hitbox))
    }

    /// An actor's hurtbox, in its place.
    pub fn hurtbox(&self, actor: ActorId) -> Option<Placed<&S, N>> {
        self.fighter(actor).map(|fighter| self.hurtbox_of(fighter))
    }

    /// What has happened in this tick, in an order that is the same wherever it is played.
    pub fn events(&self) -> &[Event<N>] {
        &self.events
    }

    /// How many ticks have been resolved.
    pub fn ticks(&self) -> u64 {
        self.state.ticks
    }

    /// A hash of all that can change a later tick, for a checksum between peers.
    pub fn hash(&self) -> u64 {
        crate::mix::digest(&self.state)
    }

    /// Begins a tick: gives each clock its ticks, and releases the knock-back of the stops that have ended.
    pub fn begin_tick(&mut self) {
        self.events.clear();
        let State { clocks, fighters, ticks, .. } = &mut self.state;
        clocks.advance();
        for (actor, pace) in clocks.actors() {
            let fighter = &mut fighters[actor.index()];
            // A stop that a cap or a cancel has cut short is over too.
            fighter.reel.take_if(|reel| reel.elapsed >= reel.length || !pace.in_hit_stop());
            if let Some(reel) = &mut fighter.reel {
                reel.elapsed += 1;
            } else if fighter.knock_back != [0; 3] && pace.ticks() > 0 {
                let velocity =
                    narrow(std::mem::take(&mut fighter.knock_back).map(|c| c as f32 / KNOCK_BACK_UNIT));
                let key = EventKey {
                    tick: *ticks,
                    kind: tag::KNOCKED_BACK,
                    actors: [Some(actor), None],
                    cause: None,
                };
                self.events.push(Event { key, kind: EventKind::KnockedBack { actor, velocity } });
            }
        }
    }

    /// Ends a tick: plays the attacks on, gathers all contacts, and only then applies them. So no actor gains by
    /// its place in the order.
    ///
    /// `is_clear` says whether no wall stands between the middle of an attacker and the point of a hit.
    pub fn resolve(&mut self, is_clear: impl FnMut([f32; N], [f32; N]) -> bool) {
        self.play_attacks();
        self.gather(is_clear);
        self.apply();
        self.state.ticks = self.state.ticks.wrapping_add(1);
    }

    /// The numbers of attacks and hurtboxes.
    pub(crate) fn counts(&self) -> [usize; 2] {
        [self.attacks.len(), self.hurtboxes.len()]
    }
}

impl State {
    /// Whether it holds together, with these numbers of attacks and hurtboxes, as one from a file may not.
    pub(crate) fn is_sound(&self, [attacks, hurtboxes]: [usize; 2]) -> bool {
        let fighter_is_sound = |fighter: &Fighter| {
            let attacks_named =
                fighter.swing.map(|swing| swing.attack).into_iter().chain(fighter.wish.map(|wish| wish.0));
            (fighter.hurtbox.0 as usize) < hurtboxes
                && attacks_named.into_iter().all(|attack| attack.index() < attacks)
                && [fighter.place, fighter.before].iter().all(|place| Place::of(place.pose::<3>()).is_ok())
        };
        self.clocks.is_sound(self.fighters.len()) && self.fighters.iter().all(fighter_is_sound)
    }
}

impl<S: Shape<N> + Clone, const N: usize> Default for Combat<S, N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S, const N: usize> Clone for Combat<S, N> {
    fn clone(&self) -> Self {
        let (attacks, hurtboxes) = (Arc::clone(&self.attacks), Arc::clone(&self.hurtboxes));
        Combat {
            attacks,
            hurtboxes,
            buffer: self.buffer,
            state: self.state.clone(),
            events: self.events.clone(),
            scratch: Scratch::default(),
        }
    }
}
