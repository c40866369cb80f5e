//! A world that changes under a body, a planner and a follower.

use tegotae::body::{Body, Controls, Movement};
use tegotae::nav::{Costs, Crowd, FlowField, Follower, Goal, Moves, Path, Planner, Profile, Request, Status};
use tegotae::voxel::{self, Block, BlockKind, Direction, Walker, World};

use super::Draw;

/// A small floor, and blocks of every sort to build with.
pub(super) fn world() -> World {
    let mut world = World::new();
    world.fill([-3, -1, -3], [5, -1, 5], Block::SOLID).unwrap();
    world.add_door(BlockKind::SOLID, BlockKind::PASSABLE).unwrap();
    for kind in [
        BlockKind::stairs(Direction::Left),
        BlockKind::slope(Direction::Forward, 0.0, 1.0).unwrap(),
        BlockKind::PASSABLE.with_liquid(true),
        BlockKind::PASSABLE.with_climbable(true),
        BlockKind::layer(0.5).unwrap().with_harmful(true),
    ] {
        world.add_kind(kind).unwrap();
    }
    world
}

pub(super) fn block(draw: &mut Draw) -> Block {
    Block::from_id(draw.u32() as u16)
}

pub(super) fn controls(draw: &mut Draw) -> Controls {
    Controls::toward(draw.point()).with_jump(draw.bool()).with_crouch(draw.bool()).with_sprint(draw.bool())
}

pub(super) fn goal(draw: &mut Draw) -> Goal {
    match draw.byte() % 6 {
        0 => Goal::Near { cell: draw.cell(), radius: draw.u32() },
        1 => Goal::Away { cell: draw.cell(), distance: draw.u32() },
        2 => Goal::Column(draw.cell()),
        3 => Goal::Any((0..draw.byte() % 3).map(|_| draw.cell()).collect()),
        _ => [draw.i32(), 0, draw.i32()].into(),
    }
}

pub(super) fn movement(draw: &mut Draw) -> Movement {
    let setters = [
        Movement::with_speed,
        Movement::with_sprint_speed,
        Movement::with_crouch_speed,
        Movement::with_crouch_height,
        Movement::with_climb_speed,
        Movement::with_swim_speed,
        Movement::with_fall_speed,
        Movement::with_acceleration,
        Movement::with_air_acceleration,
        Movement::with_gravity,
        Movement::with_sinking,
        Movement::with_jump_cut,
        Movement::with_corner_correction,
    ];
    (0..draw.byte() % 3).fold(Movement::default(), |it, _| draw.pick(&setters)(it, draw.f64()).unwrap_or(it))
}

pub(super) fn profile(draw: &mut Draw) -> Profile {
    let (walker, costs) = (draw.pick(&[Walker::default(), Walker::GRID]), Costs::default());
    let walker = match draw.byte() % 8 {
        0 => walker.with_size(draw.f64(), draw.f64()),
        1 => walker.with_step_height(draw.f64()),
        2 => walker.with_jump(draw.u32()).and_then(|walker| walker.with_drop(draw.u32())),
        _ => Ok(walker),
    };
    let setters = [Costs::with_walk, Costs::with_diagonal, Costs::with_up, Costs::with_down, Costs::with_gap];
    Profile::new(walker.unwrap_or_default())
        .with_movement(movement(draw))
        .with_moves(Moves::ALL - draw.pick(&[Moves::NONE, Moves::GAP, Moves::DIAGONAL, Moves::WALK]))
        .with_costs(draw.pick(&setters)(costs, draw.u32()).unwrap_or(costs))
}

fn edit(draw: &mut Draw, world: &mut World) {
    let (cell, block) = (draw.cell(), block(draw));
    let before = (world.get(cell), world.block_count());
    let edited = match draw.byte() % 8 {
        0 => world.fill(cell, cell.map(|c: i32| c.saturating_add((draw.byte() % 3).into())), block),
        1 => {
            world.set_door(cell, draw.bool());
            return;
        }
        2 => {
            let kind = BlockKind::from_boxes(&[[draw.place(), draw.place()].map(|at| at.map(|c| c / 4.0))]);
            let kind = kind.and_then(|kind| kind.with_friction(draw.f64())?.with_path_cost(draw.u32()));
            _ = kind.and_then(|kind| world.add_kind(kind));
            return;
        }
        _ => world.set(cell, block),
    };
    match edited {
        Ok(()) => assert_eq!(world.get(cell), block),
        Err(_) => assert_eq!((world.get(cell), world.block_count()), before),
    }
}

