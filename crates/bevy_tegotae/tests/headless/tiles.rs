//! Each test runs on a map with Y down and on one with Y up, which lie alike in Bevy.

use tegotae::tiles::{Profile2, Surface2, Tile, TileGrid, TileMap, View};

use super::*;

const LEVEL: [&str; 8] = [
    "..............",
    "..............",
    "..........---H",
    ".............H",
    "..........---H",
    "#............H",
    "#../#!!!######",
    "########......",
];
/// The height of the ground at the left.
const GROUND: f32 = -112.0;

fn apps_with(view: View, rows: &[&str]) -> [(App, Profile2); 2] {
    [false, true].map(|is_y_up| {
        let grid = TileGrid::new([16.0, 16.0], view).unwrap().with_y_up(is_y_up);
        let mut app = app();
        app.insert_resource(TileWorld::from(TileMap::from_rows(grid, rows).unwrap()));
        (app, Profile2::new(grid, [12.0, 12.0]).unwrap().with_speed(100.0).unwrap())
    })
}

fn apps() -> [(App, Profile2); 2] {
    apps_with(View::Side, &LEVEL).map(|(app, profile)| (app, profile.with_jump(40.0, 0.35).unwrap()))
}

fn tiles(app: &App) -> &TileWorld {
    app.world().resource()
}

fn body_in(app: &mut App, profile: Profile2, tile: [i32; 2]) -> Entity {
    let feet = tiles(app).feet_in(tile);
    spawn(app, (TileBody::new(profile), Transform::from_translation(feet.extend(7.0))))
}

#[test]
fn a_body_falls_down_jumps_up_by_its_pixels_and_leaves_z_alone() {
    for (mut app, profile) in apps() {
        let hero = body_in(&mut app, profile, [1, 3]);
        run(&mut app, 10, ms(100));
        assert_eq!(place(&mut app, hero), Vec3::new(24.0, GROUND, 7.0));
        let body = app.world().get::<TileBody>(hero).unwrap();
        assert_eq!(body.contacts(tiles(&app)).floor, Some(Surface2::Tile([1, 7])));
        assert_eq!(tiles(&app).tile_at(body.feet() + Vec2::Y), IVec2::new(1, 6));

        get::<TileControls>(&mut app, hero).jump = true;
        let mut apex = GROUND;
        for frame in 0..100 {
            // A game that sorts its sprites does not stop the jump.
            get::<Transform>(&mut app, hero).translation.z = frame as f32;
            run(&mut app, 1, ms(10));
            assert_eq!(place(&mut app, hero).z, frame as f32);
            apex = [apex, place(&mut app, hero).y].into_iter().max_by(f32::total_cmp).unwrap();
        }
        assert!((apex - GROUND - 40.0).abs() < 0.1, "{apex}");
    }
}

#[test]
fn a_sprite_has_its_feet_on_a_slope() {
    for (mut app, profile) in apps() {
        let hero = spawn(&mut app, (TileBody::new(profile), at(54.0, GROUND + 20.0)));
        run(&mut app, 10, ms(100));
        assert!(place(&mut app, hero).abs_diff_eq(Vec3::new(54.0, GROUND + 6.0, 0.0), 0.01));
        assert_eq!(get::<TileBody>(&mut app, hero).feet(), Vec2::new(54.0, GROUND + 12.0));
    }
}

#[test]
fn up_climbs_a_ladder_and_a_tap_drops_through_a_platform() {
    for (mut app, profile) in apps() {
        let climber = body_in(&mut app, profile, [13, 5]);
        let dropper = body_in(&mut app, profile, [11, 1]);
        get::<TileControls>(&mut app, climber).direction = Vec2::Y;
        run(&mut app, 2, ms(20));
        for held in [true, false] {
            get::<TileControls>(&mut app, dropper).drop_through = held;
            run(&mut app, 1, ms(5));
        }
        run(&mut app, 30, ms(100));
        assert_eq!([place(&mut app, climber).y, place(&mut app, dropper).y], [-32.0, -64.0]);
    }
}

