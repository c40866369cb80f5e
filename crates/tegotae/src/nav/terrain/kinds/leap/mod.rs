//! Leaps: jumps along a straight line at any angle, from a standstill or with a run-up.
//!
//! The body walks to the start of the line, takes its run-up if it needs one, jumps, lands, and walks on to its spot.
//! In the air it touches only a ceiling, or the wall over an opening that it lands in. That has to hold for ticks of
//! any length, so the planner works with the earliest and the latest time at which the body may be at each place, and
//! never with one trajectory.
//!
//! | file | job |
//! |---|---|
//! | `targets.rs` | which spots are worth a leap |
//! | `plan.rs` | which lines, take-offs and speeds are tried |
//! | `obstacles.rs` | the blocks around a leap, and where a line cuts them |
//! | `motion.rs` | when the body may be how far and how high |
//! | `clearance.rs` | whether it passes every block |
//! | `ramps.rs` | how a slope counts at either end |
//!
//! A leap looks at too many blocks for its answer to be met again, so it is not remembered. It is offered only between
//! spots that no other move joins.

mod clearance;
mod motion;
mod obstacles;
mod plan;
mod ramps;
mod targets;

pub(in crate::nav) use motion::{SPARE, Speed};
pub(in crate::nav::terrain) use targets::survey;

use super::{Route, Span, cells};
use crate::float;
use crate::nav::terrain::trip::{LegKind, Trip};
use crate::nav::terrain::{Spot, Terrain};
use crate::nav::{Moves, Profile};
use crate::voxel::Walker;
use crate::voxel::fixed::{self, Fixed, ONE};
use motion::Jump;
use obstacles::Obstacles;
use plan::Plan;
use ramps::Ramp;

/// The longest leap that is planned, in cells along either axis. Its cost still fits in 16 bits.
const LONGEST: i32 = 14;
/// The most blocks beyond its spots that a leap uses for a run-up, or to come to a stop.
const LONGEST_RUN: i32 = 4;

pub(super) fn span(profile: &Profile) -> Span {
    if !profile.possible_moves().contains(Moves::LEAP) {
        return Span::NONE;
    }
    let walker = &profile.walker;
    let flown = Jump::new(profile).range(-f64::from(walker.drop()));
    let along = float::min(flown + 2.0 * fixed::to_blocks(overhang(walker)), LONGEST.into());
    Span { along: (along as i32).max(1), up: cells(walker.jump_reach()), down: walker.drop() as i32 }
}

/// How many cells beyond those of its spots a leap may look at.
pub(in crate::nav::terrain) fn overreach(profile: &Profile) -> i32 {
    if profile.possible_moves().contains(Moves::LEAP) {
        LONGEST_RUN + profile.walker.footprint() + 1
    } else {
        0
    }
}

/// How far the feet can be from the middle of their cells before the body loses their ground.
fn overhang(walker: &Walker) -> Fixed {
    fixed::from_cell(walker.footprint()) / 2 + walker.half_width
}

/// The leap from one spot to another, if they are in different columns and within its span.
pub(in crate::nav::terrain) fn route(terrain: &Terrain, from: &Spot, to: &Spot) -> Option<Route> {
    if !(terrain.allowed.contains(Moves::LEAP) && from.standing && to.standing) {
        return None;
    }
    let [x, _, z] = terrain.cells_apart(from, to);
    let by = fixed::each(|i| to.feet[i] - from.feet[i]);
    let heights = -fixed::from_cell(terrain.walker.drop() as i32)..=terrain.walker.jump_reach();
    let is_in_span = (1..=LONGEST).contains(&x.abs().max(z.abs())) && heights.contains(&by[1]);
    (is_in_span && terrain.walker.may_shift_in_z(by[2])).then(|| Route::Leap(by.map(|length| length as i32)))
}

/// Leaps from dry ground to the dry ground that lies `by` from there.
pub(super) fn travel(trip: &mut Trip, by: [i32; 3]) -> Option<()> {
    travel_counting(trip, by, &mut 0)
}

/// The same, and it adds to `steps` what it has taken to find out.
fn travel_counting(trip: &mut Trip, by: [i32; 3], steps: &mut u32) -> Option<()> {
    let (terrain, start) = (trip.terrain, trip.start);
    let end = fixed::each(|i| start[i] + Fixed::from(by[i]));
    let landing = terrain.walker.box_at(end);
    let there = terrain.view.surroundings(&landing);
    let is_dry_ground = there.supported() && !there.held() && !there.buried;
    if !(trip.is_on_foot() && is_dry_ground) {
        return None;
    }
    let ramp = Ramp::under(terrain, end);
    let Plan { from, run_up, to, speed, delay, is_jump, grip } =
        plan::find(terrain, start, end, ramp, steps)?;
    let level_at_stop = ramp.map_or(end[1], |ramp| {
        let [x, z] = to.map(fixed::from_blocks);
        let above = terrain.walker.box_at([start[0] + x, ramp.crest(), start[2] + z]);
        ramp.crest() + terrain.view.slide(&above, 1, ramp.foot() - ramp.crest())
    });

    let mut end_leg = |[x, z]: [f64; 2], level: Fixed, kind: LegKind| {
        let feet = [start[0] + fixed::from_blocks(x), level, start[2] + fixed::from_blocks(z)];
        trip.aabb = terrain.walker.box_at(feet);
        trip.end_leg(kind);
    };
    end_leg(from, start[1], LegKind::Walk);
    if let Some((take_off, speed)) = run_up {
        end_leg(take_off, start[1], LegKind::RunUp { speed });
    }
    let jump = match run_up {
        Some(_) if is_jump => LegKind::Jump { speed },
        Some(_) => LegKind::RunOff { speed },
        None => LegKind::StandingJump { speed, delay },
    };
    end_leg(to, level_at_stop, jump);
    trip.arrive(landing, there);
    trip.end_leg(LegKind::Walk);
    trip.limit_grip(grip);
    trip.uses |= Moves::LEAP;
    Some(())
}

impl Terrain<'_> {
    /// Whether a body that has just landed with its feet at `feet` has level ground, or one slope, all the way to `to`.
    pub(in crate::nav) fn has_landed_short_of(&self, feet: [Fixed; 3], to: [Fixed; 3]) -> bool {
        let is_near = [0, 2].iter().all(|&i| (to[i] - feet[i]).abs() <= Fixed::from(LONGEST) * ONE);
        if let Some(ramp) = Ramp::under(self, to) {
            return is_near && Ramp::under(self, feet).is_some_and(|here| here.is_level_with(&ramp));
        } else if feet[1] != to[1] || !is_near {
            return false;
        }
        let way = self.walker.box_at(feet).union(&self.walker.box_at(to));
        let end = [0, 2].map(|i| fixed::to_blocks(to[i] - feet[i]));
        Obstacles::within(self, feet, &way.grown(ONE / 64), None).has_ground_to(end)
    }
}
