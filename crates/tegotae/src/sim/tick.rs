//! The order of a tick.

use super::{Event, EventKind, Simulation, TickWork};
use crate::voxel::view::View;

impl Simulation {
    /// Runs one tick of the world.
    pub fn tick(&mut self) {
        self.events.clear();
        self.shown_fields.age(self.ticks());
        self.combat.begin_tick();
        self.actors.throw(self.combat.events());
        self.plan_and_move();
        let solids_before = self.move_solids();
        self.report_moves();
        self.actors.place_fighters(&mut self.combat);
        self.fly_projectiles(solids_before);
        self.resolve_attacks();
        self.count_work();
    }

    fn plan_and_move(&mut self) {
        let Simulation { blocks, solids, actors, navigator, combat, tick_length, threads, .. } = self;
        let world = blocks.world();
        let among = &solids.among(world);
        navigator.place_all(actors.feet());
        navigator.plan_on(View::new(world));
        actors.advance(among, combat, navigator, tick_length.as_secs_f64(), *threads);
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
    fn resolve_attacks(&mut self) {
        let origin = self.actors.origin();
        self.combat.resolve_among(&self.solids.among(self.blocks.world()), origin, |hit| Some(hit.blow));
        self.events.extend(self.combat.events().iter().map(|event| Event::of_combat(event, origin)));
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
