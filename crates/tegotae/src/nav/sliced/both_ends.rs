//! A flier's search, which works from both ends.
//!
//! In open air the estimate is exact, and A* goes straight to its goal. But whatever it must get around near the goal,
//! be it only a tree, makes it try every way of that extra cost along the whole flight, and in three dimensions those
//! are very many. A search from each end pays for such an obstacle only where that stands.
//!
//! This is bidirectional A* with average potentials (Ikeda et al., 1994). With t the estimate from a cell to the goal and
//! s that from the start to the cell, the tree from the start is ordered by cost + (t − s) / 2, and the tree from the
//! goal by cost + (s − t) / 2. Both are then Dijkstra's algorithm on one graph with reduced costs. So no way that is
//! yet to be found costs less than the sum of their least keys, and the search ends once it has a way at that cost.
//!
//! The smaller tree grows next. So a goal that is sealed in is found out in about twice as many nodes as its room has
//! cells, however wide the sky is. The search then heads greedily for the goal, to find the nearest cell that it can get
//! to, and at last takes that as a stand-in, to find the cheapest way there.

use super::Slice;
use super::hopeless::{Prospect, patience};
use super::search::{MENDINGS, Prepared, SlicedSearch, listed_cells};
use super::tree::{Id, NO_PARENT, Offer, Tree};
use crate::nav::links::LinkEstimate;
use crate::nav::metered::Work;
use crate::nav::search::goal::PreparedGoal;
use crate::nav::terrain::airspace::heading_between;
use crate::nav::terrain::{MoveKind, Spot, Terrain};
use crate::nav::{Path, Status};
use crate::voxel::cells_between;

/// Estimates are cut off at this, and the potentials of the two trees add up to it.
const FARTHEST: u32 = 1 << 29;
/// A goal whose box holds more cells than this is searched for from the start alone. A radius of 5 just fits.
const LARGEST_GOAL: u64 = 11 * 11 * 11;
/// The search for the nearest cell counts its estimate this many times.
const GREED: u32 = 4;
/// The work of looking for the spot of a cell.
const SCANNING: Work = 2;

#[inline]
fn least_cost(terrain: &Terrain, from: [i32; 3], to: [i32; 3]) -> u32 {
    terrain.floor.aloft_between(from, to).min(FARTHEST.into()) as u32
}

pub(super) fn estimate_by_links_from(start: [i32; 3], terrain: &Terrain) -> LinkEstimate {
    let reversed = terrain.links.all().iter().map(|(_, link)| link.reversed());
    LinkEstimate::new(
        reversed,
        |cell| least_cost(terrain, start, cell),
        |to, from| least_cost(terrain, from, to),
    )
}

/// What is added to the cost of a cell, to give its key in either tree.
struct Potential<'a> {
    goal: &'a PreparedGoal,
    by_links: &'a LinkEstimate,
    terrain: &'a Terrain<'a>,
    start: [i32; 3],
    /// There is only the tree from the start, which looks for the nearest cell to a goal that it can't reach.
    is_greedy: bool,
}

impl<'a> Potential<'a> {
    fn new(search: &SlicedSearch, prepared: &'a Prepared, terrain: &'a Terrain) -> Potential<'a> {
        let is_greedy = search.prospect == Prospect::Sealed;
        Potential {
            goal: &prepared.aim,
            by_links: &prepared.from_start,
            terrain,
            start: terrain.cell_of(&search.start),
            is_greedy,
        }
    }

    #[inline]
    fn of(&self, cell: [i32; 3], from_goal: bool) -> u32 {
        let to_goal = self.goal.estimate(cell).min(FARTHEST);
        if self.is_greedy {
            return GREED * to_goal;
        }
        let mut from_start = least_cost(self.terrain, self.start, cell);
        if !self.by_links.is_empty() {
            from_start = self.by_links.lower(from_start, |exit| least_cost(self.terrain, exit, cell));
        }
        let forward = (FARTHEST + to_goal - from_start) / 2;
        if from_goal { FARTHEST - forward } else { forward }
    }
}

