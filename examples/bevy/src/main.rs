//! A side view of a fight among blocks. Goblins find their way to the hero, whose blade sends them back.
//!
//! A and D run, Space jumps, and G shows or hides the gizmos. The blade swings by itself.

use std::time::Duration;

use bevy::camera::ScalingMode;
use bevy::prelude::*;
use bevy_tegotae::prelude::*;

/// From the top down. The floor's surface is at Y = 0.
const LEVEL: [&str; 14] = [
    "#                      #",
    "#                      #",
    "#                      #",
    "#                      #",
    "#                      #",
    "#                      #",
    "#                      #",
    "#                      #",
    "#                      #",
    "###                  ###",
    "#####             ######",
    "######    #      #######",
    "########################",
    "########################",
];

/// The middle of the one row of blocks in which all stand.
const LANE: f32 = 0.5;

#[derive(Component)]
struct Hero;

/// The seconds since its swing began.
#[derive(Component)]
struct Arm(f32);

#[derive(Component)]
struct Spark(Vec2);

fn main() {
    let window = Window { title: "Tegotae: A and D run, Space jumps, G toggles gizmos".into(), ..default() };
    let window = WindowPlugin { primary_window: Some(window), ..default() };
    App::new()
        .add_plugins((DefaultPlugins.set(window), TegotaePlugins, TegotaeGizmoPlugin))
        .insert_resource(ClearColor(Color::srgb(0.07, 0.08, 0.12)))
        .add_systems(Startup, (build_level, spawn_fighters))
        .add_systems(Update, (steer, chase, swing, scatter, toggle_gizmos))
        .add_observer(on_hit)
        .run();
}

fn build_level(mut commands: Commands, mut blocks: ResMut<BlockWorld>) -> Result {
    let scaling_mode = ScalingMode::AutoMin { min_width: 24.0, min_height: 13.5 };
    let projection = OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() };
    commands.spawn((Camera2d, Projection::from(projection), Transform::from_xyz(12.0, 4.75, 0.0)));
    for (row, y) in LEVEL.iter().rev().zip(-2..) {
        for (_, x) in row.chars().zip(0..).filter(|(cell, _)| *cell == '#') {
            blocks.set([x, y, 0], Block::SOLID)?;
            let sprite = Sprite::from_color(Color::srgb(0.3, 0.32, 0.4), Vec2::splat(0.96));
            commands.spawn((sprite, Transform::from_xyz(x as f32 + 0.5, y as f32 + 0.5, 0.0)));
        }
    }
    Ok(())
}

fn figure(color: Color) -> impl Bundle {
    let shape = Rectangle::new(0.5, 1.7);
    (Sprite::from_color(color, shape.size()), Hurtbox::new(shape), Transform::from_xyz(0.0, 0.9, 0.0))
}

fn spawn_fighters(mut commands: Commands) {
    let shape = Rectangle::new(0.14, 1.6);
    let blade = (
        Sprite::from_color(Color::WHITE, shape.size()),
        Hitbox::new(shape),
        Transform::from_xyz(0.0, 1.2, 0.1),
    );
    let arm = (Arm(0.0), Transform::from_xyz(0.0, 1.2, 0.0), Visibility::default(), children![blade]);
    commands.spawn((
        Hero,
        BlockBody::default(),
        Transform::from_xyz(13.5, 0.0, LANE),
        Visibility::default(),
        children![figure(Color::srgb(0.9, 0.9, 0.95)), arm],
    ));
    for x in [1.5, 22.5] {
        commands.spawn((
            PathFollower::default(),
            Transform::from_xyz(x, 3.0, LANE),
            Visibility::default(),
            children![figure(Color::srgb(0.75, 0.4, 0.2))],
        ));
    }
}

fn steer(keys: Res<ButtonInput<KeyCode>>, mut controls: Single<&mut BodyControls, With<Hero>>) {
    controls.direction.x = f32::from(keys.pressed(KeyCode::KeyD)) - f32::from(keys.pressed(KeyCode::KeyA));
    controls.jump = keys.pressed(KeyCode::Space);
}

fn chase(hero: Single<&BlockBody, With<Hero>>, mut goblins: Query<&mut PathFollower>) {
    if hero.on_ground() {
        for mut goblin in &mut goblins {
            goblin.set_goal(Goal::Near { cell: hero.cell().into(), radius: 1 });
        }
    }
}

/// Swings from side to side over the hero's head, on the hero's own time.
fn swing(time: LocalTime, arm: Single<(Entity, &mut Arm, &mut Transform)>) {
    let (entity, mut arm, mut transform) = arm.into_inner();
    arm.0 += time.delta_secs(entity);
    transform.rotation = Quat::from_rotation_z(1.9 * ops::sin(arm.0 * 4.0));
}

fn on_hit(hit: On<Hit>, mut commands: Commands, mut bodies: Query<&mut BlockBody>) -> Result {
    // The whole world freezes for an instant, and then the two who met creep for a little longer.
    commands.hit_stop(HitStop::freeze(Duration::from_millis(60)));
    for fighter in [hit.attacker, hit.victim] {
        commands.entity(fighter).hit_stop(HitStop::new(Duration::from_millis(150)));
    }
    let [attacker, mut victim] = bodies.get_many_mut([hit.attacker, hit.victim])?;
    let away = (victim.feet().x - attacker.feet().x).signum();
    victim.set_velocity(Vec3::new(away * 18.0, 12.0, 0.0));

    for i in 0..9 {
        commands.spawn((
            Spark(Vec2::from_angle(i as f32 * 0.7) * 5.0),
            Sprite::from_color(Color::srgb(1.0, 0.9, 0.4), Vec2::splat(0.25)),
            Transform::from_translation(hit.point.with_z(2.0)),
        ));
    }
    Ok(())
}

/// Sparks have no clock of their own, so they fly while the fighters are held.
fn scatter(time: Res<Time>, mut commands: Commands, mut sparks: Query<(Entity, &Spark, &mut Transform)>) {
    for (entity, spark, mut transform) in &mut sparks {
        transform.translation += spark.0.extend(0.0) * time.delta_secs();
        transform.scale -= 3.0 * time.delta_secs();
        if transform.scale.x <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}

fn toggle_gizmos(keys: Res<ButtonInput<KeyCode>>, mut store: ResMut<GizmoConfigStore>) {
    if keys.just_pressed(KeyCode::KeyG) {
        store.config_mut::<TegotaeGizmos>().0.enabled ^= true;
    }
}
