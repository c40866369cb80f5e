//! How a follower gets a body that flies, or a fish, onto its way.

use super::detour::{Detour, Purpose};
use super::drive::wait_to_join;
use super::{Advice, Follower, Progress};
use crate::body::Body;
use crate::nav::terrain::{Spot, Terrain};
use crate::voxel::surroundings::Surroundings;

impl Follower {
    /// Keeps a body that could fly or swim freely from doing so, if its way is planned on foot. So it is for a walker,
    /// and for a fish that flops back to its water.
    #[inline(always)]
    pub(super) fn choose_gait(&self, advice: &mut Advice, terrain: &Terrain, body: &Body) {
        if body.movement.flight.is_any() && advice.progress != Progress::Idle {
            advice.controls.on_foot =
                !terrain.is_aloft() || (terrain.profile.is_fish() && self.detour.is_some());
        }
    }

    /// What a body that is on no course has to do first: get out of harm, or back to its water.
    pub(super) fn before_flying(
        &mut self,
        terrain: &Terrain,
        body: &Body,
        around: &Surroundings,
        seconds: f64,
    ) -> Option<Advice> {
        let is_fish = terrain.profile.is_fish();
        let is_able = body.movement.flying() || (is_fish && body.movement.free_swimming());
        if !is_able {
            return Some(Advice { progress: Progress::Stuck, ..Advice::default() });
        } else if is_fish
            && !around.liquid
            && let Some(advice) = wait_to_join(terrain, body, around)
        {
            return Some(Advice { progress: Progress::Moving, ..advice });
        }
        let is_stranded = is_fish && (!around.liquid || terrain.locate(body.feet, None).is_none());
        if (is_stranded || !terrain.admits(around)) && !around.not_loaded && !around.buried {
            self.detour = Detour::new(Purpose::Escape, terrain, body);
        }
        self.steer_on_detour(terrain, body, around, seconds)
    }

    /// Sets a flier's course to the nearest spot of its path, if nothing is in the way, and gives that spot.
    pub(super) fn join_in_flight(&mut self, terrain: &Terrain, body: &Body) -> Option<Spot> {
        let (_, index) = terrain.is_aloft().then(|| self.nearest_spot(self.usable.clone(), body.feet))??;
        let spot =
            Some(self.path.spots[index]).filter(|spot| terrain.is_way_open_aloft(body.feet, spot.feet))?;
        self.course.join_aloft(terrain, body, spot);
        Some(spot)
    }
}
