//! How long a body takes along a path.
//!
//! The path is laid out in legs, as a follower would. The speed at each joint is the highest that the turn allows, that
//! the body can reach from the joint before, and from which it can slow down for the joints after.

use super::course::{Line, goes_straight_on, leeway, overrun_at_joint};
use super::follower::PATH_LEGS;
use crate::float;
use crate::nav::profile::LEAST_RATE;
use crate::nav::terrain::flight::{self, LONGEST_TICK};
use crate::nav::terrain::{BRAKING, Leg, LegKind, MoveKind, Spot, Terrain};
use crate::voxel::fixed::{self, Aabb, Fixed, ONE};

/// The seconds that it takes to come to rest on an exact place, on top of the braking.
const SETTLING: f64 = 1.5 * LONGEST_TICK;

/// A leg, and what the body can do on it.
struct Stretch {
    from: [Fixed; 3],
    leg: Leg,
    line: Line,
    top_speed: f64,
    /// The seconds that it spends on going up and down.
    vertical: f64,
    /// The speed at its end.
    exit_speed: f64,
}

/// The seconds from the first of the spots to the last, from rest to rest.
pub(in crate::nav) fn travel_time(terrain: &Terrain, spots: &[Spot]) -> f64 {
    // The body stops at each link, and the time on that is the game's.
    let walks = spots.chunk_by(|from, to| terrain.link_between(from, to).is_none());
    walks.fold(0.0, |seconds, walk| seconds + walking_time(terrain, walk))
}

fn walking_time(terrain: &Terrain, spots: &[Spot]) -> f64 {
    if terrain.is_aloft() {
        return super::flying::travel_time(terrain, spots);
    }
    let mut stretches = stretches(terrain, spots);
    let leeway = fixed::to_blocks(leeway(terrain.profile.walker()));
    for index in (1..stretches.len()).rev() {
        let (before, after) = (&stretches[index - 1], &stretches[index]);
        // A follower looks only so many legs ahead, and must be able to stop by the last of them.
        let in_sight: f64 = stretches[index..].iter().take(PATH_LEGS - 1).map(|it| it.line.length).sum();
        let braking = 2.0 * BRAKING * float::min(before.leg.grip, after.leg.grip);
        let for_joint = braking * float::min(before.overrun_into(after, leeway), in_sight);
        let for_the_rest = after.exit_speed * after.exit_speed + braking * after.line.length;
        let top_speed = float::min(before.top_speed, after.top_speed);
        stretches[index - 1].exit_speed = float::min(float::min(for_joint, for_the_rest).sqrt(), top_speed);
    }
    let mut speed = 0.0;
    let mut seconds = 0.0;
    for stretch in &mut stretches {
        let within_reach = (speed * speed + 2.0 * stretch.leg.grip * stretch.line.length).sqrt();
        stretch.exit_speed = float::min(stretch.exit_speed, within_reach);
        seconds += stretch.seconds(speed);
        speed = stretch.exit_speed;
    }
    seconds
}

fn stretches(terrain: &Terrain, spots: &[Spot]) -> Vec<Stretch> {
    let mut legs = Vec::new();
    for pair in spots.windows(2) {
        // A move that can no longer be made counts as a walk.
        if terrain.add_legs(&pair[0], &pair[1], MoveKind::UNKNOWN, &mut legs).is_none() {
            let grip = terrain.profile.movement().acceleration;
            legs.push(Leg { to: pair[1].feet, kind: LegKind::Walk, grip, loose: true, door: false });
        }
    }
    let starts = spots.first().map(|spot| spot.feet).into_iter().chain(legs.iter().map(|leg| leg.to));
    starts.zip(&legs).map(|(from, &leg)| Stretch::new(terrain, from, leg)).collect()
}

impl Stretch {
    fn new(terrain: &Terrain, from: [Fixed; 3], leg: Leg) -> Stretch {
        let profile = terrain.profile;
        let (walker, movement) = (profile.walker(), profile.movement());
        if leg.kind.is_part_of_leap() {
            return Stretch::of_leap(terrain, from, leg);
        }
        let ends = [from, leg.to].map(|feet| walker.box_at(feet));
        let [start, end] = ends.map(|place| terrain.view.surroundings(&place));
        let rise = leg.to[1] - from[1];
        // Down through a one-way platform, it falls as it does off a ledge.
        let drops_through = leg.kind == LegKind::Vertical && rise < 0 && start.supported();
        let leg = if drops_through { Leg { kind: LegKind::Drop, ..leg } } else { leg };
        let jumps = match leg.kind {
            LegKind::Walk | LegKind::Drop | LegKind::Ashore | LegKind::Link | LegKind::Fly => false,
            LegKind::Vertical => !start.held(),
            LegKind::Mount => leg.to[1] > terrain.top_of_hold(&ends[0]),
            _ => true,
        };

        // Whatever holds the body anywhere on the way sets its pace. Only vines let it walk by.
        let mut space = ends[0].union(&ends[1]);
        let overshoot = if jumps { walker.jump_apex() } else { 0 };
        space.max[1] += overshoot;
        let mut on_the_way = terrain.view.surroundings(&space);
        let is_on_foot = leg.kind == LegKind::Walk && start.supported() && end.supported();
        on_the_way.climbable &= profile.can_climb() && !is_on_foot;
        on_the_way.liquid &= leg.kind != LegKind::Gap && movement.swim_speed >= LEAST_RATE;
        let holds = [(on_the_way.liquid, movement.swim_speed), (on_the_way.climbable, movement.climb_speed)];
        let held_speed =
            holds.iter().filter(|hold| hold.0).map(|hold| hold.1).fold(f64::INFINITY, float::min);
        let is_afloat = [start, end].iter().all(|around| around.liquid || !around.supported());
        let dry_speed = if is_afloat && leg.kind == LegKind::Walk { f64::INFINITY } else { movement.speed };
        let top_speed = float::min(dry_speed, held_speed);

        let (in_air, in_hold) = match leg.kind {
            LegKind::Walk => (0.0, if is_on_foot { 0 } else { rise.abs() }),
            LegKind::Drop if start.held() => (flight::fall_time(profile, -rise), rise.abs()),
            LegKind::Drop => (flight::fall_time(profile, -rise), rise.abs().min(ONE)),
            // From the top of a hold it jumps anew, and may then fall from its full height.
            _ if jumps && held_speed.is_finite() => {
                (flight::jump_time(profile, rise.min(0)), rise.abs() + overshoot / 2)
            }
            _ if jumps => (flight::jump_time(profile, rise), 0),
            _ => (0.0, rise.abs()),
        };
        // A step down is a drop as well, even for a body that can't fall.
        let in_air = if profile.can_fall() { in_air } else { 0.0 };
        let line = Line::new(from, leg.to);
        let mut speeds = [if top_speed.is_finite() { top_speed } else { movement.speed }, held_speed];
        if start.drifts || end.drifts || on_the_way.drifts {
            speeds = speeds_in_drift(terrain, &leg, from, [ends[0], ends[1], space], speeds);
        }
        let [top_speed, vertical_speed] = speeds;
        let vertical = in_air + fixed::to_blocks(in_hold) / vertical_speed;
        Stretch { from, leg, line, top_speed, vertical, exit_speed: 0.0 }
    }

