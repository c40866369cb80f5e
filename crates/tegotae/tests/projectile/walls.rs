//! Ends and bounces at each kind of wall.

use std::time::Duration;

use tegotae::hit::{Capsule2, Circle, Filter, HitSet2};
use tegotae::projectile::{End, EventKind, Projectiles3, Shot, Volley, Walls};
use tegotae::tiles::{Tile, TileGrid, TileMap, View};
use tegotae::voxel::{Block, World};

use crate::range::{assert_near, bullet, map_of, one_shot, pool_of, run, words};

#[test]
fn an_end_at_a_wall_names_the_tile_or_the_block() {
    let map = map_of(&["....", "...#"]);
    let events = run(&mut one_shot(bullet(), [1.0, 20.0], [6000.0, 0.0]), 1, &[], Walls::tiles(&map));
    assert!(matches!(events[0].kind, EventKind::Ended { cause: End::Wall { cell: Some([3, 1]), .. }, .. }));
    assert_eq!((events[0].point, events[0].normal), ([48.0, 20.0], [-1.0, 0.0]));

    let (mut world, mut pool, far) = (World::new(), Projectiles3::new(), 20_000_000);
    world.set([far, 3, 0], Block::SOLID).unwrap();
    let kind = pool.add_kind(bullet());
    pool.fire(Shot::new(kind, 1, [f64::from(far) + 0.25, 9.0, 0.5]).with_velocity([0.0, -600.0, 0.0]))
        .unwrap();
    pool.tick(1, &[], Walls::blocks(&world));
    let end = pool.events()[0];
    assert!(
        matches!(end.kind, EventKind::Ended { cause: End::Wall { cell, .. }, .. } if cell == Some([far, 3, 0]))
    );
    assert_eq!((end.point, end.normal), ([f64::from(far) + 0.25, 4.0, 0.5], [0.0, 1.0, 0.0]));
}

#[test]
fn a_bounce_loses_no_way_and_the_wall_after_the_last_ends_it() {
    let map = map_of(&["#....#"]);
    let mut pool = one_shot(bullet().with_bounces(3, 1.0).unwrap(), [40.0, 8.0], [6000.0, 0.0]);
    // Its centre has from 17 to 79. In a tick it goes 39 to the right, 61 back, and no farther.
    assert_eq!(words(&run(&mut pool, 1, &[], Walls::tiles(&map))), ["bounced"]);
    assert_near(pool.get(0).unwrap().position(), [18.0, 8.0], 0.01);
    let events = run(&mut pool, 5, &[], Walls::tiles(&map));
    assert_eq!(words(&events), ["bounced", "bounced", "wall"]);
    assert_near(events[0].point, [16.0, 8.0], 0.01);
    assert_ne!(events[0].key(), events[1].key());
}

#[test]
fn no_bouncing_shot_leaks_out_of_a_room_or_sticks_in_a_corner() {
    let map = map_of(&["######", "#....#", "#..#.#", "#\\../#", "######"]);
    let mut set = HitSet2::new();
    let corners = [[0.0, 0.0], [90.0, 7.0], [81.0, 70.0], [9.0, 61.0], [0.0, 0.0]];
    corners
        .windows(2)
        .for_each(|ends| _ = set.insert(Capsule2::new(ends[0], ends[1], 0.0), Filter::ALL).unwrap());
    for walls in [Walls::tiles(&map), Walls::shapes(&set, !0)] {
        for radius in [0.0, 3.0] {
            let (mut pool, kind) =
                pool_of(bullet().with_radius(radius).unwrap().with_bounces(u32::MAX, 1.0).unwrap());
            let shot = Shot::new(kind, 1, [24.0, 24.0]).with_velocity([200.0, 0.0]);
            pool.fire_volley(shot, Volley::ring(40).with_rows(2, 15.0)).unwrap();
            let events = run(&mut pool, 300, &[], walls);
            assert_eq!(events.iter().find(|event| matches!(event.kind, EventKind::Ended { .. })), None);
            assert!(pool.iter().all(|shot| shot.position().iter().all(|part| (0.0..96.0).contains(part))));
            assert!(events.len() > 5000);
        }
    }
}

