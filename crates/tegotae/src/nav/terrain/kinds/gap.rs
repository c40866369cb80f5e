//! Jumps over gaps. They start from a standstill at the edge, so that they don't depend on the way there.
//!
//! A gap that is filled with the tops of ladders is simply walked over.
//!
//! A jump is possible if the space of its flight is free, and if the body stays in the air for longer than it needs
//! to steer across. The vertical and the horizontal motion are independent, so each time has its own formula.

use super::{Route, Span, cells, straight_ahead};
use crate::float;
use crate::nav::terrain::flight::{LONGEST_TICK, OVER_APEX, air_time, rise_time};
use crate::nav::terrain::survey::Survey;
use crate::nav::terrain::trip::{LegKind, TOEHOLD, Trip};
use crate::nav::terrain::{BRAKING, Terrain};
use crate::nav::{Moves, Profile};
use crate::voxel::fixed::{self, Aabb, Fixed, ONE};

/// The longest jump that is planned, in cells from middle to middle.
pub(in crate::nav::terrain) const LONGEST: i32 = 8;

pub(super) fn span(profile: &Profile) -> Span {
    if !profile.possible_moves().contains(Moves::GAP) {
        return Span::NONE;
    }
    let walker = &profile.walker;
    let flight = air_time(profile, walker.jump_apex(), -fixed::from_cell(walker.drop() as i32));
    let flown = (flight * profile.movement.speed + walker.width()) as i32;
    let along = flown.saturating_add(walker.footprint()).clamp(1, LONGEST);
    Span { along, up: cells(walker.jump_reach()), down: walker.drop() as i32 }
}

pub(super) fn least_cost(terrain: &Terrain, cells: u32) -> u32 {
    cells * terrain.floor.straight + terrain.profile.costs.gap()
}

/// Tries a jump to the middle of each column within reach toward a side on which the ground falls away.
pub(in crate::nav::terrain) fn survey(survey: &mut Survey, side: [i32; 2]) {
    if !survey.from.standing {
        return;
    }
    let longest = survey.terrain.targets.max[0].min(LONGEST);
    // A glance does not go as high as a jump onto a one-way platform may.
    let may_land_high = survey.terrain.view.kinds.has_one_way;
    let floor = floor_of_gap(survey, side);
    if floor.is_some_and(|floor| floor >= 0) {
        return survey.rule_out(longest);
    }
    for cells in 1..=longest {
        let target = [side[0] * cells, side[1] * cells];
        if !may_land_high && floor.is_some_and(|floor| !has_ground_above(survey, target, floor)) {
            survey.rule_out(1);
        } else if let Some(route) = route(survey.from.feet, survey.middle_of(target)) {
            survey.attempt(route);
        }
    }
}

/// The level of the top of the highest cube in the next column, from three below the feet up to the feet's own cell.
///
/// A jump from a cube passes over that column, and a gap is deeper than both its sides. So the jump has to land above
/// that level. On a hillside this rules out nearly all jumps at a glance.
#[inline(always)]
fn floor_of_gap(survey: &mut Survey, side: [i32; 2]) -> Option<i32> {
    if !survey.may_glance() || survey.glance([0; 2], -1)[1] & 1 == 0 {
        return None;
    }
    let cubes = survey.glance(side, -3)[1];
    cubes.checked_ilog2().map(|highest| highest as i32 - 2)
}

/// Whether the column at an offset may have ground above `level`, for a body at the height of the feet.
#[inline(always)]
fn has_ground_above(survey: &mut Survey, offset: [i32; 2], level: i32) -> bool {
    let [solid, cubes] = survey.glance(offset, level - 1);
    // A tall block reaches up from the cell below.
    solid & !(cubes & 1) != 0 || survey.glance(offset, 0)[0] & 3 != 0
}

/// The jump to a place, if that lies straight ahead.
#[inline]
pub(in crate::nav::terrain) fn route(from: [Fixed; 3], to: [Fixed; 3]) -> Option<Route> {
    straight_ahead(from, to).map(|axis| Route::Gap { axis, by: to[axis] - from[axis] })
}

