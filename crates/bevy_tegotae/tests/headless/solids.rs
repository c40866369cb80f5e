use tegotae::body::Surface;

use super::*;

/// A ferry whose top is at Y = 2, and a rider in its middle.
fn ferry(app: &mut App) -> [Entity; 2] {
    let ferry = spawn(app, (BlockSolid::new(Vec3::new(4.0, 1.0, 4.0)), at(0.0, 1.5)));
    let rider = spawn(app, (BlockBody::default(), at(0.0, 2.0)));
    run(app, 2, ms(20));
    messages::<BodyReport>(app);
    [ferry, rider]
}

#[test]
fn a_rider_is_drawn_in_its_place_whichever_of_them_is_slowed() {
    let slow = HitStop::new(ms(210)).with_scale(Scale::new(1, 4).unwrap());
    for stop in [slow, HitStop::freeze(ms(210))] {
        for slowed in [None, Some(0), Some(1)] {
            let mut app = app();
            let [ferry, rider] = ferry(&mut app);
            get::<BlockSolid>(&mut app, ferry).set_velocity(Vec3::new(3.0, 2.0, -1.0));
            for frame in 0..100 {
                match slowed {
                    _ if frame != 20 => {}
                    Some(which) => stop_entity(&mut app, [ferry, rider][which], stop),
                    None => stop_world(&mut app, stop),
                }
                run(&mut app, 1, ms(7));
                let offset = place(&mut app, rider) - place(&mut app, ferry);
                assert!(offset.abs_diff_eq(Vec3::Y * 0.5, 1e-5), "{slowed:?}, frame {frame}: {offset}");
                assert_eq!(messages::<BodyReport>(&mut app), []);
                assert_eq!(get::<BlockBody>(&mut app, rider).standing_on(), Some(ferry));
            }
            let lost = if slowed == Some(1) {
                0.0
            } else if stop == slow {
                0.1575
            } else {
                0.21
            };
            let x = place(&mut app, ferry).x;
            assert!((x - 3.0 * (0.68 - lost)).abs() < 1e-3, "{slowed:?}: {x}");
        }
    }
}

#[test]
fn a_jump_on_a_ferry_comes_down_where_it_began_and_the_ferry_stops_exactly() {
    let mut app = app();
    let [ferry, rider] = ferry(&mut app);
    let port = Vec3::new(9.1, 1.5, 0.3);
    get::<BlockSolid>(&mut app, ferry).move_to(port, 8.0);
    run(&mut app, 5, ms(20));
    for jump in [true, false] {
        get::<BodyControls>(&mut app, rider).jump = jump;
        run(&mut app, 5, ms(20));
    }
    assert!(get::<BlockSolid>(&mut app, ferry).is_moving());
    assert_eq!(get::<BlockBody>(&mut app, rider).standing_on(), None);
    run(&mut app, 15, ms(100));
    assert_eq!((place(&mut app, ferry), get::<BlockSolid>(&mut app, ferry).is_moving()), (port, false));
    assert!(place(&mut app, rider).abs_diff_eq(port.with_y(2.0), 1e-3));
    let blocks = app.world().resource::<BlockWorld>();
    let floor = app.world().get::<BlockBody>(rider).unwrap().contacts(blocks).floor;
    assert!(matches!(floor, Some(Surface::Solid(solid)) if blocks.solid_entity(solid) == Some(ferry)));
}

#[test]
fn a_rider_falls_when_its_solid_goes_and_not_when_the_blocks_are_replaced() {
    let changes: [fn(&mut App, Entity); 4] = [
        |app, _| _ = app.insert_resource(BlockWorld::default()),
        |app, ferry| _ = app.world_mut().despawn(ferry),
        |app, ferry| _ = app.world_mut().entity_mut(ferry).remove::<BlockSolid>(),
        |app, ferry| get::<Transform>(app, ferry).translation.x = 9.0,
    ];
    for (change, height) in changes.into_iter().zip([2.0, 0.0, 0.0, 0.0]) {
        let mut app = app();
        let [ferry, rider] = ferry(&mut app);
        change(&mut app, ferry);
        run(&mut app, 10, ms(100));
        assert_eq!(place(&mut app, rider), Vec3::Y * height);
    }
}

#[test]
fn reports_name_the_crate_that_is_pushed_and_the_press_that_crushes_a_frozen_body() {
    let mut app = app();
    let hero = spawn(&mut app, (BlockBody::default(), at(0.0, 0.0)));
    let chest = spawn(&mut app, (BlockSolid::new(Vec3::ONE), at(1.5, 0.5)));
    let press = spawn(&mut app, (BlockSolid::new(Vec3::new(5.0, 1.0, 5.0)), at(0.0, 3.0)));
    get::<BodyControls>(&mut app, hero).direction = Vec3::X;
    run(&mut app, 2, ms(200));
    assert_eq!(messages::<BodyReport>(&mut app).pop().unwrap().pushing, Some(chest));
    stop_entity(&mut app, hero, HitStop::freeze(ms(1000)));
    get::<BlockSolid>(&mut app, press).set_velocity(Vec3::NEG_Y * 10.0);
    run(&mut app, 1, ms(200));
    assert!(messages::<BodyReport>(&mut app).iter().any(|tick| tick.crushed_by == Some(press)));
}

#[test]
fn a_follower_gets_past_a_solid_and_the_blocks_count_as_unchanged() {
    #[derive(Resource, Default)]
    struct Changes(u32);

    let mut app = app();
    let count = |mut changes: ResMut<Changes>| changes.0 += 1;
    app.init_resource::<Changes>().add_systems(Update, count.run_if(resource_changed::<BlockWorld>));
    let wall = spawn(&mut app, (BlockSolid::new(Vec3::new(1.0, 4.0, 3.0)), at(4.5, 2.0)));
    get::<BlockSolid>(&mut app, wall).set_velocity(Vec3::X * 0.01);
    let walker = spawn(&mut app, (PathFollower::to(IVec3::X * 9), at(0.5, 0.0)));
    run(&mut app, 80, ms(100));
    assert_eq!(get::<BlockBody>(&mut app, walker).cell(), IVec3::X * 9);
    assert_eq!(app.world().resource::<Changes>().0, 1);
}

#[test]
fn bad_solids_are_ignored_and_bad_orders_stop_a_solid() {
    let mut app = app();
    let [ferry, rider] = ferry(&mut app);
    for bad in [f32::NAN, f32::INFINITY, 1e30] {
        spawn(&mut app, (BlockSolid::new(Vec3::splat(bad)), at(0.0, 0.0)));
        spawn(&mut app, (BlockSolid::new(Vec3::ZERO), at(bad, 0.0)));
        get::<BlockSolid>(&mut app, ferry).set_velocity(Vec3::splat(bad));
        run(&mut app, 2, ms(20));
        get::<BlockSolid>(&mut app, ferry).move_to(Vec3::X, bad);
        run(&mut app, 2, ms(20));
        assert!(!get::<BlockSolid>(&mut app, ferry).is_moving());
    }
    assert_eq!([place(&mut app, ferry), place(&mut app, rider)], [Vec3::Y * 1.5, Vec3::Y * 2.0]);
}