#[test]
fn a_grenade_comes_to_rest_on_the_floor_and_a_rubber_ball_keeps_its_height() {
    let map = map_of(&["........", "........", "........", "########"]);
    let dropped = |restitution| {
        let mut pool = one_shot(
            bullet()
                .with_radius(3.0)
                .unwrap()
                .with_gravity(900.0)
                .unwrap()
                .with_bounces(99, restitution)
                .unwrap(),
            [8.0, 0.0],
            [5.0, 0.0],
        );
        pool.set_y_down(true);
        pool
    };
    let mut pool = dropped(0.5);
    assert!((2..8).contains(&run(&mut pool, 120, &[], Walls::tiles(&map)).len()));
    let at_rest = pool.get(0).unwrap().position();
    assert!(run(&mut pool, 600, &[], Walls::tiles(&map)).is_empty());
    assert_near(pool.get(0).unwrap().position(), [at_rest[0], 45.0], 0.05);

    let mut pool = dropped(1.0);
    run(&mut pool, 900, &[], Walls::tiles(&map));
    let mut top = f32::MAX;
    for _ in 0..40 {
        pool.tick(1, &[], Walls::tiles(&map));
        top = libm::fminf(top, pool.get(0).unwrap().position()[1]);
    }
    assert!(top.abs() < 2.5, "{top}");
}

#[test]
fn only_a_kind_that_bounces_lands_on_a_one_way_platform() {
    let map = map_of(&["..", "--", ".."]);
    let ball = bullet().with_bounces(1, 1.0).unwrap();
    let meets = |kind, y: f32, speed| {
        run(&mut one_shot(kind, [8.0, y], [0.0, speed]), 60, &[], Walls::tiles(&map)).len()
    };
    assert_eq!([meets(ball, 0.0, 60.0), meets(ball, 40.0, -60.0), meets(bullet(), 0.0, 60.0)], [1, 0, 0]);
}

#[test]
fn a_moving_platform_bats_a_ball_away() {
    let mut map = map_of(&["...."]);
    let bat = map.add_platform([0.0, 0.0], [8.0, 16.0]).unwrap();
    map.set_platform_velocity(bat, [600.0, 0.0]).unwrap();
    let mut pool = one_shot(bullet().with_bounces(1, 1.0).unwrap(), [45.0, 8.0], [0.0; 2]);
    for _ in 0..10 {
        map.tick_platforms(Duration::from_secs(1) / 60);
        pool.tick(1, &[], Walls::tiles(&map));
    }
    assert_near(pool.get(0).unwrap().velocity(), [1200.0, 0.0], 0.1);
}

#[test]
fn a_wall_that_is_put_around_a_shot_ends_it_in_the_next_tick() {
    let (mut map, (mut pool, kind)) = (map_of(&["....", "...."]), pool_of(bullet()));
    pool.fire_volley(Shot::new(kind, 1, [24.0, 8.0]).with_velocity([6.0, 0.0]), Volley::ring(100)).unwrap();
    assert!(run(&mut pool, 3, &[], Walls::tiles(&map)).is_empty());
    map.set([1, 0], Tile::SOLID).unwrap();
    assert_eq!(words(&run(&mut pool, 1, &[], Walls::tiles(&map))), ["wall"; 100]);

    let (mut world, mut pool) = (World::new(), Projectiles3::new());
    let kind = pool.add_kind(bullet());
    pool.fire(Shot::new(kind, 1, [0.5; 3]).with_velocity([0.1, 0.0, 0.0])).unwrap();
    (0..3).for_each(|_| pool.tick(1, &[], Walls::blocks(&world)));
    world.set([0; 3], Block::SOLID).unwrap();
    pool.tick(0, &[], Walls::blocks(&world));
    pool.tick(1, &[], Walls::blocks(&world));
    assert_eq!((pool.len(), pool.events()[0].normal), (0, [0.0; 3]));
}

