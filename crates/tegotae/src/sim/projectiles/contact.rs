//! When one projectile reaches one actor, with no block between them.
//!
//! Blocks stop only a projectile's centre, so its ball may stick through a wall. What the ball touches counts only
//! where the centre can see it.

use super::Projectile;
use super::flight::Wall;
use crate::combat::cover::{among_blocks, is_exposed};
use crate::combat::vector::length;
use crate::float::{max, min};
use crate::hit::{self, AnyShape3, Placed, Pose, Sphere};
use crate::voxel::fixed::{self, each};
use crate::voxel::view::View;
use crate::voxel::{Solids, Viewpoint, World};

/// While a ball touches only what is hidden, it looks again each time that it has flown this many blocks.
const BETWEEN_LOOKS: f32 = 1.0 / 8.0;
/// A ball that is large and fast looks less often, to keep within this many looks a stride.
const MOST_LOOKS: f32 = 64.0;
/// Its last look is from this many blocks before the wall that ends it.
const BEFORE_WALL: f32 = 1.0 / 1024.0;

/// One stride of a projectile, beside an actor.
pub(super) struct Pass<'a> {
    pub world: &'a World,
    pub solids: &'a Solids,
    pub origin: [i32; 3],
    pub shot: &'a Projectile,
    pub is_moving: bool,
    pub wall: Wall,
    /// At the end of the actor's move.
    pub hurtbox: Placed<&'a AnyShape3, 3>,
    pub motion: [f32; 3],
}

impl Pass<'_> {
    /// The share of the stride after which a ball of this radius reaches the actor, and the point on its hurtbox.
    #[inline]
    pub(super) fn first_contact(&self, radius: f32) -> Option<(f32, [f32; 3])> {
        let (time, point) = self.first_touch(radius)?;
        let at_that_time = each(|i| point[i] - self.motion_after(time)[i]);
        if self.viewpoint(time).sees(among_blocks(at_that_time)) {
            return Some((time, point));
        }
        self.first_contact_in_view(radius, time)
    }

    /// The first contact that comes before the wall, in view or not.
    fn first_touch(&self, radius: f32) -> Option<(f32, [f32; 3])> {
        // The sweep is seen from the actor, at rest at the end of its move.
        let (start, stride) = self.shot.flight(self.origin, self.is_moving);
        let ball = Sphere::new(each(|i| start[i] + self.motion[i]), radius);
        let impact = hit::sweep(&ball, each(|i| stride[i] - self.motion[i]), &self.hurtbox, [0.0; 3])?;
        let is_behind_wall = matches!(self.wall, Wall::At(time) if time <= impact.time);
        (!is_behind_wall).then_some((impact.time, impact.point))
    }

    /// For a ball that first touches a hidden point, at the time `from`. It may yet reach a part that shows, or come
    /// round the corner.
    #[cold]
    fn first_contact_in_view(&self, radius: f32, from: f32) -> Option<(f32, [f32; 3])> {
        let (start, stride) = self.shot.flight(self.origin, self.is_moving);
        let ball_at_end = Sphere::new(each(|i| start[i] + stride[i]), radius);
        let way_back =
            hit::sweep(&ball_at_end, each(|i| self.motion[i] - stride[i]), &self.hurtbox, [0.0; 3]);
        let mut until = way_back.map_or(1.0, |impact| 1.0 - impact.time);
        let speed = max(max(length(stride), length(self.motion)), BETWEEN_LOOKS);
        if let Wall::At(time) = self.wall {
            until = min(until, time - BEFORE_WALL / length(stride));
        }
        // Nothing hides what the centre itself runs into.
        let direct_hit = self.first_touch(0.0);
        until = direct_hit.map_or(until, |hit| min(until, hit.0));

        // The looks are at the same times for every radius, so that a larger ball sees all that a smaller one does.
        let mut step = BETWEEN_LOOKS / speed;
        while until - from > step * MOST_LOOKS && step > 0.0 {
            step *= 2.0;
        }
        let first = (from / step).ceil();
        let times = (0..=MOST_LOOKS as u32).map(|nth| (first + nth as f32) * step);
        let mut times = times.take_while(|&time| time < until).chain((until >= from).then_some(until));
        times.find_map(|time| Some((time, self.contact_in_view(radius, time)?))).or(direct_hit)
    }

    fn contact_in_view(&self, radius: f32, time: f32) -> Option<[f32; 3]> {
        let (viewpoint, to_come) = (self.viewpoint(time), self.motion_after(time));
        let ball = Sphere::new(viewpoint.eye().map(|c| c as f32), radius);
        let hurtbox = Pose::at(to_come.map(|c| -c)).place(self.hurtbox);
        let point = hit::contact(&ball, &hurtbox)?.point;
        let meet =
            |part: &_| hit::contact(&ball, part).filter(|contact| contact.depth > 0.0).map(|it| it.point);
        is_exposed(&viewpoint, &hurtbox, point, meet).then(|| each(|i| point[i] + to_come[i]))
    }

    /// How far the actor has yet to move.
    fn motion_after(&self, time: f32) -> [f32; 3] {
        each(|i| self.motion[i] * (1.0 - time))
    }

    /// From the projectile's centre.
    fn viewpoint(&self, time: f32) -> Viewpoint<'_> {
        let flown = if self.is_moving { f64::from(time) } else { 0.0 };
        let center = each(|i| {
            let start = fixed::to_blocks(self.shot.position[i] - fixed::from_cell(self.origin[i]));
            start + fixed::to_blocks(self.shot.stride[i].into()) * flown
        });
        let mut view = View::new(self.world);
        view.moving = Some(self.solids).filter(|solids| !solids.is_unused());
        Viewpoint::new(view, self.origin, center)
    }
}
