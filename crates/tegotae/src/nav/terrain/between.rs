//! The move between two given spots: which of several it is, its kind and its legs.

use super::kinds::{Family, Route, leap};
use super::trip::{Leg, Trip};
use super::{Move, MoveKind, Spot, Terrain};
use crate::voxel::fixed;
use crate::voxel::surroundings::Surroundings;

impl Terrain<'_> {
    /// The cheapest move between two spots, if there still is one. Its legs are added to `legs`.
    pub(in crate::nav) fn move_between(
        &self,
        from: &Spot,
        to: &Spot,
        legs: Option<&mut Vec<Leg>>,
    ) -> Option<Move> {
        if let Some(link) = self.link_between(from, to) {
            legs.into_iter().for_each(|legs| legs.push(self.link_leg(to)));
            return Some(link);
        }
        if self.is_aloft() {
            return self.move_aloft(from, to, legs);
        }
        self.cheapest(from, to, MoveKind::UNKNOWN, legs).map(|(_, found)| found)
    }

    /// The kind of the cheapest move between two spots, if there still is one.
    pub(in crate::nav) fn kind_between(&self, from: &Spot, to: &Spot) -> Option<MoveKind> {
        self.link_between(from, to).map(|link| link.kind).or_else(|| self.kind_without_links(from, to))
    }

    fn kind_without_links(&self, from: &Spot, to: &Spot) -> Option<MoveKind> {
        if self.is_aloft() {
            return self.move_aloft(from, to, None).map(|found| found.kind);
        }
        let mut legs = Vec::new();
        let (route, _) = self.cheapest(from, to, MoveKind::UNKNOWN, Some(&mut legs))?;
        Some(MoveKind::of(route, &legs, &self.profile.movement))
    }

    /// Adds the legs of the cheapest move between two spots, if there still is one. A known `kind` must be right for
    /// the blocks as they are now, and then gives the very same legs sooner.
    #[inline]
    pub(in crate::nav) fn add_legs(
        &self,
        from: &Spot,
        to: &Spot,
        kind: MoveKind,
        legs: &mut Vec<Leg>,
    ) -> Option<()> {
        match kind.loose_leg(to.feet, &self.profile.movement) {
            _ if self.link_between(from, to).is_some() => legs.push(self.link_leg(to)),
            Some(leg) => legs.push(leg),
            None if self.is_aloft() => _ = self.move_aloft(from, to, Some(legs))?,
            None => _ = self.cheapest(from, to, kind, Some(legs))?,
        }
        Some(())
    }

    /// The move that a route makes from a spot, with its kind. `legs` is scratch space.
    pub(super) fn move_along(&self, from: &Spot, route: Route, legs: &mut Vec<Leg>) -> Option<Move> {
        let here = self.surroundings_of(from);
        legs.clear();
        let found =
            route.travel(Trip::new(self, from.feet, here, Some(legs))).filter(|found| found.to != *from)?;
        // The kind is that of the cheapest move to the same spot, which is seldom another. The two ways around a
        // corner have one kind, so neither is a rival of the other.
        let apart = self.cells_apart(from, &found.to);
        let mut rivals = Route::between(self, from, &found.to).filter(|&other| {
            let same_kind = other == route || [other.family(), route.family()] == [Family::Around; 2];
            !same_kind && other.least_cost(self, apart) <= found.cost.into()
        });
        let is_as_cheap = |other: Route| {
            let rival = other.travel(Trip::new(self, from.feet, here, None));
            rival.is_some_and(|rival| rival.to == found.to && rival.cost <= found.cost)
        };
        let kind = if rivals.any(is_as_cheap) {
            self.kind_without_links(from, &found.to).unwrap_or_default()
        } else {
            MoveKind::of(route, legs, &self.profile.movement)
        };
        Some(Move { kind, ..found })
    }

    /// The first of the cheapest routes of a kind between two spots, and its move. Its legs are added to `legs`.
    pub(super) fn cheapest(
        &self,
        from: &Spot,
        to: &Spot,
        kind: MoveKind,
        mut legs: Option<&mut Vec<Leg>>,
    ) -> Option<(Route, Move)> {
        let here = self.surroundings_of(from);
        if here.buried || !(here.supported() || here.held()) || self.takes_a_link(from, to) {
            return None;
        }
        let apart = self.cells_apart(from, to);
        let first = legs.as_ref().map_or(0, |legs| legs.len());
        let mut best: Option<(Route, Move)> = None;
        let routes = Route::between(self, from, to).chain(leap::route(self, from, to));
        for route in routes.filter(|&route| kind.admits(route)) {
            let to_beat = best.map_or(u32::MAX, |(_, best)| best.cost.into());
            if best.is_some() && route.least_cost(self, apart) >= to_beat {
                continue;
            }
            // The legs of this trip go behind those of the best so far, and then one lot or the other is taken out.
            let own = legs.as_ref().map_or(0, |legs| legs.len());
            let found = route.travel(Trip::new(self, from.feet, here, legs.as_deref_mut()));
            let better = found.filter(|found| found.to == *to && u32::from(found.cost) < to_beat);
            match &mut legs {
                Some(legs) if better.is_some() => _ = legs.drain(first..own),
                Some(legs) => legs.truncate(own),
                None => {}
            }
            best = better.map(|found| (route, found)).or(best);
        }
        best
    }

    /// From the cell of one spot to that of another.
    pub(super) fn cells_apart(&self, from: &Spot, to: &Spot) -> [i32; 3] {
        let from = self.cell_of(from);
        let to = self.cell_of(to);
        fixed::each(|i| to[i] - from[i])
    }

    fn surroundings_of(&self, spot: &Spot) -> Surroundings {
        self.view.surroundings(&self.walker.box_at(spot.feet))
    }
}
