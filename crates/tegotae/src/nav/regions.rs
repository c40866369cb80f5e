//! Which standing cells lead to which, for a whole area at once.
//!
//! Drops make moves one-way, so the graph is directed. Kosaraju's algorithm sorts its nodes into strongly connected
//! components. A cell may have spots in several, so a region is the cells whose spots lie in the same components.
//! What leads where is then a breadth-first search over the small graph of regions and components.

use std::collections::BTreeMap;

use super::Planner;
use super::graph::Graph;
use super::terrain::Terrain;
use crate::voxel::edits::{self, Cells};
use crate::voxel::{BlockStorage, VoxelError};

/// Each open cell is a node for a flier, and has up to 26 edges.
const MOST_CELLS_ALOFT: usize = 1 << 19;

/// The standing cells of an area, sorted into regions.
///
/// The cells of a region all have paths to each other, and to and from the same other cells. A cell with a thin
/// wall through it can be left on both sides but not crossed, so it is in neither side's region. Regions are
/// numbered from 0 in the order of their first cells. They do not follow later edits.
///
/// ```
/// use tegotae::nav::{Planner, Profile};
/// use tegotae::voxel::{Block, World};
///
/// let mut world = World::new();
/// world.fill([0, 1, 0], [2, 1, 0], Block::SOLID)?;
/// world.set([3, -1, 0], Block::SOLID)?;
/// let mut regions = Planner::new(Profile::default()).regions(&world, [0, 0, 0], [3, 2, 0])?;
/// let (ledge, pit, mut found) = (0, 1, Vec::new());
/// assert_eq!(regions.cells(pit), [[3, 0, 0]]);
/// regions.reachable_from(ledge, &mut found);
/// assert_eq!(found, [ledge, pit]);
/// regions.leading_to(ledge, &mut found);
/// assert_eq!(found, [ledge]);
/// # Ok::<(), tegotae::voxel::VoxelError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Regions {
    cells: Vec<Vec<[i32; 3]>>,
    /// Every cell with its region, sorted.
    index: Vec<([i32; 3], usize)>,
    /// Forward and backward links between vertices: first each region as a start, then each region as a goal,
    /// and then the strongly connected components of the spots.
    links: [Vec<Vec<usize>>; 2],
    /// For each vertex, whether the search has seen it. All are false between calls.
    seen: Vec<bool>,
    queue: Vec<usize>,
}

impl Planner {
    /// Builds the whole graph between two corners, and finds its regions. Only paths within the box count.
    ///
    /// # Errors
    /// The box holds more than 2³¹ cells near the levels that can hold blocks; or for a flier or a fish, 2¹⁹.
    pub fn regions(
        &mut self,
        blocks: &impl BlockStorage,
        corner: [i32; 3],
        opposite: [i32; 3],
    ) -> Result<Regions, VoxelError> {
        let agent = self.agent.clone();
        let terrain = Terrain::new(blocks, &agent);
        let area = self.area(&terrain, corner, opposite)?;
        let cells: i64 = (0..3).map(|i| i64::from(area[1][i] - area[0][i] + 1)).product();
        if terrain.is_aloft() && cells > MOST_CELLS_ALOFT as i64 {
            return Err(VoxelError::TooMany {
                what: "cells in the regions of a flier",
                limit: MOST_CELLS_ALOFT,
            });
        }
        self.sync(&terrain);
        self.graph.build_tiles(&terrain, area);
        Ok(Regions::new(&self.graph, &terrain, &area))
    }
}

impl Regions {
    fn new(graph: &Graph, terrain: &Terrain, area: &Cells) -> Regions {
        let (component, components) = components(graph, area);
        // The cell, id and component of each standing node in the area, sorted by cell.
        let mut standing: Vec<_> = (0..graph.nodes.len())
            .filter(|&node| graph.nodes[node].is_standing())
            .filter_map(|node| Some((graph.nodes[node].cell, node as u32, component[node]?)))
            .collect();
        standing.sort_unstable();

        // A cell's kind is its components, each with whether a path may start in it as well as end.
        let mut kinds = BTreeMap::new();
        let mut kind = Vec::new();
        let mut cells = Vec::new();
        let mut index = Vec::new();
        for spots in standing.chunk_by(|a, b| a.0 == b.0) {
            kind.clear();
            kind.extend(
                spots
                    .iter()
                    .map(|&(_, node, component)| (component, terrain.is_clear_of_doors(&graph.spot(node)))),
            );
            kind.sort_unstable_by_key(|&(component, starts)| (component, !starts));
            kind.dedup_by_key(|entry| entry.0);
            if kind.iter().any(|&(_, starts)| starts) {
                let region = kinds.get(&kind).copied().unwrap_or_else(|| {
                    kinds.insert(kind.clone(), cells.len());
                    cells.push(Vec::new());
                    cells.len() - 1
                });
                cells[region].push(spots[0].0);
                index.push((spots[0].0, region));
            }
        }

        // Link each region to the components that it starts in and from those that it ends in, and then the
        // components to each other.
        let count = cells.len();
        let mut pairs = Vec::new();
        let vertex = |component: u32| 2 * count + component as usize;
        for (kind, region) in kinds {
            for (component, starts) in kind {
                pairs.extend(starts.then_some([region, vertex(component)]));
                pairs.push([vertex(component), count + region]);
            }
        }
        for (node, from) in graph.nodes.iter().zip(&component) {
            let ends = graph.outgoing(node).iter().filter_map(|edge| from.zip(component[edge.node as usize]));
            pairs.extend(ends.filter(|(from, to)| from != to).map(|(from, to)| [vertex(from), vertex(to)]));
        }
        pairs.sort_unstable();
        pairs.dedup();
        let mut links = [(); 2].map(|()| vec![Vec::new(); vertex(components)]);
        for [from, to] in pairs {
            links[0][from].push(to);
            links[1][to].push(from);
        }
        Regions { cells, index, links, seen: vec![false; vertex(components)], queue: Vec::new() }
    }

