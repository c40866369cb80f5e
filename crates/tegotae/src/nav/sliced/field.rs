//! A flow field that grows only as far as its chasers need.
//!
//! It is A* backward from the target, toward the box around the chasers (Silver's Reverse Resumable A*). It stops when
//! it covers them all, and goes on if one strays off it. Each entry's parent is the next spot on the way.
//!
//! If all that leads to the target is covered and a chaser is still left out, the target is beyond that one's reach.
//! The field then takes the spots in a cube around the target as further goals, and then those in larger ones. So each
//! chaser gets the smallest cube that it can reach.

use super::tree::{NO_PARENT, Offer, Tree};
use super::{Edited, Slice, Spares};
use crate::nav::Link;
use crate::nav::costs::CostFloor;
use crate::nav::links::{LinkEstimate, Links};
use crate::nav::metered::Work;
use crate::nav::terrain::{AgentType, MoveKind, Reach, Spot, Terrain};
use crate::voxel::edits::{self, Cells};
use crate::voxel::fixed::{self, Fixed, each};

/// How many cells each cube reaches from the target.
const CUBES: [i32; 8] = [1, 2, 3, 4, 6, 8, 12, FARTHEST];
const FARTHEST: i32 = 16;
/// A count of columns that is past the last cube.
const NO_CUBES: u32 = u32::MAX;
/// A spot of a cube starts at this many times the cost of walking its distance from the target, so that a chaser
/// would sooner walk to a nearer one than stay.
const DISTANCE_WEIGHT: u32 = 4;
/// The work of looking for spots in a column of a cube.
const SCANNING: Work = 10;
/// So many fields are kept for their memory.
const SPARE_FIELDS: usize = 16;

#[derive(Clone, Debug, Default)]
pub(in crate::nav) struct Field {
    pub(super) target: [Fixed; 3],
    /// The spot that the target is on or above, if the chasers could be there.
    pub(super) source: Option<Spot>,
    /// The search heads for this box.
    pub(super) focus: Cells,
    pub(super) range: u32,
    pub(super) tree: Tree,
    /// How many columns have given goals, counting through the cubes one after another.
    pub(super) columns: u32,
    pub(super) is_exhausted: bool,
    pub(super) spent: Work,
    /// The cells whose moves may have changed since it began.
    pub(super) edited: Edited,
    /// What the links take off its estimates, and the stamp of those links. It follows from them and the focus.
    pub(super) by_links: (u64, LinkEstimate),
}

/// What a field says of a spot.
#[derive(Clone, Copy)]
pub(in crate::nav) enum Lead {
    Next(Spot, MoveKind),
    /// An edit has broken the move on, so it has to wait for a newer field.
    Broken,
    AtTarget,
    /// It can get no nearer.
    Nearest,
}

/// The least cost between a cell and a box, on the level.
fn estimate(floor: &CostFloor, [min, max]: &Cells, cell: [i32; 3]) -> u32 {
    let gap = |i: usize| (min[i] - cell[i]).max(cell[i] - max[i]).max(0).unsigned_abs();
    let [x, z] = [gap(0), gap(2)];
    x.max(z)
        .saturating_mul(floor.straight)
        .saturating_add(x.min(z).saturating_mul(floor.diagonal - floor.straight))
}

/// The same, if the way may take links.
#[inline]
fn estimate_with(by_links: &LinkEstimate, floor: &CostFloor, focus: &Cells, cell: [i32; 3]) -> u32 {
    let plain = estimate(floor, focus, cell);
    if by_links.is_empty() { plain } else { by_links.lower(plain, |exit| estimate(floor, &[exit; 2], cell)) }
}

/// A field grows backward, so to it each link leads from its end to its start.
fn link_estimate(links: &Links, floor: &CostFloor, focus: &Cells) -> (u64, LinkEstimate) {
    let backward = links.all().iter().map(|(_, link)| link.reversed());
    let distance = |cell, exit| estimate(floor, &[exit; 2], cell);
    (links.stamp(), LinkEstimate::new(backward, |cell| estimate(floor, focus, cell), distance))
}

