//! Sweeping all projectiles against actors and blocks.

use super::flight::Wall;
use super::simulation::Simulation;
use super::{Event, EventKind, Projectile};
use crate::body::movement::MAX_SPEED;
use crate::combat::Cause;
use crate::combat::state::Strike;
use crate::hit::{self, Search, Sphere};
use crate::parallel;
use crate::prefetch::prefetch;
use crate::time::ActorId;
use crate::voxel::fixed::{self, Fixed, each};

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
    /// The actors that can be hit, with a ball around each: those of the largest team, and the others.
    groups: [(Vec<ActorId>, Vec<Sphere>); 2],
    /// Without it, the actors' kinds need not be looked up.
    any_graze: bool,
    pairs: Vec<[u32; 2]>,
    meetings: Vec<Meeting>,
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
        let targets = || {
            self.combat
                .clocks()
                .actors()
                .map(|actor| actor.0)
                .filter(|actor| fighters[actor.index()].can_be_hit())
        };
        let mut sizes = [0_u32; 256];
        targets().for_each(|actor| sizes[usize::from(fighters[actor.index()].team)] += 1);
        let crowd_team = (0..=u8::MAX).max_by_key(|&team| sizes[usize::from(team)]).unwrap_or(0);
        for group in &mut scratch.groups {
            group.0.clear();
            group.1.clear();
        }
        scratch.any_graze = self.actor_kinds.iter().any(|kind| kind.0.graze > 0.0);
        for actor in targets() {
            let fighter = &fighters[actor.index()];
            let (ball, (actors, balls)) = (
                self.combat.hurt_ball(fighter),
                &mut scratch.groups[usize::from(fighter.team != crowd_team)],
            );
            actors.push(actor);
            balls.push(Sphere::new(
                ball.center,
                ball.radius + if scratch.any_graze { self.graze_of(actor) } else { 0.0 },
            ));
        }
        self.flights.set_crowd_team(crowd_team);
        for nth in 0..ticks.max(1) {
            self.flights.trace(
                &self.state.projectiles,
                &self.projectile_kinds,
                &self.world,
                self.flight_setting(),
            );
            self.find_meetings(&mut scratch, ticks > 0, nth == 0);
            self.settle_meetings(&scratch.meetings);
            self.move_projectiles(ticks > 0);
            self.flights.forget();
        }
        self.volley = scratch;
    }

    fn graze_of(&self, actor: ActorId) -> f32 {
        self.actor_kinds[self.state.actors[actor.index()].kind.index()].0.graze
    }

    /// The actors' own motion counts in the `first` of the projectiles' ticks.
    fn find_meetings(&self, scratch: &mut Scratch, moving: bool, first: bool) {
        let (shots, origin, fighters) =
            (&self.state.projectiles, self.state.origin, &self.combat.state.fighters);
        scratch.meetings.clear();
        let (indices, threats) = &self.flights.threats;
        for ((actors, targets), (indices, balls)) in
            scratch.groups.iter().zip([(Some(indices), threats), (None, &self.flights.balls)])
        {
            scratch.search.between(targets, balls, &mut scratch.pairs);
            let meeting = |&[target, ball]: &[u32; 2]| {
                let shot = indices.map_or(ball, |indices| indices[ball as usize]);
                Meeting { shot, actor: actors[target as usize], outcome: None }
            };
            scratch.meetings.extend(scratch.pairs.iter().map(meeting));
        }
        let fetch = |meeting: &Meeting| {
            let (shot, fighter) = (&shots[meeting.shot as usize], &fighters[meeting.actor.index()]);
            prefetch(&shot.position);
            prefetch(&shot.team);
            prefetch(&fighter.place);
            prefetch(&fighter.team);
        };
        parallel::for_each(self.threads, &mut scratch.meetings, fetch, |_, meeting| {
            let (shot, fighter) = (&shots[meeting.shot as usize], &fighters[meeting.actor.index()]);
            if shot.team == fighter.team {
                return;
            }
            let ((start, stride), radius) =
                (shot.flight(origin, moving), self.projectile_kinds[shot.kind.index()].radius);
            let (motion, hurtbox) =
                (if first { fighter.motion() } else { [0.0; 3] }, self.combat.hurtbox_of(fighter));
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
                scratch
                    .any_graze
                    .then(|| self.graze_of(meeting.actor))
                    .filter(|&graze| graze > 0.0)
                    .and_then(|graze| sweep(radius + graze))
            };
            let outcome = sweep(radius)
                .map(|impact| (impact.time, Some(impact.point)))
                .or_else(|| Some((graze()?.time, None)));
            let wall = self.flights.walls[meeting.shot as usize];
            meeting.outcome = outcome.filter(|outcome| !matches!(wall, Wall::At(wall) if wall <= outcome.0));
        });
        scratch.meetings.retain(|meeting| meeting.outcome.is_some());
        let when = |meeting: &Meeting| (meeting.shot, meeting.outcome.map(|outcome| outcome.0.to_bits()));
        let whom = |meeting: &Meeting| (self.state.actors[meeting.actor.index()].body.feet, meeting.actor);
        scratch.meetings.sort_unstable_by(|a, b| when(a).cmp(&when(b)).then_with(|| whom(a).cmp(&whom(b))));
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
                match shot.pierce {
                    0 => shot.ticks_left = 0,
                    Projectile::PIERCES_ALL => {}
                    _ => shot.pierce -= 1,
                }
            } else {
                self.events.push(Event::new(tick, actor, EventKind::Grazed { projectile: shot.number }));
            }
            if shot.ticks_left > 0 {
                self.state.passed.push((shot.number, actor, point.is_some()));
            }
        }
        self.state.passed.sort_unstable();
    }

    fn move_projectiles(&mut self, moving: bool) {
        if !moving {
            return self.state.keep_projectiles(|shot| shot.ticks_left > 0);
        }
        let (kinds, seconds) = (&self.projectile_kinds, self.tick_seconds());
        let (shots, longest) = (&mut self.state.projectiles[..], fixed::from_blocks(MAX_SPEED * seconds));
        // Closing the gaps takes one thread through them all, so that one moves them too.
        let mut kept = 0;
        for (index, &wall) in self.flights.walls.iter().enumerate() {
            let mut shot = shots[index];
            shot.position = shot.next_position();
            if shot.ticks_left <= 1 || matches!(wall, Wall::At(_)) || !fixed::in_range(shot.position) {
                continue;
            }
            let gravity = kinds[shot.kind.index()].gravity;
            let pull = if gravity == 0.0 { 0 } else { fixed::from_blocks(gravity * seconds * seconds) };
            shot.stride[1] = (Fixed::from(shot.stride[1]) - pull).clamp(-longest, longest) as i32;
            shots[kept] =
                Projectile { ticks_left: shot.ticks_left - 1, in_open_cell: wall == Wall::NoneNear, ..shot };
            kept += 1;
        }
        self.state.projectiles.truncate(kept);
        self.state.forget_gone_projectiles();
        self.state.blocks_settled = true;
    }
}
