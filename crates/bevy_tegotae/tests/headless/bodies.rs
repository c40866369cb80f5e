use super::*;

fn runner(app: &mut App) -> Entity {
    let runner = spawn(app, (BlockBody::default(), at(-15.0, 0.0)));
    get::<BodyControls>(app, runner).direction = Vec3::X;
    runner
}

#[test]
fn a_body_is_drawn_at_an_even_pace_in_and_after_any_stop() {
    for local in [false, true] {
        let mut app = app();
        let runner = runner(&mut app);
        run(&mut app, 50, ms(7));
        let stop = HitStop::new(ms(210)).with_scale(Scale::new(1, 4).unwrap());
        if local {
            stop_entity(&mut app, runner, stop)
        } else {
            stop_world(&mut app, stop)
        }
        for frame in 0..70 {
            let before = place(&mut app, runner).x;
            run(&mut app, 1, ms(7));
            let expected = 5.0 * 0.007 * if frame < 30 { 0.25 } else { 1.0 };
            let moved = place(&mut app, runner).x - before;
            assert!((moved - expected).abs() < 1e-4, "local: {local}, frame {frame}: {moved}");
        }
    }
}

#[test]
fn a_body_moves_as_the_librarys_does_at_any_frame_rate_and_local_speed() {
    let mut model = tegotae::body::Body::new(Walker::default(), [-15.0, 0.0, 0.0]).unwrap();
    let blocks = (**app().world().resource::<BlockWorld>()).clone();
    for _ in 0..30 {
        model.tick(&blocks, tegotae::body::Controls::toward([1.0, 0.0, 0.0]).with_jump(true), ms(20));
    }
    for (frame, frames, speed) in [(6, 100, 1.0), (200, 3, 1.0), (12, 200, 0.25), (15, 20, 2.0)] {
        let mut app = app();
        let runner = runner(&mut app);
        let mut clock = LocalClock::default();
        clock.set_relative_speed(speed);
        app.world_mut().entity_mut(runner).insert(clock);
        get::<BodyControls>(&mut app, runner).jump = true;
        run(&mut app, frames, ms(frame));
        assert_eq!(get::<BlockBody>(&mut app, runner).state(), &model);
    }
}

#[test]
fn a_frozen_body_holds_still_and_jumps_afterwards_for_a_tap() {
    let mut app = app();
    let runner = runner(&mut app);
    run(&mut app, 11, ms(10));
    stop_entity(&mut app, runner, HitStop::freeze(ms(105)));
    let frozen = place(&mut app, runner);
    for held in [true, false] {
        get::<BodyControls>(&mut app, runner).jump = held;
        get::<BlockBody>(&mut app, runner).knock_back(Vec3::NEG_X);
        run(&mut app, 5, ms(10));
        assert_eq!(place(&mut app, runner), frozen);
    }
    run(&mut app, 1, ms(40));
    assert!(messages::<BodyReport>(&mut app).iter().any(|tick| tick.entity == runner && tick.report.jumped));
}

#[test]
fn writing_the_transform_teleports_without_hitting_what_is_between() {
    let mut app = app();
    let body =
        spawn(&mut app, (BlockBody::default(), at(-9.0, 0.0), children![Hurtbox::new(Sphere::new(1.0))]));
    spawn(&mut app, Hitbox::new(Sphere::new(1.0)));
    run(&mut app, 3, ms(10));
    app.add_systems(Update, |mut body: Single<&mut Transform, With<BlockBody>>| body.translation.x = 9.0);
    for _ in 0..4 {
        run(&mut app, 1, ms(10));
        assert_eq!(messages::<Hit>(&mut app), []);
        assert_eq!(get::<BlockBody>(&mut app, body).feet(), Vec3::X * 9.0);
    }
}

#[test]
fn bad_places_and_velocities_change_nothing() {
    let mut app = app();
    let body = spawn(&mut app, (BlockBody::default(), at(3.0, 0.0)));
    let lost = spawn(&mut app, (BlockBody::default(), at(f32::NAN, 0.0)));
    for bad in [f32::NAN, f32::INFINITY, 1e30] {
        run(&mut app, 1, ms(20));
        get::<Transform>(&mut app, body).translation.y = bad;
        get::<BlockBody>(&mut app, body).knock_back(Vec3::splat(bad));
        get::<BodyControls>(&mut app, body).direction = Vec3::NAN;
    }
    run(&mut app, 1, ms(20));
    assert_eq!([place(&mut app, body), place(&mut app, lost)], [Vec3::X * 3.0, Vec3::ZERO]);
}

#[test]
fn a_body_falls_when_its_floor_is_dug_and_stays_when_it_is_removed() {
    let mut app = app();
    let body = spawn(&mut app, (BlockBody::default(), Transform::from_xyz(0.5, 0.0, 0.5)));
    run(&mut app, 5, ms(20));
    app.world_mut().resource_mut::<BlockWorld>().set(IVec3::NEG_Y, Block::AIR).unwrap();
    assert_eq!(
        [-1, 0].map(|x| app.world().resource::<BlockWorld>().get([x, -1, 0])),
        [Block::SOLID, Block::AIR]
    );
    run(&mut app, 15, ms(20));
    let fallen = place(&mut app, body);
    assert!(fallen.y < -1.0);
    app.world_mut().entity_mut(body).remove::<BlockBody>();
    run(&mut app, 5, ms(20));
    assert_eq!(place(&mut app, body), fallen);
}

#[test]
fn a_teleport_leaves_no_mark_with_or_without_hit_detection() {
    for mut app in [app(), app_with(BodyPlugin)] {
        let body = runner(&mut app);
        run(&mut app, 1, ms(20));
        get::<Transform>(&mut app, body).translation.x = 9.0;
        run(&mut app, 1, ms(20));
        assert!(place(&mut app, body).x >= 9.0);
        assert!(!app.world().entity(body).contains::<Teleported>());
    }
}
