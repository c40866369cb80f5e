//! Platformer moves by hand, and followers that leap, drop through, fly and take links.

use tegotae::body::{Body, Controls};
use tegotae::voxel::BlockKind;

use super::*;

fn add_kind(app: &mut App, kind: BlockKind) -> Block {
    app.world_mut().resource_mut::<BlockWorld>().add_kind(kind).unwrap()
}

fn body_with(app: &mut App, movement: Movement, x: f32, y: f32) -> Entity {
    spawn(app, (BlockBody::default().with_movement(movement), Transform::from_xyz(x, y, 0.5)))
}

fn feet(app: &mut App, body: Entity) -> Vec3 {
    get::<BlockBody>(app, body).feet()
}

#[test]
fn letting_go_and_pressing_again_in_a_stop_is_an_air_jump() {
    for (buttons, air_jumps_left) in [([true, true], 1), ([false, true], 0)] {
        let mut app = app();
        let hero = body_with(&mut app, Movement::default().with_air_jumps(1).unwrap(), 0.0, 0.0);
        get::<BodyControls>(&mut app, hero).jump = true;
        run(&mut app, 12, ms(20));
        stop_entity(&mut app, hero, HitStop::freeze(ms(100)));
        for jump in buttons {
            get::<BodyControls>(&mut app, hero).jump = jump;
            run(&mut app, 2, ms(20));
        }
        run(&mut app, 3, ms(20));
        assert_eq!(get::<BlockBody>(&mut app, hero).state().air_jumps_left(), air_jumps_left);
    }
}

#[test]
fn a_tap_between_two_ticks_drops_through_one_platform() {
    let mut app = app();
    let plank = add_kind(&mut app, BlockKind::SOLID.with_one_way(true).unwrap());
    fill(&mut app, [0, 0, 0], [0, 2, 0], plank);
    let hero = body_with(&mut app, Movement::default(), 0.5, 3.0);
    run(&mut app, 2, ms(20));
    for held in [true, false] {
        get::<BodyControls>(&mut app, hero).drop_through = held;
        run(&mut app, 1, ms(5));
    }
    run(&mut app, 10, ms(100));
    assert_eq!(feet(&mut app, hero).y, 2.0);
}

#[test]
fn grab_takes_hold_of_a_ladder() {
    for grab in [false, true] {
        let mut app = app();
        let ladder = add_kind(&mut app, BlockKind::PASSABLE.with_climbable(true));
        fill(&mut app, [0, 0, 0], [0, 9, 0], ladder);
        let hero = body_with(&mut app, Movement::default().with_auto_grab(false), 0.5, 5.0);
        get::<BodyControls>(&mut app, hero).grab = grab;
        run(&mut app, 10, ms(100));
        assert_eq!(feet(&mut app, hero).y, if grab { 5.0 } else { 0.0 });
    }
}

#[test]
fn a_body_that_is_launched_as_it_is_spawned_flies_and_bounces_as_the_librarys_does() {
    let mut app = app();
    let slime = add_kind(&mut app, BlockKind::SOLID.with_bounce(0.5).unwrap());
    fill(&mut app, [2, -1, -5], [20, -1, 5], slime);
    let mut body = BlockBody::default();
    body.launch(Vec3::new(8.0, 12.0, 0.0));
    body.launch(Vec3::NAN);
    let hero = spawn(&mut app, (body, at(-1.0, 0.0)));
    run(&mut app, 4, ms(200));

    let mut model = Body::new(Walker::default(), [-1.0, 0.0, 0.0]).unwrap();
    model.launch([8.0, 12.0, 0.0]).unwrap();
    for _ in 0..40 {
        model.tick(&**app.world().resource::<BlockWorld>(), Controls::default(), ms(20));
    }
    assert_eq!(get::<BlockBody>(&mut app, hero).state(), &model);
    assert!(messages::<BodyReport>(&mut app).iter().any(|tick| tick.report.bounced));
}

/// ```text
///        =
///        =     =  one-way platforms, two blocks apart
///        =
///  S   ###     S  the start, two rows in front of the rest
/// ###
/// ```
fn course(app: &mut App) {
    fill(app, [-20, -1, -5], [20, -1, 5], Block::AIR);
    fill(app, [0, -1, 0], [2, -1, 0], Block::SOLID);
    fill(app, [5, 0, 2], [7, 0, 2], Block::SOLID);
    let plank = add_kind(app, BlockKind::SOLID.with_one_way(true).unwrap());
    for y in [2, 4, 6] {
        fill(app, [7, y, 2], [7, y, 2], plank);
    }
}

#[test]
fn a_follower_leaps_and_goes_up_and_down_through_platforms_at_any_pace() {
    let agile = Movement::default().with_auto_jump(false).with_air_jumps(1).unwrap();
    let top = IVec3::new(7, 7, 2);
    let mut twin = None;
    for pace in Pace::ALL {
        let mut app = app();
        course(&mut app);
        let body = BlockBody::new(Walker::default().with_jump(2).unwrap()).with_movement(agile);
        let follower = PathFollower::default().with_moves(Moves::ALL | Moves::LEAP | Moves::THROUGH);
        let imp = spawn(&mut app, (body, follower, Transform::from_xyz(0.5, 0.0, 0.5)));
        let mut landings = Vec::new();
        for goal in [top, IVec3::new(7, 3, 2), IVec3::ZERO] {
            get::<PathFollower>(&mut app, imp).go_to(goal);
            pace.run_until(&mut app, imp, |app| {
                landings.extend(messages::<BodyReport>(app).iter().filter_map(|tick| tick.report.landed));
                get::<PathFollower>(app, imp).progress() != Progress::Moving
            });
            assert_eq!(get::<BlockBody>(&mut app, imp).cell(), goal, "{pace:?}");
        }
        assert_eq!(landings.len(), *twin.get_or_insert(landings.len()), "{pace:?}");
    }
}

