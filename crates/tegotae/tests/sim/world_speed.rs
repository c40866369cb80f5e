//! Shots hit the same at any speed of the world.

use fastrand::Rng;
use tegotae::body::Controls;
use tegotae::combat::{Blow, Cause};
use tegotae::nav::Profile;
use tegotae::sim::{ActorKind, EventKind, ProjectileKind, Shooter};
use tegotae::time::{ActorId, HitStop, Scale, Scope};
use tegotae::voxel::Block;

use crate::scene::{run, stage};

/// Runners start, jump and bump into posts in a hail of shots. Returns each shot that hit or grazed, in 60 ticks of
/// the world's own.
fn hail(seed: u64, scale: Scale) -> Vec<(u64, Option<ActorId>, bool)> {
    let (mut sim, ..) = stage();
    let mut rng = Rng::with_seed(seed);
    let runner = ActorKind::new(Profile::default(), 6).with_push_apart(false).with_graze(0.3).unwrap();
    let runner = sim.add_actor_kind(runner).unwrap();
    let kinds = [Blow::new(1), Blow::new(1).with_invulnerable(2)]
        .map(|blow| sim.add_projectile_kind(ProjectileKind::new(blow).with_radius(0.2).unwrap()));
    let runners =
        Vec::from_iter((0..12).map(|nth| sim.spawn(runner, 0, [f64::from(nth) - 6.0, 0.0, 0.0]).unwrap()));
    (0..12)
        .for_each(|_| sim.set_block([rng.i32(-6..6), rng.i32(0..2), rng.i32(1..5)], Block::SOLID).unwrap());
    // Stops that are over leave each clock a different part of a tick.
    (0..).zip(&runners).for_each(|(nth, &id)| sim.start_stop(None, Scope::actor(id), HitStop::new(nth)));
    run(&mut sim, 20);
    sim.start_stop(None, Scope::WORLD, HitStop::new(1000).with_scale(scale));
    sim.tick();

    for id in runners {
        let controls = Controls::toward([rng.f32() - 0.5, 0.0, 1.0]).with_sprint(true).with_jump(rng.bool());
        sim.control(id, controls).and_then(|()| sim.set_invulnerable(id, rng.u32(..30))).unwrap();
    }
    for nth in 0..300 {
        let speed = 20.0 + rng.f64() * 100.0;
        let from = [-speed * rng.f64(), rng.f64() * 3.0, rng.f64() * 6.0];
        sim.fire(kinds[nth % 2], Shooter::Team(1), from, [speed, 0.0, 0.0]).unwrap();
    }
    let events = run(&mut sim, 60 * scale.denominator() / scale.numerator());
    let mut shots = Vec::from_iter(events.iter().filter_map(|event| match event.kind {
        EventKind::Hit { cause: Cause::Projectile(shot), .. } => Some((shot, event.actor, true)),
        EventKind::Grazed { projectile, .. } => Some((projectile, event.actor, false)),
        _ => None,
    }));
    shots.sort();
    shots
}

#[test]
fn the_same_shots_hit_and_graze_in_haste_and_in_slow_motion() {
    for seed in 0..6 {
        let usual = hail(seed, Scale::ONE);
        assert!(usual.iter().filter(|shot| shot.2).count() > 20);
        for (numerator, denominator) in [(2, 1), (3, 1), (12, 1), (3, 2), (1, 3), (2, 7)] {
            let scale = Scale::new(numerator, denominator).unwrap();
            assert_eq!(hail(seed, scale), usual, "seed {seed} at {scale:?}");
        }
    }
}
