//! Hits, grazes and shots that cancel each other.

use tegotae::hit::{Circle, Rect};
use tegotae::projectile::{Shot, Target, Volley, Walls};

use crate::range::{assert_near, bullet, dummy, map_of, one_shot, pool_of, run, words};

#[test]
fn a_hit_tells_where_and_of_what() {
    let (mut pool, kind) = pool_of(bullet());
    pool.fire(Shot::new(kind, 1, [0.0, 5.0]).with_velocity([6e5, 0.0]).with_tag(77).with_radius(100.0))
        .unwrap();
    pool.tick(1, &[Target::new(9, 0, Rect::new([500.0, 0.0], [501.0, 10.0]))], Walls::NONE);
    assert_eq!(words(pool.events()), ["hit 9", "spent"]);
    let [hit, end] = pool.events() else { unreachable!() };
    assert_eq!((end.point, end.normal, end.projectile.tag()), ([500.0, 5.0], [-1.0, 0.0], 77));
    assert_near(hit.projectile.position(), [400.0, 5.0], 0.01);
    assert_ne!(hit.key(), end.key());
}

#[test]
fn a_frozen_shot_stays_and_hits_one_who_dashes_through_it() {
    let mut pool = one_shot(bullet(), [0.0; 2], [600.0, 0.0]);
    pool.tick(0, &[dummy(1, [9.0, 0.0])], Walls::NONE);
    assert_eq!((pool.events().len(), pool.get(0).unwrap().position()), (0, [0.0; 2]));
    pool.tick(0, &[dummy(1, [0.0, 50.0]).with_motion([0.0, 100.0])], Walls::NONE);
    assert_eq!(words(pool.events()), ["hit 1", "spent"]);
}

#[test]
fn in_haste_it_meets_a_target_where_that_was_at_the_time() {
    // The shot crosses the target's track after the third of its four ticks.
    let is_hit = |end: f32| {
        let mut pool = one_shot(bullet(), [-75.0, 0.0], [1500.0, 0.0]);
        pool.tick(4, &[dummy(1, [0.0, end]).with_motion([0.0, 100.0])], Walls::NONE);
        pool.is_empty()
    };
    assert_eq!([0.0, 25.0, 50.0].map(is_hit), [false, true, false]);
}

#[test]
fn a_graze_comes_once_and_a_lingering_shot_hits_again_on_time() {
    let targets = [dummy(1, [50.0, 10.0]).with_graze(8.0)];
    let events = run(&mut one_shot(bullet(), [0.0; 2], [60.0, 0.0]), 100, &targets, Walls::NONE);
    assert_eq!(words(&events), ["grazed 1"]);

    let mut pool = one_shot(bullet().with_pierce(u32::MAX).with_rehit(4), [50.0, 10.0], [0.0; 2]);
    let ticks: Vec<_> =
        run(&mut pool, 10, &targets, Walls::NONE).iter().map(|event| event.key().tick()).collect();
    assert_eq!(ticks, [0, 4, 8]);
    // A stop does not count toward it.
    assert!((0..9).all(|_| {
        pool.tick(0, &targets, Walls::NONE);
        pool.events().is_empty()
    }));
}

#[test]
fn a_large_ball_does_not_reach_through_a_wall() {
    let behind = [Target::new(1, 0, Circle::new([53.0, 24.0], 4.0))];
    for (rows, wanted) in [(["..#."; 3], ["wall"].as_slice()), (["...."; 3], &["hit 1", "spent"])] {
        let mut pool = one_shot(bullet().with_radius(30.0).unwrap(), [0.0, 24.0], [120.0, 0.0]);
        assert_eq!(words(&run(&mut pool, 60, &behind, Walls::tiles(&map_of(&rows)))), wanted);
    }
}

/// Shots of these teams and strengths, which start at these X and fly toward 0 in half a tick.
fn clash(shots: &[(u8, u8, f32)], target_at: Option<f32>) -> Vec<(u64, String)> {
    let (mut pool, _) = pool_of(bullet());
    for &(team, strength, x) in shots {
        let kind = pool.add_kind(bullet().with_cancel(strength));
        pool.fire(Shot::new(kind, team, [x, 0.0]).with_velocity([-x * 120.0, 0.0])).unwrap();
    }
    let targets: Vec<_> =
        target_at.into_iter().map(|x| Target::new(7, 2, Circle::new([x, 0.0], 4.0))).collect();
    let events = run(&mut pool, 1, &targets, Walls::NONE);
    events.iter().map(|event| event.projectile.number()).zip(words(&events)).collect()
}

#[test]
fn the_weaker_of_two_shots_ends_and_equals_both_do() {
    let ends =
        |list: &[(u64, &str)]| list.iter().map(|&(number, word)| (number, word.into())).collect::<Vec<_>>();
    let both = ends(&[(0, "cancelled by 1"), (1, "cancelled by 0")]);
    assert_eq!(clash(&[(1, 1, -500.0), (2, 1, 500.0)], None), both);
    assert_eq!(clash(&[(1, 2, -500.0), (2, 1, 500.0)], None), both[1..]);
    assert_eq!(clash(&[(1, 1, -500.0), (1, 1, 500.0)], None), []);
    assert_eq!(clash(&[(1, 1, -500.0), (2, 0, 500.0)], None), []);

    // One that has hit cancels nothing later in the tick, and one that is cancelled hits nothing later.
    assert_eq!(clash(&[(1, 1, -500.0), (2, 1, 500.0)], Some(-100.0)), ends(&[(0, "hit 7"), (0, "spent")]));
    assert_eq!(clash(&[(1, 1, -500.0), (2, 1, 500.0)], Some(100.0)), both);
    // Two that meet one at the same moment both end, whichever was fired first.
    assert_eq!(clash(&[(1, 1, -500.0), (1, 1, -500.0), (2, 1, 500.0)], None).len(), 3);
}

#[test]
fn a_target_with_a_nan_is_hit_by_nothing_and_costs_no_other_its_hits() {
    let (mut pool, kind) = pool_of(bullet().with_homing(1.0, 1e9).unwrap());
    (0..100).for_each(|_| _ = pool.fire(Shot::new(kind, 1, [0.0; 2])).unwrap());
    let odd = [dummy(1, [f32::NAN, 0.0]), dummy(2, [0.0; 2]).with_motion([f32::INFINITY, 0.0])];
    assert!(run(&mut pool, 1, &odd, Walls::NONE).is_empty());
    let targets = [odd[0].clone(), odd[1].clone(), dummy(3, [0.0; 2]).with_graze(f32::NAN)];
    assert_eq!(words(&run(&mut pool, 1, &targets, Walls::NONE)), ["hit 3", "spent"].repeat(100));
}

#[test]
fn a_graze_reaches_no_farther_than_the_largest_shot() {
    for (far, events) in [(65_000.0, 1), (66_000.0, 0)] {
        let mut pool = one_shot(bullet(), [far, 0.0], [0.0; 2]);
        assert_eq!(run(&mut pool, 1, &[dummy(1, [0.0; 2]).with_graze(1e7)], Walls::NONE).len(), events);
    }
}

#[test]
fn a_target_whose_size_overflows_is_hit_by_no_shot_alone_or_in_a_crowd() {
    let targets = [Target::new(1, 0, Rect::new([0.0; 2], [f32::MAX, 9.0]))];
    for count in [1, 100] {
        let (mut pool, kind) = pool_of(bullet());
        pool.fire_volley(Shot::new(kind, 1, [4.0; 2]), Volley::ring(count)).unwrap();
        assert_eq!(run(&mut pool, 1, &targets, Walls::NONE), []);
    }
}
