//! Handles, changes in flight, and calls that are refused.

use tegotae::hit::{Rect, Sector2};
use tegotae::projectile::{Change, ProjectileKindId, Shot, Volley, Walls};

use crate::range::{assert_near, bullet, dummy, one_shot, pool_of, run, words};

#[test]
fn a_number_finds_its_projectile_while_thousands_come_and_go() {
    let ((mut pool, kind), rng) = (pool_of(bullet()), &mut fastrand::Rng::with_seed(1));
    let (mut live, mut gone) = (Vec::new(), Vec::new());
    for tick in 0..60 {
        for _ in 0..if tick < 30 { 1000 } else { 10 } {
            let tag = rng.u64(..);
            live.push((pool.fire(Shot::new(kind, 1, [0.0; 2]).with_tag(tag)).unwrap(), tag));
        }
        gone.extend(live.extract_if(.., |_| rng.u8(..12) == 0).inspect(|shot| assert!(pool.remove(shot.0))));
        pool.tick(1, &[], Walls::NONE);
        assert!(pool.iter().map(|shot| (shot.number(), shot.tag())).eq(live.iter().copied()));
    }
    assert!(live.iter().all(|&(number, tag)| pool.get(number).unwrap().tag() == tag) && live.len() > 500);
    assert!(gone.iter().all(|&(number, _)| pool.get(number).is_none() && !pool.remove(number)));
}

#[test]
fn all_of_a_kind_can_be_turned_into_another_and_aimed_anew() {
    let (mut pool, slow) = pool_of(bullet().with_lifetime(50));
    let falling = pool.add_kind(bullet().with_gravity(600.0).unwrap().with_radius(9.0).unwrap());
    pool.fire_volley(Shot::new(slow, 1, [0.0; 2]).with_velocity([60.0, 0.0]), Volley::ring(4)).unwrap();
    run(&mut pool, 10, &[], Walls::NONE);
    let untouched = pool.get(2);
    let change = Change::new().with_kind(falling).with_tag(5);
    assert_eq!(pool.change_all(|shot| (shot.position()[0] > 1.0).then_some(change)), Ok(1));
    let shot = pool.get(0).unwrap();
    assert_eq!((shot.radius(), shot.ticks_left(), shot.tag(), pool.get(2)), (9.0, 10_000, 5, untouched));
    assert_near(shot.velocity(), [60.0, 0.0], 1e-3);

    assert_eq!(pool.change(0, Change::new().with_position([500.0; 2]).with_team(0)), Ok(true));
    assert!(run(&mut pool, 1, &[dummy(1, [500.0; 2])], Walls::NONE).is_empty());
    assert_eq!(pool.change(0, Change::new().with_team(1)), Ok(true));
    assert_eq!(words(&run(&mut pool, 1, &[dummy(1, [512.0, 500.0])], Walls::NONE)), ["hit 1", "spent"]);
    assert_eq!(pool.change(0, change), Ok(false));
}

#[test]
fn clearing_takes_the_centres_in_any_shape_and_the_next_tick_reports_them() {
    let (mut pool, kind) = pool_of(bullet());
    let places = (0..900).map(|nth| [(nth % 30) as f32, (nth / 30) as f32]);
    places
        .clone()
        .for_each(|place| _ = pool.fire(Shot::new(kind, (place[0] == 12.0).into(), place)).unwrap());
    let blast = Sector2::new([0.0; 2], 9.0, 30.0, 200.0);
    let inside: Vec<_> = places.filter(|&[x, y]| blast.contains([x - 10.0, y - 10.0]) && x != 12.0).collect();
    assert_eq!(pool.clear(&blast, [10.0; 2], Some(1)), Ok(inside.len()));
    assert_eq!(pool.len(), 900 - inside.len());
    let events = run(&mut pool, 2, &[], Walls::NONE);
    assert_eq!(events.iter().map(|event| event.point).collect::<Vec<_>>(), inside);
    assert!(words(&events).iter().all(|word| word == "cleared") && inside.len() > 100);
    assert_eq!(pool.clear(&Rect::new([f32::NAN; 2], [0.0; 2]), [0.0; 2], None), Ok(0));
}

#[test]
fn a_refused_call_names_the_cause_and_changes_nothing() {
    let mut pool = one_shot(bullet(), [0.0; 2], [60.0, 0.0]);
    let (kind, other) = (ProjectileKindId::from_index(0), ProjectileKindId::from_index(1));
    let shot = Shot::new(kind, 1, [0.0; 2]).with_velocity([9e6, 0.0]);
    pool.fire(shot).unwrap();
    let before = pool.to_bytes();
    let second_is_bad = |shot: &tegotae::projectile::Projectile<f32, 2>| {
        Some(Change::new().with_radius(if shot.number() == 0 { 5.0 } else { -1.0 }))
    };
    let refusals = [
        (pool.fire(Shot::new(other, 1, [0.0; 2])).err(), "this kind of projectile was not added here"),
        (pool.fire(Shot::new(kind, 1, [f32::NAN, 0.0])).err(), "a projectile's position is NaN"),
        (pool.fire(shot.with_velocity([0.0, 2e7])).err(), "a projectile's velocity is 20000000"),
        (pool.fire(shot.aimed_at([0.0; 2], [0.0; 2], -1.0)).err(), "a projectile's speed is -1"),
        (pool.fire_volley(shot, Volley::ring(2).with_rows(2, 2.0)).err(), "a volley's speed is 18000000"),
        (pool.fire_volley(shot, Volley::fan(2, f32::NAN)).err(), "a fan's spread is NaN"),
        (
            pool.fire_volley(shot, Volley::ring(!0).with_rows(!0, 1.0)).err(),
            "too many projectiles fired in one",
        ),
        (pool.change(0, Change::new().with_tag(1).with_kind(other)).err(), "this kind of projectile"),
        (pool.change_all(second_is_bad).err(), "a shot's radius is -1"),
        (pool.set_bounds(Some([[0.0; 2], [f32::INFINITY; 2]])).err(), "a corner of the bounds is inf"),
        (bullet().with_bounces(1, 1.5).err(), "a projectile's restitution is 1.5"),
        (bullet().with_trail(0).err(), "a trail's ticks is 0"),
    ];
    for (error, start) in refusals {
        assert!(
            error.as_ref().is_some_and(|error| error.to_string().starts_with(start)),
            "{error:?}: {start}"
        );
    }
    assert_eq!(pool.to_bytes(), before);
}