#[test]
fn a_game_can_cast_against_walls_of_its_own() {
    let floor = |[_, y]: [f32; 2], [_, down]: [f32; 2], radius: f32| {
        (y + down < radius && down < 0.0).then_some(((y - radius) / -down, [0.0, 5.0]))
    };
    let mut pool = one_shot(bullet().with_bounces(1, 0.5).unwrap(), [0.0, 10.0], [60.0, -60.0]);
    let events = run(&mut pool, 19, &[], Walls::custom(&floor));
    assert_eq!((words(&events), events[0].normal), (vec!["bounced".into()], [0.0, 1.0]));
    assert_near(pool.get(0).unwrap().position(), [14.0, 6.0], 0.01);
    assert!(run(&mut pool, 1, &[], Walls::custom(&|_, _, _| Some((f32::NAN, [0.0; 2])))).is_empty());
}

#[test]
fn a_block_that_is_put_on_a_slow_shot_ends_it_wherever_that_is() {
    for [x, z] in [[-70, -3], [20_000_030, -20_000_000]] {
        let (mut world, mut pool) = (World::new(), Projectiles3::new());
        let kind = pool.add_kind(bullet());
        for nth in 0..200 {
            let place = [x + nth, 0, z + nth % 7].map(|cell| f64::from(cell) + 0.75);
            pool.fire(Shot::new(kind, 1, place).with_velocity([0.1, 0.0, 0.0])).unwrap();
        }
        pool.tick(1, &[], Walls::blocks(&world));
        for [first, last] in [[3, 3], [30, 75], [100, 190]] {
            world.fill([x + first, 0, z], [x + last, 0, z + 6], Block::SOLID).unwrap();
            pool.tick(1, &[], Walls::blocks(&world));
            assert!(pool.events().iter().map(|end| end.projectile.number() as i32).eq(first..=last));
        }
    }
}

#[test]
fn among_tall_tiles_a_crowd_of_balls_meets_a_platform_as_one_alone_does() {
    let mut map = TileMap::new(TileGrid::new([4.0, 32.0], View::Side).unwrap(), [20, 8]).unwrap();
    map.add_platform([0.0, 110.0], [80.0, 8.0]).unwrap();
    let heights = [1, 100].map(|count| {
        let (mut pool, kind) = pool_of(bullet().with_bounces(9, 1.0).unwrap());
        pool.fire_volley(
            Shot::new(kind, 1, [42.0, 70.5]).with_velocity([0.0, 60.0]),
            Volley::fan(count, 0.0),
        )
        .unwrap();
        assert_eq!(run(&mut pool, 50, &[], Walls::tiles(&map)).len(), count as usize);
        pool.get(0).unwrap().position()[1]
    });
    assert_eq!(heights[0], heights[1]);
}

#[test]
fn a_shape_pushes_out_a_ball_that_it_is_put_on_and_ends_all_else_where_it_is() {
    let ball = bullet().with_bounces(9, 1.0).unwrap();
    for (kind, size, is_pushed) in [(ball, 20.0, true), (ball, 1e12, false), (bullet(), 20.0, false)] {
        let mut set = HitSet2::new();
        set.insert(Circle::new([0.0; 2], size), Filter::ALL).unwrap();
        let mut pool = one_shot(kind, [10.0, 0.0], [60.0, 0.0]);
        let events = run(&mut pool, 1, &[], Walls::shapes(&set, !0));
        if is_pushed {
            assert_near(pool.get(0).unwrap().position(), [22.0, 0.0], 0.01);
        } else {
            assert_eq!(
                (words(&events), events[0].point, events[0].normal),
                (vec!["wall".into()], [10.0, 0.0], [0.0; 2])
            );
        }
    }
}
