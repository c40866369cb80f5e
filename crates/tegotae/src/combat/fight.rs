//! A fight, and all that a game tells it and asks of it between ticks.

use std::sync::Arc;

use super::gather::Scratch;
use super::hurtbox::Hurtbox;
use super::state::{Ruling, State, Strike};
use super::stored::Inventory;
use super::transform::Transform;
use super::vector::widen;
use super::{Attack, AttackId, Blow, Cause, CombatError, Combos, Event, Fighter, HurtboxId, PartId};
use crate::hit::{AnyShape2, AnyShape3, Placed, Pose, Shape};
use crate::time::{ActorId, Cap, Clocks, HitStop, HitStopId, Scope};

/// A fight in 2D.
pub type Combat2 = Combat<AnyShape2, 2>;

/// A fight in 3D.
pub type Combat3 = Combat<AnyShape3, 3>;

/// Actors with hurtboxes, their attacks, and their clocks.
///
/// A clone is a snapshot for rollback: it shares the attacks and hurtboxes, and copies the rest.
///
/// ```
/// use tegotae::combat::{Blow, Combat2};
/// use tegotae::hit::{Circle, Pose};
///
/// let mut combat = Combat2::new();
/// let body = combat.add_hurtbox(Circle::new([0.0, 0.0], 1.0))?;
/// let hero = combat.spawn(body, 0, 100, Pose::at([0.0, 0.0]))?;
/// let saved = combat.clone();
///
/// combat.begin_tick();
/// combat.strike(None, hero, Blow::new(30), [1.0, 0.0], 0)?;
/// combat.resolve(|hit| Some(hit.blow));
/// assert_eq!([combat, saved].map(|combat| combat.fighter(hero).unwrap().health()), [70, 100]);
/// # Ok::<(), tegotae::combat::CombatError>(())
/// ```
#[derive(Debug)]
pub struct Combat<S, const N: usize> {
    pub(super) attacks: Arc<Vec<Attack<S, N>>>,
    pub(super) hurtboxes: Arc<Vec<Hurtbox<S>>>,
    /// The names of the hurtboxes' parts, by id. The first is empty.
    pub(super) part_names: Arc<Vec<String>>,
    pub(super) buffer: u32,
    pub(crate) combos: Combos,
    /// How many ticks back an attack can be judged.
    pub(super) max_lag: u32,
    pub(super) is_y_down: bool,
    /// Whether any attack has had some, without which a tick need not look for it.
    pub(super) has_root_motion: bool,
    pub(super) has_hurtbox_windows: bool,
    /// What a file knows of the two lists above.
    pub(super) inventory: Arc<Inventory>,
    pub(super) state: State,
    pub(super) events: Vec<Event<N>>,
    /// Whether its places are exact, as a simulation's are. Then it keeps the exact point of each event that has one, with
    /// the event's index.
    pub(crate) is_anchored: bool,
    pub(super) exact_points: Vec<(usize, [f64; 3])>,
    pub(super) scratch: Scratch<N>,
}

