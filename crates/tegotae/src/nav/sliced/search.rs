//! A* that goes on through edits, and gives up early on a [hopeless](super::hopeless) goal.
//!
//! The search notes where blocks change and goes on. When it is about to end, it expands the nodes near
//! those edits once more, which takes in every move that they have opened. It has then searched a graph that holds all
//! of the present one, so its path is a cheapest one if it can still be walked. Only if it can't does it start again.

use super::hopeless::Prospect;
use super::tree::{Id, Offer, Tree};
use super::{Edited, Slice, Spares, Threat};
use crate::nav::links::LinkEstimate;
use crate::nav::metered::Work;
use crate::nav::search::goal::PreparedGoal;
use crate::nav::terrain::{MoveKind, Neighborhood, Reach, Spot, Terrain};
use crate::nav::{Goal, Path, Status};
use crate::voxel::edits::{self, Cells};

/// A search that has got no nearer in so many nodes begins the flood from its goal.
const STALLED: u32 = 100;
/// A large search no longer fits the processor's caches. For each so many entries, a node counts once more, up to a most.
const OUTGROWS_CACHE: u32 = 32_768;
const MOST_SLOWDOWN: u32 = 4;
/// An answer waits for at most so many rounds of mending, or blocks that keep changing would hold it up for ever.
pub(super) const MENDINGS: u8 = 4;
/// An edit within this many cells may open a way to a goal that a flier has found sealed in.
const SEALED_ROOM: i32 = 64;
/// So many searches are kept for their memory.
const SPARE_SEARCHES: usize = 16;

/// When a search gives up, and what will do as the nearest cell then.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(in crate::nav) struct Limits {
    pub nodes: u32,
    pub cost: u32,
    /// A path that falls short may end afloat or on a ladder.
    pub may_float: bool,
    /// The path keeps clear of this, and its cost includes what that adds.
    pub threat: Option<Threat>,
}

impl Limits {
    pub(in crate::nav) const NONE: Limits =
        Limits { nodes: u32::MAX, cost: u32::MAX, may_float: false, threat: None };
}

#[derive(Clone, Debug)]
pub(in crate::nav) struct SlicedSearch {
    pub(super) goal: Goal,
    /// The ground nearest to a goal in which the walker can't be. There is none if this is that goal itself.
    pub(super) stand_in: Option<[i32; 3]>,
    pub(super) start: Spot,
    pub(super) limits: Limits,
    pub(super) tree: Tree,
    pub(super) nodes: u32,
    pub(super) spent: Work,
    /// The closed entry that is nearest to the goal, and how many nodes had been expanded then.
    pub(super) nearest: Option<Id>,
    pub(super) nearest_since: u32,
    pub(super) prospect: Prospect,
    pub(super) flood: Tree,
    /// The work that the flood is owed, for what the search has done while it was stalled.
    pub(super) flood_credit: i32,
    /// The cells whose moves may have changed since they were expanded, and those of them that are yet to be expanded
    /// again.
    pub(super) edited: Edited,
    pub(super) unmended: Edited,
    /// How often it has done that, and how many entries it had the last time.
    pub(super) mendings: u8,
    pub(super) mended_at: u32,
    /// These follow from the goal and the stand-in.
    pub(super) prepared: Prepared,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Prepared {
    is_ready: bool,
    /// The stamp of the links that `aim` allows for.
    links: u64,
    /// Where it heads, and what nearness is measured to.
    pub aim: PreparedGoal,
    pub goal: PreparedGoal,
    /// For a flier, what links take off the estimates from its start.
    pub from_start: LinkEstimate,
}

impl SlicedSearch {
    pub(super) fn blank() -> SlicedSearch {
        SlicedSearch {
            goal: Goal::Cell([0; 3]),
            stand_in: None,
            start: Spot { feet: [0; 3], standing: false },
            limits: Limits::default(),
            tree: Tree::default(),
            nodes: 0,
            spent: 0,
            nearest: None,
            nearest_since: 0,
            prospect: Prospect::Unknown,
            flood: Tree::default(),
            flood_credit: 0,
            edited: Edited::default(),
            unmended: Edited::default(),
            mendings: 0,
            mended_at: 0,
            prepared: Prepared::default(),
        }
    }