#[test]
fn a_hit_freezes_a_body_which_then_flies_off_and_has_kept_its_press() {
    for (mut app, profile) in apps() {
        app.add_observer(|hit: On<Hit>, mut bodies: Query<&mut TileBody>, mut commands: Commands| {
            bodies.get_mut(hit.victim).unwrap().launch(Vec2::new(20.0, 60.0));
            commands.entity(hit.victim).hit_stop(HitStop::freeze(ms(200)));
        });
        let hero = body_in(&mut app, profile.with_air_jumps(1).unwrap(), [1, 6]);
        get::<TileControls>(&mut app, hero).jump = true;
        run(&mut app, 10, ms(20));
        app.world_mut().entity_mut(hero).insert(Hurtbox::new(Circle::new(8.0)));
        spawn(&mut app, (Hitbox::new(Circle::new(50.0)), at(24.0, GROUND)));
        run(&mut app, 1, ms(20));
        let frozen = place(&mut app, hero);
        for jump in [false, true] {
            get::<TileControls>(&mut app, hero).jump = jump;
            run(&mut app, 5, ms(20));
            assert_eq!(place(&mut app, hero), frozen);
        }
        assert_eq!(get::<TileBody>(&mut app, hero).velocity(), Vec2::new(20.0, 60.0));
        run(&mut app, 1, ms(20));
        let body = get::<TileBody>(&mut app, hero);
        assert!(body.velocity().y > 200.0 && body.state().air_jumps_left() == 0, "{}", body.velocity());
    }
}

#[test]
fn a_follower_leaps_the_hazard_and_goes_through_platforms_at_any_pace() {
    for pace in Pace::ALL {
        for (mut app, profile) in apps() {
            let imp = body_in(&mut app, profile.with_moves(profile.moves() - Moves::CLIMB), [1, 6]);
            app.world_mut().entity_mut(imp).insert(TileFollower::default());
            for tile in [[11, 1], [11, 5], [1, 6]] {
                let goal = tiles(&app).feet_in(tile);
                get::<TileFollower>(&mut app, imp).go_to(goal);
                pace.run_until(&mut app, imp, |app| {
                    assert!(messages::<TileReport>(app).iter().all(|tick| !tick.report.harmed));
                    get::<TileFollower>(app, imp).progress() != Progress::Moving
                });
                let follower = app.world().get::<TileFollower>(imp).unwrap();
                assert_eq!(follower.path(tiles(&app)).last(), Some(goal));
                assert!(get::<TileBody>(&mut app, imp).feet().distance(goal) < 4.0, "{pace:?} to {tile:?}");
            }
        }
    }
}

#[test]
fn a_flier_chases_a_goal_that_is_named_in_every_frame() {
    for (mut app, profile) in apps() {
        let bat = body_in(&mut app, profile.with_moves(Moves::FLY), [1, 6]);
        app.world_mut().entity_mut(bat).insert(TileFollower::default());
        let mut news = Vec::new();
        for frame in 0..200 {
            get::<TileFollower>(&mut app, bat).go_to(Vec2::new(100.0 + frame as f32 / 50.0, -30.0));
            run(&mut app, 1, ms(20));
            news.extend(messages::<PathProgress>(&mut app).iter().map(|message| message.progress));
        }
        assert_eq!(news, [Progress::Moving, Progress::Arrived]);
        assert!(place(&mut app, bat).truncate().distance(Vec2::new(104.0, -30.0)) < 16.0);
    }
}

