//! Sweeping all projectiles against actors.
//!
//! The broad phase pairs a ball around each stride with a ball around each hurtbox. In a large fight most actors are
//! of one team, and that team's own projectiles can't hit them. So that team is searched against only the others'
//! projectiles, and the few remaining actors against all.

use super::contact::Pass;
use super::{Projectile, Projectiles, Stage};
use crate::combat::state::Strike;
use crate::combat::{Cause, Combat3, Fighter};
use crate::hit::{Search, Sphere};
use crate::parallel;
use crate::prefetch::prefetch;
use crate::sim::actors::Actors;
use crate::sim::{Event, EventKind};
use crate::time::ActorId;
use crate::voxel::fixed;

/// A projectile and an actor that may meet in this tick.
#[derive(Clone, Copy, Debug)]
struct Meeting {
    shot: u32,
    actor: ActorId,
    contact: Option<Contact>,
}

#[derive(Clone, Copy, Debug)]
struct Contact {
    /// As a share of the stride.
    time: f32,
    /// Where it hits; `None` if it only grazes.
    point: Option<[f32; 3]>,
}

/// Actors that can be hit, and a ball around each.
#[derive(Clone, Debug, Default)]
struct Targets {
    actors: Vec<ActorId>,
    balls: Vec<Sphere>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    pub search: Search,
    largest_team: Targets,
    other_teams: Targets,
    /// Without it, the actors' kinds need not be looked up.
    any_graze: bool,
    pairs: Vec<[u32; 2]>,
    meetings: Vec<Meeting>,
}

impl Projectiles {
    pub(super) fn list_targets(
        &mut self,
        actors: &Actors,
        combat: &Combat3,
        can_be_hit: impl Fn(ActorId, &Fighter) -> bool,
    ) {
        let fighters = combat.clocks().actors().map(|(id, _)| (id, &combat.fighters()[id.index()]));
        let fighters = fighters.filter(|&(id, fighter)| can_be_hit(id, fighter));
        let mut sizes = [0_u32; 256];
        fighters.clone().for_each(|(_, fighter)| sizes[usize::from(fighter.team)] += 1);
        let largest = (0..=u8::MAX).max_by_key(|&team| sizes[usize::from(team)]).unwrap_or(0);
        self.flights.set_largest_team(largest);

        let Scratch { largest_team, other_teams, any_graze, .. } = &mut self.scratch;
        for targets in [&mut *largest_team, other_teams] {
            targets.actors.clear();
            targets.balls.clear();
        }
        *any_graze = actors.any_kind_grazes();
        for (id, fighter) in fighters {
            let ball = combat.hurt_ball(fighter);
            let graze = if *any_graze { actors.kind_of(actors.get(id)).graze } else { 0.0 };
            let targets = if fighter.team == largest { &mut *largest_team } else { &mut *other_teams };
            targets.actors.push(id);
            targets.balls.push(Sphere::new(ball.center, ball.radius + graze));
        }
    }

    /// Lists the contacts that no block prevents, each projectile's in the order in which it makes them. Returns how
    /// many pairs it tried.
    pub(super) fn find_meetings(&mut self, stage: Stage, combat: &Combat3, are_moving: bool) -> usize {
        let Projectiles { kinds, state, flights, scratch, .. } = self;
        let Scratch { search, largest_team, other_teams, any_graze, pairs, meetings } = scratch;
        let (actors, fighters) = (stage.actors, combat.fighters());
        meetings.clear();
        let meeting = |targets: &Targets, target: u32, shot| Meeting {
            shot,
            actor: targets.actors[target as usize],
            contact: None,
        };
        search.between(&largest_team.balls, &flights.threat_balls, pairs);
        meetings.extend(
            pairs.iter().map(|&[target, ball]| meeting(largest_team, target, flights.threats[ball as usize])),
        );
        search.between(&other_teams.balls, &flights.balls, pairs);
        meetings.extend(pairs.iter().map(|&[target, shot]| meeting(other_teams, target, shot)));

        let fetch = |meeting: &Meeting| {
            let (shot, fighter) = (&state.shots[meeting.shot as usize], &fighters[meeting.actor.index()]);
            prefetch(&shot.position);
            prefetch(&shot.team);
            prefetch(&fighter.place);
            prefetch(&fighter.team);
        };
        parallel::for_each(stage.threads, meetings, fetch, |_, meeting| {
            let (shot, fighter) = (&state.shots[meeting.shot as usize], &fighters[meeting.actor.index()]);
            if shot.team == fighter.team {
                return;
            }
            let pass = Pass {
                world: stage.world,
                solids: stage.solids,
                origin: actors.origin(),
                shot,
                is_moving: are_moving,
                wall: flights.walls[meeting.shot as usize],
                hurtbox: combat.hurtbox_of(fighter),
                motion: fighter.motion(),
            };
            let radius = kinds[shot.kind.index()].radius;
            let graze = || {
                let graze = if *any_graze { actors.kind_of(actors.get(meeting.actor)).graze } else { 0.0 };
                let contact = if graze > 0.0 { pass.first_contact(radius + graze) } else { None };
                contact.map(|(time, _)| Contact { time, point: None })
            };
            let hit = pass.first_contact(radius).map(|(time, point)| Contact { time, point: Some(point) });
            meeting.contact = hit.or_else(graze);
        });

        let tried = meetings.len();
        meetings.retain(|meeting| meeting.contact.is_some());
        // Times are not negative, so their bits sort as they do. Ties go by place, so that no handle is favoured.
        let when = |meeting: &Meeting| (meeting.shot, meeting.contact.map(|contact| contact.time.to_bits()));
        let whom = |meeting: &Meeting| (actors.get(meeting.actor).body().feet, meeting.actor);
        meetings.sort_unstable_by(|a, b| when(a).cmp(&when(b)).then_with(|| whom(a).cmp(&whom(b))));
        tried
    }

    /// Turns the contacts into blows and grazes, until each projectile is spent.
    pub(super) fn settle_meetings(&mut self, combat: &mut Combat3, events: &mut Vec<Event>) {
        let passed = &mut self.state.passed;
        // Those that are added below are not sorted in yet, and no pair meets twice in one tick.
        let sorted = passed.len();
        for &Meeting { shot, actor, contact } in &self.scratch.meetings {
            let shot = &mut self.state.shots[shot as usize];
            let point = contact.and_then(|contact| contact.point);
            let has_passed = |hit| passed[..sorted].binary_search(&(shot.number, actor, hit)).is_ok();
            let is_repeat = has_passed(true) || (point.is_none() && has_passed(false));
            if shot.ticks_left == 0 || is_repeat {
                continue;
            }
            if let Some(point) = point {
                combat.add_strike(Strike {
                    attacker: shot.owner,
                    cause: Cause::Projectile(shot.number),
                    victim: actor,
                    blow: self.kinds[shot.kind.index()].blow,
                    point,
                    direction: [shot.stride[0] as f32, 0.0, shot.stride[2] as f32]
                        .map(|c| c / fixed::ONE as f32),
                });
                match shot.pierce {
                    0 => shot.ticks_left = 0,
                    Projectile::PIERCES_ALL => {}
                    _ => shot.pierce -= 1,
                }
            } else {
                events.push(Event::new(combat.ticks(), actor, EventKind::Grazed { projectile: shot.number }));
            }
            if shot.ticks_left > 0 {
                passed.push((shot.number, actor, point.is_some()));
            }
        }
        passed.sort_unstable();
    }
}
