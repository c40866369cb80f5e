//! Sweeping all projectiles against actors and blocks.

use super::simulation::{Simulation, relative};
use super::{Event, EventKind, Projectile};
use crate::combat::Cause;
use crate::combat::gather::{length, padded};
use crate::combat::state::Strike;
use crate::hit::{self, Search, Sphere};
use crate::parallel;
use crate::time::ActorId;
use crate::voxel::fixed::{self, Aabb, Fixed, each};
use crate::voxel::view::{View, Wanted};
use crate::voxel::{self, LIMIT, World};

/// No projectile goes farther in a tick along any axis: 10,000 blocks a second.
pub(super) const LONGEST_STRIDE: i32 = 167 << 20;

/// A projectile and an actor that may meet in this tick.
#[derive(Clone, Copy, Debug)]
struct Meeting {
    shot: u32,
    actor: ActorId,
    /// When and where it hits, or with no point, when it grazes.
    outcome: Option<(f32, Option<[f32; 3]>)>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    pub search: Search,
    targets: Vec<ActorId>,
    target_balls: Vec<Sphere>,
    balls: Vec<Sphere>,
    pairs: Vec<[u32; 2]>,
    meetings: Vec<Meeting>,
}

/// The share of its stride at which a block stops a projectile.
#[inline]
fn meets_block(world: &World, shot: &Projectile) -> Option<f32> {
    let (from, stride): ([Fixed; 3], [Fixed; 3]) = (shot.position, each(|i| shot.stride[i].into()));
    let way =
        Aabb { min: each(|i| from[i] + stride[i].min(0)), max: each(|i| from[i] + stride[i].max(0) + 1) };
    // Most fly a short way through open air, which a glance at the bits shows.
    let mut near_blocks = stride.iter().any(|by| by.abs() > 2 * fixed::ONE);
    if !near_blocks {
        View::new(world).scan(&way, Wanted::Solid, |_, _| near_blocks = true);
    }
    let stride = near_blocks.then(|| each(|i| fixed::to_blocks(stride[i])))?;
    let reach = (stride[0] * stride[0] + stride[1] * stride[1] + stride[2] * stride[2]).sqrt();
    voxel::cast_ray(world, shot.position(), stride, reach).map(|hit| (hit.distance / reach) as f32)
}

impl Simulation {
    /// Flies the projectiles for the world's ticks. Frozen ones still hit an actor that moves into them.
    pub(super) fn fly_projectiles(&mut self) {
        let ticks = self.combat.clocks().world().ticks();
        if self.state.projectiles.is_empty()
            || (ticks == 0 && self.combat.clocks().actors().all(|(_, pace)| pace.ticks() == 0))
        {
            return;
        }
        let mut scratch = std::mem::take(&mut self.volley);
        let fighters = &self.combat.state.fighters;
        scratch.targets.clear();
        scratch.targets.extend(
            self.combat
                .clocks()
                .actors()
                .map(|actor| actor.0)
                .filter(|actor| fighters[actor.index()].can_be_hit()),
        );
        scratch.target_balls.clear();
        scratch.target_balls.extend(scratch.targets.iter().map(|&actor| {
            let ball = self.combat.hurt_ball(&fighters[actor.index()]);
            Sphere::new(ball.center, ball.radius + self.graze_of(actor))
        }));
        for _ in 0..ticks.max(1) {
            self.find_meetings(&mut scratch, ticks > 0);
            self.settle_meetings(&scratch.meetings);
            self.move_projectiles(ticks > 0);
        }
        self.volley = scratch;
    }

    fn graze_of(&self, actor: ActorId) -> f32 {
        self.actor_kinds[self.state.actors[actor.index()].kind.index()].0.graze
    }

