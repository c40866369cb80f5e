use bevy::ecs::reflect::{AppTypeRegistry, ReflectComponent};
use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings};

use super::*;

#[test]
fn each_plugin_does_its_own_job_alone_and_in_any_company() {
    let plugins: [fn(&mut App); 4] = [
        |app| _ = app.add_plugins(HitStopPlugin),
        |app| _ = app.add_plugins(HitboxPlugin),
        |app| _ = app.add_plugins(BodyPlugin),
        |app| _ = app.add_plugins(PathPlugin),
    ];
    for (set, reversed) in (1..16).flat_map(|set| [(set, false), (set, true)]) {
        let has = [0, 1, 2, 3].map(|i| set >> i & 1 == 1);
        let mut app = app_with(move |app: &mut App| {
            let order = if reversed { [3, 2, 1, 0] } else { [0, 1, 2, 3] };
            order.into_iter().filter(|&i| has[i]).for_each(|i| plugins[i](app));
        });
        let faller = spawn(&mut app, (BlockBody::default(), at(0.0, 9.0)));
        let walker = spawn(&mut app, (PathFollower::to(IVec3::X * 9), Hurtbox::new(Circle::new(1.0))));
        spawn(&mut app, Hitbox::new(Circle::new(1.0)));
        stop_world(&mut app, HitStop::freeze(ms(50)));
        run(&mut app, 1, ms(200));
        let done = [
            app.world().resource::<Time>().delta() == ms(150),
            app.world().get_resource::<Messages<Hit>>().is_some_and(|hits| hits.len() == 1),
            get::<Transform>(&mut app, faller).translation.y < 9.0,
            get::<Transform>(&mut app, walker).translation.x > 0.0,
        ];
        assert_eq!(done, [has[0], has[1], has[2] || has[3], has[3]]);
    }
}

#[test]
fn no_two_systems_run_in_an_open_order() {
    let mut app = App::new();
    app.add_plugins(TegotaePlugins);
    app.configure_schedules(ScheduleBuildSettings {
        ambiguity_detection: LogLevel::Error,
        ..Default::default()
    });
    let mut schedules = app.world_mut().remove_resource::<Schedules>().unwrap();
    app.init_resource::<Schedules>();
    // Bevy's own exclusive systems have no order in `First`.
    for (label, schedule) in schedules.iter_mut().filter(|(label, _)| format!("{label:?}") != "First") {
        assert!(schedule.initialize(app.world_mut()).is_ok(), "{label:?}");
    }
}

#[test]
fn components_are_reflected() {
    let app = app();
    let registry = app.world().resource::<AppTypeRegistry>().read();
    for name in [
        "Hitbox",
        "Hurtbox",
        "HitRoot",
        "Teleported",
        "LocalClock",
        "BlockBody",
        "BodyControls",
        "PathFollower",
        "BlockSolid",
        "PathLink",
        "TileBody",
        "TileControls",
        "TileFollower",
        "TileLink",
        "TilePlatform",
    ] {
        assert!(
            registry.get_with_short_type_path(name).unwrap().data::<ReflectComponent>().is_some(),
            "{name}"
        );
    }
}