impl SlicedSearch {
    /// Plants the trees of a flier's search, toward its stand-in if it has one. If it has no use for two trees, it sets
    /// the prospect for a plain search.
    pub(super) fn begin_aloft(&mut self, slice: &mut Slice) {
        let terrain = slice.terrain;
        let goal = &self.prepared.aim;
        let listed = self.stand_in.as_ref().map_or(listed_cells(&self.goal), std::slice::from_ref);
        let [min, max] = goal.bounds();
        let volume = (0..3).map(|i| u64::from(max[i].abs_diff(min[i])) + 1).fold(1, u64::saturating_mul);
        let cells = if listed.is_empty() { volume } else { listed.len() as u64 };
        if cells > LARGEST_GOAL || self.limits.threat.is_some() {
            self.prospect = Prospect::Open;
            return self.plant(slice);
        }
        self.prospect = Prospect::FromBothEnds;
        let potential = Potential::new(self, &self.prepared, terrain);
        let walker = terrain.profile.walker();
        self.flood.begin(walker, slice.spares);
        let in_bounds = listed.is_empty().then(|| cells_between(min, max)).into_iter().flatten();
        for cell in listed.iter().copied().chain(in_bounds.filter(|&cell| goal.is_reached_in(cell, true))) {
            slice.spend(SCANNING);
            let is_in_plane = |spot: &Spot| walker.may_shift_in_z(spot.feet[2] - self.start.feet[2]);
            if let Some(spot) = terrain.spot_aloft(cell).filter(is_in_plane) {
                self.flood.relax(Offer::root(spot, 0), true, |cell| potential.of(cell, true), slice.spares);
            }
        }
        self.plant_aloft(slice);
    }

    /// Makes the start the only entry of its tree.
    fn plant_aloft(&mut self, slice: &mut Slice) {
        self.nearest = None;
        self.nearest_since = self.nodes;
        let potential = Potential::new(self, &self.prepared, slice.terrain);
        self.tree.begin(slice.terrain.profile.walker(), slice.spares);
        self.tree.relax(Offer::root(self.start, 0), true, |cell| potential.of(cell, false), slice.spares);
    }

    /// Makes it head for a stand-in, or for its true goal.
    fn aim_at(&mut self, stand_in: Option<[i32; 3]>, terrain: &Terrain) {
        self.stand_in = stand_in;
        self.prepared = Prepared::default();
        self.prepare(terrain);
    }

    /// Whether [`resume_aloft`](Self::resume_aloft) has to go on with it.
    pub(super) fn is_aloft(&self, terrain: &Terrain) -> bool {
        self.prospect == Prospect::FromBothEnds || (self.prospect == Prospect::Sealed && terrain.is_aloft())
    }

    /// Whether it knows that it can't reach its goal, and only looks for the nearest cell.
    pub(in crate::nav) fn is_hopeless(&self) -> bool {
        self.prospect == Prospect::Sealed || self.stand_in.is_some()
    }

    pub(in crate::nav) fn nodes(&self) -> u32 {
        self.nodes
    }

    /// Sets how many nodes it may expand in all.
    pub(in crate::nav) fn allow(&mut self, nodes: u32) {
        self.limits.nodes = nodes;
    }

    /// Goes on until the slice is over, or it has changed its aim. Returns whether it has ended, and has then put its
    /// answer in `path`.
    pub(super) fn resume_aloft(&mut self, slice: &mut Slice, path: &mut Path) -> bool {
        let terrain = slice.terrain;
        let prepared = std::mem::take(&mut self.prepared);
        let potential = Potential::new(self, &prepared, terrain);
        let is_greedy = potential.is_greedy;
        self.tree.prepare(|cell| potential.of(cell, false));
        self.flood.prepare(|cell| potential.of(cell, true));
        let mut status = None;
        while status.is_none() && !slice.is_over() {
            status = if is_greedy {
                self.step_nearer(&potential, slice)
            } else {
                self.step_from_either_end(&potential, slice)
                    .filter(|&status| !self.mend(status, &potential, slice))
            };
        }
        self.prepared = prepared;
        match status {
            None => {}
            Some(Status::Unreachable) if is_greedy => {
                let nearest = self.nearest.map_or(terrain.cell_of(&self.start), |id| self.tree.cell(id));
                self.aim_at(Some(nearest), terrain);
                self.begin_aloft(slice);
            }
            Some(Status::Unreachable) if self.stand_in.is_none() && self.flood.peek().is_none() => {
                self.prospect = Prospect::Sealed;
                self.plant_aloft(slice);
            }
            Some(Status::Found) if self.stand_in.is_some() => {
                return self.end_aloft(Status::Unreachable, slice, path);
            }
            Some(status) => return self.end_aloft(status, slice, path),
        }
        false
    }

