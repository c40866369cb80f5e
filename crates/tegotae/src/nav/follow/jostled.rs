//! Following a course in a crowd.
//!
//! A planned leg is safe only along its line. A body that a crowd has moved off the line either keeps to the lane
//! beside it, if that is clear, or goes back to it in single file. It never cuts a corner that nobody has checked.

use super::course::{Course, LegPosition, leeway};
use crate::body::Body;
use crate::body::jostle::{Displaced, Intent};
use crate::body::shove::Way;
use crate::float;
use crate::nav::terrain::{BRAKING, LegKind, Terrain};
use crate::voxel::fixed::{self, Fixed, ONE};
use crate::voxel::surroundings::Surroundings;

/// A body within this many blocks of its line is on it, even where the leg leaves no leeway.
const ON_THE_LINE: f64 = 1.0 / 64.0;
/// A lane lies at most this many blocks from the line, plus half the body's width.
const WIDEST_LANE: f64 = 2.0;
/// It looks this many ticks ahead, on top of the way that it needs to stop.
const TICKS_AHEAD: f64 = 2.0;
/// Within this many blocks of a place at which it has to stop, it no longer steps aside.
const LAST_STRETCH: f64 = 0.25;
/// Within this of the end of its way, it may stop among those who have gathered there.
const GATHERING: Fixed = 4 * ONE;

/// How to go along a leg in this tick.
#[derive(Clone, Copy)]
pub(super) struct Manner {
    pub intent: Intent,
    /// It has to be back on the line before it goes on.
    lines_up: bool,
}

impl Manner {
    const SINGLE_FILE: Manner = Manner { intent: Intent::SingleFile, lines_up: false };

    /// The position to steer by.
    #[inline(always)]
    pub(super) fn aim(&self, mut position: LegPosition) -> LegPosition {
        if self.lines_up {
            position.ahead = float::max(-position.gone(), 0.0);
            position.run_out = 0.0;
            position.leg.kind = LegKind::Walk;
        }
        position
    }
}

/// Whether a crowd keeps the body from the end of its course, so that it should stay where it is.
#[inline(always)]
pub(super) fn is_crowded_out(body: &Body) -> bool {
    body.jostle.displaced != Displaced::No && body.jostle.is_among_others()
}

impl Course {
    /// Drops the last legs if the crowd has found their end taken. `holds_the_end` says that no more legs follow.
    #[inline(always)]
    pub(super) fn stop_short(&mut self, body: &Body, holds_the_end: bool) {
        if body.jostle.displaced == Displaced::StoppedShort
            && body.jostle.is_among_others()
            && holds_the_end
            && let Some(end) = self.end_in_sight(body)
        {
            self.from = end;
            self.legs.clear();
            self.stops.clear();
            self.elapsed = 0.0;
            self.hovered = 0.0;
        }
    }

    /// The end of the last leg, if only a short walk leads there.
    #[inline(always)]
    fn end_in_sight(&self, body: &Body) -> Option<[Fixed; 3]> {
        let end = self.legs.last()?.to;
        let is_near = (0..3).all(|i| (end[i] - body.feet[i]).abs() < GATHERING);
        (is_near && self.legs.iter().all(|leg| leg.kind == LegKind::Walk && !leg.door)).then_some(end)
    }

    /// Chooses between a lane and single file. In a lane, `position` is changed so that the body seems on its line.
    #[inline(always)]
    pub(super) fn choose_manner(
        &mut self,
        position: &mut LegPosition,
        terrain: &Terrain,
        body: &Body,
        around: &Surroundings,
        seconds: f64,
        holds_the_end: bool,
    ) -> Manner {
        // A jump over a gap, or up past a ledge, works only from the very spot, and so does a climb.
        let next_is_exact = self
            .legs
            .get(1)
            .is_some_and(|next| matches!(next.kind, LegKind::Leap | LegKind::Vault | LegKind::Vertical));
        let mut manner = Manner::SINGLE_FILE;
        if position.leg.kind == LegKind::Walk && !next_is_exact {
            let to_goal =
                |end: [Fixed; 3]| [0, 2].map(|i| ((end[i] - body.feet[i]) / Intent::GOAL_UNIT) as i16);
            let end = if holds_the_end { self.end_in_sight(body) } else { None };
            manner.intent = end.map_or(Intent::Pass, |end| Intent::Arrive(to_goal(end)));
        }
        if body.jostle.wary == 0.0 || !(around.supported() || around.held()) {
            return manner;
        }
        if body.jostle.is_held && body.jostle.is_among_others() {
            // Time in a queue is no sign that the leg has failed, nor that the body is as near its end as it will get.
            self.elapsed = float::max(self.elapsed - seconds, 0.0);
            self.hovered = 0.0;
        }
        among_others(manner, position, terrain, body, seconds)
    }
}

fn among_others(
    manner: Manner,
    position: &mut LegPosition,
    terrain: &Terrain,
    body: &Body,
    seconds: f64,
) -> Manner {
    let LegPosition { leg, line, ahead, aside, run_out } = *position;
    let leeway = if leg.loose { fixed::to_blocks(leeway(&body.walker)) } else { 0.0 };
    let off_line = float::max(aside.abs(), -position.gone());
    let is_on_line = off_line <= float::max(leeway, ON_THE_LINE);
    let [dx, dz] = line.heading;
    let way = match leg.kind {
        _ if is_on_line => Way::Clear,
        LegKind::Walk => {
            let speed = body.movement.speed;
            let stopping = speed * speed / (2.0 * BRAKING * leg.grip) + TICKS_AHEAD * speed * seconds;
            let look = float::max(float::min(stopping, ahead + run_out), 0.0);
            body.way_ahead(&terrain.view, [dx * look, dz * look].map(fixed::from_blocks))
        }
        LegKind::Drop | LegKind::Mount if leg.loose => {
            // It comes down somewhere between the end of the leg and the same place in its own lane.
            let end = body.walker.box_at(leg.to);
            let beside =
                end.moved(0, fixed::from_blocks(dz * aside)).moved(2, fixed::from_blocks(-dx * aside));
            let is_close_enough = position.gone() >= -leeway;
            if is_close_enough && terrain.view.is_bare_floor(&end.union(&beside)) {
                Way::Clear
            } else {
                Way::Unsafe
            }
        }
        // These begin in single file, so only the body's own steering has taken it off the line.
        _ => Way::Clear,
    };
    if way != Way::Clear {
        return Manner { intent: Intent::SingleFile, lines_up: way == Way::Unsafe };
    }
    if manner.intent == Intent::SingleFile {
        return manner;
    }
    let is_too_far = aside.abs() > WIDEST_LANE + body.walker.width() / 2.0;
    let has_to_stop_soon = run_out == 0.0 && ahead < aside.abs() + LAST_STRETCH;
    if is_too_far || has_to_stop_soon {
        // Near its goal it still has to learn whether that is taken.
        return if manner.intent == Intent::Pass { Manner::SINGLE_FILE } else { manner };
    }
    if body.jostle.is_among_others() {
        position.aside = 0.0;
    }
    manner
}
