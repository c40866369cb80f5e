//! The order of a tick.

use std::hash::{Hash, Hasher};

use super::actor::Actors;
use super::crowd::Crowd;
use super::projectile::Projectiles;
use super::{Actor, ActorId, Event, Projectile, melee};
use crate::mix::Mixer;
use crate::time::{Scale, TickClock};
use crate::voxel::World;
use crate::voxel::view::View;

/// The length of a tick.
pub const TICKS_PER_SECOND: u32 = 60;

/// A hit that has been found and is yet to be applied.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blow {
    pub attacker: Option<ActorId>,
    pub victim: ActorId,
    pub damage: u32,
    pub push: Option<[f64; 3]>,
    pub stop: Option<(u32, Scale)>,
}

/// A fight in a block world. The same calls give the same bits everywhere.
///
/// ```
/// use tegotae::body::Body;
/// use tegotae::sim::{Actor, Simulation, Swing};
/// use tegotae::voxel::{Block, Walker, World};
///
/// let mut world = World::new();
/// world.fill([-8, -1, -8], [8, -1, 8], Block::SOLID)?;
/// let mut sim = Simulation::new(world);
/// let hero = sim.spawn(Actor::new(Body::new(Walker::default(), [0.0; 3])?, 0, 10));
/// let dummy = sim.spawn(Actor::new(Body::new(Walker::default(), [0.0, 0.0, -1.5])?, 1, 10));
///
/// sim.actor_mut(hero).unwrap().swing(Swing::new(2.0, 3)?.with_hit_stop(8), 0.0);
/// while !sim.clock().in_hit_stop() {
///     sim.tick();
/// }
/// assert_eq!(sim.actor(dummy).unwrap().health(), 7);
/// # Ok::<(), tegotae::voxel::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Simulation {
    world: World,
    clock: TickClock,
    ticks: u64,
    actors: Actors,
    projectiles: Projectiles,
    events: Vec<Event>,
    crowd: Crowd,
    spacing: crate::nav::Crowd,
    blows: Vec<Blow>,
}

impl Simulation {
    /// An empty fight in `world`.
    pub fn new(world: World) -> Simulation {
        let (actors, projectiles, events, crowd, spacing, blows) = Default::default();
        Simulation {
            world,
            clock: TickClock::new(),
            ticks: 0,
            actors,
            projectiles,
            events,
            crowd,
            spacing,
            blows,
        }
    }

    /// Runs one tick of the world. In a hit stop, most move nothing.
    pub fn tick(&mut self) {
        self.events.clear();
        for _ in 0..self.clock.advance() {
            self.move_actors();
            self.crowd.survey(&self.actors);
            melee::advance(&mut self.actors, &self.crowd, &mut self.blows);
            self.projectiles.advance(&self.world, &mut self.crowd, &mut self.blows);
            self.apply_blows();
        }
        self.ticks += 1;
    }

    fn move_actors(&mut self) {
        let view = View::new(&self.world);
        for (id, actor) in self.actors.iter_mut() {
            let report = actor.body.advance(&view, actor.controls, 1.0 / f64::from(TICKS_PER_SECOND));
            self.events.extend(report.jumped.then_some(Event::Jumped(id)));
            self.events.extend(report.out_of_world.then_some(Event::FellOut(id)));
        }
        self.spacing
            .weigh(self.actors.iter().map(|(_, actor)| &actor.body), 1.0 / f64::from(TICKS_PER_SECOND));
        self.spacing.push(&view, self.actors.iter_mut().map(|(_, actor)| &mut actor.body));
    }

    fn apply_blows(&mut self) {
        for Blow { attacker, victim, damage, push, stop } in self.blows.drain(..) {
            let Some(actor) = self.actors.get_mut(victim) else { continue };
            self.events.push(Event::Hit { attacker, victim });
            self.events.extend((1..=damage).contains(&actor.health).then_some(Event::Defeated(victim)));
            actor.health = actor.health.saturating_sub(damage);
            actor.body.velocity = push.unwrap_or(actor.body.velocity);
            if let Some((ticks, scale)) = stop {
                self.clock.hit_stop(ticks, scale);
                self.events.push(Event::HitStop);
            }
        }
    }

    /// Adds an actor.
    pub fn spawn(&mut self, actor: Actor) -> ActorId {
        self.actors.insert(actor)
    }

    /// Takes an actor out.
    pub fn despawn(&mut self, id: ActorId) -> Option<Actor> {
        self.actors.remove(id)
    }

    /// Adds a projectile.
    pub fn fire(&mut self, projectile: Projectile) {
        self.projectiles.flying.push(projectile);
    }

    /// An actor, unless it has been despawned.
    pub fn actor(&self, id: ActorId) -> Option<&Actor> {
        self.actors.get(id)
    }

    /// An actor to control, unless it has been despawned.
    pub fn actor_mut(&mut self, id: ActorId) -> Option<&mut Actor> {
        self.actors.get_mut(id)
    }

    /// Every actor, in the order of their handles.
    pub fn actors(&self) -> impl Iterator<Item = (ActorId, &Actor)> {
        self.actors.iter()
    }

    /// The projectiles in flight, oldest first.
    pub fn projectiles(&self) -> &[Projectile] {
        &self.projectiles.flying
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The blocks.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The world's clock.
    pub fn clock(&self) -> &TickClock {
        &self.clock
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// A hash of the clock, the actors and the projectiles.
    pub fn hash(&self) -> u64 {
        let mut hasher = Mixer::default();
        (self.ticks, &self.clock).hash(&mut hasher);
        self.actors.hash_state(&mut hasher);
        self.projectiles.hash_state(&mut hasher);
        hasher.finish()
    }
}
