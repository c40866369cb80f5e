//! Moving solids in a fight: under actors, in the way of shots and blows, and in stops.

use tegotae::body::Controls;
use tegotae::combat::Blow;
use tegotae::sim::{EventKind, ProjectileKind, Shooter, Simulation, Snapshot};
use tegotae::time::{HitStop, Scale, Scope};
use tegotae::voxel::{Solid, SolidId};

use crate::scene::{run, stage, victims};

fn add(sim: &mut Simulation, min: [f64; 3], max: [f64; 3], velocity: [f64; 3]) -> SolidId {
    let mut solid = Solid::new(min, max).unwrap();
    solid.set_velocity(velocity).unwrap();
    sim.solids_mut().add(solid).unwrap()
}

#[test]
fn solids_keep_the_worlds_time_and_carry_a_rider_whatever_its_own() {
    for (stops_world, scale, ticks) in
        [(false, Scale::FROZEN, 30.0), (false, Scale::new(3, 1).unwrap(), 30.0), (true, Scale::FROZEN, 0.0)]
            .into_iter()
            .chain([(true, Scale::new(4, 1).unwrap(), 120.0), (true, Scale::new(1, 3).unwrap(), 10.0)])
    {
        let (mut sim, person, _) = stage();
        let lift = add(&mut sim, [-1.0, 39.0, -1.0], [1.0, 40.0, 1.0], [6.0, -6.0, 0.0]);
        let rider = sim.spawn(person, 0, [0.0, 40.0, 0.0]).unwrap();
        let scope = if stops_world { Scope::WORLD } else { Scope::actor(rider) };
        sim.start_stop(None, scope, HitStop::new(1000).with_scale(scale));
        sim.tick();
        assert_eq!(run(&mut sim, 30), []);
        let [x, y, _] = sim.solids().get(lift).unwrap().position();
        assert!((x + 0.9 - ticks / 10.0).abs() < 1e-3, "{scale:?}: {x}");
        let body = sim.actor(rider).unwrap().body();
        assert_eq!((body.feet(), sim.solids().under(body)), ([x + 1.0, y + 1.0, 0.0], Some(lift)));
    }
}

#[test]
fn a_solid_stops_blows_and_shots_unless_it_is_one_way_or_too_low() {
    for (height, is_one_way, hits) in [(3.0, false, 0), (3.0, true, 4), (0.5, false, 4)] {
        let (mut sim, person, cut) = stage();
        let pane = Solid::new([-9.0, 0.0, -1.0], [9.0, height, -0.98]).unwrap();
        sim.solids_mut().add(pane.with_one_way(is_one_way)).unwrap();
        let hero = sim.spawn(person, 0, [0.0; 3]).unwrap();
        let foe = sim.spawn(person, 1, [0.0, 0.0, -1.31]).unwrap();
        let ball = sim.add_projectile_kind(ProjectileKind::new(Blow::new(1)).with_radius(0.4).unwrap());
        for speed in [3.0, 90.0, 10_000.0] {
            sim.fire(ball, hero, [0.0, 1.2, 0.0], [0.0, 0.0, -speed]).unwrap();
        }
        sim.attack(hero, cut).unwrap();
        assert_eq!(victims(&run(&mut sim, 60)), vec![foe; hits]);
        assert!(sim.projectiles().is_empty());
    }
}

#[test]
fn a_fast_thin_solid_sweeps_up_a_slow_shot_at_any_speed_of_the_world() {
    for scale in [Scale::ONE, Scale::new(5, 1).unwrap()] {
        let (mut sim, ..) = stage();
        sim.start_stop(None, Scope::WORLD, HitStop::new(1000).with_scale(scale));
        sim.tick();
        add(&mut sim, [-70.0, 0.0, -1.0], [-69.98, 3.0, 1.0], [3000.0, 0.0, 0.0]);
        let ball = sim.add_projectile_kind(ProjectileKind::new(Blow::new(1)));
        let [_, above] =
            [2.0, 4.0].map(|y| sim.fire(ball, Shooter::Team(0), [0.0, y, 0.0], [0.0, 0.0, 0.1]).unwrap());
        run(&mut sim, 3);
        assert_eq!(Vec::from_iter(sim.projectiles().iter().map(|shot| shot.number())), [above]);
    }
}

#[test]
fn chasers_get_around_a_stack_of_crates_to_a_hero_behind_it_and_alike_after_any_restore() {
    for count in [1, 6] {
        let (mut sim, person, _) = stage();
        add(&mut sim, [3.3, 0.0, -3.6], [4.4, 2.5, 3.2], [0.0; 3]);
        let hero = sim.spawn(person, 0, [4.8, 0.0, 0.0]).unwrap();
        for nth in 0..count {
            let chaser = sim.spawn(person, 1, [-3.0, 0.0, f64::from(nth) - 2.0]).unwrap();
            sim.chase(chaser, hero).unwrap();
        }
        let mut twin = stage().0;
        for tick in 0..600 {
            twin.restore(&Snapshot::from_bytes(&sim.snapshot().to_bytes()).unwrap()).unwrap();
            sim.tick();
            twin.tick();
            assert_eq!(twin.hash(), sim.hash(), "tick {tick}");
        }
        for [x, _, z] in sim.actors().map(|(_, actor)| actor.body().feet()) {
            assert!(x > 4.4 && z.abs() < 3.5, "one of {count} is at {x} {z}");
        }
    }
}

#[test]
fn a_crowd_is_not_pushed_through_a_pane_and_those_at_it_say_so() {
    let (mut sim, person, _) = stage();
    let pane = add(&mut sim, [2.0, 0.0, -24.0], [2.02, 3.0, 24.0], [-0.5, 0.0, 0.0]);
    for nth in 0..40 {
        let actor = sim.spawn(person, 0, [f64::from(nth % 8) * 0.1, 0.0, f64::from(nth / 8) * 0.1]).unwrap();
        sim.control(actor, Controls::toward([(nth % 2) as f32, 0.0, 0.0])).unwrap();
    }
    let mut pushes = 0;
    for _ in 0..120 {
        let events = run(&mut sim, 1);
        pushes += events
            .iter()
            .filter(|it| matches!(it.kind, EventKind::Pushing { solid, .. } if solid == pane))
            .count();
        let face = sim.solids().get(pane).unwrap().position()[0];
        assert!(sim.actors().all(|(_, actor)| actor.body().bounds()[1][0] <= face));
    }
    assert!(pushes > 100, "{pushes}");
}
