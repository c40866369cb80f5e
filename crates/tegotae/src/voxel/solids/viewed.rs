//! What the geometry asks of solids while they stand still.

use super::{Solid, Solids};
use crate::voxel::fixed::{Aabb, Fixed};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;

impl<'a> View<'a> {
    /// The blocks alone.
    #[inline]
    pub(crate) fn without_solids(mut self) -> View<'a> {
        self.moving = None;
        self
    }

    /// Whether any block or solid may be one-way.
    #[inline(always)]
    pub(crate) fn may_have_platforms(&self) -> bool {
        self.kinds.has_one_way | self.moving.is_some()
    }

    /// Whether a solid may be within `margin` of `region`; a no is sure.
    #[inline(always)]
    pub(crate) fn is_by_a_solid(&self, region: &Aabb, margin: Fixed) -> bool {
        self.moving.is_some_and(|solids| solids.any_near(&region.grown(margin)))
    }
}

impl Solid {
    /// Whether it overlaps `region`. Of a one-way solid only the top counts, and only if the region `meets_platforms`.
    #[inline]
    fn stands_in(&self, region: &Aabb, meets_platforms: bool) -> bool {
        self.aabb.overlaps(region)
            && (!self.is_one_way || (meets_platforms && self.aabb.max[1] <= region.max[1]))
    }
}

impl Solids {
    #[inline(never)]
    fn any_near(&self, region: &Aabb) -> bool {
        let mut any = false;
        self.near(region, |_, _| any = true);
        any
    }

    pub(crate) fn any_in(&self, region: &Aabb) -> bool {
        let mut any = false;
        self.boxes_in(region, &mut |_| any = true);
        any
    }

    /// Visits each box that overlaps `region`. A one-way solid shows only in the layer under a box that stands on it.
    #[inline(never)]
    pub(crate) fn boxes_in(&self, region: &Aabb, visit: &mut dyn FnMut(Aabb)) {
        self.near(region, |_, solid| {
            if solid.stands_in(region, region.is_layer()) {
                visit(solid.aabb);
            }
        });
    }

    /// Visits those, and each one-way solid whose top is in `region`.
    #[inline(never)]
    pub(crate) fn ground_in(&self, region: &Aabb, visit: &mut dyn FnMut(Aabb)) {
        self.near(region, |_, solid| {
            if solid.stands_in(region, true) {
                visit(solid.aabb);
            }
        });
    }

    /// How far a box can go along `axis`, in the direction of `by` and at most that far. The answer is not negative.
    #[inline(never)]
    pub(crate) fn room(&self, moving: &Aabb, axis: usize, by: Fixed, meets_platforms: bool) -> Fixed {
        let way = moving.ahead(axis, by);
        let mut room = by.abs();
        self.near(&way, |_, solid| {
            if solid.stands_in(&way, meets_platforms) {
                room = room.min(moving.gap_to(&solid.aabb, axis, by).max(0));
            }
        });
        room
    }

    /// Adds what a box is in and on to what the blocks have told.
    #[inline(never)]
    pub(crate) fn add_surroundings(&self, place: &Aabb, found: &mut Surroundings) {
        let under = place.ahead(1, -1);
        self.near(&place.union(&under), |_, solid| {
            found.buried |= !solid.is_one_way && solid.aabb.overlaps(place);
            found.on_solid |= solid.aabb.max[1] == place.min[1] && solid.aabb.overlaps(&under);
        });
        if found.on_solid {
            found.rest_on(1.0);
        }
    }
}
