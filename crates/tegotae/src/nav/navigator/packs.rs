//! Chasers of one kind and one target, which share flow fields.
//!
//! A field can take many ticks to cover a far-flung pack, so a pack has up to three, and a chaser goes by the newest
//! that covers it:
//!
//! | field | is |
//! |---|---|
//! | `old` | the last one that covered all, which serves until `wide` does |
//! | `wide` | the one that is growing to cover all, or does |
//! | `near` | a small one, renewed meanwhile, so that those near the target never run to where it was long ago |
//!
//! A field can only tell that a chaser is cut off by covering its whole range, and would do that at each renewal. So a
//! few who are cut off, as in a pit, leave the pack and search for themselves until they find a way.

use std::ops::Range;

use super::chasing::RENEWAL;
use super::{Mover, MoverId, Navigator, Order, Place, Sighting};
use crate::nav::Progress;
use crate::nav::metered::Work;
use crate::nav::sliced::{Edited, Field, LOCATING, Lead, Slice, Spares};
use crate::nav::terrain::{AgentType, Reach, Spot, Terrain};
use crate::voxel::edits::{self, Cells};
use crate::voxel::fixed::Fixed;

/// So many chasers become a pack, and it breaks up with fewer than so many. A few searches cost less than a field.
const FORMS_AT: usize = 4;
const LASTS_TO: usize = 2;
/// The range of the near field, in cells of level ground.
const NEAR_CELLS: u32 = 12;
/// Up to so many who are cut off leave the pack, if its field took at least this much work.
const MOST_CUT_OFF: usize = 8;
const COSTLY: Work = 20_000;

#[derive(Clone, Debug)]
pub(super) struct Pack {
    pub target: MoverId,
    pub kind: u32,
    pub sighting: Sighting,
    /// `near`, `wide` and `old`.
    pub fields: [Option<Field>; 3],
    /// `wide` has yet to cover all for the first time.
    pub is_growing: bool,
    /// Its part of the navigator's list of chasers.
    pub members: Range<usize>,
}

/// The members of a pack, and where its target is.
#[derive(Clone, Copy)]
pub(super) struct Members<'a> {
    pub indices: &'a [u32],
    pub movers: &'a [Mover],
    pub places: &'a [Place],
    pub target: [Fixed; 3],
}

impl Members<'_> {
    /// The spots from which they go on. With `all` unset, only of those that have found no way on.
    fn spots(&self, all: bool) -> impl Iterator<Item = Spot> {
        let asking =
            self.indices.iter().filter_map(|&index| self.movers[index as usize].follower.spot_on_field());
        asking.filter(move |&(_, is_asking)| all || is_asking).map(|(spot, _)| spot)
    }

    /// A box around those that may be within `range`.
    fn bounds(&self, terrain: &Terrain, range: u32) -> Cells {
        let feet = self.indices.iter().map(|&index| self.places[index as usize].feet);
        let in_range = feet.filter(|&feet| Field::is_in_range(terrain.agent, self.target, feet, range));
        let cells = in_range.map(|feet| terrain.profile.walker().cell_at(feet));
        cells
            .map(|cell| [cell; 2])
            .reduce(|bounds, [cell, _]| edits::including(bounds, cell))
            .unwrap_or([terrain.profile.walker().cell_at(self.target); 2])
    }
}

impl Pack {
    pub(super) fn key(&self) -> (MoverId, u32) {
        (self.target, self.kind)
    }

    fn is_renewal_due(&self, target: [Fixed; 3]) -> bool {
        let [near, wide, _] = &self.fields;
        let has_changed = self.sighting.drift(target) > 0 || self.sighting.have_blocks_changed;
        let is_wide_outdated = near.is_some() && !self.is_growing;
        wide.is_none() || (self.sighting.age >= RENEWAL && (has_changed || is_wide_outdated))
    }

    /// If it has work to do, how much has gone into that so far.
    pub(super) fn work_so_far(&self, members: Members, agent: &AgentType) -> Option<Work> {
        let is_wanted = |field: &&Field, all| members.spots(all).any(|spot| field.is_wanted_at(agent, &spot));
        let [near, wide, _] = &self.fields;
        if self.is_renewal_due(members.target) {
            Some(0)
        } else if let Some(near) = near.as_ref().filter(|near| is_wanted(near, true)) {
            Some(near.spent())
        } else if self.is_growing {
            wide.as_ref().map(Field::spent)
        } else {
            wide.as_ref().filter(|wide| is_wanted(wide, false)).map(Field::spent)
        }
    }

    /// Renews and grows its fields as far as the slice goes, and returns whether all is done.
    pub(super) fn work(&mut self, members: Members, range: u32, slice: &mut Slice) -> bool {
        if self.is_renewal_due(members.target) {
            self.renew(members, range, slice);
        }
        let [near, wide, old] = &mut self.fields;
        let mut cover_near =
            |slice: &mut Slice| near.as_mut().is_none_or(|near| near.cover(members.spots(true), slice));
        // Half is kept for `wide`. When work is short, the renewals of `near` would otherwise take all of it for ever.
        let kept = if self.is_growing { slice.work_left / 2 } else { 0 };
        slice.work_left -= kept;
        let is_near_done = cover_near(slice);
        slice.work_left += kept;
        let is_done = wide.as_mut().is_none_or(|wide| wide.cover(members.spots(self.is_growing), slice))
            && (is_near_done || cover_near(slice));
        if is_done {
            self.is_growing = false;
            old.take().into_iter().for_each(|old| old.recycle(slice.spares));
        }
        is_done
    }

