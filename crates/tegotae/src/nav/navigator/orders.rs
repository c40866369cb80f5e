//! What a game tells a navigator between ticks.

use super::{Kind, Mover, MoverId, NavError, Navigator, Order, Place, Sighting, Tactics};
use crate::body::Body;
use crate::nav::sliced::EVERYWHERE;
use crate::nav::{Follower, Goal, Profile, Progress};
use crate::voxel::edits::including;
use crate::voxel::fixed::Fixed;
use crate::voxel::{VoxelError, World};

/// The greatest path cost from which a chaser finds its target, unless it is told otherwise.
pub(crate) const CHASE_RANGE: u32 = 600;
/// The greatest distance to flee, in blocks.
pub(crate) const FARTHEST_FLIGHT: u32 = 1024;

impl Navigator {
    /// Adds a mover for a body of `profile`. All movers of one profile share a graph. The same calls give the same
    /// handles.
    pub fn add(&mut self, profile: Profile, body: &Body) -> MoverId {
        let planner = self.planner_index(profile);
        let kind = self.kind_index(Kind { planner, chase_range: CHASE_RANGE, tactics: Tactics::default() });
        let movers = &self.state.movers;
        let index =
            (self.first_free..movers.len()).find(|&index| !movers[index].is_live()).unwrap_or(movers.len());
        let generation = movers.get(index).map_or(1, |last| last.id.generation.wrapping_add(1));
        let id = MoverId { index: index as u32, generation };
        self.first_free = index + 1;
        self.insert(id, kind, body.feet);
        id
    }

    fn kind_index(&mut self, kind: Kind) -> usize {
        self.kinds.iter().position(|&known| known == kind).unwrap_or_else(|| {
            self.kinds.push(kind);
            self.kinds.len() - 1
        })
    }

    /// Puts a mover in the slot of `id`, which is a free one or the next.
    pub(crate) fn insert(&mut self, id: MoverId, kind: usize, feet: [Fixed; 3]) {
        debug_assert!(id.index() <= self.state.movers.len() && self.state.get(id).is_none());
        let movers = &mut self.state.movers;
        // An earlier mover's follower is used again for the sake of its memory.
        let old = movers.get_mut(id.index()).map(|old| std::mem::take(&mut old.follower));
        let mover = Mover {
            id,
            kind: kind as u32,
            order: Order::None,
            progress: Progress::Idle,
            pack: None,
            is_cut_off: false,
            sighting: Sighting::default(),
            slot: None,
            may_be_on_detour: false,
            has_detour_turn: false,
            follower: old.unwrap_or_else(Follower::with_room),
        };
        match movers.get_mut(id.index()) {
            Some(slot) => *slot = mover,
            None => movers.push(mover),
        }
        self.places.resize(movers.len(), Default::default());
        self.places[id.index()] = Place { generation: id.generation, kind: kind as u32, feet };
    }

    /// Removes a mover. Those that chase it or flee from it lose their order. Returns `false` if the handle is stale.
    pub fn remove(&mut self, mover: MoverId) -> bool {
        let was_there = self.stop(mover).is_ok();
        if was_there {
            let generation = mover.generation.wrapping_add(1);
            self.state.movers[mover.index()].id.generation = generation;
            self.places[mover.index()].generation = generation;
            self.first_free = self.first_free.min(mover.index());
            self.have_orders_changed = true;
        }
        was_there
    }

    /// Sends a mover to a goal, or as near as it gets. It finds a new way when it has to, and its order ends with
    /// `Arrived` or `NoPath`. It keeps to the way that it is on until the new one is ready, so it may be told a goal
    /// at any rate.
    ///
    /// # Errors
    /// The handle is stale.
    pub fn go_to(&mut self, mover: MoverId, goal: impl Into<Goal>) -> Result<(), NavError> {
        let goal = goal.into();
        self.give(mover, Order::GoTo)?;
        let follower = &mut self.state.movers[mover.index()].follower;
        if follower.goal() != Some(&goal) {
            follower.head_for(goal, &mut self.spares);
        }
        Ok(())
    }