#[test]
fn a_follower_flies_if_its_body_or_its_moves_say_so_and_else_keeps_to_the_ground() {
    let goal = IVec3::new(9, 6, 3);
    for pace in Pace::ALL {
        for (flying, moves) in [(true, None), (false, Some(Moves::FLY)), (true, Some(Moves::ALL))] {
            let mut app = app();
            fill(&mut app, [4, 0, -5], [4, 8, 5], Block::SOLID);
            let bat = body_with(&mut app, Movement::default().with_flying(flying), 0.5, 0.0);
            let follower = moves.into_iter().fold(PathFollower::to(goal), PathFollower::with_moves);
            app.world_mut().entity_mut(bat).insert(follower);
            pace.run_until(&mut app, bat, |app| get::<PathFollower>(app, bat).progress() != Progress::Moving);
            let body = get::<BlockBody>(&mut app, bat);
            let flies = moves != Some(Moves::ALL);
            assert_eq!(
                (body.cell() == goal, body.state().is_flying()),
                (flies, flies),
                "{pace:?}, {moves:?}"
            );
        }
    }
}

fn teleport_at_links(
    mut news: MessageReader<PathProgress>,
    links: Query<&PathLink>,
    mut transforms: Query<&mut Transform>,
) {
    for message in news.read() {
        if let Some(link) = message.at_link {
            let end = links.get(link).unwrap().end.as_vec3() + Vec3::new(0.5, 0.0, 0.5);
            transforms.get_mut(message.entity).unwrap().translation = end;
        }
    }
}

#[test]
fn followers_take_a_link_while_it_is_there_and_only_with_that_move() {
    let island = IVec3::new(102, 0, 0);
    let mut app = app();
    app.add_systems(Update, teleport_at_links);
    fill(&mut app, [100, -1, 0], [103, -1, 0], Block::SOLID);
    let traveller = |app: &mut App, moves: Moves| {
        let traveller = spawn(app, (PathFollower::to(island).with_moves(moves), at(15.0, 0.0)));
        run(app, 40, ms(100));
        traveller
    };
    let progress = |app: &mut App, entity| get::<PathFollower>(app, entity).progress();
    spawn(&mut app, PathLink::new([18, 0, 0], [100, 0, 0], 0));
    let early = traveller(&mut app, Moves::ALL | Moves::LINK);
    assert_eq!(progress(&mut app, early), Progress::NoPath);

    let link = spawn(&mut app, PathLink::new([18, 0, 0], [100, 0, 0], 5));
    let with_a_new_planner = traveller(&mut app, Moves::WALK | Moves::LINK);
    let without = traveller(&mut app, Moves::ALL);
    let all = [early, with_a_new_planner, without].map(|entity| progress(&mut app, entity));
    assert_eq!(all, [Progress::Arrived, Progress::Arrived, Progress::NoPath]);

    get::<PathLink>(&mut app, link).end = IVec3::ZERO;
    let late = traveller(&mut app, Moves::ALL | Moves::LINK);
    assert_eq!(progress(&mut app, late), Progress::NoPath);
    get::<PathLink>(&mut app, link).end = IVec3::new(100, 0, 0);
    run(&mut app, 1, ms(20));
    app.world_mut().despawn(link);
    run(&mut app, 30, ms(100));
    assert_eq!(progress(&mut app, late), Progress::NoPath);
}

#[test]
fn the_game_steers_a_follower_onto_a_lift_and_off_it() {
    for pace in Pace::ALL {
        let mut app = app();
        fill(&mut app, [7, 0, -5], [12, 5, 5], Block::SOLID);
        let lift = spawn(&mut app, (BlockSolid::new(Vec3::new(3.0, 0.5, 3.0)), at(5.5, 0.0)));
        let link = spawn(&mut app, PathLink::new([2, 0, 0], [7, 6, 0], 100));
        let follower = PathFollower::to(IVec3::new(11, 6, 2)).with_moves(Moves::ALL | Moves::LINK);
        let rider = spawn(&mut app, (follower, at(-3.0, 0.0)));
        let mut arrivals = Vec::new();
        pace.run_until(&mut app, rider, |app| {
            arrivals.extend(messages::<PathProgress>(app).iter().filter_map(|message| message.at_link));
            let is_aboard = feet(app, rider).x > 5.0;
            let is_up = feet(app, rider).y >= 6.0;
            if is_aboard {
                get::<BlockSolid>(app, lift).move_to(Vec3::new(5.5, 5.75, 0.0), 4.0);
            }
            let walks = get::<PathFollower>(app, rider).link().is_some() && (is_up || !is_aboard);
            get::<BodyControls>(app, rider).direction = if walks { Vec3::X } else { Vec3::ZERO };
            get::<PathFollower>(app, rider).progress() != Progress::Moving
        });
        assert_eq!((feet(&mut app, rider), arrivals), (Vec3::new(11.5, 6.0, 2.5), vec![link]), "{pace:?}");
    }
}