    fn renew(&mut self, members: Members, range: u32, slice: &mut Slice) {
        let source = slice.terrain.locate_target(members.target);
        slice.spend(LOCATING * slice.terrain.profile.walker().footprint() as Work);
        self.sighting = Sighting::of(members.target);
        let [near, wide, old] = &mut self.fields;
        let serving = if self.is_growing {
            near.as_ref().or(wide.as_ref())
        } else {
            wide.as_ref().filter(|_| near.is_none())
        };
        if serving.is_some_and(|field| field.is_current(members.target, source)) {
            return;
        }
        near.take().into_iter().for_each(|near| near.recycle(slice.spares));
        let range = if self.is_growing {
            range.min(NEAR_CELLS * slice.terrain.profile.costs().walk())
        } else {
            range
        };
        let field = Field::new(members.target, source, members.bounds(slice.terrain, range), range, slice);
        if self.is_growing {
            *near = Some(field.without_cubes());
        } else {
            *old = wide.replace(field);
            self.is_growing = true;
        }
    }

    /// The indices of the members who should leave, once its work is done.
    pub(super) fn cut_off(&self, members: Members, slice: &mut Slice) -> Vec<u32> {
        let Some(wide) = self.fields[1].as_ref().filter(|wide| wide.spent() >= COSTLY) else {
            return Vec::new();
        };
        let mut steps = 0;
        let is_cut_off = |&index: &u32| {
            let spot = members.movers[index as usize].follower.spot_on_field();
            spot.is_some_and(|(spot, _)| wide.has_cut_off(slice.terrain.agent, &spot, &mut steps))
        };
        let found: Vec<_> =
            members.indices.iter().copied().filter(is_cut_off).take(MOST_CUT_OFF + 1).collect();
        slice.spend(steps / 8);
        if found.len() <= MOST_CUT_OFF { found } else { Vec::new() }
    }

    pub(super) fn take_edits(&mut self, edited: &Edited, reach: &Reach) {
        self.sighting.have_blocks_changed = true;
        for field in self.fields.iter_mut().flatten() {
            edited.boxes().iter().for_each(|&cells| field.note_edit(cells, reach));
        }
    }

    /// The way on from a spot, by the newest field that covers it.
    #[inline]
    pub(super) fn lead(&self, terrain: &Terrain, from: &Spot) -> Option<Lead> {
        self.fields.iter().flatten().find_map(|field| field.lead(terrain, from))
    }

    /// Whether its fields can't yet tell a member where to go from a spot.
    pub(super) fn keeps_waiting(&self, terrain: &Terrain, from: &Spot) -> bool {
        matches!(self.lead(terrain, from), None | Some(Lead::AtTarget))
    }

    /// How a member is getting on whose way ends at `end`.
    pub(super) fn progress_at(&self, terrain: &Terrain, end: &Spot) -> Progress {
        let Some(wide) = &self.fields[1] else { return Progress::Moving };
        match self.lead(terrain, end) {
            _ if wide.is_wanted_at(terrain.agent, end) => Progress::Moving,
            Some(Lead::AtTarget) => Progress::Arrived,
            Some(Lead::Next(..) | Lead::Broken) => Progress::Moving,
            Some(Lead::Nearest) | None => Progress::NoPath,
        }
    }

    fn recycle(&mut self, spares: &mut Spares) {
        self.fields.iter_mut().filter_map(Option::take).for_each(|field| field.recycle(spares));
    }
}

impl Navigator {
    /// Sorts the chasers into packs, after an order has changed.
    pub(super) fn regroup(&mut self) {
        let Navigator { state, chasers, spares, scratch, kinds, planners, .. } = self;
        scratch.keys.clear();
        for index in 0..state.movers.len() {
            let Some(target) = state.movers[index].order.other() else { continue };
            let is_gone = state.get(target).is_none();
            let mover = &mut state.movers[index];
            mover.pack = None;
            if is_gone {
                mover.follower.halt(spares);
                mover.order = Order::None;
                mover.progress = Progress::Idle;
                mover.sighting = Sighting::default();
                mover.is_cut_off = false;
            } else if let (Order::Chase(_), false) = (mover.order, mover.is_cut_off) {
                scratch.keys.push(((target, mover.kind), index as u32));
            }
        }
        scratch.keys.sort_unstable();
        chasers.clear();
        chasers.extend(scratch.keys.iter().map(|&(_, index)| index));

        state.packs.iter_mut().for_each(|pack| pack.members = 0..0);
        let mut first = 0;
        for group in scratch.keys.chunk_by(|a, b| a.0 == b.0) {
            let ((target, kind), members) = (group[0].0, first..first + group.len());
            first = members.end;
            match state.packs.binary_search_by_key(&(target, kind), Pack::key) {
                // A field would fill the air between them all, where each needs only a line.
                _ if planners[kinds[kind as usize].planner].profile().is_aloft() => {}
                Ok(index) if group.len() >= LASTS_TO => state.packs[index].members = members,
                Err(index) if group.len() >= FORMS_AT => {
                    let (sighting, fields) = (Sighting::default(), [None, None, None]);
                    state
                        .packs
                        .insert(index, Pack { target, kind, sighting, fields, is_growing: false, members });
                }
                _ => {}
            }
        }
        state.packs.iter_mut().filter(|pack| pack.members.is_empty()).for_each(|pack| pack.recycle(spares));
        state.packs.retain(|pack| !pack.members.is_empty());
        for (index, pack) in (0..).zip(&state.packs) {
            for &member in &chasers[pack.members.clone()] {
                state.movers[member as usize].pack = Some(index);
            }
        }
    }
}
