//! How projectiles move in open space, held to the formulas of physics.

use std::collections::BTreeMap;

use tegotae::hit::{self, Circle};
use tegotae::projectile::{Change, Projectiles2, Projectiles3, Shot, Target, Volley, Walls};

use crate::range::{assert_near, bullet, dummy, one_shot, pool_of, run, words};

#[test]
fn gravity_keeps_to_the_parabola_at_any_tick_rate_and_either_way_up() {
    for (rate, is_y_down) in [(20, false), (60, true), (240, false)] {
        let mut pool = Projectiles2::new().with_tick_rate(rate).unwrap();
        let kind = pool.add_kind(bullet().with_gravity(400.0).unwrap());
        pool.set_y_down(is_y_down);
        pool.fire(Shot::new(kind, 1, [0.0; 2]).with_velocity([50.0, 100.0])).unwrap();
        run(&mut pool, rate, &[], Walls::NONE);
        let (shot, fall) = (pool.get(0).unwrap(), if is_y_down { 400.0 } else { -400.0 });
        assert_near(shot.position(), [50.0, 100.0 + fall / 2.0], 0.01);
        assert_near(shot.velocity(), [50.0, 100.0 + fall], 0.01);
    }
}

#[test]
fn drag_acceleration_and_turning_do_what_their_units_say() {
    let after_a_second = |kind| {
        let mut pool = one_shot(kind, [0.0; 2], [100.0, 0.0]);
        run(&mut pool, 60, &[], Walls::NONE);
        pool.get(0).unwrap().velocity()
    };
    assert_near(after_a_second(bullet().with_drag(2.0).unwrap()), [100.0 * libm::expf(-2.0), 0.0], 0.01);
    assert_near(after_a_second(bullet().with_acceleration(50.0, 400.0).unwrap()), [150.0, 0.0], 0.01);
    assert_near(after_a_second(bullet().with_acceleration(500.0, 400.0).unwrap()), [400.0, 0.0], 0.01);
    assert_eq!(after_a_second(bullet().with_acceleration(500.0, 0.0).unwrap()), [0.0; 2]);
    assert_near(after_a_second(bullet().with_turn(90.0).unwrap()), [0.0, 100.0], 0.01);

    // In 3D it turns left about Y, and keeps its climb.
    let mut pool = Projectiles3::new();
    let kind = pool.add_kind(bullet().with_turn(90.0).unwrap());
    pool.fire(Shot::new(kind, 1, [0.0; 3]).with_velocity([0.0, 3.0, -10.0])).unwrap();
    (0..60).for_each(|_| pool.tick(1, &[], Walls::NONE));
    assert_eq!(pool.get(0).unwrap().velocity().map(|part| (part * 100.0).round() / 100.0), [-10.0, 3.0, 0.0]);
}

#[test]
fn a_missile_turns_no_faster_than_it_may_and_reaches_a_target_straight_behind_it() {
    let missile = bullet().with_homing(180.0, f64::INFINITY).unwrap();
    let (mut pool, targets) = (one_shot(missile, [0.0; 2], [200.0, 0.0]), [dummy(5, [-300.0, 0.0])]);
    run(&mut pool, 30, &targets, Walls::NONE);
    assert_near(pool.get(0).unwrap().velocity(), [0.0, 200.0], 0.1);
    assert_eq!(words(&run(&mut pool, 200, &targets, Walls::NONE)), ["hit 5", "spent"]);
}

#[test]
fn a_missile_takes_its_own_target_or_else_the_nearest_foe_in_range() {
    let friend = Target::new(1, 1, Circle::new([0.0, 20.0], 4.0));
    let targets = [friend, dummy(2, [10.0, 90.0]), dummy(3, [-5.0, -120.0]), dummy(4, [-900.0, 0.0])];
    let first_hit = |range, target: Option<u64>| {
        let (mut pool, kind) = pool_of(bullet().with_homing(2000.0, range).unwrap());
        let shot = Shot::new(kind, 1, [0.0; 2]).with_velocity([200.0, 0.0]);
        pool.fire(target.map_or(shot, |target| shot.with_target(target))).unwrap();
        words(&run(&mut pool, 400, &targets, Walls::NONE)).into_iter().next()
    };
    assert_eq!(first_hit(100.0, None).unwrap(), "hit 2");
    assert_eq!(first_hit(100.0, Some(4)).unwrap(), "hit 4");
    assert_eq!(first_hit(100.0, Some(99)).unwrap(), "hit 2");
    assert_eq!(first_hit(80.0, None), None);
}

#[test]
fn a_piercing_missile_goes_on_to_the_next_target() {
    let chain = bullet().with_homing(1e5, 500.0).unwrap().with_pierce(2);
    let targets = [dummy(1, [0.0, 50.0]), dummy(2, [-60.0, 60.0]), dummy(3, [-70.0, -60.0])];
    let events = run(&mut one_shot(chain, [0.0; 2], [300.0, 0.0]), 100, &targets, Walls::NONE);
    assert_eq!(words(&events), ["hit 1", "hit 2", "hit 3", "spent"]);
}

