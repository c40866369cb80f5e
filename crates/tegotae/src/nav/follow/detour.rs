//! A way that a follower finds for itself, before it takes up its path or field again.
//!
//! A body in a hazard takes the shortest way out. A body that has been slowed goes around a gap that it can no longer
//! clear, and any body goes around a moving solid. While the search lasts, the body waits on the nearest spot.

use serde::{Deserialize, Serialize};

use super::course::Course;
use super::drive::{Drive, drive};
use super::nearest::{NearestSearch, Outcome};
use super::{Advice, Progress};
use crate::body::Body;
use crate::nav::metered::Work;
use crate::nav::terrain::{AgentType, MoveKind, Spot, Terrain};
use crate::voxel::fixed::Fixed;
use crate::voxel::surroundings::Surroundings;

/// The most work that the search gets in one tick. It has no graph and starts with no memory, so its units are slow.
pub(in crate::nav) const DETOUR_WORK: Work = 500;
/// The most nodes for a way out of a hazard, which is enough for a lake 500 blocks across, and for one around a gap.
const MOST_NODES_OUT: usize = 1 << 18;
const MOST_NODES_AROUND: usize = 1 << 12;
/// After a search has failed, the body waits this many ticks before it tries again.
const PAUSE: u8 = 30;
/// How many legs ahead the body looks.
const LEGS: usize = 4;

/// What a detour is for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Purpose {
    /// It ends on any spot where the body may be.
    Escape,
    /// It ends with the feet here, on the far side of a gap or a solid.
    Around([Fixed; 3]),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Detour {
    pub purpose: Purpose,
    pub course: Course,
    pub search: NearestSearch,
    /// The spots that are not yet in the course, the next one last.
    pub way: Vec<Spot>,
    /// The ticks that are left of the wait after a failed search.
    pub pause: u8,
}

impl Detour {
    /// One that begins on the spot nearest to a body that is on the ground or held, if there is such a spot.
    #[cold]
    pub(super) fn new(purpose: Purpose, terrain: &Terrain, body: &Body) -> Option<Box<Detour>> {
        let agent = agent_for(purpose, terrain, body);
        let mut course = Course::default();
        let start = course.join_beside_solids(&Terrain::of_view(terrain.view_with_solids(), &agent), body)?;
        let search = NearestSearch::starting_at(start);
        Some(Box::new(Detour { purpose, course, search, way: Vec::new(), pause: 0 }))
    }

    /// What the body should do in this tick, or `None` if the detour is over. It says `NoPath` while it knows no way.
    #[cold]
    pub(super) fn steer(
        &mut self,
        terrain: &Terrain,
        body: &Body,
        around: &Surroundings,
        seconds: f64,
        work: Work,
    ) -> Option<Advice> {
        let agent = agent_for(self.purpose, terrain, body);
        let own_terrain = &Terrain::of_view(terrain.view_with_solids(), &agent);
        let is_waiting = self.search.is_under_way() || self.pause > 0;
        let has_recovered = self.purpose != Purpose::Escape && *body.movement == *terrain.profile.movement();
        if is_waiting && has_recovered && !terrain.is_by_an_obstacle(body) {
            return None;
        }
        if seconds > 0.0 && work > 0 && self.search.is_under_way() {
            let (purpose, way) = (self.purpose, &mut self.way);
            let outcome = match purpose {
                Purpose::Escape => self.search.resume(
                    own_terrain,
                    work.min(DETOUR_WORK),
                    MOST_NODES_OUT,
                    |spot| terrain.is_spot(spot.feet),
                    way,
                ),
                Purpose::Around(landing) => self.search.resume(
                    own_terrain,
                    work.min(DETOUR_WORK),
                    MOST_NODES_AROUND,
                    |spot| spot.feet == landing,
                    way,
                ),
            };
            self.pause = if outcome == Outcome::Failed { PAUSE } else { 0 };
        } else if seconds > 0.0 && self.pause > 0 {
            self.pause -= 1;
            if self.pause == 0 {
                return None;
            }
        }
        let mut next = |_: &Spot| Some((self.way.pop()?, MoveKind::UNKNOWN));
        let mut advice = Advice::default();
        match drive(&mut self.course, (own_terrain, body, around), seconds, LEGS, &mut next, &mut advice) {
            Drive::Going => {}
            Drive::Ended if self.search.is_under_way() || self.pause > 0 => {}
            _ => return None,
        }
        Some(Advice { progress: if self.pause > 0 { Progress::NoPath } else { Progress::Moving }, ..advice })
    }
}

/// The body as it moves now, which may not be as its profile does.
fn agent_for(purpose: Purpose, terrain: &Terrain, body: &Body) -> AgentType {
    let profile = terrain.profile.with_movement(*body.movement);
    if purpose == Purpose::Escape { AgentType::escaping(profile) } else { AgentType::new(profile) }
}
