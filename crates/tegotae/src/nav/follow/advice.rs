//! What a follower says each tick.

use serde::{Deserialize, Serialize};

use crate::body::Controls;
use crate::nav::LinkId;

/// How a follower is getting on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Progress {
    /// It has no goal.
    #[default]
    Idle,
    /// It is on its way.
    Moving,
    /// It is at its goal.
    Arrived,
    /// No path leads from here to the goal, and it has gone as near as it can. It tries again after an edit.
    NoPath,
    /// It has failed the same move several times, or has been slowed too much for a gap. It keeps trying.
    Stuck,
}

/// What to do in this tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// For [`Body::tick`](crate::body::Body::tick).
    pub controls: Controls,
    /// A door within reach that the game should open, as a player would use it. The body waits for that.
    ///
    /// In a [`World`](crate::voxel::World), call `set_door`. In your own storage, put the open block in each cell of
    /// the door, and tell [`Planner::changed`](crate::nav::Planner::changed).
    pub open_door: Option<[i32; 3]>,
    /// How it is getting on.
    pub progress: Progress,
    /// The link that the body is at, or on. The game should take it to the far end, in any way and time, and may use
    /// controls of its own for that. The follower goes on once the body is on its feet there.
    pub link: Option<LinkId>,
}