fn cast(draw: &mut Draw, world: &World) {
    let (from, way, reach) = (draw.place(), draw.place(), draw.f64());
    let hit = match draw.byte() % 4 {
        0 => voxel::cast_box(world, from, draw.place(), way, reach),
        1 => voxel::cast_sphere(world, from, draw.f64(), way, reach),
        2 => {
            _ = voxel::line_of_sight(world, from, way);
            None
        }
        _ => voxel::cast_ray(world, from, way, reach),
    };
    assert!(hit.is_none_or(|hit| hit.distance >= 0.0 && hit.normal.iter().all(|c| c.is_finite())), "{hit:?}");
}

fn push(draw: &mut Draw, world: &World, body: &mut Body) {
    let before = (body.feet(), body.velocity());
    let pushed = match draw.byte() % 4 {
        0 => body.teleport(draw.place()),
        1 => body.set_velocity(draw.place()),
        2 => body.knock_back(draw.place()),
        _ => body.move_by(world, draw.place()).map(drop),
    };
    assert!(pushed.is_ok() || (body.feet(), body.velocity()) == before);
}

pub(super) fn run(draw: &mut Draw) {
    let (mut world, profile) = (world(), profile(draw));
    let (mut planner, mut path) = (Planner::new(profile), Path::new());
    let (mut follower, mut field) = (Follower::new(), FlowField::new());
    let mut bodies = [0.5, 0.75].map(|x| profile.body([x, 0.0, 0.5]).unwrap());
    // Planning is slow, so one input does little of it.
    let mut plans = 0..4;
    while let Some(call) = draw.call(16) {
        let body = &mut bodies[0];
        match call {
            0..4 => edit(draw, &mut world),
            4 => cast(draw, &world),
            5 => push(draw, &world, body),
            6 | 7 => _ = body.tick(&world, controls(draw), draw.duration()),
            8 => {
                _ = profile.walker().step(&world, draw.cell(), draw.pick(&Direction::ALL));
                _ = profile.walker().landing(&world, draw.cell());
                _ = planner.standing_point(&world, draw.cell());
            }
            9 if plans.next().is_some() => {
                let request = Request::new([draw.i32(), 0, draw.i32()], goal(draw)).with_partial(draw.bool());
                let (mut fresh, status) = (Path::new(), planner.find(&world, &request, &mut path));
                assert_eq!(Planner::new(profile).find(&world, &request, &mut fresh), status);
                assert!(status != Status::Found || fresh.cost() == path.cost());
                assert!(status != Status::Found || planner.still_holds(&world, &mut path));
            }
            10 if plans.next().is_some() => follower.go_to(goal(draw)),
            11 => {
                _ = planner.travel_time(&world, &path);
                _ = planner.moves_along(&world, &path).count();
                follower.follow(&path);
            }
            12 if plans.next().is_some() => match draw.byte() % 3 {
                0 => field.build(&mut planner, &world, [[draw.i32(), 0, draw.i32()]], draw.u32()),
                1 => _ = planner.build_landmarks(&world, [-3; 3], draw.cell().map(|c: i32| c % 9)),
                _ => _ = planner.regions(&world, [-3; 3], draw.cell().map(|c: i32| c % 9)),
            },
            13 => Crowd::new().keep_apart(&world, &mut bodies, draw.duration()),
            14 => {
                let advice = follower.steer_along(&field, &planner, &world, body, draw.duration());
                body.tick(&world, advice.controls, draw.duration());
                _ = field.next(&planner, draw.cell());
            }
            _ => {
                let elapsed = draw.duration();
                for _ in 0..4 {
                    let advice = follower.steer(&mut planner, &world, body, elapsed);
                    body.tick(&world, advice.controls, elapsed);
                }
            }
        }
        assert!(bodies[0].feet().into_iter().chain(bodies[0].velocity()).all(f64::is_finite));
    }
}
