//! One projectile's way through one tick, as far as walls decide.
//!
//! A bounce starts a new leg, which takes the rest of the tick. So a ring that bounces off a wall keeps its shape.

use crate::float::{max, min};
use crate::projectile::End;
use crate::projectile::coordinate::Coordinate;
use crate::projectile::rules::Rules;
use crate::projectile::store::{ENDLESS, Place};
use crate::projectile::vector::{along, dot, each, kept, minus, to_f64, unit};
use crate::projectile::walls::{Caster, Meeting, WallHit, Way};

/// After so many walls in one tick, a projectile waits for the next.
pub(super) const MOST_LEGS: u8 = 8;

/// A straight part of a tick's flight, which may meet a target.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leg<T, const N: usize> {
    pub place: Place,
    pub start: [T; N],
    pub stride: [T; N],
    /// The share of the tick from its start to the end of the tick.
    pub duration: f32,
    /// The share of that after which a wall ends the leg.
    pub wall: Option<f32>,
    pub radius: f32,
    pub team: u8,
    pub is_moving: bool,
}

impl<T: Coordinate<N>, const N: usize> Leg<T, N> {
    /// How far it would go by the end of the tick, with no wall.
    #[inline(always)]
    pub(super) fn motion(&self) -> [T; N] {
        let share = T::from(if self.is_moving { self.duration } else { 0.0 });
        each(|i| self.stride[i] * share)
    }

    /// The time in the tick at which it has gone a `share` of its motion.
    #[inline]
    pub(super) fn time_at(&self, share: f32) -> f32 {
        (1.0 - self.duration) + share * self.duration
    }

    #[inline]
    pub(super) fn position_at(&self, share: f32) -> [T; N] {
        kept(along(to_f64(self.start), to_f64(self.motion()), share.into()))
    }
}

/// Something that will happen to a projectile, unless it has ended by then.
#[derive(Clone, Copy, Debug)]
pub(super) struct Happening<T, const N: usize> {
    pub place: Place,
    /// As a share of the tick. A beam's are in the order of their distance instead.
    pub time: f32,
    pub what: What<N>,
    pub position: [T; N],
    pub stride: [T; N],
    pub point: [T; N],
    pub normal: [f32; N],
}

#[derive(Clone, Copy, Debug)]
pub(super) enum What<const N: usize> {
    /// With the target's id, its place in the roster, and the point as hit shapes see it.
    Touches {
        target: u64,
        nth: u32,
        point: [f32; N],
        is_hit: bool,
    },
    /// It meets a shot that cancels it, if that has not ended by then either.
    Clashes(Place),
    /// For the `nth` time in this tick.
    Bounces {
        cell: Option<[i32; N]>,
        nth: u8,
    },
    /// A wall cuts a beam short.
    IsBlocked {
        cell: Option<[i32; N]>,
    },
    Ends(End<N>),
}

/// What one share of the pages has found. Both lists are in the order of places, and then of time.
#[derive(Debug, Default)]
#[repr(align(128))]
pub(super) struct Outbox<T, const N: usize> {
    pub legs: Vec<Leg<T, N>>,
    pub happenings: Vec<Happening<T, N>>,
}

impl<T, const N: usize> Outbox<T, N> {
    pub(super) fn clear(&mut self) {
        self.legs.clear();
        self.happenings.clear();
    }

    pub(super) fn append(&mut self, other: &mut Self) {
        self.legs.append(&mut other.legs);
        self.happenings.append(&mut other.happenings);
    }
}

/// Whether a place is outside the bounds, and the motion takes it farther.
#[inline(always)]
pub(super) fn is_leaving<T: Coordinate<N>, const N: usize>(
    place: [T; N],
    motion: [T; N],
    [low, high]: &[[T; N]; 2],
) -> bool {
    let mut is_leaving = false;
    for i in 0..N {
        is_leaving |= (place[i] < low[i]) & (motion[i] < T::default());
        is_leaving |= (place[i] > high[i]) & (motion[i] > T::default());
    }
    is_leaving
}

/// A projectile on its way.
pub(super) struct Flight<T, const N: usize> {
    pub place: Place,
    pub position: [T; N],
    pub stride: [T; N],
    pub radius: f32,
    pub team: u8,
    pub is_moving: bool,
}

pub(super) struct Outcome<T, const N: usize> {
    pub is_in_open_cell: bool,
    /// At a wall.
    pub end: Option<Happening<T, N>>,
}

impl<T: Coordinate<N>, const N: usize> Flight<T, N> {
    #[inline(always)]
    fn leg(&self, duration: f64, wall: Option<f32>) -> Leg<T, N> {
        let Flight { place, position, stride, radius, team, is_moving } = *self;
        Leg { place, start: position, stride, duration: duration as f32, wall, radius, team, is_moving }
    }

    /// For one that is near no wall.
    #[inline(always)]
    pub(super) fn go_straight(&mut self, wants_legs: bool, outbox: &mut Outbox<T, N>) {
        if wants_legs {
            outbox.legs.push(self.leg(1.0, None));
        }
        if self.is_moving {
            self.position = each(|i| self.position[i] + self.stride[i]);
        }
    }

