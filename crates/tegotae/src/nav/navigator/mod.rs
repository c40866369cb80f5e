//! Finding the way for many movers that have been sent somewhere, or after someone.
//!
//! The state holds only what was asked and how much work has gone into it. Planners, fields and the search are
//! caches, which are made again from that after a restore.

mod steering;
mod stored;

use super::{
    FlowField, Follower, Goal, Location, Path, PathSearch, Planner, Profile, Progress, Request, Status,
};
use crate::time::ActorId;
use crate::voxel::World;
use crate::voxel::fixed::Fixed;

/// The nodes that the search gets in a tick, and the ticks after which it gives up, so that others get their turn.
const NODES_A_TICK: u64 = 1000;
const MOST_TICKS: u32 = 1000;
/// A field follows its target this often, in ticks.
const REFRESH: u64 = 15;

#[derive(Clone, Debug, PartialEq)]
enum Order {
    None,
    /// Waiting for a path.
    Seek(Goal),
    /// On a path.
    Travel(Goal),
    Chase(ActorId),
}

/// One that the navigator finds the way for.
#[derive(Clone, Debug)]
pub(crate) struct Mover {
    /// `None` in a free slot.
    id: Option<ActorId>,
    kind: u32,
    order: Order,
    follower: Follower,
    progress: Progress,
}

/// Where one kind of chaser last saw a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sighting {
    /// The target and the kind.
    key: (ActorId, u32),
    feet: [Fixed; 3],
}

