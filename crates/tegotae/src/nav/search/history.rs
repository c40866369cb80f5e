//! What a search that is spread over ticks has read of the graph, and whether that still holds after edits.

use std::hash::{Hash, Hasher};

use crate::mix::Mixer;
use crate::nav::Planner;
use crate::nav::graph::Graph;
use crate::nav::spot_log::SpotLog;
use crate::nav::terrain::Terrain;

/// What has become of the work that a search has done. A later one outweighs an earlier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Verdict {
    /// It holds.
    Intact,
    /// The moves are the same, but some of their spots have other ids, so the marks are in the wrong places.
    Renumbered,
    /// A new search would not do the same.
    Changed,
}

/// Hashes of the edges out of a node.
#[derive(Clone, Copy, Debug, Default)]
struct Digest {
    /// Of their costs and the spots that they lead to.
    moves: u64,
    /// Of the ids that they lead to.
    ids: u64,
}

impl Digest {
    fn of(graph: &Graph, node: u32) -> Digest {
        let mut moves = Mixer::default();
        let mut ids = Mixer::default();
        for edge in graph.outgoing(&graph.nodes[node as usize]) {
            let spot = graph.spot(edge.node);
            spot.feet.iter().for_each(|c| c.hash(&mut moves));
            (u64::from(edge.cost) << 1 | u64::from(spot.standing)).hash(&mut moves);
            (u64::from(edge.node) + 1).hash(&mut ids);
        }
        Digest { moves: moves.finish(), ids: ids.finish() }
    }
}

/// The nodes that a search has expanded, with their edges.
#[derive(Clone, Debug, Default)]
pub(super) struct History(SpotLog<Digest>);

impl History {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn add(&mut self, graph: &Graph, node: u32) {
        self.0.add(graph, node, Digest::of(graph, node));
    }

    /// Compares the nodes near the edits since there had been `edit_count` with what the blocks say now.
    pub(super) fn check(&mut self, planner: &mut Planner, terrain: &Terrain, edit_count: u64) -> Verdict {
        let mut verdict = Verdict::Intact;
        self.0.visit_touched(planner, terrain, edit_count, |graph, entry| {
            if verdict == Verdict::Changed {
                return;
            }
            let Some(node) = entry.node_now(graph, terrain) else {
                verdict = Verdict::Changed;
                return;
            };
            if !graph.nodes[node as usize].is_expanded() {
                graph.expand(terrain, node);
            }
            let now = Digest::of(graph, node);
            if now.moves != entry.note.moves {
                verdict = Verdict::Changed;
            } else if (node, now.ids) != (entry.node, entry.note.ids) {
                verdict = Verdict::Renumbered;
            }
        });
        verdict
    }
}