    pub(in crate::nav) fn new(
        start: Spot,
        goal: Goal,
        limits: Limits,
        slice: &mut Slice,
    ) -> Box<SlicedSearch> {
        let mut search = slice.spares.searches.pop().unwrap_or_else(|| Box::new(SlicedSearch::blank()));
        search.goal = goal;
        search.start = start;
        search.limits = limits;
        search.spent = 0;
        search.begin(slice);
        search
    }

    pub(in crate::nav) fn recycle(mut self: Box<Self>, spares: &mut Spares) {
        self.tree.clear(spares);
        self.flood.clear(spares);
        if spares.searches.len() < SPARE_SEARCHES {
            spares.searches.push(self);
        }
    }

    pub(in crate::nav) fn goal(&self) -> &Goal {
        &self.goal
    }

    pub(in crate::nav) fn start(&self) -> Spot {
        self.start
    }

    /// The work that has gone into it.
    pub(in crate::nav) fn spent(&self) -> Work {
        self.spent
    }

    /// Where it heads.
    pub(in crate::nav) fn aim(&mut self, terrain: &Terrain) -> &PreparedGoal {
        self.prepare(terrain);
        &self.prepared.aim
    }

    /// The spot after `from` on the way to the nearest cell so far, if `from` lies on that way.
    pub(in crate::nav) fn next_toward_nearest(&self, from: &Spot, slice: &mut Slice) -> Option<Spot> {
        let here = self.tree.find(from)?;
        let mut looked_at: Work = 0;
        let way_back = self.tree.lineage(self.nearest?);
        let next = way_back.inspect(|_| looked_at += 1).find(|&id| self.tree.entry(id).parent == here);
        slice.spend(looked_at / 8);
        next.map(|id| self.tree.spot(id))
    }

    /// A box around the cells whose moves its answer rests on.
    pub(in crate::nav) fn seen(&self, reach: &Reach) -> Cells {
        let cells = listed_cells(&self.goal).iter().copied();
        let mut seen = cells.fold(self.tree.bounds, edits::including);
        if self.flood.len > 0 {
            seen =
                reach.targets.reversed().around(self.flood.bounds).into_iter().fold(seen, edits::including);
        }
        if self.prospect == Prospect::FromBothEnds && self.stand_in.is_some() {
            // It no longer has the tree that showed the walls around its goal.
            seen = Neighborhood { min: [-SEALED_ROOM; 3], max: [SEALED_ROOM; 3] }.around(seen);
        }
        seen
    }

    pub(super) fn begin(&mut self, slice: &mut Slice) {
        let terrain = slice.terrain;
        self.nodes = 0;
        self.nearest = None;
        self.nearest_since = 0;
        self.prospect = Prospect::Unknown;
        self.flood.clear(slice.spares);
        self.flood_credit = 0;
        self.edited.clear();
        self.unmended.clear();
        self.mendings = 0;
        self.mended_at = 0;
        self.stand_in = None;
        self.prepared.is_ready = false;
        self.prepare(terrain);
        slice.spend(terrain.links.estimating_work());
        if terrain.is_aloft() {
            return self.begin_aloft(slice);
        }
        if self.is_goal_bad(slice) {
            let ground = self.ground_near_goal(slice);
            self.prospect = if ground.is_some() { Prospect::Unknown } else { Prospect::Sealed };
            self.stand_in = ground.or(Some(listed_cells(&self.goal).first().copied().unwrap_or_default()));
            self.prepared.is_ready = false;
            self.prepare(terrain);
        }
        self.plant(slice);
    }

    /// Makes the start the only entry of its tree.
    pub(super) fn plant(&mut self, slice: &mut Slice) {
        self.tree.begin(slice.terrain.profile.walker(), slice.spares);
        self.tree.relax(
            Offer::root(self.start, 0),
            true,
            |cell| self.prepared.aim.estimate(cell),
            slice.spares,
        );
    }

    pub(super) fn prepare(&mut self, terrain: &Terrain) {
        let Prepared { is_ready, links, aim, goal, from_start } = &mut self.prepared;
        if *is_ready && *links != terrain.links.stamp() {
            if self.prospect == Prospect::FromBothEnds {
                self.prospect = Prospect::Unknown;
            }
            let before = aim.clone();
            aim.allow_for_links(terrain.links);
            if *aim != before {
                self.tree.forget_estimates();
            }
        }
        *links = terrain.links.stamp();
        if !*is_ready {
            goal.prepare_without_blocks(&self.goal, terrain.floor);
            aim.prepare_without_blocks(
                self.stand_in.map(Goal::Cell).as_ref().unwrap_or(&self.goal),
                terrain.floor,
            );
            aim.allow_for_links(terrain.links);
            if terrain.is_aloft() {
                *from_start = super::both_ends::estimate_by_links_from(terrain.cell_of(&self.start), terrain);
            }
            *is_ready = true;
        }
    }

