//! Placing the landmarks anew, a tile at a time, once edits have worn them.
//!
//! Removed edges leave the bounds right but ever less tight, and streaming moves the rim. So each landmark in turn is
//! placed again, while the others serve. That takes two passes over the tiles: a survey, which finds the region that
//! the landmarks are in, and a wipe of its lanes, which also picks its node. Then its costs spread as after an edit.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::hash::Hasher;
use std::ops::Bound;

use super::area::Area;
use super::landmarks::Landmarks;
use super::lanes::LANDMARKS;
use super::placement::Aim;
use super::tiles::Tile;
use crate::mix::Mixer;
use crate::nav::graph::Graph;
use crate::nav::terrain::Spot;
use crate::voxel::edits::{self, Cells};

/// A renewal is due once edits have changed one node for every this many in the area.
const WEAR_SHARE: usize = 2;
/// A region is worth more landmarks if it holds one in this many of the nodes.
const REGION_SHARE: usize = 8;
/// A pass over this many nodes counts as one node of a budget.
const PASSED_PER_NODE: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Renewal {
    /// The nodes of each tile, in no order, among ids that are no longer there. They give the passes an order and a
    /// cost that do not depend on ids.
    tiles: BTreeMap<Tile, Vec<u32>>,
    /// How many nodes the area had when they were last counted.
    size: usize,
    /// How many nodes edits have changed since the last renewal began.
    worn: usize,
    /// The landmark that is being renewed; `LANDMARKS` if none is.
    landmark: usize,
    pass: Pass,
    /// Where the tiles begin that the pass has yet to visit.
    next: Bound<Tile>,
    survey: Survey,
}

#[derive(Clone, Copy, Debug)]
enum Pass {
    Survey,
    /// With the best node so far. One that more landmarks are linked with is better, and then one nearer to its aim.
    Wipe(Option<(Reverse<u32>, u64, Spot)>),
}

/// The size of the area, and of each landmark's region.
#[derive(Clone, Debug)]
struct Survey {
    nodes: usize,
    regions: [(usize, Cells); LANDMARKS],
}

impl Survey {
    const BLANK: Survey = Survey { nodes: 0, regions: [(0, edits::NO_CELLS); LANDMARKS] };

    fn add(&mut self, cell: [i32; 3], round_trips: u16) {
        self.nodes += 1;
        for (i, (size, bounds)) in self.regions.iter_mut().enumerate() {
            if round_trips >> i & 1 == 1 {
                *size += 1;
                *bounds = edits::including(*bounds, cell);
            }
        }
    }

    /// A bit for each landmark in a large region, and the box around the largest. It is `None` if all are small.
    fn main_region(&self) -> Option<(u16, Cells)> {
        let (most, bounds) = self.regions.into_iter().max_by_key(|region| region.0)?;
        let large = (0..LANDMARKS).fold(0, |large, i| large | u16::from(2 * self.regions[i].0 > most) << i);
        (most * REGION_SHARE > self.nodes).then_some((large, bounds))
    }
}

impl Renewal {
    pub(super) fn new(graph: &Graph, inside: &[u32]) -> Renewal {
        let mut tiles = BTreeMap::<Tile, Vec<u32>>::new();
        for &node in inside {
            tiles.entry(Tile::of(graph.nodes[node as usize].cell)).or_default().push(node);
        }
        tiles.values_mut().for_each(Vec::shrink_to_fit);
        Renewal {
            tiles,
            size: inside.len(),
            worn: 0,
            landmark: LANDMARKS,
            pass: Pass::Survey,
            next: Bound::Unbounded,
            survey: Survey::BLANK,
        }
    }

    pub(super) fn add_nodes(&mut self, graph: &Graph, area: Area, added: &[u32]) {
        for &node in added.iter().filter(|&&node| area.covers(graph, node)) {
            let tile = Tile::of(graph.nodes[node as usize].cell);
            let nodes = self.tiles.entry(tile).or_default();
            if nodes.len() == nodes.capacity() {
                tidy(nodes, graph, area, tile);
                // Room for as many again, so that a list is tidied only now and then.
                nodes.reserve(nodes.len());
            }
            nodes.push(node);
        }
    }

    /// Notes that edits have changed so many nodes.
    pub(super) fn wear(&mut self, nodes: usize) {
        self.worn = self.worn.saturating_add(nodes);
    }

    pub(super) fn is_due(&self) -> bool {
        self.landmark < LANDMARKS || self.worn > self.size / WEAR_SHARE
    }

    /// Visits one tile, if a renewal is due, and returns what that counts for in a budget.
    pub(super) fn step(&mut self, graph: &Graph, area: Area, landmarks: &mut Landmarks) -> u64 {
        if !self.is_due() {
            return 0;
        }
        if self.landmark == LANDMARKS {
            self.landmark = 0;
            self.worn = 0;
        }
        let Some((&tile, nodes)) = self.tiles.range_mut((self.next, Bound::Unbounded)).next() else {
            self.end_pass(graph, landmarks);
            return 1;
        };
        self.next = Bound::Excluded(tile);
        tidy(nodes, graph, area, tile);
        let seen =
            nodes.iter().map(|&node| (node, graph.nodes[node as usize].cell, landmarks.lanes_inside(node)));
        match &mut self.pass {
            Pass::Survey => seen.for_each(|(_, cell, lanes)| self.survey.add(cell, lanes.round_trips())),
            Pass::Wipe(best) => {
                let region = self.survey.main_region();
                let aim = region.map(|(large, bounds)| (large, Aim::new(bounds, self.landmark)));
                let ranks = seen.map(|(node, cell, lanes)| {
                    let (links, miss) = match aim {
                        Some((large, aim)) => {
                            ((lanes.round_trips() & large).count_ones(), aim.miss(cell, lanes))
                        }
                        // A node picked at random is most likely in a large region.
                        None => (0, scramble(cell, self.landmark)),
                    };
                    (Reverse(links), miss, graph.spot(node))
                });
                *best = ranks.chain(*best).min();
                landmarks.wipe(self.landmark, nodes);
            }
        }
        1 + (nodes.len() / PASSED_PER_NODE) as u64
    }

    fn end_pass(&mut self, graph: &Graph, landmarks: &mut Landmarks) {
        self.next = Bound::Unbounded;
        match self.pass {
            Pass::Survey => {
                self.size = self.survey.nodes;
                self.pass = Pass::Wipe(None);
            }
            Pass::Wipe(best) => {
                landmarks.place(self.landmark, best.and_then(|(.., spot)| graph.find(&spot)));
                self.landmark += 1;
                self.pass = Pass::Survey;
                self.survey = Survey::BLANK;
            }
        }
    }
}

/// A number that looks random, and is the same on every platform.
fn scramble(cell: [i32; 3], landmark: usize) -> u64 {
    let mut mixer = Mixer::default();
    mixer.write_usize(landmark);
    cell.into_iter().for_each(|c| mixer.write_u64(c as u64));
    mixer.finish()
}

/// Leaves each node of a tile in its list once, and nothing else.
fn tidy(nodes: &mut Vec<u32>, graph: &Graph, area: Area, tile: Tile) {
    nodes.retain(|&node| area.covers(graph, node) && Tile::of(graph.nodes[node as usize].cell) == tile);
    nodes.sort_unstable();
    nodes.dedup();
}
