//! From the pressure on a body to its push, and to what it remembers for the next tick.

use super::member::{Gait, Member, in_blocks};
use super::rules::{Pressure, right_of};
use crate::body::Body;
use crate::body::jostle::{Detour, Intent, Jostle};
use crate::body::shove::{Footing, Way};
use crate::float;
use crate::voxel::fixed::{self, Fixed};
use crate::voxel::view::View;

/// The share of its way out of an overlap that a standing body goes in a second, and the most that it goes in a tick.
const GIVE: f32 = 45.0;
const MOST_GIVE: f32 = 0.75;
/// A standing body ignores a pressure of less than this many blocks, so that it comes to a full stop.
const LEAST_PRESSURE: f32 = 1.0 / 512.0;
/// No push is faster than this many blocks a second, or than the body's own walk.
const PUSH_SPEED: f32 = 5.0;
/// A walker that is held inside another backs out at this many blocks a second.
const BACK_OFF_SPEED: f32 = 1.0;
/// Passing others costs a walker at most this share of its stride. So it squeezes through where it can't step aside.
const MOST_SLOWING: f32 = 0.65;
/// A body is held if it loses more than this share of its stride.
const HELD: f32 = 0.75;
/// After this many seconds in a queue that does not move, a body stops waiting. That breaks any circle of waiters.
const PATIENCE: f32 = 1.0;
/// Each of sixteen bodies in the order has this much more patience than the last, so that they don't all go at once.
const MORE_PATIENCE: f32 = 1.0 / 16.0;
/// After being held for this many seconds, a follower also stops waiting in a queue that moves. Others may keep coming.
const STARVED: f32 = 12.0;
/// A second in which it is not held makes up for this many in which it was.
const RELIEF: f32 = 2.0;
/// A second in which it steps around others counts as this many in which it is held.
const DODGING: f32 = 4.0;
/// For this many seconds, a body that has lost patience pushes through.
const BARGING: f32 = 0.5;

#[inline(always)]
pub(super) fn give_way(
    view: &View,
    index: usize,
    body: &mut Body,
    me: &Member,
    pressure: &Pressure,
    seconds: f32,
) {
    let jostle = &mut body.jostle;
    jostle.rested =
        if me.gait == Gait::Stands { float::min(jostle.rested + seconds, Jostle::SETTLED) } else { 0.0 };
    jostle.is_held = false;
    jostle.blocked = match (pressure.is_blocked, me.intent) {
        (true, _) => float::min(jostle.blocked + seconds, Jostle::GIVES_UP),
        // Its way may lead back through those who wait behind it. They need time to get going too.
        (false, Intent::Wait(_)) => Jostle::GIVES_UP / 2.0,
        (false, _) => float::max(jostle.blocked - seconds, 0.0),
    };
    // It has no more reason to keep off its place once it is alone, or has a new way to go.
    if !pressure.has_neighbours || me.intent.has_a_way() {
        jostle.stopped_short = false;
    }
    if !jostle.is_among_others() {
        jostle.detour = Detour::None;
    }
    if pressure.contacts > 0 || jostle.stopped_short {
        jostle.wary = Jostle::WARY;
    }
    let waiting = wait(jostle, index, me, pressure, seconds);
    let is_barging = jostle.waited < 0.0 && jostle.starved > STARVED - RELIEF * BARGING;
    if pressure.contacts == 0 {
        return;
    }
    match me.gait {
        Gait::Stands if !me.intent.is_single_file() => make_room(view, body, pressure, seconds),
        Gait::Walks if is_barging && !pressure.meets_immovable && !pressure.goal_is_taken => {}
        Gait::Walks => walk(view, body, me, pressure, waiting, seconds),
        Gait::ClimbsUp | Gait::ClimbsDown if waiting > 0.0 => hang(view, body),
        _ => {}
    }
}

/// Keeps the time of the queue, and gives how far back the body has to go for it.
#[inline(always)]
fn wait(jostle: &mut Jostle, index: usize, me: &Member, pressure: &Pressure, seconds: f32) -> f32 {
    let is_queueing = jostle.waited >= 0.0 && pressure.waiting > HELD * me.stride;
    // Two that are bound for the very same spot can step around each other for ever.
    let is_dodging = jostle.waited >= 0.0 && pressure.passing > 0.0;
    let starves = (is_queueing || is_dodging) && me.intent.has_a_way();
    let rate = if !starves {
        -RELIEF
    } else if is_dodging {
        DODGING
    } else {
        1.0
    };
    jostle.starved = (jostle.starved + rate * seconds).clamp(0.0, 2.0 * STARVED);
    if jostle.waited < 0.0 {
        jostle.waited = float::min(jostle.waited + seconds, 0.0);
        return 0.0;
    }
    // The head of a queue waits for nobody, so its 0 is handed down the line. Only in a circle does the time grow.
    jostle.waited =
        if is_queueing { float::min(pressure.queue_waited, jostle.waited) + seconds } else { 0.0 };
    if jostle.waited > PATIENCE + MORE_PATIENCE * (index % 16) as f32 || (starves && jostle.starved > STARVED)
    {
        jostle.waited = -BARGING;
    }
    pressure.waiting
}

