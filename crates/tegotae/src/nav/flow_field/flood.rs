//! The search that makes a flow field.
//!
//! It is Dijkstra's algorithm from all the goals at once, backward along the edges, over a bucket queue. No move costs
//! less than a straight step or the cheapest link, so nodes whose costs differ by less than that can't improve each other. Each round
//! takes all such nodes as one batch, which lets the processor wait for their memory at the same time.

use std::hint::select_unpredictable;

use crate::nav::graph::{EdgeGroup, GROUP_SIZE, Graph, Node};
use crate::nav::search::Origin;
use crate::nav::search::buckets::Buckets;
use crate::nav::terrain::{Neighborhood, Spot, Terrain};
use crate::nav::{Location, Planner};
use crate::voxel::edits::{self, Cells};

pub(super) const UNREACHED: u32 = u32::MAX;
/// No range is greater than this, which leaves room to add the cost of an edge.
const MAX_RANGE: u32 = UNREACHED - (1 << 17);
/// The sky has no end, so a flier's field stops growing once it has this many cells.
const MOST_CELLS_ALOFT: usize = 1 << 16;
/// A field is dense if it covers more than one in this many of the graph's nodes.
const DENSE_SHARE: usize = 16;
/// Around a body, the cells that it may come down in or go to from there: two rings, at any height.
const FALL: Neighborhood = Neighborhood { min: [-2, i32::MIN, -2], max: [2, i32::MAX, 2] };

/// The costs of a field, complete or on their way to that.
#[derive(Clone, Debug, Default)]
pub(super) struct Flood {
    /// The cost of each node, by its id. The way on is not kept: it is the edge that agrees with these costs.
    pub costs: Vec<u32>,
    /// The nodes whose costs are final, cheapest first.
    pub covered: Vec<u32>,
    /// How many of them have had their edges relaxed.
    relaxed: usize,
    pub open: Buckets,
    /// Scratch space for costs and nodes on their way to `open`.
    better: Vec<[u32; 2]>,
    range: u32,
    /// Its ways lead away from its sources, not to them.
    pub is_outward: bool,
    /// Each source that is a body, with the spot where that stands or would come down.
    bodies: Vec<(Location, Option<Spot>)>,
    /// A box around the sources and the relaxed nodes.
    bounds: Cells,
    /// The planner's count of edits when it last ran.
    pub edit_count: u64,
    /// An edit between two slices may have changed what it had done.
    pub was_disturbed: bool,
}

impl Flood {
    /// Empties it, and queues its sources. It goes along incoming edges if `INWARD`, and otherwise along outgoing ones.
    pub(super) fn begin<const INWARD: bool>(
        &mut self,
        planner: &mut Planner,
        terrain: &Terrain,
        sources: &mut dyn Iterator<Item = Location>,
        range: u32,
    ) {
        planner.sync(terrain);
        self.clear();
        self.range = range.min(MAX_RANGE);
        self.is_outward = !INWARD;
        self.edit_count = planner.edit_count();
        for source in sources {
            self.bounds = edits::including(self.bounds, source.0.cell(terrain));
            let mut found = None;
            spots_of(source, !INWARD, terrain, |spot| {
                found = Some(spot);
                let node = planner.graph.node(&spot);
                self.make_room(&planner.graph);
                if self.costs[node as usize] != 0 {
                    self.costs[node as usize] = 0;
                    self.open.push(0, node);
                }
            });
            if matches!(source.0, Origin::Feet(_)) {
                self.bodies.push((source, found));
            }
        }
    }

    /// Takes a time that follows from what it has reached, and not from the size of the graph.
    fn clear(&mut self) {
        if self.is_dense(self.covered.len()) {
            self.costs.fill(UNREACHED);
        } else {
            self.covered.iter().for_each(|&id| self.costs[id as usize] = UNREACHED);
            self.drop_open();
        }
        self.covered.clear();
        self.relaxed = 0;
        self.open.clear(0);
        self.bodies.clear();
        self.bounds = edits::NO_CELLS;
        self.was_disturbed = false;
    }

    /// Whether, for so many nodes, going through the whole graph in order beats hopping about in memory.
    fn is_dense(&self, nodes: usize) -> bool {
        nodes > self.costs.len() / DENSE_SHARE
    }

    /// Forgets the nodes that it has reached and not covered.
    fn drop_open(&mut self) {
        while let Some((cost, id)) = self.open.peek() {
            self.open.take();
            if self.costs[id as usize] == cost {
                self.costs[id as usize] = UNREACHED;
            }
        }
    }

    pub(super) fn make_room(&mut self, graph: &Graph) {
        self.costs.resize(self.costs.len().max(graph.nodes.len()), UNREACHED);
    }

    /// Relaxes the edges of at most `budget` nodes, and returns whether it is complete. It tells `note` of each node
    /// whose cost it lowers.
    pub(super) fn run<const INWARD: bool>(
        &mut self,
        graph: &mut Graph,
        terrain: &Terrain,
        budget: u64,
        mut note: impl FnMut(&Graph, u32),
    ) -> bool {
        let least_cost = terrain.floor.straight.min(terrain.links.least_cost());
        let first = self.relaxed;
        let until = usize::try_from(budget).map_or(usize::MAX, |budget| first.saturating_add(budget));
        while self.cover_more(least_cost) && self.relaxed < until {
            if self.covered.len() >= MOST_CELLS_ALOFT && terrain.is_aloft() {
                self.range = 0;
            }
            let end = self.covered.len().min(until);
            for &id in &self.covered[self.relaxed..end] {
                if INWARD {
                    graph.complete_incoming(terrain, id);
                } else {
                    graph.expand_and_link(terrain, id);
                }
            }
            self.make_room(graph);
            let count = self.relax_until::<INWARD>(graph, end);
            self.open.push_all(&self.better[..count], |node| {
                graph.prefetch::<INWARD>(node);
                note(graph, node);
            });
        }
        let is_complete = self.relaxed == self.covered.len();
        if is_complete {
            // What is still open lies beyond the range.
            self.drop_open();
        }
        if is_complete && self.is_dense(self.relaxed - first) {
            let nodes = graph.nodes.iter().zip(&self.costs);
            let covered = nodes.filter_map(|(node, &cost)| (cost != UNREACHED).then_some(node));
            self.bounds = including_nodes(self.bounds, covered);
        } else {
            let relaxed = self.covered[first..self.relaxed].iter().map(|&id| &graph.nodes[id as usize]);
            self.bounds = including_nodes(self.bounds, relaxed);
        }
        is_complete
    }

