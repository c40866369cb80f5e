//! Getting onto and off what holds a body: ladders, and liquids too.

use super::Body;
use super::slide::Substep;
use super::state::Medium;
use crate::voxel::fixed::{Aabb, Fixed, ONE};
use crate::voxel::view::View;

impl Body {
    /// Whether it is on its way up, and so does not stand on what is under its feet. One that has climbed just to the
    /// level of a ledge does stand on that.
    #[inline]
    pub(crate) fn is_rising(&self) -> bool {
        self.velocity[1] > 0.0 && (self.medium == Medium::Air || self.on_ground)
    }

    /// How far it is above the top of a ladder, if that is at most `most`.
    #[cold]
    pub(super) fn height_over_ladder(&self, view: &View, most: Fixed) -> Option<Fixed> {
        let height = self.feet[1].rem_euclid(ONE);
        let on_top = self.aabb().moved(1, -height);
        let is_on_a_ladder = |place: &Aabb| view.surroundings(place).climbable;
        (height <= most && is_on_a_ladder(&on_top.ahead(1, -1)) && !view.surroundings(&on_top).held())
            .then_some(height)
    }

    /// As much of a long `fall` as does not take it right through a ladder or a liquid. Only a body that has left the
    /// ground in the middle of a tick falls that far in one substep.
    #[cold]
    pub(super) fn fall_into_hold(&self, view: &View, mut fall: Fixed) -> Fixed {
        let way = self.aabb().ahead(1, fall);
        view.holds(&way, |cell| fall = fall.max(cell.max[1] - self.feet[1] - Substep::LONGEST));
        fall
    }
}