#[inline(always)]
fn to_fixed([x, z]: [f32; 2]) -> [Fixed; 2] {
    [fixed::from_blocks(x.into()), fixed::from_blocks(z.into())]
}

fn make_room(view: &View, body: &mut Body, pressure: &Pressure, seconds: f32) {
    // All its neighbours move at once, so the more it has, the less it may do for each without overshooting.
    let give = float::min(GIVE * seconds, MOST_GIVE) / float::max(pressure.contacts as f32 / 2.0, 1.0);
    let [x, z] = pressure.push.map(in_blocks);
    let [x, _, z] = body.walker.along_plane([x, 0.0, z]);
    let length = (x * x + z * z).sqrt();
    if length < LEAST_PRESSURE {
        return;
    }
    let give = float::min(PUSH_SPEED * seconds / length, give);
    let (feet, peak) = (body.feet, body.peak);
    body.shove(view, to_fixed([x * give, z * give]), Footing::Firm);
    // Against a wall, only the part along the wall counts.
    if [0, 2].into_iter().all(|i| in_blocks(body.feet[i] - feet[i]).abs() < give * LEAST_PRESSURE / 2.0) {
        (body.feet, body.peak) = (feet, peak);
    }
}

fn walk(view: &View, body: &mut Body, me: &Member, pressure: &Pressure, waiting: f32, seconds: f32) {
    let right = right_of(me.heading);
    let (mut back, mut aside) = (waiting, 0.0);
    if !me.intent.is_single_file() {
        let (mut passing, mut pressing) = (pressure.passing, pressure.pressing);
        if pressing > 0.0 && me.intent == Intent::Unknown && is_hemmed_in(view, body, right) {
            passing = float::max(std::mem::take(&mut pressing), passing);
        }
        back = float::max(float::max(back, pressing), float::min(passing, MOST_SLOWING * me.stride));
        let most = float::max(PUSH_SPEED * seconds, me.stride);
        let across = in_blocks(pressure.push[0]) * right[0] + in_blocks(pressure.push[1]) * right[1];
        // Between two neighbours, the sum of their pushes would throw it from side to side.
        aside = (across / pressure.contacts as f32).clamp(-most, most);
    }
    if body.walker.keeps_to_plane {
        aside = 0.0;
    }
    if pressure.goal_is_taken {
        body.jostle.stopped_short = true;
        aside = 0.0;
    }
    body.jostle.is_held = back > HELD * me.stride;
    // In single file it loses no more than its own move. Otherwise it also backs slowly out of those ahead of it.
    let backing_off = if me.intent.is_single_file() { 0.0 } else { BACK_OFF_SPEED * seconds };
    let back = float::min(back, me.stride + backing_off);
    let mut way = Way::Unsafe;
    if aside != 0.0 || back > me.stride {
        way = body.sidestep(view, to_fixed([0, 1].map(|i| right[i] * aside - me.heading[i] * back)));
    }
    if way == Way::Unsafe && back > 0.0 {
        body.shove(view, to_fixed(me.heading.map(|c| -c * float::min(back, me.stride))), Footing::Toehold);
    }
    if pressure.meets_immovable && aside != 0.0 && me.intent.has_a_way() {
        body.jostle.detour = match body.jostle.detour {
            Detour::None => Detour::First { right: aside > 0.0 },
            Detour::First { right } if way != Way::Clear => Detour::Second { right: !right },
            kept => kept,
        };
    }
}

/// Whether it has no room on either side, as in a corridor or in a plane.
fn is_hemmed_in(view: &View, body: &Body, right: [f32; 2]) -> bool {
    let width = body.walker.width() as f32;
    let is_barred = |by: f32| body.way_ahead(view, to_fixed(right.map(|c| c * by))) != Way::Clear;
    body.walker.keeps_to_plane || (is_barred(width) && is_barred(-width))
}

/// Takes back a climber's move up or down.
fn hang(view: &View, body: &mut Body) {
    body.feet[1] += view.slide(&body.aabb(), 1, body.jostle.start[1] - body.feet[1]);
    body.peak = body.feet[1];
    body.jostle.is_held = true;
}
