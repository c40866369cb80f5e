//! Which shots and grazes blocks stop.

use fastrand::Rng;
use tegotae::combat::Blow;
use tegotae::nav::Profile;
use tegotae::sim::{ActorKind, EventKind, ProjectileKind, Shooter, Simulation};
use tegotae::voxel::{Block, BlockKind, World};

use crate::scene::run;

const HIT: [bool; 2] = [true, false];
const GRAZED: [bool; 2] = [false, true];
const SPARED: [bool; 2] = [false, false];

/// A floor, and a pane at x = 0 that is this high and ends at z = 0.
fn pane(height: i32) -> World {
    let mut world = World::new();
    let pane = world.add_kind(BlockKind::from_boxes(&[[[0.0; 3], [0.0625, 1.0, 1.0]]]).unwrap()).unwrap();
    world.fill([-30, -1, -30], [30, -1, 30], Block::SOLID).unwrap();
    world.fill([0, 0, -30], [0, height - 1, -1], pane).unwrap();
    world
}

/// Whether one shot hits an actor, and whether it grazes it.
fn shoot(
    world: &World,
    feet: [f64; 3],
    [radius, graze]: [f32; 2],
    [from, velocity]: [[f64; 3]; 2],
) -> [bool; 2] {
    let mut sim = Simulation::new(world.clone());
    let person =
        sim.add_actor_kind(ActorKind::new(Profile::default(), 9).with_graze(graze).unwrap()).unwrap();
    let kind = sim.add_projectile_kind(ProjectileKind::new(Blow::new(1)).with_radius(radius).unwrap());
    sim.spawn(person, 0, feet).unwrap();
    sim.fire(kind, Shooter::Team(1), from, velocity).unwrap();
    let events = run(&mut sim, 60);
    let has = |wanted: fn(EventKind) -> bool| events.iter().any(|event| wanted(event.kind));
    [has(|kind| matches!(kind, EventKind::Hit { .. })), has(|kind| matches!(kind, EventKind::Grazed { .. }))]
}

#[test]
fn no_ball_hits_or_grazes_through_a_pane() {
    let (world, leaning) = (pane(9), [0.363, 0.0, -15.0]);
    for speed in [9.0, 70.0, 400.0] {
        let at_it = [[-3.0, 1.0, -15.0], [speed, 0.0, 0.0]];
        let along_it = [[-0.01, 1.0, -10.0], [0.0, 0.0, -speed]];
        for size in [[0.3, 0.0], [2.0, 0.0], [10.0, 0.0], [0.0, 3.0]] {
            assert_eq!(shoot(&world, leaning, size, at_it), SPARED, "{size:?} at {speed}");
            assert_eq!(shoot(&world, leaning, size, along_it), SPARED, "{size:?} at {speed}");
        }
    }
}

#[test]
fn a_ball_that_first_touches_through_a_pane_hits_once_it_is_round_the_end() {
    for speed in [12.0, 200.0, 10_000.0] {
        let past = [[-5.0, 1.0, 0.2], [speed, 0.0, 0.0]];
        assert_eq!(shoot(&pane(9), [0.363, 0.0, -1.0], [2.0, 0.0], past), HIT, "at {speed}");
        assert_eq!(shoot(&pane(9), [0.363, 0.0, -1.0], [0.1, 2.0], past), GRAZED, "at {speed}");
    }
}

#[test]
fn a_ball_hits_a_head_that_shows_over_a_low_pane_only_if_it_reaches_that() {
    let low = [[-3.0, 0.9, -5.0], [9.0, 0.0, 0.0]];
    assert_eq!(shoot(&pane(1), [0.363, 0.0, -5.0], [0.15, 0.0], low), SPARED);
    assert_eq!(shoot(&pane(1), [0.363, 0.0, -5.0], [0.6, 0.0], low), HIT);
}

#[test]
fn a_shot_grazes_before_the_wall_that_keeps_it_from_hitting() {
    let fast = [[-5.0, 0.9, -5.0], [900.0, 0.0, 0.0]];
    assert_eq!(shoot(&pane(1), [1.0, 0.0, -5.0], [0.1, 2.0], fast), GRAZED);
}

#[test]
fn a_larger_ball_never_hits_less() {
    let (mut rng, mut changed) = (Rng::with_seed(1), 0);
    for nth in 0..300 {
        let mut world = pane(rng.i32(1..3));
        for _ in 0..12 {
            world.set([rng.i32(-3..0), rng.i32(0..3), rng.i32(-3..3)], Block::SOLID).unwrap();
        }
        let feet = [0.4 + rng.f64(), 0.0, rng.f64() * 3.0 - 2.0];
        let speed = [12.0, 60.0, 900.0][nth % 3];
        let flight =
            [[-4.0, rng.f64() * 3.0, rng.f64() * 4.0 - 2.0], [speed, 0.0, (rng.f64() - 0.5) * speed / 2.0]];
        let hits = [0.0, 0.1, 0.3, 0.6, 1.0, 2.0, 4.0]
            .map(|radius| shoot(&world, feet, [radius, 0.0], flight) == HIT);
        assert!(hits.is_sorted(), "shot {nth}: {hits:?}");
        changed += usize::from(hits[0] != hits[6]);
    }
    assert!((60..240).contains(&changed), "{changed}");
}