    /// Takes note of an edit that may have changed the moves from `cells`.
    pub(in crate::nav) fn note_edit(&mut self, cells: Cells, reach: &Reach, spares: &mut Spares) {
        let meets_goal_tree =
            self.prospect == Prospect::FromBothEnds && edits::meet(&cells, &self.flood.bounds);
        if meets_goal_tree || edits::meet(&cells, &self.tree.bounds) {
            self.edited.add(cells);
            self.unmended.add(cells);
        }
        // A flood that missed a new way in would call a goal hopeless that is not.
        if self.prospect == Prospect::Flooding
            && edits::meet(&reach.targets.around(cells), &self.flood.bounds)
        {
            self.flood.clear(spares);
            self.prospect = Prospect::Unknown;
        }
    }

    /// Takes note that the links have changed, which may have opened a way to a goal that seemed hopeless.
    pub(in crate::nav) fn note_link(&mut self, spares: &mut Spares) {
        if self.prospect == Prospect::FromBothEnds
            || (self.prospect == Prospect::Sealed && self.flood.len > 0)
        {
            self.flood.clear(spares);
            self.prospect = Prospect::Unknown;
        }
    }

    /// Goes on until the slice is over. Returns whether it has ended, and has then put its answer in `path`.
    pub(in crate::nav) fn resume(&mut self, slice: &mut Slice, path: &mut Path) -> bool {
        let before = slice.work_left;
        self.prepare(slice.terrain);
        if self.prospect == Prospect::Unknown && slice.terrain.is_aloft() {
            // The links have changed, and with them the order of both its trees.
            self.begin(slice);
        }
        if !self.is_aloft(slice.terrain) {
            self.tree.prepare(|cell| self.prepared.aim.estimate(cell));
            self.flood.prepare(|_| 0);
        }
        let mut has_ended = false;
        while !has_ended && !slice.is_over() {
            if self.is_aloft(slice.terrain) {
                has_ended = self.resume_aloft(slice, path);
            } else if self.flood_credit > 0 && matches!(self.prospect, Prospect::Unknown | Prospect::Flooding)
            {
                let before = slice.work_left;
                self.flood_on(slice);
                self.flood_credit = self.flood_credit.saturating_sub((before - slice.work_left) as i32);
            } else if let Some((status, end)) = self.step(slice) {
                has_ended = self.end(status, end, slice, path);
            }
        }
        self.spent = self.spent.saturating_add((before - slice.work_left) as Work);
        has_ended
    }

    /// Expands one node; or gives the answer as far as it knows, and the entry that its path ends at.
    fn step(&mut self, slice: &mut Slice) -> Option<(Status, Option<Id>)> {
        let short_of_goal = if self.stand_in.is_some() { Status::BadGoal } else { Status::Unreachable };
        let Some((id, _)) = self.tree.peek().filter(|&(_, key)| key <= self.limits.cost) else {
            return Some((short_of_goal, self.nearest));
        };
        let (cell, spot, cost) = (self.tree.cell(id), self.tree.spot(id), self.tree.entry(id).cost);
        let threat = self.limits.threat;
        let may_end_here = |slice: &mut Slice| threat.is_none_or(|threat| threat.allows_end_at(&spot, slice));
        if self.is_reached(cell, &spot, slice.terrain) && may_end_here(slice) {
            return Some((if self.stand_in.is_some() { Status::BadGoal } else { Status::Found }, Some(id)));
        } else if self.prospect == Prospect::Sealed && self.is_out_of_patience(slice.terrain) {
            return Some((short_of_goal, self.nearest));
        } else if self.nodes >= self.limits.nodes || self.tree.is_full() {
            return Some((Status::OutOfBudget, self.nearest));
        }

        self.tree.close(id);
        self.nodes += 1;
        if spot.standing || self.limits.may_float {
            let rank = |id: Id| (self.prepared.goal.remoteness(self.tree.cell(id)), self.tree.entry(id).cost);
            if self.nearest.is_none_or(|nearest| rank(id) < rank(nearest) && may_end_here(slice)) {
                self.nearest = Some(id);
                self.nearest_since = self.nodes;
            }
        }
        let work = slice.planner.steps_from(slice.terrain, &spot, |step| {
            let more = threat.map_or(Some(step.cost.into()), |threat| threat.cost_of(&spot, &step));
            let cost = cost.saturating_add(more.unwrap_or(u32::MAX));
            let offer = Offer { spot: step.spot, cost, parent: id, kind: step.kind };
            if offer.cost < u32::MAX {
                self.tree.relax(offer, true, |cell| self.prepared.aim.estimate(cell), slice.spares);
            }
        });
        let work = work * (1 + self.tree.len / OUTGROWS_CACHE).min(MOST_SLOWDOWN);
        // Nearness is measured to each listed cell.
        slice.spend(work + listed_cells(&self.goal).len() as Work / 8);
        if self.nodes - self.nearest_since > STALLED {
            self.flood_credit = self.flood_credit.saturating_add_unsigned(work);
        }
        None
    }