    /// Sends a mover after another, until it is told otherwise.
    ///
    /// # Errors
    /// A handle is stale.
    pub fn chase(&mut self, mover: MoverId, target: MoverId) -> Result<(), NavError> {
        self.state.get(target).ok_or(NavError::StaleMover(target))?;
        self.give(mover, Order::Chase(target))
    }

    /// Keeps a mover at least `distance` blocks from another, until it is told otherwise. Its way never passes close by
    /// the other. It says `Arrived` while it is far enough off, and `NoPath` while it is cornered.
    ///
    /// # Errors
    /// A handle is stale, or the distance is not from 1 to 1,024.
    pub fn flee(&mut self, mover: MoverId, threat: MoverId, distance: u32) -> Result<(), NavError> {
        self.state.get(threat).ok_or(NavError::StaleMover(threat))?;
        VoxelError::check("a distance to flee", distance.into(), 1.0..=FARTHEST_FLIGHT.into())?;
        self.give(mover, Order::Flee(threat, distance))
    }

    /// Sets how a mover behaves near the one that it chases.
    ///
    /// # Errors
    /// The handle is stale.
    pub fn set_tactics(&mut self, mover: MoverId, tactics: Tactics) -> Result<(), NavError> {
        self.change_kind(mover, |kind| Kind { tactics, ..kind })
    }

    /// Sets the greatest path cost from which a mover finds the one that it chases; 600 by default.
    ///
    /// # Errors
    /// The handle is stale.
    pub fn set_chase_range(&mut self, mover: MoverId, chase_range: u32) -> Result<(), NavError> {
        self.change_kind(mover, |kind| Kind { chase_range, ..kind })
    }

    fn change_kind(&mut self, id: MoverId, change: impl FnOnce(Kind) -> Kind) -> Result<(), NavError> {
        let kind = self.kinds[self.state.get(id).ok_or(NavError::StaleMover(id))?.kind as usize];
        let kind = self.kind_index(change(kind)) as u32;
        self.state.movers[id.index()].kind = kind;
        self.places[id.index()].kind = kind;
        self.have_orders_changed = true;
        Ok(())
    }

    /// Ends a mover's order.
    ///
    /// # Errors
    /// The handle is stale.
    pub fn stop(&mut self, mover: MoverId) -> Result<(), NavError> {
        self.give(mover, Order::None)
    }

    fn give(&mut self, id: MoverId, order: Order) -> Result<(), NavError> {
        self.state.get(id).ok_or(NavError::StaleMover(id))?;
        // Many games repeat every order in every tick, and mostly in the order of the handles.
        self.state.prefetch_beyond(id.index());
        let mover = &mut self.state.movers[id.index()];
        if mover.order == order {
            return Ok(());
        }
        if order == Order::None {
            mover.follower.halt(&mut self.spares);
        } else {
            mover.follower.forget_goal(&mut self.spares);
        }
        self.have_orders_changed |= mover.order.other().or(order.other()).is_some();
        mover.progress = if order == Order::None { Progress::Idle } else { Progress::Moving };
        mover.order = order;
        mover.pack = None;
        mover.is_cut_off = false;
        mover.slot = None;
        mover.sighting = Sighting::default();
        Ok(())
    }

    /// Says that the cells between two corners of a game's own storage have changed, or been loaded or unloaded. The
    /// edits of a [`World`] are noticed without this.
    pub fn changed(&mut self, corner: [i32; 3], opposite: [i32; 3]) {
        self.planners.iter_mut().for_each(|planner| planner.changed(corner, opposite));
        self.state.edits.add(including([corner; 2], opposite));
    }

    /// Has every path and field looked at again, as after a change of profiles.
    pub(crate) fn distrust_plans(&mut self) {
        self.state.edits.add(EVERYWHERE);
    }

    /// Takes note of the world's edits since it last looked.
    pub(crate) fn notice_edits(&mut self, world: &World) {
        match self.stamp.map(|stamp| world.edits.since(stamp)) {
            Some(Some(edits)) => edits.for_each(|cells| self.state.edits.add(cells)),
            Some(None) => self.distrust_plans(),
            None => {}
        }
        self.stamp = Some(world.edits.stamp());
    }
}
