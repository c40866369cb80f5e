//! Who gives way when two bodies overlap.
//!
//! | a body that | and meets one that | does this |
//! |---|---|---|
//! | walks | stands | steps around it, or stops if it is at the goal |
//! | walks | comes toward it | steps aside, as the other does |
//! | walks | goes its way, or crosses it | waits, if it is the one behind |
//! | climbs | climbs ahead of it | waits |
//! | stands | stands | makes room, unless it was there first |
//! | stands | walks | stays, unless it is the lighter |
//!
//! No rule pushes a body forward or carries one along. Passing only slows a follower, and its patience in a queue has
//! an end, so followers can't wedge.

use super::member::{Gait, Member};
use crate::body::jostle::{Detour, Intent};
use crate::float;
use crate::voxel::fixed::{self, Fixed};

/// Bodies at rest may overlap by this many blocks. It lets them come to a full stop.
const SLOP: f32 = 1.0 / 256.0;
/// A body ignores one of this share of its mass, or less.
const IGNORED_MASS: f32 = 0.1;
/// Two walkers come toward each other if the cosine of the angle between their headings is below this.
const ONCOMING: f32 = -0.5;
/// They go the same way if it is at least this.
const SAME_WAY: f32 = 0.5;
/// A walker crosses the way of another if the sine of the angle between their headings is at least this.
const CROSSING: f32 = 0.5;
/// One body is ahead of another if the cosine of the angle between the way to it and the other's course is above this.
const AHEAD: f32 = 0.25;
/// A walker aims squarely at another if the sine of the angle by which it misses the middle is below this.
const SQUARELY: f32 = 0.25;
/// A walker passes on the right, unless it is to the left already by this share of the room that it needs.
const KEEP_RIGHT: f32 = 0.125;
/// One that the game steers squarely at a standing body edges aside by this share of its stride. That is too little to
/// make a chaser circle its target, and enough for one that is bound elsewhere to slip off.
const NUDGE: f32 = 0.01;
/// A walker that is abreast of one with the right of way drops back by this share of their overlap.
const DROP_BACK: f32 = 0.5;
/// A goal is taken if a body there would overlap another by more than this share of their half widths.
const TAKEN: f32 = 0.125;
/// One that has stood for no more than this many seconds may only be turning, and has not taken its place.
const PAUSE: f32 = 0.15;

/// All that a body's neighbours ask of it. Sums are in whole numbers, so the order of the pairs does not matter.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pressure {
    /// In X and Z. For a walker it lies across its heading.
    pub push: [Fixed; 2],
    /// How far back it has to go to be clear of those that it is passing.
    pub passing: f32,
    /// The same for those that it waits for.
    pub waiting: f32,
    /// The same for those who stand, and that it has no reason to pass.
    pub pressing: f32,
    /// The longest that one of those it waits for has waited.
    pub queue_waited: f32,
    pub contacts: u32,
    pub has_neighbours: bool,
    pub meets_immovable: bool,
    pub goal_is_taken: bool,
    /// A resting chaser is right ahead of it.
    pub is_blocked: bool,
}

impl Pressure {
    /// Adds what other neighbours ask of the same body.
    #[inline]
    pub(super) fn merge(&mut self, more: &Pressure) {
        *self = Pressure {
            push: [self.push[0] + more.push[0], self.push[1] + more.push[1]],
            passing: float::max(more.passing, self.passing),
            waiting: float::max(more.waiting, self.waiting),
            pressing: float::max(more.pressing, self.pressing),
            queue_waited: float::max(more.queue_waited, self.queue_waited),
            contacts: self.contacts + more.contacts,
            has_neighbours: self.has_neighbours | more.has_neighbours,
            meets_immovable: self.meets_immovable | more.meets_immovable,
            goal_is_taken: self.goal_is_taken | more.goal_is_taken,
            is_blocked: self.is_blocked | more.is_blocked,
        };
    }

    #[inline(always)]
    fn add(&mut self, direction: [f32; 2], length: f32) {
        self.push[0] += fixed::from_blocks((direction[0] * length).into());
        self.push[1] += fixed::from_blocks((direction[1] * length).into());
    }

    #[inline(always)]
    fn wait_for(&mut self, other: &Member, back: f32) {
        self.waiting = float::max(back, self.waiting);
        self.queue_waited = float::max(other.waited, self.queue_waited);
    }
}