    /// Expands one node of the search for the nearest cell, unless that has got no nearer for too long.
    fn step_nearer(&mut self, potential: &Potential, slice: &mut Slice) -> Option<Status> {
        let rank = |id: Id| potential.goal.remoteness(self.tree.cell(id));
        let least = self.nearest.map(rank);
        let is_out_of_patience =
            least.is_some_and(|squared| self.nodes - self.nearest_since > patience(squared));
        let Some((id, _)) = self.tree.peek().filter(|_| !is_out_of_patience) else {
            return Some(Status::Unreachable);
        };
        if self.nodes >= self.limits.nodes || self.tree.is_full() {
            return Some(Status::OutOfBudget);
        } else if self.tree.entry(id).cost > self.limits.cost {
            self.tree.close(id);
            slice.spend(1);
            return None;
        }
        self.nodes += 1;
        if least.is_none_or(|least| potential.goal.remoteness(self.tree.cell(id)) < least) {
            self.nearest = Some(id);
            self.nearest_since = self.nodes;
        }
        expand(&mut self.tree, id, false, potential, slice);
        slice.spend(listed_cells(&self.goal).len() as Work / 4);
        None
    }

    /// The entry of the goal's tree at the spot of one of the start's, and the cost of the whole way through there.
    fn meeting_at(&self, id: Id) -> Option<(Id, u32)> {
        let twin = self.flood.find(&self.tree.spot(id))?;
        let cost = self.tree.entry(id).cost.saturating_add(self.flood.entry(twin).cost);
        (cost <= self.limits.cost).then_some((twin, cost))
    }

    /// Expands one node; or gives the answer as far as it knows. Once the trees have met, `nearest` is where the
    /// cheapest way so far passes from one to the other.
    fn step_from_either_end(&mut self, potential: &Potential, slice: &mut Slice) -> Option<Status> {
        let best = self.nearest.and_then(|id| self.meeting_at(id)).map(|(_, cost)| cost);
        let verdict = if best.is_some() { Status::Found } else { Status::Unreachable };
        let (Some(forward), Some(backward)) = (self.tree.peek(), self.flood.peek()) else {
            return Some(verdict);
        };
        let least = (u64::from(forward.1) + u64::from(backward.1)).saturating_sub(FARTHEST.into());
        let is_settled = best.map_or(least > self.limits.cost.into(), |best| least >= best.into());
        if is_settled && self.nearest.is_some() {
            return Some(verdict);
        } else if self.nodes >= self.limits.nodes || self.tree.is_full() || self.flood.is_full() {
            return Some(Status::OutOfBudget);
        }

        self.nodes += 1;
        let from_goal = self.flood.len < self.tree.len;
        let here = if from_goal { self.tree.find(&self.flood.spot(backward.0)) } else { Some(forward.0) };
        if let Some(here) = here {
            let rank = |id: Id| (potential.goal.remoteness(self.tree.cell(id)), self.tree.entry(id).cost);
            let is_better = match (self.meeting_at(here), best) {
                (Some((_, cost)), best) => best.is_none_or(|best| cost < best),
                (None, Some(_)) => false,
                (None, None) => !from_goal && self.nearest.is_none_or(|nearest| rank(here) < rank(nearest)),
            };
            if is_better {
                self.nearest = Some(here);
            }
        }
        let (tree, id) = if from_goal { (&mut self.flood, backward.0) } else { (&mut self.tree, forward.0) };
        expand(tree, id, from_goal, potential, slice);
        slice.spend(listed_cells(&self.goal).len() as Work / 8);
        None
    }

    /// Opens the nodes near edits again, if an answer has to wait for that. Returns whether it did.
    fn mend(&mut self, status: Status, potential: &Potential, slice: &mut Slice) -> bool {
        let is_due = status != Status::OutOfBudget && self.mendings < MENDINGS && !self.unmended.is_empty();
        if is_due {
            self.mendings += 1;
            let looked_at = self.tree.reopen(&self.unmended, |cell| potential.of(cell, false))
                + self.flood.reopen(&self.unmended, |cell| potential.of(cell, true));
            self.unmended.clear();
            slice.spend(1 + looked_at / 2);
        }
        is_due
    }

