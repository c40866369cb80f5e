use super::*;

fn virt(app: &mut App) -> Mut<'_, Time<Virtual>> {
    app.world_mut().resource_mut()
}

#[test]
fn a_stop_takes_the_same_game_time_at_any_frame_rate() {
    for frame in [1, 7, 20, 60, 210] {
        let mut app = app();
        stop_world(&mut app, HitStop::new(ms(100)));
        stop_world(&mut app, HitStop::freeze(ms(40)));
        run(&mut app, 420 / frame, ms(frame));
        // 40 ms frozen, 60 at a twentieth, and 320 at full speed.
        assert_eq!(virt(&mut app).elapsed(), ms(323));
        assert_eq!(app.world().resource::<Time>().elapsed(), ms(323));
        assert_eq!(app.world().resource::<Time<Fixed>>().elapsed(), ms(320));
    }
}

#[test]
fn a_speed_set_in_a_stop_stays_even_if_it_is_the_stops_own() {
    for speed in [0.0, 0.05, 0.1, 1.0, 3.0] {
        let mut app = app();
        virt(&mut app).set_relative_speed_f64(2.0);
        stop_world(&mut app, HitStop::new(ms(100)));
        run(&mut app, 1, ms(50));
        assert_eq!((virt(&mut app).relative_speed(), virt(&mut app).effective_speed()), (2.0, 0.1));
        assert_eq!(virt(&mut app).delta(), ms(5));
        virt(&mut app).set_relative_speed_f64(speed);
        run(&mut app, 2, ms(50));
        assert_eq!(virt(&mut app).relative_speed_f64(), speed);
        assert_eq!(virt(&mut app).delta(), ms(50).mul_f64(speed));
    }
}

#[test]
fn a_pause_holds_a_stop_and_outlasts_it() {
    let mut app = app();
    stop_world(&mut app, HitStop::freeze(ms(100)));
    run(&mut app, 1, ms(60));
    assert!(!virt(&mut app).is_paused());
    virt(&mut app).pause();
    run(&mut app, 5, ms(60));
    assert!(virt(&mut app).is_paused());
    virt(&mut app).unpause();
    run(&mut app, 1, ms(60));
    assert_eq!(virt(&mut app).elapsed(), ms(20));
}

#[test]
fn a_hitch_counts_up_to_max_delta() {
    let mut app = app();
    stop_world(&mut app, HitStop::freeze(ms(100)));
    run(&mut app, 1, ms(5000));
    assert_eq!(virt(&mut app).delta(), ms(150));
}

#[test]
fn a_cancelled_stop_gives_time_back() {
    let mut app = app();
    let stop = app.world_mut().resource_mut::<WorldClock>().start(HitStop::freeze(Duration::MAX));
    run(&mut app, 3, ms(10));
    assert!(app.world_mut().resource_mut::<WorldClock>().cancel(stop));
    run(&mut app, 1, ms(10));
    assert_eq!(virt(&mut app).elapsed(), ms(10));
}

/// The local time that was seen before, in and after the fixed loop.
#[derive(Component, Default)]
struct Seen([Duration; 3]);

fn see<const I: usize>(time: LocalTime, mut seen: Query<(Entity, &mut Seen)>) {
    for (entity, mut seen) in &mut seen {
        seen.0[I] += time.delta(entity);
    }
}

#[test]
fn a_local_stop_slows_an_entity_and_its_children_in_every_schedule() {
    for frame in [3, 20, 140] {
        let mut app = app();
        app.add_systems(PreUpdate, see::<0>).add_systems(FixedUpdate, see::<1>).add_systems(Update, see::<2>);
        let [parent, other] = [(); 2].map(|()| spawn(&mut app, Seen::default()));
        let child = spawn(&mut app, (Seen::default(), ChildOf(parent)));
        run(&mut app, 1, ms(7));
        stop_entity(&mut app, parent, HitStop::new(ms(100)));
        run(&mut app, 420 / frame, ms(frame));
        run(&mut app, 1, ms(13));
        for (entity, time) in [(parent, 345), (child, 345), (other, 440)] {
            assert_eq!(get::<Seen>(&mut app, entity).0, [ms(time); 3]);
        }
    }
}

#[test]
fn a_child_that_was_once_stopped_follows_its_parent_again() {
    let mut app = app();
    app.add_systems(PreUpdate, see::<0>).add_systems(FixedUpdate, see::<1>).add_systems(Update, see::<2>);
    let parent = spawn(&mut app, Seen::default());
    let child = spawn(&mut app, (Seen::default(), ChildOf(parent)));
    for (entity, length) in [(child, 30), (parent, 100), (child, 50), (parent, 10)] {
        stop_entity(&mut app, entity, HitStop::freeze(ms(length)));
        run(&mut app, 25, ms(8));
    }
    assert_eq!(get::<Seen>(&mut app, parent).0, [ms(800 - 110); 3]);
    assert_eq!(get::<Seen>(&mut app, child).0, [ms(800 - 190); 3]);
}

#[test]
fn bad_speeds_and_stops_on_the_dead_are_ignored() {
    let mut app = app();
    let mut clock = LocalClock::default();
    for speed in [f32::NAN, -1.0, f32::INFINITY, 17.0] {
        clock.set_relative_speed(speed);
        assert_eq!(clock.relative_speed(), 1.0);
    }
    stop_world(&mut app, HitStop::new(ms(100)).with_scale(Scale::new(u32::MAX, 1).unwrap()));
    let dead = spawn(&mut app, clock);
    app.world_mut().commands().entity(dead).despawn();
    stop_entity(&mut app, dead, HitStop::new(ms(100)));
    run(&mut app, 1, ms(10));
    assert_eq!(virt(&mut app).delta(), ms(10));
}