/// The one search that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Search {
    mover: ActorId,
    from: [Fixed; 3],
    /// Since it last began; an edit may begin it again.
    nodes: u64,
    /// Since it was asked for.
    ticks: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct State {
    movers: Vec<Mover>,
    /// Sorted.
    sightings: Vec<Sighting>,
    search: Option<Search>,
    /// The index of the mover that is first in line for the next search.
    next_seeker: u32,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Navigator {
    /// For each kind of mover, its planner and its chase range.
    kinds: Vec<(Planner, u32)>,
    state: State,
    /// Where each slot's mover was when the tick began, and who it is.
    places: Vec<(Option<ActorId>, [Fixed; 3])>,
    /// In step with the sightings, and what each was built for.
    fields: Vec<(Option<Sighting>, FlowField)>,
    search: Option<PathSearch>,
    /// What `search` has been brought up to.
    searched: Option<Search>,
    path: Path,
}

impl Mover {
    pub(crate) fn has_order(&self) -> bool {
        self.order != Order::None
    }

    pub(crate) fn is_on_a_path(&self) -> bool {
        matches!(self.order, Order::Travel(_))
    }

    pub(crate) fn progress(&self) -> Progress {
        self.progress
    }

    pub(crate) fn path(&self) -> &Path {
        self.follower.path()
    }

    #[inline]
    pub(crate) fn prefetch(&self) {
        self.follower.prefetch();
    }

    fn give(&mut self, order: Order) {
        if self.order != order {
            self.follower.stop();
            self.progress = if order == Order::None { Progress::Idle } else { Progress::Moving };
            self.order = order;
        }
    }
}

impl State {
    /// Copies into the memory that it has.
    pub(crate) fn copy(&mut self, from: &State) {
        let State { movers, sightings, search, next_seeker } = from;
        self.movers.clone_from(movers);
        self.sightings.clone_from(sightings);
        self.search = *search;
        self.next_seeker = *next_seeker;
    }

    pub(crate) fn movers(&self) -> &[Mover] {
        &self.movers
    }

    fn has(&self, id: ActorId) -> bool {
        self.movers.get(id.index()).is_some_and(|mover| mover.id == Some(id))
    }
}

impl Navigator {
    pub(crate) fn add_kind(&mut self, profile: Profile, chase_range: u32) {
        self.kinds.push((Planner::new(profile), chase_range));
    }

    /// Puts a mover in the slot of `id`, which is a free one or the next.
    pub(crate) fn insert(&mut self, id: ActorId, kind: usize) {
        let movers = &mut self.state.movers;
        // An earlier mover's follower is used again for the sake of its memory.
        let old = movers.get_mut(id.index()).map(|old| std::mem::take(&mut old.follower));
        // Its searches are the navigator's, which are spread over ticks.
        let mut follower = old.unwrap_or_else(Follower::with_room).with_budget(0);
        follower.stop();
        let mover =
            Mover { id: Some(id), kind: kind as u32, order: Order::None, follower, progress: Progress::Idle };
        match movers.get_mut(id.index()) {
            Some(slot) => *slot = mover,
            None => movers.push(mover),
        }
    }

    pub(crate) fn remove(&mut self, id: ActorId) {
        self.state.search.take_if(|search| search.mover == id);
        self.state.movers[id.index()].id = None;
    }

    /// By index, free slots included.
    pub(crate) fn movers(&self) -> &[Mover] {
        &self.state.movers
    }

    pub(crate) fn go_to(&mut self, id: ActorId, goal: Goal) {
        if !matches!(&self.state.movers[id.index()].order, Order::Travel(old) if *old == goal) {
            self.give(id, Order::Seek(goal));
        }
    }

    pub(crate) fn chase(&mut self, id: ActorId, target: ActorId) {
        self.give(id, Order::Chase(target));
    }

    pub(crate) fn stop(&mut self, id: ActorId) {
        self.give(id, Order::None);
    }

    fn give(&mut self, id: ActorId, order: Order) {
        let mover = &mut self.state.movers[id.index()];
        if mover.order != order {
            self.state.search.take_if(|search| search.mover == id);
            mover.give(order);
        }
    }

    pub(crate) fn flow_field(&self, kind: usize, target: ActorId) -> Option<(&FlowField, &Planner)> {
        let is_wanted = |sighting: Sighting| sighting.key == (target, kind as u32);
        let field = self.fields.iter().find(|field| field.0.is_some_and(is_wanted))?;
        Some((&field.1, &self.kinds.get(kind)?.0))
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    pub(crate) fn restore(&mut self, state: &State) {
        self.state.copy(state);
        self.state.movers.iter_mut().for_each(|mover| mover.follower.check_path_again());
        self.searched = None;
    }

    /// Renews the flow fields and gives the search its nodes, with each slot's mover at `feet`.
    pub(crate) fn plan(&mut self, world: &World, tick: u64, feet: impl Iterator<Item = [Fixed; 3]>) {
        self.places.clear();
        self.places.extend(self.state.movers.iter().map(|mover| mover.id).zip(feet));
        self.sight_targets(tick);
        self.build_fields(world);
        self.seek(world);
    }

    /// Lets the search notice an edit. That must be settled at once, or a restored run would not know of it.
    pub(crate) fn notice_edits(&mut self, world: &World) {
        self.search_on(world, 0);
    }

    fn sight_targets(&mut self, tick: u64) {
        if tick.is_multiple_of(REFRESH) {
            self.state.sightings.clear();
        }
        for index in 0..self.state.movers.len() {
            let Mover { id: Some(_), order: Order::Chase(target), kind, .. } = self.state.movers[index]
            else {
                continue;
            };
            let place = self.state.sightings.binary_search_by_key(&(target, kind), |sighting| sighting.key);
            if let (Err(place), true) = (place, self.state.has(target)) {
                let feet = self.places[target.index()].1;
                self.state.sightings.insert(place, Sighting { key: (target, kind), feet });
            }
        }
    }

    fn build_fields(&mut self, world: &World) {
        let sightings = &self.state.sightings;
        self.fields.resize_with(self.fields.len().max(sightings.len()), Default::default);
        self.fields[sightings.len()..].iter_mut().for_each(|spare| spare.0 = None);
        for (sighting, (built_for, field)) in sightings.iter().zip(&mut self.fields) {
            let (planner, range) = &mut self.kinds[sighting.key.1 as usize];
            if *built_for != Some(*sighting) || field.is_stale(planner, world) {
                field.build(planner, world, [Location::at_feet(sighting.feet)], *range);
                *built_for = Some(*sighting);
            }
        }
    }

    /// Gives the search its nodes for this tick, and its path to its mover when it ends.
    fn seek(&mut self, world: &World) {
        let State { movers, search, next_seeker, .. } = &mut self.state;
        let is_seeking = |mover: &Mover| matches!(mover.order, Order::Seek(_));
        search.take_if(|search| !is_seeking(&movers[search.mover.index()]));
        if search.is_none() {
            let seekers = movers.iter().filter(|mover| is_seeking(mover)).filter_map(|mover| mover.id);
            let Some(mover) = seekers.min_by_key(|id| (id.index() as u32).wrapping_sub(*next_seeker)) else {
                return;
            };
            *next_seeker = mover.index() as u32 + 1;
            *search = Some(Search { mover, from: self.places[mover.index()].1, nodes: 0, ticks: 0 });
            self.searched = None;
        }
        let Some((search, status)) = self.search_on(world, NODES_A_TICK) else { return };
        if status != Status::OutOfBudget || search.ticks >= MOST_TICKS {
            let mover = &mut self.state.movers[search.mover.index()];
            if let Order::Seek(goal) = std::mem::replace(&mut mover.order, Order::None) {
                mover.follower.follow(&self.path);
                mover.order = Order::Travel(goal);
            }
            self.state.search = None;
        }
    }

    /// Catches up with the work that the state says was done, and does `more`.
    fn search_on(&mut self, world: &World, more: u64) -> Option<(Search, Status)> {
        let asked = self.state.search.as_mut()?;
        let Mover { order: Order::Seek(goal), kind, .. } = &self.state.movers[asked.mover.index()] else {
            return None;
        };
        let request = || Request::new(Location::at_feet(asked.from), goal.clone()).with_partial(true);
        let search = self.search.get_or_insert_with(|| PathSearch::new(request()));
        let planner = &mut self.kinds[*kind as usize].0;
        if self.searched != Some(*asked) {
            search.restart(request());
            search.resume_for(asked.nodes, planner, world, &mut self.path);
        }
        let status = search.resume_for(more, planner, world, &mut self.path);
        asked.nodes = search.nodes();
        asked.ticks = asked.ticks.saturating_add((more > 0).into());
        self.searched = Some(*asked);
        Some((*asked, status))
    }
}