    /// How many regions there are.
    pub fn count(&self) -> usize {
        self.cells.len()
    }

    /// The cells of a region, sorted by X, Y and Z; none if there is no such region.
    pub fn cells(&self, region: usize) -> &[[i32; 3]] {
        self.cells.get(region).map_or(&[], Vec::as_slice)
    }

    /// The region of `cell`, if it is in the area and the walker stands in it.
    pub fn region_of(&self, cell: [i32; 3]) -> Option<usize> {
        self.index.binary_search_by_key(&cell, |entry| entry.0).ok().map(|at| self.index[at].1)
    }

    /// Replaces the contents of `out` with the regions to which `region` has a path, itself too, in rising order.
    pub fn reachable_from(&mut self, region: usize, out: &mut Vec<usize>) {
        self.flood(region, false, out);
    }

    /// Replaces the contents of `out` with the regions that have a path to `region`, itself too, in rising order.
    pub fn leading_to(&mut self, region: usize, out: &mut Vec<usize>) {
        self.flood(region, true, out);
    }

    /// Searches from a region as a start to the regions as goals, or the other way if `backward`.
    fn flood(&mut self, region: usize, backward: bool, out: &mut Vec<usize>) {
        let count = self.count();
        let (first, ends) = if backward { (count, 0..count) } else { (0, count..2 * count) };
        self.queue.extend((region < count).then(|| first + region));
        let mut done = 0;
        while let Some(&vertex) = self.queue.get(done) {
            for &next in &self.links[usize::from(backward)][vertex] {
                if !self.seen[next] {
                    self.seen[next] = true;
                    self.queue.push(next);
                }
            }
            done += 1;
        }
        out.clear();
        for vertex in self.queue.drain(..) {
            self.seen[vertex] = false;
            out.extend(ends.contains(&vertex).then(|| vertex - ends.start));
        }
        out.sort_unstable();
    }
}

/// The strongly connected component of each node in `area`, and how many there are, by Kosaraju's two passes.
fn components(graph: &Graph, area: &Cells) -> (Vec<Option<u32>>, u32) {
    let inside: Vec<_> =
        graph.nodes.iter().map(|node| !node.is_removed() && edits::meet(area, &[node.cell; 2])).collect();
    // Marks a node as visited, and says whether it was still waiting for that.
    let take = |waiting: &mut [bool], node: u32| std::mem::take(&mut waiting[node as usize]);
    let edges = |node: u32| (node, graph.outgoing(&graph.nodes[node as usize]).iter());

    // The first pass is a depth-first search, which lists the nodes in the order in which it is done with them.
    let mut waiting = inside.clone();
    let mut finished = Vec::new();
    let mut trail = Vec::new();
    for root in 0..graph.nodes.len() as u32 {
        trail.extend(take(&mut waiting, root).then(|| edges(root)));
        while let Some((_, rest)) = trail.last_mut() {
            match rest.find(|edge| take(&mut waiting, edge.node)) {
                Some(edge) => trail.push(edges(edge.node)),
                None => finished.extend(trail.pop().map(|(node, _)| node)),
            }
        }
    }

    // The second takes them in reverse, and goes against the edges. All that a root still reaches is its component.
    let mut waiting = inside;
    let mut component = vec![None; graph.nodes.len()];
    let mut count = 0;
    let mut stack = Vec::new();
    for root in finished.into_iter().rev() {
        if take(&mut waiting, root) {
            stack.push(root);
            while let Some(node) = stack.pop() {
                component[node as usize] = Some(count);
                let before = graph.incoming(node).map(|edge| edge.node);
                stack.extend(before.filter(|&node| take(&mut waiting, node)));
            }
            count += 1;
        }
    }
    (component, count)
}