/// The most seconds that the body needs for `part` of the way, from rest to rest over `whole`.
///
/// The body speeds up at a, cruises, and brakes at b. Reaching a speed v takes a distance of v² / (2·a), and losing it
/// takes v² / (2·b). With no cruise those add up to `whole`, which gives the highest v that there is room for. A body
/// that brakes tick by tick falls behind that: by half a tick each time that its speed shrinks by a factor of e.
fn latest_arrival(profile: &Profile, grip: f64, part: Fixed, whole: Fixed) -> f64 {
    let part = fixed::to_blocks(part);
    let whole = fixed::to_blocks(whole);
    let speeding = profile.movement.air_acceleration;
    let braking = grip * BRAKING;
    let top_speed =
        (2.0 * whole / (1.0 / speeding + 1.0 / braking)).sqrt().clamp(0.0, profile.movement.speed);
    let up_to_speed = top_speed * top_speed / (2.0 * speeding);
    let brakes_at = whole - top_speed * top_speed / (2.0 * braking);
    let time_cruising_to = |distance: f64| top_speed / speeding + (distance - up_to_speed) / top_speed;
    if part <= up_to_speed {
        (2.0 * part / speeding).sqrt()
    } else if part <= brakes_at {
        time_cruising_to(part)
    } else {
        let speed_left = (2.0 * (whole - part) * braking).sqrt();
        // The square root of a ratio is more than its logarithm.
        let lag = LONGEST_TICK / 2.0 * (top_speed / speed_left).sqrt();
        time_cruising_to(brakes_at) + (top_speed - speed_left) / braking + lag
    }
}

/// The fewest seconds in which the body goes `distance` from rest. A tick moves it at the speed that it ends with, which
/// puts it up to half a tick ahead of one that speeds up smoothly.
fn earliest_arrival(profile: &Profile, distance: Fixed) -> f64 {
    let distance = fixed::to_blocks(distance);
    let speeding_up = (2.0 * distance / profile.movement.air_acceleration).sqrt() - LONGEST_TICK / 2.0;
    float::max(speeding_up, distance / profile.movement.speed)
}

/// Whether the tops of ladders, and nothing else, are under a box all the way of a move of `by`.
fn is_filled_with_ladders(terrain: &Terrain, from: &Aabb, axis: usize, by: Fixed) -> bool {
    let Terrain { view, walker, .. } = terrain;
    let way = from.union(&from.moved(axis, by));
    // It looks at the near end first, so that a refusal rests on few blocks.
    let is_ladder = |layer: &Aabb| {
        let around = view.surroundings(layer);
        around.climbable && !around.liquid
    };
    is_ladder(&from.ahead(1, -1))
        && is_ladder(&way.ahead(1, -1))
        && view.stays_held(&from.ahead(1, -1), axis, by) == by
        && !view.has_ground(&way.ahead(1, -walker.step_down() - 1))
}