/// Two boxes that overlap, as one of them sees it.
#[derive(Clone, Copy)]
struct Contact {
    /// From the other's middle to its own, in X and Z.
    apart: [f32; 2],
    /// The same as a unit vector.
    away: [f32; 2],
    /// How far it has to go along `away` to be clear.
    depth: f32,
    /// The sum of their half widths.
    reach: f32,
    /// It comes first in the order, which settles ties.
    is_first: bool,
}

#[inline(always)]
fn dot(a: [f32; 2], b: [f32; 2]) -> f32 {
    a[0] * b[0] + a[1] * b[1]
}

#[inline(always)]
pub(super) fn right_of([x, z]: [f32; 2]) -> [f32; 2] {
    [-z, x]
}

/// The unit vector along which two bodies in the very same place part. It differs from pair to pair, so that a heap
/// spreads all around.
fn tie_direction([first, second]: [u32; 2]) -> [f32; 2] {
    let bits = (first.wrapping_mul(0x9E37_79B9) ^ second).wrapping_mul(0x85EB_CA6B) >> 29;
    let signed = |length: f32, bit: u32| if bits & bit == 0 { length } else { -length };
    let [x, z] = if bits & 4 == 0 { [0.8, 0.6] } else { [0.6, 0.8] };
    [signed(x, 1), signed(z, 2)]
}

/// Adds what two bodies that are near ask of each other.
#[inline]
pub(super) fn meet(pair: [u32; 2], members: &[Member], pressures: &mut [Pressure]) {
    let [first, second] = pair.map(|index| index as usize);
    let (a, b) = (&members[first], &members[second]);
    // The search has room for rounding, which depends on where the two are.
    let is_level = a.is_level_with(b) & a.is_near(b);
    pressures[first].has_neighbours |= is_level;
    pressures[second].has_neighbours |= is_level;
    let apart = [a.way_from(b)[0], a.way_from(b)[2]];
    // They need not touch for this, so that one who waits stays put when the other has made room.
    let is_ahead = |course: [f32; 2], to_other: [f32; 2]| {
        let along = dot(course, to_other);
        is_level && along > 0.0 && along * along > AHEAD * AHEAD * dot(to_other, to_other)
    };
    pressures[first].is_blocked |= b.is_resting_chaser() && is_ahead(a.course(), apart.map(|c| -c));
    pressures[second].is_blocked |= a.is_resting_chaser() && is_ahead(b.course(), apart);
    let reach = a.half_width + b.half_width;
    let farthest = float::max(apart[0].abs(), apart[1].abs());
    if !(is_level & (farthest < reach)) {
        return;
    }
    let distance = dot(apart, apart).sqrt();
    let away = if distance > 0.0 { [apart[0] / distance, apart[1] / distance] } else { tie_direction(pair) };
    // Along `away`, the boxes part when the greater of their two offsets has grown to `reach`.
    let depth = (reach - farthest) / float::max(away[0].abs(), away[1].abs());
    let contact = Contact { apart, away, depth, reach, is_first: true };
    press(a, b, &contact, &mut pressures[first]);
    let reversed = Contact { apart: apart.map(|c| -c), away: away.map(|c| -c), is_first: false, ..contact };
    press(b, a, &reversed, &mut pressures[second]);
}

/// How much of the giving way falls to `me`, if `among_equals` would at the same mass.
#[inline(always)]
fn share(me: &Member, other: &Member, among_equals: f32) -> f32 {
    if me.mass == other.mass {
        return among_equals;
    }
    let ratio = float::min(me.mass, other.mass) / float::max(me.mass, other.mass);
    let advantage = float::min((1.0 - ratio) / (1.0 - IGNORED_MASS), 1.0);
    let at_full_advantage = if me.mass > other.mass { 0.0 } else { 1.0 };
    among_equals + (at_full_advantage - among_equals) * advantage
}

#[inline(always)]
fn press(me: &Member, other: &Member, contact: &Contact, pressure: &mut Pressure) {
    pressure.contacts += 1;
    pressure.meets_immovable |= other.is_immovable();
    match me.gait {
        Gait::Flies => {}
        Gait::Stands => stand(me, other, contact, pressure),
        Gait::ClimbsUp | Gait::ClimbsDown => {
            let lead = other.way_from(me)[1] * if me.gait == Gait::ClimbsUp { 1.0 } else { -1.0 };
            let is_behind = lead > 0.0 || (lead == 0.0 && !contact.is_first);
            if other.gait == me.gait && is_behind && share(me, other, 1.0) > 0.0 {
                pressure.wait_for(other, f32::INFINITY);
            }
        }
        Gait::Walks => {
            // One that is held up and has no way to follow is going nowhere, so a follower must not queue behind it.
            let marks_time = other.is_held
                && !other.intent.has_a_way()
                && me.intent.has_a_way()
                && (me.intent, other.intent) != (Intent::Pursue, Intent::CloseIn);
            let other_stands = other.gait == Gait::Stands && !other.intent.is_single_file();
            if other_stands || marks_time {
                walk_around(me, other, contact, pressure);
            } else if let Some(is_behind) = is_behind(me, other, contact) {
                take_turns(me, other, is_behind, contact, pressure);
            } else {
                pass_oncoming(me, other, contact, pressure);
            }
        }
    }
}

