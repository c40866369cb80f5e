//! Setting a simulation up, and all that a game tells it between ticks.

use std::sync::Arc;
use std::time::Duration;

use super::actor::Order;
use super::orders::Ways;
use super::snapshot::State;
use super::{
    Actor, ActorKind, ActorKindId, Event, Projectile, ProjectileKind, ProjectileKindId, Shooter, SimError,
    volley,
};
use crate::body::movement::MAX_SPEED;
use crate::body::{Body, Controls, Movement};
use crate::combat::{Attack, AttackId, Blow, Cancel, Combat3, CombatError, HurtboxId};
use crate::hit::{self, AnyShape3, Cuboid, Pose, Shape};
use crate::nav::{Crowd, Follower, Goal, Planner};
use crate::time::{ActorId, Cap, HitStop, HitStopId, Scope, TICKS_PER_SECOND};
use crate::voxel::fixed::{self, Fixed, each};
use crate::voxel::{Error, World};

/// The most projectiles that can be fired between two ticks.
const MOST_FIRED: u32 = 1 << 24;

/// A fight in a block world. The same calls give the same bits everywhere.
///
/// Add the kinds of actor, the attacks and the kinds of projectile first: they are the setup, which a
/// [`Snapshot`](super::Snapshot) does not hold. A call with a stale handle or a bad number gives an error that names
/// it, and changes nothing.
///
/// ```
/// use tegotae::combat::{Attack, Blow};
/// use tegotae::hit::Capsule3;
/// use tegotae::nav::Profile;
/// use tegotae::sim::{ActorKind, Simulation};
/// use tegotae::voxel::{Block, World};
///
/// let mut world = World::new();
/// world.fill([-8, -1, -8], [8, -1, 8], Block::SOLID)?;
/// let mut sim = Simulation::new(world);
/// let person = sim.add_actor_kind(ActorKind::new(Profile::default(), 10))?;
/// let blade = Capsule3::new([0.0, 1.0, 0.0], [0.0, 1.0, -2.0], 0.1);
/// let cut = sim.add_attack(Attack::new(blade, Blow::new(3).with_hit_stop(8)).with_ticks(4, 6, 10).with_arc(-70.0, 70.0))?;
///
/// let hero = sim.spawn(person, 0, [0.0, 0.0, 0.0])?;
/// let dummy = sim.spawn(person, 1, [0.0, 0.0, -1.5])?;
/// let before = sim.snapshot();
/// sim.attack(hero, cut)?;
/// (0..30).for_each(|_| sim.tick());
/// assert_eq!(sim.combat().fighter(dummy).unwrap().health(), 7);
///
/// sim.restore(&before)?;
/// assert_eq!(sim.combat().fighter(dummy).unwrap().health(), 10);
/// # Ok::<(), tegotae::sim::SimError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Simulation {
    /// Shared with clones until one of them edits it.
    pub(super) world: Arc<World>,
    /// A hash of the blocks that it began with.
    pub(super) first_world: u64,
    pub(super) actor_kinds: Vec<(ActorKind, HurtboxId)>,
    pub(super) projectile_kinds: Vec<ProjectileKind>,
    pub(super) tick_length: Duration,
    pub(super) threads: bool,
    pub(super) combat: Combat3,
    pub(super) state: State,
    pub(super) events: Vec<Event>,
    pub(super) ways: Ways,
    pub(super) crowd: Crowd,
    pub(super) volley: volley::Scratch,
    pub(super) flights: super::flight::Flights,
    /// Where each actor was when the tick began.
    pub(super) feet: Vec<[Fixed; 3]>,
}

/// A position as hit shapes see it: from a cell near the fight, so that a fight far away plays the same.
#[inline]
pub(super) fn relative(at: [Fixed; 3], origin: [i32; 3]) -> [f32; 3] {
    each(|i| fixed::to_blocks(at[i] - fixed::from_cell(origin[i])) as f32)
}

impl Simulation {
    /// An empty fight in `world`, at 60 ticks a second.
    pub fn new(world: World) -> Simulation {
        let (actor_kinds, projectile_kinds, combat, state, events, ways, crowd, volley, flights, feet) =
            Default::default();
        let (first_world, tick_length) =
            (world.content_hash(), Duration::from_secs(1) / TICKS_PER_SECOND.get());
        Simulation {
            world: Arc::new(world),
            first_world,
            actor_kinds,
            projectile_kinds,
            tick_length,
            threads: false,
            combat,
            state,
            events,
            ways,
            crowd,
            volley,
            flights,
            feet,
        }
    }

    /// Sets the ticks in a second, from 20 to 1,000, as part of the setup.
    pub fn with_tick_rate(self, per_second: u32) -> Result<Simulation, SimError> {
        Error::check("the tick rate", per_second.into(), 20.0..=1000.0)?;
        Ok(Simulation { tick_length: Duration::from_secs(1) / per_second, ..self })
    }

    /// Shares each tick between the threads of the current rayon pool. No result changes.
    #[cfg(feature = "rayon")]
    pub fn set_threads(&mut self, threads: bool) {
        self.threads = threads;
        for search in [&mut self.volley.search, &mut self.crowd.search] {
            *search = std::mem::take(search).with_threads(threads);
        }
    }

    /// Runs the many-body search on other vector instructions. No result changes.
    pub fn set_simd(&mut self, simd: hit::Simd) {
        for search in [&mut self.volley.search, &mut self.crowd.search] {
            *search = std::mem::take(search).with_simd(simd);
        }
        self.combat.set_simd(simd);
    }

    pub(super) fn tick_seconds(&self) -> f64 {
        self.tick_length.as_secs_f64()
    }