    fn find_meetings(&self, scratch: &mut Scratch, moving: bool) {
        let (shots, origin, fighters) =
            (&self.state.projectiles, self.state.origin, &self.combat.state.fighters);
        let flight = |shot: &Projectile| {
            let stride = each(|i| if moving { shot.stride[i] as f32 / fixed::ONE as f32 } else { 0.0 });
            (relative(shot.position, origin), stride, self.projectile_kinds[shot.kind.index()].radius)
        };
        scratch.balls.resize(shots.len(), Sphere::new([0.0; 3], 0.0));
        parallel::for_each(self.threads, &mut scratch.balls, |i, ball| {
            let (start, stride, radius) = flight(&shots[i]);
            *ball = padded(each(|i| start[i] + stride[i] / 2.0), radius + length(stride) / 2.0);
        });
        scratch.search.between(&scratch.target_balls, &scratch.balls, &mut scratch.pairs);

        scratch.meetings.clear();
        let meetings = scratch.pairs.iter().map(|&[target, shot]| Meeting {
            shot,
            actor: scratch.targets[target as usize],
            outcome: None,
        });
        scratch.meetings.extend(
            meetings
                .filter(|meeting| shots[meeting.shot as usize].team != fighters[meeting.actor.index()].team),
        );
        parallel::for_each(self.threads, &mut scratch.meetings, |_, meeting| {
            let (shot, fighter) = (&shots[meeting.shot as usize], &fighters[meeting.actor.index()]);
            let ((start, stride, radius), motion, hurtbox) =
                (flight(shot), fighter.motion(), self.combat.hurtbox_of(fighter));
            // As the actor sees it, at the end of its move.
            let sweep = |radius| {
                hit::sweep(
                    &Sphere::new(each(|i| start[i] + motion[i]), radius),
                    each(|i| stride[i] - motion[i]),
                    &hurtbox,
                    [0.0; 3],
                )
            };
            let graze = || {
                Some(self.graze_of(meeting.actor))
                    .filter(|&graze| graze > 0.0)
                    .and_then(|graze| sweep(radius + graze))
            };
            let outcome = sweep(radius)
                .map(|impact| (impact.time, Some(impact.point)))
                .or_else(|| Some((graze()?.time, None)));
            meeting.outcome = outcome.filter(|outcome| {
                !moving || meets_block(&self.world, shot).is_none_or(|wall| outcome.0 < wall)
            });
        });
        scratch.meetings.retain(|meeting| meeting.outcome.is_some());
        scratch.meetings.sort_unstable_by_key(|meeting| {
            (meeting.shot, meeting.outcome.map(|outcome| outcome.0.to_bits()), meeting.actor)
        });
    }

    fn settle_meetings(&mut self, meetings: &[Meeting]) {
        let (known, tick) = (self.state.passed.len(), self.combat.ticks());
        for &Meeting { shot, actor, outcome } in meetings {
            let (shot, point) =
                (&mut self.state.projectiles[shot as usize], outcome.and_then(|outcome| outcome.1));
            let has = |hit| self.state.passed[..known].binary_search(&(shot.number, actor, hit)).is_ok();
            if shot.ticks_left == 0 || has(true) || (point.is_none() && has(false)) {
                continue;
            }
            if let Some(point) = point {
                let (blow, direction) = (
                    self.projectile_kinds[shot.kind.index()].blow,
                    [shot.stride[0] as f32, 0.0, shot.stride[2] as f32].map(|c| c / fixed::ONE as f32),
                );
                self.combat.state.strikes.push(Strike {
                    attacker: shot.owner,
                    cause: Cause::Projectile(shot.number),
                    victim: actor,
                    blow,
                    point,
                    direction,
                });
                (shot.ticks_left, shot.pierce) =
                    if shot.pierce == 0 { (0, 0) } else { (shot.ticks_left, shot.pierce - 1) };
            } else {
                self.events.push(Event::new(tick, actor, EventKind::Grazed(shot.number)));
            }
            if shot.ticks_left > 0 {
                self.state.passed.push((shot.number, actor, point.is_some()));
            }
        }
        self.state.passed.sort_unstable();
    }

    fn move_projectiles(&mut self, moving: bool) {
        let (world, kinds, seconds) = (&self.world, &self.projectile_kinds, self.tick_seconds());
        if moving {
            parallel::for_each(self.threads, &mut self.state.projectiles, |_, shot| {
                let stopped = shot.ticks_left == 0 || meets_block(world, shot).is_some();
                shot.position = each(|i| shot.position[i] + Fixed::from(shot.stride[i]));
                let gone = shot.position.iter().any(|at| at.abs() > fixed::from_cell(LIMIT));
                shot.ticks_left = if stopped || gone { 0 } else { shot.ticks_left - 1 };
                let pull = fixed::from_blocks(kinds[shot.kind.index()].gravity * seconds * seconds);
                shot.stride[1] = (Fixed::from(shot.stride[1]) - pull)
                    .clamp((-LONGEST_STRIDE).into(), LONGEST_STRIDE.into())
                    as i32;
            });
        }
        self.state.keep_projectiles(|shot| shot.ticks_left > 0);
    }
}