/// Jumps from dry ground to the ground that lies `by` along an axis, if there is a gap before it.
pub(super) fn travel(trip: &mut Trip, axis: usize, by: Fixed) -> Option<()> {
    if !trip.is_on_foot() {
        return None;
    }
    let Terrain { view, walker, profile, .. } = trip.terrain;
    let start = trip.aabb;
    let sign = by.signum();
    // The box at a distance toward the target, and at a height above the start.
    let at = |along: Fixed, up: Fixed| start.moved(axis, sign * along).moved(1, up);
    let length = by.abs();
    // How far it can walk and still be on the ground. A gap has to open within a cell, and before the target.
    let edge = view.stays_on(&start.ahead(1, -1), axis, sign * ONE).abs();
    if edge == ONE || edge + 2 >= length {
        return None;
    }
    let deepest = fixed::from_cell(walker.drop() as i32);
    // The height of the landing: on the highest one-way platform within reach, on top of what fills the target, or
    // else on the ground below it.
    let lift = view.escape(&at(length, 0), 1, walker.jump_reach())?;
    let rise = match view.platforms_above(&at(length, lift), walker.jump_reach() - lift) {
        Some([_, highest]) => lift + highest,
        None if lift > 0 => lift,
        None => Some(view.slide(&at(length, 0), 1, -deepest - 1)).filter(|&down| down >= -deepest)?,
    };
    let landing = at(length, rise);
    // The distance at which the box first has the far side under it.
    let far_edge = length - view.stays_on(&landing.ahead(1, -1), axis, -by).abs();
    if far_edge <= edge + 1 {
        return None;
    }

    if rise == 0 && is_filled_with_ladders(trip.terrain, &at(edge + 1, 0), axis, sign * (far_edge - edge - 2))
    {
        return trip.walk_over_ladders(landing);
    }

    let take_off = (edge - TOEHOLD).max(0);
    let highest = walker.jump_apex() + OVER_APEX;
    let top = view.slide(&at(take_off, 0), 1, highest);
    let over = at(take_off, top).ahead(1, 1);
    // Under a ceiling that ends, it would rise higher and fly into the side of the next.
    let even_ceiling =
        top == highest || view.stays_on(&over, axis, sign * (length - take_off)).abs() == length - take_off;
    if top.min(walker.jump_apex()) < rise + TOEHOLD || !even_ceiling {
        return None;
    }
    // A body that gets to the far side before its head is above that would fly in under it, unless a wall stops it.
    let is_early =
        earliest_arrival(profile, far_edge - 1 - take_off) < rise_time(profile, rise - walker.height + 1);
    // Under a one-way platform that does no harm, since it rises on through.
    let is_open_below = view.platforms_above(&at(far_edge, 0).union(&at(length, 0)), rise).is_some();
    if rise >= walker.height
        && is_early
        && !is_open_below
        && view.escape(&at(far_edge, 0), 1, rise) != Some(rise)
    {
        return None;
    }
    // No one-way platform may catch it: over the take-off, in and over the gap, or above the landing.
    let spans = [(take_off, edge, 0), (edge + 1, far_edge - 1, rise.min(0) - 1), (far_edge, length, rise)];
    let has_platform = |(from, to, above)| {
        view.platforms_above(&at(from, above).union(&at(to, above)), top - above).is_some()
    };
    if spans.into_iter().any(has_platform) {
        return None;
    }
    let flight: [Aabb; 4] = [
        // The walk to the edge.
        start.union(&at(edge, 0)),
        // The arc, up to the far side.
        at(take_off, 0).union(&at(far_edge - 1, top)),
        // The gap itself, down to just below the lower of its sides.
        at(edge + 1, rise.min(0) - 1).union(&at(far_edge - 1, 0)),
        // The way down onto the landing, and up through it.
        at(far_edge, top).union(&if is_open_below { at(length, 0) } else { landing }),
    ];
    for region in &flight {
        let mut held = false;
        view.holds(region, |_| held = true);
        let around = trip.pass_through(region).filter(|around| !around.buried && !held)?;
        // The times below hold only in still air.
        if around.drifts && view.drift(region, false).is_some() {
            return None;
        }
    }
    trip.aabb = at(take_off, 0);
    trip.end_leg(LegKind::Walk);
    // The flight has been checked above. With the box already there, `move_to` looks at the landing alone.
    trip.aabb = landing;
    trip.move_to(landing)?;
    trip.end_leg(LegKind::Gap);
    trip.note_flight();
    trip.uses |= Moves::GAP;
    let time_to = |along: Fixed| latest_arrival(profile, trip.grip(), along - take_off, length - take_off);
    // It must be past its own edge before it is back at that level, and over the far side with a tick in hand.
    let clears_edge = time_to(edge + 1) <= air_time(profile, top, 0);
    (clears_edge && time_to(far_edge) + LONGEST_TICK <= air_time(profile, top, rise)).then_some(())
}
