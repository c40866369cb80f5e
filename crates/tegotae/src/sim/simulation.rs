//! A simulation, and what can be read from it.

use std::sync::Arc;
use std::time::Duration;

use super::orders::Ways;
use super::snapshot::State;
use super::{Actor, ActorKind, Event, Projectile, ProjectileKind, volley};
use crate::combat::{Combat3, HurtboxId};
use crate::hit;
use crate::nav::Crowd;
use crate::time::{ActorId, TICKS_PER_SECOND};
use crate::voxel::World;
use crate::voxel::fixed::{self, Fixed, each};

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

    /// An actor, unless the handle is stale.
    #[inline]
    pub fn actor(&self, actor: ActorId) -> Option<&Actor> {
        self.combat.clocks().of(actor).map(|_| &self.state.actors[actor.index()])
    }

    /// Every actor, by index.
    pub fn actors(&self) -> impl Iterator<Item = (ActorId, &Actor)> {
        self.combat.clocks().actors().map(|(id, _)| (id, &self.state.actors[id.index()]))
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
