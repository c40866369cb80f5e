//! Jumps over gaps. They start from a standstill at the edge, so that they don't depend on the way there.

use super::trip::{LegKind, TOEHOLD, Trip};
use super::{BRAKING, Terrain};
use crate::nav::{Moves, Profile};
use crate::voxel::fixed::{self, Aabb, Fixed, ONE};

/// The longest jump that is planned, in cells from middle to middle.
const LONGEST: i32 = 8;
/// Seconds of flight that are kept in hand: one tick at the slowest rate that paths are promised for.
const SPARE: f64 = 0.05;

/// The most cells that one move goes along.
pub(super) fn longest(profile: &Profile) -> i32 {
    if !profile.possible_moves().contains(Moves::GAP) {
        return 1;
    }
    let walker = &profile.walker;
    let flight = air_time(profile, walker.jump_apex(), -fixed::from_cell(walker.drop() as i32));
    let flown = (flight * profile.movement.speed + walker.width()) as i32;
    flown.saturating_add(walker.footprint()).clamp(1, LONGEST)
}

/// Seconds from take-off until the feet come down past `rise`, under a ceiling that they reach at `top`.
fn air_time(profile: &Profile, top: Fixed, rise: Fixed) -> f64 {
    let fall = |height: Fixed| (2.0 * fixed::to_blocks(height) / profile.movement.gravity).sqrt();
    let apex = profile.walker.jump_apex();
    fall(apex) - fall(apex - top) + fall(top - rise)
}

/// Seconds to go `part` of the way, from rest to rest over `whole`.
fn travel_time(profile: &Profile, grip: f64, part: Fixed, whole: Fixed) -> f64 {
    let (part, whole) = (fixed::to_blocks(part), fixed::to_blocks(whole));
    let (speeding, braking) = (profile.movement.air_acceleration, grip * BRAKING);
    let top_speed =
        (2.0 * whole / (1.0 / speeding + 1.0 / braking)).sqrt().clamp(0.0, profile.movement.speed);
    let (up_to_speed, brakes_at) =
        (top_speed * top_speed / (2.0 * speeding), whole - top_speed * top_speed / (2.0 * braking));
    let at_speed = |distance: f64| top_speed / speeding + (distance - up_to_speed) / top_speed;
    if part <= up_to_speed {
        (2.0 * part / speeding).sqrt()
    } else if part <= brakes_at {
        at_speed(part)
    } else {
        at_speed(brakes_at) + top_speed / braking - (2.0 * (whole - part) / braking).sqrt()
    }
}

impl Terrain<'_> {
    /// Jumps to the ground that lies `by` along an axis, if there is a gap before it.
    pub(super) fn leap(&self, trip: &mut Trip, axis: usize, by: Fixed) -> Option<()> {
        let (view, walker, start, sign) = (&self.view, self.walker, trip.at, by.signum());
        let at = |along: Fixed, up: Fixed| start.moved(axis, sign * along).moved(1, up);
        let length = by.abs();
        let edge = view.stays_on(&start.ahead(1, -1), axis, sign * ONE).abs();
        if edge == ONE || edge + 2 >= length {
            return None;
        }
        let deepest = fixed::from_cell(walker.drop() as i32);
        let rise = match view.escape(&at(length, 0), 1, walker.jump_reach())? {
            0 => Some(view.slide(&at(length, 0), 1, -deepest - 1)).filter(|&down| down >= -deepest)?,
            lift => lift,
        };
        let landing = at(length, rise);
        let far_edge = length - view.stays_on(&landing.ahead(1, -1), axis, -by).abs();
        if far_edge <= edge + 1 {
            return None;
        }

        let take_off = (edge - TOEHOLD).max(0);
        let top = view.slide(&at(take_off, 0), 1, walker.jump_apex());
        let over = at(take_off, top).ahead(1, 1);
        // Under a ceiling that ends, it would rise higher and fly into the side of the next.
        let even_ceiling = top == walker.jump_apex()
            || view.stays_on(&over, axis, sign * (length - take_off)).abs() == length - take_off;
        if top < rise + TOEHOLD || !even_ceiling {
            return None;
        }
        let flight: [Aabb; 4] = [
            start.union(&at(edge, 0)),
            at(take_off, 0).union(&at(far_edge - 1, top)),
            at(edge + 1, rise.min(0) - 1).union(&at(far_edge - 1, 0)),
            at(far_edge, top).union(&landing),
        ];
        for region in &flight {
            trip.pass(region).filter(|around| !around.buried && !around.held())?;
        }
        trip.at = at(take_off, 0);
        trip.mark(LegKind::Walk);
        trip.at = landing;
        trip.move_to(landing)?;
        trip.mark(LegKind::Leap);
        trip.limit_grip(self.profile.movement.air_acceleration);
        trip.uses |= Moves::GAP;
        let needed = travel_time(self.profile, trip.grip(), far_edge - take_off, length - take_off);
        (needed + SPARE <= air_time(self.profile, top, rise)).then_some(())
    }
}