/// The reach of the cube that the `nth` of all columns is in, and its number there. `None` past the last cube.
fn cube_of_column(mut nth: u32) -> Option<(i32, i32)> {
    for reach in CUBES {
        match nth.checked_sub((2 * reach as u32 + 1).pow(2)) {
            Some(rest) => nth = rest,
            None => return Some((reach, nth as i32)),
        }
    }
    None
}

impl Field {
    pub(in crate::nav) fn new(
        target: [Fixed; 3],
        source: Option<Spot>,
        focus: Cells,
        range: u32,
        slice: &mut Slice,
    ) -> Field {
        let Field { mut tree, mut edited, .. } = slice.spares.fields.pop().unwrap_or_default();
        edited.clear();
        tree.begin(slice.terrain.profile.walker(), slice.spares);
        let by_links = link_estimate(slice.terrain.links, slice.terrain.floor, &focus);
        slice.spend(slice.terrain.links.estimating_work());
        if let Some(source) = source {
            tree.relax(
                Offer::root(source, 0),
                false,
                |cell| estimate_with(&by_links.1, slice.terrain.floor, &focus, cell),
                slice.spares,
            );
        }
        Field {
            target,
            source,
            focus,
            range,
            tree,
            columns: 0,
            is_exhausted: false,
            spent: 0,
            edited,
            by_links,
        }
    }

    /// Makes it cover only what leads to the target. A field of a short range can't tell who is really cut off.
    pub(in crate::nav) fn without_cubes(self) -> Field {
        Field { columns: NO_CUBES, ..self }
    }

    fn has_cubes(&self) -> bool {
        (1..NO_CUBES).contains(&self.columns)
    }

    /// Whether it has covered all that leads to the target, and that leaves out `spot`. It adds the steps that it took
    /// to tell to `work`.
    pub(in crate::nav) fn has_cut_off(&self, agent: &AgentType, spot: &Spot, work: &mut Work) -> bool {
        if !self.has_cubes() || !self.may_reach(agent, spot.feet) {
            return false;
        }
        let Some(mut id) = self.tree.find(spot) else { return self.is_exhausted };
        // The count bounds a chain from a file, which might be a ring.
        for _ in 0..self.tree.len {
            match self.tree.entry(id).parent {
                NO_PARENT => break,
                parent => id = parent,
            }
            *work += 1;
        }
        self.source != Some(self.tree.spot(id))
    }

    pub(in crate::nav) fn recycle(mut self, spares: &mut Spares) {
        self.tree.clear(spares);
        if spares.fields.len() < SPARE_FIELDS {
            spares.fields.push(self);
        }
    }

    pub(in crate::nav) fn spent(&self) -> Work {
        self.spent
    }

    /// Whether a new field for a target at `feet`, on or above `source`, would be the same.
    pub(in crate::nav) fn is_current(&self, feet: [Fixed; 3], source: Option<Spot>) -> bool {
        let has_same_cubes = !self.has_cubes() || self.target.map(fixed::to_cell) == feet.map(fixed::to_cell);
        self.source == source && has_same_cubes && self.edited.is_empty()
    }

    /// Whether a body at `feet` may be within its range, were there no blocks in the way.
    pub(in crate::nav) fn may_reach(&self, agent: &AgentType, feet: [Fixed; 3]) -> bool {
        Field::is_in_range(agent, self.target, feet, self.range)
    }

    pub(in crate::nav) fn is_in_range(
        agent: &AgentType,
        target: [Fixed; 3],
        feet: [Fixed; 3],
        range: u32,
    ) -> bool {
        let [from, to] = [each(|i| fixed::to_cell(feet[i])), each(|i| fixed::to_cell(target[i]))];
        let distance = |from, to| estimate(&agent.floor, &[to; 2], from);
        let reach = || range / agent.floor.straight;
        distance(from, to) <= range
            || (!agent.links.is_empty() && agent.links.may_join([from, to], range, reach(), distance))
    }

    /// Whether it lacks a spot, and may yet grow to cover it.
    #[inline]
    pub(in crate::nav) fn is_wanted_at(&self, agent: &AgentType, spot: &Spot) -> bool {
        !self.is_exhausted && self.may_reach(agent, spot.feet) && self.tree.find(spot).is_none()
    }

