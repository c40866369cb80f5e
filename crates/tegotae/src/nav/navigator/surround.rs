//! Spreading chasers around their target.
//!
//! The nearest chasers that fit make a ring, and the others make further rings behind it. In each ring, every chaser
//! heads for the bearing halfway between its two neighbours. That evens out the gaps without giving anyone a fixed
//! place, so nobody crosses another's way, and those that a wall holds up simply stay.

use super::closing::{CLOSE, Target};
use super::{MoverId, Navigator, Order};
use crate::hit::{atan2_degrees, sin_cos_degrees};
use crate::voxel::fixed::{self, Fixed, ONE};

/// The room that a chaser takes in a ring, as a multiple of its width.
const ROOM: f64 = 1.3;
/// It stays where it is if it is within so many degrees of its bearing.
const NEAR_ENOUGH: f32 = 3.0;
/// It aims at most so many degrees round, so that its straight way keeps near the ring.
const WIDEST_TURN: f32 = 35.0;

/// Where around its target a chaser should be. It is worked out anew in each plan, and not stored.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    /// In degrees from +X toward +Z.
    bearing: f32,
    pub radius: Fixed,
}

/// A chaser that is near enough to take part.
#[derive(Clone, Copy, Debug)]
pub(super) struct Surrounder {
    /// Its target and its stop distance. Archers make other rings than swordsmen.
    group: (MoverId, Fixed),
    distance: Fixed,
    index: u32,
    bearing: f32,
    radius: Fixed,
    room: Fixed,
}

fn bearing_of(feet: [Fixed; 3], target: &Target) -> f32 {
    let [x, z] = [0, 2].map(|i| fixed::to_blocks(feet[i] - target.feet[i]) as f32);
    atan2_degrees(z, x)
}

/// The turn from one bearing on to another, from 0 up to 360 degrees.
fn turn_between(from: f32, to: f32) -> f32 {
    (to - from).rem_euclid(360.0)
}

impl Slot {
    /// The next place on the way round the target, unless a chaser at `feet` is where it should be.
    pub(super) fn way_round(&self, feet: [Fixed; 3], target: &Target, radius: Fixed) -> Option<[Fixed; 3]> {
        let bearing = bearing_of(feet, target);
        let turn = turn_between(bearing - 180.0, self.bearing) - 180.0;
        let is_inside_ring = target.level_distance(feet) < radius - ONE / 4;
        let (sin, cos) = sin_cos_degrees(bearing + turn.clamp(-WIDEST_TURN, WIDEST_TURN));
        let [x, z] = [cos, sin].map(|part| (f64::from(part) * radius as f64) as Fixed);
        (turn.abs() > NEAR_ENOUGH || is_inside_ring).then_some([
            target.feet[0] + x,
            feet[1],
            target.feet[2] + z,
        ])
    }
}

impl Navigator {
    /// Gives a slot to each chaser that surrounds its target and is near it.
    pub(super) fn assign_slots(&mut self) {
        if !self.kinds.iter().any(|kind| kind.tactics.surrounds) {
            return;
        }
        let mut all = std::mem::take(&mut self.scratch.surrounders);
        all.clear();
        all.extend(self.chasers.iter().filter_map(|&index| self.surrounder(index)));
        self.chasers.iter().for_each(|&index| self.state.movers[index as usize].slot = None);
        all.sort_unstable_by_key(|chaser| (chaser.group, chaser.distance, chaser.index));
        for mut rest in all.chunk_by_mut(|a, b| a.group == b.group) {
            let mut least_radius = 0;
            // Those that are too far behind the last ring have yet to come.
            while rest.first().is_some_and(|next| next.distance <= next.radius.max(least_radius) + 2 * CLOSE)
            {
                let radius = |chaser: &Surrounder| chaser.radius.max(least_radius);
                let mut filled = 0.0;
                let count = rest.iter().take_while(|chaser| {
                    let fits = filled == 0.0 || chaser.distance <= radius(chaser) + 2 * CLOSE;
                    filled += chaser.room as f64 / radius(chaser) as f64;
                    fits && filled <= std::f64::consts::TAU
                });
                let (ring, behind) = rest.split_at_mut(count.count().max(1));
                ring.sort_unstable_by(|a, b| a.bearing.total_cmp(&b.bearing).then(a.index.cmp(&b.index)));
                for (place, chaser) in ring.iter().enumerate() {
                    let slot =
                        Slot { bearing: chaser.bearing + turn_in(ring, place), radius: radius(chaser) };
                    self.state.movers[chaser.index as usize].slot = Some(slot);
                }
                least_radius = ring.iter().map(|chaser| radius(chaser) + chaser.room).max().unwrap_or(0);
                rest = behind;
            }
        }
        self.scratch.surrounders = all;
    }

    fn surrounder(&self, index: u32) -> Option<Surrounder> {
        let mover = &self.state.movers[index as usize];
        let kind = Some(&self.kinds[mover.kind as usize]).filter(|kind| kind.tactics.surrounds)?;
        let Order::Chase(id) = mover.order else { return None };
        let (guide, feet) = (self.guide(), self.places[index as usize].feet);
        let target = guide.target(id).filter(|target| (target.feet[1] - feet[1]).abs() <= 5 * ONE / 2)?;
        // In a plane there is no way round.
        let walker = Some(guide.walker(mover.kind)).filter(|walker| !walker.keeps_to_plane)?;
        Some(Surrounder {
            group: (id, kind.tactics.stop()),
            distance: target.level_distance(feet),
            index,
            bearing: bearing_of(feet, &target),
            radius: target.touching(walker).max(kind.tactics.stop()),
            room: fixed::from_blocks(ROOM * walker.width()),
        })
    }
}

/// How far the chaser at a place in a ring, which is sorted by bearing, should go round.
fn turn_in(ring: &[Surrounder], place: usize) -> f32 {
    let last = ring.len() - 1;
    // The gap that closes the ring is measured the long way round, even between equal bearings.
    let gap_after = |place: usize| match ring.get(place + 1) {
        Some(next) => next.bearing - ring[place].bearing,
        None => ring[0].bearing + 360.0 - ring[last].bearing,
    };
    // Half of the difference would take it to the middle. Its neighbours move too, so it goes two thirds of that.
    (gap_after(place) - gap_after(place.checked_sub(1).unwrap_or(last))) / 3.0
}
