//! Finding the way for many movers, within a budget for each tick.
//!
//! Each mover has a follower, which says when it needs a path. Chasers of one kind and one target are a pack, and
//! share flow fields. [`schedule`] shares out the tick's work between those searches and fields. All of them are
//! [sliced](super::sliced), so their progress is state, and the planners are only caches.

mod chasing;
mod closing;
mod ground;
mod linking;
mod orders;
mod packs;
mod retreat;
mod schedule;
mod steering;
mod stored;
mod surround;
mod swooping;
mod tactics;

use chasing::{Sighting, Stance};
pub(crate) use orders::{CHASE_RANGE, FARTHEST_FLIGHT};
use packs::Pack;
pub use schedule::Planning;
pub(crate) use steering::Guide;
use surround::Slot;
pub use tactics::Tactics;

use super::links::Links;
use super::sliced::{Edited, Spares};
use super::{Follower, Path, Planner, Profile, Progress};
use crate::prefetch::prefetch;
use crate::time::ActorId;
use crate::voxel::VoxelError;
use crate::voxel::fixed::Fixed;

/// Names a mover of a [`Navigator`]. It goes stale when that is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MoverId {
    index: u32,
    /// Odd, as a slot's is while it is in use.
    generation: u32,
}

impl MoverId {
    /// A small number for a game's own arrays. A later mover may get it once this one is removed.
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// It as one number, for a script, a file or another language. The same in every release.
    pub const fn to_bits(self) -> u64 {
        (self.generation as u64) << 32 | self.index as u64
    }

    /// The inverse of [`to_bits`](Self::to_bits). A number that names nothing gives a stale handle.
    pub const fn from_bits(bits: u64) -> MoverId {
        MoverId { index: bits as u32, generation: (bits >> 32) as u32 }
    }

    /// In a simulation, an actor and its mover have the same handle.
    pub(crate) const fn of(actor: ActorId) -> MoverId {
        MoverId::from_bits(actor.to_bits())
    }
}

/// A refused call. Nothing has changed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum NavError {
    /// The mover has been removed.
    #[error("mover {} has been removed", .0.index())]
    StaleMover(MoverId),
    /// A number is out of range.
    #[error(transparent)]
    Voxel(#[from] VoxelError),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Order {
    None,
    /// To its follower's goal.
    GoTo,
    Chase(MoverId),
    /// To so many blocks away.
    Flee(MoverId, u32),
}

impl Order {
    /// The mover that it chases or flees from.
    fn other(self) -> Option<MoverId> {
        match self {
            Order::Chase(other) | Order::Flee(other, _) => Some(other),
            Order::None | Order::GoTo => None,
        }
    }
}

/// What the others know of a mover while they are steered.
#[derive(Clone, Copy, Debug, Default)]
struct Place {
    generation: u32,
    kind: u32,
    /// Where it was when the tick began.
    feet: [Fixed; 3],
}

