//! Keeping bodies apart.

use tegotae::nav::Crowd;

use crate::prelude::*;
use crate::world::Terrain;
use crate::world::body::TgBody;

handle! {
    /// Makes bodies step aside, queue and make room for each other. It holds nothing that changes a result, so a rollback
    /// need not save it.
    TgCrowd => Crowd
}

/// Creates a crowd.
pub fn tg_crowd_create() -> Outcome<Crowd> {
    Ok(Crowd::new())
}

/// Keeps bodies apart for some game time. Call it once a tick, after they have moved.
pub fn tg_crowd_keep_apart(
    crowd: &mut Crowd,
    world: &Terrain,
    bodies: &[TgBody],
    seconds: Duration,
) -> Outcome {
    crowd.keep_apart(&with_solids!(world), &mut write_all(bodies, "bodies")?, seconds);
    Ok(())
}
