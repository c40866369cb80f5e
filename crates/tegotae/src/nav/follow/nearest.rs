//! A search for the nearest spot of some sort, straight on the blocks and a slice at a time.
//!
//! It is Dijkstra's algorithm. It serves a body for which the planner's graph does not hold: one in a hazard, where the
//! graph has no nodes, or one that has been slowed. Its nodes are its whole state, and all else is made from them.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::hash::BuildHasherDefault;

use serde::{Deserialize, Serialize};

use crate::mix::Mixer;
use crate::nav::Profile;
use crate::nav::metered::Work;
use crate::nav::terrain::{Memory, Move, Spot, Terrain};

/// A spot that the search has reached.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Node {
    pub spot: Spot,
    pub cost: u32,
    /// The index of the node before it. The start, at index 0, is its own parent.
    pub parent: u32,
    pub is_expanded: bool,
}

/// How a slice of the search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Found,
    Pending,
    Failed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct NearestSearch {
    /// None, once it has ended.
    pub nodes: Vec<Node>,
    #[serde(skip)]
    cache: Cache,
}

/// What makes the search quick. It changes no result, so a clone starts without it.
#[derive(Debug, Default)]
struct Cache {
    indices: HashMap<Spot, u32, BuildHasherDefault<Mixer>>,
    /// Costs and indices. A node is in it again for each time that its cost has fallen.
    open: BinaryHeap<Reverse<(u32, u32)>>,
    /// The answers of the geometry, and whom they hold for.
    memory: Option<(Profile, Memory)>,
    moves: Vec<Move>,
}

impl Clone for Cache {
    fn clone(&self) -> Cache {
        Cache::default()
    }
}

impl PartialEq for Cache {
    fn eq(&self, _: &Cache) -> bool {
        true
    }
}

impl NearestSearch {
    pub(super) fn starting_at(spot: Spot) -> NearestSearch {
        NearestSearch::of(vec![Node { spot, cost: 0, parent: 0, is_expanded: false }])
    }

    pub(super) fn of(nodes: Vec<Node>) -> NearestSearch {
        NearestSearch { nodes, cache: Cache::default() }
    }

    pub(super) fn is_under_way(&self) -> bool {
        !self.nodes.is_empty()
    }

    /// Goes on for about `work`, and gives up beyond `most_nodes`. If it finds a spot that `is_goal`, it puts the spots
    /// after the start in `way`, from the last to the first.
    pub(super) fn resume(
        &mut self,
        terrain: &Terrain,
        work: Work,
        most_nodes: usize,
        is_goal: impl Fn(&Spot) -> bool,
        way: &mut Vec<Spot>,
    ) -> Outcome {
        self.fill_cache(terrain);
        let mut spent = 0;
        let outcome = loop {
            let Some(Reverse((_, index))) = self.cache.open.pop() else { break Outcome::Failed };
            let node = self.nodes[index as usize];
            if node.is_expanded {
                continue;
            }
            if is_goal(&node.spot) {
                let back =
                    std::iter::successors(Some(index), |&at| self.nodes.get(at as usize).map(|it| it.parent));
                let nodes = back.take_while(|&at| at != 0).take(self.nodes.len());
                way.extend(nodes.filter_map(|at| self.nodes.get(at as usize)).map(|it| it.spot));
                break Outcome::Found;
            }
            spent += self.expand(terrain, index);
            if self.nodes.len() > most_nodes {
                break Outcome::Failed;
            }
            if spent >= work {
                return Outcome::Pending;
            }
        };
        *self = NearestSearch::default();
        outcome
    }

    fn fill_cache(&mut self, terrain: &Terrain) {
        let Cache { indices, open, memory, .. } = &mut self.cache;
        if indices.is_empty() {
            for (index, node) in (0..).zip(&self.nodes) {
                indices.insert(node.spot, index);
                open.extend((!node.is_expanded).then_some(Reverse((node.cost, index))));
            }
        }
        match memory {
            Some((profile, memory)) if profile == terrain.profile => memory.blocks_changed(),
            _ => *memory = None,
        }
    }

    /// Takes in the moves from a node, and returns the work of finding them.
    fn expand(&mut self, terrain: &Terrain, parent: u32) -> Work {
        let Cache { indices, open, memory, moves } = &mut self.cache;
        let (_, memory) = memory.get_or_insert_with(|| (*terrain.profile, Memory::default()));
        self.nodes[parent as usize].is_expanded = true;
        let from = self.nodes[parent as usize];
        // An edit may have taken the spot away since it was reached.
        if !memory.has_spot(terrain, &from.spot) {
            return 1;
        }
        let effort = terrain.moves_from(memory, &from.spot, moves);
        for step in moves.iter().filter(|step| !terrain.is_obstructed(from.spot.feet, step.to.feet)) {
            let cost = from.cost.saturating_add(step.cost.into());
            let node = Node { spot: step.to, cost, parent, is_expanded: false };
            let index = *indices.entry(step.to).or_insert(self.nodes.len() as u32);
            match self.nodes.get_mut(index as usize) {
                None => self.nodes.push(node),
                Some(known) if cost < known.cost && !known.is_expanded => *known = node,
                Some(_) => continue,
            }
            open.push(Reverse((cost, index)));
        }
        terrain.work_of(effort)
    }
}
