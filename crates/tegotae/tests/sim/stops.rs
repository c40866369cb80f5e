//! Bodies and projectiles in a freeze and in slow motion.

use tegotae::body::Controls;
use tegotae::combat::Blow;
use tegotae::sim::{ProjectileKind, Shooter};
use tegotae::time::{HitStop, Scale, Scope};

use crate::scene::{run, stage};

#[test]
fn a_frozen_actor_keeps_every_bit_and_is_not_pushed() {
    let (mut sim, person, _) = stage();
    let frozen = sim.spawn(person, 0, [0.0; 3]).unwrap();
    sim.control(frozen, Controls::toward([1.0, 0.0, 0.0]).with_jump(true)).unwrap();
    run(&mut sim, 3);
    sim.start_stop(None, Scope::actor(frozen), HitStop::freeze(20));
    sim.tick();
    let body = sim.actor(frozen).unwrap().body().clone();
    assert!(body.velocity()[1] > 0.0);
    let [x, y, z] = body.feet();
    let other = sim.spawn(person, 0, [x, 0.0, z + 0.7]).unwrap();
    sim.control(other, Controls::toward([0.0, 0.0, -1.0])).unwrap();
    for _ in 0..20 {
        sim.tick();
        assert_eq!(format!("{:?}", sim.actor(frozen).unwrap().body()), format!("{body:?}"));
    }
    assert!(sim.actor(other).unwrap().body().feet()[2] > z + 0.3, "it still stands in the way");
    sim.tick();
    assert!(sim.actor(frozen).unwrap().body().feet()[1] > y);
}

#[test]
fn slow_motion_is_drawn_in_even_steps() {
    let (mut sim, person, _) = stage();
    let runner = sim.spawn(person, 0, [-20.0, 0.0, 0.0]).unwrap();
    let kind = sim.add_projectile_kind(ProjectileKind::new(Blow::new(1)));
    sim.control(runner, Controls::toward([1.0, 0.0, 0.0])).unwrap();
    sim.fire(kind, Shooter::Team(0), [0.0, 5.0, 0.0], [6.0, 0.0, 0.0]).unwrap();
    run(&mut sim, 60);
    let speeds = [sim.actor(runner).unwrap().body().velocity()[0], 6.0];
    sim.start_stop(None, Scope::WORLD, HitStop::new(30).with_scale(Scale::new(2, 7).unwrap()));
    let mut last: Option<[f64; 2]> = None;
    // From the tick before the stop until well after it, at four frames a tick.
    for tick in 0..40 {
        sim.tick();
        let (clocks, scale) = (sim.combat().clocks(), if (1..=30).contains(&tick) { 2.0 / 7.0 } else { 1.0 });
        for between in [0.25, 0.5, 0.75, 1.0] {
            let now = [
                sim.actor(runner).unwrap().drawn_feet(clocks.of(runner).unwrap().lead(between))[0],
                sim.projectiles()[0].drawn_position(clocks.world().lead(between))[0],
            ];
            if let Some(last) = last.replace(now) {
                for i in 0..2 {
                    let step = now[i] - last[i];
                    assert!((step - speeds[i] * scale / 240.0).abs() < 1e-5, "{step} in tick {tick}");
                }
            }
        }
    }
}

#[test]
fn the_greatest_haste_runs_a_thousand_ticks_and_does_not_hang() {
    let (mut sim, person, _) = stage();
    let hasty = sim.spawn(person, 0, [0.0; 3]).unwrap();
    sim.start_stop(None, Scope::WORLD, HitStop::new(1).with_scale(Scale::new(u32::MAX, 1).unwrap()));
    run(&mut sim, 2);
    let clocks = sim.combat().clocks();
    assert_eq!((clocks.world().ticks(), clocks.of(hasty).unwrap().ticks()), (1000, 1000));
}