    /// Adds a kind of actor.
    pub fn add_actor_kind(&mut self, kind: ActorKind) -> Result<ActorKindId, SimError> {
        let (half, height) =
            (kind.profile.walker().width() as f32 / 2.0, kind.profile.walker().height() as f32);
        let shape = kind
            .hurtbox
            .clone()
            .unwrap_or_else(|| Cuboid::new([-half, 0.0, -half], [half, height, half]).into());
        let hurtbox = self.combat.add_hurtbox_that(shape, kind.hurtbox.is_some())?;
        self.ways.planners.push(Planner::new(kind.profile));
        self.actor_kinds.push((kind, hurtbox));
        Ok(ActorKindId(self.actor_kinds.len() as u32 - 1))
    }

    /// Adds a kind of projectile.
    pub fn add_projectile_kind(&mut self, kind: ProjectileKind) -> ProjectileKindId {
        self.projectile_kinds.push(kind);
        ProjectileKindId(self.projectile_kinds.len() as u32 - 1)
    }

    /// Adds an attack, whose hitbox is given from the feet of an actor that faces −Z.
    pub fn add_attack(&mut self, attack: Attack<AnyShape3, 3>) -> Result<AttackId, SimError> {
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
        self.projectile_kinds.get_mut(kind.index()).ok_or(SimError::UnknownKind("projectile"))?.blow = blow;
        Ok(())
    }

    /// The kind that a projectile's handle names, if it was added here.
    pub fn projectile_kind(&self, kind: ProjectileKindId) -> Option<&ProjectileKind> {
        self.projectile_kinds.get(kind.index())
    }

    /// See [`Combat::set_attack_buffer`](crate::combat::Combat::set_attack_buffer). It is part of the setup.
    pub fn set_attack_buffer(&mut self, ticks: u32) {
        self.combat.set_attack_buffer(ticks);
    }

    /// Adds an actor with its feet at `feet`.
    pub fn spawn(&mut self, kind: ActorKindId, team: u8, feet: [f64; 3]) -> Result<ActorId, SimError> {
        let (setup, hurtbox) = self.actor_kinds.get(kind.index()).ok_or(SimError::UnknownKind("actor"))?;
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

    /// An actor, unless the handle is stale.
    #[inline]
    pub fn actor(&self, actor: ActorId) -> Option<&Actor> {
        self.combat.clocks().of(actor).map(|_| &self.state.actors[actor.index()])
    }

    /// Every actor, by index.
    pub fn actors(&self) -> impl Iterator<Item = (ActorId, &Actor)> {
        self.combat.clocks().actors().map(|(id, _)| (id, &self.state.actors[id.index()]))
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
        CombatError::check("a direction", &controls.direction)?;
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
        CombatError::check("a turn", &[degrees])?;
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
        victim: ActorId,
        blow: Blow,
        direction: [f32; 3],
        number: u64,
    ) -> Result<(), SimError> {
        Ok(self.combat.strike(victim, blow, direction, number)?)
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

    /// Fires a projectile at up to 10,000 blocks a second along each axis, and returns its number.
    pub fn fire(
        &mut self,
        kind: ProjectileKindId,
        shooter: impl Into<Shooter>,
        position: [f64; 3],
        velocity: [f64; 3],
    ) -> Result<u64, SimError> {
        let setup = self.projectile_kinds.get(kind.index()).ok_or(SimError::UnknownKind("projectile"))?;
        let (owner, team) = match shooter.into() {
            Shooter::Actor(actor) => {
                (Some(actor), self.combat.fighter(actor).ok_or(CombatError::StaleActor(actor))?.team())
            }
            Shooter::Team(team) => (None, team),
        };
        let position = fixed::position("a projectile's position", position)?;
        for part in velocity {
            Error::check("a projectile's velocity", part, -MAX_SPEED..=MAX_SPEED)?;
        }
        if self.state.fired >= MOST_FIRED {
            return Err(
                Error::TooMany { what: "projectiles fired in one tick", limit: MOST_FIRED as usize }.into()
            );
        }
        // Half a tick of gravity puts each place that it reaches on the true parabola.
        let seconds = self.tick_seconds();
        let stride = each(|i| {
            fixed::from_blocks(
                (velocity[i] - if i == 1 { setup.gravity * seconds / 2.0 } else { 0.0 }) * seconds,
            ) as i32
        });
        let number = self.combat.ticks() << 24 | u64::from(self.state.fired);
        self.state.fired += 1;
        self.state.projectiles.push(Projectile {
            position,
            stride,
            number,
            kind,
            owner,
            ticks_left: setup.lifetime,
            team,
            pierce: setup.pierce,
            in_open_cell: false,
        });
        Ok(number)
    }

    /// Removes the projectiles whose centres are in `area`, which is given from `at`, but for those of a team that
    /// is spared. Returns how many there were.
    pub fn clear_projectiles(
        &mut self,
        area: &impl Shape<3>,
        at: [f64; 3],
        spared: Option<u8>,
    ) -> Result<usize, SimError> {
        let (at, before) = (fixed::position("an area's position", at)?, self.state.projectiles.len());
        self.state.keep_projectiles(|shot| {
            Some(shot.team) == spared
                || !hit::touches(area, &relative(each(|i| shot.position[i] - at[i]), [0; 3]))
        });
        Ok(before - self.state.projectiles.len())
    }

    /// The projectiles in flight, oldest first.
    pub fn projectiles(&self) -> &[Projectile] {
        &self.state.projectiles
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The actors' teams, health, attacks and clocks. Its shapes are measured from [`origin`](Self::origin).
    pub fn combat(&self) -> &Combat3 {
        &self.combat
    }

    /// The corner of a cell near the fight, from which hit shapes are measured.
    pub fn origin(&self) -> [i32; 3] {
        self.state.origin
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.combat.ticks()
    }
}
