//! Leaving a one-way platform downward.

use super::clearance::Clearance;
use super::{Body, Controls};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;

impl Body {
    /// Puts the feet just below the platform that the body stands on, if the controls ask for that, and gives a survey
    /// of the new place. From there it falls or climbs as from anywhere.
    #[cold]
    pub(super) fn drop_through(
        &mut self,
        view: &View,
        controls: &Controls,
    ) -> Option<(Surroundings, Clearance)> {
        let here = self.aabb();
        let climbs_down = || controls.asks_to_go_down() && !controls.let_go && view.is_over_hatch(&here);
        if self.is_rising() || !(controls.drop_through || climbs_down()) {
            return None;
        }
        let dropped = view.dropped_through(&here)?;
        self.put(&dropped);
        self.on_ground = false;
        // Many games drop on down and jump together, and that press must not be taken for a late jump.
        self.jump.coyote = 0.0;
        self.jump.buffer = 0.0;
        self.jump.held = controls.jump;
        Some(Clearance::survey(view, &dropped))
    }
}