impl<S: Shape<N> + Clone, const N: usize> Combat<S, N> {
    /// An empty fight.
    pub fn new() -> Self {
        Combat {
            attacks: Arc::default(),
            hurtboxes: Arc::default(),
            part_names: Arc::new(vec![String::new()]),
            buffer: 6,
            combos: Combos::default(),
            max_lag: 0,
            is_y_down: false,
            has_root_motion: false,
            has_hurtbox_windows: false,
            inventory: Arc::new(Inventory { dimensions: N as u8, ..Inventory::default() }),
            state: State::default(),
            events: Vec::new(),
            is_anchored: false,
            exact_points: Vec::new(),
            scratch: Scratch::default(),
        }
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
        self.check_hurtbox(hurtbox)?;
        let fighter = Fighter::new(hurtbox, team, health, Transform::of(pose)?);
        let actor = self.state.clocks.add(1u32.checked_shl(team.into()).unwrap_or(0));
        self.state.fighters.resize(self.state.fighters.len().max(actor.index() + 1), fighter);
        self.state.fighters[actor.index()] = fighter;
        self.state.extras.reset(actor);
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

    pub(super) fn fighter_mut(&mut self, actor: ActorId) -> Result<&mut Fighter, CombatError> {
        self.state.clocks.of(actor).ok_or(CombatError::StaleActor(actor))?;
        Ok(&mut self.state.fighters[actor.index()])
    }

    /// Moves an actor. Its hitbox and hurtbox are swept from where it was in the last tick.
    ///
    /// # Errors
    /// The handle is stale, or the pose is not valid.
    pub fn place(&mut self, actor: ActorId, pose: Pose<N>) -> Result<(), CombatError> {
        self.fighter_mut(actor)?.place = Transform::of(pose)?;
        Ok(())
    }

    /// Moves an actor with no sweep on the way.
    ///
    /// # Errors
    /// The handle is stale, or the pose is not valid.
    pub fn teleport(&mut self, actor: ActorId, pose: Pose<N>) -> Result<(), CombatError> {
        let (place, fighter) = (Transform::of(pose)?, self.fighter_mut(actor)?);
        (fighter.place, fighter.before) = (place, place);
        Ok(())
    }

    /// Where an actor has been placed, unless the handle is stale.
    pub fn pose(&self, actor: ActorId) -> Option<Pose<N>> {
        self.fighter(actor).map(|fighter| fighter.place.pose())
    }

    /// Gives an actor another hurtbox, as for a crouch. The change itself is not swept.
    ///
    /// # Errors
    /// The handle is stale, or the hurtbox was not added here.
    pub fn set_hurtbox(&mut self, actor: ActorId, hurtbox: HurtboxId) -> Result<(), CombatError> {
        self.check_hurtbox(hurtbox)?;
        self.fighter_mut(actor).map(|fighter| fighter.hurtbox = hurtbox)
    }

    /// Starts an attack in the actor's next own tick, or failing that as soon as it can within the attack buffer.
    ///
    /// # Errors
    /// The handle is stale, or the attack was not added here.
    pub fn attack(&mut self, actor: ActorId, attack: AttackId) -> Result<(), CombatError> {
        let buffered = self.check_attack(attack).map(|()| (attack, self.buffer))?;
        self.fighter_mut(actor)?.buffered = Some(buffered);
        Ok(())
    }

    /// Sets an actor's health. At 0 it is defeated: its attack is broken off, and the next
    /// [`resolve`](Self::resolve) reports `Defeated`, unless it has been healed or removed by then.
    ///
    /// # Errors
    /// The handle is stale.
    pub fn set_health(&mut self, actor: ActorId, health: u32) -> Result<(), CombatError> {
        let fighter = self.fighter_mut(actor)?;
        let was_alive = fighter.health > 0;
        fighter.health = health;
        fighter.swing.take_if(|_| health == 0);
        if !was_alive && health > 0 {
            // A late shot at where it fell must not hit it where it starts again.
            self.state.history.forget(actor);
        }
        let defeats = &mut self.state.defeats;
        match defeats.binary_search(&actor) {
            Err(place) if was_alive && health == 0 => defeats.insert(place, actor),
            Ok(place) if health > 0 => _ = defeats.remove(place),
            _ => {}
        }
        Ok(())
    }

    /// Lets blows pass through an actor for so many of its own ticks, as in a dodge. One that is invulnerable for
    /// longer already stays so. 0 ends it at once.
    ///
    /// # Errors
    /// The handle is stale.
    #[doc(alias("i-frames", "iframes"))]
    pub fn set_invulnerable(&mut self, actor: ActorId, ticks: u32) -> Result<(), CombatError> {
        let fighter = self.fighter_mut(actor)?;
        fighter.invulnerable = if ticks == 0 { 0 } else { fighter.invulnerable.max(ticks) };
        Ok(())
    }

    /// Deals a blow of the game's own, such as a bullet's or a trap's, in the next [`resolve`](Self::resolve).
    /// `number` goes into its [`Cause`], and `direction` is what "away" means for its knock-back.
    ///
    /// The event names `by` as the attacker, who gets the attacker's stop unless it has been removed. Its point is
    /// the middle of the victim's hurtbox. Teams don't count, but a victim that is invulnerable or defeated is spared.
    ///
    /// # Errors
    /// The victim's handle is stale, or the direction is not valid.
    pub fn strike(
        &mut self,
        by: Option<ActorId>,
        victim: ActorId,
        blow: Blow,
        direction: [f32; N],
        number: u64,
    ) -> Result<(), CombatError> {
        CombatError::check("a direction", &direction)?;
        let fighter = self.fighter(victim).ok_or(CombatError::StaleActor(victim))?;
        let anchor = self.anchor_of(fighter);
        let point = self.middle_of(fighter, anchor);
        self.state.strikes.push(Strike {
            attacker: by,
            cause: Cause::Other(number),
            victim,
            blow,
            point,
            anchor,
            direction: widen(direction),
            ruling: Ruling::default(),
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

    /// The first of an actor's [`hitboxes`](Self::hitboxes).
    pub fn hitbox(&self, actor: ActorId) -> Option<Placed<&S, N>> {
        self.hitboxes(actor).next()
    }

    /// An actor's hitboxes that were out in the last tick, as they lie at its end. They are not pitched, and blades are
    /// left out.
    pub fn hitboxes(&self, actor: ActorId) -> impl Iterator<Item = Placed<&S, N>> {
        let fighter = self.fighter(actor).filter(|_| self.can_strike(actor));
        fighter.and_then(|fighter| Some((fighter.place, fighter.swing?))).into_iter().flat_map(
            |(place, swing)| {
                let hitboxes = self.attacks[swing.attack.index()].hitboxes.iter();
                let out =
                    hitboxes.filter(move |it| it.blade.is_none() && it.window.holds(swing.age, swing.age));
                out.map(move |hitbox| hitbox.place_at(swing.age, &place).pose().place(&hitbox.shape))
            },
        )
    }

    /// The first part of an actor's hurtbox, in its place.
    pub fn hurtbox(&self, actor: ActorId) -> Option<Placed<&S, N>> {
        self.hurtbox_parts(actor).next().map(|(_, shape)| shape)
    }

    /// All parts of the hurtbox that an actor shows now, in their places.
    pub fn hurtbox_parts(&self, actor: ActorId) -> impl Iterator<Item = (PartId, Placed<&S, N>)> {
        self.fighter(actor).into_iter().flat_map(|fighter| self.body_of(fighter).parts())
    }

    /// What has happened in this tick, in an order that is the same wherever it is played.
    pub fn events(&self) -> &[Event<N>] {
        &self.events
    }

    /// How many ticks have been resolved.
    pub fn ticks(&self) -> u64 {
        self.state.ticks
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    pub(crate) fn inventory(&self) -> &Arc<Inventory> {
        &self.inventory
    }

    /// Goes on from a state whose ids are those of this setup.
    pub(crate) fn restore(&mut self, state: &State) {
        self.state.copy(state);
        self.events.clear();
    }

    /// By the actors' index, free slots included.
    #[inline]
    pub(crate) fn fighters(&self) -> &[Fighter] {
        &self.state.fighters
    }

    /// Adds a blow to the next [`resolve`](Self::resolve).
    pub(crate) fn add_strike(&mut self, strike: Strike) {
        self.state.strikes.push(strike);
    }

    /// The blows that wait for the next [`resolve`](Self::resolve), in the order of adding.
    pub(crate) fn strikes_mut(&mut self) -> &mut [Strike] {
        &mut self.state.strikes
    }

    /// Sets for every slot where its move in this tick begins and ends.
    pub(crate) fn set_moves(&mut self, moves: impl Iterator<Item = [[f64; 3]; 2]>) {
        for (fighter, [from, to]) in self.state.fighters.iter_mut().zip(moves) {
            fighter.before.put(from);
            fighter.place.put(to);
        }
    }

    /// [`place`](Self::place) for every slot at once, from a position and a turn that are known to be valid.
    pub(crate) fn place_all(&mut self, places: impl Iterator<Item = ([f64; 3], f32)>) {
        for (fighter, (position, turn)) in self.state.fighters.iter_mut().zip(places) {
            fighter.place.put(position);
            fighter.place.turn = turn;
        }
    }

    /// Measures from another origin, which adds `shift` to all positions. Those of the last tick are given anew for
    /// every slot.
    pub(crate) fn move_origin(&mut self, shift: [i32; 3], last_positions: impl Iterator<Item = [f64; 3]>) {
        for (fighter, position) in self.state.fighters.iter_mut().zip(last_positions) {
            fighter.before.put(position);
        }
        let State { strikes, ranged, .. } = &mut self.state;
        let anchors =
            strikes.iter_mut().map(|it| &mut it.anchor).chain(ranged.iter_mut().map(|it| &mut it.anchor));
        anchors.for_each(|anchor| *anchor = anchor.moved(shift));
        self.state.history.shift(shift);
    }
}

impl<S: Shape<N> + Clone, const N: usize> Default for Combat<S, N> {
    fn default() -> Self {
        Self::new()
    }
}

impl<S, const N: usize> Clone for Combat<S, N> {
    fn clone(&self) -> Self {
        Combat {
            attacks: Arc::clone(&self.attacks),
            hurtboxes: Arc::clone(&self.hurtboxes),
            part_names: Arc::clone(&self.part_names),
            buffer: self.buffer,
            combos: self.combos,
            max_lag: self.max_lag,
            is_y_down: self.is_y_down,
            has_root_motion: self.has_root_motion,
            has_hurtbox_windows: self.has_hurtbox_windows,
            inventory: Arc::clone(&self.inventory),
            state: self.state.clone(),
            events: self.events.clone(),
            is_anchored: self.is_anchored,
            exact_points: self.exact_points.clone(),
            scratch: Scratch::default(),
        }
    }
}