    /// A leap touches no liquid and no ladder.
    fn of_leap(terrain: &Terrain, from: [Fixed; 3], leg: Leg) -> Stretch {
        let in_air = flight::jump_time(terrain.profile, leg.to[1] - from[1]);
        let (speed, vertical) = match leg.kind {
            LegKind::RunUp { speed } => (speed.get(), 0.0),
            LegKind::RunOff { speed } => {
                (speed.get(), flight::fall_time(terrain.profile, from[1] - leg.to[1]))
            }
            LegKind::Jump { speed } | LegKind::StandingJump { speed, .. } => (speed.get(), in_air),
            _ => (terrain.profile.movement().speed, in_air),
        };
        Stretch { from, leg, line: Line::new(from, leg.to), top_speed: speed, vertical, exit_speed: 0.0 }
    }

    /// How far into the next stretch the body may run. After a jump or a drop it sets out from rest.
    fn overrun_into(&self, next: &Stretch, leeway: f64) -> f64 {
        let cos = self.line.heading[0] * next.line.heading[0] + self.line.heading[1] * next.line.heading[1];
        let in_line = goes_straight_on(self.from, next.from, next.leg.to);
        if self.leg.kind == LegKind::Walk {
            overrun_at_joint(&self.leg, &next.leg, cos, in_line, leeway)
        } else if matches!(self.leg.kind, LegKind::RunUp { .. }) {
            f64::INFINITY
        } else {
            0.0
        }
    }

    /// The seconds that it takes, if the body enters it at `entry_speed`.
    ///
    /// The body speeds up at a, cruises, and brakes at b. Going from a speed u to v takes a distance of
    /// (v² − u²) / (2·a), and likewise for braking. With no cruise, those add up to the length, which gives the peak.
    fn seconds(&self, entry_speed: f64) -> f64 {
        let (u, w) = (entry_speed, self.exit_speed);
        let (a, b) = (self.leg.grip, BRAKING * self.leg.grip);
        let length = self.line.length;
        let peak = ((2.0 * length + u * u / a + w * w / b) / (1.0 / a + 1.0 / b)).sqrt();
        let v = float::min(peak, self.top_speed);
        let lost_to_changes = (v - u) * (v - u) / (2.0 * a) + (v - w) * (v - w) / (2.0 * b);
        let horizontal = if length == 0.0 { 0.0 } else { (length + lost_to_changes) / v };
        let moving = match self.leg.kind {
            // It goes along while it is in the air.
            LegKind::Gap | LegKind::Mount | LegKind::Vault => float::max(horizontal, self.vertical),
            kind if kind.is_part_of_leap() => float::max(horizontal, self.vertical),
            _ => horizontal + self.vertical,
        };
        // However fast it is, it gets no farther in a tick than its follower looks ahead.
        if w == 0.0 { moving + SETTLING } else { float::max(moving, LONGEST_TICK / PATH_LEGS as f64) }
    }
}

/// What is left of a body's speeds along a leg and up or down it, in the slowest of these places.
#[cold]
fn speeds_in_drift(
    terrain: &Terrain,
    leg: &Leg,
    from: [Fixed; 3],
    places: [Aabb; 3],
    [level, vertical]: [f64; 2],
) -> [f64; 2] {
    let walker = terrain.profile.walker();
    let line = Line::new(from, leg.to);
    let upward = (leg.to[1] - from[1]).signum() as f64;
    let mut least = [level, vertical];
    for drift in places.iter().filter_map(|place| terrain.view.drift(place, true)) {
        let heading = [line.heading[0], 0.0, line.heading[1]];
        let along = drift.for_walker(walker).on_the_level().speed_along(heading, level);
        let up_or_down = vertical * drift.speed_factor + drift.carry()[1] * upward;
        least[0] = float::min(float::max(along, level * drift.least_pace()), least[0]);
        least[1] = float::min(float::max(up_or_down, vertical * drift.least_pace()), least[1]);
    }
    if leg.kind == LegKind::Gap {
        // It is slowed only after it has landed, which is within its own cells of the end.
        let share = float::min(f64::from(walker.footprint()) / line.length, 1.0);
        least[0] = 1.0 / (share / least[0] + (1.0 - share) / level);
    }
    least
}
