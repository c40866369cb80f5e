//! Moves wait in a node of their own until it is full, so that the fetches of their leaves overlap.
//!
//! Single queries read that node, and pass over what the trees say of its slots. Joins settle it first.

use super::node::{BALL, Cover, Entry, LANES, Node, Place};
use super::{Index, MIN_FILL};
use crate::prefetch::prefetch;

#[derive(Clone)]
pub(super) struct Waiting<const N: usize> {
    /// A leaf outside the trees, with each slot at most once. Its vacant lanes are on no layer.
    pub(super) node: Node<N>,
    /// A bit for each slot, modulo 64, which spares most searches.
    sieve: u64,
}

impl<const N: usize> Default for Waiting<N> {
    fn default() -> Self {
        Self { node: Node::new(0, 0), sieve: 0 }
    }
}

impl<const N: usize> Waiting<N> {
    #[inline]
    pub(super) fn lane_of(&self, slot: u32) -> Option<usize> {
        if self.sieve >> (slot % 64) & 1 == 0 {
            return None;
        }
        self.node.ids[..self.node.len.into()].iter().position(|id| id & !BALL == slot)
    }
}

impl<const N: usize> Index<N> {
    /// For a change of box alone.
    #[inline]
    pub(in crate::hit::set) fn update(&mut self, slot: u32, cover: Cover<N>, ball: bool) {
        let leaf = &self.nodes[self.places[slot as usize].node()];
        prefetch(&leaf.tier);
        leaf.prefetch(false);
        let len = usize::from(self.waiting.node.len);
        let lane = self.waiting.lane_of(slot).unwrap_or(len) % LANES;
        let Waiting { node, sieve } = &mut self.waiting;
        node.set_cover(lane, &cover);
        node.ids[lane] = slot | (BALL * u32::from(ball));
        node.len += u8::from(lane == len);
        *sieve |= 1 << (slot % 64);
        if usize::from(node.len) == LANES {
            self.settle();
        }
    }

    /// Brings the trees up to date.
    pub(in crate::hit::set) fn settle(&mut self) {
        let len = usize::from(std::mem::take(&mut self.waiting.node.len));
        self.waiting.sieve = 0;
        for lane in 0..len {
            let entry = self.waiting.node.entry(lane);
            self.waiting.node.layers[lane] = 0;
            let place = self.places[(entry.id & !BALL) as usize];
            let leaf = &mut self.nodes[place.node()];
            leaf.restless = true;
            if leaf.cover.holds_box(&entry.cover) && leaf.tier == entry.cover.tier() {
                leaf.set_box(place.lane(), &entry.cover);
            } else {
                self.relocate(place, entry);
            }
        }
    }

    /// Finds another leaf for a shape, looking no higher up the tree than it must.
    #[inline(never)]
    fn relocate(&mut self, place: Place, entry: Entry<N>) {
        self.relocations = self.relocations.saturating_add(1);
        let (mut id, tier) = (place.node(), entry.cover.tier());
        let leaf_serves = usize::from(self.nodes[id].len) > MIN_FILL && self.nodes[id].tier == tier;
        self.take(place);
        if !leaf_serves {
            return self.add(entry, tier, 0);
        }
        while self.nodes[id].parent != Place::NOWHERE && !self.nodes[id].cover.holds_box(&entry.cover) {
            id = self.nodes[id].parent.node();
        }
        self.add_below(id, entry, 0);
    }
}