    /// Gives the way through `nearest`, and begins again if an edit has broken that. Returns whether it holds.
    fn end_aloft(&mut self, status: Status, slice: &mut Slice, path: &mut Path) -> bool {
        let meeting = self.nearest.and_then(|id| self.meeting_at(id));
        let cost = meeting.map(|(_, cost)| cost).or(self.nearest.map(|id| self.tree.entry(id).cost));
        // Each spot from the last to the first, with the cost that the search took the way there to have.
        let whole = cost.unwrap_or(0);
        let onward = meeting.into_iter().flat_map(|(twin, _)| self.flood.lineage(twin).skip(1));
        let onward = onward.map(|id| (self.flood.spot(id), whole.saturating_sub(self.flood.entry(id).cost)));
        let mut spots: Vec<(Spot, u32)> = onward.collect();
        spots.reverse();
        let back = self.nearest.into_iter().flat_map(|id| self.tree.lineage(id));
        spots.extend(back.map(|id| (self.tree.spot(id), self.tree.entry(id).cost)));

        let terrain = slice.terrain;
        path.set(
            status,
            whole,
            spots.iter().map(|(spot, _)| (terrain.cell_of(spot), *spot, MoveKind::UNKNOWN)),
        );
        slice.spend(1 + spots.len() as Work / 2);
        let mut in_doubt = spots.windows(2).filter(|pair| self.edited.holds(terrain.cell_of(&pair[1].0)));
        let holds = in_doubt.all(|pair| {
            let ((to, after), (from, before)) = (pair[0], pair[1]);
            slice
                .step_between(&from, &to)
                .is_some_and(|(cost, _)| u32::from(cost) <= after.saturating_sub(before))
        });
        if !holds {
            self.begin(slice);
        }
        holds
    }
}

/// Closes the entry that a tree has next, and relaxes the moves from it; or in the goal's tree, those into it.
fn expand(tree: &mut Tree, id: Id, from_goal: bool, potential: &Potential, slice: &mut Slice) {
    let terrain = slice.terrain;
    tree.close(id);
    let (cost, parent) = (tree.entry(id).cost, tree.entry(id).parent);
    let (here, cell) = (tree.spot(id), tree.cell(id));
    let before = (parent != NO_PARENT).then(|| tree.cell(parent));
    let is_linked =
        |other| terrain.links.between(cell, other).or(terrain.links.between(other, cell)).is_some();
    let came_from = before.filter(|&before| terrain.links.is_empty() || !is_linked(before));
    let came_from = came_from.and_then(|before| heading_between(cell, before));
    let mut near = slice.planner.graph.airspace().around(terrain, &here);
    let mut tried = 0;
    for heading in near.headings(came_from) {
        tried += 1;
        let Some(spot) = near.spot_at(heading) else { continue };
        // The geometry is slow, so it is not asked about a move that can't be an improvement.
        let is_no_better = |other: Id| tree.entry(other).cost <= cost.saturating_add(terrain.floor.straight);
        if near.is_rough(heading) && tree.find(&spot).is_some_and(is_no_better) {
            continue;
        }
        let cost =
            near.move_with(heading, &spot, from_goal).and_then(|found| cost.checked_add(found.cost.into()));
        if let Some(cost) = cost {
            let offer = Offer { spot, cost, parent: id, kind: MoveKind::UNKNOWN };
            tree.relax(offer, !potential.is_greedy, |cell| potential.of(cell, from_goal), slice.spares);
        }
    }
    if !terrain.links.is_empty() {
        terrain.links_aloft(&here, from_goal, |spot, more| {
            tried += 2;
            let offer =
                Offer { spot, cost: cost.saturating_add(more.into()), parent: id, kind: MoveKind::UNKNOWN };
            tree.relax(offer, !potential.is_greedy, |cell| potential.of(cell, from_goal), slice.spares);
        });
    }
    slice.spend(terrain.work_of(near.effort(tried)));
}
