//! The order of a tick.

use super::{Event, EventKind, Simulation, TickWork};
use crate::combat::ruling::Judge;
use crate::combat::{Hit, Outcome};
use crate::voxel::view::View;

impl Simulation {
    /// Runs one tick of the world.
    pub fn tick(&mut self) {
        self.run_tick(&mut |hit| hit.outcome);
    }

    /// [`tick`](Self::tick) with a judge that sees every hit before it lands, as in
    /// [`Combat::resolve_judged`](crate::combat::Combat::resolve_judged). The points of a hit are measured from the
    /// [`origin`](Self::origin). For a rollback, the judge must say the same of the same hit.
    pub fn tick_judged(&mut self, mut judge: impl FnMut(&Hit<3>) -> Outcome) {
        self.run_tick(&mut judge);
    }

    fn run_tick(&mut self, judge: &mut Judge<3>) {
        self.events.clear();
        self.shown_fields.age(self.ticks());
        self.begin_tick();
        self.actors.throw(self.combat.events());
        self.plan_and_move();
        let solids_before = self.move_solids();
        self.report_moves();
        self.actors.place_fighters(&mut self.combat);
        self.actors.note_who_is_airborne(&mut self.combat);
        self.fly_projectiles(solids_before, judge);
        self.resolve_attacks(judge);
        self.count_work();
    }

    fn plan_and_move(&mut self) {
        let Simulation { blocks, solids, actors, navigator, combat, tick_length, threads, .. } = self;
        let world = blocks.world();
        let among = &solids.among(world);
        navigator.place_all(actors.feet());
        navigator.plan_on(View::new(world));
        actors.advance(among, combat, navigator, tick_length.as_secs_f64(), *threads);
        actors.follow_attacks(among, combat.events());
        actors.keep_apart(among, combat, tick_length.as_secs_f64(), *threads);
    }

    /// Turns what the bodies did into events, and opens the doors that they asked for.
    fn report_moves(&mut self) {
        let Simulation { blocks, actors, navigator, combat, events, .. } = self;
        actors.report_moves(combat.clocks(), |actor, kind| {
            if let EventKind::OpenedDoor { cell } = kind {
                // Another actor may just have opened it.
                if !blocks.set_door(cell, true) {
                    return;
                }
                navigator.notice_edits(blocks.world());
            }
            events.push(Event::new(combat.ticks(), actor, kind));
        });
    }

    /// Lands the blows that no block or solid stands in the way of.
    fn resolve_attacks(&mut self, judge: &mut Judge<3>) {
        let origin = self.actors.origin();
        self.combat.resolve_judged_among(&self.solids.among(self.blocks.world()), origin, judge);
        for (nth, event) in self.combat.events().iter().enumerate() {
            let point = self.combat.exact_point(nth).unwrap_or_default();
            self.events.extend(Event::of_combat(event, [0, 1, 2].map(|i| f64::from(origin[i]) + point[i])));
        }
    }

    fn count_work(&mut self) {
        let [body_ticks, crowd_pairs] = self.actors.work(self.combat.clocks());
        let [projectile_strides, projectile_sweeps] = self.projectiles.pool().work();
        let (planning, hitbox_sweeps) = (self.navigator.planning(), self.combat.sweep_count());
        self.work = TickWork {
            planning,
            body_ticks,
            crowd_pairs,
            projectile_strides,
            projectile_sweeps,
            hitbox_sweeps,
        };
    }
}