#[test]
fn a_follower_takes_a_link_over_a_new_wall() {
    for (mut app, profile) in apps() {
        for row in -9..7 {
            app.world_mut().resource_mut::<TileWorld>().set([4, row], Tile::SOLID).unwrap();
        }
        let link = spawn(&mut app, TileLink::new([2, 6], [8, 5], 10));
        let goal = tiles(&app).feet_in([10, 5]);
        let imp = body_in(&mut app, profile, [1, 6]);
        app.world_mut().entity_mut(imp).insert(TileFollower::to(goal));
        run(&mut app, 10, ms(100));
        assert_eq!(get::<TileFollower>(&mut app, imp).link(), Some(link));
        get::<Transform>(&mut app, imp).translation = tiles(&app).feet_in([8, 5]).extend(0.0);
        run(&mut app, 20, ms(100));
        assert_eq!(
            (get::<TileFollower>(&mut app, imp).link(), place(&mut app, imp)),
            (None, goal.extend(0.0))
        );
    }
}

#[test]
fn a_platform_lifts_a_frozen_rider_and_outlasts_its_map() {
    for (mut app, profile) in apps() {
        let platform = TilePlatform::new(Vec2::new(32.0, 8.0)).with_one_way(true);
        let lift = spawn(&mut app, (platform, Transform::from_xyz(100.0, -60.0, 3.0)));
        let rider = spawn(&mut app, (TileBody::new(profile), at(100.0, -50.0)));
        run(&mut app, 5, ms(100));
        stop_entity(&mut app, rider, HitStop::freeze(ms(300)));
        get::<TilePlatform>(&mut app, lift).move_to(Vec2::new(70.0, -20.0), 70.0);
        for frame in 0..120 {
            if frame == 60 {
                let map = TileMap::from_rows(profile.grid(), &LEVEL).unwrap();
                app.insert_resource(TileWorld::from(map));
            }
            run(&mut app, 1, ms(7));
            let offset = place(&mut app, rider) - place(&mut app, lift);
            assert!(offset.abs_diff_eq(Vec3::new(0.0, 4.0, -3.0), 1e-3), "frame {frame}: {offset}");
            assert_eq!(get::<TileBody>(&mut app, rider).standing_on(), Some(lift));
        }
        assert_eq!(place(&mut app, lift), Vec3::new(70.0, -20.0, 3.0));
    }
}

#[test]
fn seen_from_above_up_is_up_and_walls_say_so() {
    for (mut app, profile) in apps_with(View::Top, &["...", ".#.", "..."]) {
        let hero = body_in(&mut app, profile, [0, 2]);
        let imp = body_in(&mut app, profile, [1, 2]);
        app.world_mut().entity_mut(imp).insert(TileFollower::to(Vec2::new(24.0, -8.0)));
        get::<TileControls>(&mut app, hero).direction = Vec2::Y;
        run(&mut app, 20, ms(100));
        assert_eq!(place(&mut app, hero), Vec3::new(8.0, -6.0, 7.0));
        assert_eq!(place(&mut app, imp), Vec3::new(24.0, -8.0, 7.0));
        let last = messages::<TileReport>(&mut app).into_iter().rfind(|tick| tick.entity == hero);
        assert_eq!(last.unwrap().report.wall, Some([0, -1]));
    }
}

#[test]
fn a_body_waits_for_its_map_and_ignores_bad_values() {
    for (mut app, profile) in apps() {
        let hero = body_in(&mut app, profile, [1, 3]);
        let map = app.world_mut().remove_resource::<TileWorld>().unwrap();
        run(&mut app, 10, ms(100));
        assert_eq!(place(&mut app, hero).y, -64.0);
        app.insert_resource(map);
        for bad in [f32::NAN, f32::INFINITY, 1e30] {
            get::<Transform>(&mut app, hero).translation.x = bad;
            get::<TileBody>(&mut app, hero).launch(Vec2::splat(bad));
            get::<TileControls>(&mut app, hero).direction = Vec2::NAN;
            app.world_mut().entity_mut(hero).insert(TileFollower::to(Vec2::splat(bad)));
            run(&mut app, 3, ms(100));
            assert_eq!(get::<TileFollower>(&mut app, hero).progress(), Progress::NoPath);
        }
        assert_eq!(place(&mut app, hero), Vec3::new(24.0, GROUND, 7.0));
    }
}