fn stand(me: &Member, other: &Member, contact: &Contact, pressure: &mut Pressure) {
    if me.is_immovable() {
        return;
    }
    match other.gait {
        Gait::Stands => {
            // The later of the two gives way. If it still overlaps once both have settled, it is wedged, and both do.
            // A chaser has no claim to a place next to its target, and one that waits behind it has even less.
            let claim = |it: &Member| match it.intent {
                Intent::Wait(_) => 0,
                Intent::CloseIn => 1,
                _ => 2,
            };
            let among_equals = match [me, other].map(claim) {
                [mine, theirs] if mine != theirs => f32::from(mine < theirs),
                _ if me.rested == other.rested => 0.5,
                _ => f32::from(me.rested < other.rested),
            };
            let [x, z] = contact.apart.map(|apart| contact.reach - apart.abs() - SLOP);
            if x > 0.0 && z > 0.0 {
                // The push runs down the slope of m² / 2, where m = x·z / √(x² + z²) is near the lesser of the two
                // overlaps. Pushes that all lower one sum can't go round in circles, so a packed room comes to rest.
                let length = (x * x + z * z).sqrt();
                let along = [z / length, x / length];
                let slope = [0, 1].map(|i| (along[i] * along[i] * along[i]).copysign(contact.away[i]));
                pressure.add(slope, x * along[0] * share(me, other, among_equals));
            }
        }
        Gait::Walks => make_way(other, contact, share(me, other, 0.0), pressure),
        Gait::ClimbsUp | Gait::ClimbsDown | Gait::Flies => {}
    }
}

/// Gets out of a walker's line. The push lies across that line, so the walker carries nobody along.
fn make_way(walker: &Member, contact: &Contact, share: f32, pressure: &mut Pressure) {
    if share > 0.0 {
        step_aside(walker.heading.map(|c| -c), Detour::None, contact, share, pressure);
    }
}

/// Goes across `axis`, a unit vector, until the other is no longer in line.
#[inline(always)]
fn step_aside(axis: [f32; 2], detour: Detour, contact: &Contact, share: f32, pressure: &mut Pressure) {
    let right = right_of(axis);
    let offset = dot(contact.apart, right);
    let goes_right = match detour {
        Detour::None => offset > -KEEP_RIGHT * contact.reach,
        Detour::First { right } | Detour::Second { right } => right,
    };
    // Seen along the axis, two square boxes are wider on the slant than straight on.
    let room = contact.reach * (axis[0].abs() + axis[1].abs());
    let way = if goes_right { room - offset } else { -room - offset };
    pressure.add(right, way * share);
}

/// Takes the part of the way out of the other that lies across its own heading.
#[inline(always)]
fn slide_off(me: &Member, contact: &Contact, share: f32, pressure: &mut Pressure) {
    let right = right_of(me.heading);
    pressure.add(right, contact.depth * dot(contact.away, right) * share);
}

fn walk_around(me: &Member, other: &Member, contact: &Contact, pressure: &mut Pressure) {
    let share = share(me, other, 1.0);
    let toward = -dot(me.heading, contact.away);
    if toward <= 0.0 {
        return slide_off(me, contact, share, pressure);
    }
    let back = contact.depth * toward * share;
    if takes_goal(me, other, contact) {
        pressure.goal_is_taken = true;
        pressure.pressing = float::max(contact.depth * toward, pressure.pressing);
    } else if me.intent.has_a_way() {
        pressure.passing = float::max(back, pressure.passing);
        step_aside(me.heading, me.detour, contact, share, pressure);
    } else if dot(contact.away, right_of(me.heading)).abs() < SQUARELY {
        pressure.pressing = float::max(back, pressure.pressing);
        pressure.add(right_of(me.heading), NUDGE * me.stride * share);
        slide_off(me, contact, share, pressure);
    } else if me.intent == Intent::CloseIn {
        pressure.pressing = float::max(back, pressure.pressing);
        slide_off(me, contact, share, pressure);
    } else {
        pressure.passing = float::max(back, pressure.passing);
        slide_off(me, contact, share, pressure);
    }
}