    #[inline]
    pub(in crate::nav) fn lead(&self, terrain: &Terrain, from: &Spot) -> Option<Lead> {
        let id = self.tree.find(from)?;
        let entry = self.tree.entry(id);
        if entry.parent == NO_PARENT {
            return Some(if self.source == Some(*from) { Lead::AtTarget } else { Lead::Nearest });
        }
        let next = self.tree.spot(entry.parent);
        let kind = if self.edited.holds(self.tree.cell(id)) {
            terrain.kind_between(from, &next)
        } else {
            Some(entry.kind)
        };
        Some(kind.map_or(Lead::Broken, |kind| Lead::Next(next, kind)))
    }

    /// Takes note of an edit that may have changed the moves from `cells`.
    pub(in crate::nav) fn note_edit(&mut self, cells: Cells, reach: &Reach) {
        let target = self.target.map(fixed::to_cell);
        let cube = [-FARTHEST, FARTHEST].map(|by| target.map(|c| c + by));
        if edits::meet(&reach.targets.around(cells), &self.tree.bounds)
            || (self.has_cubes() && edits::meet(&cells, &cube))
        {
            self.edited.add(cells);
        }
        self.tree.unbuild(&cells);
    }

    /// Takes note of a link that has been added or removed, however far off.
    pub(in crate::nav) fn note_link(&mut self, link: Link) {
        self.edited.add([link.start(); 2]);
    }

    /// Grows until it covers `spots` or can grow no more, and returns whether it got that far within the slice.
    pub(in crate::nav) fn cover(&mut self, spots: impl Iterator<Item = Spot>, slice: &mut Slice) -> bool {
        let (floor, before) = (slice.terrain.floor, slice.work_left);
        if self.by_links.0 != slice.terrain.links.stamp() {
            self.by_links = link_estimate(slice.terrain.links, floor, &self.focus);
            self.tree.forget_estimates();
        }
        self.tree.prepare(|cell| estimate_with(&self.by_links.1, floor, &self.focus, cell));
        let mut covers_all = true;
        'spots: for spot in spots {
            while self.is_wanted_at(slice.terrain.agent, &spot) {
                if slice.is_over() {
                    covers_all = false;
                    break 'spots;
                }
                self.grow(slice);
            }
        }
        self.spent = self.spent.saturating_add((before - slice.work_left) as Work);
        covers_all
    }

    fn grow(&mut self, slice: &mut Slice) {
        let (floor, focus) = (slice.terrain.floor, self.focus);
        let next_column = cube_of_column(self.columns);
        let is_cube_whole = next_column.is_none_or(|(_, nth)| nth == 0);
        match (self.tree.peek(), next_column) {
            _ if self.tree.is_full() => self.is_exhausted = true,
            (Some((id, _)), _) if is_cube_whole => {
                // A cube's goals don't start at 0.
                let last_reach =
                    self.columns.checked_sub(1).and_then(cube_of_column).map_or(0, |(reach, _)| reach);
                let range =
                    self.range.saturating_add(DISTANCE_WEIGHT * 2 * last_reach as u32 * floor.straight);
                self.tree.expand_backward(
                    id,
                    range,
                    |cell| estimate_with(&self.by_links.1, floor, &focus, cell),
                    slice,
                );
            }
            (_, Some((reach, nth))) => self.add_goals_of_column(reach, nth, slice),
            (_, None) => self.is_exhausted = true,
        }
    }

    fn add_goals_of_column(&mut self, reach: i32, nth: i32, slice: &mut Slice) {
        let terrain = slice.terrain;
        let [x, y, z] = terrain.profile.walker().cell_at(self.target);
        let [x, z] = [x + nth % (2 * reach + 1) - reach, z + nth / (2 * reach + 1) - reach];
        self.columns += 1;
        slice.spend(SCANNING);
        terrain.spots_between([x, y - reach, z], [x, y + reach, z], |spot| {
            // Height is added, so that each step toward a target high above counts in full.
            let [x, y, z] = each(|i| fixed::to_blocks(spot.feet[i] - self.target[i]));
            let distance = (x * x + z * z).sqrt() + y.abs();
            let cost = (distance * f64::from(DISTANCE_WEIGHT * terrain.floor.straight)) as u32;
            let estimate = |cell| estimate_with(&self.by_links.1, terrain.floor, &self.focus, cell);
            self.tree.relax(Offer::root(spot, cost), false, estimate, slice.spares);
            slice.spend(2);
        });
    }
}
