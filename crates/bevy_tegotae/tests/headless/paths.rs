use tegotae::voxel::BlockKind;

use super::*;

const GOAL: IVec3 = IVec3::new(8, 0, 0);

fn walker(app: &mut App) -> Entity {
    spawn(app, (PathFollower::to(GOAL), Transform::from_xyz(0.5, 0.0, 0.5)))
}

/// What is reported in some seconds, in which the goal is named again every frame.
fn progress(app: &mut App, walker: Entity, seconds: u32) -> Vec<Progress> {
    let frames = (0..seconds * 10).flat_map(|_| {
        get::<PathFollower>(app, walker).go_to(GOAL);
        run(app, 1, ms(100));
        messages::<PathProgress>(app)
    });
    frames.map(|message| message.progress).collect()
}

fn wall(app: &mut App, block: Block) {
    app.world_mut().resource_mut::<BlockWorld>().fill([6, 0, -5], [6, 3, 5], block).unwrap();
}

#[test]
fn a_follower_waits_at_a_new_wall_and_goes_on_when_it_is_gone() {
    let mut app = app_with(PathPlugin);
    let walker = walker(&mut app);
    run(&mut app, 1, ms(20));
    assert_eq!(get::<PathFollower>(&mut app, walker).path().last(), Some(Vec3::new(8.5, 0.0, 0.5)));
    wall(&mut app, Block::SOLID);
    assert_eq!(progress(&mut app, walker, 3), [Progress::Moving, Progress::NoPath]);
    wall(&mut app, Block::AIR);
    assert_eq!(progress(&mut app, walker, 3), [Progress::Moving, Progress::Arrived]);
    assert_eq!(get::<BlockBody>(&mut app, walker).cell(), GOAL);
}

#[test]
fn a_follower_opens_doors_and_arrives_through_stops_teleports_and_a_new_speed() {
    let mut app = app();
    let (closed, open) = (BlockKind::SOLID, BlockKind::PASSABLE);
    let [door, _] = app.world_mut().resource_mut::<BlockWorld>().add_door(closed, open).unwrap();
    wall(&mut app, door);
    let walker = walker(&mut app);
    run(&mut app, 3, ms(100));
    stop_entity(&mut app, walker, HitStop::new(ms(333)));
    get::<Transform>(&mut app, walker).translation = Vec3::new(-3.0, 2.0, 3.0);
    get::<BlockBody>(&mut app, walker).set_movement(Movement::default().with_speed(8.0).unwrap());
    assert_eq!(progress(&mut app, walker, 5).last(), Some(&Progress::Arrived));
    assert_eq!(get::<BlockBody>(&mut app, walker).cell(), GOAL);
}

#[test]
fn a_stop_is_reported_even_just_after_a_new_goal() {
    let mut app = app();
    let walker = walker(&mut app);
    run(&mut app, 1, ms(20));
    assert_eq!(messages::<PathProgress>(&mut app).len(), 1);
    get::<PathFollower>(&mut app, walker).go_to(-GOAL);
    get::<PathFollower>(&mut app, walker).stop();
    run(&mut app, 1, ms(20));
    assert_eq!(
        messages::<PathProgress>(&mut app).pop().map(|message| message.progress),
        Some(Progress::Idle)
    );
}

#[test]
fn a_body_halts_when_its_follower_is_removed() {
    let mut app = app();
    let walker = walker(&mut app);
    run(&mut app, 3, ms(100));
    assert!(get::<BlockBody>(&mut app, walker).velocity().x > 4.0);
    app.world_mut().entity_mut(walker).remove::<PathFollower>();
    run(&mut app, 3, ms(100));
    assert_eq!(get::<BlockBody>(&mut app, walker).velocity(), Vec3::ZERO);
}