/// One that the navigator finds the way for.
// The fields keep their order. A repeated order and a plan read little but those before the slot, which share one cache
// line.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub(crate) struct Mover {
    /// The generation is even in a free slot.
    id: MoverId,
    kind: u32,
    order: Order,
    /// The index of its pack, which follows from the orders and from who is cut off.
    pack: Option<u32>,
    /// It has left its pack, whose field has no way from where it is.
    is_cut_off: bool,
    sighting: Sighting,
    progress: Progress,
    /// Its follower may be searching for a detour. This spares a look at every follower in every tick.
    may_be_on_detour: bool,
    /// That search gets a slice of work in this tick.
    has_detour_turn: bool,
    slot: Option<Slot>,
    follower: Follower,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Kind {
    /// The index of its planner, which all kinds of one profile share.
    planner: usize,
    chase_range: u32,
    tactics: Tactics,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct State {
    movers: Vec<Mover>,
    /// Sorted by target and kind.
    packs: Vec<Pack>,
    /// The blocks that have changed since the last plan.
    edits: Edited,
    /// The job that is first in line for a long turn.
    turn: u32,
    links: Links,
}

/// Finds the way for any number of movers, and never does more than a set amount of work in a tick.
///
/// Add a mover for each body, and send it somewhere or after another. In each tick call [`plan`](Self::plan) once, and
/// then [`steer`](Self::steer) for each body. A clone is a snapshot for rollback.
///
/// ```
/// use std::time::Duration;
/// use tegotae::nav::{Navigator, Profile, Progress};
/// use tegotae::voxel::{Block, World};
///
/// let mut world = World::new();
/// world.fill([0, -1, 0], [19, -1, 19], Block::SOLID)?;
/// let (mut navigator, profile) = (Navigator::new(), Profile::default());
/// let mut mobs = Vec::new();
/// for feet in [[9.5, 0.0, 0.5], [0.5, 0.0, 0.5]] {
///     let body = profile.body(feet)?;
///     mobs.push((navigator.add(profile, &body), body));
/// }
/// let (sheep, wolf) = (mobs[0].0, mobs[1].0);
/// navigator.go_to(sheep, [19, 0, 19])?;
/// navigator.chase(wolf, sheep)?;
///
/// let tick = Duration::from_secs(1) / 60;
/// for _ in 0..600 {
///     navigator.plan(&world, mobs.iter().map(|(mover, body)| (*mover, body)));
///     for (mover, body) in &mut mobs {
///         let advice = navigator.steer(*mover, &world, body, tick);
///         body.tick(&world, advice.controls, tick);
///     }
/// }
/// assert_eq!([sheep, wolf].map(|mover| navigator.progress(mover)), [Some(Progress::Arrived); 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Work
///
/// A unit of work takes about 0.1 µs on new ground of a kind that the navigator has seen, and up to 1 µs in its first
/// ticks. It is counted as if nothing were cached, so the same calls give the same results on every machine, and known
/// ground takes less time.
#[derive(Clone, Debug)]
#[doc(alias = "nav agent")]
pub struct Navigator {
    kinds: Vec<Kind>,
    planners: Vec<Planner>,
    budget: u32,
    state: State,
    /// In step with the movers.
    places: Vec<Place>,
    /// No slot before this is free.
    first_free: usize,
    /// The stamp of the world whose edits it has taken in.
    stamp: Option<u64>,
    /// The indices of all chasers, sorted by target and kind. It is made anew when an order has changed.
    chasers: Vec<u32>,
    have_orders_changed: bool,
    planning: Planning,
    scratch: schedule::Scratch,
    spares: Spares,
}

impl Mover {
    fn is_live(&self) -> bool {
        self.id.generation % 2 == 1
    }

    pub(crate) fn has_order(&self) -> bool {
        self.order != Order::None
    }

    #[inline]
    pub(crate) fn is_on_link(&self) -> bool {
        self.follower.is_on_link()
    }

    pub(crate) fn progress(&self) -> Progress {
        self.progress
    }

    pub(crate) fn path(&self) -> &Path {
        self.follower.path()
    }

    /// Says that its order and its path will be read soon.
    #[inline]
    pub(crate) fn prefetch(&self) {
        prefetch(&self.order);
        prefetch(&self.slot);
        self.follower.prefetch();
    }

    /// Says that it is about to be steered, if it has an order. That reads what [`prefetch`](Self::prefetch) asks for.
    #[inline]
    pub(crate) fn prefetch_course(&self) {
        if self.has_order() {
            self.follower.prefetch_course();
        }
    }
}

impl State {
    /// Copies into the memory that it has.
    pub(crate) fn copy(&mut self, from: &State) {
        let State { movers, packs, edits, turn, links } = from;
        self.movers.clone_from(movers);
        self.packs.clone_from(packs);
        self.edits.clone_from(edits);
        self.turn = *turn;
        self.links.clone_from(links);
    }

    /// Prefetches a later mover, for a caller that goes through them in order and has come to this one.
    #[inline]
    fn prefetch_beyond(&self, index: usize) {
        const AHEAD: usize = 8;
        self.movers.get(index + AHEAD).into_iter().for_each(Mover::prefetch);
    }

    pub(crate) fn movers(&self) -> &[Mover] {
        &self.movers
    }

    fn get(&self, id: MoverId) -> Option<&Mover> {
        self.movers.get(id.index()).filter(|mover| mover.id == id && mover.is_live())
    }
}

impl Navigator {
    /// The work that it does in a tick, unless it is told otherwise.
    const WORK_BUDGET: u32 = 6000;

    /// One with no movers.
    pub fn new() -> Navigator {
        Navigator {
            kinds: Vec::new(),
            planners: Vec::new(),
            budget: Navigator::WORK_BUDGET,
            state: State::default(),
            places: Vec::new(),
            first_free: 0,
            stamp: None,
            chasers: Vec::new(),
            have_orders_changed: false,
            planning: Planning::default(),
            scratch: schedule::Scratch::default(),
            spares: Spares::default(),
        }
    }

    /// Sets the most [work](Self#work) in one [`plan`](Self::plan). That always takes one step at least, and finishes
    /// the step that it is in. The budget changes when paths are ready, so peers must have the same.
    pub fn set_work_budget(&mut self, work: u32) {
        self.budget = work.max(1);
    }

    /// The most work in one [`plan`](Self::plan).
    pub fn work_budget(&self) -> u32 {
        self.budget
    }

    /// What the last [`plan`](Self::plan) did.
    pub fn planning(&self) -> Planning {
        self.planning
    }

    /// How a mover is getting on with its last order, unless the handle is stale.
    pub fn progress(&self, mover: MoverId) -> Option<Progress> {
        self.state.get(mover).map(Mover::progress)
    }

    /// The path that a mover is on, unless the handle is stale. It is empty for one that goes down a field.
    pub fn path(&self, mover: MoverId) -> Option<&Path> {
        self.state.get(mover).map(Mover::path)
    }

    /// Whether the mover of a slot is on a link. In a game with no links, that takes no look at its legs.
    #[inline]
    pub(crate) fn is_on_link(&self, index: usize) -> bool {
        !self.state.links.is_unused() && self.state.movers[index].is_on_link()
    }

    /// The planner of a mover's profile, unless the handle is stale.
    pub(crate) fn planner_of(&self, mover: MoverId) -> Option<&Planner> {
        self.state.get(mover).map(|mover| &self.planners[self.kinds[mover.kind as usize].planner])
    }

    /// Adds a kind of mover, and returns its index.
    pub(crate) fn add_kind(&mut self, profile: Profile, chase_range: u32, tactics: Tactics) -> usize {
        let planner = self.planner_index(profile);
        self.kinds.push(Kind { planner, chase_range, tactics });
        self.kinds.len() - 1
    }

    /// Gives a kind other settings. What was planned for its old profile is checked again.
    pub(crate) fn replace_kind(
        &mut self,
        index: usize,
        profile: Profile,
        chase_range: u32,
        tactics: Tactics,
    ) {
        let planner = self.planner_index(profile);
        let old = std::mem::replace(&mut self.kinds[index], Kind { planner, chase_range, tactics });
        if (old.planner, old.chase_range) != (planner, chase_range) {
            self.distrust_plans();
        }
        self.have_orders_changed = true;
    }

    fn planner_index(&mut self, profile: Profile) -> usize {
        self.planners.iter().position(|planner| *planner.profile() == profile).unwrap_or_else(|| {
            let mut planner = Planner::lazy(profile);
            self.share_links(&mut planner);
            self.planners.push(planner);
            self.planners.len() - 1
        })
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    /// Goes on from a state, in a world that has been put back as it was then and now has this stamp.
    pub(crate) fn restore(&mut self, state: &State, stamp: u64) {
        self.state.copy(state);
        self.planners.iter_mut().for_each(|planner| planner.set_links(&state.links));
        self.places.clear();
        let place = |mover: &Mover| Place { generation: mover.id.generation, kind: mover.kind, feet: [0; 3] };
        self.places.extend(self.state.movers.iter().map(place));
        self.stamp = Some(stamp);
        self.have_orders_changed = true;
        self.planning = Planning::default();
    }
}

impl Default for Navigator {
    fn default() -> Navigator {
        Navigator::new()
    }
}
