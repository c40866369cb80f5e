//! When one leg of a projectile reaches one target, with no wall between them.
//!
//! Walls stop only a projectile's centre, so its ball may stick through one. What the ball touches counts only where
//! the centre can see it.

use super::Hurtbox;
use super::flight::Leg;
use crate::float::{max, min};
use crate::hit::{self, Pose};
use crate::projectile::coordinate::Coordinate;
use crate::projectile::vector::{along, dot, each, minus, relative, to_f32, to_f64};
use crate::projectile::walls::Caster;

/// A ball that is large and fast looks less often, to keep within this many looks a leg.
const MOST_LOOKS: f32 = 64.0;
/// Its last look is from this share of the way between two looks before the wall that ends it.
const BEFORE_WALL: f32 = 1.0 / 128.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Contact<const N: usize> {
    /// Of the leg's motion.
    pub share: f32,
    /// On the hurtbox, where that is at the end of its move.
    pub point: [f32; N],
    pub normal: [f32; N],
}

/// One leg of a projectile, beside a target.
pub(super) struct Encounter<'a, T: Coordinate<N>, const N: usize> {
    walls: &'a Caster<'a, T, N>,
    leg: &'a Leg<T, N>,
    hurtbox: &'a Hurtbox<'a, T::Shape, N>,
    origin: [T; N],
    /// The leg, and the target's motion during it, as hit shapes see them.
    start: [f32; N],
    stride: [f32; N],
    motion: [f32; N],
}

impl<'a, T: Coordinate<N>, const N: usize> Encounter<'a, T, N> {
    #[inline]
    pub(super) fn new(
        walls: &'a Caster<'a, T, N>,
        leg: &'a Leg<T, N>,
        hurtbox: &'a Hurtbox<'a, T::Shape, N>,
        origin: [T; N],
    ) -> Self {
        let (start, stride) = (relative(leg.start, origin), to_f32(leg.motion()));
        Encounter {
            walls,
            leg,
            hurtbox,
            origin,
            start,
            stride,
            motion: each(|i| hurtbox.motion[i] * leg.duration),
        }
    }

    /// When a ball of this radius reaches the target.
    #[inline]
    pub(super) fn first_contact(&self, radius: f32) -> Option<Contact<N>> {
        let contact = self.first_touch(radius)?;
        let at_that_time = minus(contact.point, self.motion_after(contact.share));
        if self.walls.sees(self.center(contact.share), at_that_time) {
            return Some(contact);
        }
        self.first_contact_in_view(radius, contact.share)
    }

    /// The first contact that comes before the wall, in view or not.
    fn first_touch(&self, radius: f32) -> Option<Contact<N>> {
        // The sweep is seen from the target, at rest at the end of its move.
        let ball = T::ball(each(|i| self.start[i] + self.motion[i]), radius);
        let impact = hit::sweep(&ball, minus(self.stride, self.motion), &self.hurtbox.shape, [0.0; N])?;
        let is_behind_wall = self.leg.wall.is_some_and(|wall| wall <= impact.time);
        (!is_behind_wall).then_some(Contact {
            share: impact.time,
            point: impact.point,
            normal: impact.normal,
        })
    }

    /// For a ball that first touches a hidden point, at the share `from`. It may yet reach a part that shows, or come
    /// round the corner.
    #[cold]
    fn first_contact_in_view(&self, radius: f32, from: f32) -> Option<Contact<N>> {
        let length = |vector: [f32; N]| dot(vector, vector).sqrt();
        let ball_at_end = T::ball(each(|i| self.start[i] + self.stride[i]), radius);
        let way_back =
            hit::sweep(&ball_at_end, minus(self.motion, self.stride), &self.hurtbox.shape, [0.0; N]);
        let mut until = way_back.map_or(1.0, |impact| 1.0 - impact.time);
        let between_looks = self.walls.between_looks(radius);
        let speed = max(max(length(self.stride), length(self.motion)), between_looks);
        if let Some(wall) = self.leg.wall {
            until = min(until, wall - between_looks * BEFORE_WALL / length(self.stride));
        }
        // Nothing hides what the centre itself runs into.
        let direct_hit = self.first_touch(0.0);
        until = direct_hit.map_or(until, |hit| min(until, hit.share));

        // Among blocks the looks are at the same times for every radius, so a larger ball sees all that a smaller does.
        let mut step = between_looks / speed;
        while until - from > step * MOST_LOOKS && step > 0.0 {
            step *= 2.0;
        }
        let first = (from / step).ceil();
        let shares = (0..=MOST_LOOKS as u32).map(|nth| (first + nth as f32) * step);
        let mut shares = shares.take_while(|&share| share < until).chain((until >= from).then_some(until));
        shares.find_map(|share| self.contact_in_view(radius, share)).or(direct_hit)
    }

    fn contact_in_view(&self, radius: f32, share: f32) -> Option<Contact<N>> {
        let (center, to_come) = (self.center(share), self.motion_after(share));
        let hurtbox = Pose::at(to_come.map(|c| -c)).place(self.hurtbox.shape);
        let hit::Contact { point, normal, .. } =
            hit::contact(&T::ball(self.walls.eye(center), radius), &hurtbox)?;
        let contact = Contact { share, point: each(|i| point[i] + to_come[i]), normal };
        self.walls.exposes(center, radius, &hurtbox, point).then_some(contact)
    }

    /// How far the target has yet to move.
    fn motion_after(&self, share: f32) -> [f32; N] {
        each(|i| self.motion[i] * (1.0 - share))
    }

    /// The projectile's, measured from the origin.
    fn center(&self, share: f32) -> [f64; N] {
        along(to_f64(minus(self.leg.start, self.origin)), to_f64(self.leg.motion()), share.into())
    }
}