/// Whether `other`, which stands, is on the walker's goal or is one of a group that has gathered around that.
fn takes_goal(me: &Member, other: &Member, contact: &Contact) -> bool {
    let Intent::Arrive(to_goal) = me.intent else { return false };
    let unit = fixed::to_blocks(Intent::GOAL_UNIT) as f32;
    // The goal was measured before its last move.
    let mine = [0, 1].map(|i| f32::from(to_goal[i]) * unit - me.heading[i] * me.stride);
    let theirs = [0, 1].map(|i| mine[i] + contact.apart[i]);
    let is_on_it = float::max(theirs[0].abs(), theirs[1].abs()) < (1.0 - TAKEN) * contact.reach;
    (is_on_it && other.rested > PAUSE) || (other.stopped_short && dot(theirs, theirs) < dot(mine, mine))
}

fn pass_oncoming(me: &Member, other: &Member, contact: &Contact, pressure: &mut Pressure) {
    // One that keeps to its line leaves all the stepping aside to the other.
    let share = share(me, other, if other.intent.is_single_file() { 1.0 } else { 0.5 });
    let closing = [me.heading[0] - other.heading[0], me.heading[1] - other.heading[1]];
    if dot(closing, contact.away) >= 0.0 {
        return slide_off(me, contact, share, pressure);
    }
    let toward = -dot(me.heading, contact.away);
    pressure.passing = float::max(contact.depth * toward * share, pressure.passing);
    // Both use the same axis, the other way round, so they always pick opposite sides.
    let length = dot(closing, closing).sqrt();
    step_aside(closing.map(|c| c / length), me.detour, contact, share, pressure);
}

/// Whether a walker has to wait for the other. `None` if neither waits, since they pass each other.
#[inline(always)]
fn is_behind(me: &Member, other: &Member, contact: &Contact) -> Option<bool> {
    let is_later = |mine: f32, theirs: f32| Some(mine > theirs || (mine == theirs && !contact.is_first));
    let courses = [me.course(), other.course()];
    let toward = -dot(courses[0], contact.away);
    let other_toward = dot(courses[1], contact.away);
    if other.gait != Gait::Walks {
        // It waits for one that climbs, or that has dropped into a hole, but not for one that jumps toward it.
        let is_climbing = matches!(other.gait, Gait::ClimbsUp | Gait::ClimbsDown);
        let is_oncoming = dot(courses[0], courses[1]) < ONCOMING && other.way_from(me)[1] >= 0.0;
        return (is_climbing || !is_oncoming).then_some(true);
    }
    // Of two that come to one hole or ladder from different sides, the nearer goes first.
    if let (
        Intent::SingleFile { to_entry: Some(mine), .. },
        Intent::SingleFile { to_entry: Some(theirs), .. },
    ) = (me.intent, other.intent)
        && toward > 0.0
        && other_toward > 0.0
    {
        return is_later(mine.into(), theirs.into());
    }
    // In a narrow place, two streams that waited for each other would lock.
    let is_narrow = me.intent.is_single_file() || other.intent.is_single_file();
    if dot(courses[0], courses[1]) < if is_narrow { SAME_WAY } else { ONCOMING } {
        return None;
    }
    // The one that heads more directly at the other is behind. Of two that are bound for one point, that is the one
    // that has farther to go, since the longer side of a triangle faces the greater angle.
    is_later(toward, other_toward)
}

#[inline(always)]
fn take_turns(me: &Member, other: &Member, is_behind: bool, contact: &Contact, pressure: &mut Pressure) {
    let toward = -dot(me.course(), contact.away);
    let share = share(me, other, f32::from(is_behind));
    if share == 0.0 {
        return;
    }
    if is_behind {
        // To slide off the way that the other is going would only keep it in that one's path.
        let right = right_of(me.heading);
        if dot(right, other.heading) * 1.0_f32.copysign(dot(contact.away, right)) < CROSSING {
            slide_off(me, contact, share, pressure);
        }
        if toward >= 0.0 {
            pressure.wait_for(other, contact.depth * float::max(toward, DROP_BACK) * share);
        }
    } else {
        make_way(other, contact, share, pressure);
    }
}