    /// Lists its bounces. Its first leg is listed only if it `wants_legs`, but the others always are: the sieve knows
    /// nothing of where they go. `bouncing` has the rules of a kind that bounces, and how many bounces it has left.
    #[inline(always)]
    pub(super) fn go_among(
        &mut self,
        walls: &Caster<'_, T, N>,
        bouncing: Option<(&Rules<T>, &mut u16)>,
        wants_legs: bool,
        outbox: &mut Outbox<T, N>,
    ) -> Outcome<T, N> {
        let ball = bouncing.is_some().then_some(self.radius);
        let way = Way {
            start: self.position,
            end: each(|i| self.position[i] + self.stride[i]),
            ball,
            duration: 1.0,
        };
        match walls.meet(&way) {
            Meeting::Hit(hit) => {
                outbox.legs.extend(wants_legs.then(|| self.leg(1.0, Some(hit.share as f32))));
                let end = self.go_on(walls, bouncing, (way, hit), outbox);
                Outcome { is_in_open_cell: false, end }
            }
            meeting => {
                self.go_straight(wants_legs, outbox);
                Outcome { is_in_open_cell: ball.is_none() && matches!(meeting, Meeting::NoneNear), end: None }
            }
        }
    }

    /// From the first wall on. Returns its end, if a wall ends it.
    #[inline(never)]
    fn go_on(
        &mut self,
        walls: &Caster<'_, T, N>,
        mut bouncing: Option<(&Rules<T>, &mut u16)>,
        (mut way, mut hit): (Way<T, N>, WallHit<N>),
        outbox: &mut Outbox<T, N>,
    ) -> Option<Happening<T, N>> {
        for nth in 0..MOST_LEGS {
            let (motion, normal) = (minus(to_f64(way.end), to_f64(way.start)), to_f64(hit.face.normal));
            let center = along(to_f64(way.start), motion, hit.share);
            let rest = way.duration * (1.0 - hit.share);
            let happening = |what| Happening {
                place: self.place,
                time: (1.0 - rest) as f32,
                what,
                position: kept(center),
                stride: self.stride,
                point: kept(along(center, normal, hit.depth - f64::from(hit.radius))),
                normal: hit.face.normal,
            };
            let can_bounce = bouncing.as_mut().filter(|(_, left)| **left > 0 && normal != [0.0; N]);
            let Some((rules, bounces)) = can_bounce else {
                let end = happening(What::Ends(End::Wall { cell: hit.face.cell }));
                self.position = end.position;
                return Some(end);
            };
            let (stride, is_bounce) = rebound(to_f64(self.stride), &hit, rules, 1.0 - rest);
            if is_bounce {
                outbox.happenings.push(happening(What::Bounces { cell: hit.face.cell, nth }));
                **bounces -= u16::from(**bounces != ENDLESS);
            }
            let longest = rules.longest.into();
            self.stride = kept(each(|i| stride[i].clamp(-longest, longest)));
            self.position = clear_of_wall(center, motion, &hit, walls.skin(&way));

            let end = kept(along(to_f64(self.position), to_f64(self.stride), rest));
            way = Way { start: self.position, end, duration: rest, ..way };
            let Meeting::Hit(next) = walls.meet(&way) else {
                outbox.legs.push(self.leg(rest, None));
                self.position = end;
                return None;
            };
            hit = next;
            outbox.legs.push(self.leg(rest, Some(hit.share as f32)));
        }
        None
    }

    /// Something that happens where it is, as the tick ends.
    pub(super) fn at_end(&self, what: What<N>) -> Happening<T, N> {
        let Flight { place, position, stride, .. } = *self;
        Happening { place, time: 1.0, what, position, stride, point: position, normal: [0.0; N] }
    }

    /// Its end, for one that [is leaving](is_leaving) the bounds.
    pub(super) fn out_of(&self, [low, high]: &[[T; N]; 2]) -> Happening<T, N> {
        let point = each(|i| min(max(self.position[i], low[i]), high[i]));
        let inward = unit(minus(to_f64(point), to_f64(self.position))).unwrap_or([0.0; N]);
        Happening { point, normal: each(|i| inward[i] as f32), ..self.at_end(What::Ends(End::OutOfBounds)) }
    }
}

/// Where to go on from a wall that a ball at `center` has met. Going back the way that it came keeps it out of the
/// other wall of a corner.
pub(super) fn clear_of_wall<T: Coordinate<N>, const N: usize>(
    center: [f64; N],
    motion: [f64; N],
    hit: &WallHit<N>,
    skin: f64,
) -> [T; N] {
    let back = min(skin / dot(motion, motion).sqrt(), hit.share);
    kept(along(along(center, motion, -back), to_f64(hit.face.normal), hit.depth + skin))
}

/// The stride after a wall that is met at `time`, and whether that is a bounce. One that only lies or rolls on a floor
/// meets it in each tick, no faster than gravity has just made it.
fn rebound<T: Coordinate<N>, const N: usize>(
    stride: [f64; N],
    hit: &WallHit<N>,
    rules: &Rules<T>,
    time: f64,
) -> ([f64; N], bool) {
    let (normal, pull) = (to_f64(hit.face.normal), rules.pull.into());
    // A stride is the velocity in the middle of the tick. With the one at this very time, a ball that loses nothing
    // comes back to the same height.
    let since_middle = each(|i| if i == 1 { pull * (time - 0.5) } else { 0.0 });
    let seen_from_wall = minus(stride, hit.motion);
    let closing = -dot(seen_from_wall, normal);
    if closing <= 0.0 {
        return (stride, false);
    }
    if closing <= -2.0 * pull * normal[1] {
        return (along(hit.motion, along(seen_from_wall, normal, closing), rules.kind.restitution), false);
    }
    let coming = along(seen_from_wall, since_middle, 1.0);
    let mirrored = along(coming, normal, -2.0 * dot(coming, normal));
    let leaving = minus(along([0.0; N], mirrored, rules.kind.restitution), since_middle);
    // What is left of a soft bounce must not point into the wall.
    let leaving = along(leaving, normal, max(-dot(leaving, normal), 0.0));
    (along(hit.motion, leaving, 1.0), true)
}
