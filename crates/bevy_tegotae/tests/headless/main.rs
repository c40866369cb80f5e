//! The plugins in an app with no window, whose frames last as long as each test says.

mod bodies;
mod hits;
mod moves;
mod paths;
mod plugins;
mod solids;
mod tiles;
mod time;

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use bevy_tegotae::prelude::*;

const fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

/// An app that is past its first frame, in which no time passes. It has a floor, and a fixed step of 20 ms.
fn app_with<M>(plugins: impl bevy_app::Plugins<M>) -> App {
    let mut app = App::new();
    app.add_plugins(plugins).add_plugins(TimePlugin).insert_resource(Time::<Fixed>::from_duration(ms(20)));
    if let Some(mut blocks) = app.world_mut().get_resource_mut::<BlockWorld>() {
        blocks.fill([-20, -1, -5], [20, -1, 5], Block::SOLID).unwrap();
    }
    run(&mut app, 1, Duration::ZERO);
    app
}

fn app() -> App {
    app_with(TegotaePlugins)
}

fn run(app: &mut App, frames: u64, frame: Duration) {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    for _ in 0..frames {
        app.update();
    }
}

fn spawn(app: &mut App, bundle: impl Bundle) -> Entity {
    app.world_mut().spawn(bundle).id()
}

fn get<C: Component<Mutability = bevy::ecs::component::Mutable>>(
    app: &mut App,
    entity: Entity,
) -> Mut<'_, C> {
    app.world_mut().get_mut(entity).unwrap()
}

fn messages<M: Message>(app: &mut App) -> Vec<M> {
    app.world_mut().resource_mut::<Messages<M>>().drain().collect()
}

fn stop_world(app: &mut App, stop: HitStop<Duration>) {
    app.world_mut().commands().hit_stop(stop);
    app.world_mut().flush();
}

fn stop_entity(app: &mut App, entity: Entity, stop: HitStop<Duration>) {
    app.world_mut().commands().entity(entity).hit_stop(stop);
    app.world_mut().flush();
}

fn at(x: f32, y: f32) -> Transform {
    Transform::from_xyz(x, y, 0.0)
}

fn place(app: &mut App, entity: Entity) -> Vec3 {
    get::<Transform>(app, entity).translation
}

fn fill(app: &mut App, corner: [i32; 3], opposite: [i32; 3], block: Block) {
    app.world_mut().resource_mut::<BlockWorld>().fill(corner, opposite, block).unwrap();
}

/// How time passes for an entity.
#[derive(Clone, Copy, Debug)]
enum Pace {
    Even,
    /// It is frozen again and again.
    OwnStops,
    /// The world is slowed again and again.
    WorldStops,
    SlowMotion,
}

impl Pace {
    const ALL: [Pace; 4] = [Pace::Even, Pace::OwnStops, Pace::WorldStops, Pace::SlowMotion];

    fn run_until(self, app: &mut App, entity: Entity, mut is_done: impl FnMut(&mut App) -> bool) {
        if let Pace::SlowMotion = self {
            let mut clock = LocalClock::default();
            clock.set_relative_speed(0.4);
            app.world_mut().entity_mut(entity).insert(clock);
        }
        for frame in 0..1500 {
            match self {
                Pace::OwnStops if frame % 7 == 0 => stop_entity(app, entity, HitStop::freeze(ms(75))),
                Pace::WorldStops if frame % 7 == 0 => stop_world(app, HitStop::new(ms(75))),
                _ => {}
            }
            run(app, 1, ms(33));
            if is_done(app) {
                return;
            }
        }
        panic!("{self:?}: it never ended");
    }
}
