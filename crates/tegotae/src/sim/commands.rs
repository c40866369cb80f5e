//! What a game does to a simulation between ticks. Each call checks its arguments, and hands them to a part.

use super::{ActorKindId, SimError, Simulation};
use crate::body::{Controls, Movement};
use crate::combat::{AttackId, Blow, CombatError};
use crate::nav::{Goal, MoverId, NavError};
use crate::time::{ActorId, Cap, HitStop, HitStopId, Scope};
use crate::voxel::VoxelError;

impl Simulation {
    /// Adds an actor with its feet at `feet`.
    pub fn spawn(&mut self, kind: ActorKindId, team: u8, feet: [f64; 3]) -> Result<ActorId, SimError> {
        let actor = self.actors.spawn(&mut self.combat, kind, team, feet)?;
        self.navigator.insert(MoverId::of(actor), kind.index(), self.actors.get(actor).body().feet);
        Ok(actor)
    }

    /// Removes an actor. Returns `false` if the handle is stale.
    pub fn despawn(&mut self, actor: ActorId) -> bool {
        self.navigator.remove(MoverId::of(actor));
        self.combat.despawn(actor)
    }

    pub(super) fn check_actor(&self, actor: ActorId) -> Result<(), CombatError> {
        self.combat.clocks().of(actor).map(drop).ok_or(CombatError::StaleActor(actor))
    }

    #[inline(always)]
    pub(super) fn drive(&mut self, actor: ActorId, controls: Controls) {
        self.actors.drive(actor, &self.navigator.state().movers()[actor.index()], controls);
    }

    /// Lets go of the controls of an actor that has an order now. On a link, the game keeps them until the far end.
    fn hand_over(&mut self, actor: ActorId) {
        if !self.navigator.is_on_link(actor.index()) {
            self.drive(actor, Controls::default());
        }
    }

    /// Drives an actor by hand, until it is told otherwise. A tap of jump or of drop-through waits for its next own tick.
    pub fn control(&mut self, actor: ActorId, controls: Controls) -> Result<(), SimError> {
        check_controls(&controls)?;
        self.navigator.stop(MoverId::of(actor)).map_err(refusal)?;
        self.drive(actor, controls);
        Ok(())
    }

    /// Sends an actor to a goal, or as near as it gets. It opens doors, and finds a new way when it has to.
    /// It keeps to the way that it is on until the new one is ready.
    pub fn go_to(&mut self, actor: ActorId, goal: impl Into<Goal>) -> Result<(), SimError> {
        self.navigator.go_to(MoverId::of(actor), goal).map_err(refusal)?;
        self.hand_over(actor);
        Ok(())
    }

    /// Sends an actor after another. A pack of one kind that chases one target shares a flow field.
    pub fn chase(&mut self, actor: ActorId, target: ActorId) -> Result<(), SimError> {
        self.navigator.chase(MoverId::of(actor), MoverId::of(target)).map_err(refusal)?;
        self.hand_over(actor);
        Ok(())
    }

    /// Keeps an actor at least `distance` blocks from another, as [`Navigator::flee`](crate::nav::Navigator::flee) does.
    ///
    /// # Errors
    /// A handle is stale, or the distance is not from 1 to 1,024.
    pub fn flee(&mut self, actor: ActorId, threat: ActorId, distance: u32) -> Result<(), SimError> {
        self.navigator.flee(MoverId::of(actor), MoverId::of(threat), distance).map_err(refusal)?;
        self.hand_over(actor);
        Ok(())
    }

    /// Turns an actor, and its attacks with it: 0 degrees is −Z, and positive turns left.
    pub fn face(&mut self, actor: ActorId, degrees: f32) -> Result<(), SimError> {
        check_size("a turn", degrees)?;
        self.check_actor(actor)?;
        self.actors.face(actor, degrees);
        Ok(())
    }

    /// Replaces an actor's velocity, as a dash does.
    pub fn set_velocity(&mut self, actor: ActorId, velocity: [f64; 3]) -> Result<(), SimError> {
        self.check_actor(actor)?;
        Ok(self.actors.set_velocity(actor, velocity)?)
    }

    /// Launches an actor as a spring does. See [`Body::launch`](crate::body::Body::launch).
    pub fn launch(&mut self, actor: ActorId, velocity: [f64; 3]) -> Result<(), SimError> {
        self.check_actor(actor)?;
        Ok(self.actors.launch(actor, velocity)?)
    }

    /// Changes how an actor moves. Its paths are still planned for its kind. A restore keeps this movement, unless it
    /// is the kind's own.
    pub fn set_movement(&mut self, actor: ActorId, movement: Movement) -> Result<(), SimError> {
        self.check_actor(actor)?;
        self.actors.set_movement(actor, movement);
        Ok(())
    }

    /// Puts an actor somewhere else, at rest, with no sweep on the way.
    pub fn teleport(&mut self, id: ActorId, feet: [f64; 3]) -> Result<(), SimError> {
        self.check_actor(id)?;
        self.actors.teleport(&mut self.combat, id, feet)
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

    /// Sets an actor's health. At 0 it is defeated, which the next tick reports.
    pub fn set_health(&mut self, actor: ActorId, health: u32) -> Result<(), SimError> {
        Ok(self.combat.set_health(actor, health)?)
    }

    /// Lets blows and projectiles pass through an actor for so many of its own ticks. One that is invulnerable for
    /// longer already stays so. 0 ends it at once.
    #[doc(alias("i-frames", "iframes"))]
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

fn refusal(error: NavError) -> SimError {
    match error {
        NavError::StaleMover(mover) => CombatError::StaleActor(ActorId::from_bits(mover.to_bits())).into(),
        NavError::Voxel(error) => error.into(),
    }
}

pub(super) fn check_controls(controls: &Controls) -> Result<(), VoxelError> {
    controls.direction.into_iter().try_for_each(|part| check_size("a direction", part))
}

fn check_size(name: &'static str, value: f32) -> Result<(), VoxelError> {
    VoxelError::check(name, value.into(), -1e9..=1e9).map(drop)
}