    fn is_reached(&self, cell: [i32; 3], spot: &Spot, terrain: &Terrain) -> bool {
        // A listed cell is reached afloat only if there is no ground in it.
        let has_no_ground = || {
            let mut stands = false;
            terrain.spots_in(cell, |other| stands |= other.standing);
            !stands
        };
        let is_listed = self.stand_in.is_some() || !listed_cells(&self.goal).is_empty();
        let may_be_afloat = || if is_listed { has_no_ground() } else { self.limits.may_float };
        self.prepared.aim.is_reached_in(cell, true) && (spot.standing || may_be_afloat())
    }

    /// Gives an answer, unless edits call for more work first. Returns whether it did.
    fn end(&mut self, status: Status, end: Option<Id>, slice: &mut Slice, path: &mut Path) -> bool {
        // A failure gets further rounds, until one finds nothing new.
        let is_mending_due = match status {
            Status::OutOfBudget => false,
            _ if self.mendings < MENDINGS => true,
            Status::Found => false,
            _ => self.prospect != Prospect::Sealed && self.mended_at != self.tree.len,
        };
        if is_mending_due && !self.unmended.is_empty() {
            self.mendings = self.mendings.saturating_add(1);
            self.mended_at = self.tree.len;
            let looked_at = self.tree.reopen(&self.unmended, |cell| self.prepared.aim.estimate(cell));
            self.unmended.clear();
            slice.spend(1 + looked_at / 2);
            return false;
        }
        let lineage = || end.into_iter().flat_map(|end| self.tree.lineage(end));
        let spots = lineage().map(|id| (self.tree.cell(id), self.tree.spot(id), self.tree.entry(id).kind));
        path.set(status, end.map_or(0, |end| self.tree.entry(end).cost), spots);
        slice.spend(1 + path.spots.len() as Work / 2);

        let mut holds = true;
        for (id, index) in lineage().zip((1..path.spots.len()).rev()) {
            if holds && self.edited.holds(path.cells[index - 1]) {
                let assumed = self.tree.entry(id).cost - self.tree.entry(self.tree.entry(id).parent).cost;
                let found = slice.step_between(&path.spots[index - 1], &path.spots[index]);
                holds = found.is_some_and(|(cost, _)| u32::from(cost) <= assumed);
                path.kinds[index] = found.map_or(MoveKind::UNKNOWN, |(_, kind)| kind);
            }
        }
        if !holds {
            self.begin(slice);
        }
        holds
    }
}

impl Slice<'_> {
    /// The cost and the kind of the move between two spots, if there still is one.
    pub(in crate::nav) fn step_between(&mut self, from: &Spot, to: &Spot) -> Option<(u16, MoveKind)> {
        let mut found = None;
        let work = self.planner.steps_from(self.terrain, from, |step| {
            if step.spot == *to {
                found = Some((step.cost, step.kind));
            }
        });
        self.spend(work);
        found
    }
}

pub(in crate::nav) fn listed_cells(goal: &Goal) -> &[[i32; 3]] {
    match goal {
        Goal::Cell(cell) => std::slice::from_ref(cell),
        Goal::Any(cells) => cells,
        _ => &[],
    }
}
