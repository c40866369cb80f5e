//! What a game does to a simulation's actors and clocks between ticks.

use super::actor::Order;
use super::simulation::relative;
use super::{Actor, ActorKindId, SimError, Simulation};
use crate::body::{Body, Controls, Movement};
use crate::combat::{AttackId, Blow, CombatError};
use crate::hit::Pose;
use crate::nav::{Follower, Goal};
use crate::time::{ActorId, Cap, HitStop, HitStopId, Scope};
use crate::voxel::VoxelError;

impl Simulation {
    /// Adds an actor with its feet at `feet`.
    pub fn spawn(&mut self, kind: ActorKindId, team: u8, feet: [f64; 3]) -> Result<ActorId, SimError> {
        let (setup, hurtbox) =
            self.actor_kinds.get(kind.index()).ok_or(SimError::UnknownKind { of: "actor" })?;
        let body = setup.profile.body(feet)?;
        if self.state.actors.is_empty() {
            self.state.origin = body.cell();
        }
        let id = self.combat.spawn(
            *hurtbox,
            team,
            setup.health,
            Pose::at(relative(body.feet, self.state.origin)),
        )?;
        match self.state.actors.get_mut(id.index()) {
            Some(slot) => *slot = Actor::new(kind, body, std::mem::take(&mut slot.follower)),
            None => self.state.actors.push(Actor::new(kind, body, Follower::with_room())),
        }
        Ok(id)
    }

    /// Removes an actor. Returns `false` if the handle is stale.
    pub fn despawn(&mut self, actor: ActorId) -> bool {
        self.state.seeking.take_if(|seeking| seeking.actor == actor);
        self.combat.despawn(actor)
    }

    fn actor_mut(&mut self, actor: ActorId) -> Result<&mut Actor, SimError> {
        self.actor(actor).ok_or(CombatError::StaleActor(actor))?;
        Ok(&mut self.state.actors[actor.index()])
    }

    fn order(&mut self, id: ActorId, order: Order) -> Result<&mut Actor, SimError> {
        if self.actor_mut(id)?.order != order {
            self.state.seeking.take_if(|seeking| seeking.actor == id);
        }
        let actor = self.actor_mut(id)?;
        actor.give(order);
        Ok(actor)
    }

    /// Drives an actor by hand, until it is told otherwise. A tap of jump waits for its next own tick.
    pub fn control(&mut self, actor: ActorId, controls: Controls) -> Result<(), SimError> {
        controls.direction.into_iter().try_for_each(|part| check_size("a direction", part))?;
        let actor = self.order(actor, Order::Manual)?;
        actor.jump_tapped |= controls.jump && !actor.controls.jump;
        actor.controls = controls;
        Ok(())
    }

    /// Sends an actor to a goal, or as near as it gets. It opens doors, and finds a new way when it has to.
    ///
    /// Actors take turns at one search of 1,000 nodes a tick, which gives up after 1,000 ticks.
    pub fn go_to(&mut self, actor: ActorId, goal: impl Into<Goal>) -> Result<(), SimError> {
        let goal = goal.into();
        if !matches!(&self.actor_mut(actor)?.order, Order::Travel(old) if *old == goal) {
            self.order(actor, Order::Seek(goal))?;
        }
        Ok(())
    }

    /// Sends an actor after another. All of a kind that chase one target share a flow field.
    pub fn chase(&mut self, actor: ActorId, target: ActorId) -> Result<(), SimError> {
        self.actor_mut(target)?;
        self.order(actor, Order::Chase(target)).map(drop)
    }

    /// Turns an actor, and its attacks with it: 0 degrees is −Z, and positive turns left.
    pub fn face(&mut self, actor: ActorId, degrees: f32) -> Result<(), SimError> {
        check_size("a turn", degrees)?;
        self.actor_mut(actor).map(|actor| actor.facing = degrees)
    }

    /// Replaces an actor's velocity, as a dash does.
    pub fn set_velocity(&mut self, actor: ActorId, velocity: [f64; 3]) -> Result<(), SimError> {
        Ok(self.actor_mut(actor)?.body.set_velocity(velocity)?)
    }

    /// Changes how an actor moves. Its paths are still planned for its kind.
    pub fn set_movement(&mut self, actor: ActorId, movement: Movement) -> Result<(), SimError> {
        self.actor_mut(actor).map(|actor| actor.body.set_movement(movement))
    }

    /// Puts an actor somewhere else, at rest, with no sweep on the way.
    pub fn teleport(&mut self, id: ActorId, feet: [f64; 3]) -> Result<(), SimError> {
        let (origin, actor) = (self.state.origin, self.actor_mut(id)?);
        Body::teleport(&mut actor.body, feet)?;
        actor.stride = [0; 3];
        let pose = Pose::at(relative(actor.body.feet, origin)).with_turn(actor.facing);
        Ok(self.combat.teleport(id, pose)?)
    }

    /// See [`Combat::attack`](crate::combat::Combat::attack).
    pub fn attack(&mut self, actor: ActorId, attack: AttackId) -> Result<(), SimError> {
        Ok(self.combat.attack(actor, attack)?)
    }

    /// See [`Combat::strike`](crate::combat::Combat::strike).
    pub fn strike(
        &mut self,
        by: Option<ActorId>,
        victim: ActorId,
        blow: Blow,
        direction: [f32; 3],
        number: u64,
    ) -> Result<(), SimError> {
        Ok(self.combat.strike(by, victim, blow, direction, number)?)
    }

    /// Sets an actor's health.
    pub fn set_health(&mut self, actor: ActorId, health: u32) -> Result<(), SimError> {
        Ok(self.combat.set_health(actor, health)?)
    }

    /// Lets blows and projectiles pass through an actor for so many of its own ticks.
    pub fn set_invulnerable(&mut self, actor: ActorId, ticks: u32) -> Result<(), SimError> {
        Ok(self.combat.set_invulnerable(actor, ticks)?)
    }

    /// Starts a stop at the end of the next tick, with an event that names `by` and gives its handle. Projectiles
    /// run on the world's clock.
    pub fn start_stop(&mut self, by: Option<ActorId>, scope: Scope, stop: HitStop) {
        self.combat.start_stop(by, scope, stop);
    }

    /// Ends a stop at once. Returns whether it was running.
    pub fn cancel_stop(&mut self, stop: HitStopId) -> bool {
        self.combat.cancel_stop(stop)
    }

    /// Sets or lifts the cap on how long stops hold anyone.
    pub fn set_cap(&mut self, cap: Option<Cap>) {
        self.combat.set_cap(cap);
    }
}

fn check_size(name: &'static str, value: f32) -> Result<(), VoxelError> {
    VoxelError::check(name, value.into(), -1e9..=1e9).map(drop)
}
