//! Decides which tiers of balls meet which.

use super::Ball;
use super::join::Joiner;
use super::scan::Sink;
use super::tiers::{TierSpace, Tiers};

/// With `may_store`, pairs may wait in memory before they reach the sink, which threads need.
#[derive(Clone, Default)]
pub(super) struct Finder {
    pub(super) joiner: Joiner,
    tiers: [TierSpace; 2],
    order: Vec<u32>,
}

impl Finder {
    /// Each tier meets itself, then all that are smaller. Either shape of a pair may come first.
    pub(super) fn pairs<B: Ball>(&mut self, balls: &[B], may_store: bool, sink: &mut Sink<'_>) {
        let Self { joiner, tiers: [space, _], order } = self;
        let mut tiers = Tiers::new(joiner.simd, balls, space);
        // Shapes without a radius never overlap each other, however many share a point.
        while tiers.rest().max_radius > 0.0 {
            let [mut largest, smaller] = tiers.take_largest_or_all();
            if largest.len() > 1 {
                joiner.within(largest, may_store, sink);
                if !smaller.is_empty() {
                    // Probes that follow each other in space find their runs in the cache.
                    order.clear();
                    order.extend_from_slice(joiner.grid.order());
                    largest.ids = Some(order);
                }
            }
            joiner.across([largest, smaller], may_store, sink);
        }
    }

    /// The largest tier of either side meets all that is left of the other side.
    pub(super) fn between<B: Ball>(&mut self, a: &[B], b: &[B], may_store: bool, sink: &mut Sink<'_>) {
        let Self { joiner, tiers: [space_a, space_b], .. } = self;
        let mut a = Tiers::new(joiner.simd, a, space_a);
        let mut b = Tiers::new(joiner.simd, b, space_b);
        while !a.rest().is_empty() && !b.rest().is_empty() {
            let groups = match (a.rest().max_radius, b.rest().max_radius) {
                (0.0, 0.0) => return,
                (radius_a, radius_b) if radius_a >= radius_b => [a.take_largest()[0], b.rest()],
                _ => [a.rest(), b.take_largest()[0]],
            };
            joiner.across(groups, may_store, sink);
        }
    }
}
