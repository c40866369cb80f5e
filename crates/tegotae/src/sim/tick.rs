//! The order of a tick.

use super::actor::{Actor, Order};
use super::simulation::relative;
use super::{Event, EventKind, Simulation};
use crate::body::clearance::Clearance;
use crate::body::movement::MAX_SPEED;
use crate::body::{Controls, Report};
use crate::combat::{self, Fighter};
use crate::parallel;
use crate::prefetch::prefetch;
use crate::voxel::fixed::{self, each};
use crate::voxel::surroundings::Surroundings;
use crate::voxel::view::View;
use crate::voxel::{self, World};

/// The origin of hit shapes moves when the first actor is this many blocks from it.
const ROAM: i32 = 256;

impl Simulation {
    /// Runs one tick of the world.
    pub fn tick(&mut self) {
        self.events.clear();
        self.combat.begin_tick();
        for event in self.combat.events() {
            if let combat::EventKind::KnockedBack { actor, velocity } = event.kind {
                self.state.actors[actor.index()]
                    .body
                    .throw(velocity.map(|v| f64::from(v).clamp(-MAX_SPEED, MAX_SPEED)));
            }
        }
        self.trace_projectiles_beside(|sim| {
            sim.refresh_lures();
            sim.seek();
            sim.move_actors();
        });
        self.report_moves();
        self.place_fighters();
        self.fly_projectiles();
        let (world, origin) = (&*self.world, self.state.origin);
        let in_world = |at: [f32; 3]| {
            each(|i| f64::from(origin[i]) + fixed::to_blocks(fixed::from_blocks(at[i].into())))
        };
        self.combat.resolve(|hit| {
            voxel::line_of_sight(world, in_world(hit.from), in_world(hit.point)).then_some(hit.blow)
        });
        self.events.extend(self.combat.events().iter().map(|event| Event::of_combat(event, origin)));
        self.state.fired = 0;
    }

    fn move_actors(&mut self) {
        let (tick, seconds) = (self.tick_length, self.tick_seconds());
        let (world, clocks, fighters) = (&*self.world, self.combat.clocks(), &self.combat.state.fighters);
        self.feet.clear();
        self.feet.extend(self.state.actors.iter().map(|actor| actor.body.feet));
        let (ways, lures, feet) = (&self.ways, &self.state.lures, &self.feet);
        let ticks_of = |index| clocks.at(index).map_or(0, |(_, pace)| pace.ticks());
        let fetch = |actor: &Actor| actor.follower.prefetch();
        parallel::for_each(self.threads, &mut self.state.actors, fetch, |index, actor| {
            actor.outcome = Default::default();
            if !matches!(actor.order, Order::Travel(_)) {
                actor.run(ticks_of(index), &fighters[index], world, seconds, |actor, around| {
                    match actor.order {
                        Order::Chase(target) if clocks.of(target).is_some() => {
                            ways.chase(actor, (target, feet[target.index()]), lures, world, around, seconds)
                        }
                        Order::Chase(_) => {
                            actor.give(Order::Manual);
                            actor.controls
                        }
                        _ => actor.controls,
                    }
                });
            }
        });
        // These share their planner, so they go one by one.
        for (index, actor) in self
            .state
            .actors
            .iter_mut()
            .enumerate()
            .filter(|(_, actor)| matches!(actor.order, Order::Travel(_)))
        {
            actor.run(ticks_of(index), &fighters[index], world, seconds, |actor, _| match actor.order {
                Order::Travel(_) => self.ways.travel(actor, world, tick),
                _ => Controls::default(),
            });
        }

        let jostles = |index: usize, actor: &Actor| {
            clocks.at(index).is_some()
                && fighters[index].health() > 0
                && self.actor_kinds[actor.kind.index()].0.pushed_apart
        };
        self.crowd.weigh(
            self.state
                .actors
                .iter()
                .enumerate()
                .map(|(index, actor)| Some(&actor.body).filter(|_| jostles(index, actor))),
            seconds,
        );
        let (crowd, feet) = (&self.crowd, &self.feet);
        let fetch = |actor: &Actor| prefetch(&actor.body.feet);
        parallel::for_each(self.threads, &mut self.state.actors, fetch, |index, actor| {
            let ticks = ticks_of(index);
            if ticks > 0 {
                crowd.push(&View::new(world), index, &mut actor.body);
                actor.stride = each(|i| actor.body.feet[i] - feet[index][i]);
                if ticks > 1 {
                    actor.stride = actor.stride.map(|by| by / i64::from(ticks));
                }
            }
        });
    }

    /// Turns what the bodies did into events, and opens the doors that they asked for.
    fn report_moves(&mut self) {
        let tick = self.combat.ticks();
        for index in 0..self.state.actors.len() {
            let (Some((id, _)), (report, door)) =
                (self.combat.clocks().at(index), self.state.actors[index].outcome)
            else {
                continue;
            };
            if !(report.jumped
                || report.harmed
                || report.out_of_world
                || report.landed.is_some()
                || door.is_some())
            {
                continue;
            }
            let kinds = [
                report.jumped.then_some(EventKind::Jumped),
                report.landed.map(|height| EventKind::Landed { height }),
                report.harmed.then_some(EventKind::Harmed),
                report.out_of_world.then_some(EventKind::FellOut),
                door.filter(|&cell| self.set_door(cell, true)).map(|cell| EventKind::OpenedDoor { cell }),
            ];
            self.events.extend(kinds.into_iter().flatten().map(|kind| Event::new(tick, id, kind)));
        }
    }

    fn place_fighters(&mut self) {
        let (first, old) = (
            self.combat.clocks().actors().next().map(|(id, _)| self.state.actors[id.index()].body.cell()),
            self.state.origin,
        );
        let origin = first.filter(|cell| (0..3).any(|i| (cell[i] - old[i]).abs() > ROAM)).unwrap_or(old);
        for (fighter, actor) in self.combat.state.fighters.iter_mut().zip(&self.state.actors) {
            (fighter.place.position, fighter.place.turn) = (relative(actor.body.feet, origin), actor.facing);
        }
        if origin != old {
            for (fighter, &feet) in self.combat.state.fighters.iter_mut().zip(&self.feet) {
                fighter.before.position = relative(feet, origin);
            }
            for strike in &mut self.combat.state.strikes {
                strike.point = each(|i| strike.point[i] + (old[i] - origin[i]) as f32);
            }
        }
        self.state.origin = origin;
    }
}

impl Actor {
    /// Moves it for its own ticks, by the controls that `decide` gives for each.
    #[inline(always)]
    fn run(
        &mut self,
        ticks: u32,
        fighter: &Fighter,
        world: &World,
        seconds: f64,
        mut decide: impl FnMut(&mut Actor, &Surroundings) -> Controls,
    ) {
        let view = View::new(world);
        for _ in 0..ticks {
            let (survey, mut controls) = (Clearance::survey(&view, &self.body.aabb()), Controls::default());
            if fighter.health() > 0 && !fighter.is_stunned() {
                controls = decide(self, &survey.0);
                controls.jump |= self.jump_tapped;
            }
            self.jump_tapped = false;
            let (now, so_far) = (self.body.advance_from(&view, survey, controls, seconds), self.outcome.0);
            self.outcome.0 = Report {
                jumped: now.jumped || so_far.jumped,
                landed: now.landed.or(so_far.landed),
                harmed: now.harmed || so_far.harmed,
                ..now
            };
        }
    }
}