#[test]
fn an_aimed_shot_meets_a_runner_with_or_without_gravity() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for gravity in [0.0, 300.0] {
        for _ in 0..50 {
            let mut place = [rng.f32() * 800.0 - 400.0, rng.f32() * 200.0 - 100.0];
            let velocity = [(); 2].map(|()| rng.f32() * 200.0 - 100.0);
            let (mut pool, kind) = pool_of(bullet().with_gravity(gravity).unwrap());
            pool.fire(Shot::new(kind, 1, [0.0; 2]).aimed_at(place, velocity, 700.0)).unwrap();
            let [x, y] = pool.get(0).unwrap().velocity();
            assert!((libm::hypotf(x, y) - 700.0).abs() < 0.01);
            let motion = velocity.map(|part| part / 60.0);
            for _ in 0..120 {
                place = [place[0] + motion[0], place[1] + motion[1]];
                pool.tick(1, &[Target::new(0, 0, place).with_motion(motion)], Walls::NONE);
            }
            assert!(pool.is_empty(), "at {place:?}, going {velocity:?}");
        }
    }
    // One that is too slow goes straight at it.
    let (mut pool, kind) = pool_of(bullet());
    pool.fire(Shot::new(kind, 1, [0.0; 2]).aimed_at([0.0, 50.0], [0.0, 99.0], 10.0)).unwrap();
    assert_near(pool.get(0).unwrap().velocity(), [0.0, 10.0], 1e-4);
}

#[test]
fn rings_and_fans_have_even_angles_and_rows() {
    let fired = |volley| {
        let (mut pool, kind) = pool_of(bullet());
        let numbers =
            pool.fire_volley(Shot::new(kind, 1, [0.0; 2]).with_velocity([0.0, 60.0]), volley).unwrap();
        let velocities = numbers.map(|number| pool.get(number).unwrap().velocity());
        velocities
            .map(|[x, y]| [hit::atan2_degrees(y, x), libm::hypotf(x, y)].map(f32::round))
            .collect::<Vec<_>>()
    };
    assert_eq!(fired(Volley::ring(3).with_turn(10.0)), [[100.0, 60.0], [-140.0, 60.0], [-20.0, 60.0]]);
    assert_eq!(fired(Volley::fan(3, 40.0)), [[70.0, 60.0], [90.0, 60.0], [110.0, 60.0]]);
    assert_eq!(fired(Volley::fan(1, 40.0).with_rows(3, 2.0)), [[90.0, 60.0], [90.0, 90.0], [90.0, 120.0]]);
    assert!(fired(Volley::ring(0)).is_empty());
}

#[test]
fn a_shot_may_fly_into_the_bounds_and_ends_as_it_leaves_them() {
    let mut pool = one_shot(bullet(), [-50.0, 10.0], [600.0, 0.0]);
    pool.set_bounds(Some([[95.0, 0.0], [0.0, 20.0]])).unwrap();
    assert!(run(&mut pool, 14, &[], Walls::NONE).is_empty());
    let events = run(&mut pool, 1, &[], Walls::NONE);
    assert_eq!(words(&events), ["outofbounds"]);
    assert_eq!((events[0].point, events[0].normal), ([95.0, 10.0], [-1.0, 0.0]));
}

#[test]
fn it_expires_after_its_ticks_however_they_are_spread() {
    let mut pool = one_shot(bullet().with_lifetime(10), [0.0; 2], [60.0, 0.0]);
    [3, 0, 0, 1, 5].into_iter().for_each(|ticks| pool.tick(ticks, &[], Walls::NONE));
    assert_eq!(pool.get(0).unwrap().ticks_left(), 1);
    pool.tick(4, &[], Walls::NONE);
    assert_eq!(words(pool.events()), ["expired"]);
    assert_near(pool.events()[0].point, [10.0, 0.0], 1e-4);
}

#[test]
fn a_missile_finds_the_nearest_of_a_crowd_of_any_layout() {
    let mut rng = fastrand::Rng::with_seed(1);
    for [width, height] in [[900, 900], [1, 900], [900, 1], [6, 6]] {
        let mut place = |room: i32| [width, height].map(|side| rng.i32(-room..side + room) as f32);
        let targets: Vec<_> = (0..300_u32).map(|id| ((id % 3) as u8, place(0))).collect();
        let (mut pool, kind) = pool_of(bullet().with_homing(1e6, f64::INFINITY).unwrap());
        for _ in 0..200 {
            pool.fire(Shot::new(kind, 1, place(400)).with_velocity([60.0, 0.0])).unwrap();
        }
        let as_target = |(id, &(team, center))| Target::new(id, team, Circle::new(center, 0.0));
        pool.tick(1, &(0..).zip(&targets).map(as_target).collect::<Vec<_>>(), Walls::NONE);
        assert!(pool.len() > 150);
        for shot in pool.iter() {
            let ways =
                targets.iter().filter(|it| it.0 != 1).map(|it| [0, 1].map(|i| it.1[i] - shot.position()[i]));
            let ranked = ways.map(|[x, y]| (x * x + y * y, [x, y]));
            let (squared, way) = ranked.min_by(|a, b| a.partial_cmp(b).unwrap()).unwrap();
            assert_near(shot.velocity(), way.map(|part| 60.0 * part / squared.sqrt()), 0.01);
        }
    }
}

#[test]
fn each_of_many_expires_in_its_own_tick_though_that_is_changed() {
    let mut rng = fastrand::Rng::with_seed(1);
    let ((mut pool, kind), mut last_ticks) = (pool_of(bullet().with_lifetime(40)), BTreeMap::new());
    for tick in 0..200 {
        for _ in 0..if tick % 50 == 0 { 3000 } else { 0 } {
            last_ticks.insert(pool.fire(Shot::new(kind, 1, [0.0; 2])).unwrap(), tick + 39);
        }
        let chosen = pool.iter().nth(rng.usize(..3000)).filter(|_| tick < 130);
        if let Some(shot) = chosen {
            let ticks = rng.u32(1..70);
            pool.change(shot.number(), Change::new().with_ticks_left(ticks)).unwrap();
            last_ticks.insert(shot.number(), tick + ticks - 1);
        }
        pool.tick(0, &[], Walls::NONE);
        for end in run(&mut pool, 1, &[], Walls::NONE) {
            assert_eq!(last_ticks.remove(&end.projectile.number()), Some(tick));
        }
    }
    assert_eq!(last_ticks.len(), 0);
}