    /// If all covered nodes are relaxed, covers a batch: the open nodes within `width` of the least cost. Returns
    /// whether any node is left to relax.
    #[inline(never)]
    fn cover_more(&mut self, width: u32) -> bool {
        while self.relaxed == self.covered.len() {
            let Some((least, _)) = self.open.peek().filter(|open| open.0 <= self.range) else { return false };
            let costs = &self.costs[..];
            // An entry is stale if a cheaper way to its node was found after it was pushed.
            let is_current = |cost, id: u32| costs[id as usize] == cost;
            self.open.take_range(width.min(self.range - least + 1), is_current, &mut self.covered);
        }
        true
    }

    /// Relaxes the edges of the covered nodes up to `end`, and returns how many ways it put in `better`.
    #[inline(never)]
    fn relax_until<const INWARD: bool>(&mut self, graph: &Graph, end: usize) -> usize {
        let costs = &mut self.costs[..];
        let better = &mut self.better;
        let mut count = 0;
        for &id in &self.covered[self.relaxed..end] {
            let cost = costs[id as usize];
            graph.for_each_group::<INWARD>(
                id,
                #[inline(always)]
                |group| {
                    if better.len() < count + GROUP_SIZE {
                        better.resize(count + GROUP_SIZE, [0; 2]);
                    }
                    count += relax(costs, group, cost, &mut better[count..].as_chunks_mut().0[0]);
                },
            );
        }
        self.relaxed = end;
        count
    }

    /// Gives each node that it has reached the id that `rename` says, or drops it. It leaves `costs` as they are.
    pub(super) fn rename(&mut self, rename: impl Fn(u32) -> Option<u32>) {
        self.relaxed = self.covered[..self.relaxed].iter().filter_map(|&id| rename(id)).count();
        self.covered.retain_mut(|id| rename(*id).map(|new| *id = new).is_some());
        self.open.rename(rename);
    }

    /// Whether an edit since it last ran may have changed what it has done.
    pub(super) fn is_touched(&self, planner: &Planner, terrain: &Terrain) -> bool {
        let is_near_edit = |(body, _): &&(Location, _)| {
            let (cell, half) = (body.0.cell(terrain), terrain.profile.walker().footprint() / 2);
            planner.touched_since(self.edit_count, &FALL.around([-half, half].map(|by| cell.map(|c| c + by))))
        };
        // All of a body's fall bears on where it comes down, however far that is from the field.
        let has_moved = |&(body, spot): &(Location, Option<Spot>)| {
            let mut now = None;
            spots_of(body, self.is_outward, terrain, |spot| now = Some(spot));
            now != spot
        };
        planner.touched_since(self.edit_count, &planner.graph.reach.targets.reversed().around(self.bounds))
            || self.bodies.iter().filter(is_near_edit).any(has_moved)
    }
}

/// Visits the spots of a source. A body that is a goal may be of any size.
fn spots_of(source: Location, is_start: bool, terrain: &Terrain, visit: impl FnMut(Spot)) {
    match source.0 {
        Origin::Feet(feet) if !is_start => terrain.locate_target(feet).into_iter().for_each(visit),
        origin => origin.spots(terrain, visit),
    }
}

/// Grows a box of cells to hold some nodes.
#[inline(never)]
fn including_nodes<'a>(bounds: Cells, nodes: impl Iterator<Item = &'a Node>) -> Cells {
    let [mut min, mut max] = bounds;
    for node in nodes {
        for (i, c) in node.cell.into_iter().enumerate() {
            min[i] = min[i].min(c);
            max[i] = max[i].max(c);
        }
    }
    [min, max]
}

/// For each length of a group, what turns the cost over an edge that is filler into [`UNREACHED`] by an OR.
const FILLER: [[u32; GROUP_SIZE]; GROUP_SIZE + 1] = {
    let mut masks = [[UNREACHED; GROUP_SIZE]; GROUP_SIZE + 1];
    let mut len = 0;
    while len < GROUP_SIZE {
        masks[len + 1] = masks[len];
        masks[len + 1][len] = 0;
        len += 1;
    }
    masks
};

/// Lowers `costs` across the edges of a node that costs `cost`. Puts the cost and node of each better way in `out`,
/// and returns their number. Which are better is too hard to predict, so nothing branches on it.
#[inline(always)]
fn relax(costs: &mut [u32], group: EdgeGroup, cost: u32, out: &mut [[u32; 2]; GROUP_SIZE]) -> usize {
    let filler = &FILLER[group.len.min(GROUP_SIZE)];
    let mut count = 0;
    for (edge, filler) in group.edges.iter().zip(filler) {
        let cost = (cost + u32::from(edge.cost)) | filler;
        let known = &mut costs[edge.node as usize];
        let is_better = cost < *known;
        *known = select_unpredictable(is_better, cost, *known);
        out[count] = [cost, edge.node];
        count += usize::from(is_better);
    }
    count
}
