//! A simulation, and what can be read from it.

use std::time::Duration;

use super::activation::{Range, Wakers};
use super::actors::Actors;
use super::blocks::Blocks;
use super::projectiles::Projectiles;
use super::shown_fields::ShownFields;
use super::{Actor, Event, TickWork};
use crate::combat::Combat3;
use crate::hit;
use crate::nav::Navigator;
use crate::time::{ActorId, TICKS_PER_SECOND};
use crate::voxel::{Solids, World};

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
    // Each part owns its state. An actor is a slot at the same index in `combat`, `actors` and `navigator`.
    pub(super) blocks: Blocks,
    pub(super) solids: Solids,
    pub(super) combat: Combat3,
    pub(super) actors: Actors,
    pub(super) navigator: Navigator,
    pub(super) projectiles: Projectiles,
    pub(super) wakers: Wakers,
    /// Where those are, in the tick under way.
    pub(super) ranges: Vec<Range>,
    pub(super) events: Vec<Event>,
    pub(super) work: TickWork,
    pub(super) shown_fields: ShownFields,
    pub(super) tick_length: Duration,
    pub(super) threads: bool,
}

impl Simulation {
    /// An empty fight in `world`, at 60 ticks a second.
    pub fn new(world: World) -> Simulation {
        let mut navigator = Navigator::new();
        navigator.notice_edits(&world);
        let mut combat = Combat3::new();
        combat.is_anchored = true;
        Simulation {
            blocks: Blocks::new(world),
            solids: Solids::new(),
            combat,
            actors: Actors::default(),
            navigator,
            projectiles: Projectiles::default(),
            wakers: Wakers::default(),
            ranges: Vec::new(),
            events: Vec::new(),
            work: TickWork::default(),
            shown_fields: ShownFields::default(),
            tick_length: Duration::from_secs(1) / TICKS_PER_SECOND.get(),
            threads: false,
        }
    }

    /// Shares each tick between the threads of the current rayon pool. No result changes.
    #[cfg(feature = "rayon")]
    pub fn set_threads(&mut self, threads: bool) {
        self.threads = threads;
        self.projectiles.pool_mut().set_threads(threads);
        let search = self.actors.search_mut();
        *search = std::mem::take(search).with_threads(threads);
    }

    /// Runs the many-body search on other vector instructions. No result changes.
    pub fn set_simd(&mut self, simd: hit::Simd) {
        self.projectiles.pool_mut().set_simd(simd);
        let search = self.actors.search_mut();
        *search = std::mem::take(search).with_simd(simd);
        self.combat.set_simd(simd);
    }

    /// The blocks.
    pub fn world(&self) -> &World {
        self.blocks.world()
    }

    /// How much each step of the last tick had to do.
    pub fn work(&self) -> TickWork {
        self.work
    }

    /// An actor, unless the handle is stale.
    #[inline]
    pub fn actor(&self, actor: ActorId) -> Option<&Actor> {
        self.combat.clocks().of(actor).map(|_| self.actors.get(actor))
    }

    /// Every actor, by index.
    pub fn actors(&self) -> impl Iterator<Item = (ActorId, &Actor)> {
        self.combat.clocks().actors().map(|(id, _)| (id, self.actors.get(id)))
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
        self.actors.origin()
    }

    /// How many ticks have run.
    pub fn ticks(&self) -> u64 {
        self.combat.ticks()
    }
}
