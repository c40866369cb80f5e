//! Paths among blocks that slow, bounce or carry, and past hazards with boxes of their own.

use fastrand::Rng;
use tegotae::body::Body;
use tegotae::nav::{Follower, Moves, Planner, Profile, Progress};
use tegotae::voxel::{Block, BlockKind, World};

use super::at_random::{self, one_of};
use super::through::{platform, travel};
use super::walks::walk_among;
use crate::levels::{self, TICK, body_at, side_view};

/// Follows for some seconds, and gives the last progress.
fn go_to(world: &World, body: &mut Body, goal: [i32; 3], seconds: u32) -> Progress {
    let (mut planner, mut follower) = (Planner::new(Profile::default()), Follower::new());
    follower.go_to(goal);
    let ticks = (0..60 * seconds).map(|_| {
        let advice = follower.steer(&mut planner, world, body, TICK);
        body.tick(world, advice.controls, TICK);
        advice.progress
    });
    ticks.fold(Progress::Idle, |_, progress| progress)
}

#[test]
fn mud_belts_and_slime_are_crossed_in_the_travel_time() {
    for level in [["#         ", "#mmmmmmmm#"], ["#         ", "#rrrrrrrr#"], ["#    #    ", "#ssssssss#"]] {
        assert!(travel(&level, Profile::default(), [0, 1], [9, 0]).is_some());
        assert!(travel(&level, Profile::default(), [9, 0], [0, 1]).is_some());
    }
}

#[test]
fn a_belt_that_is_too_fast_to_stand_on_is_gone_around() {
    let mut world = side_view(&["#RRRRR#"]);
    assert_eq!(go_to(&world, &mut body_at(6.5, 0.0), [0, 0, 0], 1), Progress::NoPath);
    world.fill([0, -1, 1], [6, -1, 1], Block::SOLID).unwrap();
    assert_eq!(go_to(&world, &mut body_at(6.5, 0.0), [0, 0, 0], 3), Progress::Arrived);
}

#[test]
fn a_body_that_is_thrown_on_a_fast_belt_gets_off_at_its_side() {
    let mut world = World::new();
    let belt = levels::add(&mut world, 'R');
    world.fill([0, -1, 0], [20, -1, 3], Block::SOLID).unwrap();
    world.fill([0, -1, 0], [20, -1, 2], belt).unwrap();
    assert_eq!(go_to(&world, &mut body_at(1.5, 0.0), [0, 0, 3], 8), Progress::Arrived);
}

#[test]
fn a_follower_stands_still_on_a_belt() {
    let mut body = body_at(0.5, 0.0);
    assert_eq!(go_to(&side_view(&["#rrrr"]), &mut body, [3, 0, 0], 10), Progress::Arrived);
    assert_eq!((body.feet(), body.velocity()), ([3.5, 0.0, 0.5], [0.0; 3]));
}

#[test]
fn a_follower_that_falls_on_a_trampoline_does_not_bounce_for_ever() {
    let mut world = side_view(&["####"]);
    let trampoline = world.add_kind(BlockKind::SOLID.with_bounce(1.0).unwrap()).unwrap();
    world.set([0, -1, 0], trampoline).unwrap();
    assert_eq!(go_to(&world, &mut body_at(0.5, 9.0), [3, 0, 0], 2), Progress::Arrived);
}

#[test]
fn paths_lead_under_spikes_that_leave_room_and_not_over_those_on_the_floor() {
    assert!(travel(&["###", " V ", "   ", "###"], Profile::default(), [0, 0], [2, 0]).is_some());
    assert_eq!(travel(&["###", "   ", " A ", "###"], Profile::default(), [0, 0], [2, 0]), None);
}

pub(super) fn with_effect(rng: &mut Rng) -> BlockKind {
    let base = match rng.u32(..10) {
        0..4 => BlockKind::SOLID,
        4 => at_random::shape(rng),
        5 => platform(rng),
        6 => BlockKind::PASSABLE.with_climbable(true),
        7 => BlockKind::PASSABLE,
        _ => BlockKind::PASSABLE.with_liquid(true),
    };
    let fastest = one_of(rng, &[0.5, 2.0, 2.0, 4.0, 64.0]);
    let carry = [(); 3].map(|()| if rng.bool() { 0.0 } else { (rng.f64() * 2.0 - 1.0) * fastest });
    match rng.u32(..8) {
        0..2 => base.with_speed_factor(one_of(rng, &[0.05, 0.3, 0.5, 0.9])),
        2..4 => base.with_bounce(one_of(rng, &[0.5, 0.9, 1.0])),
        4 => base.with_carry(carry).and_then(|kind| kind.with_speed_factor(0.5)),
        _ => base.with_carry(carry),
    }
    .unwrap()
}

pub(super) fn spikes(rng: &mut Rng) -> BlockKind {
    let base = if rng.u32(..3) == 0 { at_random::shape(rng) } else { BlockKind::PASSABLE };
    let corner = [(); 3].map(|()| f64::from(rng.u32(..13)) / 16.0);
    let opposite = corner.map(|low| low + f64::from(rng.u32(1..=4)) / 16.0);
    base.with_harmful_boxes(&[[corner, opposite]]).unwrap()
}

#[test]
fn paths_over_mud_slime_belts_and_currents_are_walked_by_random_profiles() {
    walk_among(with_effect, Moves::THROUGH, 2000, 1500);
}

#[test]
fn paths_past_spikes_are_walked_unharmed_by_random_profiles() {
    walk_among(spikes, Moves::NONE, 3000, 1000);
}

#[test]
#[ignore = "takes half a minute"]
fn paths_among_effects_and_spikes_are_walked_at_length() {
    walk_among(with_effect, Moves::THROUGH, 200_000, 15_000);
    walk_among(spikes, Moves::NONE, 300_000, 8000);
}
